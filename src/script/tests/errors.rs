//! What a maker reads when a script is refused.

use super::host::Mock;
use super::{condition, file, prelude, statements};
use crate::script::{Chunk, compile};

const LIBRARY: &str = "
gems, has_boots, prices = 0, false, {5, 10}
local secret = 1
function pay(price) gems = gems - price end
function buy() pay(1) return true end
function maybe() if has_boots then return 1 end end";

/// Compiles each text beside the library, and lists it with its errors.
fn report<'a>(chunk: fn(&'a str) -> Chunk<'a>, texts: &[&'a str]) -> String {
    let mut report = String::new();
    for &text in texts {
        let chunks = [file(LIBRARY), prelude("function _step() end"), chunk(text)];
        report += &format!("{text:.70}\n");
        for error in compile(&chunks, &mut Mock::default()).expect_err(text) {
            let (line, column) = (error.at.line, error.column);
            assert_eq!(error.at.chunk, 2, "{error:?}");
            report += &format!("    {line}:{column}: {}\n", error.message);
            report += &format!("    help: {}\n", error.help);
        }
        report += "\n";
    }
    report
}

#[test]
fn unknown_names() {
    let texts = [
        "gem = gem + 1",
        "total = 1",
        "sya('Hello')",
        "has_boots = True",
        "note(secret)",
        "_note(1) _step() note(hero._x)",
        "hero.is_hrut = true",
        "note(heor.x)",
        "note(gems.x)",
        "do local a = 1 end note(a)",
        "go('cafe')",
    ];
    insta::assert_snapshot!(report(statements, &texts));
}

#[test]
fn wrong_types_and_calls() {
    let texts = [
        "gems = true",
        "has_boots = 1",
        "if gems then end",
        "while not gems do end",
        "gems = gems or 1",
        "if has_boots or gems then end",
        "gems = has_boots and 1 or false",
        "if gems == has_boots then end",
        "say('Boots: ' .. has_boots)",
        "pay(prices)",
        "note(#gems)",
        "prices = {1, 2}",
        "note(prices[3])",
        "local t = {1, true}",
        "local t = {}",
        "local n <const> = 1 n = 2",
        "self.x = 1",
        "pay = 1",
        "gems()",
        "pay()",
        "wait(1, 2)",
        "gems = pay(1)",
        "gems = maybe()",
        "gems = note(1)",
        "go(gems)",
        "gems = 200 * 200",
        "gems = gems // 0",
        "gems = gems << 16",
        "for i = 1, 2, 0 do end",
        "gems, has_boots = 1",
        "break",
        "return 1",
    ];
    insta::assert_snapshot!(report(statements, &texts));
}

#[test]
fn outside_the_subset() {
    let texts = [
        "goto done ::done::",
        "for i, price in ipairs(prices) do end",
        "local f = function() end",
        "local function f() end f()",
        "local f = pay",
        "local h = hero",
        "local name = 'Owl'",
        "local t = {x = 1}",
        "gems = prices[1][2]",
        "gems = nil",
        "local n",
        "local n <close> = 1",
        "gems = 0.5",
        "gems = gems / 2",
        "gems = gems ^ 2",
        "gems = math.abs(gems)",
        "print(gems)",
        "hero:jump()",
        "note(...)",
    ];
    insta::assert_snapshot!(report(statements, &texts));
}

#[test]
fn wrong_syntax() {
    let texts = [
        "if gems > 1 then\n  pay(1)",
        "if gems > 1\n  pay(1)\nend",
        "pay(1\nend",
        "pay(1) end",
        "if gems = 1 then end",
        "if gems != 1 then end",
        "gems += 1",
        "if has_boots && buy() then end",
        "say('Hello)",
        "say('é') é = 1",
        "say('\\q')",
        "gems =",
        "gems",
    ];
    insta::assert_snapshot!(report(statements, &texts));
}

#[test]
fn wrong_files() {
    let texts = [
        "pay(1)",
        "hero.x = 1",
        "gems = 1",
        "start = hero.x",
        "speed = 0.5",
        "function f() return limit end local limit = 1",
        "function f() coins = 1 end",
        "function f() f() end",
        "function f() g() end function g() h() end function h() f() end",
        "function f(...) end",
        "function f() return 1, 2 end",
        "function f(a) if a then return 1 end return true end",
        "function owl.talk() end",
    ];
    insta::assert_snapshot!(report(file, &texts));
}

#[test]
fn wrong_conditions() {
    let texts = [
        "",
        "gems",
        "gems = 1",
        "gems > 1 and\nhas_bots",
        "gems > 1 and buy()",
        "mix(1, true, 2) > 0",
        "has_boots end",
    ];
    insta::assert_snapshot!(report(condition, &texts));
}

#[test]
fn no_more_than_twenty_errors_are_reported() {
    let text = "gems = true\n".repeat(100);
    let errors = compile(&[file(LIBRARY), statements(&text)], &mut Mock::default());
    let lines: Vec<_> = errors.unwrap_err().iter().map(|it| it.at.line).collect();
    assert_eq!(lines, Vec::from_iter(1..=20));
}

#[test]
fn too_large() {
    let array = format!("{{{}}}", "0, ".repeat(1024));
    let texts = [
        "do ".repeat(21) + &"end ".repeat(21),
        format!("gems = {}1", "1 + ".repeat(101)),
        "pay(gems) ".repeat(2000),
        "local a = 1 ".repeat(201),
        format!("local a, b, c = {array}, {array}, 0"),
        format!("say('{}')", "a".repeat(5000)),
        format!("local {} = 1", "a".repeat(101)),
        "-".repeat(600 << 10),
    ];
    let texts: Vec<_> = texts.iter().map(String::as_str).collect();
    insta::assert_snapshot!(report(statements, &texts));
}
