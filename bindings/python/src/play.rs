//! One game that Python steps through.

use std::path::PathBuf;

use gridrules::embed::{Episode, Report, Sketch};
use numpy::PyArray3;
use pyo3::prelude::*;

use crate::calls::{Shown, detached, raise, shown};
use crate::game::Game;
use crate::pixels::pixels;

#[pyclass(module = "gridrules._native")]
pub struct Play(pub Episode);

/// An offer's fields from `registers` on, in their order.
type Offer = (
    usize,
    Vec<String>,
    bool,
    Vec<i32>,
    Vec<String>,
    Vec<(String, Vec<String>)>,
);

#[pymethods]
impl Play {
    #[staticmethod]
    fn start(
        py: Python<'_>,
        game: &Game,
        seed: Option<u64>,
        max_turns: Option<u32>,
    ) -> PyResult<Self> {
        let seed = seed.unwrap_or(game.0.seed());
        detached(py, || Episode::new(&game.0, seed, max_turns)).map(Self)
    }

    #[new]
    fn unpack(py: Python<'_>, game: &Game, packed: &str) -> PyResult<Self> {
        detached(py, || Episode::unpack(&game.0, packed)).map(Self)
    }

    fn __getnewargs__(&self) -> PyResult<(Game, String)> {
        Ok((Game(self.0.game().clone()), self.0.pack().map_err(raise)?))
    }

    fn copy(&self) -> Self {
        Self(self.0.clone())
    }

    fn seed(&self) -> u64 {
        self.0.seed()
    }

    fn turns(&self) -> u32 {
        self.0.turns()
    }

    fn scores(&self) -> Vec<i32> {
        self.0.scores().to_vec()
    }

    fn moves(&self) -> PyResult<Vec<Vec<String>>> {
        self.0.moves().map_err(raise)
    }

    fn ending(&self) -> PyResult<Option<Shown>> {
        let report = self.0.ending().map(|it| Report::of(&it).map(shown));
        report.transpose().map_err(raise)
    }

    fn deciding_seats(&mut self) -> PyResult<Vec<usize>> {
        self.0.deciding_seats().map_err(raise)
    }

    fn offer(&mut self, seat: usize) -> PyResult<Option<Offer>> {
        Ok(self.0.offer(seat).map_err(raise)?.map(|it| {
            let questions = it.questions.into_iter().map(|it| (it.name, it.answers));
            let questions = questions.collect();
            (
                it.registers,
                it.legal,
                it.deck,
                it.numbers,
                it.locked,
                questions,
            )
        }))
    }

    fn step(&mut self, py: Python<'_>, programs: Vec<String>) -> PyResult<Vec<Shown>> {
        detached(py, || {
            let events = self.0.step(&programs)?;
            events.iter().map(|it| Report::of(it).map(shown)).collect()
        })
    }

    fn undo(&mut self, py: Python<'_>) -> PyResult<bool> {
        detached(py, || self.0.undo())
    }

    /// As JSON.
    fn position(&self, seat: Option<usize>) -> PyResult<String> {
        let position = self.0.position(seat).map_err(raise)?;
        Ok(serde_json::json!(position).to_string())
    }

    fn text(&self, seat: Option<usize>) -> PyResult<String> {
        self.0.draw(Sketch::Text, seat).map_err(raise)
    }

    fn svg(&self, seat: Option<usize>) -> PyResult<String> {
        self.0.draw(Sketch::Picture, seat).map_err(raise)
    }

    fn pixels<'py>(
        &self,
        py: Python<'py>,
        seat: Option<usize>,
    ) -> PyResult<Bound<'py, PyArray3<u8>>> {
        let rows = detached(py, || pixels(&self.0.draw(Sketch::Frame, seat)?))?;
        Ok(PyArray3::from_owned_array(py, rows))
    }

    fn save(&self, py: Python<'_>, path: PathBuf) -> PyResult<()> {
        detached(py, || self.0.save(&path))
    }
}
