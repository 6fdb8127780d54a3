//! A loaded game, and the long calls on it.

use std::num::NonZero;
use std::path::PathBuf;
use std::sync::atomic::AtomicBool;

use gridrules::embed::{LoadedGame, Report, Study};
use gridrules::tools::Request;
use pyo3::prelude::*;
use pyo3::types::PyString;

use crate::bots::contestants;
use crate::calls::{Shown, detached, interruptible, raise, shown};

#[pyclass(frozen, module = "gridrules._native")]
pub struct Game(pub LoadedGame);

#[derive(FromPyObject)]
#[pyo3(from_item_all)]
struct StudyOptions<'py> {
    seed: Option<u64>,
    bots: Vec<Bound<'py, PyAny>>,
    max_turns: Option<u32>,
    save: Option<PathBuf>,
    threads: Option<NonZero<usize>>,
}

#[pymethods]
impl Game {
    #[staticmethod]
    fn load(
        py: Python<'_>,
        target: String,
        rules: Vec<String>,
        board: Option<String>,
        settings: Vec<String>,
        texts: Vec<(String, String)>,
    ) -> PyResult<Self> {
        let (mut request, mut rules) = (Request::new(target), rules.into_iter());
        request.rules = rules.next();
        request.more_rules = rules.collect();
        request.board = board;
        request.settings = settings;
        let texts = Vec::from_iter(texts.iter().map(|(name, text)| (&**name, &**text)));
        detached(py, || LoadedGame::load(&request, &texts)).map(Self)
    }

    #[new]
    fn unpack(py: Python<'_>, packed: &str) -> PyResult<Self> {
        detached(py, || LoadedGame::unpack(packed)).map(Self)
    }

    fn __getnewargs__(&self) -> PyResult<(String,)> {
        Ok((self.0.pack().map_err(raise)?,))
    }

    /// It never changes, so a copy would be the same.
    fn __deepcopy__<'py>(this: Bound<'py, Self>, _memo: Bound<'py, PyAny>) -> Bound<'py, Self> {
        this
    }

    fn name(&self) -> &str {
        self.0.name()
    }

    fn seats(&self) -> usize {
        self.0.game().seats()
    }

    fn size(&self) -> (usize, usize) {
        self.0.game().size()
    }

    /// As a JSON object.
    fn params(&self) -> String {
        serde_json::Value::from_iter(
            self.0
                .game()
                .params()
                .map(|(name, value)| (name, serde_json::json!(value))),
        )
        .to_string()
    }

    fn warnings(&self) -> Vec<String> {
        let warnings = self.0.game().warnings();
        warnings.iter().map(ToString::to_string).collect()
    }

    fn action_names(&self) -> Vec<String> {
        self.0.game().action_names()
    }

    fn run(&self, py: Python<'_>, options: StudyOptions<'_>) -> PyResult<Shown> {
        self.study(py, options, LoadedGame::run)
    }

    fn solve(
        &self,
        py: Python<'_>,
        options: StudyOptions<'_>,
        seat: usize,
        budget: (Option<u64>, Option<usize>),
    ) -> PyResult<Shown> {
        self.study(py, options, move |game, study, stop| {
            game.solve(study, seat, budget, stop)
        })
    }

    fn sim(
        &self,
        py: Python<'_>,
        options: StudyOptions<'_>,
        games: NonZero<u64>,
    ) -> PyResult<Shown> {
        self.study(py, options, move |game, study, stop| {
            game.sim(study, games, stop)
        })
    }
}

impl Game {
    fn study(
        &self,
        py: Python<'_>,
        options: StudyOptions<'_>,
        work: impl FnOnce(&LoadedGame, &Study, &AtomicBool) -> gridrules::Result<Report>
        + Send
        + 'static,
    ) -> PyResult<Shown> {
        let (game, mut study) = (self.0.clone(), Study::default());
        study.seed = options.seed;
        study.bots = contestants(&options.bots)?;
        study.max_turns = options.max_turns;
        study.save = options.save;
        study.threads = options.threads;
        let is_a_name = |bot: &Bound<'_, PyAny>| bot.is_instance_of::<PyString>();
        if options.bots.iter().all(is_a_name) {
            return interruptible(py, move |stop| work(&game, &study, stop)).map(shown);
        }
        // A function is called in order, on its caller's thread, and each call heeds signals.
        study.threads = NonZero::new(1);
        detached(py, || work(&game, &study, &AtomicBool::new(false))).map(shown)
    }
}
