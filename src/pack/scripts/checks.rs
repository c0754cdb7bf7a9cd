//! Refuses a script that asks of `self` what that cannot do.

use std::collections::HashSet;

use super::{Scripts, animation_names, uses_any};
use crate::pack::limits::Limits;
use crate::project::{ActorKind, Code, Diagnostic, Gait, Hook, ObjectClass, fold};

type Test = fn(&ActorKind) -> bool;

const SCRIPTED: &str = "an actor with the behaviour `npc` or `script`";

/// For some uses: what the maker calls them, what `self` has to be, and the test of that.
const NEEDS: [(&[&str], &str, &str, Test); 7] = [
    (&["move"], "`move` or `walk`", SCRIPTED, is_scripted),
    (&["animate"], "`animate`", SCRIPTED, is_scripted),
    (
        &["self.faces_left =", "self.faces_up =", "self.faces_down ="],
        "setting the way that `self` faces",
        SCRIPTED,
        is_scripted,
    ),
    (
        &["jump"],
        "`jump`",
        "an `npc` or `script` actor with a `jump_height` or `gravity`",
        |kind| matches!(kind.motion.gait, Gait::Script(Some(_))),
    ),
    (
        &["fire"],
        "firing",
        "an actor with the behaviour `script`",
        |kind| is_scripted(kind) && kind.enemy().is_some(),
    ),
    (
        &["self.health =", "health_bar"],
        "`health_bar` or setting `self.health`",
        "an enemy",
        |kind| kind.enemy().is_some(),
    ),
    (&["remove"], "`remove`", "an actor", |_| true),
];

fn is_scripted(kind: &ActorKind) -> bool {
    matches!(kind.motion.gait, Gait::Script(_))
}

pub(super) fn check(scripts: &Scripts, limits: &mut Limits) {
    let project = scripts.project;
    let names = animation_names(project).len();
    for kind in &project.actors {
        // A kind's table has a byte for each name in the game, and one for each step and each end.
        let steps: usize = kind
            .figure
            .named_animations
            .values()
            .map(|it| it.len() + 1)
            .sum();
        let what = "steps in an actor's animations, and names of animations in the game";
        limits.refuse_past(
            what,
            &kind.place,
            steps + names * usize::from(steps > 0),
            255,
            "use fewer",
        );
    }
    let mut seen = HashSet::new();
    let mut check_one = |hook, code: &Code, actor: Option<usize>| {
        if seen.insert((code.key, scripts.chunks.number(code), actor)) {
            let kind = actor.map(|actor| &project.actors[actor]);
            check_code(scripts, hook, code, kind, limits);
        }
    };
    let of_kinds = (project.actors.iter().enumerate())
        .filter(|(index, kind)| {
            project.actors[..*index]
                .iter()
                .all(|it| it.name != kind.name)
        })
        .map(|(index, kind)| (&kind.scripting, Some(index)));
    let objects = project.levels.iter().flat_map(|level| &level.objects);
    let of_objects = objects.map(|object| match object.class {
        ObjectClass::Actor(index) => (&object.scripting, Some(index)),
        _ => (&object.scripting, None),
    });
    for (scripting, actor) in of_kinds.chain(of_objects) {
        scripting
            .hooks()
            .for_each(|(hook, code)| check_one(Some(hook), code, actor));
        scripting
            .condition
            .iter()
            .for_each(|code| check_one(None, code, None));
    }
    for level in &project.levels {
        level
            .on_start
            .iter()
            .for_each(|code| check_one(Some(Hook::Touch), code, None));
        (level.conditional_layers.iter()).for_each(|it| check_one(None, &it.condition, None));
    }
}

/// A condition has no hook, and a zone or a map has no kind.
fn check_code(
    scripts: &Scripts,
    hook: Option<Hook>,
    code: &Code,
    kind: Option<&ActorKind>,
    limits: &mut Limits,
) {
    let (entry, key) = (scripts.entry(code), code.key.unwrap_or_default());
    let mut refuse = |cause: String, help: &str| {
        limits.report(
            Diagnostic::error(code.place.clone(), format!("in `{key}`: {cause}")).help(help),
        );
    };
    let acts_as_another = entry.uses.contains("act_as");
    match hook {
        None if entry.uses.iter().any(|it| it.starts_with("self.")) => {
            return refuse(
                "a condition has no `self`".into(),
                "test a variable, which a script sets",
            );
        }
        Some(Hook::Frame) if acts_as_another => {
            return refuse(
                "`act_as` cannot be used here".into(),
                "set a variable, for the other actor's own `on_frame` to see",
            );
        }
        Some(Hook::Frame) if entry.uses.contains("_pan_to") => {
            return refuse(
                "`pan_camera` cannot be used here, since the script would end as its actor left the screen".into(),
                "use it in an event, such as a zone's `on_touch` or an enemy's `on_hit`",
            );
        }
        _ if acts_as_another => return,
        _ => {}
    }
    let kind = kind.filter(|_| hook != Some(Hook::Defeat));
    for (uses, what, needed, suits) in NEEDS {
        if uses_any(entry, uses) && !kind.is_some_and(suits) {
            let (cause, help) = match kind {
                Some(kind) => (
                    format!("`{}` is not one", kind.name),
                    "change its keys in game.toml",
                ),
                None if hook == Some(Hook::Defeat) => (
                    "it is gone by now".into(),
                    "use `on_hit`, or choose another actor with `act_as`",
                ),
                None => (
                    "here there is none".into(),
                    "first choose an actor with `act_as`",
                ),
            };
            refuse(
                format!("{what} needs `self` to be {needed}, and {cause}"),
                help,
            );
        }
    }
    for name in entry
        .uses
        .iter()
        .filter_map(|it| it.strip_prefix("animate "))
    {
        let has_it = |kind: &ActorKind| {
            fold(name) == "idle" || kind.figure.named_animations.contains_key(&fold(name))
        };
        if let Some(kind) = kind.filter(|kind| is_scripted(kind) && !has_it(kind)) {
            refuse(
                format!("`{}` has no animation `{name}`", kind.name),
                "add it to its `animations`",
            );
        }
    }
}
