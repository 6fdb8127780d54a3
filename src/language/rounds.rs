//! Plays a scenario as far as the moves at the cursor.

use super::document::Document;
use super::project::Project;
use crate::diagnostic::Result;
use crate::engine::Stage;
use crate::limits::DEFAULT_MAX_TURNS;
use crate::load::{Content, Loaded, Request, Scenario};
use crate::notation::{Script, ScriptReader};
use crate::players::{Outcome, Pause, Referee, offers};
use crate::view::{Picture, terminal};

pub(super) struct Round {
    /// It has none of the author's text.
    pub heading: String,
    pub picture: String,
    /// What happened in it, and how the game ended if it did.
    pub events: String,
}

/// `None` if the scenario cannot be played.
pub(super) fn play_through(project: &Project, scenario: &Document, offset: usize) -> Option<Round> {
    let content = project.loader.content(&scenario.path).ok()?;
    let loaded = (project.loader).load_content(&Request::default(), scenario.path.clone(), content);
    let loaded = loaded.ok()?;
    play(&loaded, loaded.script.as_ref()?, offset).ok()
}

/// What may be played next, if a scenario had these moves in place of its own. `None` if they cannot be played.
pub(super) fn legal_after(
    project: &Project,
    scenario: &Document,
    moves: &str,
) -> Option<Vec<String>> {
    let request = Request {
        moves: Some(moves.to_owned()),
        ..Request::default()
    };
    let content = Content::Scenario(Box::new(
        Scenario::from_text(&scenario.path, scenario.text()).ok()?,
    ));
    let loaded = project
        .loader
        .load_content(&request, scenario.path.clone(), content)
        .ok()?;
    if loaded.game.rules.actions.iter().all(|it| it.pick.is_none()) {
        return None;
    }
    let mut referee = Referee::new(&loaded.game, vec![], Some(DEFAULT_MAX_TURNS));
    let outcome = referee.play(loaded.seed, loaded.script.as_ref(), &mut ());
    if !matches!(outcome, Ok(Outcome::Unfinished)) {
        return None;
    }
    referee.game_loop.step().ok()?;
    let offered = offers(&loaded.game, referee.state()).ok()?;
    Some(offered.into_iter().flatten().next()?.legal)
}

fn play(loaded: &Loaded, script: &Script, offset: usize) -> Result<Round> {
    let is_due = |reader: &ScriptReader| {
        reader
            .next_span()
            .is_some_and(|it| it.range.start <= offset)
    };
    let last_turn = loaded.max_turns.unwrap_or(u32::MAX).min(DEFAULT_MAX_TURNS);
    let mut referee = Referee::new(&loaded.game, vec![], None);
    referee.start(loaded.seed, &mut ())?;
    referee.game_loop.set_traced(true);
    let (mut reader, mut events, mut outcome) = (script.reader(), vec![], None);
    while outcome.is_none() && (is_due(&reader) || referee.state().stage() == Stage::Playing) {
        if referee.state().stage() == Stage::BetweenRounds {
            events.clear();
        }
        let next_turn = referee.state().turn().saturating_add(1);
        referee.max_turns = Some(next_turn.min(last_turn));
        outcome = match referee.play_on(Some(&mut reader), &mut ())? {
            Pause::Over(Outcome::TurnLimit) if next_turn <= last_turn => None,
            Pause::Over(outcome) => Some(outcome),
            Pause::Waiting => Some(Outcome::Unfinished),
        };
        events.extend(referee.state().take_events());
    }
    let state = referee.state();
    let heading = match (&outcome, state.round()) {
        (Some(Outcome::IllegalMove(_)), round) => format!("Round {round} has an illegal move"),
        (Some(_), round) if is_due(&reader) => format!("Play stops before this, in round {round}"),
        (_, 0) => "At the start".to_owned(),
        (_, round) => format!("After round {round}"),
    };
    let mut lines = Vec::from_iter(events.iter().map(ToString::to_string));
    match outcome {
        Some(Outcome::IllegalMove(why)) => {
            let notes = why.notes().map(|(_, note)| note.to_owned());
            lines = [why.message.clone()]
                .into_iter()
                .chain(notes)
                .chain(why.hints.clone())
                .collect();
        }
        Some(outcome) => lines.insert(
            0,
            format!("result: {}", outcome.ending(&loaded.game, state)?),
        ),
        None => {}
    }
    let picture = Picture {
        title: String::new(),
        ..Picture::plain(loaded, state)
    };
    Ok(Round {
        heading,
        picture: terminal::picture(&picture, false)
            .join("\n")
            .trim_matches('\n')
            .to_owned(),
        events: lines.join("\n"),
    })
}
