//! One word of a program: an action with its pick and number, or an answer. It needs the rules, and no state.

use std::ops::Range;
use std::sync::Arc;

use crate::diagnostic::{Diagnostic, Result, Source, Span};
use crate::engine::Game;
use crate::grid::Point;
use crate::rules::{Action, Card, Members};
use crate::syntax::moves::{self, Written};

/// What a move picks, in words that outlast the round.
#[derive(Clone, Copy, Debug)]
pub(super) enum Target {
    Id(u32),
    /// The number that a piece's symbol carries.
    Number(u32),
    Kind(u8),
    Cell(Point),
}

#[derive(Clone, Debug)]
pub(super) enum Word {
    Action {
        action: usize,
        target: Option<Target>,
        to: Option<Point>,
        number: Option<i32>,
    },
    Answer {
        question: usize,
        answer: usize,
    },
}

/// A word, and where it is in its source.
pub(super) type PlacedWord = (Word, Range<usize>);

/// Reads moves, and checks each against the rule set.
pub(super) fn read_words(game: &Game, source: &Arc<Source>) -> Result<Vec<PlacedWord>, Diagnostic> {
    let actions = game.rules.actions.iter();
    let names: Vec<&str> = actions.map(|action| action.name.as_str()).collect();
    let mut words = vec![];
    for written in moves::parse(source, &names)? {
        match written {
            Written::Nothing(_) => {}
            Written::Action {
                action,
                target,
                to,
                number,
                range,
            } => {
                let span = source.span(range.clone());
                check_destination(game, &span, action, to)?;
                let target = read_target(game, &span, action, target)?;
                if let Some(number) = number {
                    check_number(game, &span, action, number)?;
                }
                words.push((
                    Word::Action {
                        action,
                        target,
                        to,
                        number,
                    },
                    range,
                ));
            }
            Written::Answer { question, answer } => {
                let range = question.start..answer.end;
                let word = read_answer(game, source.span(question), source.span(answer))?;
                words.push((word, range));
            }
        }
    }
    Ok(words)
}

fn read_target(
    game: &Game,
    span: &Span,
    action: usize,
    written: Option<moves::Target>,
) -> Result<Option<Target>, Diagnostic> {
    let rules = &game.rules;
    let name = &rules.actions[action].name;
    let error = |what: &str, hint: String| {
        let message = format!("`{name}` picks {what}");
        Err(Diagnostic::at(span.clone(), message).hint(hint))
    };
    let Some(pick) = &rules.actions[action].pick else {
        return match written {
            None => Ok(None),
            Some(_) => error("nothing", format!("write just `{name}`")),
        };
    };
    let picks_pieces = matches!(pick.members, Members::Pieces(_));
    let by_number = rules.numbered_picks(action) != 0;
    Ok(Some(match written {
        Some(moves::Target::Cell(at)) => Target::Cell(at),
        _ if !picks_pieces => return error("a cell", format!("write `{name}[X,Y]`")),
        Some(moves::Target::Piece(number)) if by_number => Target::Number(number),
        Some(moves::Target::Piece(id) | moves::Target::Id(id)) => Target::Id(id),
        Some(moves::Target::Kind(kind)) => Target::Kind(read_kind(game, span.source.span(kind))?),
        None => {
            let label = if by_number { "NUMBER" } else { "ID" };
            let hint = format!(
                "write `{name}:{label}`, `{name}:KIND`, or `{name}[X,Y]` for the piece on a cell"
            );
            return error("a piece", hint);
        }
    }))
}

fn check_destination(
    game: &Game,
    span: &Span,
    action: usize,
    to: Option<Point>,
) -> Result<(), Diagnostic> {
    let Action {
        name, to: wanted, ..
    } = &game.rules.actions[action];
    let (message, hint) = match (wanted, to) {
        (Some(_), None) => (
            format!("`{name}` also names the cell to go to"),
            format!("write `{name}[X,Y][X,Y]`"),
        ),
        (None, Some(_)) => (
            format!("`{name}` names no second cell"),
            "delete it".to_owned(),
        ),
        _ => return Ok(()),
    };
    Err(Diagnostic::at(span.clone(), message).hint(hint))
}

fn read_kind(game: &Game, span: Span) -> Result<u8, Diagnostic> {
    let name = span.text();
    game.rules.piece_kind(name).ok_or_else(|| {
        let message = format!("there is no kind of piece called `{name}`");
        let kinds = game.rules.pieces.iter().map(|kind| &kind.name);
        Diagnostic::at(span.clone(), message).suggest(name, kinds)
    })
}

/// Refuses a number that no deal could give the action.
fn check_number(game: &Game, span: &Span, action: usize, number: i32) -> Result<(), Diagnostic> {
    let name = &game.rules.actions[action].name;
    let deck = &game.rules.decision.deck;
    let (message, hint) = match game.deal() {
        Some((least, most)) if (least..=most).contains(&number) => return Ok(()),
        Some((least, most)) => (
            format!("{number} is never dealt"),
            format!("the numbers go from {least} to {most}"),
        ),
        None if deck.contains(&Card { action, number }) => return Ok(()),
        None if deck.is_empty() => (
            "this game deals no numbers".to_owned(),
            format!("write just `{name}`"),
        ),
        None => {
            let cards = deck.iter().filter(|card| card.action == action);
            let numbers: Vec<String> = cards.map(|card| card.number.to_string()).collect();
            (
                format!("the deck has no card `{name}@{number}`"),
                format!("the `{name}` cards are: {}", numbers.join(" ")),
            )
        }
    };
    Err(Diagnostic::at(span.clone(), message).hint(hint))
}

fn read_answer(game: &Game, question: Span, answer: Span) -> Result<Word, Diagnostic> {
    let questions = &game.rules.decision.questions;
    let names = questions.iter().map(|question| &question.name);
    let question = find_name(&question, "question", names.collect())?;
    let names = questions[question].answers.iter().map(|(name, _)| name);
    let answer = find_name(&answer, "answer", names.collect())?;
    Ok(Word::Answer { question, answer })
}

/// The index of the name that is written, in either case.
fn find_name(span: &Span, what: &str, names: Vec<&String>) -> Result<usize, Diagnostic> {
    let written = span.text();
    let index = names
        .iter()
        .position(|name| name.eq_ignore_ascii_case(written));
    index.ok_or_else(|| {
        let message = format!("there is no {what} `{written}`");
        Diagnostic::at(span.clone(), message).suggest(written, names)
    })
}

impl Word {
    pub fn is_action(&self) -> bool {
        matches!(self, Self::Action { .. })
    }

    #[cfg(feature = "tools")]
    pub fn spell(&self, game: &Game) -> String {
        let rules = &game.rules;
        match *self {
            Self::Action {
                action,
                target,
                to,
                number,
            } => {
                let mut text = rules.actions[action].name.to_string();
                text.extend(target.map(|target| match target {
                    Target::Id(id) if rules.numbered_picks(action) != 0 => format!(":#{id}"),
                    Target::Id(label) | Target::Number(label) => format!(":{label}"),
                    Target::Kind(kind) => {
                        format!(":{}", rules.pieces[usize::from(kind)].name.value)
                    }
                    Target::Cell(at) => at.to_string(),
                }));
                text.extend(to.map(|to| to.to_string()));
                text.extend(number.map(|number| format!("@{number}")));
                text
            }
            Self::Answer { question, answer } => {
                let question = &rules.decision.questions[question];
                format!("{}={}", question.name, question.answers[answer].0)
            }
        }
    }
}
