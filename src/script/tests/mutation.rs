//! No text may make the compiler panic, overflow its stack or hang.

use std::ops::Range;

use super::bench::link;
use super::generator::program;
use super::host::Mock;
use super::{Random, condition, file, statements};
use crate::script::{Chunk, compile};

/// The compiler must do with less stack than the 1 MB of Windows and WebAssembly.
const STACK_BYTES: usize = 768 << 10;

const TOKENS: &str = "and break do else elseif end false for function goto if in local nil not or \
    repeat return then true until while + - * / // % ^ # & ~ | << >> == ~= <= < > = ( ) { } [ ] :: \
    ; : , . .. ... <const> v1 v3 f0 hero wait say 0 1 0.5 32768 'a' 0x 1e 1e999 0x1p4 \
    9223372036854775807 ' \" \\ [[ ]] [=[ -- --[[ #! é \0 \r \n";

/// Compiles, and checks that there is either a program that links or a proper error.
fn survives(chunks: &[Chunk]) -> bool {
    let result = std::panic::catch_unwind(|| match compile(chunks, &mut Mock::default()) {
        Ok(compiled) => !link(&compiled).rom.is_empty(),
        Err(errors) => {
            let error = &errors[0];
            assert!(error.at.chunk < chunks.len() && error.at.line > 0 && error.column > 0);
            assert!(!error.message.is_empty() && !error.help.is_empty());
            false
        }
    });
    result.unwrap_or_else(|_| panic!("{:.2000}", format!("{chunks:?}")))
}

fn with_a_small_stack(test: impl FnOnce() + Send + 'static) {
    let thread = std::thread::Builder::new().stack_size(STACK_BYTES);
    thread.spawn(test).unwrap().join().unwrap();
}

fn mutate(text: &str, random: &mut Random) -> String {
    let tokens: Vec<_> = TOKENS.split(' ').collect();
    let mut words: Vec<_> = text.split_inclusive([' ', '\n', '(', '[', ',']).collect();
    for _ in 0..=random.below(2) {
        let (at, other) = (random.below(words.len()), random.below(words.len()));
        match random.below(6) {
            0 => words[at] = "",
            1 => words.swap(at, other),
            2 => words[at] = words[other],
            3 => words.truncate(at + 1),
            4 => drop(words.splice(at..at, [random.pick(&tokens), " "])),
            _ => drop(words.splice(at..=at, [random.pick(&tokens), " "])),
        }
    }
    words.concat()
}

fn mutate_programs(seeds: Range<u64>) {
    let mut accepted = 0;
    for seed in seeds {
        let (program, mut random) = (program(seed), Random(seed));
        for _ in 0..10 {
            let texts = [&program.file, &program.entries[0], &program.condition];
            let mut texts = texts.map(String::clone);
            let text = &mut texts[random.below(3)];
            *text = mutate(text, &mut random);
            let chunks = [file(&texts[0]), statements(&texts[1]), condition(&texts[2])];
            accepted += usize::from(survives(&chunks));
        }
    }
    assert!(accepted > 0);
}

/// The parser goes on after an error, and must not then nest deeper than the text seems to.
fn repeat_nonsense(seeds: Range<u64>) {
    let tokens: Vec<_> = TOKENS.split(' ').collect();
    let frames = [
        "@",
        "do @ end",
        "if @ then @ else @ end",
        "while @ do @ end",
        "for @ do @ end",
        "repeat @ until @",
        "function @ end",
        "function f(@) @ end",
        "f(@)",
        "(@)",
        "a = {@}",
        "a[@]",
    ];
    for seed in seeds {
        let mut random = Random(seed);
        let mut text = random.pick(&frames).to_owned();
        while text.contains('@') {
            let words: Vec<_> = (0..random.below(4)).map(|_| random.pick(&tokens)).collect();
            text = text.replacen('@', &words.join(" "), 1);
        }
        survives(&[statements(&text), condition(&text)]);
        survives(&[statements(&(text + " ").repeat(300))]);
    }
}

#[test]
fn mutated_programs_are_compiled_or_refused() {
    with_a_small_stack(|| mutate_programs(0..60));
}

#[test]
fn repeated_nonsense_is_refused() {
    with_a_small_stack(|| repeat_nonsense(0..1000));
}

#[test]
#[ignore = "takes a few minutes"]
fn by_hand_many_more_damaged_scripts_are_compiled_or_refused() {
    with_a_small_stack(|| {
        repeat_nonsense(1000..100_000);
        mutate_programs(1000..4000);
    });
}

#[test]
fn the_deepest_scripts_fit_a_small_stack() {
    with_a_small_stack(|| {
        let library = file("n, b, t = 0, true, {1} function f(x) return x end");
        for (before, after) in [("if b then ", " end"), ("for i = 1, n do ", " end")] {
            for inner in ["n = @n", "n = n#", "b = !b", "say(n$)"] {
                let inner = (inner.replace('@', &"- ".repeat(100)))
                    .replace('#', &" * n".repeat(100))
                    .replace('!', &"not ".repeat(100))
                    .replace('$', &" .. n".repeat(100));
                let text = before.repeat(19) + &inner + &after.repeat(19);
                assert!(survives(&[library, statements(&text)]), "{text}");
            }
        }
        for (before, after) in [("f(1 + 2 * -", ")"), ("t[n | n + -", "]"), ("(n - -", ")")] {
            let text = format!("n = {}n{}", before.repeat(20), after.repeat(20));
            assert!(survives(&[library, statements(&text)]), "{text}");
        }
    });
}

#[test]
fn long_scripts_take_no_more_stack_than_short_ones() {
    with_a_small_stack(|| {
        let library = file("n, b = 0, true function f() end");
        for part in [
            "(",
            "{",
            "-",
            "- ",
            "not ",
            "n..",
            "n^",
            "n+",
            "f(",
            "[1]",
            ".x",
            "()",
            "do ",
            ",n",
            "while n ",
            "if n then ",
            "function() ",
            "elseif b then ",
            "n = 1 ",
        ] {
            for (before, after) in [
                ("", ""),
                ("n = n", ""),
                ("n = ", "n"),
                ("if b then ", "end"),
            ] {
                let text = format!("{before}{}{after}", part.repeat(3000));
                survives(&[library, statements(&text)]);
            }
        }
        let link = |n| format!("function f{n}() f{}() end\n", n + 1);
        let chain = (0..3000).map(link).collect::<String>() + "function f3000() end";
        assert!(survives(&[file(&chain), statements("f0()")]));
    });
}
