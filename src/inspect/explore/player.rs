//! Plays one try: goes back to a moment, presses buttons at random, and notes what happens.

use super::archive::{Archive, Changes, Moment};
use super::moves::{Style, effort};
use super::senses::{Destination, Senses, Situation, Watched, Way};
use crate::engine::HitBox;
use crate::machine::{Buttons, Machine};
use crate::play::Script;

/// A try ends with the first move that takes it past this many frames.
const TRY_FRAMES: u32 = 56;
/// The frames from one look at the game to the next.
const LOOK_FRAMES: u32 = 4;
/// No level takes this many frames to load, and no text this many to read.
pub(super) const LONGEST_ABSENCE: u32 = 3000;

/// Something that happened in a level.
pub(super) enum Event {
    Visited(HitBox),
    Arrived(HitBox),
    Took(u8),
    Used(HitBox),
    /// A script was stopped, at this place and for this cause.
    Fault(String),
    /// The costliest frame, or one that lagged, ended this many frames into the route.
    Frame {
        cycles: u32,
        lagged: bool,
        number: u32,
    },
}

/// A moment of a try. Its route is left empty: it is the try's first `frames`.
pub(super) struct Find {
    pub moment: Moment,
    pub frames: u32,
    /// Where it leaves the level for, if it does.
    pub leaves_for: Option<Destination>,
}

#[derive(Default)]
pub(super) struct Try {
    /// The route from the search's start to the try's end.
    pub route: Script,
    /// How many frames it played.
    pub played: u32,
    pub finds: Vec<Find>,
    /// Each event has its level.
    pub events: Vec<(usize, Event)>,
}

/// A machine for one thread.
pub(super) struct Player {
    pub machine: Machine,
    state: Vec<u8>,
}

impl Player {
    pub fn new(mut machine: Machine) -> Self {
        machine.discard_output();
        let state = vec![0; Changes::room_for(machine.state_size())];
        Self { machine, state }
    }

    pub fn save(&mut self) -> &[u8] {
        self.machine.save_state(&mut self.state);
        &self.state
    }

    pub fn load(&mut self, first: &[u8], changes: &Changes) {
        changes.apply(first, &mut self.state);
        let state = &self.state[..self.machine.state_size()];
        (self.machine.load_state(state)).expect("the machine made this state");
    }

    pub fn step(&mut self, buttons: Buttons) {
        self.machine.set_buttons(buttons);
        self.machine.run_frame();
    }

    pub fn play(&mut self, senses: &Senses, archive: &Archive, from: &Moment, seed: u64) -> Try {
        self.load(&archive.first, &from.state);
        let frames = from.route.frames() as u32;
        let mut run = Run {
            player: self,
            senses,
            archive,
            result: Try {
                route: from.route.clone(),
                ..Try::default()
            },
            situation: from.situation,
            watched: Watched::default(),
            frames,
            effort: from.effort,
            looked_at: frames,
            frames_left: from.frames_left,
            worst: 0,
            door: None,
        };
        run.look();
        run.play(Style::new(seed, senses.layout));
        let peek = |address| run.player.machine.peek(address);
        if let Some(fault) = senses.layout.last_fault(peek) {
            run.note(Event::Fault(fault.into()));
        }
        run.result
    }
}

/// A try that is under way.
struct Run<'a> {
    player: &'a mut Player,
    senses: &'a Senses<'a>,
    archive: &'a Archive,
    result: Try,
    situation: Situation,
    watched: Watched,
    /// The route's frames so far, and its effort.
    frames: u32,
    effort: i32,
    frames_left: u32,
    /// The frame at which the last look was taken.
    looked_at: u32,
    /// The most cycles of a frame in this level.
    worst: u32,
    /// The door that was last tried.
    door: Option<Way>,
}

impl Run<'_> {
    /// Returns `None` if the try is cut short.
    fn play(&mut self, mut style: Style) -> Option<()> {
        while self.result.played < TRY_FRAMES {
            let held = self.result.route.steps().last().map(|&(_, held)| held);
            let held = held.unwrap_or_default();
            let (frames, buttons) = match self.senses.read(&self.player.machine)? {
                game if game.shows_text() => style.next_in_text(held),
                game if game.is_top_down() => style.next_from_above(held, game.has_hint()),
                game => style.next(held, game.has_hint()),
            };
            self.effort += effort(held, buttons);
            (0..frames).try_for_each(|_| self.frame(buttons))?;
        }
        Some(())
    }

    fn step(&mut self, buttons: Buttons) {
        self.player.step(buttons);
        self.result.route.hold(1, buttons);
        self.result.played += 1;
        self.frames += 1;
        self.effort += 1;
    }

    fn note(&mut self, event: Event) {
        (self.result.events).push((self.situation.place.level, event));
    }

    /// Plays a frame. Returns `None` if the try cannot go on.
    fn frame(&mut self, buttons: Buttons) -> Option<()> {
        let busy = self.player.machine.busy_cycles();
        self.step(buttons);
        let cycles = (self.player.machine.busy_cycles() - busy) as u32;
        let senses = self.senses;
        let read = (senses.read(&self.player.machine))
            .map(|game| (game.lagged(), game.is_defeated(), game.way()));
        let Some((lagged, is_defeated, way)) = read else {
            return self.pass_door();
        };
        if lagged || cycles > self.worst {
            self.worst = self.worst.max(cycles);
            let number = self.frames;
            self.note(Event::Frame {
                cycles,
                lagged,
                number,
            });
        }
        match way {
            // The engine's RAM holds a frame that is half worked out.
            _ if lagged => {}
            _ if is_defeated => return None,
            Some(way) if way.to.is_by_door => self.door = Some(way),
            Some(exit) => {
                self.note(Event::Used(exit.area));
                self.look();
                self.save(Some(exit.to));
                return None;
            }
            None if self.frames - self.looked_at >= LOOK_FRAMES => {
                self.look();
                self.offer();
            }
            None => {}
        }
        Some(())
    }

    /// Waits until a level is in play again, after a door, an edge or a script's picture. The try ends there.
    fn pass_door(&mut self) -> Option<()> {
        let senses = self.senses;
        let (level, hero) = (0..LONGEST_ABSENCE).find_map(|frame| {
            self.step(senses.press_to_go_on(&self.player.machine, frame));
            let game = senses.read(&self.player.machine)?;
            (!game.lagged()).then(|| (game.level(), game.hero()))
        })?;
        let neighbours = &senses.layout.level_layouts[self.situation.place.level].neighbours;
        if neighbours.contains(&level) && self.door.is_none_or(|it| it.to.level != Some(level)) {
            self.door = Some(Way::into_room(level));
        }
        if let Some(door) = self.door {
            self.note(Event::Used(door.area));
        }
        self.watched = Watched::default();
        self.look();
        self.offer();
        let door = self.door?;
        self.note(Event::Arrived(hero));
        self.save(Some(door.to));
        None
    }

    fn look(&mut self) {
        let Some(game) = self.senses.read(&self.player.machine) else {
            return;
        };
        let (level, events) = (game.level(), &mut self.result.events);
        events.push((level, Event::Visited(game.hero())));
        let on_taken = |id| events.push((level, Event::Took(id)));
        let now = game.look(&mut self.watched, self.situation.blows, on_taken);
        self.frames_left = self.archive.guide.frames_left(&now, self.frames_left);
        (self.situation, self.looked_at) = (now, self.frames);
    }

    /// Saves this moment if it is the best of its situation so far.
    fn offer(&mut self) {
        let Situation { key, worth, .. } = self.situation;
        let cost = self.effort - worth;
        let beats = |find: &Find| find.moment.situation.key != key || cost < find.moment.cost();
        if self.archive.wants(key, cost) && self.result.finds.iter().all(beats) {
            self.save(None);
        }
    }

    fn save(&mut self, leaves_for: Option<Destination>) {
        let moment = Moment {
            state: Changes::between(&self.archive.first, self.player.save()),
            route: Script::default(),
            situation: self.situation,
            effort: self.effort,
            frames_left: self.frames_left,
        };
        self.result.finds.push(Find {
            moment,
            frames: self.frames,
            leaves_for,
        });
    }
}
