//! Rule sets: YAML and expressions in, a checked [`RuleSet`] out.

mod check;
mod combine;
mod expr;
mod files;
mod halt;
mod insert;
mod look;
mod merge;
mod model;
mod ordering;
mod schema;
mod step;

#[cfg(feature = "tools")]
pub(crate) use check::{CURSOR, Fit, Reading};
pub(crate) use expr::{
    Binder, Counter, DRAWS_BEFORE_A_SCAN, Directions, Expr, Kinds, Members, Op, Path, Query, Set,
    Type, Walk, direction_set, direction_value, each_kind, value_direction,
};
pub(crate) use files::Layer;
pub(crate) use halt::Halt;
pub(crate) use look::Look;
#[cfg(feature = "tools")]
pub(crate) use look::Shape;
pub(crate) use merge::PHASE_LISTS;
pub(crate) use model::{
    Action, Bounded, Card, Condition, Decision, Edge, LuaArgument, Neighbours, PieceKind, Question,
    RuleSet, TileKind, Variable,
};
#[cfg(feature = "tools")]
pub(crate) use model::{Inquiry, Site, SiteKind, TestKey, WatchedTest};
#[cfg(feature = "tools")]
pub(crate) use ordering::Part;
#[cfg(feature = "tools")]
pub(crate) use ordering::maps_to_lists;
pub(crate) use schema::{Aim, Contest, RuleFile, Swap};
#[cfg(feature = "tools")]
pub(crate) use schema::{ListEdit, VERBS};
pub use step::Cause;
pub(crate) use step::{Aiming, Assignment, OrderKey, Slot, Step};
