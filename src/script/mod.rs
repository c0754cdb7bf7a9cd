//! Compiles a subset of Lua 5.4 to SM83 assembly. It knows the engine only as a [`Host`].

mod host;

pub(crate) use host::{
    Argument, Call, Effect, Field, Host, Location, Parameter, Refusal, TextPart, Type,
};
