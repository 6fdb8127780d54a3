//! Plays one scenario, and holds it to its `expect:` and its snapshot.

use std::fmt::Write;
use std::path::PathBuf;
use std::sync::Arc;

use super::find::snapshot_of;
use crate::diagnostic::{Diagnostic, Error, Result, Severity, Source};
use crate::files::Files;
use crate::load::{Judge, Loaded, Scenario};
use crate::players::Outcome;
use crate::trace::Record;
use crate::trace::diff::snapshot::{self, Matcher};
use crate::trace::diff::{self, Divergence};
use crate::workbench::playback::Playback;
use crate::workbench::replay;
use crate::workbench::report::{Case, Status};

pub(super) struct Checked {
    pub case: Case,
    /// By site of its rule set.
    pub reached: Vec<bool>,
    pub warning: Option<Diagnostic>,
}

/// With `update`, a snapshot that differs is written, unless `expect:` is not met.
pub(super) fn check(files: &dyn Files, loaded: &Loaded, update: bool) -> Result<Checked> {
    let scenario = loaded
        .scenario
        .as_ref()
        .expect("it was loaded from a scenario");
    let path = snapshot_of(&scenario.path);
    let stored = files.entry(&path).map(|_| diff::read_source(files, &path));
    let test = Test {
        files,
        loaded,
        scenario,
        stored: stored.transpose()?,
        path,
    };
    test.run(update)
}

struct Test<'a> {
    files: &'a dyn Files,
    loaded: &'a Loaded,
    scenario: &'a Scenario,
    /// The snapshot's path, and its text if it is there.
    path: PathBuf,
    stored: Option<Arc<Source>>,
}

/// One game of the scenario.
struct Attempt {
    playback: Playback,
    outcome: Outcome,
    reached: Vec<bool>,
    matches_snapshot: bool,
    unmet: Vec<Diagnostic>,
    /// What the snapshot would be. It is kept only for an update.
    new_snapshot: Option<String>,
}

impl Attempt {
    fn passes(&self) -> bool {
        self.matches_snapshot && self.unmet.is_empty()
    }
}

impl Test<'_> {
    fn run(&self, update: bool) -> Result<Checked> {
        let replayed = match self.replay_snapshot()? {
            Some(replayed) if replayed.passes() => return Ok(self.verdict(replayed)),
            replayed => replayed,
        };
        let written = self.play(Playback::as_written(self.loaded), update)?;
        if written.passes() || written.matches_snapshot && replayed.is_none() {
            return Ok(self.verdict(written));
        }
        if update && written.unmet.is_empty() {
            return self.accept(written);
        }
        // With the same moves on both sides, what differs is the rules' doing and not the bot's.
        self.explain(replayed.unwrap_or(written), update)
    }

    /// `None` unless the scenario has no moves and the snapshot has.
    fn replay_snapshot(&self) -> Result<Option<Attempt>> {
        let stored = self.stored.as_ref();
        let stored = stored.filter(|_| Playback::is_left_to_search(self.loaded));
        let Some(Ok(transcript)) = stored.map(diff::parse) else {
            return Ok(None);
        };
        let playback = Playback::with_snapshot(self.loaded, &transcript)?;
        self.play(playback, false).map(Some)
    }

    fn play(&self, playback: Playback, keeps_text: bool) -> Result<Attempt> {
        let stored = self.stored.as_ref().map(|stored| stored.text.as_str());
        let mut matcher = Matcher::new(stored);
        let mut new_snapshot = keeps_text.then(|| snapshot::header(stored).to_owned());
        let mut judge = Judge::of(self.scenario);
        let positions = judge.as_ref().is_some_and(Judge::needs_positions);

        let mut text = String::new();
        let mut referee = playback.referee(&self.loaded.game)?;
        let script = playback.script.as_ref();
        let recording = referee.record(self.loaded.seed, script, positions, |mut record| {
            judge.iter_mut().for_each(|judge| judge.follow(&record));
            if let Record::Turn(turn) = &mut record {
                turn.state = None;
            }
            text.clear();
            write!(text, "{record}").expect("a string takes any text");
            matcher.follow(&text);
            new_snapshot.iter_mut().for_each(|all| all.push_str(&text));
            Ok::<_, Error>(())
        })?;
        Ok(Attempt {
            outcome: recording.outcome,
            reached: referee.state().reached().to_vec(),
            matches_snapshot: matcher.matched(),
            unmet: judge.map(Judge::unmet).unwrap_or_default(),
            new_snapshot,
            playback,
        })
    }

    /// The result so far as `expect:` and the snapshot's text decide it.
    fn verdict(&self, attempt: Attempt) -> Checked {
        let status = if attempt.passes() {
            Status::Passed
        } else {
            Status::Failed
        };
        Checked {
            case: Case::new(
                self.scenario.path.display().to_string(),
                status,
                attempt.unmet,
            ),
            reached: attempt.reached,
            warning: None,
        }
    }

    fn accept(&self, mut attempt: Attempt) -> Result<Checked> {
        let text = attempt
            .new_snapshot
            .take()
            .expect("an update keeps the text");
        self.files.save(&self.path, &text)?;
        let expect = self.scenario.file.expect.as_ref();
        let warning = match &attempt.outcome {
            Outcome::IllegalMove(why) if expect.is_none_or(|it| it.outcome.is_none()) => {
                let hint = "the snapshot ends here; if that is the point, add `expect: { outcome: illegal move }`";
                Some(Diagnostic {
                    severity: Severity::Warning,
                    ..why.clone().hint(hint)
                })
            }
            _ => None,
        };
        let mut checked = self.verdict(attempt);
        checked.case.status = Status::Updated;
        Ok(Checked { warning, ..checked })
    }

    fn explain(&self, mut attempt: Attempt, update: bool) -> Result<Checked> {
        let to_write =
            |what: String| Diagnostic::error(what).hint("`gridrules test --update` writes it");
        let path = self.path.display();
        let mut difference = None;
        match self.stored.as_ref().map(diff::parse) {
            _ if attempt.matches_snapshot => {}
            None if update => {}
            None => attempt
                .unmet
                .push(to_write(format!("there is no snapshot {path}"))),
            Some(Err(damage)) => attempt.unmet.extend(damage.diagnostics),
            Some(Ok(stored)) => {
                let played = replay::transcript(self.loaded, &attempt.playback, false)?;
                difference = Divergence::first([&stored, &played]);
                if let Some(divergence) = &mut difference {
                    replay::sharpen_scene(divergence, self.loaded, &attempt.playback, &stored)?;
                } else if stored.sections == played.sections && stored.records.is_none() {
                    // Only blank lines differ.
                    attempt.matches_snapshot = true;
                } else {
                    let message = format!("{path} has this game, but is laid out differently");
                    attempt.unmet.push(to_write(message));
                }
            }
        }
        let trouble = attempt.playback.trouble.take();
        let mut checked = self.verdict(attempt);
        if let Some(divergence) = difference {
            let case = &mut checked.case;
            case.problems
                .extend(trouble.into_iter().flat_map(|it| it.diagnostics));
            case.leads = replay::leads(&divergence, &self.loaded.game.rules);
            case.divergence = Some(Box::new(divergence));
        }
        Ok(checked)
    }
}
