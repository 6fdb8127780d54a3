//! Solving and simulating.

use serde_json::{Value, json};

use super::host::{Page, with_progress};
use super::project::{Project, Selection};
use crate::diagnostic::{Error, Result};
use crate::players::{BotSpec, Referee};
use crate::solver::{Budget, Progress, Seeds};
use crate::view::svg::Figure;
use crate::view::{HeatMap, Overlay, Picture};
use crate::workbench::solvable::Starts;
use crate::workbench::solve::best_play;
use crate::workbench::{Simulation, heat_map};

/// A phone's browser ends a page that takes much more.
const SEARCH_MEGABYTES: usize = 256;

/// What `check --solvable` says of each start.
pub(super) fn winnable(project: &Project, selection: &Selection, steps: u64) -> Result<Value> {
    let loaded = project.load(selection)?;
    let (mut starts, seeds) = (
        Starts::default(),
        Seeds {
            first: loaded.seed,
            count: 1,
        },
    );
    let budget = Budget::new(steps, SEARCH_MEGABYTES);
    Error::unless_empty(starts.add(&loaded, seeds, budget, &mut |_| {}))?;
    Ok(
        json!({ "allWin": starts.all_win(), "findings": starts.findings(), "seesSecrets": loaded.game.hides_anything(), "isProved": starts.are_proved() }),
    )
}

pub(super) fn solve(
    project: &Project,
    selection: &Selection,
    seat: usize,
    steps: u64,
    page: &dyn Page,
) -> Result<Value> {
    let loaded = project.load(selection)?;
    let mut report = |progress: Progress| page.progress(progress.steps, steps);
    let best = best_play(
        &loaded,
        seat,
        Budget::new(steps, SEARCH_MEGABYTES),
        &mut report,
    )?;
    let line = best.line.as_ref();
    Ok(json!({
        "status": best.status.name(),
        "meaning": best.meaning(),
        "steps": best.steps,
        "line": line.map(|it| json!({ "rounds": it.rounds, "ending": it.ending.to_string() })),
    }))
}

/// Games from the set-up, with one bot in every seat.
pub(super) fn simulate(
    project: &Project,
    selection: &Selection,
    bot: &str,
    games: u64,
    page: &dyn Page,
) -> Result<Value> {
    let (loaded, bots) = (project.load(selection)?, [BotSpec::parse(bot)?]);
    let simulation = Simulation {
        script: None,
        ..Simulation::of(&loaded, &bots, games)
    };
    let heat = with_progress(page, games, |scheduler| heat_map(&simulation, scheduler))?;
    let state = loaded.game.start(loaded.seed)?;
    let draw = |counts| {
        let overlay = Overlay::Heat(HeatMap::new(counts));
        Figure::of(&Picture {
            overlay,
            ..Picture::plain(&loaded, &state)
        })
    };
    Ok(json!({
        "report": heat.report,
        "text": heat.report.to_string(),
        "verdict": heat.report.verdict(),
        "heat": { "visits": draw(heat.visits), "losses": draw(heat.losses) },
    }))
}

/// The moves of the game that a simulation plays with the selection's seed.
pub(super) fn bot_game(project: &Project, selection: &Selection, bot: &str) -> Result<Value> {
    let loaded = project.load(selection)?;
    let players = BotSpec::seat(&[BotSpec::parse(bot)?], &loaded.game)?;
    let mut referee = Referee::new(&loaded.game, players, loaded.max_turns);
    Ok(json!(referee.record_moves(loaded.seed, None)?.moves))
}
