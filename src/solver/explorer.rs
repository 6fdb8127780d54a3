//! The game as a search sees it: one seat's moves, while the others play the default action.

use std::ops::Range;

use super::budget::Meter;
use super::moves::{
    Breadth, Move, MoveList, spend_card, submit_default, take_default, unused_numbers,
};
use super::node::{Node, Stop};
use crate::diagnostic::Result;
use crate::engine::{Choice, Game, Program, Stage, State};
use crate::limits::MAX_MOVES;
use crate::rules::Aim;

/// Turns in a row without a choice for the seat, after which a line is given up.
const MOST_IDLE_TURNS: u32 = 2_000;

/// Whose play is searched, and for what.
#[derive(Clone, Copy)]
pub(crate) struct Goal<'a> {
    pub game: &'a Game,
    pub seat: usize,
    pub aim: Aim,
    /// The game ends after this many turns, with no winner.
    pub max_turns: Option<u32>,
    /// Whether play goes on through a round in which no seat has a legal action.
    all_may_pass: bool,
}

impl<'a> Goal<'a> {
    /// Written moves, in which a seat with no legal action passes as `-`.
    pub fn for_moves(game: &'a Game, seat: usize, max_turns: Option<u32>) -> Self {
        let aim = game.rules.best.aim;
        Self {
            game,
            seat,
            aim,
            max_turns,
            all_may_pass: true,
        }
    }

    /// A bot's play, which ends as `no legal move` when no seat can choose.
    pub fn for_bot(game: &'a Game, seat: usize) -> Self {
        Self {
            all_may_pass: false,
            ..Self::for_moves(game, seat, None)
        }
    }

    /// The quickest win, whatever the rule set's aim is.
    #[cfg(feature = "tools")]
    pub fn quickest_win(self) -> Self {
        Self {
            aim: Aim::FewestTurns,
            ..self
        }
    }

    /// The rule set's bound, if it has one for this aim.
    pub(super) fn bound(&self, state: &mut State, meter: &mut Meter) -> Result<Option<i64>> {
        if self.aim != self.game.rules.best.aim {
            return Ok(None);
        }
        let bound = meter.run(state, |state| state.bound(self.game, self.seat))?;
        Ok(bound.map(i64::from))
    }

    pub(super) fn score(&self, state: &mut State, meter: &mut Meter) -> Result<i32> {
        meter.run(state, |state| state.score(self.game, self.seat))
    }
}

pub(crate) struct Explorer<'a> {
    pub(super) goal: Goal<'a>,
    pub(super) root: Node,
    pub(super) breadth: Breadth,
    pub(super) meter: Meter,
    /// Once the meter reaches this, lines are given up.
    pub(super) most_steps: u64,
    /// Whether any line has been given up, so that nothing is proved.
    pub(super) has_given_up: bool,
    /// Lines end here, since a scenario could not hold the moves of a longer one.
    last_turn: u32,
    legal: Vec<Choice>,
}

impl<'a> Explorer<'a> {
    /// The state is between rounds, or waits for a decision that nobody has made yet.
    pub fn new(goal: Goal<'a>, state: State, most_steps: u64) -> Result<Self> {
        let game = goal.game;
        let moves_a_round = game.seats() * (game.registers() + game.rules.decision.questions.len());
        let most_turns = MAX_MOVES / moves_a_round * game.registers();
        let mut root = Node::new(state);
        let mut explorer = Self {
            goal,
            root: root.clone(),
            breadth: Breadth::LikelyMoves,
            meter: Meter::default(),
            most_steps,
            has_given_up: false,
            last_turn: root.state.turn().saturating_add(most_turns as u32),
            legal: vec![],
        };
        if root.state.stage() == Stage::Deciding {
            root.stop = explorer.stop_here(&mut root.state)?;
            explorer.open_round(&mut root)?;
        }
        explorer.play_to_next_choice(&mut root)?;
        Ok(Self { root, ..explorer })
    }

    #[inline]
    pub(super) fn is_out_of_steps(&self) -> bool {
        self.meter.steps() >= self.most_steps
    }

    /// Replaces `moves` with those from a node.
    pub(super) fn list_moves(&mut self, node: &mut Node, moves: &mut MoveList) -> Result<()> {
        let Goal { game, seat, .. } = self.goal;
        if !self.has_choice(node) {
            moves.choices.clear();
            return Ok(());
        }
        let offered = match State::constant_choices(game) {
            _ if node.state.open_registers(seat) == 0 => &[][..],
            Some(choices) => choices,
            None if game.registers() > 1 => &node.offered,
            None => {
                self.find_legal(&mut node.state, seat)?;
                &self.legal
            }
        };
        let state = &node.state;
        moves.list_choices(game, state, seat, offered, self.breadth);
        if state.stage() == Stage::Deciding {
            let is_asked = state.questions(game, seat).next().is_some();
            let may_pass = self.goal.all_may_pass || is_asked || game.seats() > 1;
            if moves.choices.is_empty() && may_pass {
                moves.choices.push(Choice::NOTHING);
            }
            self.has_given_up |= !moves.list_answers(game, state, seat, self.breadth);
        }
        Ok(())
    }

    /// Makes `child` the node that a move leads to. True if the seat has another choice there.
    #[inline]
    pub(super) fn try_move(&mut self, parent: &Node, next: Move, child: &mut Node) -> Result<bool> {
        child.copy_from(parent);
        self.play(child, next)
    }

    /// Makes a move, and plays on. True if the seat comes to another choice.
    #[inline]
    pub(super) fn play(&mut self, node: &mut Node, next: Move) -> Result<bool> {
        let Goal { game, seat, .. } = self.goal;
        // This pays for the copy that every move is tried on, and for storing it.
        self.meter
            .add_work(node.state.work_to_copy() + node.offered.len() as u64);
        (node.is_at_turn_limit, node.stop) = (false, None);
        let state = &mut node.state;
        if next.answers != 0 {
            let answers = next.answers(game, state, seat);
            state.submit(
                game,
                seat,
                &Program {
                    choices: vec![],
                    answers,
                },
            );
        }
        if next.choice != Choice::NOTHING {
            state.set_register(game, seat, state.register(), next.choice);
            spend_card(game, &mut node.offered, next.choice);
        }
        if state.stage() == Stage::Deciding && game.reads_priority() {
            self.submit_defaults(state, seat + 1..game.seats())?;
        }
        self.meter.play_turn(game, state)?;
        self.play_to_next_choice(node)
    }

    /// False if the game ends first, or the line is given up.
    #[inline]
    fn play_to_next_choice(&mut self, node: &mut Node) -> Result<bool> {
        let last_idle_turn = node.state.turn().saturating_add(MOST_IDLE_TURNS);
        loop {
            let (stage, turn) = (node.state.stage(), node.state.turn());
            if stage == Stage::Over {
                return Ok(false);
            }
            if self.goal.max_turns.is_some_and(|limit| turn >= limit) {
                node.is_at_turn_limit = true;
                return Ok(false);
            }
            if stage == Stage::BetweenRounds {
                self.begin_round(node)?;
                continue;
            }
            let has_choice = self.has_choice(node);
            let is_idle_too_long =
                !has_choice && (turn >= last_idle_turn || self.is_out_of_steps());
            if is_idle_too_long || turn >= self.last_turn {
                self.has_given_up = true;
                return Ok(false);
            }
            if has_choice {
                return Ok(true);
            }
            self.meter.play_turn(self.goal.game, &mut node.state)?;
        }
    }

    #[inline]
    pub(super) fn has_choice(&self, node: &Node) -> bool {
        let Goal { game, seat, .. } = self.goal;
        let state = &node.state;
        match state.stage() {
            Stage::Deciding => state.decides(seat),
            // A seat that was offered nothing has passed for the whole round.
            Stage::Playing => {
                let offered = State::constant_choices(game).unwrap_or(&node.offered);
                !offered.is_empty() && state.register() < state.open_registers(seat)
            }
            Stage::BetweenRounds | Stage::Over => false,
        }
    }

    fn begin_round(&mut self, node: &mut Node) -> Result<()> {
        // Moves that run out leave the game as it is now, before `round_start` has run.
        let stop = self.stop_here(&mut node.state)?;
        self.meter.begin_round(self.goal.game, &mut node.state)?;
        if node.state.stage() == Stage::Over {
            return Ok(());
        }
        let score = |stop: Option<Stop>| stop.map(|stop| stop.score);
        if node.state.anyone_decides() && score(stop) > score(node.stop) {
            node.stop = stop;
        }
        self.open_round(node)
    }

    fn stop_here(&mut self, state: &mut State) -> Result<Option<Stop>> {
        if self.goal.aim == Aim::FewestTurns {
            return Ok(None);
        }
        let score = self.goal.score(state, &mut self.meter)?;
        let turn = state.turn();
        Ok(Some(Stop { score, turn }))
    }

    /// Lets the rivals decide, and finds what the seat is offered.
    fn open_round(&mut self, node: &mut Node) -> Result<()> {
        let Goal { game, seat, .. } = self.goal;
        let state = &mut node.state;
        // Seats decide in order, and through `priority` a `legal` can see what earlier seats chose. Later seats then
        // have to wait for this one's first register.
        let later_seats_wait = game.reads_priority() && state.decides(seat);
        self.submit_defaults(state, 0..seat)?;
        node.offered.clear();
        if game.registers() > 1 && State::constant_choices(game).is_none() && state.decides(seat) {
            self.find_legal(state, seat)?;
            node.offered.clone_from(&self.legal);
        }
        if !later_seats_wait {
            self.submit_defaults(state, seat + 1..game.seats())?;
        }
        Ok(())
    }

    fn submit_defaults(&mut self, state: &mut State, rivals: Range<usize>) -> Result<()> {
        for rival in rivals {
            if state.decides(rival) {
                self.find_legal(state, rival)?;
                self.meter
                    .add_work((self.legal.len() * state.open_registers(rival)) as u64);
                submit_default(self.goal.game, state, rival, &mut self.legal);
            }
        }
        Ok(())
    }

    fn find_legal(&mut self, state: &mut State, seat: usize) -> Result<()> {
        let (game, legal) = (self.goal.game, &mut self.legal);
        self.meter
            .run(state, |state| state.legal_choices(game, seat, legal))
    }

    /// Writes what tells a node from others. With [`Breadth::EveryMove`], nodes with one key have the same futures.
    #[inline]
    pub(super) fn write_key(&self, node: &mut Node, bytes: &mut Vec<u8>) {
        let Goal {
            game,
            seat,
            aim,
            max_turns,
            ..
        } = self.goal;
        let state = &mut node.state;
        // To a seat that races, reaching a position sooner is never worse. One that plays for score needs its time.
        if aim == Aim::MostScore && (game.has_deadline() || max_turns.is_some()) {
            bytes.extend(state.turn().to_le_bytes());
        }
        state.write_key(game, &self.root.state, bytes);
        if game.registers() > 1 {
            Choice::pack_all(&node.offered, bytes);
            state.write_round_key(game, seat, bytes);
        }
        if self.breadth == Breadth::EveryMove && game.deals_matter() {
            state.write_deal_key(game, &self.root.state, bytes);
        }
    }

    /// The seat's program for each round of a line from the root. If the line ends in a round, defaults fill the rest.
    pub(super) fn programs(&mut self, line: &[Move]) -> Result<Vec<Program>> {
        // The line has been paid for once, and must not be given up now.
        self.most_steps = u64::MAX;
        let mut node = self.root.clone();
        let mut programs = vec![];
        for (index, &next) in line.iter().enumerate() {
            if node.state.stage() == Stage::Deciding {
                programs.push(self.program(&node, &line[index..]));
            }
            self.play(&mut node, next)?;
        }
        Ok(programs)
    }

    /// The program for a line's first round.
    pub fn first_program(&self, line: &[Move]) -> Program {
        self.program(&self.root, line)
    }

    /// The program for the round that `rest` of a line begins with.
    fn program(&self, node: &Node, rest: &[Move]) -> Program {
        let Goal { game, seat, .. } = self.goal;
        let answers = rest[0].answers(game, &node.state, seat);
        if rest[0].choice == Choice::NOTHING {
            return Program {
                choices: vec![],
                answers,
            };
        }
        let open = node.state.open_registers(seat);
        let mut choices: Vec<Choice> = rest.iter().take(open).map(|next| next.choice).collect();
        let mut offered = State::constant_choices(game)
            .unwrap_or(&node.offered)
            .to_vec();
        for &choice in &choices {
            spend_card(game, &mut offered, choice);
        }
        let numbers = unused_numbers(node.state.hand(seat), &choices);
        for index in 0..open - choices.len() {
            let default = take_default(game, &mut offered);
            choices.extend(default.map(|choice| choice.dealt(&numbers, index)));
        }
        Program { choices, answers }
    }
}
