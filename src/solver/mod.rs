//! Search for one seat's best play, in any rule set, by the aim that the rule set states.

mod beam;
mod budget;
mod contest;
mod distances;
mod exact;
mod explorer;
mod merit;
mod moves;
mod node;
#[cfg(feature = "tools")]
mod rounds;
mod solve;
#[cfg(feature = "tools")]
mod starts;
#[cfg(all(test, feature = "cli"))]
pub(crate) mod tests;

pub(crate) use beam::{Beam, Randomness};
#[cfg(feature = "tools")]
pub(crate) use budget::Progress;
pub(crate) use budget::{Budget, Meter};
pub(crate) use contest::{Contest, Worth, is_a_contest};
pub(crate) use distances::{DistanceTable, TableMark};
pub(crate) use explorer::{Explorer, Goal};
pub(crate) use merit::worth;
#[cfg(feature = "tools")]
pub(crate) use rounds::spell_rounds;
#[cfg(feature = "tools")]
pub(crate) use solve::Status;
pub(crate) use solve::solve;
#[cfg(feature = "tools")]
pub(crate) use starts::{Seeds, StartVerdict, try_every_start};
