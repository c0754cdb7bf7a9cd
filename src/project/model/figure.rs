//! A figure is what everything has that is drawn and can hit: a sprite, a hit box and animations.

use std::collections::{BTreeMap, BTreeSet};

use super::{Object, Sprite};
use crate::project::Rect;

/// A pose is something that a figure can be seen doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Pose {
    Idle,
    Walk,
    Jump,
    Fall,
    Attack,
    Hurt,
    Climb,
    Die,
    Run,
    Crouch,
    Crawl,
    Dash,
    DoubleJump,
    WallSlide,
    Glide,
    Swim,
    AttackUp,
    AttackDown,
    ClimbAttack,
    CrouchAttack,
    IdleUp,
    IdleDown,
    WalkUp,
    WalkDown,
    RunUp,
    RunDown,
    DashUp,
    DashDown,
    HurtUp,
    HurtDown,
}

impl Pose {
    pub const HERO: &[Self] = &[
        Self::Idle,
        Self::Walk,
        Self::Jump,
        Self::Fall,
        Self::Attack,
        Self::Hurt,
        Self::Climb,
        Self::Die,
        Self::Run,
        Self::Crouch,
        Self::Crawl,
        Self::Dash,
        Self::DoubleJump,
        Self::WallSlide,
        Self::Glide,
        Self::Swim,
        Self::AttackUp,
        Self::AttackDown,
        Self::ClimbAttack,
        Self::CrouchAttack,
        Self::IdleUp,
        Self::IdleDown,
        Self::WalkUp,
        Self::WalkDown,
        Self::RunUp,
        Self::RunDown,
        Self::DashUp,
        Self::DashDown,
        Self::HurtUp,
        Self::HurtDown,
    ];
    /// An actor has one animation for the air, and one for each way that it faces, as `idle` or `walk`.
    pub const ACTOR: &[Self] = &[Self::Idle, Self::Jump, Self::IdleUp, Self::IdleDown];

    /// Returns the pose that shows one of the hero's further moves if that has no animation.
    pub fn stand_in(self) -> Option<Self> {
        Some(match self {
            Self::Run | Self::Swim => Self::Walk,
            Self::Dash => Self::Run,
            Self::Crouch => Self::Idle,
            Self::Crawl | Self::CrouchAttack => Self::Crouch,
            Self::DoubleJump => Self::Jump,
            Self::WallSlide | Self::Glide => Self::Fall,
            Self::AttackUp | Self::AttackDown | Self::ClimbAttack => Self::Attack,
            Self::IdleUp | Self::IdleDown => Self::Idle,
            Self::WalkUp | Self::WalkDown => Self::Walk,
            Self::HurtUp | Self::HurtDown => Self::Hurt,
            Self::RunUp => Self::WalkUp,
            Self::RunDown => Self::WalkDown,
            Self::DashUp => Self::RunUp,
            Self::DashDown => Self::RunDown,
            _ => return None,
        })
    }

    /// Returns the pose's key under `animations`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Idle => "idle",
            Self::Walk => "walk",
            Self::Jump => "jump",
            Self::Fall => "fall",
            Self::Attack => "attack",
            Self::Hurt => "hurt",
            Self::Climb => "climb",
            Self::Die => "die",
            Self::Run => "run",
            Self::Crouch => "crouch",
            Self::Crawl => "crawl",
            Self::Dash => "dash",
            Self::DoubleJump => "double_jump",
            Self::WallSlide => "wall_slide",
            Self::Glide => "glide",
            Self::Swim => "swim",
            Self::AttackUp => "attack_up",
            Self::AttackDown => "attack_down",
            Self::ClimbAttack => "climb_attack",
            Self::CrouchAttack => "crouch_attack",
            Self::IdleUp => "idle_up",
            Self::IdleDown => "idle_down",
            Self::WalkUp => "walk_up",
            Self::WalkDown => "walk_down",
            Self::RunUp => "run_up",
            Self::RunDown => "run_down",
            Self::DashUp => "dash_up",
            Self::DashDown => "dash_down",
            Self::HurtUp => "hurt_up",
            Self::HurtDown => "hurt_down",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Figure {
    pub sprite: Sprite,
    /// The hit box lies within the frame, facing right.
    pub hitbox: Rect,
    /// Each picture of an animation shows for this many frames.
    pub frame_time: u8,
    pub(in crate::project) animations: BTreeMap<Pose, Vec<usize>>,
    /// A script can choose these by their names, which are in lower case.
    pub named_animations: BTreeMap<String, Vec<usize>>,
}

impl Figure {
    /// An animation has at most this many pictures.
    pub const MAX_STEPS: usize = 32;

    /// Makes a figure that shows all of a sprite's frames in turn.
    pub fn looping(sprite: Sprite, frame_time: u8) -> Self {
        let every_frame = (0..sprite.frames.len()).take(Self::MAX_STEPS).collect();
        let animations = BTreeMap::from([(Pose::Idle, every_frame)]);
        Self {
            hitbox: sprite.trimmed(),
            sprite,
            frame_time,
            animations,
            named_animations: BTreeMap::new(),
        }
    }

    /// Returns the sprite's frames that show a pose, or those at rest if the figure has no such
    /// pose.
    pub fn frames(&self, pose: Pose) -> &[usize] {
        self.animations
            .get(&pose)
            .unwrap_or(&self.animations[&Pose::Idle])
    }

    pub fn frames_used(&self) -> BTreeSet<usize> {
        let lists = self
            .animations
            .values()
            .chain(self.named_animations.values());
        lists.flatten().copied().collect()
    }

    pub fn has(&self, pose: Pose) -> bool {
        self.animations.contains_key(&pose)
    }

    /// Whether it has pictures of its own for facing up or down.
    pub fn has_upright_poses(&self) -> bool {
        self.has(Pose::IdleUp) || self.has(Pose::IdleDown)
    }

    /// Returns the hit box on the map when the frame's bottom centre stands on an object.
    pub fn placed(&self, object: &Object) -> Rect {
        let (frame, hitbox) = (self.sprite.bounds(), self.hitbox);
        let left = if object.flipped {
            frame.w - hitbox.x - hitbox.w
        } else {
            hitbox.x
        };
        Rect {
            x: object.x - frame.w / 2 + left,
            y: object.y - frame.h + hitbox.y,
            ..hitbox
        }
    }
}
