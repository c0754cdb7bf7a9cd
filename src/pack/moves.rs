//! Tells the engine which further moves the hero has, how the ground acts, and how the camera follows.

use super::emit::Constants;
use super::limits::Limits;
use super::physics::{fixed, launch_for};
use crate::project::{Button, CELL, Camera, Hero, Move, Project, ThrowButton, TileKind};

/// The fastest that the hero moves across, and the fastest that the further moves throw the hero up.
pub(super) struct Extremes {
    pub across: i32,
    pub rise: i32,
}

fn name_of(button: Button) -> &'static str {
    match button {
        Button::B => "B",
        Button::Select => "SELECT",
    }
}

pub(super) fn describe(
    project: &Project,
    constants: &mut Constants,
    limits: &mut Limits,
) -> Extremes {
    let (hero, surfaces) = (&project.hero, &project.surfaces);
    let on_ice = |grip: f64| fixed(grip * surfaces.ice_grip).max(1);
    constants.set("ICE_ACCELERATION", on_ice(hero.acceleration));
    constants.set("ICE_FRICTION", on_ice(hero.friction));
    constants.set("CONVEYOR_SPEED", fixed(surfaces.conveyor_speed));
    constants.set("CRUMBLE_TIME", surfaces.crumble_time);
    constants.set("LOOK_AHEAD", project.camera.look_ahead);
    constants.set("CAMERA_FEET", Camera::FEET);
    constants.set("CAMERA_SLACK", project.camera.dead_zone[0] / 2);
    constants.set("CAMERA_HEADROOM", project.camera.dead_zone[1]);
    constants.set("CAMERA_ROWS", project.camera.dead_rows / 2);
    constants.set("HERO_NUDGE", hero.nudge);
    let throw = hero.special.as_ref().map(|special| special.button);
    constants.set("THROWS_ON_SELECT", throw == Some(ThrowButton::Select));
    let is_down = throw == Some(ThrowButton::DownAndB);
    constants.set_text("THROW_DIRECTION", if is_down { "DOWN" } else { "UP" });

    let mut packer = Packer {
        hero,
        constants,
        limits,
        across: fixed(hero.speed.max(hero.knockback)),
        rise: 0,
    };
    packer.on_ground();
    if project.has_tiles(TileKind::ConveyorLeft) || project.has_tiles(TileKind::ConveyorRight) {
        packer.across += fixed(surfaces.conveyor_speed);
    }
    packer.in_air();
    if project.has_tiles(TileKind::Water) {
        packer.in_water();
    }
    let crumbles = most_crumbling(project, packer.across);
    packer.constants.set("CRUMBLES", crumbles);
    Extremes {
        across: packer.across,
        rise: packer.rise,
    }
}

/// Returns how many cells a hero who moves at a speed can have started to crumble before one is gone.
fn most_crumbling(project: &Project, speed: i32) -> i32 {
    let way = i32::from(project.surfaces.crumble_time) * speed / fixed(1.0);
    (way + project.hero.figure.hitbox.w) / CELL + 3
}

struct Packer<'a> {
    hero: &'a Hero,
    constants: &'a mut Constants,
    limits: &'a mut Limits,
    across: i32,
    rise: i32,
}

impl<'a> Packer<'a> {
    /// Sets `HAS_NAME`, and passes the move on.
    fn has<Keys>(&mut self, name: &str, known: &'a Option<Move<Keys>>) -> Option<&'a Move<Keys>> {
        (self.constants).set(format_args!("HAS_{name}"), known.is_some());
        known.as_ref()
    }

    fn speed_across(&mut self, name: &str, speed: f64) {
        self.constants.set(name, fixed(speed));
        self.across = self.across.max(fixed(speed));
    }

    /// Sets the speed that rises as high as a key of a move says.
    fn launch<Keys>(&mut self, name: &str, of: &Move<Keys>, key: &str, height: i32) {
        let gravity = fixed(self.hero.gravity);
        let speed = launch_for(key, height, gravity, &of.place, self.limits);
        self.constants.set(name, speed);
        self.rise = self.rise.max(speed);
    }

    fn on_ground(&mut self) {
        let moves = &self.hero.moves;
        if let Some(run) = self.has("RUN", &moves.run) {
            self.speed_across("RUN_SPEED", run.keys.speed);
            (self.constants).set_text("RUN_BUTTON", name_of(run.keys.button));
        }
        self.constants.set("CROUCH_DUCK", self.hero.duck());
        if let Some(crouch) = self.has("CROUCH", &moves.crouch) {
            self.speed_across("CRAWL_SPEED", crouch.keys.speed);
        }
        if let Some(ladder) = self.has("LADDER_TURNS", &moves.ladder) {
            (self.constants).set("LADDER_LET_GO_TIME", ladder.keys.let_go_time);
        }
        self.has("SWING_UP", &moves.swing_up);
    }

    fn in_air(&mut self) {
        let moves = &self.hero.moves;
        if let Some(jump) = self.has("DOUBLE_JUMP", &moves.double_jump) {
            self.constants.set("DOUBLE_JUMP_COUNT", jump.keys.count);
            self.launch("DOUBLE_JUMP_SPEED", jump, "height", jump.keys.height);
        }
        if let Some(Move { keys, .. }) = self.has("DASH", &moves.dash) {
            self.speed_across("DASH_SPEED", keys.speed);
            self.constants.set_text("DASH_BUTTON", name_of(keys.button));
            self.constants.set("DASH_DISTANCE", keys.distance);
            self.constants.set("DASH_COOLDOWN", keys.cooldown);
            self.constants.set("DASH_AIR_COUNT", keys.in_air);
        }
        if let Some(jump @ Move { keys, .. }) = self.has("WALL_JUMP", &moves.wall_jump) {
            self.launch("WALL_JUMP_SPEED", jump, "height", keys.height);
            self.speed_across("WALL_JUMP_PUSH", keys.push);
            self.constants.set("WALL_JUMP_PUSH_TIME", keys.push_time);
            self.constants
                .set("WALL_SLIDE_SPEED", fixed(keys.slide_speed));
        }
        if let Some(glide) = self.has("GLIDE", &moves.glide) {
            self.constants
                .set("GLIDE_SPEED", fixed(glide.keys.fall_speed));
        }
        let down = self.has("SWING_DOWN", &moves.swing_down);
        let off_hazards = down.is_some_and(|down| down.keys.bounces_off_hazards);
        self.constants.set("BOUNCES_OFF_HAZARDS", off_hazards);
        if let Some(down) = down {
            let height = down.keys.bounce_height;
            self.launch("SWING_BOUNCE_SPEED", down, "bounce_height", height);
        }
    }

    fn in_water(&mut self) {
        let swim @ Move { keys, .. } = &self.hero.moves.swim;
        self.speed_across("SWIM_SPEED", keys.speed);
        self.constants.set("SINK_SPEED", fixed(keys.sink_speed));
        (self.constants).set("SWIM_STROKE_SPEED", fixed(keys.stroke_speed));
        self.launch("SWIM_JUMP_SPEED", swim, "jump_height", keys.jump_height);
    }
}
