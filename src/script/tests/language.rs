//! What programs mean, and what the host is told of them.

use super::bench::{Bench, Outcome};
use super::host::Mock;
use super::{condition, file, prelude, statements};
use crate::script::{Argument, Location, TextPart, Type, compile, definitions};

const EDGES: [i16; 17] = [
    -32768, -32767, -257, -256, -255, -7, -2, -1, 0, 1, 2, 3, 15, 128, 256, 1000, 32767,
];

/// Gives what Lua does, cut to 16 bits, unless the script must stop.
fn model(operator: &str, left: i16, right: i16) -> Option<i16> {
    let (a, b) = (i32::from(left), i32::from(right));
    let floor = (b != 0).then(|| (f64::from(a) / f64::from(b)).floor() as i32);
    let count = Some(b).filter(|count| (0..16).contains(count));
    let result = match operator {
        "+" => a + b,
        "-" => a - b,
        "*" => a * b,
        "//" => floor?,
        "%" => a - floor? * b,
        "&" => a & b,
        "|" => a | b,
        "~" => a ^ b,
        "<<" => a << count?,
        ">>" => a >> count?,
        "<" => (a < b).into(),
        "<=" => (a <= b).into(),
        ">" => (a > b).into(),
        ">=" => (a >= b).into(),
        "==" => (a == b).into(),
        _ => (a != b).into(),
    };
    Some(result as i16)
}

#[test]
fn every_operator_is_right_at_the_edges_with_variables_and_constants() {
    let arithmetic = ["+", "-", "*", "//", "%", "&", "|", "~", "<<", ">>"];
    for operator in arithmetic
        .into_iter()
        .chain(["<", "<=", ">", ">=", "==", "~="])
    {
        let tail = match arithmetic.contains(&operator) {
            true => "",
            false => " and 1 or 0",
        };
        // Each form is a chunk with the constants that it has for `a` and `b`.
        let mut forms = vec![
            (format!("r = a {operator} b{tail}"), None, None),
            (format!("r = (a | 0) {operator} (b | 0){tail}"), None, None),
            (format!("r = a r = r {operator} b{tail}"), None, None),
        ];
        for edge in EDGES {
            forms.push((format!("r = {edge} {operator} b{tail}"), Some(edge), None));
            if model(operator, 1, edge).is_some() {
                let text = format!("r = a r = r {operator} {edge}{tail}");
                forms.push((text, None, Some(edge)));
                forms.push((format!("r = a {operator} {edge}{tail}"), None, Some(edge)));
            }
        }
        let mut chunks: Vec<_> = forms.iter().map(|form| statements(&form.0)).collect();
        chunks.push(file("a, b, r = 0, 0, 0"));
        let mut bench = Bench::new(&chunks);
        for (chunk, (text, left, right)) in forms.iter().enumerate() {
            let [lefts, rights] = [left, right].map(|one| one.map_or(EDGES.into(), |n| vec![n]));
            for (&a, &b) in lefts
                .iter()
                .flat_map(|a| rights.iter().map(move |b| (a, b)))
            {
                bench.set("a", a);
                bench.set("b", b);
                let found = (bench.start(chunk, 0) == Outcome::Finished).then(|| bench.get("r"));
                assert_eq!(found, model(operator, a, b), "{text} with {a} and {b}");
            }
        }
    }
}

#[test]
fn a_for_loop_may_reach_either_end_of_the_range() {
    for (range, turns, last) in [
        ("32765, 32767", 3, 32767),
        ("-32766, -32768, -1", 3, -32768),
        ("-32768, 32767, 32767", 3, 32766),
        ("32767, -32768, -32768", 2, -1),
        ("0, -32768, least", 2, -32768),
        ("32767, least", 0, 0),
    ] {
        let code = format!("for i = {range} do turns, last = turns + 1, i end");
        let bench = Bench::ran("turns, last, least = 0, 0, -32768", &code);
        assert_eq!((bench.get("turns"), bench.get("last")), (turns, last));
    }
}

#[test]
fn the_top_level_gives_variables_and_constants() {
    let library = "
        local COUNT <const>, HARD <const> = 2 * 3, true
        gems, has_key = -COUNT // 4, not HARD
        most = gems + (HARD and 10 or 20)
        local seen = {true, false}";
    let compiled = compile(&[file(library)], &mut Mock::default()).unwrap();
    let variables = compiled.variables.iter();
    let found = variables.map(|it| (&*it.name, it.kind, it.length, &*it.initial, it.is_global));
    let expected = [
        ("gems", Type::Number, None, &[-2][..], true),
        ("has_key", Type::Boolean, None, &[0], true),
        ("most", Type::Number, None, &[8], true),
        ("seen", Type::Boolean, Some(2), &[1, 0], false),
    ];
    assert_eq!(found.collect::<Vec<_>>(), expected);
}

#[test]
fn a_top_level_local_belongs_to_the_rest_of_its_file() {
    let first = "
        n = 1
        function before() return n end
        local n = 20
        local function own() n = n + 1 return n end
        function after() return own() end";
    let second =
        "local n = 300 local function own() return n end function other() return own() end";
    let code = statements("n = before() + after() + other()");
    let mut bench = Bench::new(&[code, file(first), file(second)]);
    bench.start(0, 0);
    assert_eq!(bench.get("n"), 322);
}

#[test]
fn operands_and_arguments_are_worked_out_from_left_to_right() {
    let library = "
        n, sum, list = 1, 0, {0, 0, 0, 0}
        function bump() n = n + 1 return n end
        function digits(a, b, c) return a * 100 + b * 10 + c end";
    let bench = Bench::ran(library, "sum = digits(n, bump(), n) list[n] = n - bump()");
    assert_eq!(bench.get("sum"), 122);
    assert_eq!(bench.elements("list"), [0, -1, 0, 0]);
}

#[test]
fn one_function_takes_arrays_of_any_length_by_reference() {
    let library = "
        short, long = {1}, {1, 2, 3}
        function double(list) for i = 1, #list do list[i] = list[i] * 2 end end
        function twice(list) double(list) double(list) end";
    let bench = Bench::ran(library, "double(short) twice(long)");
    assert_eq!(bench.elements("short"), [2]);
    assert_eq!(bench.elements("long"), [4, 8, 12]);
}

#[test]
fn text_reaches_the_host_as_words_and_numbers() {
    let library = "n = -5";
    let code = r#"local OWL <const> = 'Owl' .. ": " ask(OWL .. n .. "\x21\u{E9}\65\n\z  " .. 2 + 1, n * 2 .. [[
\n]])"#;
    let bench = Bench::ran(library, code);
    let words = |text: &str| TextPart::Words(text.to_owned());
    let question = vec![words("Owl: "), TextPart::Number(0), words("!éA\n3")];
    let answer = vec![TextPart::Number(1), words("\\n")];
    let arguments = vec![Argument::Text(question), Argument::Text(answer)];
    let at = Location { chunk: 1, line: 1 };
    assert_eq!(bench.host.emitted, [("ask", arguments, at)]);
    assert_eq!(bench.compiled.text_numbers, 2);
    assert_eq!([0, 1].map(|at| bench.word("wTextNumbers", at)), [-5, -10]);
}

#[test]
fn speeds_are_fixed_point_and_stop_at_its_ends() {
    for (arguments, expected) in [
        ("-0.5, SLOW * 3", [-128, 192]),
        ("n, -n", [768, -768]),
        ("n + 124, n + 125", [127 * 256, 127 * 256]),
        ("n - 131, n - 132", [-32768, -32768]),
        ("1000, -1e9", [127 * 256, -32768]),
        ("n > 0 and 0.5 or -0.5, n < 0 and SLOW or n", [128, 768]),
    ] {
        let bench = Bench::ran(
            "n = 3",
            &format!("local SLOW <const> = 1 / 4 move({arguments})"),
        );
        let found = [0, 1].map(|at| bench.word("wSeen", at));
        assert_eq!(found, expected, "{arguments}");
    }
}

#[test]
fn a_makers_names_hide_the_engines_only_from_the_maker() {
    let mut bench = Bench::new(&[
        statements("note = note + 1 greet() walk()"),
        file("note = 4 function walk() note = note * 2 end"),
        prelude("function walk() note(7) end function greet() walk() _note(hero._x + 1) end"),
    ]);
    bench.start(0, 0);
    assert_eq!((bench.get("note"), bench.word("wHash", 0)), (10, 7 * 3 + 1));
    let functions = bench.compiled.functions.iter();
    let labels: Vec<_> = functions.map(|(_, label)| label.as_str()).collect();
    assert_eq!(labels, ["Lua0_walk", "Lua_greet", "Lua_walk"]);
    assert!(bench.symbol("Lua_walk.end") > bench.symbol("Lua_walk"));
    let uses = &bench.compiled.entries[0].as_ref().unwrap().uses;
    assert_eq!(
        Vec::from_iter(uses),
        ["_note", "hero._x", "note", "wLua_note ="]
    );
}

#[test]
fn a_function_that_never_runs_makes_a_warning_and_no_code() {
    let mut host = Mock::default();
    let chunks = [
        file("function idle() say('Hello') end"),
        prelude("function walk() end"),
    ];
    let compiled = compile(&chunks, &mut host).unwrap();
    assert!(host.emitted.is_empty() && compiled.functions.is_empty());
    assert_eq!(compiled.entries, [None, None]);
    let warnings: Vec<_> = compiled.warnings.iter().map(|it| &it.message).collect();
    assert_eq!(warnings, ["`idle` never runs"]);
}

#[test]
fn a_condition_gives_carry_and_may_call_what_changes_nothing() {
    let mut bench = Bench::new(&[
        condition("total() > 4 and not is_odd(n) -- A comment ends it."),
        file("n = 0 function total() local t = {n, 0} t[2] = n return t[1] + t[2] end"),
    ]);
    for (n, holds) in [(2, false), (3, false), (4, true)] {
        bench.set("n", n);
        assert_eq!(bench.start(0, 0) == Outcome::Suspended, holds);
    }
}

#[test]
fn a_file_may_have_a_byte_order_mark_and_windows_line_ends() {
    let library = "\u{FEFF}n = 1\r\nfunction f()\r\n  n = 2\r\nend\r\n";
    assert_eq!(Bench::ran(library, "f()").get("n"), 2);
}

#[test]
fn the_definitions_hold_what_a_maker_can_use() {
    let library = "
---Walks for a while.
---@param frames integer
function walk(frames) wait(frames) end

---It is hidden.
function _step() end
local function inner() end";
    insta::assert_snapshot!(definitions(&Mock::default(), library));
}
