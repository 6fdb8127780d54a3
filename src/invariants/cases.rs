//! The games that the invariants are tried on. They are the same in every run.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;
use std::sync::{Arc, LazyLock};

use walkdir::WalkDir;

use super::boards::random_board;
use crate::board::write_board;
use crate::diagnostic::Result;
use crate::engine::{Game, Rng, Setup};
use crate::load::{Content, LoadedRules, Loader, Location, Request, Shelf, read_setting};
use crate::players::{BotSpec, Referee};
use crate::rules::Type;
use crate::trace::Trace;

pub(super) const MAX_TURNS: u32 = 40;
/// For each rule set.
const BOARDS: usize = 30;
/// Random boards that may be tried for each one that is kept.
const TRIES: usize = 200;

pub(super) struct Case {
    pub setup: Setup,
    pub game: Game,
    pub seeds: [u64; 2],
}

static CASES: LazyLock<Vec<Case>> = LazyLock::new(|| {
    let loader = Loader::default();
    rule_sets(&loader)
        .into_iter()
        .flat_map(|rules| cases_of(&loader, rules))
        .collect()
});

impl Case {
    /// `None` if the rules turn the board down, or it has no room for their pieces.
    fn new(setup: Setup, rng: &mut Rng) -> Option<Self> {
        let (game, seeds) = (setup.build().ok()?, [rng.next(), rng.next()]);
        seeds
            .iter()
            .all(|&seed| game.start(seed).is_ok())
            .then_some(Self { setup, game, seeds })
    }

    /// Random play, with the position after each turn.
    pub fn trace(&self, seed: u64) -> Result<Trace> {
        Ok(random_referee(&self.game).trace(seed, None, true)?.0)
    }

    /// A board file for this case, and the command that plays it.
    fn describe(&self, seed: u64) -> String {
        let Game { rules, board, .. } = &self.game;
        let settings = self
            .setup
            .settings
            .iter()
            .map(|it| format!(" --set {}={}", it.name.text(), it.value.text()));
        let options = format!(
            "--seed {seed} --max-turns {MAX_TURNS}{}",
            settings.collect::<String>()
        );
        let board = write_board(board, &rules.alphabet);
        format!(
            "{board}\ngridrules run BOARD --rules {} --bot random {options}",
            rules.name
        )
    }
}

pub(super) fn random_referee(game: &Game) -> Referee<'_> {
    Referee::new(
        game,
        BotSpec::seat(&[BotSpec::Random], game).unwrap(),
        Some(MAX_TURNS),
    )
}

/// Tries each case with each of its seeds. A failure says how to play that game again.
pub(super) fn each_play(mut check: impl FnMut(&Case, u64) -> Result<()>) {
    for (case, seed) in CASES
        .iter()
        .flat_map(|case| case.seeds.map(|seed| (case, seed)))
    {
        let passed = catch_unwind(AssertUnwindSafe(|| {
            check(case, seed).unwrap_or_else(|error| panic!("{error}"))
        }));
        assert!(
            passed.is_ok(),
            "that was on this board:\n{}",
            case.describe(seed)
        );
    }
}

fn rule_sets(loader: &Loader) -> Vec<LoadedRules> {
    let built_in = Shelf::Rules
        .names()
        .into_iter()
        .map(|name| Location::BuiltIn(Shelf::Rules, name));
    let repository = Path::new(env!("CARGO_MANIFEST_DIR"));
    let examples = WalkDir::new(repository.join("examples")).sort_by_file_name();
    let files = examples
        .into_iter()
        .flatten()
        .map(walkdir::DirEntry::into_path);
    let files = files.filter(|path| {
        path.extension()
            .is_some_and(|extension| extension == "yaml")
    });
    let files = files
        .filter(|path| matches!(loader.content(path).unwrap(), Content::Rules(_)))
        .map(Location::File);
    let witnesses = ["fused-paths.yaml", "fused-walks.yaml"]
        .map(|name| Location::File(repository.join("src/invariants").join(name)));
    built_in
        .chain(files)
        .chain(witnesses)
        .map(|location| loader.rules(&location).unwrap())
        .collect()
}

/// Random boards, some with a parameter changed; and the rule set's own game, if it has one.
fn cases_of(loader: &Loader, loaded: LoadedRules) -> Vec<Case> {
    let rules = Arc::clone(&loaded.rules);
    let rng = &mut Rng(Rng::key(&rules.name));
    let numbers: Vec<_> = rules
        .params
        .iter()
        .filter(|param| param.holds == Type::Number)
        .collect();
    let attempt = |_| {
        let changed = numbers.get(rng.below(2 * numbers.len()));
        let setting = changed.map(|param| {
            read_setting(&format!("{}={}", param.name.value, 1 + rng.below(4))).unwrap()
        });
        let (board, settings) = (
            Some(random_board(&rules, rng)),
            setting.into_iter().collect(),
        );
        Case::new(
            Setup {
                rules: Arc::clone(&rules),
                board,
                settings,
                pieces: vec![],
                late: Default::default(),
                coverage: false,
            },
            rng,
        )
    };
    let mut cases: Vec<Case> = (0..BOARDS * TRIES)
        .filter_map(attempt)
        .take(BOARDS)
        .collect();
    assert_eq!(
        cases.len(),
        BOARDS,
        "too few random boards have what `{}` needs",
        rules.name
    );

    if rules.default_board.is_some() || rules.size.is_some() {
        let own = loader
            .combine(&Request::default(), loaded, None, None)
            .unwrap();
        cases.push(Case::new(own.setup, rng).expect("a rule set can play its own board"));
    }
    cases
}
