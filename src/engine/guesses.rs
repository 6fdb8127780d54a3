//! Guesses at what is hidden from a seat, made from what it sees and from the rule set's `clues` alone.
//!
//! They are the steps of a random walk. Each step changes one thing that would stay hidden. One that fits the clues
//! worse is taken only now and then, so the walk spends its time on positions that fit them.

use super::game::{Bounds, Code, Game, Hiding, NO_SUBJECT};
use super::handles::{Cell, Dir, PieceRef, Raw};
use super::hiding::is_hidden;
use super::mechanics::obstacles::solid_in_the_way;
use super::mechanics::pieces;
use super::random::Rng;
use super::state::{Mark, State};
use crate::limits::MAX_PIECES;
use crate::rules::{Cause, Type};

/// With no clue, a thing is there on one cell for so many where it is not.
const ODDS_AGAINST_A_THING: usize = 5;
/// The odds against a step that adds 1 to the misfit. They double while the walk finds nothing that fits.
const ODDS_AGAINST_A_MISFIT: usize = 8;
/// Rounds of steps that one guess may take before it settles for the best fit so far.
const MOST_SWEEPS: u32 = 24;
/// What a number without bounds is taken to lie between.
const USUAL_NUMBERS: Bounds = Bounds { least: 0, most: 9 };

/// Something that the walk may change.
#[derive(Clone, Copy)]
enum Unknown<'a> {
    Tiles(u8, &'a Code),
    /// Pieces of a kind, of which any number may be hidden.
    Pieces(u8, &'a Code),
    /// The cell of a seat's piece.
    Place(PieceRef, &'a Code),
    /// Of a piece, or with `none` of the game.
    Variable(PieceRef, usize),
}

pub(crate) struct Guesses<'a> {
    game: &'a Game,
    hiding: &'a Hiding,
    unknowns: Vec<Unknown<'a>>,
    /// The pieces from here on in the list are guesses.
    first_guessed: usize,
    current: State,
    misfit: i32,
    trial: State,
    /// The engine's work so far.
    pub work: u64,
}

impl<'a> Guesses<'a> {
    /// `None` if the game hides nothing.
    pub fn new(game: &'a Game, state: &State, seat: usize, rng: &mut Rng) -> Option<Self> {
        let hiding = game.code.hiding.as_ref()?;
        let (mut seen, unseen) = game.seen_and_unseen(state, seat);
        seen.scratch.unseen_variables.clear();
        let mut unknowns = Vec::from_iter(
            hiding
                .tiles
                .iter()
                .map(|(kind, test)| Unknown::Tiles(*kind, test)),
        );
        for (kind, test) in &hiding.pieces {
            if !game.kind(*kind).seated {
                unknowns.push(Unknown::Pieces(*kind, test));
                continue;
            }
            let of_kind = unseen
                .pieces
                .iter()
                .filter(|&&it| seen.field.piece(it).kind == *kind);
            unknowns.extend(of_kind.map(|&piece| Unknown::Place(piece, test)));
        }
        let is_there = |piece: PieceRef| piece.is_none() || seen.field.piece(piece).alive;
        let variables = unseen.variables.iter().filter(|it| is_there(it.0));
        unknowns.extend(variables.map(|&(piece, slot)| Unknown::Variable(piece, slot)));
        let mut guesses = Self {
            game,
            hiding,
            unknowns,
            first_guessed: seen.field.pieces.len(),
            trial: seen.clone(),
            current: seen,
            misfit: i32::MAX,
            work: 0,
        };
        guesses.start(rng);
        Some(guesses)
    }

    /// Gives every variable a value, and every seat's piece a cell.
    fn start(&mut self, rng: &mut Rng) {
        const TRIES_FOR_A_CELL: usize = 64;
        for index in 0..self.unknowns.len() {
            let unknown = self.unknowns[index];
            if matches!(unknown, Unknown::Place(..) | Unknown::Variable(..)) {
                let _ = (0..TRIES_FOR_A_CELL).any(|_| {
                    self.trial.reset_budget();
                    self.change(unknown, rng)
                });
            }
        }
        self.misfit = self.misfit_of_trial();
        self.current.copy_from(&self.trial);
    }

    /// Makes `guess` the next guess, at a cost of about `most_work` or less. False if it does not fit the clues.
    pub fn next(&mut self, guess: &mut State, rng: &mut Rng, most_work: u64) -> bool {
        let sweep = self.game.terrain.cells.len() + self.unknowns.len();
        let last_work = self.work.saturating_add(most_work);
        guess.copy_from(&self.current);
        let mut best = i32::MAX;
        for sweeps in 0..MOST_SWEEPS {
            let odds = ODDS_AGAINST_A_MISFIT << (sweeps % 4);
            for _ in 0..sweep {
                if self.unknowns.is_empty() || self.work >= last_work {
                    return self.misfit <= best && self.take(guess);
                }
                self.step(odds, rng);
                // The first sweep only leads away from the last guess.
                if sweeps > 0 && self.misfit < best {
                    best = self.misfit;
                    if self.take(guess) {
                        return true;
                    }
                }
            }
        }
        false
    }

    /// Copies the walk's position, and tells whether it fits.
    fn take(&self, guess: &mut State) -> bool {
        guess.copy_from(&self.current);
        self.misfit == 0
    }

    fn step(&mut self, odds: usize, rng: &mut Rng) {
        self.trial.copy_from(&self.current);
        self.trial.reset_budget();
        self.work += self.current.field.size() as u64;
        let unknown = self.unknowns[rng.below(self.unknowns.len())];
        if !self.change(unknown, rng) {
            return;
        }
        let misfit = self.misfit_of_trial();
        if (self.misfit..misfit).all(|_| rng.below(odds) == 0) {
            std::mem::swap(&mut self.current, &mut self.trial);
            self.misfit = misfit;
        }
    }

    fn misfit_of_trial(&mut self) -> i32 {
        let (game, code) = (self.game, &self.hiding.misfit);
        let (misfit, work) = self
            .trial
            .with_work(|state| code.run(game, state, NO_SUBJECT));
        self.work += work;
        self.trial
            .check_limits(&game.rules)
            .map_or(i32::MAX, |()| misfit)
    }

    /// Changes the trial. False if the seat would have seen that.
    fn change(&mut self, unknown: Unknown, rng: &mut Rng) -> bool {
        let cell = self.any_cell(rng);
        match unknown {
            Unknown::Tiles(kind, test) => self.change_tile(kind, test, cell, rng),
            Unknown::Pieces(kind, test) => self.change_pieces(kind, test, cell, rng),
            Unknown::Place(piece, test) => self.put(piece, test, cell),
            Unknown::Variable(piece, slot) => {
                self.change_variable(piece, slot, rng);
                true
            }
        }
    }

    fn any_cell(&self, rng: &mut Rng) -> Cell {
        let cells = &self.game.terrain.cells;
        cells[rng.below(cells.len())]
    }

    /// Adds the tile to a cell, or takes it away, or moves it from there: as often to a neighbour as far off.
    fn change_tile(&mut self, kind: u8, test: &Code, mut cell: Cell, rng: &mut Rng) -> bool {
        let game = self.game;
        if self.trial.field.has_tile(cell, 1 << kind) {
            if !is_hidden(game, &mut self.trial, test, cell) {
                return false;
            }
            self.trial.field.erase(cell, kind);
            cell = match rng.below(3) {
                0 => return true,
                1 => game
                    .terrain
                    .neighbour(cell, Dir::from_index(1 + rng.below(8))),
                _ => self.any_cell(rng),
            };
        } else if rng.below(3 * ODDS_AGAINST_A_THING) != 0 {
            return false;
        }
        if cell.is_none() || self.trial.field.has_tile(cell, 1 << kind) {
            return false;
        }
        let mark = Mark {
            dir: Dir::from_index(1 + 2 * rng.below(4)),
            number: rng.within((1, USUAL_NUMBERS.most)),
        };
        self.trial.field.paint(cell, kind, mark);
        is_hidden(game, &mut self.trial, test, cell)
    }

    /// Adds a piece, or takes the latest guess away, or moves any.
    fn change_pieces(&mut self, kind: u8, test: &Code, cell: Cell, rng: &mut Rng) -> bool {
        let (game, field) = (self.game, &mut self.trial.field);
        let guessed = field.pieces.len() - self.first_guessed;
        match rng.below(3) {
            0 if rng.below(2) == 0
                && field.population < MAX_PIECES
                && !field.is_out_of_handles() =>
            {
                let has_sides = !game.rules.pieces[usize::from(kind)].sides.is_empty();
                let owner = game
                    .rules
                    .owner_slot
                    .filter(|_| has_sides)
                    .map(|slot| (slot, rng.below(game.seats) as i32));
                let piece = pieces::create(
                    game,
                    &mut self.trial,
                    kind,
                    cell,
                    Dir::NONE,
                    owner.as_slice(),
                );
                self.put(piece, test, cell)
            }
            1 if guessed > 0 => {
                field.take_back_last();
                true
            }
            2 if guessed > 0 => {
                let piece = PieceRef::from_index(self.first_guessed + rng.below(guessed));
                field.piece(piece).kind == kind && self.put(piece, test, cell)
            }
            _ => false,
        }
    }

    fn put(&mut self, piece: PieceRef, test: &Code, cell: Cell) -> bool {
        let (game, state) = (self.game, &mut self.trial);
        let kind = state.field.piece(piece).kind;
        let barrier = game.kind(kind).barrier(Cause::Own);
        let is_barred = barrier.tests.is_empty() && state.field.has_tile(cell, barrier.tiles);
        if is_barred || solid_in_the_way(game, state, kind, cell, piece).is_some() {
            return false;
        }
        let from = state.field.piece(piece).at;
        state.field.relocate(piece, cell);
        let is_unseen = is_hidden(game, state, test, piece);
        if !is_unseen {
            state.field.relocate(piece, from);
        }
        is_unseen
    }

    fn change_variable(&mut self, piece: PieceRef, slot: usize, rng: &mut Rng) {
        let (game, rules) = (self.game, &self.game.rules);
        let (variable, bounds) = match piece.is_some() {
            true => (
                &rules.slots[slot],
                game.kind(self.trial.field.piece(piece).kind).bounds[slot],
            ),
            false => (&rules.globals[slot].0, game.code.globals[slot].bounds),
        };
        let is_bounded = bounds.least > i32::MIN && bounds.most < i32::MAX;
        let numbers = if is_bounded { bounds } else { USUAL_NUMBERS };
        *self.trial.field.variable_mut(piece, slot) = match variable.holds {
            Type::Flag => rng.within((0, 1)),
            Type::Direction => rng.within((1, 8)),
            Type::Cell => self.any_cell(rng).raw(),
            _ => bounds.clamp(rng.within((numbers.least, numbers.most))),
        };
    }
}
