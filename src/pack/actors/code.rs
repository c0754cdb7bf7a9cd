//! The code of a level's kinds. Kinds that differ only in their `Numbers` share one copy.

use std::cmp::Reverse;

use super::cast::{Cast, Kind};
use super::kind::{Description, Numbers};
use super::{Masks, spawners};
use crate::engine::abi::{About, LEFT, NO_KIND, RIGHT, SPAWNER_BYTES, VARIES};
use crate::engine::{ActorRole, Byte, Word};
use crate::pack::emit::{Constants, Program, Source};
use crate::pack::graphics::SpriteSheet;
use crate::pack::index_in;
use crate::pack::limits::Limits;
use crate::project::{Gait, Object, Place, Project};

/// Each has a tick in every frame, and a part of `wShared`.
const CODES: usize = 48;
/// Enemies that are this many get the fastest code, which is also the largest.
const FEWEST_OF_A_COMMON_KIND: usize = 8;
const MOST_COMMON_KINDS: usize = 5;

/// The handlers of one or more kinds.
pub(in crate::pack) struct Code {
    pub label: String,
    /// The name and the place of its first kind, for errors.
    pub name: String,
    pub place: Place,
    /// How many actors that the map places run it.
    pub actors: usize,
    /// The defeat effect's code is run for other kinds, so it cannot be far.
    pub may_be_far: bool,
    /// Whether its handlers lie outside the level's home bank.
    pub is_far: bool,
    constants: Constants,
    home_data: Source,
    has_tick: bool,
}

/// What an `ABOUT` record is made from, once it is known where the kind's code lies.
struct Variant {
    code: usize,
    size: [i32; 2],
    falls: bool,
    is_upright: bool,
    is_large: bool,
    is_effect: bool,
    reach: u8,
    numbers: Numbers,
}

pub(in crate::pack) struct Codes {
    pub codes: Vec<Code>,
    /// How much of `wShared` they need.
    pub shared_bytes: usize,
    variants: Vec<Variant>,
    spawners: Vec<Constants>,
    /// Whether any of them needs `TickRoamers`.
    has_roamers: bool,
}

impl Codes {
    /// `constants` are those of the level, and each code's label starts with `prefix`.
    pub fn new(
        cast: &Cast,
        project: &Project,
        (prefix, constants): (&str, &Constants),
        sheets: &[SpriteSheet],
        masks: &mut Masks,
        program: &mut Program,
        limits: &mut Limits,
    ) -> Self {
        let mut descriptions: Vec<Description> = Vec::new();
        let mut variants = Vec::new();
        for (kind, sheet) in cast.kinds.iter().zip(sheets) {
            let description = kind.describe(sheet, cast, project, masks, program);
            variants.push(Variant {
                code: index_in(&mut descriptions, description),
                size: kind.cut.size().map(i32::from),
                falls: matches!(kind.motion.gait, Gait::Fall(_) | Gait::Script(Some(_))),
                reach: match kind.motion.gait {
                    Gait::Script(_) => kind.motion.speed as u8,
                    _ => 0,
                },
                is_large: kind.cut.is_large(),
                is_upright: kind.is_upright,
                is_effect: kind.role() == ActorRole::Effect,
                numbers: kind.numbers(),
            });
        }
        limits.count(
            "kinds of actor with code of their own",
            &cast.level.place,
            descriptions.len(),
            CODES,
            "use fewer; kinds share their code if they differ only in `health`, `damage`, `drop`, `gives` and `amount`, and shots, drops and the defeat effect count too",
        );
        let mut members = vec![Vec::new(); descriptions.len()];
        for (kind, variant) in variants.iter().enumerate() {
            members[variant.code].push(kind);
        }
        let commonest = commonest(cast, &members);
        let (mut codes, mut shared_bytes) = (Vec::new(), 0);
        for (index, (description, kinds)) in descriptions.into_iter().zip(&members).enumerate() {
            let (label, first) = (format!("{prefix}Kind{}", kinds[0]), &cast.kinds[kinds[0]]);
            let mut own = description.constants;
            own.extend(constants);
            describe_numbers(kinds, &variants, &mut own);
            own.set("KIND_IS_COMMON", commonest.contains(&index));
            own.set("KIND_SHARED", shared_bytes);
            let sent = &cast.placed[cast.on_map().len()..];
            own.set(
                "KIND_IS_SENT",
                sent.iter()
                    .any(|it| kinds.contains(&usize::from(it.kind / 2))),
            );
            own.set("THIS_EFFECT", cast.effect_kind());
            own.set_text("KIND_LABEL", &label);
            own.set_text("KIND_DATA", format_args!("game/{label}.inc"));
            program.file(format_args!("{label}.inc"), description.data);
            shared_bytes += description.shared_bytes;
            codes.push(Code {
                label,
                name: first.name.into(),
                place: first.place.clone(),
                actors: kinds.iter().map(|&kind| cast.count(kind)).sum(),
                may_be_far: first.role() != ActorRole::Effect,
                is_far: false,
                constants: own,
                home_data: description.home_data,
                has_tick: description.shared_bytes > 0,
            });
        }
        Self {
            codes,
            shared_bytes,
            variants,
            spawners: Vec::new(),
            has_roamers: cast.kinds.iter().any(Kind::needs_roamers_tick),
        }
    }

    /// `hooks_of` gives the address of the `HOOKS` record of a spawner that has scripts.
    pub fn add_spawners(&mut self, cast: &Cast, prefix: &str, hooks_of: impl Fn(&Object) -> Word) {
        self.spawners = spawners::describe(cast, prefix, self.shared_bytes, hooks_of);
        self.shared_bytes += self.spawners.len() * SPAWNER_BYTES;
    }

    /// Writes the routine that runs once in each frame, before all else.
    pub fn write_tick(&self, source: &mut Source) {
        for code in self.codes.iter().filter(|code| code.has_tick) {
            source.include_with("actors/kind/tick.asm", &code.constants);
        }
        for spawner in &self.spawners {
            source.include_with("actors/spawner.asm", spawner);
        }
        source.line(if self.has_roamers {
            "\tjp TickRoamers"
        } else {
            "\tret"
        });
    }

    /// Writes the `ABOUT` record of each `ACTOR_KIND`.
    pub fn write_records(&self, source: &mut Source) {
        for variant in &self.variants {
            let (code, [w, h], numbers) =
                (&self.codes[variant.code], variant.size, variant.numbers);
            let apex = format!("{}Apex", code.label);
            const { assert!(RIGHT == 0 && LEFT == 1) };
            for (facing, way) in [("Right", "WAY_DOWN"), ("Left", "WAY_UP")] {
                let first_way = if variant.is_upright { way } else { "0" };
                source.record(&About {
                    feet: (h / 2 - h) as i8,
                    centre_x: -(w / 2) as i8,
                    centre_y: -(h / 2) as i8,
                    handler: Word(format!("{}.start{facing}", code.entries())),
                    arc: Byte(if variant.falls { &apex } else { first_way }.into()),
                    health: numbers.health,
                    damage: numbers.damage,
                    drop: numbers.drop,
                    shot: numbers.shot,
                    gives: numbers.gives,
                    amount: numbers.amount,
                    is_large: variant.is_large,
                    is_effect: variant.is_effect,
                    width: (w - 1) as u8,
                    reach: variant.reach,
                });
            }
        }
    }
}

impl Cast<'_> {
    /// The `ACTOR_KIND` of the defeat effect.
    pub fn effect_kind(&self) -> u8 {
        self.effect.map_or(NO_KIND, |effect| 2 * effect as u8)
    }
}

impl Code {
    /// The label under which a slot finds its handlers.
    fn entries(&self) -> String {
        let suffix = if self.is_far { "Home" } else { "" };
        format!("{}{suffix}", self.label)
    }

    /// Writes what lies in the home bank even if the handlers do not.
    pub fn write_home(&self, source: &mut Source) {
        source.line(format_args!("{}Home:", self.label));
        source.append(&self.home_data);
        if self.is_far {
            source.include_with("actors/kind/entries.asm", &self.constants);
        }
    }

    /// Writes the handlers into a section that starts a page, at `page_label`.
    pub fn write_handlers(&self, page_label: &str, source: &mut Source) {
        let mut constants = self.constants.clone();
        constants.set_text("KIND_ENTRIES", self.entries());
        constants.set_text("KIND_FROM", if self.is_far { "FromAfar" } else { "" });
        constants.set_text("KIND_PAGE_LABEL", page_label);
        source.include_with("actors/kind.asm", &constants);
        source.line(format_args!("{}End:", self.label));
    }
}

/// Sets each number that all of `kinds` agree on, and `VARIES` for the others.
fn describe_numbers(kinds: &[usize], variants: &[Variant], constants: &mut Constants) {
    let numbers_of = |&kind: &usize| {
        let numbers = variants[kind].numbers;
        [
            ("KIND_INDEX", 2 * kind as u8),
            ("KIND_DAMAGE", numbers.damage),
            ("KIND_DROP", numbers.drop),
            ("KIND_SHOT", numbers.shot),
            ("KIND_GIVES", numbers.gives),
            ("KIND_AMOUNT", numbers.amount),
        ]
    };
    for (at, (name, value)) in numbers_of(&kinds[0]).into_iter().enumerate() {
        let agree = kinds.iter().all(|kind| numbers_of(kind)[at].1 == value);
        constants.set(name, if agree { value.into() } else { VARIES });
    }
}

/// The codes that enough enemies run to be worth making the fastest. `members` has each one's kinds.
fn commonest(cast: &Cast, members: &[Vec<usize>]) -> Vec<usize> {
    let count = |&code: &usize| -> usize { members[code].iter().map(|&k| cast.count(k)).sum() };
    let qualifies = |code: &usize| {
        let kind = &cast.kinds[members[*code][0]];
        kind.role() == ActorRole::Enemy
            && !kind.cut.is_large()
            && count(code) >= FEWEST_OF_A_COMMON_KIND
    };
    let mut codes: Vec<usize> = (0..members.len()).filter(qualifies).collect();
    codes.sort_by_key(|code| Reverse(count(code)));
    codes.truncate(MOST_COMMON_KINDS);
    codes
}
