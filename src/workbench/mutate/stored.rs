//! A scenario that passes, kept ready to be played under many edited rule sets.

use std::sync::Arc;

use crate::diagnostic::{Error, Result};
use crate::engine::{Game, Setup};
use crate::files::Files;
use crate::load::Loaded;
use crate::rules::RuleSet;
use crate::trace::Record;
use crate::trace::diff::{self, Divergence, Section, snapshot};
use crate::workbench::playback::Playback;
use crate::workbench::suite::snapshot_of;
use crate::workbench::{Judge, replay};

pub(super) struct StoredGame {
    pub loaded: Loaded,
    playback: Playback,
    records: Vec<Record>,
}

/// Ends a game that has parted from the stored one, or that the rules cannot play.
struct Fails;

impl From<Error> for Fails {
    fn from(_: Error) -> Self {
        Self
    }
}

impl StoredGame {
    /// `None` unless the scenario passes against its snapshot.
    pub fn passing(files: &dyn Files, loaded: Loaded) -> Result<Option<Self>> {
        let path = snapshot_of(
            &loaded
                .scenario
                .as_ref()
                .expect("it was loaded from a scenario")
                .path,
        );
        if !files.is_file(&path) {
            return Ok(None);
        }
        let snapshot = diff::parse(&diff::read_source(files, &path)?)?;
        let playback = Playback::with_snapshot(&loaded, &snapshot)?;
        let played = replay::transcript(&loaded.game, loaded.seed, &playback, false)?;
        if Divergence::first([&snapshot, &played]).is_some() {
            return Ok(None);
        }
        Self::new(loaded, playback)
    }

    /// `None` unless the scenario meets its own `expect:`.
    pub fn new(loaded: Loaded, playback: Playback) -> Result<Option<Self>> {
        let records = playback.records(&loaded)?;
        let stored = Self {
            loaded,
            playback,
            records,
        };
        Ok(stored.replay(&stored.loaded.game).is_ok().then_some(stored))
    }

    /// A rough measure of how long it takes to play.
    pub fn cost(&self) -> usize {
        self.records.len() * 20 + self.loaded.game.board.area()
    }

    pub fn snapshot(&self) -> String {
        let records = self.records.iter().map(Record::to_string);
        std::iter::once(snapshot::header(None).to_owned())
            .chain(records)
            .collect()
    }

    /// Whether `test` would fail under the edited rules.
    pub fn catches(&self, edited: &Arc<RuleSet>) -> bool {
        let setup = Setup {
            rules: Arc::clone(edited),
            ..self.loaded.setup.clone()
        };
        setup
            .build()
            .map_or(true, |game| self.replay(&game).is_err())
    }

    fn replay(&self, game: &Game) -> Result<(), Fails> {
        let own = &self.loaded.game;
        let read_again = (!read_moves_alike(own, game)).then(|| self.playback.under(own, game));
        let read_again = read_again.transpose()?;
        let playback = read_again.as_ref().unwrap_or(&self.playback);
        let mut judge = self
            .loaded
            .scenario
            .as_ref()
            .and_then(|it| Judge::of(it, game));
        let detail = judge.as_ref().map(Judge::detail).unwrap_or_default();

        let mut stored = self.records.iter();
        let mut referee = playback.referee(game)?;
        let recording = referee.record(
            self.loaded.seed,
            playback.script.as_ref(),
            detail,
            |mut record| {
                judge.iter_mut().for_each(|judge| judge.follow(&record));
                if let Record::Turn(turn) = &mut record {
                    turn.state = None;
                }
                stored
                    .next()
                    .filter(|it| read_alike(it, &record))
                    .map(drop)
                    .ok_or(Fails)
            },
        )?;
        let meets_expectations = judge.is_none_or(|judge| judge.unmet(&recording).is_empty());
        meets_expectations.then_some(()).ok_or(Fails)
    }
}

/// Records say a little more than their text, and a snapshot holds only that.
fn read_alike(a: &Record, b: &Record) -> bool {
    let ends_alike = || !matches!((a, b), (Record::End(a), Record::End(b)) if a.ending != b.ending);
    a == b || ends_alike() && Section::of(a) == Section::of(b)
}

/// Whether any moves that are sound for one game mean the same in the other.
fn read_moves_alike(a: &Game, b: &Game) -> bool {
    let picks = |game: &Game| {
        game.rules
            .actions
            .iter()
            .map(|it| it.pick.as_ref().map(|pick| pick.members))
            .collect::<Vec<_>>()
    };
    (a.seats(), a.registers(), a.deal()) == (b.seats(), b.registers(), b.deal())
        && a.rules.decision.deck == b.rules.decision.deck
        && picks(a) == picks(b)
}
