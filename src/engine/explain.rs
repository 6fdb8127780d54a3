//! Asks the rules why. Each question is put to a copy of the state, so the game itself goes on as it would have.

use std::sync::Arc;

use super::compile::Compiler;
use super::describe::{piece_name, show};
use super::game::{Game, NO_SUBJECT};
use super::handles::PieceRef;
use super::random::Rng;
use super::report::{Explanation, Focus, names_piece};
use super::setup::Setup;
use super::state::{Stage, State};
use crate::diagnostic::{Diagnostic, Error, Result, Source};
use crate::rules::{Inquiry, Members, RuleSet, Type};
use crate::stack::with_room_to_load;

/// Plays single turns of a game over again, under rules whose tests report.
pub(crate) struct Explainer {
    watched: Game,
}

impl Explainer {
    pub fn new(setup: &Setup, focus: Focus) -> Result<Self> {
        let rules = &setup.rules;
        let phases = rules.phases.iter().map(|name| name.as_str());
        if let Some(name) = (focus.phases.iter()).find(|name| phases.clone().all(|it| it != *name))
        {
            let error = Diagnostic::error(format!("`{}` runs no phase `{name}`", rules.name));
            return Err(error.suggest(name, phases).into());
        }
        (focus.pieces.iter()).try_for_each(|name| require_piece_name(rules, name))?;
        let setup = Setup {
            rules: Arc::new(rules.with_watched_tests()?),
            coverage: false,
            ..setup.clone()
        };
        let watched = setup.build()?;
        watched.findings().focus = focus;
        Ok(Self { watched })
    }

    /// Explains the turn that follows `before`, and that left the state `after`.
    /// Without one, explains only as far as the decision.
    pub fn explain(&self, before: &State, after: Option<&State>) -> Result<Vec<Explanation>> {
        let game = &self.watched;
        let turns = game.findings().focus.turns.clone();
        if !turns.is_empty() && !turns.contains(&before.turn().saturating_add(1)) {
            return Ok(vec![]);
        }
        let mut copy = before.clone();
        copy.take_events();
        copy.set_tracing(true);
        let played = self.play(&mut copy, after);
        let explanations = game.findings().take(&copy.scratch.events);
        played.map(|()| explanations)
    }

    fn play(&self, state: &mut State, after: Option<&State>) -> Result<()> {
        let game = &self.watched;
        if state.stage() == Stage::BetweenRounds {
            state.begin_round(game)?;
            for seat in 0..game.seats {
                if state.stage() == Stage::Deciding && state.decides(seat) {
                    state.legal_choices(game, seat, &mut vec![])?;
                }
            }
        }
        let Some(after) = after.filter(|_| state.stage() != Stage::Over) else {
            return Ok(());
        };
        state.table.programs.clone_from(&after.table.programs);
        state.table.answers.clone_from(&after.table.answers);
        state.play_turn(game)
    }
}

fn require_piece_name(rules: &RuleSet, name: &str) -> Result<()> {
    let is_id = |id: &str| id.parse::<u32>().is_ok();
    let kind = match name.split_once('#') {
        Some((kind, id)) if is_id(id) => kind,
        None if is_id(name) => "",
        _ => name,
    };
    if kind.is_empty() && !name.is_empty() || rules.piece_kind(kind).is_some() {
        return Ok(());
    }
    let error = Diagnostic::error(format!("`{}` has no piece `{name}`", rules.name))
        .suggest(kind, rules.pieces.iter().map(|it| &it.name))
        .hint("write a kind, or `KIND#ID` as traces do");
    Err(error.into())
}

impl State {
    /// The value of an expression, or each member of a set. Its subject is the piece that `subject` names, if any.
    ///
    /// What it draws at random comes from `seed` and the turn, and tells nothing of the game's own draws.
    pub fn evaluate(
        &self,
        game: &Game,
        expression: &Arc<Source>,
        subject: Option<&str>,
        seed: u64,
    ) -> Result<Vec<String>> {
        let piece = subject
            .map(|name| self.piece_named(game, name))
            .transpose()?;
        let kind = piece.map(|piece| self.field.piece(piece).kind);
        let inquiry = game.rules.inquiry(expression, kind)?;

        let (mut board, mut copy) = (game.blank_state(), self.clone());
        // The inquiry may have a stream that the rules lack.
        copy.streams.push(Rng::default());
        let key = Rng::key(&format!("eval.{}", self.turn()));
        copy.reseed(&mut Rng::stream(seed, key));
        board.reset_budget();
        copy.reset_budget();
        let code = with_room_to_load(|| Compiler::new(game, &mut board, false).inquiry(&inquiry));
        let values = with_room_to_load(|| code.run(game, &mut copy, piece.unwrap_or(NO_SUBJECT)));
        if let Some(fault) = board.scratch.fault.or(copy.scratch.fault) {
            return Err(fault.of_expression(expression.whole()));
        }
        let holds = match inquiry {
            Inquiry::Value(_, holds) => holds,
            Inquiry::Members(set) => match set.members {
                Members::Pieces(kinds) => Type::Piece(kinds),
                Members::Tiles(_) | Members::Cells => Type::Cell,
                Members::Directions(_) => Type::Direction,
            },
        };
        Ok(values
            .into_iter()
            .map(|raw| show(game, &copy, holds, raw))
            .collect())
    }

    fn piece_named(&self, game: &Game, name: &str) -> Result<PieceRef> {
        require_piece_name(&game.rules, name)?;
        let is_named = |&piece: &PieceRef| names_piece(name, &piece_name(game, self, piece));
        let mut named = self.field.living().filter(is_named);
        match (named.next(), named.next()) {
            (Some(piece), None) => Ok(piece),
            (Some(first), Some(_)) => {
                let hint = format!("name one, such as `{}`", piece_name(game, self, first));
                Err(Error::new(format!("there is more than one `{name}`")).hint(hint))
            }
            (None, _) => Err(Error::new(format!(
                "no `{name}` is in the game at this turn"
            ))),
        }
    }
}
