//! Suspending and resuming.

use super::bench::{Bench, Outcome};
use super::{file, statements};

fn frame_bytes(library: &str, code: &str) -> usize {
    let bench = Bench::new(&[statements(code), file(library)]);
    bench.compiled.entries[0].as_ref().unwrap().frame_bytes
}

#[test]
fn many_tasks_wait_in_one_function_each_with_its_own_locals() {
    let library = "
        next_id, totals = 0, {0, 0, 0}
        function slowly(list, n) wait() list[2] = list[2] + n wait() return n end";
    let code = "
        next_id = next_id + 1
        local id, own = next_id, {0, 0, 0}
        for i = 1, 2 do own[1] = own[1] + 100 * id + slowly(own, id * i) end
        totals[id] = own[1] + own[2]";
    let mut bench = Bench::new(&[statements(code), file(library)]);
    let size = frame_bytes(library, code);
    let frames = [0, size, 2 * size];
    for frame in frames {
        assert_eq!(bench.start(0, frame), Outcome::Suspended);
    }
    for frame in frames.repeat(3) {
        assert_eq!(bench.resume(frame), Outcome::Suspended);
    }
    for frame in frames {
        assert_eq!(bench.resume(frame), Outcome::Finished);
    }
    assert_eq!(bench.elements("totals"), [206, 412, 618]);
}

#[test]
fn a_frame_holds_only_the_locals_that_are_needed_after_a_wait() {
    assert_eq!(frame_bytes("", "note(1)"), 0);
    assert_eq!(frame_bytes("", "local a = 1 wait(a) wait()"), 3);
    assert_eq!(frame_bytes("", "local a, b = 1, 2 wait(a) note(b)"), 5);
    assert_eq!(frame_bytes("", "for i = 1, 9 do wait() end"), 5);
    let walk = "function walk(n) while n > 0 do n = n - 1 wait() end end";
    assert_eq!(frame_bytes(walk, "walk(1) walk(2)"), 5);
}

#[test]
fn a_task_resumes_through_calls_in_other_banks() {
    let function = |name, rest| format!("function {name}(n) pad() {rest} end\n");
    let library = function("inner", "wait() return n + 1")
        + &function("middle", "wait() return inner(n * 2) + n")
        + &function("outer", "return middle(n + 3) - n")
        + "result = 0";
    let mut bench = Bench::new(&[statements("result = outer(4)"), file(&library)]);
    assert_ne!(
        bench.symbol("Lua_inner").bank,
        bench.symbol("Lua_outer").bank
    );
    assert_eq!(bench.start(0, 1), Outcome::Suspended);
    assert_eq!(bench.resume(1), Outcome::Suspended);
    assert_eq!(bench.resume(1), Outcome::Finished);
    assert_eq!(bench.get("result"), 18);
}
