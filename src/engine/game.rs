//! A game: everything that all of its plays share, and its rules in the form that runs.
//!
//! The two are in one file because each refers to the other: a game holds its code, and code reads the game.

use std::fmt;
use std::sync::Arc;

use super::facts::Facts;
use super::handles::{PieceRef, Raw};
use super::report::Value;
use super::state::{Choice, Flow, State};
use super::terrain::Terrain;
use crate::board::Board;
#[cfg(feature = "tools")]
use crate::diagnostic::{Diagnostic, Result};
use crate::limits::MAX_KINDS;
use crate::rules::{Cause, Kinds, RuleSet};

/// A rule set, a board and parameters, compiled together. It never changes, so threads can share it.
pub struct Game {
    pub(crate) rules: Arc<RuleSet>,
    /// The board as drawn, with a scenario's pieces on it.
    pub(crate) board: Board,
    pub(super) terrain: Terrain,
    pub(super) params: Vec<i32>,
    pub(super) code: Compiled,
    pub(super) seats: usize,
    /// Whether a board was given, as against a blank one.
    pub(super) is_drawn: bool,
    /// The kinds that the board does not have, and so `count` places.
    pub(super) unplaced: Vec<u8>,
    /// The keys of each state's streams.
    pub(super) stream_keys: Vec<u64>,
    /// The board with its own pieces, before anything random happens. `None` only while the game is being built.
    pub(super) template: Option<State>,
}

impl Game {
    /// The number of seats.
    pub fn seats(&self) -> usize {
        self.seats
    }

    /// Refuses a seat that a user names and the game does not have.
    #[cfg(feature = "tools")]
    pub(crate) fn check_seat(&self, seat: usize) -> Result<()> {
        let hint = match self.seats {
            seats if seat < seats => return Ok(()),
            0 => "it has no players at all; `gridrules run` plays it".to_owned(),
            1 => "its only seat is 0".to_owned(),
            seats => format!("its seats go from 0 to {}", seats - 1),
        };
        let error = Diagnostic::error(format!("this game has no seat {seat}"));
        Err(error.hint(hint).into())
    }

    /// Whether seats take turns, so that only one decides in each round.
    pub fn takes_turns(&self) -> bool {
        self.rules.takes_turns()
    }

    /// Whether the rules can hide a tile, a piece or a variable from a seat.
    #[inline]
    pub fn hides_anything(&self) -> bool {
        self.code.hiding.is_some()
    }

    /// Whether every program is one action, with no number, card or answer, and no test says which seats decide.
    #[inline]
    pub(crate) fn has_single_moves(&self) -> bool {
        self.code.decision.is_simple
    }

    /// The number of actions in a program, and so of turns in a round.
    pub fn registers(&self) -> usize {
        self.code.decision.registers
    }

    /// Each parameter and its value, in the rule set's order.
    pub fn params(&self) -> impl Iterator<Item = (&str, Value)> {
        let params = self.rules.params.iter().zip(&self.params);
        params.map(|(param, &raw)| {
            let value = Value::decode(&self.terrain, param.holds, raw);
            (param.name.as_str(), value)
        })
    }

    /// The lowest and highest number dealt, if numbers are.
    pub(crate) fn deal(&self) -> Option<(i32, i32)> {
        self.code.decision.deal
    }

    /// Where the rule set's default action is among `choices`; failing that, 0.
    pub(crate) fn default_among(&self, choices: &[Choice]) -> usize {
        choices
            .iter()
            .position(|choice| Some(choice.action()) == self.rules.decision.default_action)
            .unwrap_or(0)
    }

    #[cfg(feature = "tools")]
    pub(super) fn findings(&self) -> std::sync::MutexGuard<'_, super::report::Findings> {
        crate::locks::lock(&self.code.findings)
    }

    pub(super) fn template(&self) -> &State {
        self.template
            .as_ref()
            .expect("a game is complete before anyone sees it")
    }

    #[inline(always)]
    pub(super) fn kind(&self, kind: u8) -> &KindCode {
        &self.code.kinds[usize::from(kind)]
    }

    /// The values allowed to a variable of this kind of piece, or with `None` of the game.
    #[cfg(feature = "tools")]
    pub(crate) fn bounds(&self, kind: Option<u8>, name: &str) -> std::ops::RangeInclusive<i32> {
        let Bounds { least, most } = match kind {
            Some(kind) => self.kind(kind).bounds[self.rules.slot(kind, name).unwrap()],
            None => {
                let mut globals = self.rules.globals.iter();
                let index = globals.position(|(it, _)| *it.name == name).unwrap();
                self.code.globals[index].bounds
            }
        };
        least..=most
    }
}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Game")
            .field("rules", &self.rules.name)
            .field("seats", &self.seats)
            .finish_non_exhaustive()
    }
}

/// A compiled expression, or with [`Flow`] a compiled step.
pub(super) struct Code<T = i32>(Box<Closure<T>>);

/// The last argument is the innermost subject, raw.
type Closure<T> = dyn Fn(&Game, &mut State, i32) -> T + Send + Sync;

/// The subject for code that has none.
pub(super) const NO_SUBJECT: PieceRef = PieceRef::NONE;

impl<T> Code<T> {
    pub fn new(closure: impl Fn(&Game, &mut State, i32) -> T + Send + Sync + 'static) -> Self {
        Self(Box::new(closure))
    }

    #[inline(always)]
    pub fn run(&self, game: &Game, state: &mut State, subject: impl Raw) -> T {
        (self.0)(game, state, subject.raw())
    }
}

impl Code {
    /// The value of an expression, as the type that the checker proved it to have.
    #[inline(always)]
    pub fn value<V: Raw>(&self, game: &Game, state: &mut State, subject: impl Raw) -> V {
        V::from_raw(self.run(game, state, subject))
    }

    #[inline(always)]
    pub fn holds(&self, game: &Game, state: &mut State, subject: impl Raw) -> bool {
        self.value(game, state, subject)
    }
}

/// Steps in order, each with the phase that it belongs to.
pub(super) type PhaseList = Vec<(usize, Code<Flow>)>;

/// The values that a variable can have. `least` is not above `most`.
#[derive(Clone, Copy)]
pub(super) struct Bounds {
    pub least: i32,
    pub most: i32,
}

impl Bounds {
    pub const NONE: Self = Self {
        least: i32::MIN,
        most: i32::MAX,
    };

    #[inline(always)]
    pub fn clamp(self, value: i32) -> i32 {
        value.max(self.least).min(self.most)
    }
}

#[derive(Default)]
pub(super) struct Compiled {
    pub kinds: Vec<KindCode>,
    pub reactive_tiles: ReactiveTiles,
    /// The kinds of piece that are solid.
    pub solid: Kinds,
    /// The kinds of piece that may cover several cells.
    pub rigid: Kinds,
    /// The kinds of tile on which solid pieces may pile up.
    pub shared: Kinds,
    /// The kinds of tile that have `entering` steps.
    pub entered_tiles: Kinds,
    /// By kind of tile.
    pub entering: Vec<Option<Trigger<Flow>>>,
    pub beam_barrier: Barrier,
    pub globals: Vec<GlobalCode>,
    pub needs: Vec<Code>,

    pub decision: DecisionCode,
    pub actions: Vec<ActionCode>,
    /// The choices on offer, if they are the same in every round.
    pub constant_choices: Option<Vec<Choice>>,

    pub setup: PhaseList,
    pub round_start: PhaseList,
    pub turn: PhaseList,
    pub round_end: PhaseList,

    pub score: Option<Code>,
    pub bound: Option<Code>,
    pub estimate: Option<Code>,
    pub lua_arguments: Vec<Option<Code>>,
    /// For pictures: the beams that tiles send, with nothing done to what they hit.
    pub tile_beams: Vec<Code<Flow>>,
    /// `None` if every seat sees the whole position.
    pub hiding: Option<Hiding>,
    pub facts: Facts,
    /// What watched tests have reported. It is not in the state, which every game would then have to copy.
    #[cfg(feature = "tools")]
    pub findings: std::sync::Mutex<super::report::Findings>,
}

/// By kind of piece: the tiles that may block it, or that it sets off. Every step reads this, so it is flat.
pub(super) struct ReactiveTiles([Kinds; MAX_KINDS]);

impl Default for ReactiveTiles {
    fn default() -> Self {
        Self([0; MAX_KINDS])
    }
}

impl ReactiveTiles {
    #[inline(always)]
    pub fn of(&self, kind: u8) -> Kinds {
        // The remainder changes nothing, and spares a bounds check.
        self.0[usize::from(kind) % MAX_KINDS]
    }

    pub fn add(&mut self, kind: usize, tiles: Kinds) {
        self.0[kind] |= tiles;
    }
}

/// The tests under `hidden`, and the clues.
pub(super) struct Hiding {
    /// Each with its kind.
    pub tiles: Vec<(u8, Code)>,
    pub pieces: Vec<(u8, Code)>,
    /// Each with its kind, or `None` for the game, and its slot.
    pub variables: Vec<(Option<u8>, usize, Code)>,
    pub misfit: Code,
}

pub(super) struct GlobalCode {
    pub start: Code,
    pub bounds: Bounds,
}

pub(super) struct KindCode {
    pub seated: bool,
    pub pushes: i32,
    /// `None` if it always is.
    pub pushable: Option<Trigger<i32>>,
    /// For each of [`Cause::OF_STEPS`].
    pub barriers: [Barrier; 3],
    pub count: Code,
    pub place: Code,
    pub facing: Option<Code>,
    pub facing_reads_variables: bool,
    /// By slot: the starting values that are constant.
    pub constant_starts: Vec<i32>,
    /// The other starting values, each with its slot, and after those that it reads.
    pub computed_starts: Vec<(usize, Code)>,
    /// By slot.
    pub bounds: Vec<Bounds>,
}

impl KindCode {
    #[inline(always)]
    pub fn barrier(&self, cause: Cause) -> &Barrier {
        &self.barriers[cause as usize]
    }
}

/// The tiles that stop one kind of thing coming in for one cause.
#[derive(Default)]
pub(super) struct Barrier {
    pub tiles: Kinds,
    /// Those among them that do so only sometimes.
    pub tests: Vec<(u8, Trigger<i32>)>,
}

/// Code that movement runs, and that may itself cause movement.
pub(super) struct Trigger<T> {
    pub code: Code<T>,
    /// What one run takes from the budget of steps.
    pub cost: i64,
    /// A measure of the call stack that one run takes.
    pub depth: u32,
}

#[derive(Default)]
pub(super) struct DecisionCode {
    /// `None` if every seat always decides.
    pub test: Option<Code>,
    pub registers: usize,
    /// Whether every seat, or every mover, simply picks one action.
    pub is_simple: bool,
    /// Whether a round must pass the turn on, or note the position, as it begins.
    pub keeps_track: bool,
    pub deal: Option<(i32, i32)>,
    pub deck: Vec<Choice>,
    /// There if there is a deck.
    pub hand_and_locked: Option<[Code; 2]>,
    pub questions: Vec<QuestionCode>,
}

pub(super) struct QuestionCode {
    pub test: Code,
    pub answers: Vec<Code<Flow>>,
}

pub(super) struct ActionCode {
    /// The tests that are the same whatever is picked, if they are worth testing first.
    pub may_pick: Option<Code>,
    /// Pushes what the action may pick on the stack.
    pub pick: Option<Code<Flow>>,
    /// Whether `pick` has a member, for an action that needs nothing else to be legal. Only `can` uses it.
    pub has_pick: Option<Code>,
    /// Whether the cell that the state has `picked` is a member of `pick`, for an action that names just one cell.
    pub may_pick_cell: Option<Code>,
    /// Pushes the cells that it may name as `to`. This and what follows read the state's `picked`.
    pub to: Option<Code<Flow>>,
    /// `None` if it always is.
    pub legal: Option<Code>,
    pub leaves: Option<Code>,
    pub steps: Code<Flow>,
    /// What one run of `steps` takes from the budget, and one of the tests.
    pub cost: i64,
    pub cost_of_tests: i64,
    /// A measure of the call stack that finding out whether it is legal takes.
    pub depth: u32,
}
