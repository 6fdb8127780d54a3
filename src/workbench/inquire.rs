//! `run --explain` and `eval`.

use crate::diagnostic::{Diagnostic, Error, Result, Source};
use crate::engine::{Explainer, Explanation, Focus, Game, State};
use crate::load::Loaded;
use crate::players::{Outcome, Referee};
use crate::trace::Record;
use crate::words::{counted, printable};

/// Follows the records of a game, and explains each.
pub(crate) struct Commentary {
    explainer: Explainer,
    /// As the last record left it.
    before: Option<State>,
}

impl Commentary {
    pub fn new(loaded: &Loaded, focus: Focus) -> Result<Self> {
        Ok(Self {
            explainer: Explainer::new(&loaded.setup, focus)?,
            before: None,
        })
    }

    /// `state` is as the record leaves it.
    pub fn follow(&mut self, record: &Record, state: &State) -> Result<Vec<Explanation>> {
        match (record, self.before.replace(state.clone())) {
            (Record::Turn(_), Some(before)) => self.explainer.explain(&before, Some(state)),
            (Record::End(_), Some(before)) if state.round() > before.round() => {
                self.explainer.explain(&before, None)
            }
            _ => Ok(vec![]),
        }
    }
}

/// A record's text, with each explanation on a line among its events.
pub(crate) fn explained_text(record: &Record, explanations: &[Explanation]) -> String {
    let text = record.to_string();
    // The events follow a blank line and a heading.
    let heading: usize = text.split_inclusive('\n').take(2).map(str::len).sum();
    let (mut result, mut rest) = (text[..heading].to_owned(), &text[heading..]);
    let mut events = record.events().iter();
    let mut events_written = 0;
    for explanation in explanations {
        let earlier = explanation.after_events.saturating_sub(events_written);
        for event in events.by_ref().take(earlier) {
            let (line, later) = rest.split_at(format!("  {event}\n").len());
            result.push_str(line);
            rest = later;
        }
        events_written += earlier;
        result += &format!("  {}\n", printable(&explanation.to_string()));
    }
    result + rest
}

/// A record as JSON, with its explanations if it has any.
#[cfg(feature = "cli")]
#[derive(serde::Serialize)]
pub(crate) struct ExplainedRecord<'a> {
    #[serde(flatten)]
    pub record: &'a Record,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    pub explanations: &'a [Explanation],
}

/// For a game at the keyboard that has had these `moves`: the explained turns from `round` on, and the open decision.
/// `words` may name turns, phases and pieces.
#[cfg(feature = "cli")]
pub(crate) fn why(
    loaded: &Loaded,
    moves: &[Vec<String>],
    (round, now): (u32, &State),
    words: &str,
) -> Result<Vec<String>> {
    use crate::engine::Stage;
    use crate::notation::Script;

    let (game, mut focus) = (&loaded.game, Focus::default());
    for word in words.split_whitespace() {
        let is_phase = game.rules.phases.iter().any(|name| name.value == word);
        match word.parse() {
            Ok(turn) => focus.turns.push(turn),
            Err(_) if word.contains('#') || !is_phase && game.rules.piece_kind(word).is_some() => {
                focus.pieces.push(word.to_owned());
            }
            Err(_) => focus.phases.push(word.to_owned()),
        }
    }
    let turns = focus.turns.clone();
    let is_shown = |turn: u32, its_round: u32| match turns.is_empty() {
        true => its_round >= round,
        false => turns.contains(&turn),
    };
    let rounds = moves.iter().map(|programs| programs.join(" | ") + ";");
    let script = Source::new("the game so far", &rounds.collect::<String>());
    let script = (!moves.is_empty()).then(|| Script::from_text(game, &script));

    let explainer = Explainer::new(&loaded.setup, focus)?;
    let (mut before, mut text) = (game.blank_state(), String::new());
    let mut referee = Referee::new(game, vec![], Some(now.turn()));
    let script = script.transpose()?;
    referee.record_with_states(loaded.seed, script.as_ref(), false, |record, state| {
        match &record {
            Record::Turn(turn) if is_shown(turn.turn, turn.round) => {
                text += &explained_text(&record, &explainer.explain(&before, Some(state))?);
            }
            Record::End(_) => return Ok(()),
            Record::Start(_) | Record::Turn(_) => {}
        }
        before.clone_from(state);
        Ok::<_, Error>(())
    })?;
    if before.stage() == Stage::BetweenRounds && now.round() > before.round() {
        let explanations = explainer.explain(&before, None)?;
        if !explanations.is_empty() {
            text += &format!("\nround {}, so far\n", now.round());
            text.extend(explanations.iter().map(|it| format!("  {it}\n")));
        }
    }
    if text.is_empty() {
        text += "there is nothing to explain";
    }
    Ok(text.trim_start().lines().map(printable).collect())
}

/// Plays up to the end of a turn. Without one, only sets the game up.
/// Gives the refusal of a move that came before then, if there was one.
pub(crate) fn play_to(
    loaded: &Loaded,
    referee: &mut Referee,
    turn: Option<u32>,
) -> Result<Option<Diagnostic>> {
    let wanted = turn.unwrap_or(0);
    referee.max_turns = Some(referee.max_turns.map_or(wanted, |most| most.min(wanted)));
    let outcome = referee.play(loaded.seed, loaded.script.as_ref(), &mut ())?;
    let state = referee.state();
    if turn.is_none_or(|turn| turn == state.turn()) {
        return Ok(None);
    }
    let why = match outcome {
        Outcome::IllegalMove(why) => return Ok(Some(*why)),
        _ if state.turn() > wanted => format!("it starts after {}", counted(state.turn(), "turn")),
        _ => format!("it ends as: {}", outcome.ending(&loaded.game, state)?),
    };
    Err(Error::new(format!("this game has no turn {wanted}")).hint(why))
}

/// A line for the value, or for each member of a set. A set with no members is `none`.
pub(crate) fn evaluate(
    game: &Game,
    (state, seed): (&State, u64),
    expression: &str,
    subject: Option<&str>,
) -> Result<Vec<String>> {
    let source = Source::new("<expression>", expression);
    let lines = state.evaluate(game, &source, subject, seed)?;
    Ok(if lines.is_empty() {
        vec!["none".to_owned()]
    } else {
        lines
    })
}
