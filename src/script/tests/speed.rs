//! What scripts cost. docs/lua.md quotes these figures.

use super::bench::{Bench, Outcome};
use super::{file, statements};

const LIBRARY: &str = "
    n, a, b, flag, list = 0, 100, 7, true, {1, 2, 3, 4, 5, 6, 7}
    function nothing() end
    function same(x) return x end";

#[test]
fn adding_one_to_a_global_takes_at_most_20_cycles() {
    let mut bench = Bench::new(&[statements("n = n + 1"), file(LIBRARY)]);
    for n in [0, 255, -1] {
        bench.set("n", n);
        bench.start(0, 0);
        assert_eq!(bench.get("n"), n + 1);
        assert!(bench.cycles <= 20, "it takes {}", bench.cycles);
    }
}

#[test]
fn the_costs_of_statements_are_known() {
    let empty = Bench::ran(LIBRARY, "").cycles;
    let costs = [
        "flag = false",
        "n = 5",
        "n = n + 1",
        "n = n - 5",
        "n = a + b",
        "n = a * 10",
        "n = a * b",
        "n = a // 8",
        "n = a // b",
        "n = -a * 100 // b",
        "n = list[b]",
        "if flag then flag = false end",
        "if a == 100 then flag = false end",
        "if b < a then flag = false end",
        "nothing()",
        "n = same(a)",
        "for i = 1, 100 do end",
    ];
    let line = |code| format!("{:5} {code}\n", Bench::ran(LIBRARY, code).cycles - empty);
    let mut table: String = costs.map(line).concat();
    let mut bench = Bench::new(&[statements("for i = 1, 9 do wait() end")]);
    bench.start(0, 0);
    assert_eq!(bench.resume(0), Outcome::Suspended);
    let waiting = bench.cycles - Bench::ran("", "note(1)").cycles;
    table += &format!("{waiting:5} a turn of `for i = 1, 9 do wait() end`, resumed\n");
    insta::assert_snapshot!(table);
}

#[test]
fn a_chase_is_tight_code() {
    let code = "if hero.x < self.x then move(-0.5, 0) else move(0.5, 0) end";
    let assembly = Bench::ran("", code).compiled.assembly;
    insta::assert_snapshot!(&assembly[assembly.find("LuaChunk1:").unwrap()..]);
}
