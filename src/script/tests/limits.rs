//! Faults at run time, and the largest programs.

use std::time::{Duration, Instant};

use super::bench::{Bench, Outcome, link};
use super::host::Mock;
use super::{condition, file, statements};
use crate::machine::CYCLES_PER_SECOND;
use crate::script::{Location, compile};

const LIBRARY: &str = "
    n, zero, list = 0, 0, {1, 2, 3}
    function pick(from, i) return from[i] end
    function bump() n = n + 1 end";

/// Runs a script that must fault, and gives the place, the cause and the seconds until then.
fn fault(library: &str, code: &str) -> (Location, String, f64) {
    let mut bench = Bench::new(&[statements(code), file(library)]);
    let Outcome::Fault(at, cause) = bench.start(0, 0) else {
        panic!("{code} does not fault");
    };
    (
        at,
        cause,
        bench.cycles as f64 / f64::from(CYCLES_PER_SECOND),
    )
}

#[test]
fn a_fault_has_its_line_and_its_cause() {
    for (code, chunk, line, words) in [
        ("n = list[zero]", 0, 1, "outside its array"),
        ("\nlist[zero + 4] = 1", 0, 2, "outside its array"),
        ("list[zero + 257] = 1", 0, 1, "outside its array"),
        ("pick(list, -32768)", 1, 3, "outside its array"),
        ("pick(list, 4)", 1, 3, "outside its array"),
        ("n = 1 // zero", 0, 1, "divided by zero"),
        ("n = 1 % zero", 0, 1, "divided by zero"),
        ("n = 1 << zero - 1", 0, 1, "0 to 15"),
        ("\n\nfor i = 2, 1, zero do end", 0, 3, "step"),
        ("\nwhile true do bump() end", 0, 2, "without waiting"),
    ] {
        let (at, cause, _) = fault(LIBRARY, code);
        assert_eq!(at, Location { chunk, line }, "{code}");
        assert!(cause.contains(words), "{code}: {cause}");
    }
}

#[test]
fn an_endless_loop_stops_in_about_two_seconds() {
    for code in [
        "while true do end",
        "repeat n = n + 1 until false",
        "while true do n = n * n + n // 7 + 12345 end",
        "while true do for i = 1, 10 do n = n + pick(list, i % 3 + 1) end end",
        "while true do for i = 1, 9 do bump() bump() break end end",
        "while true do if zero == 0 then pad() else wait() end end",
        "while true do note(n) end",
    ] {
        let (_, _, seconds) = fault(LIBRARY, &code.replace("pad()", &"bump() ".repeat(500)));
        println!("{seconds:.2} s: {code}");
        assert!(seconds < 3.0, "{code} takes {seconds} s");
    }
}

#[test]
fn calls_that_multiply_are_stopped_too() {
    let double = |n| format!("function f{}() f{n}() f{n}() end\n", n + 1);
    let library = "function f0() end\n".to_owned() + &(0..80).map(double).collect::<String>();
    let (_, cause, seconds) = fault(&library, "f80()");
    assert!(cause.contains("without waiting") && seconds < 3.0);
    Bench::ran(&library, "f14()");
}

#[test]
fn honest_loops_finish() {
    for code in [
        "for i = 1, 30000 do n = n + i end",
        "for i = 1, 200 do for j = 1, 150 do n = n + 1 end end",
        "while n < 30000 do n = n + 1 end",
        "for i = 1, 20000 do if i == 7 then n = n * n // i % n pad() end end",
    ] {
        Bench::ran(LIBRARY, &code.replace("% n", "% 9"));
    }
}

#[test]
fn a_wait_renews_the_budget() {
    let code = "for i = 1, 3 do for j = 1, 30000 do n = n + 1 end wait() end";
    let mut bench = Bench::new(&[statements(code), file(LIBRARY)]);
    assert_eq!(bench.start(0, 0), Outcome::Suspended);
    assert_eq!([(); 3].map(|()| bench.resume(0))[2], Outcome::Finished);
}

#[test]
fn a_script_with_no_loop_has_no_budget() {
    let bench = Bench::ran(LIBRARY, "bump() if n > 0 then say('Hello') end");
    assert!(!bench.compiled.assembly.contains("[wScriptBudget]"));
    assert!(bench.compiled.faults.is_empty());
}

#[test]
fn a_large_game_builds_quickly_and_the_same_each_time() {
    let flags = (0..512).map(|n| format!("flag{n} = false\n"));
    let numbers = (0..256).map(|n| format!("count{n} = {n}\n"));
    let line = "Words and words, and then some more words, which fill the text box twice. ";
    let functions = (0..500).map(|n| {
        let count = format!("count{}", n % 256);
        let body = format!("say('{line}' .. {count}) else say('{line}') {count} = {count} + 1");
        format!("function talk{n}()\n  if flag{n} then {body} end\nend\n")
    });
    let library: String = flags.chain(numbers).chain(functions).collect();
    let texts = (0..500).map(|n| [format!("talk{n}() flag{n} = true"), format!("not flag{n}")]);
    let texts: Vec<_> = texts.collect();
    let entries = texts
        .iter()
        .flat_map(|[a, b]| [statements(a), condition(b)]);
    let chunks: Vec<_> = entries.chain([file(&library)]).collect();

    let start = Instant::now();
    let compiled = compile(&chunks, &mut Mock::default()).unwrap();
    let compiling = start.elapsed();
    link(&compiled);
    println!("{compiling:?} to compile, {:?} in all", start.elapsed());
    assert!(start.elapsed() < Duration::from_secs(5));

    let mut bench = Bench::new(&chunks);
    assert!(bench.compiled == compiled);
    for chunk in (0..1000).step_by(2) {
        assert_eq!(bench.start(chunk, 0), Outcome::Finished);
        assert_eq!(bench.start(chunk + 1, 0), Outcome::Finished);
    }
    assert_eq!((bench.get("count0"), bench.get("count255")), (2, 256));
}

#[test]
fn the_longest_function_fits_a_bank() {
    let build = |lines| Bench::try_new(&[statements(&"n = n - 2\n".repeat(lines)), file(LIBRARY)]);
    let counts: Vec<_> = (0..2000).collect();
    let most = counts.partition_point(|&lines| build(lines).is_ok()) - 1;
    let mut bench = build(most).unwrap();
    bench.start(0, 0);
    assert!(most > 1400 && bench.get("n") == -2 * most as i16);
}
