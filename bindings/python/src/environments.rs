//! One environment or a batch of them, with observations as NumPy arrays.

use gridrules::embed::{Batch, Environment, Feature, Feedback, Observations, Settings, Task};
use numpy::ndarray::ArrayD;
use numpy::{Element, PyArray1, PyArrayDyn, PyReadonlyArray1};
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyTuple};

use crate::bots::contestants;
use crate::calls::{Error, detached, heed_signals, raise};
use crate::game::Game;
use crate::play::Play;

/// Calls that name no game are about the first.
#[pyclass(module = "gridrules._native")]
pub struct Environments {
    batch: Batch,
    /// What it was made from, for `pickle` and `copy`.
    arguments: Py<PyTuple>,
}

#[derive(FromPyObject)]
#[pyo3(from_item_all)]
struct Options<'py> {
    count: usize,
    /// `None` if the caller plays every seat.
    seat: Option<usize>,
    opponents: Vec<Bound<'py, PyAny>>,
    max_turns: Option<u32>,
    reward: Option<String>,
    win_reward: f64,
    loss_reward: f64,
    illegal_reward: f64,
    strict: bool,
}

/// The reward, and whether the game is terminated, truncated and won, and an action was illegal.
type Told<Reward, Flag> = (Reward, Flag, Flag, Flag, Flag);
type ToldOfAll<'py> = Told<Column<'py, f64>, Column<'py, bool>>;
type Column<'py, T> = Bound<'py, PyArray1<T>>;

#[pymethods]
impl Environments {
    #[new]
    fn new(game: &Bound<'_, Game>, options: &Bound<'_, PyDict>) -> PyResult<Self> {
        let arguments = (game, options).into_pyobject(game.py())?.unbind();
        let (game, options): (_, Options) = (&game.get().0, options.extract()?);
        let mut settings = Settings::default();
        settings.max_turns = options.max_turns;
        settings.reward = options.reward;
        settings.win_reward = options.win_reward;
        settings.loss_reward = options.loss_reward;
        settings.illegal_reward = options.illegal_reward;
        settings.is_strict = options.strict;
        settings.before_bot = heed_signals;
        let task = match options.seat {
            Some(seat) => Task::against(game, seat, &contestants(&options.opponents)?, &settings),
            None => Task::new(game, &vec![None; game.game().seats()], &settings),
        };
        let batch = task.and_then(|task| Batch::new(task, options.count));
        Ok(Self {
            batch: batch.map_err(raise)?,
            arguments,
        })
    }

    fn __getnewargs__(&self) -> &Py<PyTuple> {
        &self.arguments
    }

    fn __getstate__(&self) -> PyResult<String> {
        self.batch.pack().map_err(raise)
    }

    fn __setstate__(&mut self, py: Python<'_>, packed: &str) -> PyResult<()> {
        detached(py, || self.batch.restore(packed))
    }

    fn planes(&self) -> Vec<(&str, i32, i32)> {
        described(self.batch.task().planes())
    }

    fn variables(&self) -> Vec<(&str, i32, i32)> {
        described(self.batch.task().variables())
    }

    fn reset(&mut self, py: Python<'_>, seeds: Vec<Option<u64>>) -> PyResult<()> {
        detached(py, || self.batch.reset(&seeds))
    }

    /// A copy of one game, as this round began.
    fn play(&mut self, index: usize) -> PyResult<Play> {
        let episode = self.batch.environment(index).and_then(|it| it.episode());
        episode.cloned().map(Play).map_err(raise)
    }

    fn outcome(&mut self) -> PyResult<Option<String>> {
        let episode = self.first()?.episode().map_err(raise)?;
        Ok(episode.ending().map(|ending| ending.outcome))
    }

    fn seats_to_act(&mut self) -> PyResult<Vec<usize>> {
        self.first()?.seats_to_act().map_err(raise)
    }

    fn act(&mut self, py: Python<'_>, actions: Vec<(usize, i64)>) -> PyResult<()> {
        let indexed = |(seat, action)| Ok((seat, index(action)?));
        let actions: Vec<_> = actions.into_iter().map(indexed).collect::<PyResult<_>>()?;
        let environment = self.first()?;
        detached(py, || environment.act_together(&actions))
    }

    fn feedback(&mut self, seat: usize) -> PyResult<Told<f64, bool>> {
        let told = self.first()?.feedback(seat).map_err(raise)?;
        Ok((
            told.reward,
            told.is_terminated,
            told.is_truncated,
            told.has_won,
            told.was_illegal,
        ))
    }

    fn observe<'py>(&mut self, py: Python<'py>, seat: usize) -> PyResult<Bound<'py, PyDict>> {
        let seen = self.batch.observe(seat).map_err(raise)?;
        self.arrays(py, seen, &[])
    }

    fn step_all<'py>(
        &mut self,
        py: Python<'py>,
        seat: usize,
        actions: PyReadonlyArray1<'py, i64>,
    ) -> PyResult<(Bound<'py, PyDict>, ToldOfAll<'py>)> {
        let actions = actions.as_array().into_iter().map(|&action| index(action));
        let actions: Vec<usize> = actions.collect::<PyResult<_>>()?;
        let (told, seen) = detached(py, || self.batch.step(seat, &actions))?;
        let flags = |flag: fn(&Feedback) -> bool| PyArray1::from_iter(py, told.iter().map(flag));
        let told = (
            PyArray1::from_iter(py, told.iter().map(|it| it.reward)),
            flags(|it| it.is_terminated),
            flags(|it| it.is_truncated),
            flags(|it| it.has_won),
            flags(|it| it.was_illegal),
        );
        Ok((self.arrays(py, seen, &[actions.len()])?, told))
    }

    fn observe_all<'py>(&mut self, py: Python<'py>, seat: usize) -> PyResult<Bound<'py, PyDict>> {
        let seen = detached(py, || self.batch.observe(seat))?;
        let count = seen.masks.len() / self.batch.task().action_count();
        self.arrays(py, seen, &[count])
    }

    /// One game's after another.
    fn masks<'py>(&mut self, py: Python<'py>, seat: usize) -> PyResult<Column<'py, bool>> {
        let masks = self.batch.masks(seat).map_err(raise)?;
        Ok(PyArray1::from_iter(py, masks.iter().map(|&flag| flag == 1)))
    }
}

impl Environments {
    fn first(&mut self) -> PyResult<&mut Environment> {
        self.batch.environment(0).map_err(raise)
    }

    /// `outer` is the batch's own axis, if it is to have one.
    fn arrays<'py>(
        &self,
        py: Python<'py>,
        seen: Observations,
        outer: &[usize],
    ) -> PyResult<Bound<'py, PyDict>> {
        let task = self.batch.task();
        let (width, height) = task.game().game().size();
        let planes = array(
            py,
            seen.planes,
            [outer, &[task.planes().len(), height, width]],
        );
        let variables = array(py, seen.variables, [outer, &[task.variables().len()]]);
        let masks = array(py, seen.masks, [outer, &[task.action_count()]]);
        let arrays = PyDict::new(py);
        arrays.set_item(intern!(py, "action_mask"), masks)?;
        arrays.set_item(intern!(py, "observation"), planes)?;
        arrays.set_item(intern!(py, "variables"), variables)?;
        Ok(arrays)
    }
}

/// It takes the numbers over, with no copy.
fn array<'py, T: Element>(
    py: Python<'py>,
    numbers: Vec<T>,
    axes: [&[usize]; 2],
) -> Bound<'py, PyArrayDyn<T>> {
    let shaped = ArrayD::from_shape_vec(axes.concat(), numbers);
    PyArrayDyn::from_owned_array(
        py,
        shaped.expect("a task gives the shape of its observations"),
    )
}

fn index(action: i64) -> PyResult<usize> {
    let negative = |_| {
        Error::new_err(format!(
            "error: there is no action {action}: the first is 0"
        ))
    };
    action.try_into().map_err(negative)
}

/// Each name, with its least and greatest value.
fn described(features: &[Feature]) -> Vec<(&str, i32, i32)> {
    let features = features.iter();
    features
        .map(|it| (it.name.as_str(), *it.range.start(), *it.range.end()))
        .collect()
}
