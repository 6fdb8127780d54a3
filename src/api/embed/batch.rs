//! Several environments of one task, stepped in one call.

use std::sync::Arc;

use super::environment::{Environment, Feedback, PackedEnvironment};
use super::loaded_game::{from_json, to_json};
use super::observation::Observations;
use super::task::Task;
use crate::diagnostic::{Error, Result};
use crate::limits::MAX_ENVIRONMENTS;
use crate::words::counted;

/// Environments that each play their own games.
#[derive(Debug)]
pub struct Batch {
    task: Arc<Task>,
    environments: Vec<Environment>,
}

impl Batch {
    /// Each needs a reset.
    pub fn new(task: Arc<Task>, count: usize) -> Result<Self> {
        if !(1..=MAX_ENVIRONMENTS).contains(&count) {
            let message = format!("a batch has from 1 to {MAX_ENVIRONMENTS} games, not {count}");
            return Err(Error::new(message));
        }
        task.check_size(count)?;
        let environments = (0..count).map(|_| Environment::new(&task));
        Ok(Self {
            environments: environments.collect::<Result<_>>()?,
            task,
        })
    }

    /// What they all play.
    pub fn task(&self) -> &Task {
        &self.task
    }

    /// One of them.
    pub fn environment(&mut self, index: usize) -> Result<&mut Environment> {
        let last = self.environments.len() - 1;
        let missing = || Error::new(format!("there is no game {index}: the last is {last}"));
        self.environments.get_mut(index).ok_or_else(missing)
    }

    /// Resets each with its seed.
    pub fn reset(&mut self, seeds: &[Option<u64>]) -> Result<()> {
        self.require_one_each(seeds.len(), "seed")?;
        let mut pairs = self.environments.iter_mut().zip(seeds);
        pairs.try_for_each(|(environment, &seed)| environment.reset(seed))
    }

    /// Makes a choice for one seat in each. A game whose end the last step told of is reset instead, and gives no
    /// reward. If an action is refused, no game changes. It also gives what the seat then sees.
    pub fn step(
        &mut self,
        seat: usize,
        actions: &[usize],
    ) -> Result<(Vec<Feedback>, Observations)> {
        self.require_one_each(actions.len(), "action")?;
        for (environment, &action) in self.environments.iter_mut().zip(actions) {
            environment.check(seat, action)?;
        }
        let (mut told, mut seen) = (Vec::with_capacity(actions.len()), self.room_to_observe());
        for (environment, &action) in self.environments.iter_mut().zip(actions) {
            if environment.has_told_the_end(seat) {
                environment.reset(None)?;
                told.push(Feedback::default());
            } else {
                environment.act_unchecked(&[(seat, action)])?;
                told.push(environment.feedback(seat)?);
            }
            // Each is observed at once, while it is in the processor's cache.
            environment.observe(seat, &mut seen)?;
        }
        Ok((told, seen))
    }

    /// What one seat sees in each.
    pub fn observe(&mut self, seat: usize) -> Result<Observations> {
        let mut seen = self.room_to_observe();
        for environment in &mut self.environments {
            environment.observe(seat, &mut seen)?;
        }
        Ok(seen)
    }

    fn room_to_observe(&self) -> Observations {
        let (task, count) = (&self.task, self.environments.len());
        Observations {
            planes: Vec::with_capacity(count * task.plane_numbers()),
            variables: Vec::with_capacity(count * task.variables().len()),
            masks: Vec::with_capacity(count * task.action_count()),
        }
    }

    /// Only the masks of [`Batch::observe`].
    pub fn masks(&mut self, seat: usize) -> Result<Vec<i8>> {
        let mut masks = vec![];
        for environment in &mut self.environments {
            environment.add_mask(seat, &mut masks)?;
        }
        Ok(masks)
    }

    /// Text from which [`Batch::restore`] brings a batch of the same task and size to where this one is.
    pub fn pack(&self) -> Result<String> {
        let packed = self.environments.iter().map(Environment::packed);
        to_json(&packed.collect::<Result<Vec<_>>>()?)
    }

    /// See [`Batch::pack`].
    pub fn restore(&mut self, text: &str) -> Result<()> {
        let packed: Vec<PackedEnvironment> = from_json(text)?;
        self.require_one_each(packed.len(), "stored game")?;
        let mut pairs = self.environments.iter_mut().zip(packed);
        pairs.try_for_each(|(environment, packed)| environment.restore(packed))
    }

    fn require_one_each(&self, given: usize, noun: &str) -> Result<()> {
        if given == self.environments.len() {
            return Ok(());
        }
        let (given, games) = (
            counted(given, noun),
            counted(self.environments.len(), "game"),
        );
        Err(Error::new(format!(
            "each game needs one {noun}, not {given} for {games}"
        )))
    }
}
