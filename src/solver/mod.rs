//! Search for one seat's best play, in any rule set, by the aim that the rule set states.

mod beam;
mod chart;
mod exact;
mod explorer;
mod solve;
mod starts;

pub(crate) use beam::{Beam, Candidate, Sight};
pub(crate) use chart::Chart;
pub(crate) use explorer::Explorer;
pub(crate) use solve::{Budget, Solution, Status, solve};
pub(crate) use starts::{StartVerdict, try_every_start};
