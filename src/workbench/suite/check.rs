//! Plays one scenario, and holds it to its `expect:` and its snapshot.

use super::find::snapshot_of;
use crate::diagnostic::{Diagnostic, Result, Severity};
use crate::files;
use crate::load::{Loaded, Scenario};
use crate::players::Outcome;
use crate::trace::diff::{self, Divergence, Transcript, snapshot};
use crate::workbench::replay;
use crate::workbench::report::{Case, Status};

pub(super) struct Checked {
    pub case: Case,
    /// By site of its rule set.
    pub reached: Vec<bool>,
    pub warning: Option<Diagnostic>,
}

/// With `update`, a snapshot that differs is written, unless `expect:` is not met.
pub(super) fn check(loaded: &Loaded, scenario: &Scenario, update: bool) -> Result<Checked> {
    let mut referee = replay::referee(loaded)?;
    let (trace, recording) = referee.trace(
        loaded.seed,
        loaded.script.as_ref(),
        scenario.expects_positions(),
    )?;
    let unmet = scenario.unmet_expectations(&trace);
    let status = if unmet.is_empty() {
        Status::Passed
    } else {
        Status::Failed
    };
    let case = Case::new(scenario.path.display().to_string(), status, unmet);
    let mut checked = Checked {
        case,
        reached: referee.state.reached().to_vec(),
        warning: None,
    };
    let case = &mut checked.case;

    let (path, text) = (snapshot_of(&scenario.path), trace.to_string());
    let stored = path
        .exists()
        .then(|| diff::read_source(&path))
        .transpose()?;
    if stored
        .as_ref()
        .is_some_and(|stored| snapshot::holds(&stored.text, &text))
    {
        return Ok(checked);
    }
    if update && case.problems.is_empty() {
        files::write(
            &path,
            snapshot::with_trace(stored.as_ref().map(|stored| stored.text.as_str()), &text),
        )?;
        case.status = Status::Updated;
        let is_expected = scenario
            .file
            .expect
            .as_ref()
            .is_some_and(|expect| expect.outcome.is_some());
        if let (Outcome::IllegalMove(why), false) = (recording.outcome, is_expected) {
            let hint = "the snapshot ends here; if that is the point, add `expect: { outcome: illegal move }`";
            checked.warning = Some(Diagnostic {
                severity: Severity::Warning,
                ..why.hint(hint)
            });
        }
        return Ok(checked);
    }

    case.status = Status::Failed;
    let problem =
        |message: String| Diagnostic::error(message).hint("`gridrules test --update` writes it");
    match stored.as_ref().map(diff::parse) {
        None if update => {}
        None => case
            .problems
            .push(problem(format!("there is no snapshot {}", path.display()))),
        Some(Err(damage)) => case.problems.extend(damage.diagnostics),
        Some(Ok(stored)) => match Divergence::first([&stored, &Transcript::of(&trace)]) {
            Some(mut divergence) => {
                replay::sharpen_scene(&mut divergence, loaded, &stored)?;
                case.leads = replay::leads(&divergence, &loaded.game.rules);
                case.divergence = Some(Box::new(divergence));
            }
            None => case.problems.push(problem(format!(
                "{} has this game, but is laid out differently",
                path.display()
            ))),
        },
    }
    Ok(checked)
}
