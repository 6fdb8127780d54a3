//! Search for one seat's best play, in any rule set, by the aim that the rule set states.

mod beam;
mod budget;
mod distances;
mod exact;
mod explorer;
mod merit;
mod moves;
mod node;
mod rounds;
mod solve;
mod starts;
#[cfg(test)]
pub(crate) mod tests;

pub(crate) use beam::{Beam, Randomness};
pub(crate) use budget::{Budget, Meter, Progress};
pub(crate) use distances::{DistanceTable, TableMark};
pub(crate) use explorer::{Explorer, Goal};
pub(crate) use merit::worth;
pub(crate) use rounds::spell_rounds;
pub(crate) use solve::{Status, solve};
pub(crate) use starts::{Seeds, StartVerdict, try_every_start};
