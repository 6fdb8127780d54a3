//! Where two traces part. Finding it takes one pass.

use super::excerpt::excerpt;
use super::scene::Scene;
use super::transcript::{Moment, Section, Transcript, is_piece_name, split_event, split_piece};
use crate::trace::{Record, Trace};

#[derive(Clone, Debug)]
pub(crate) struct Divergence {
    pub moment: Moment,
    /// The number of the section: 0 for the start, and then the turn's.
    pub index: usize,
    /// How many of that section's events are alike.
    pub event: usize,
    /// One; or two, where it cannot be told which is the cause; or none, where no event differs.
    pub phases: Vec<String>,
    pub piece: Option<String>,
    /// The action that was being played, if the events belong to one.
    pub action: Option<String>,
    /// The tile that the piece had just set off, if any.
    pub tile: Option<String>,
    /// What each trace has at that point.
    pub lines: [String; 2],
    pub scene: Option<Scene>,
    pub results: [String; 2],
    /// Lines that start with ` `, `-` or `+`.
    pub excerpt: Vec<String>,
    /// How many turns differ, and how many the longer game has.
    pub turns: (usize, usize),
}

impl Divergence {
    /// `None` if the traces agree. The position after a turn is compared only where both have it.
    pub fn first(sides: [&Transcript; 2]) -> Option<Self> {
        let [a, b] = sides;
        let index = a
            .sections
            .iter()
            .zip(&b.sections)
            .position(|(a, b)| !agree(a, b));
        match index.or((a.result != b.result).then(|| a.sections.len() - 1)) {
            Some(index) => Some(Self::in_section(sides, index, |a, b| a == b)),
            None => {
                let (index, lines) =
                    first_unequal_records(a.records.as_ref()?, b.records.as_ref()?)?;
                Some(Self {
                    lines,
                    excerpt: vec![],
                    ..Self::in_section(sides, index, |a, b| a == b)
                })
            }
        }
    }

    /// Describes a section in which play is known to differ. The names of phases do not count.
    pub fn in_play(sides: [&Transcript; 2], index: usize) -> Self {
        // An ending moves no piece, so it shows only afterwards. The turn in which it came has the cause.
        let endings = sides.map(|side| {
            let last = side.sections[..index].last()?.events.last()?;
            split_event(last).1.strip_prefix("the game ends: ")
        });
        let index = if endings[0] == endings[1] {
            index
        } else {
            index - 1
        };
        Self::in_section(sides, index, |a, b| split_event(a).1 == split_event(b).1)
    }

    fn in_section(
        sides: [&Transcript; 2],
        index: usize,
        same_event: fn(&str, &str) -> bool,
    ) -> Self {
        let [a, b] = sides.map(|side| &side.sections[index]);
        let alike = a
            .events
            .iter()
            .zip(&b.events)
            .take_while(|(a, b)| same_event(a, b))
            .count();
        let rest = [&a.events[alike..], &b.events[alike..]];
        let phases = phases_to_blame(rest);
        let mut equal_lines = alike;
        let lines = if !phases.is_empty() || a.moment != b.moment {
            sides.map(|side| {
                match (
                    side.sections[index].events.get(alike),
                    side.sections[index].moment,
                ) {
                    (Some(event), _) => event.clone(),
                    (None, Moment::End) => format!("(the game is over: {})", side.result),
                    (None, moment) => format!("(nothing more in {moment})"),
                }
            })
        } else if let Some((row, lines)) = first_unequal_rows(a, b) {
            equal_lines += row;
            lines
        } else {
            equal_lines += a.position.len().min(b.position.len());
            sides.map(|side| format!("result: {}", side.result))
        };
        let blamed = lines
            .iter()
            .filter(|line| phases.iter().any(|phase| phase == split_event(line).0));
        let texts: Vec<&str> = match phases.is_empty() {
            true => lines.iter().map(String::as_str).collect(),
            false => blamed.map(|line| split_event(line).1).collect(),
        };
        let turns = sides.map(|side| side.sections.len() - 2);
        let shared = sides[0].sections[1..=turns[0]]
            .iter()
            .zip(&sides[1].sections[1..=turns[1]]);
        let longest = turns[0].max(turns[1]);
        let piece = piece_at_work(&texts);
        Self {
            moment: if a.moment == Moment::End {
                b.moment
            } else {
                a.moment
            },
            index,
            event: alike,
            tile: piece
                .as_ref()
                .and_then(|piece| tile_entered(&a.events[..alike], &phases, piece)),
            piece,
            action: action_in_play(&a.events[..alike], &phases, &lines),
            scene: Scene::before(sides, index),
            results: sides.map(|side| side.result.clone()),
            excerpt: excerpt(
                sides,
                index,
                equal_lines,
                phases.is_empty() && a.moment == b.moment,
            ),
            phases,
            turns: (
                longest - shared.filter(|(a, b)| agree(a, b)).count(),
                longest,
            ),
            lines,
        }
    }
}

fn agree(a: &Section, b: &Section) -> bool {
    a.moment == b.moment && a.events == b.events && positions_agree(a, b)
}

fn positions_agree(a: &Section, b: &Section) -> bool {
    let hidden =
        matches!(a.moment, Moment::Turn { .. }) && (a.position.is_empty() || b.position.is_empty());
    hidden || a.position == b.position
}

/// If one side's next phase has nothing more to say on the other side, while the other's has, it is the odd one out.
fn phases_to_blame(rest: [&[String]; 2]) -> Vec<String> {
    let [a, b] = rest.map(|events| events.first().map(|event| split_event(event).0));
    let is_in = |phase, events: &[String]| events.iter().any(|event| split_event(event).0 == phase);
    let blamed = match (a, b) {
        (Some(a), Some(b)) if a == b || !is_in(a, rest[1]) && is_in(b, rest[0]) => [Some(a), None],
        (Some(a), Some(b)) if is_in(a, rest[1]) && !is_in(b, rest[0]) => [Some(b), None],
        _ => [a.min(b), a.max(b)],
    };
    blamed.into_iter().flatten().map(str::to_owned).collect()
}

/// The piece that one of the texts begins with, or else the first that one names.
fn piece_at_work(texts: &[&str]) -> Option<String> {
    let subject = texts
        .iter()
        .find_map(|text| split_piece(text))
        .map(|(name, _)| name);
    let named = || {
        texts
            .iter()
            .flat_map(|text| text.split([' ', ',']))
            .find(|word| is_piece_name(word))
    };
    subject.or_else(named).map(str::to_owned)
}

fn action_in_play(before: &[String], phases: &[String], lines: &[String; 2]) -> Option<String> {
    let played = |event: &String| {
        split_piece(split_event(event).1)?
            .1
            .strip_prefix("plays ")
            .map(str::to_owned)
    };
    if lines.iter().all(|line| played(line).is_some()) {
        return None;
    }
    let mut in_phase = before
        .iter()
        .rev()
        .take_while(|event| phases.iter().any(|it| it == split_event(event).0));
    in_phase.find_map(played)
}

fn tile_entered(before: &[String], phases: &[String], piece: &str) -> Option<String> {
    let events = before.iter().rev().map(|event| split_event(event));
    let in_phase = events.take_while(|(phase, _)| phases.iter().any(|it| it == phase));
    let mut its_own =
        in_phase.map_while(|(_, text)| split_piece(text).filter(|&(name, _)| name == piece));
    its_own.find_map(|(_, text)| Some(text.strip_prefix("enters ")?.split(' ').next()?.to_owned()))
}

/// The number of equal rows, and two that differ. A piece's line says more than a row of the board, so it is preferred.
fn first_unequal_rows(a: &Section, b: &Section) -> Option<(usize, [String; 2])> {
    if positions_agree(a, b) {
        return None;
    }
    let row =
        |index: usize| [a, b].map(|it| it.position.get(index).map_or("(nothing)", String::as_str));
    let mut unequal =
        (0..a.position.len().max(b.position.len())).filter(|&index| row(index)[0] != row(index)[1]);
    let first = unequal.clone().next()?;
    let shown = unequal
        .find(|&index| row(index).iter().all(|line| split_piece(line).is_some()))
        .unwrap_or(first);
    Some((first, row(shown).map(str::to_owned)))
}

/// Finds what the text form leaves out, and gives the JSON from a little before the difference.
fn first_unequal_records(a: &Trace, b: &Trace) -> Option<(usize, [String; 2])> {
    const LEAD: usize = 40;
    let mut turns = a.turns.iter().zip(&b.turns);
    let turn = turns.position(|(a, b)| {
        a.events != b.events || a.state.iter().zip(&b.state).any(|(a, b)| a != b)
    });
    let (index, records) = match turn {
        _ if a.start != b.start => (0, [a, b].map(|it| Record::Start(it.start.clone()))),
        Some(turn) => (
            turn + 1,
            [a, b].map(|it| Record::Turn(it.turns[turn].clone())),
        ),
        None if a.end != b.end => (
            a.turns.len() + 1,
            [a, b].map(|it| Record::End(it.end.clone())),
        ),
        None => return None,
    };
    let texts = records.map(|record| serde_json::to_string(&record).expect("a record can be JSON"));
    let alike = texts[0]
        .chars()
        .zip(texts[1].chars())
        .take_while(|(a, b)| a == b)
        .count();
    Some((
        index,
        texts.map(|text| {
            "..."
                .chars()
                .chain(text.chars().skip(alike.saturating_sub(LEAD)))
                .collect()
        }),
    ))
}
