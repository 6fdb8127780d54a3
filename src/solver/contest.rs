//! What a game in which seats take turns is worth to one of them, against the best replies of all the others.
//!
//! Two questions settle it: whether the seat can force a win, and whether it can force at least a draw. Each is an
//! alpha-beta search with the narrowest window, deeper and deeper. Only what is proved is kept as an answer, and a
//! proof never leans on the line that led to it. So a game that can go round in circles is never misjudged, though
//! it may be left unsettled.

use hashbrown::HashMap;

use super::budget::{Budget, Meter, Progress};
use super::explorer::Goal;
use crate::diagnostic::Result;
use crate::engine::{Choice, Game, State};
use crate::stack::with_room_to_play;

/// Decisions that a search looks ahead, at first and at most.
const FIRST_DEPTH: u32 = 3;
const MOST_DEPTH: u32 = 1_536;
/// What a position takes in the table beside its key, with room for the table to grow.
const BYTES_AN_ENTRY: usize = 128;
const BYTES_A_CELL: usize = 48;
const STEPS_BETWEEN_REPORTS: u64 = 1 << 16;

/// Whether several seats take turns at one action each.
pub(crate) fn is_a_contest(game: &Game) -> bool {
    game.takes_turns() && game.seats() > 1 && game.has_plain_moves()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Worth {
    /// Others win, and the seat does not.
    Loss,
    /// Nobody wins.
    Draw,
    Win,
}

impl Worth {
    #[cfg(feature = "tools")]
    pub fn name(self) -> &'static str {
        ["loss", "draw", "win"][self as usize]
    }
}

/// Whether the seat can force what was asked for.
#[derive(Clone, Copy)]
enum Answer {
    /// The proof takes at most `length` decisions.
    Proved { can: bool, length: u32 },
    /// A search of this depth could not tell.
    Open { depth: u32 },
}

pub(crate) struct Contest<'a> {
    goal: Goal<'a>,
    root: State,
    budget: Budget,
    meter: Meter,
    bytes: usize,
    /// By what was asked for and the position's key.
    answers: HashMap<Vec<u8>, Answer>,
    spare_states: Vec<State>,
    /// By decisions from the root: the move that last settled a position there.
    killers: Vec<Choice>,
    report: &'a mut dyn FnMut(Progress),
    next_report: u64,
    /// Whether some line came to a mover with no legal move. Only a draw can rest on that.
    pub has_met_a_stuck_mover: bool,
}

impl<'a> Contest<'a> {
    pub fn new(
        goal: Goal<'a>,
        mut root: State,
        budget: Budget,
        report: &'a mut dyn FnMut(Progress),
    ) -> Result<Self> {
        let mut meter = Meter::default();
        meter.play_to_decision(goal.game, &mut root, goal.max_turns.unwrap_or(u32::MAX))?;
        Ok(Self {
            goal,
            root,
            budget,
            meter,
            bytes: 0,
            answers: HashMap::new(),
            spare_states: vec![],
            killers: vec![],
            report,
            next_report: STEPS_BETWEEN_REPORTS,
            has_met_a_stuck_mover: false,
        })
    }

    #[cfg(feature = "tools")]
    pub fn steps(&self) -> u64 {
        self.meter.steps()
    }

    /// `None` if the budget does not settle it.
    pub fn worth(&mut self) -> Result<Option<Worth>> {
        let mut root = self.root.clone();
        Ok(match self.settle(&mut root, Worth::Win)? {
            Some((true, _)) => Some(Worth::Win),
            Some((false, _)) => self
                .settle(&mut root, Worth::Draw)?
                .map(|(can, _)| if can { Worth::Draw } else { Worth::Loss }),
            None => None,
        })
    }

    /// Those of the seat's moves at the root that are proved to keep `worth`. For a win it is the one
    /// with the shortest proof.
    pub fn moves_that_keep(&mut self, worth: Worth, moves: &[Choice]) -> Result<Vec<Choice>> {
        let (mut child, mut kept) = (self.root.clone(), vec![]);
        for &choice in moves {
            self.meter.copy(&self.root, &mut child);
            self.play(&mut child, choice)?;
            if let Some((true, length)) = self.settle(&mut child, worth)? {
                kept.push((length, choice));
            }
        }
        if worth == Worth::Win {
            kept = Vec::from_iter(kept.into_iter().min());
        }
        Ok(kept.into_iter().map(|(_, choice)| choice).collect())
    }

    /// A game in which no move gives anything away, as a scenario's moves. The root must be proved to be worth this.
    #[cfg(feature = "tools")]
    pub fn line(&mut self, worth: Worth) -> Result<Vec<Vec<String>>> {
        let game = self.goal.game;
        let (mut state, mut child) = (self.root.clone(), self.root.clone());
        let (mut rounds, mut moves) = (vec![], vec![]);
        while self.ending(&state).is_none() {
            state.legal_choices(game, state.mover(), &mut moves)?;
            // The seat keeps what it has, and the others keep it from more. One that has lost holds out.
            let is_own = state.mover() == self.goal.seat;
            let (asked, wanted) = match (worth, is_own) {
                (Worth::Win, _) => (Worth::Win, true),
                (Worth::Draw, false) => (Worth::Win, false),
                (Worth::Draw, true) => (Worth::Draw, true),
                (Worth::Loss, _) => (Worth::Draw, false),
            };
            let mut best = None;
            for &choice in &moves {
                child.copy_from(&state);
                self.play(&mut child, choice)?;
                if let Answer::Proved { can, length } = self.search(&mut child, asked, 0)?
                    && can == wanted
                {
                    let haste = if is_own == wanted {
                        -i64::from(length)
                    } else {
                        length.into()
                    };
                    best = best.max(Some((haste, std::cmp::Reverse(choice))));
                }
            }
            let Some((_, std::cmp::Reverse(choice))) = best else {
                break;
            };
            rounds.push(vec![state.spell(game, choice)]);
            self.play(&mut state, choice)?;
        }
        Ok(rounds)
    }

    /// Whether the seat can force `asked`, and the length of the proof.
    fn settle(&mut self, state: &mut State, asked: Worth) -> Result<Option<(bool, u32)>> {
        let mut depth = FIRST_DEPTH;
        loop {
            match self.search(state, asked, depth)? {
                Answer::Proved { can, length } => return Ok(Some((can, length))),
                Answer::Open { .. } if depth >= MOST_DEPTH || self.is_spent() => return Ok(None),
                Answer::Open { .. } => depth *= 2,
            }
        }
    }

    pub fn is_spent(&self) -> bool {
        self.meter.steps() >= self.budget.steps || self.bytes >= self.budget.bytes
    }

    fn play(&mut self, state: &mut State, choice: Choice) -> Result<()> {
        let last_turn = self.goal.max_turns.unwrap_or(u32::MAX);
        self.meter
            .play_move(self.goal.game, state, choice, last_turn)
    }

    /// Nobody wins a game that comes to the turn limit.
    fn ending(&self, state: &State) -> Option<Worth> {
        match state.verdict().map(|verdict| verdict.winners) {
            Some(winners) if winners.has(self.goal.seat) => Some(Worth::Win),
            Some(winners) if !winners.is_empty() => Some(Worth::Loss),
            Some(_) => Some(Worth::Draw),
            None => (!state.anyone_decides()).then_some(Worth::Draw),
        }
    }

    fn search(&mut self, state: &mut State, asked: Worth, depth: u32) -> Result<Answer> {
        if let Some(worth) = self.ending(state) {
            return Ok(Answer::Proved {
                can: worth >= asked,
                length: 0,
            });
        }
        let game = self.goal.game;
        let mut key = vec![asked as u8];
        if game.has_deadline() || self.goal.max_turns.is_some() {
            key.extend(state.turn().to_le_bytes());
        }
        state.write_key(game, &self.root, &mut key);
        match self.answers.get(&key) {
            Some(&proved @ Answer::Proved { .. }) => return Ok(proved),
            Some(&open @ Answer::Open { depth: searched }) if searched >= depth => return Ok(open),
            _ if depth == 0 || self.is_spent() => return Ok(Answer::Open { depth: 0 }),
            _ => {}
        }
        let mut child = self.spare_states.pop().unwrap_or_else(|| {
            self.bytes += BYTES_A_CELL * game.board.area();
            game.blank_state()
        });
        let answer = with_room_to_play(|| self.try_moves(state, &mut child, asked, depth))?;
        self.spare_states.push(child);
        let size = key.len() + BYTES_AN_ENTRY;
        key.shrink_to_fit();
        // A circle may have come back here and proved it meanwhile. Later proofs rest on that one's length.
        let kept = self.answers.entry(key).or_insert_with(|| {
            self.bytes += size;
            answer
        });
        if matches!(kept, Answer::Open { .. }) {
            *kept = answer;
        }
        let kept = *kept;
        if self.meter.steps() >= self.next_report {
            self.next_report += STEPS_BETWEEN_REPORTS;
            (self.report)(Progress {
                steps: self.meter.steps(),
                positions: self.answers.len(),
            });
        }
        Ok(kept)
    }

    fn try_moves(
        &mut self,
        state: &mut State,
        child: &mut State,
        asked: Worth,
        depth: u32,
    ) -> Result<Answer> {
        let (game, mover, mut moves) = (self.goal.game, state.mover(), vec![]);
        self.meter
            .run(state, |state| state.legal_choices(game, mover, &mut moves))?;
        if moves.is_empty() {
            // Bots stop here, with no winner.
            self.has_met_a_stuck_mover = true;
            return Ok(Answer::Proved {
                can: asked <= Worth::Draw,
                length: 0,
            });
        }
        let ply = ((state.turn() - self.root.turn()).min(MOST_DEPTH)) as usize;
        self.killers
            .resize(self.killers.len().max(ply + 1), Choice::NOTHING);
        if let Some(killer) = moves.iter().position(|&it| it == self.killers[ply]) {
            moves[..=killer].rotate_right(1);
        }
        // One move settles it if it gives the mover what it wants. Otherwise all must be proved not to.
        let wanted = mover == self.goal.seat;
        let mut longest = Some(0);
        for choice in moves {
            self.meter.copy(state, child);
            self.play(child, choice)?;
            match self.search(child, asked, depth - 1)? {
                Answer::Proved { can, length } if can == wanted => {
                    self.killers[ply] = choice;
                    return Ok(Answer::Proved {
                        can,
                        length: length + 1,
                    });
                }
                Answer::Proved { length, .. } => longest = longest.map(|it: u32| it.max(length)),
                Answer::Open { .. } if self.is_spent() => return Ok(Answer::Open { depth: 0 }),
                Answer::Open { .. } => longest = None,
            }
        }
        Ok(
            longest.map_or(Answer::Open { depth }, |length| Answer::Proved {
                can: !wanted,
                length: length + 1,
            }),
        )
    }
}
