//! What the seats have decided, and how moves write it.

use super::position::{drawn_number, shown_id};
use crate::board::HIDDEN_NUMBER;
use crate::engine::game::Game;
use crate::engine::handles::{Cell, PieceRef, Raw};
use crate::engine::state::{Choice, Piece, State};
use crate::grid::Point;
use crate::rules::Members;

impl State {
    /// All of the seat's registers.
    pub fn program(&self, game: &Game, seat: usize) -> &[Choice] {
        &self.table.programs[seat * game.registers()..][..game.registers()]
    }

    /// The cards that the seat's last registers keep.
    pub fn locked_cards(&self, game: &Game, seat: usize) -> &[Choice] {
        let unlocked = game.registers() - usize::from(self.table.seats[seat].locked);
        &self.program(game, seat)[unlocked..]
    }

    /// The questions that the seat is asked, each with its answer so far.
    pub fn questions(&self, game: &Game, seat: usize) -> impl Iterator<Item = (usize, usize)> {
        let count = game.rules.decision.questions.len();
        let answers = &self.table.answers[seat * count..][..count];
        let numbered = answers.iter().enumerate();
        numbered.filter_map(|(question, &answer)| Some((question, usize::from(answer?))))
    }

    /// The pieces that a move could name: for each its `target` in a choice, and its id, kind and cell.
    pub fn pickable_pieces(
        &self,
        game: &Game,
    ) -> impl Iterator<Item = (i32, u32, u8, Option<Point>)> {
        self.field.living().map(|target| {
            let piece = self.field.piece(target);
            let at = game.terrain.point(piece.at);
            (target.raw(), shown_id(self, target), piece.kind, at)
        })
    }

    /// Whether a choice picks a piece that is not in the game.
    pub fn lacks_pick(&self, game: &Game, choice: Choice) -> bool {
        let action = game.rules.actions.get(choice.action());
        let members = action.and_then(|it| Some(it.pick.as_ref()?.members));
        matches!(members, Some(Members::Pieces(_)))
            && !self.field.piece(PieceRef::from_raw(choice.target)).alive
    }

    /// The cell that a choice picks, or that of the piece that it picks.
    pub fn picked_cell(&self, game: &Game, choice: Choice) -> Option<Point> {
        let cell = match game
            .rules
            .actions
            .get(choice.action())?
            .pick
            .as_ref()?
            .members
        {
            Members::Pieces(_) => self.field.piece(PieceRef::from_raw(choice.target)).at,
            _ => Cell::from_raw(choice.target),
        };
        game.terrain.point(cell)
    }

    /// The piece that covers a cell, as a choice's `target`, for each that does.
    pub fn pieces_covering(&self, game: &Game, at: Point) -> impl Iterator<Item = i32> {
        self.field
            .pile(game.terrain.cell_at(at))
            .map(|part| self.field.whole(part).raw())
    }

    /// The cell that a choice names as `to`.
    pub fn destination(game: &Game, choice: Choice) -> Option<Point> {
        game.terrain.point(Cell::from_raw(choice.to))
    }

    /// The target that stands for a cell: 0 if it is off the board.
    pub fn pickable_cell(game: &Game, at: Point) -> i32 {
        game.terrain.cell_at(at).raw()
    }

    /// A choice as moves write it.
    pub fn spell(&self, game: &Game, choice: Choice) -> String {
        let numbered = game.deal().is_some() || !game.code.decision.deck.is_empty();
        match self.spell_action(game, choice) {
            Some(action) if numbered => format!("{action}@{}", choice.number),
            Some(action) => action,
            None => "-".to_owned(),
        }
    }

    /// A choice's action and target as moves write them, without its number.
    pub fn spell_action(&self, game: &Game, choice: Choice) -> Option<String> {
        let action = game.rules.actions.get(choice.action())?;
        let target = match action.pick.as_ref().map(|pick| pick.members) {
            _ if choice.target == 0 => None,
            Some(Members::Pieces(_)) => self.spell_piece(game, choice),
            _ => {
                let at = game.terrain.point(Cell::from_raw(choice.target));
                at.map(|at| at.to_string())
            }
        };
        let to = game
            .terrain
            .point(Cell::from_raw(choice.to))
            .map(|to| to.to_string());
        Some(action.name.clone() + &target.unwrap_or_default() + &to.unwrap_or_default())
    }

    /// A piece that is owned, rigid or sent `to` a cell goes by its own cell, as do all in a game that hides
    /// things. Any other goes by its number. That is if that leaves no doubt: otherwise it goes by its id.
    fn spell_piece(&self, game: &Game, choice: Choice) -> Option<String> {
        let picked = PieceRef::from_raw(choice.target);
        let Piece { kind, at, .. } = *self.field.pieces.get(picked.index())?;
        let id = shown_id(self, picked);
        let written = &game.rules.pieces[usize::from(kind)];
        let goes_by_cell =
            !written.sides.is_empty() || written.rigid || game.hides_anything() || choice.to != 0;
        if goes_by_cell
            && let Some(Members::Pieces(kinds)) = game.rules.actions[choice.action()]
                .pick
                .as_ref()
                .map(|it| it.members)
            && self.field.occupant(at, kinds, picked).is_none()
            && let Some(at) = game.terrain.point(at)
        {
            return Some(at.to_string());
        }
        let numbered_kinds = game.rules.numbered_picks(choice.action());
        if numbered_kinds == 0 {
            return Some(format!(":{id}"));
        }
        let is_unique = |number: u32| {
            let has_it = |&piece: &PieceRef| {
                self.field.piece(piece).kind_bit & numbered_kinds != 0
                    && drawn_number(game, self, piece) == Some(number)
            };
            self.field.living().filter(has_it).eq([picked])
        };
        Some(match drawn_number(game, self, picked) {
            Some(number) if number != HIDDEN_NUMBER && is_unique(number) => format!(":{number}"),
            _ => format!(":#{id}"),
        })
    }

    /// What each seat has decided in this round, as a scenario's moves write it. Where they take turns, that is
    /// the mover's program alone.
    pub fn spell_round(&self, game: &Game) -> Vec<String> {
        if game.takes_turns() {
            return vec![self.spell_program(game, self.mover())];
        }
        let spell = |seat| {
            if self.decides(seat) {
                self.spell_program(game, seat)
            } else {
                "-".to_owned()
            }
        };
        (0..game.seats).map(spell).collect()
    }

    /// The seat's registers, and its answers that are not the first, as moves write them.
    pub fn spell_program(&self, game: &Game, seat: usize) -> String {
        let mut words = vec![];
        for &choice in self.program(game, seat) {
            if choice != Choice::NOTHING {
                words.push(self.spell(game, choice));
            }
        }
        for (question, answer) in self.questions(game, seat) {
            if answer != 0 {
                let question = &game.rules.decision.questions[question];
                words.push(format!("{}={}", question.name, question.answers[answer].0));
            }
        }
        if words.is_empty() {
            "-".to_owned()
        } else {
            words.join(" ")
        }
    }
}
