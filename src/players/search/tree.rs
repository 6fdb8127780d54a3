//! Monte Carlo tree search, for seats that take turns. It needs no estimate: it plays random games to their end.
//!
//! A node is a line of moves, not a position. So where there is chance or something hidden, one tree serves every
//! guess, and a move counts only in those where it is legal. Floats are only added, multiplied, divided and rooted,
//! which gives the same result on every machine.

use crate::diagnostic::Result;
use crate::engine::{Choice, Game, Guesses, Rng, State};
use crate::players::view::{View, WORK_FOR_A_GUESS};
use crate::solver::Meter;

/// A playout that has not ended after so many turns is judged by the estimate, or else the score.
const LONGEST_PLAYOUT: u32 = 150;
/// How much a move that was seldom tried is favoured.
const CURIOSITY: f32 = 0.4;
/// How many of its own playouts it takes to outweigh what a move did when it was played later on.
const WEIGHT_OF_LATER_PLAYS: f32 = 16.0;
/// What each turn takes off a win, and off a loss, so that it hurries to the one and puts off the other.
const HASTE: f32 = 0.001;
/// The share of a payoff that comes from the lead in score.
const WEIGHT_OF_THE_LEAD: f32 = 0.1;
const PLAYOUTS_A_GUESS: u32 = 8;
const MOST_BRANCHES: usize = 4_000_000;

/// Payoffs, from 0 to 1.
#[derive(Clone, Copy, Default)]
struct Tally {
    count: f32,
    total: f32,
}

impl Tally {
    fn add(&mut self, payoff: f32) {
        self.count += 1.0;
        self.total += payoff;
    }
}

#[derive(Clone, Copy)]
struct Branch {
    /// The seat, and its move.
    play: (usize, Choice),
    /// From the playouts that took it here, and from those that made the same move here or later.
    here: Tally,
    anywhere: Tally,
    /// The index of the node that it leads to, or 0 before there is one.
    node: usize,
}

impl Branch {
    fn mean(&self) -> f32 {
        let later_mean = (self.anywhere.total + 0.5) / (self.anywhere.count + 1.0);
        let weight = (self.anywhere.count + 1.0).min(WEIGHT_OF_LATER_PLAYS);
        (self.here.total + weight * later_mean) / (self.here.count + weight)
    }
}

#[derive(Default)]
struct Node {
    /// Sorted by play.
    branches: Vec<Branch>,
    visits: u32,
}

impl Node {
    fn find(&self, play: (usize, Choice)) -> Result<usize, usize> {
        self.branches
            .binary_search_by_key(&play, |branch| branch.play)
    }
}

pub(super) struct Tree<'a> {
    game: &'a Game,
    seat: usize,
    rng: &'a mut Rng,
    guesses: Option<Guesses<'a>>,
    root: State,
    /// The seat's moves that are in question.
    first_moves: Vec<Choice>,
    nodes: Vec<Node>,
    branch_count: usize,
    meter: Meter,
    /// The moves of the playout in hand, and the node from which each of the first ones was made.
    plays: Vec<(usize, Choice)>,
    path: Vec<usize>,
    legal: Vec<Choice>,
}

impl<'a> Tree<'a> {
    pub fn new(view: &'a View<'a>, first_moves: Vec<Choice>, rng: &'a mut Rng) -> Self {
        Self {
            game: view.game,
            seat: view.seat,
            guesses: view.guesses(rng),
            root: view.imagine(rng),
            rng,
            first_moves,
            nodes: vec![Node::default()],
            branch_count: 0,
            meter: Meter::default(),
            plays: vec![],
            path: vec![],
            legal: vec![],
        }
    }

    pub fn best_move(mut self, steps: u64) -> Result<Choice> {
        let mut state = self.root.clone();
        if let Some(winning) = self.sure_win(&mut state, steps)? {
            return Ok(winning);
        }
        while self.meter.steps() < steps || self.nodes[0].visits == 0 {
            if let Some(guesses) = &mut self.guesses
                && self.nodes[0].visits % PLAYOUTS_A_GUESS == PLAYOUTS_A_GUESS - 1
            {
                guesses.next(&mut self.root, self.rng, WORK_FOR_A_GUESS);
                self.meter.add_work(std::mem::take(&mut guesses.work));
            }
            self.meter.copy(&self.root, &mut state);
            state.reseed(self.rng);
            self.play_out(&mut state, steps)?;
            let payoffs = self.payoffs(&mut state)?;
            self.learn(&payoffs);
        }
        let rank = |branch: &&Branch| (branch.here.count, branch.mean());
        let best = self.nodes[0]
            .branches
            .iter()
            .max_by(|a, b| rank(a).partial_cmp(&rank(b)).expect("no NaN"));
        Ok(best.map_or(self.first_moves[0], |branch| branch.play.1))
    }

    fn is_certain(&self) -> bool {
        self.guesses.is_none() && !self.game.has_chance()
    }

    /// A move that wins at once.
    fn sure_win(&mut self, state: &mut State, steps: u64) -> Result<Option<Choice>> {
        for &choice in self
            .first_moves
            .iter()
            .filter(|_| self.guesses.is_none() && !self.game.has_chance())
        {
            if self.meter.steps() >= steps / 2 {
                break;
            }
            self.meter.copy(&self.root, state);
            self.meter.play_move(
                self.game,
                state,
                choice,
                self.root.turn().saturating_add(LONGEST_PLAYOUT),
            )?;
            if state.has_won(self.seat) {
                return Ok(Some(choice));
            }
        }
        Ok(None)
    }

    /// Follows the tree to a move that is new, and goes on at random. It gives up at twice the budget.
    fn play_out(&mut self, state: &mut State, steps: u64) -> Result<()> {
        let (game, last_turn) = (self.game, state.turn().saturating_add(LONGEST_PLAYOUT));
        self.plays.clear();
        self.path.clear();
        let mut node = Some(0);
        while state.anyone_decides() && (self.plays.is_empty() || self.meter.steps() / 2 <= steps) {
            let mover = state.mover();
            let choice = match node {
                Some(from) => {
                    let chosen = self.choose(from, state)?;
                    self.path.extend(chosen.map(|_| from));
                    node = chosen.and_then(|branch| self.node_after(from, branch));
                    chosen.map(|branch| self.nodes[from].branches[branch].play.1)
                }
                None => self.meter.run(state, |state| {
                    state.random_choice(game, mover, self.rng, &mut self.legal)
                })?,
            };
            let Some(choice) = choice else {
                break;
            };
            self.plays.push((mover, choice));
            self.meter.play_move(game, state, choice, last_turn)?;
        }
        Ok(())
    }

    /// The index of the most promising branch that is legal in `state`.
    fn choose(&mut self, index: usize, state: &mut State) -> Result<Option<usize>> {
        let (game, mover) = (self.game, state.mover());
        let is_known = self.is_certain() && self.nodes[index].visits > 0;
        let node = &mut self.nodes[index];
        if !is_known {
            match index {
                0 => self.legal.clone_from(&self.first_moves),
                _ => self.meter.run(state, |state| {
                    state.legal_choices(game, mover, &mut self.legal)
                })?,
            }
            self.legal.sort_unstable();
            for &choice in &self.legal {
                if let Err(place) = node.find((mover, choice)) {
                    let (here, anywhere) = Default::default();
                    node.branches.insert(
                        place,
                        Branch {
                            play: (mover, choice),
                            here,
                            anywhere,
                            node: 0,
                        },
                    );
                    self.branch_count += 1;
                }
            }
        }
        node.visits += 1;
        self.meter.add_work(node.branches.len() as u64);
        let logarithm = (node.visits.ilog2() + 1) as f32 * std::f32::consts::LN_2;
        let (count, mut best) = (node.branches.len(), None);
        // Ties go to the first that is looked at.
        let first = self.rng.below(count);
        for place in (first..count).chain(0..first) {
            let branch = &node.branches[place];
            let is_legal = is_known
                || branch.play.0 == mover && self.legal.binary_search(&branch.play.1).is_ok();
            let promise =
                branch.mean() + CURIOSITY * (logarithm / (branch.here.count + 1.0)).sqrt();
            if is_legal && best.is_none_or(|(most, _)| promise > most) {
                best = Some((promise, place));
            }
        }
        Ok(best.map(|(_, place)| place))
    }

    /// A branch gets a node when it is taken for the second time.
    fn node_after(&mut self, from: usize, branch: usize) -> Option<usize> {
        let Branch { node, here, .. } = self.nodes[from].branches[branch];
        if node == 0 && here.count > 0.0 && self.branch_count < MOST_BRANCHES {
            self.nodes[from].branches[branch].node = self.nodes.len();
            self.nodes.push(Node::default());
            return Some(self.nodes.len() - 1);
        }
        (node != 0).then_some(node)
    }

    /// What a playout that has come to `state` gives each seat.
    fn payoffs(&mut self, state: &mut State) -> Result<Vec<f32>> {
        let (game, verdict) = (self.game, state.verdict());
        let mut standings = vec![];
        for seat in 0..game.seats() {
            let estimate = self
                .meter
                .run(state, |state| state.estimate(game, seat))?
                .filter(|_| verdict.is_none());
            standings.push(estimate.map_or_else(
                || self.meter.run(state, |state| state.score(game, seat)),
                Ok,
            )? as f32);
        }
        let haste = 1.0 - HASTE * self.plays.len() as f32;
        let payoff = |seat: usize| {
            let others = (0..standings.len())
                .filter(|&it| it != seat)
                .map(|it| standings[it]);
            let (own, best_other) = (standings[seat], others.fold(f32::MIN, f32::max));
            let lead = (own - best_other) / (own.abs() + best_other.abs() + 1.0);
            let result = match verdict.map(|verdict| verdict.winners) {
                Some(winners) if winners.has(seat) => 1.0,
                Some(winners) if !winners.is_empty() => -1.0,
                Some(_) if game.rules.has_winners => 0.0,
                _ => (4.0 * lead).clamp(-1.0, 1.0),
            };
            0.5 + 0.5 * ((1.0 - WEIGHT_OF_THE_LEAD) * haste * result + WEIGHT_OF_THE_LEAD * lead)
        };
        Ok((0..game.seats()).map(payoff).collect())
    }

    fn learn(&mut self, payoffs: &[f32]) {
        for (depth, &index) in self.path.iter().enumerate() {
            let (node, mover) = (&mut self.nodes[index], self.plays[depth].0);
            let own_plays = self.plays[depth..].iter().filter(|play| play.0 == mover);
            for (later, &play) in own_plays.enumerate() {
                if let Ok(place) = node.find(play) {
                    node.branches[place].anywhere.add(payoffs[mover]);
                    if later == 0 {
                        node.branches[place].here.add(payoffs[mover]);
                    }
                }
            }
        }
    }
}
