//! Search for one seat's best play, in any rule set, by the aim that the rule set states.

mod beam;
mod exact;
mod explorer;
mod solve;

pub(crate) use beam::{Beam, Candidate, Sight};
pub(crate) use explorer::{Explorer, Line, Spot};
pub(crate) use solve::{Budget, Progress, Solution, Status, solve};
