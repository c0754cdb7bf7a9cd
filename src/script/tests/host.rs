//! A mock host, and the same calls and fields written in Lua.

use crate::script::{
    Argument, Call, Effect, Field, Host, Location, Parameter, Refusal, TextPart, Type,
};

/// This defines the mock's names in Lua. All that a script shows goes into `hash`.
pub(super) const IN_LUA: &str = "
hash = 0
hero = {x = 0, is_hurt = false}
self = {x = 0}
function note(n) hash = (hash * 3 + n) & 0xFFFF end
function wait(n) note(n or 1) coroutine.yield() end
function is_odd(n) return n % 2 == 1 end
function mix(a, b, c) note(a) note(b and 1 or 0) return c end
function say(text) for n in tostring(text):gmatch('-?%d+') do note(tonumber(n)) end end
function pad() end
";

#[derive(Default)]
pub(super) struct Mock {
    pub emitted: Vec<(&'static str, Vec<Argument>, Location)>,
}

const fn call(
    name: &'static str,
    parameters: &'static [(&'static str, Parameter)],
    result: Option<Type>,
    effect: Effect,
) -> Call {
    Call {
        name,
        parameters,
        required: parameters.len(),
        result,
        effect,
        help: "It is a mock.",
    }
}

fn hash_word(address: &str) -> String {
    format!("ld hl, {address}\nld a, [hl+]\nld d, [hl]\nld e, a\ncall Hash\n")
}

fn show(part: &TextPart) -> String {
    match part {
        TextPart::Number(index) => hash_word(&format!("wTextNumbers + 2 * {index}")),
        TextPart::Words(words) => {
            let numbers = words.split(' ').filter_map(|word| word.parse::<i16>().ok());
            let lines = numbers.map(|number| format!("ld de, {number}\ncall Hash\n"));
            lines.collect()
        }
    }
}

impl Host for Mock {
    fn calls(&self) -> Vec<Call> {
        use Effect::{Acts, Waits};
        use Parameter::{Boolean, Name, Number, Speed, Text};
        let mixed = &[("a", Number), ("b", Boolean), ("c", Number)];
        vec![
            Call {
                required: 0,
                ..call("wait", &[("frames", Number)], None, Waits)
            },
            call("note", &[("n", Number)], None, Acts),
            call(
                "is_odd",
                &[("n", Number)],
                Some(Type::Boolean),
                Effect::None,
            ),
            call("mix", mixed, Some(Type::Number), Acts),
            call("say", &[("text", Text)], None, Acts),
            call("ask", &[("text", Text), ("answer", Text)], None, Acts),
            call("move", &[("dx", Speed), ("dy", Speed)], None, Acts),
            call("go", &[("level", Name)], None, Acts),
            call("pad", &[], None, Acts),
            call("_note", &[("n", Number)], None, Acts),
        ]
    }

    fn fields(&self) -> Vec<Field> {
        let field = |owner, name, kind, read, write| Field {
            owner,
            name,
            kind,
            read,
            write,
            help: "It is a mock.",
        };
        let hero_x = "ld hl, wHeroX\nld a, [hl+]\nld d, [hl]\nld e, a";
        let self_x = "ld hl, wSelfX\nld a, [hl+]\nld d, [hl]\nld e, a";
        let set_x = "ld hl, wHeroX\nld a, e\nld [hl+], a\nld [hl], d\nscramble";
        let hurt = "scramble\nld a, [wHeroHurt]\nrra";
        let set_hurt = "ld a, e\nld [wHeroHurt], a\nscramble";
        vec![
            field("hero", "x", Type::Number, hero_x, Some(set_x)),
            field("hero", "is_hurt", Type::Boolean, hurt, Some(set_hurt)),
            field("hero", "_x", Type::Number, hero_x, None),
            field("self", "x", Type::Number, self_x, None),
        ]
    }

    fn emit(
        &mut self,
        call: &Call,
        arguments: &[Argument],
        at: Location,
    ) -> Result<String, Refusal> {
        self.emitted.push((call.name, arguments.to_vec(), at));
        Ok(match (call.name, arguments) {
            ("wait", []) => "ld de, 1\ncall Hash".to_owned(),
            ("wait" | "note" | "_note", _) => "call Hash".to_owned(),
            ("is_odd", _) => "ld a, e\nld bc, $1234\nld de, $5678\nrra".to_owned(),
            ("mix", _) => {
                let (first, second) = (hash_word("wSeen"), hash_word("wSeen + 2"));
                format!("call See\n{first}{second}ld hl, wSeen + 4\nld e, [hl]\ninc hl\nld d, [hl]")
            }
            ("say", [Argument::Text(parts)]) => parts.iter().map(show).collect(),
            ("move", _) => "call See".to_owned(),
            ("pad", _) => "filler\n".repeat(350),
            ("go", [Argument::Name(level)]) if level != "cave" => {
                return Err(Refusal {
                    message: format!("there is no level `{level}`"),
                    help: "use `cave`".to_owned(),
                });
            }
            _ => "scramble".to_owned(),
        })
    }
}
