//! Plays one scenario, and holds it to its `expect:` and its snapshot.

use std::fmt::Write;
use std::path::PathBuf;
use std::sync::Arc;

use super::contrast::all_leads;
use super::edits::Edits;
use super::find::snapshot_of;
use crate::diagnostic::{Diagnostic, Error, Result, Severity, Source};
use crate::files::Files;
use crate::load::{Loaded, Scenario};
use crate::players::Outcome;
use crate::trace::Record;
use crate::trace::diff::snapshot::{self, Matcher};
use crate::trace::diff::{self, Divergence, Transcript};
use crate::workbench::playback::Playback;
use crate::workbench::report::{Case, Status};
use crate::workbench::{Judge, replay, wording};

pub(super) struct Checked {
    pub case: Case,
    /// By site of its rule set.
    pub reached: Vec<bool>,
    pub warning: Option<Diagnostic>,
}

/// What to do about a snapshot that differs. None is written while `expect:` is not met.
#[derive(Clone, Copy)]
pub(super) struct Policy<'a> {
    pub update: bool,
    /// `wording`, or a phase: only a snapshot that differs in that is updated.
    pub only: Option<&'a str>,
    pub ignores_wording: bool,
}

pub(super) fn check(
    files: &dyn Files,
    loaded: &Loaded,
    policy: Policy,
    edits: Option<&Edits>,
) -> Result<Checked> {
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
        policy,
        edits,
        stored: stored.transpose()?,
        path,
    };
    test.run()
}

struct Test<'a> {
    files: &'a dyn Files,
    loaded: &'a Loaded,
    scenario: &'a Scenario,
    policy: Policy<'a>,
    edits: Option<&'a Edits>,
    /// The snapshot's path, and its text if it is there.
    path: PathBuf,
    stored: Option<Arc<Source>>,
}

/// How a game differs from its snapshot.
struct Difference {
    stored: Transcript,
    divergence: Divergence,
    is_wording: bool,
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
    fn run(&self) -> Result<Checked> {
        let replayed = match self.replay_snapshot()? {
            Some(replayed) if replayed.passes() => return Ok(self.verdict(replayed)),
            replayed => replayed,
        };
        let written = self.play(Playback::as_written(self.loaded))?;
        if written.passes() {
            return Ok(self.verdict(written));
        }
        if self.policy.update && self.policy.only.is_none() && written.unmet.is_empty() {
            return self.accept(written);
        }
        // With the same moves on both sides, what differs is the rules' doing and not the bot's.
        let mut attempt = replayed.unwrap_or(written);
        let Some(difference) = self.difference(&mut attempt)? else {
            return Ok(self.verdict(attempt));
        };
        let is_wanted = match self.policy.only {
            Some("wording") => difference.is_wording,
            Some(phase) => difference.divergence.phases.iter().any(|it| it == phase),
            None => false,
        };
        let is_reworded = difference.is_wording && attempt.unmet.is_empty();
        let mut checked = if is_wanted && attempt.unmet.is_empty() {
            self.accept(attempt)?
        } else if is_reworded && self.policy.ignores_wording {
            self.verdict(Attempt {
                matches_snapshot: true,
                ..attempt
            })
        } else {
            self.explain(attempt, difference)?
        };
        checked.case.is_reworded = is_reworded;
        Ok(checked)
    }

    /// `None` unless the scenario has no moves and the snapshot has.
    fn replay_snapshot(&self) -> Result<Option<Attempt>> {
        let stored = self.stored.as_ref();
        let stored = stored.filter(|_| Playback::is_left_to_search(self.loaded));
        let Some(Ok(transcript)) = stored.map(diff::parse) else {
            return Ok(None);
        };
        let playback = Playback::with_snapshot(self.loaded, &transcript)?;
        self.play(playback).map(Some)
    }

    fn play(&self, playback: Playback) -> Result<Attempt> {
        let stored = self.stored.as_ref().map(|stored| stored.text.as_str());
        let mut matcher = Matcher::new(stored);
        let mut new_snapshot = self
            .policy
            .update
            .then(|| snapshot::header(stored).to_owned());
        let mut judge = Judge::of(self.scenario, &self.loaded.game);
        let detail = judge.as_ref().map(Judge::detail).unwrap_or_default();

        let mut text = String::new();
        let mut referee = playback.referee(&self.loaded.game)?;
        let script = playback.script.as_ref();
        let recording = referee.record(self.loaded.seed, script, detail, |mut record| {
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
            unmet: judge.map(|it| it.unmet(&recording)).unwrap_or_default(),
            outcome: recording.outcome,
            reached: referee.state().reached().to_vec(),
            matches_snapshot: matcher.matched(),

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

    /// `None` if there are no two games to set side by side. The attempt is then told why.
    fn difference(&self, attempt: &mut Attempt) -> Result<Option<Difference>> {
        let to_write =
            |what: String| Diagnostic::error(what).hint("`gridrules test --update` writes it");
        let path = self.path.display();
        let stored = match &self.stored {
            _ if attempt.matches_snapshot => return Ok(None),
            None if self.policy.update && !attempt.unmet.is_empty() => return Ok(None),
            None => Err(to_write(format!("there is no snapshot {path}")).into()),
            Some(source) => diff::parse(source),
        };
        let stored = match stored {
            Ok(stored) => stored,
            Err(error) => {
                attempt.unmet.extend(error.diagnostics);
                return Ok(None);
            }
        };
        let Loaded { game, seed, .. } = self.loaded;
        let played = replay::transcript(game, *seed, &attempt.playback, false)?;
        let Some(divergence) = Divergence::first([&stored, &played]) else {
            // Blank lines do not count, but another form of trace does.
            attempt.matches_snapshot =
                stored.sections == played.sections && stored.records.is_none();
            let message = format!("{path} has this game, but is laid out differently");
            attempt
                .unmet
                .extend((!attempt.matches_snapshot).then(|| to_write(message)));
            return Ok(None);
        };
        let old_rules = self.edits.map(|edits| &*edits.old);
        let is_wording = wording::is_same_play([&stored, &played], &game.rules, old_rules);
        Ok(Some(Difference {
            stored,
            divergence,
            is_wording,
        }))
    }

    fn explain(&self, mut attempt: Attempt, difference: Difference) -> Result<Checked> {
        let Difference {
            stored,
            mut divergence,
            ..
        } = difference;
        let (loaded, playback) = (self.loaded, &attempt.playback);
        replay::sharpen_scene(&mut divergence, loaded, playback, &stored)?;
        let leads = all_leads(&divergence, loaded, playback, &stored, self.edits);
        let trouble = attempt.playback.trouble.take();
        attempt
            .unmet
            .extend(trouble.into_iter().flat_map(|it| it.diagnostics));
        let mut checked = self.verdict(attempt);
        checked.case.leads = leads.iter().map(ToString::to_string).collect();
        checked.case.divergence = Some(Box::new(divergence));
        Ok(checked)
    }
}
