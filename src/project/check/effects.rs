//! The effects that the engine asks for, and how they sound unless a project says otherwise.

pub(crate) struct Effect {
    /// This is the effect's key under `[sounds]`.
    pub name: &'static str,
    /// An effect is cut off only by one of at least its own rank.
    pub rank: u8,
    pub(super) mml: &'static str,
}

const fn effect(name: &'static str, rank: u8, mml: &'static str) -> Effect {
    Effect { name, rank, mml }
}

/// The effects go from least to most important. The engine counts on the order of the five from
/// `heart` on. With more than 31, starting one takes 5 M-cycles longer. At `t224`, a 64th note is one
/// frame.
#[rustfmt::skip]
pub(crate) const EFFECTS: [Effect; 31] = [
    effect("text", 0, "t224 pulse1: @2 v6 o5 a32"),
    effect("fire", 0, "t224 pulse1: @0 v9 @e-1 @s1,-5 o5 e8"),
    effect("crouch", 0, "t224 noise: @1 v4 @e-1 o3 g16"),
    effect("run", 0, "t224 noise: @1 l64 v5 o4 c r32 v6 e r32 v7 g"),
    effect("scrape", 0, "t224 noise: @1 v6 @e-2 l32 o5 c r g r e8"),
    effect("glide", 0, "t224 noise: @1 l32 v3 o4 c v5 e @e-2 v6 g4"),
    effect("swim", 0, "t224 pulse1: @2 v7 @e-1 @s2,5 o3 a16 o4 d16 noise: @1 v6 @e-1 o5 c8"),
    effect("swing", 1, "t224 noise: @1 l64 v5 o5 c v8 g v11 o6 c @e-1 v8 g16."),
    effect("throw", 1, "t224 pulse1: @1 v11 @e-1 @s1,-7 o6 g8"),
    effect("jump", 1, "t224 pulse1: @2 v11 o4 d32 @e-1 @s2,6 g8"),
    effect("double_jump", 1, "t224 pulse1: @2 v11 o4 a32 @e-1 @s2,6 o5 d8"),
    effect("wall_jump", 1, "t224 pulse1: @2 v11 @e-1 @s2,6 o4 b8 noise: @1 v8 @e-1 o4 c32"),
    effect("dash", 1, "t224 noise: @1 l64 v8 o6 c v11 o5 g v12 e @e-1 v10 c8"),
    effect("hit", 1, "t224 pulse1: @3 v12 @s1,-3 o4 a16 noise: @2 v12 o4 c32 @e-1 v8 o3 g16"),
    effect("break", 1, "t224 noise: @1 @e-1 l16 v14 o4 c v11 o5 c v9 o3 g v7 o4 e8"),
    effect("stomp", 1, "t224 pulse1: @2 v13 @s1,-4 o4 g16 @e-1 v10 @s1,6 o4 c16. noise: v11 c16"),
    effect("defeat", 1, "t224 pulse1: @1 l32 v12 o5 a e v10 c < g v7 e c noise: @1 v11 @e-2 o5 c4"),
    effect("spring", 1, "t224 pulse1: @2 v13 @s1,6 l16 o3 c g @e-2 @s2,7 o4 e4"),
    effect("heart", 1, "t224 pulse1: @2 v12 @e-1 l16 o5 f a > c f8"),
    effect("coin", 1, "t224 pulse1: @1 v11 l32 o6 d a @e-1 > d8."),
    effect("ammo", 1, "t224 pulse1: @0 v13 @e-1 o5 c32 r64 c32 r64 g8"),
    effect("key", 2, "t224 pulse1: @1 v12 @e-1 l16 o6 e < b > g+ e @e-2 b4"),
    effect("life", 2, "t224 pulse1: @2 v13 @e-1 l16. o5 g > c e d g e @e-3 > c4"),
    effect("unlock", 2, "t224 pulse1: @1 v12 @e-1 r8 o5 d16 a8. noise: @2 v11 @e-1 o5 c32 r16 o4 c16"),
    effect("checkpoint", 2, "t224 pulse1: @2 v12 @e-2 l16. o5 c g e > c8 v7 c8 v4 c8"),
    effect("hurt", 2, "t224 pulse1: @3 v14 @s1,-5 l16 o5 c < f+ @e-1 c8 noise: @2 v12 @e-1 o3 c8"),
    effect("door", 2, "t224 pulse1: @2 v11 @e-1 l8 o3 g d noise: @1 v9 @e-1 l8 o3 g c"),
    effect("select", 2, "t224 pulse1: @2 v11 o5 g32 @e-1 > d8"),
    effect("pause", 2, "t224 pulse1: @2 v11 @e-1 l16. o6 d < a f @e-2 a8."),
    effect("exit", 3, "t224 pulse1: @1 v13 @e-2 l16. o5 c e g > c < a > c d8 @e-4 e4."),
    effect("lose", 3, "t224 pulse1: @2 v14 @e-2 l8 o5 e c < a f @e-4 @s7,-6 e4. noise: @1 v12 @e-3 o4 c4."),
];
