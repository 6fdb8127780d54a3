//! Tests that report what came of them, and the expressions that a user asks about.

use super::Compiler;
use super::conditions::{Reading, on_one_line};
use crate::engine::describe::{piece_name, show};
use crate::engine::game::{Code, Game};
use crate::engine::handles::{PieceRef, Raw};
use crate::engine::report::Explanation;
use crate::engine::state::State;
use crate::rules::{Binder, Expr, Inquiry, TestKey, Type, WatchedTest};

impl Compiler<'_> {
    /// Code that gives the raw value of an inquiry, or its members.
    pub(in crate::engine) fn inquiry(&mut self, inquiry: &Inquiry) -> Code<Vec<i32>> {
        self.with_subject(Binder::GIVEN, |this| match inquiry {
            Inquiry::Value(expr, _) => {
                let value = this.expr(expr);
                Code::new(move |game, state, me| vec![value.run(game, state, me)])
            }
            Inquiry::Members(set) => {
                let select = this.select(set, &[]);
                Code::new(move |game, state, me| {
                    let first = state.scratch.stack.len();
                    // A limit that is passed stays recorded for the caller.
                    let _ = select.run(game, state, me);
                    state.scratch.stack.split_off(first)
                })
            }
        })
    }

    /// Runs `test`, and tells the game's findings if it fails. What `blocks` says is news either way.
    pub(super) fn watched(&mut self, index: usize, test: &Expr) -> Code {
        let test = self.operation(test);
        let watched = &self.game.rules.watched[index];
        let (subjects, readings) = self.uncharged(|this| {
            let subjects = watched.subjects.iter().map(|(expr, _)| this.expr(expr));
            (Vec::from_iter(subjects), this.readings(&watched.conditions))
        });
        Code::new(move |game, state, me| {
            let mut streams = state.streams.clone();
            let value = test.run(game, state, me);
            let (watched, holds) = (&game.rules.watched[index], value > 0);
            let is_news = !holds || watched.key == TestKey::Blocks;
            if !is_news || !state.scratch.tracing || state.scratch.fault.is_some() {
                return value;
            }
            let subjects: Vec<i32> = subjects.iter().map(|it| it.run(game, state, me)).collect();
            if !is_wanted(game, state, index, &subjects) {
                return value;
            }
            // The parts draw the same numbers again, report nothing themselves, and leave no mark.
            std::mem::swap(&mut state.streams, &mut streams);
            let steps_left = state.scratch.steps_left;
            state.scratch.tracing = false;
            state.reset_budget();
            let mut readings = readings.run(game, state, me);
            if state.scratch.fault.take().is_some() {
                readings.clear();
            }
            (state.streams, state.scratch.steps_left) = (streams, steps_left);
            state.scratch.tracing = true;

            readings.retain(|reading| reading.holds == holds);
            let explanation = explanation(game, state, watched, &subjects, (holds, &readings));
            game.findings().add(explanation, &state.scratch.events);
            value
        })
    }
}

fn is_wanted(game: &Game, state: &State, index: usize, subjects: &[i32]) -> bool {
    let types = game.rules.watched[index].subjects.iter().map(|it| it.1);
    let is_of_a_piece = matches!(types.clone().next_back(), Some(Type::Piece(_)));
    let pieces = (types.zip(subjects))
        .filter(|(holds, _)| matches!(holds, Type::Piece(_)))
        .map(|(_, &raw)| PieceRef::from_raw(raw))
        .filter(|piece| piece.is_some());
    let pieces: Vec<_> = pieces.map(|it| piece_name(game, state, it)).collect();
    let phase = &game.rules.phases[state.scratch.phase];
    game.findings().wants(index, phase, &pieces, is_of_a_piece)
}

fn explanation(
    game: &Game,
    state: &State,
    watched: &WatchedTest,
    subjects: &[i32],
    (holds, readings): (bool, &[Reading]),
) -> Explanation {
    let written = on_one_line(&watched.text);
    let words: Vec<&str> = readings.iter().map(|it| it.words.as_str()).collect();
    let why = match watched.key {
        TestKey::For => {
            let kinds = written.split(" where").next().unwrap_or_default();
            format!("there is no `{kinds}`")
        }
        TestKey::Repeat => format!("`{written}` is less than 1"),
        _ if words.is_empty() && holds => format!("the test `{written}` holds"),
        _ if words.is_empty() => format!("the test `{written}` fails"),
        _ => words.join("; "),
    };
    let key = match watched.key {
        TestKey::If => "if",
        TestKey::Where => "where",
        TestKey::Legal => "legal",
        TestKey::Leaves => "leaves",
        TestKey::Blocks => "blocks",
        TestKey::Pushable => "pushable",
        TestKey::For => "for",
        TestKey::Repeat => "repeat",
    };
    let text = game.rules.documents.excerpt(&watched.text);
    let first = readings.first().map(|it| &watched.conditions[it.condition]);
    // A condition that comes from a term is shown where the term is used.
    let own = first.filter(|it| it.text.place == watched.text.place);
    let span = own.map_or_else(|| text.whole(), |it| text.span(it.range.clone()));
    let subject = watched.subjects.last().zip(subjects.last());
    Explanation {
        phase: game.rules.phases[state.scratch.phase].value.clone(),
        subject: subject.map(|((_, holds), &raw)| match (watched.key, raw) {
            (TestKey::Blocks, 0) => "a beam".to_owned(),
            _ => show(game, state, *holds, raw),
        }),
        key,
        owner: watched.owner.clone(),
        why,
        place: span.in_file().to_string(),
        after_events: state.scratch.events.len(),
        more: 0,
    }
}
