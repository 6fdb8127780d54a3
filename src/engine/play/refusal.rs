//! Why the rules do not let a seat play a program.

use crate::diagnostic::{Diagnostic, Span};
use crate::engine::compile::{Compiler, Reading};
use crate::engine::game::{Code, Game};
use crate::engine::handles::{Cell, PieceRef, Raw};
use crate::engine::mechanics::offers;
use crate::engine::state::{Choice, State};
use crate::rules::{Condition, Members, Set};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Refusal {
    /// Traces hold these words, so they are part of the format.
    why: String,
    /// The choice that `legal` or `pick` forbids, if that is the reason.
    pub(super) forbidden: Option<Choice>,
}

impl Refusal {
    pub fn new(why: String) -> Self {
        Self {
            why,
            forbidden: None,
        }
    }

    pub(super) fn of_choice(game: &Game, state: &State, choice: Choice) -> Self {
        let spelt = state.spell(game, choice);
        Self::new(format!("the rules forbid `{spelt}` here"))
    }

    /// In the words of a seat's view, and without the test that failed, whose values may be hidden.
    pub fn kept_to_view(self, game: &Game, seen: &State) -> Self {
        match self.forbidden {
            Some(choice) => Self::of_choice(game, seen, choice),
            None => self,
        }
    }

    /// The error for a program that is `written` there, with the test that it fails.
    pub fn explain(self, game: &Game, state: &State, seat: usize, written: Span) -> Diagnostic {
        let (round, why) = (state.round(), self.why);
        let error = Diagnostic::at(
            written,
            format!("seat {seat} cannot play this in round {round}: {why}"),
        );
        match self
            .forbidden
            .and_then(|choice| failed_test(game, state, seat, choice))
        {
            Some((span, label)) => error.related(span, label),
            None => error,
        }
    }
}

fn failed_test(game: &Game, state: &State, seat: usize, choice: Choice) -> Option<(Span, String)> {
    let action = game.rules.actions.get(choice.action())?;
    let pick = action.pick.as_ref();
    if pick.is_some_and(|pick| !is_of_its_kinds(state, pick, choice.target)) {
        return None;
    }
    let (mut board, mut trial) = (game.blank_state(), state.clone());
    let piece = trial.table.seats[seat].piece;
    let mut compiler = Compiler::new(game, &mut board, false);
    let first_failure = |trial: &mut State, readings: Code<Vec<Reading>>, of: &[Condition]| {
        (trial.scratch.picked, trial.scratch.to) = (choice.target, choice.to);
        trial.reset_budget();
        let reading = readings.run(game, trial, piece).pop();
        let reading = reading.filter(|last| !last.holds)?;
        let failed = &of[reading.condition];
        let text = game.rules.documents.excerpt(&failed.text);
        Some((text.span(failed.range.clone()), reading.words))
    };
    let readings = compiler.readings_of_action(action);
    if let Some(failure) = first_failure(&mut trial, readings, &action.conditions) {
        return Some(failure);
    }
    if !offers::offers_destination(game, &mut trial, piece, choice) {
        let to = action.to.as_ref()?;
        let readings = is_of_its_kinds(state, to, choice.to)
            .then(|| compiler.readings_of_destination(action, to));
        let failure = readings.and_then(|it| first_failure(&mut trial, it, &action.to_conditions));
        return failure.or_else(|| {
            let label = "the move's second cell is not among these";
            Some((game.rules.documents.span(to.place), label.to_owned()))
        });
    }
    let is_it = |_: &mut State, candidate: Choice| candidate == choice.with_number(0);
    let fails_later = offers::find_candidate(game, &mut trial, piece, choice.action(), is_it);
    let (_, text) = action.leaves.as_ref().filter(|_| fails_later)?;
    Some((
        game.rules.documents.span(text.place),
        "the move would not leave this true".to_owned(),
    ))
}

fn is_of_its_kinds(state: &State, set: &Set, target: i32) -> bool {
    match set.members {
        Members::Pieces(kinds) => {
            state.field.piece(PieceRef::from_raw(target)).kind_bit & kinds != 0
        }
        Members::Tiles(kinds) => state.field.has_tile(Cell::from_raw(target), kinds),
        Members::Cells | Members::Directions(_) => true,
    }
}
