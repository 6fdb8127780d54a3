//! A rule set in the form that runs.

use super::Code;
use crate::engine::facts::Facts;
use crate::engine::play::choices::Choice;
use crate::limits::MAX_KINDS;
use crate::rules::Kinds;

/// Steps in order, each with the phase that it belongs to.
pub(in crate::engine) type Script = Vec<(usize, Code<bool>)>;

/// The least and the most that a variable can be.
pub(in crate::engine) type Bounds = (i32, i32);

#[derive(Default)]
pub(in crate::engine) struct Compiled {
    pub kinds: Vec<KindCode>,
    pub reactions: Reactions,
    pub solid: Kinds,
    pub shared: Kinds,
    /// The tiles that have `entering` steps.
    pub entered_tiles: Kinds,
    /// By kind of tile.
    pub entering: Vec<Option<Trigger<bool>>>,
    pub beam_barrier: Barrier,
    pub globals: Vec<(Code, Bounds)>,
    pub needs: Vec<Code>,

    pub decision: DecisionCode,
    pub actions: Vec<ActionCode>,
    pub constant_choices: Option<Vec<Choice>>,

    pub setup: Script,
    pub round_start: Script,
    pub turn: Script,
    pub round_end: Script,

    pub score: Option<Code>,
    pub bound: Option<Code>,
    pub estimate: Option<Code>,
    pub lua_arguments: Vec<Option<Code>>,
    /// The beams that tiles send, with nothing done to what they hit.
    pub emitters: Vec<Code<bool>>,
    pub facts: Facts,
}

/// By kind of piece: the tiles that may block it, or that it sets off. Every step reads this, so it is flat.
pub(in crate::engine) struct Reactions([Kinds; MAX_KINDS]);

impl Default for Reactions {
    fn default() -> Self {
        Self([0; MAX_KINDS])
    }
}

impl Reactions {
    #[inline(always)]
    pub fn of(&self, kind: u8) -> Kinds {
        self.0[usize::from(kind) % MAX_KINDS]
    }

    pub(super) fn add(&mut self, kind: usize, tiles: Kinds) {
        self.0[kind] |= tiles;
    }
}

pub(in crate::engine) struct KindCode {
    pub seated: bool,
    pub pushes: i32,
    /// `None` if it always is.
    pub pushable: Option<Trigger<i32>>,
    /// For its own steps, being pushed, and being carried.
    pub barriers: [Barrier; 3],
    pub count: Code,
    pub place: Code,
    pub starts_lifted: bool,
    pub facing: Option<Code>,
    /// By slot: the starting values that are constant.
    pub first_values: Vec<i32>,
    /// The other starting values, each with its slot.
    pub starts: Vec<(usize, Code)>,
    /// By slot.
    pub bounds: Vec<Bounds>,
}

/// The tiles that stop one kind of thing coming in for one cause.
#[derive(Default)]
pub(in crate::engine) struct Barrier {
    pub tiles: Kinds,
    /// Those among them that do so only sometimes.
    pub tests: Vec<(u8, Trigger<i32>)>,
}

/// Code that movement runs, and that may itself cause movement.
pub(in crate::engine) struct Trigger<T> {
    pub code: Code<T>,
    pub cost: i64,
    /// A measure of the call stack that one run takes.
    pub depth: u32,
}

#[derive(Default)]
pub(in crate::engine) struct DecisionCode {
    /// `None` if every seat always decides.
    pub test: Option<Code>,
    pub registers: usize,
    /// Whether every seat simply picks one action.
    pub is_plain: bool,
    pub deal: Option<Bounds>,
    pub deck: Vec<Choice>,
    /// There if there is a deck.
    pub hand_and_locked: Option<[Code; 2]>,
    pub questions: Vec<QuestionCode>,
}

pub(in crate::engine) struct QuestionCode {
    pub test: Code,
    pub answers: Vec<Code<bool>>,
}

pub(in crate::engine) struct ActionCode {
    /// Pushes what the action may pick on the stack.
    pub pick: Option<Code<bool>>,
    /// `None` if it always is.
    pub legal: Option<Code>,
    pub steps: Code<bool>,
    pub cost: i64,
}
