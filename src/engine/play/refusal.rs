//! Why the rules do not let a seat play a program.

use crate::diagnostic::{Diagnostic, Span};
use crate::engine::compile::Compiler;
use crate::engine::game::Game;
use crate::engine::handles::{Cell, PieceRef, Raw};
use crate::engine::mechanics::offers;
use crate::engine::state::{Choice, State};
use crate::rules::{Members, Set};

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
    (trial.scratch.picked, trial.scratch.to) = (choice.target, choice.to);
    let readings = Compiler::new(game, &mut board, false).readings_of_action(action);
    trial.reset_budget();
    let reading = readings.run(game, &mut trial, piece).pop();
    let Some(reading) = reading.filter(|last| !last.holds) else {
        if !offers::offers_destination(game, &mut trial, piece, choice) {
            let span = game.rules.documents.span(action.to.as_ref()?.place);
            return Some((span, "the move's second cell is not among these".to_owned()));
        }
        let is_it = |_: &mut State, candidate: Choice| candidate == choice.with_number(0);
        let fails_later = offers::find_candidate(game, &mut trial, piece, choice.action(), is_it);
        let (_, text) = action.leaves.as_ref().filter(|_| fails_later)?;
        return Some((
            game.rules.documents.span(text.place),
            "the move would not leave this true".to_owned(),
        ));
    };
    let failed = &action.conditions[reading.condition];
    let text = game.rules.documents.excerpt(&failed.text);
    Some((text.span(failed.range.clone()), reading.words))
}

fn is_of_its_kinds(state: &State, pick: &Set, target: i32) -> bool {
    match pick.members {
        Members::Pieces(kinds) => {
            state.field.piece(PieceRef::from_raw(target)).kind_bit & kinds != 0
        }
        Members::Tiles(kinds) => state.field.has_tile(Cell::from_raw(target), kinds),
        Members::Cells | Members::Directions(_) => true,
    }
}
