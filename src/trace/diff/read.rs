//! Reads a trace in any of its forms, and refuses one that is cut short, foreign or out of order.

use std::path::Path;
use std::sync::Arc;

use super::snapshot;
use super::transcript::{Moment, Section, Transcript};
use crate::diagnostic::{Diagnostic, Result, Source, Span};
use crate::engine::Position;
use crate::files::Files;
use crate::limits::{FORMAT, MAX_BOARD_SIDE, MAX_TRACE_BYTES, MAX_TRACE_CELL_BYTES};
use crate::trace::{HEADING, Record, Trace};
use crate::words::counted;

pub(crate) fn read_source(files: &dyn Files, path: &Path) -> Result<Arc<Source>> {
    files.source_within(path, MAX_TRACE_BYTES)
}

/// Whether a file begins as a trace does. Only its beginning is read.
pub(crate) fn starts_as_trace(files: &dyn Files, path: &Path) -> bool {
    const BEGINNING_BYTES: u64 = 64 << 10;
    let bytes = files.read(path, BEGINNING_BYTES).unwrap_or_default();
    Source::decode("", bytes).is_ok_and(|source| is_trace(&source.text))
}

fn is_trace(text: &str) -> bool {
    let first = snapshot::split(text)
        .1
        .trim_start()
        .lines()
        .next()
        .unwrap_or_default();
    first.starts_with(HEADING) || first.starts_with('{') && first.contains("\"start\"")
}

/// Reads text, a `.snap` file or JSON Lines.
pub(crate) fn parse(source: &Arc<Source>) -> Result<Transcript> {
    let body = snapshot::split(&source.text).1.trim_start();
    let mut start = source.text.len() - body.len();
    let lines = body.trim_end().split('\n').map(|text| {
        let line = Line {
            source,
            start,
            text: text.trim_end(),
        };
        start += text.len() + 1;
        line
    });
    Ok(if body.starts_with('{') {
        parse_json(source, lines)
    } else {
        parse_text(source, lines)
    }?)
}

#[derive(Clone, Copy)]
struct Line<'a> {
    source: &'a Arc<Source>,
    start: usize,
    text: &'a str,
}

impl Line<'_> {
    fn span(self) -> Span {
        self.source.span(self.start..self.start + self.text.len())
    }

    fn damaged(self, message: impl Into<String>) -> Diagnostic {
        Diagnostic::at(self.span(), message)
            .hint("the trace was cut short or edited; write it again")
    }

    fn foreign(self) -> Diagnostic {
        Diagnostic::at(self.span(), "this is not a gridrules trace")
            .hint("a trace is what `gridrules run` prints, as text or JSON Lines, or a `.snap` file of one")
    }

    fn require_format(self, format: Option<u64>) -> Result<(), Diagnostic> {
        match format {
            Some(format) if format == u64::from(FORMAT) => Ok(()),
            Some(later @ 1..) => Err(Diagnostic::later_format(self.span(), "trace", later)),
            _ => Err(self.foreign()),
        }
    }

    /// Checks that `moment` may follow `earlier` records, of which the last was `last`.
    fn require_order(
        self,
        last: Option<Moment>,
        earlier: usize,
        moment: Moment,
    ) -> Result<(), Diagnostic> {
        match (last, moment) {
            (Some(Moment::End), _) => Err(self.damaged("this comes after the trace's end")),
            (None, Moment::Start) | (Some(_), Moment::End) => Ok(()),
            (Some(_), Moment::Turn { turn, .. }) if turn as usize == earlier => Ok(()),
            (None, _) => Err(self.damaged("the trace has no start")),
            _ => Err(self.damaged(format!("turn {earlier} or the end should come here"))),
        }
    }
}

fn cut_short(source: &Arc<Source>) -> Diagnostic {
    let end = Line {
        source,
        start: source.text.trim_end().len(),
        text: "",
    };
    end.damaged("the trace stops before its result")
}

fn parse_text<'a>(
    source: &Arc<Source>,
    mut lines: impl Iterator<Item = Line<'a>>,
) -> Result<Transcript, Diagnostic> {
    let heading = lines.next().ok_or_else(|| cut_short(source))?;
    heading.require_format(
        heading
            .text
            .strip_prefix(HEADING)
            .and_then(|format| format.parse().ok()),
    )?;
    let mut sections: Vec<Section> = vec![];
    // A row of a board can be blank, so blank lines count only where more of the position follows.
    let mut blanks = 0;
    while let Some(line) = lines.next() {
        let last = sections.last_mut();
        if line.text.is_empty() {
            blanks += 1;
            continue;
        }
        match (line.text.strip_prefix("  "), last) {
            (Some(rest), Some(last)) => match rest.strip_prefix("  ") {
                Some(row) => last.position.extend(
                    std::iter::repeat_n("", blanks)
                        .chain([row])
                        .map(str::to_owned),
                ),
                None if last.position.is_empty() && last.moment != Moment::Start => {
                    last.events.push(rest.to_owned())
                }
                None => return Err(line.damaged("an event cannot come here")),
            },
            (_, Some(last)) if last.moment == Moment::End && line.text.starts_with("result: ") => {
                let result = &line.text["result: ".len()..];
                if !is_whole_result(result, &sections) {
                    return Err(line.damaged("this is not the whole result of the turns above it"));
                }
                return match lines.find(|line| !line.text.is_empty()) {
                    Some(more) => Err(more.damaged("this comes after the trace's end")),
                    None => Ok(Transcript {
                        sections,
                        result: result.to_owned(),
                        records: None,
                    }),
                };
            }
            (_, last) => {
                let moment = read_moment(line.text)
                    .ok_or_else(|| line.damaged("this is no line of a trace"))?;
                let last = last.map(|last| last.moment);
                line.require_order(last, sections.len(), moment)?;
                sections.push(Section {
                    moment,
                    events: vec![],
                    position: vec![],
                });
            }
        }
        blanks = 0;
    }
    Err(cut_short(source))
}

fn read_moment(text: &str) -> Option<Moment> {
    match text {
        "start" => Some(Moment::Start),
        "end" => Some(Moment::End),
        _ => {
            let (round, turn) = text.strip_prefix("round ")?.split_once(", turn ")?;
            Some(Moment::Turn {
                round: round.parse().ok()?,
                turn: turn.parse().ok()?,
            })
        }
    }
}

/// Whether a result counts the turns that are there, and has a score for each seat.
fn is_whole_result(result: &str, sections: &[Section]) -> bool {
    let turns = sections.len() - 2;
    let count = format!(" after {}", counted(turns, "turn"));
    let Some((outcome, rest)) = result.split_once(&count) else {
        return false;
    };
    let seats = sections[0]
        .position
        .iter()
        .filter(|line| line.contains(", seat "))
        .count();
    let mut parts = rest
        .split("; ")
        .skip_while(|part| !part.starts_with("score"));
    let scores = parts.next().map_or(0, |part| {
        part.split(' ')
            .filter(|it| it.parse::<i32>().is_ok())
            .count()
    });
    scores >= seats && (outcome != "illegal move" || parts.next().is_some())
}

fn parse_json<'a>(
    source: &Arc<Source>,
    lines: impl Iterator<Item = Line<'a>>,
) -> Result<Transcript, Diagnostic> {
    let (mut records, mut last) = (vec![], None);
    for line in lines.filter(|line| !line.text.is_empty()) {
        if records.is_empty() {
            // A later format may have records that this release would call mistakes, so this is tested first.
            match serde_json::from_str::<serde_json::Value>(line.text) {
                Ok(start) if start["type"] == "start" => {
                    line.require_format(start["format"].as_u64())?
                }
                Err(_) if is_trace(line.text) => {}
                _ => return Err(line.foreign()),
            }
        }
        let record: Record = serde_json::from_str(line.text).map_err(|why| {
            let text = why.to_string();
            let what = text
                .rsplit_once(" at line ")
                .map_or(text.as_str(), |(what, _)| what);
            let place = Line {
                start: line.start + why.column().saturating_sub(1),
                text: "",
                ..line
            };
            place.damaged(format!("this is no record of a trace: {what}"))
        })?;
        let (moment, position) = match &record {
            Record::Start(start) => (Moment::Start, Some(&start.state)),
            Record::Turn(turn) => (Moment::of_turn(turn), turn.state.as_ref()),
            Record::End(end) if end.ending.turns as usize + 1 != records.len() => {
                return Err(line.damaged("this is not the result of the turns above it"));
            }
            Record::End(end) => (Moment::End, Some(&end.state)),
        };
        line.require_order(last.replace(moment), records.len(), moment)?;
        if !position.is_none_or(has_a_board) {
            return Err(line.damaged("no game has a board of this shape"));
        }
        records.push(record);
    }
    let trace = Trace::from_records(records).ok_or_else(|| cut_short(source))?;
    let transcript = Transcript::of(&trace);
    Ok(Transcript {
        records: Some(trace),
        ..transcript
    })
}

fn has_a_board(Position { board, .. }: &Position) -> bool {
    let (width, sides) = (board.first().map_or(0, Vec::len), 1..=MAX_BOARD_SIDE);
    let is_row = |row: &Vec<String>| {
        row.len() == width && row.iter().all(|cell| cell.len() <= MAX_TRACE_CELL_BYTES)
    };
    sides.contains(&width) && sides.contains(&board.len()) && board.iter().all(is_row)
}
