//! Game after game for a program that learns: it acts by index, and bots play the other seats.

use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::episode::{Episode, PackedEpisode};
use super::observation::{Observations, add_mask};
use super::task::Task;
use crate::api::actions::{IndexedMove, Move, find_move, has_a_choice};
use crate::diagnostic::{Error, Result};
use crate::engine::{Game, Rng};
use crate::players::{BotSpec, Outcome, PortablePlayer};

/// One game at a time of a [`Task`]. It waits wherever a seat of the caller's has something to choose.
pub struct Environment {
    task: Arc<Task>,
    episode: Episode,
    /// By seat.
    bots: Vec<Option<PortablePlayer>>,
    accounts: Vec<Account>,
    /// For the games whose seed is not given.
    seeds: Rng,
    /// False before the first game, and after an error in the rules or a bot.
    is_sound: bool,
}

/// What a seat has been told so far.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
struct Account {
    /// The score, or the task's own expression.
    rewarded_value: i32,
    illegal_actions: u32,
    knows_the_end: bool,
}

/// What has come of a seat's actions since it last asked.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Feedback {
    /// The change in its score, and what its result and its illegal actions have earned.
    pub reward: f64,
    /// Whether the rules have ended the game, or left no legal move.
    pub is_terminated: bool,
    /// Whether the turn limit has ended it.
    pub is_truncated: bool,
    /// Whether the seat has won.
    pub has_won: bool,
    /// Whether an action of its own was replaced by a legal one.
    pub was_illegal: bool,
}

/// An [`Environment`] as plain data.
#[derive(Serialize, Deserialize)]
pub(super) struct PackedEnvironment {
    /// `None` if it needs a reset.
    episode: Option<PackedEpisode>,
    /// By seat, what has been chosen in this round.
    drafts: Vec<Vec<usize>>,
    accounts: Vec<Account>,
    seeds: u64,
}

impl Environment {
    /// It has no game until [`Environment::reset`].
    pub fn new(task: &Arc<Task>) -> Result<Self> {
        let actions = Arc::clone(&task.actions);
        Ok(Self {
            task: Arc::clone(task),
            episode: Episode::unstarted(&task.game, actions, task.settings.max_turns),
            bots: BotSpec::seat_portably(&task.bots)?,
            accounts: vec![Account::default(); task.bots.len()],
            seeds: later_seeds(task.game.seed()),
            is_sound: false,
        })
    }

    /// Sets up the game that the command would with this seed. Without one, the seed follows from the last given.
    pub fn reset(&mut self, seed: Option<u64>) -> Result<()> {
        if let Some(seed) = seed {
            self.seeds = later_seeds(seed);
        }
        // 53 bits, which any reader of JSON keeps exactly.
        let seed = seed.unwrap_or_else(|| self.seeds.next() >> 11);
        self.is_sound = false;
        self.begin(seed)?;
        for seat in 0..self.accounts.len() {
            self.accounts[seat] = Account {
                rewarded_value: self.value(seat)?,
                ..Account::default()
            };
        }
        self.play_on()
    }

    fn begin(&mut self, seed: u64) -> Result<()> {
        self.episode.restart(seed)?;
        let mut seeds = Rng::stream(seed, Rng::key("opponents"));
        let mut bots = self.bots.iter_mut().flatten();
        bots.try_for_each(|bot| bot.begin((seeds.next() >> 32) as u32))
    }

    /// The game so far.
    pub fn episode(&self) -> Result<&Episode> {
        self.require_sound().map(|()| &self.episode)
    }

    /// The caller's seats that have to choose. There is always one until the game is over.
    pub fn seats_to_act(&mut self) -> Result<Vec<usize>> {
        self.require_sound()?;
        let mut seats = self.episode.deciding_seats()?;
        seats.retain(|&seat| self.bots[seat].is_none());
        Ok(seats)
    }

    /// Adds what a seat sees.
    pub fn observe(&mut self, seat: usize, seen: &mut Observations) -> Result<()> {
        self.require_sound()?;
        self.task.layout.observe(&mut self.episode, seat, seen)
    }

    /// Adds only the mask of [`Environment::observe`].
    pub fn add_mask(&mut self, seat: usize, masks: &mut Vec<i8>) -> Result<()> {
        self.require_sound()?;
        add_mask(&mut self.episode, seat, masks)
    }

    /// Makes one choice for a seat, and plays on to the caller's next. The action of a seat that has nothing to
    /// choose is ignored. An action that is refused changes nothing.
    pub fn act(&mut self, seat: usize, action: usize) -> Result<()> {
        self.act_together(&[(seat, action)])
    }

    /// As [`Environment::act`], with one choice for each of several seats, all in the same round.
    pub fn act_together(&mut self, actions: &[(usize, usize)]) -> Result<()> {
        for &(seat, action) in actions {
            self.check(seat, action)?;
        }
        self.act_unchecked(actions)
    }

    /// The actions must have passed [`Environment::check`].
    #[inline]
    pub(super) fn act_unchecked(&mut self, actions: &[(usize, usize)]) -> Result<()> {
        for &(seat, action) in actions {
            let moves = self.episode.play.next_moves(seat)?;
            if !has_a_choice(moves) {
                continue;
            }
            let chosen = find_move(moves, action).unwrap_or_else(|| {
                self.accounts[seat].illegal_actions += 1;
                stand_in(moves, self.task.game.game())
            });
            self.episode.play.take_move(seat, chosen);
        }
        self.play_on()
    }

    /// The error that [`Environment::act`] would refuse an action with.
    #[inline]
    pub(super) fn check(&mut self, seat: usize, action: usize) -> Result<()> {
        self.require_sound()?;
        if !matches!(self.bots.get(seat), Some(None)) {
            return Err(Error::new(format!(
                "seat {seat} is not the caller's to play"
            )));
        }
        let must_be_legal = self.task.settings.is_strict && self.episode.has_to_choose(seat)?;
        if action >= self.task.action_count() || must_be_legal && !self.is_legal(seat, action)? {
            return Err(self.episode.play.refusal(seat, action));
        }
        Ok(())
    }

    fn is_legal(&mut self, seat: usize, action: usize) -> Result<bool> {
        Ok(find_move(self.episode.play.next_moves(seat)?, action).is_some())
    }

    /// Plays rounds for as long as only bots have to choose.
    fn play_on(&mut self) -> Result<()> {
        self.is_sound = false;
        let is_callers = |seat: usize| self.task.bots[seat].is_none();
        while self.episode.outcome().is_none() && self.episode.first_chooser(is_callers)?.is_none()
        {
            for (seat, bot) in self.bots.iter_mut().enumerate() {
                if let Some(bot) = bot {
                    ask(bot, seat, &mut self.episode, &self.task)?;
                }
            }
            self.episode.play.play_drafts()?;
            self.episode.settle()?;
        }
        self.is_sound = true;
        Ok(())
    }

    /// Each reward is given once.
    pub fn feedback(&mut self, seat: usize) -> Result<Feedback> {
        self.require_sound()?;
        self.task.game.game().check_seat(seat)?;
        let (value, outcome) = (self.value(seat)?, self.episode.outcome());
        let told = Account {
            rewarded_value: value,
            illegal_actions: 0,
            knows_the_end: outcome.is_some(),
        };
        let account = std::mem::replace(&mut self.accounts[seat], told);
        let settings = &self.task.settings;
        let mut feedback = Feedback {
            reward: f64::from(value) - f64::from(account.rewarded_value),
            was_illegal: account.illegal_actions > 0,
            ..Feedback::default()
        };
        if feedback.was_illegal {
            feedback.reward += settings.illegal_reward * f64::from(account.illegal_actions);
        }
        let Some(outcome) = outcome else {
            return Ok(feedback);
        };
        feedback.is_truncated = matches!(outcome, Outcome::TurnLimit);
        feedback.is_terminated = !feedback.is_truncated;
        feedback.has_won = outcome.winners().has(seat);
        let game = self.task.game.game();
        let is_alone_against_the_rules = game.seats() == 1 && game.rules.has_winners;
        let has_result = outcome.winner().is_some() || is_alone_against_the_rules;
        if feedback.is_terminated && has_result && !account.knows_the_end {
            feedback.reward += match feedback.has_won {
                true => settings.win_reward,
                false => settings.loss_reward,
            };
        }
        Ok(feedback)
    }

    /// Whether [`Environment::feedback`] has told a seat that the game is over.
    pub(super) fn has_told_the_end(&self, seat: usize) -> bool {
        self.accounts[seat].knows_the_end
    }

    /// What a seat is rewarded for raising.
    fn value(&mut self, seat: usize) -> Result<i32> {
        let play = &mut self.episode.play;
        match &self.task.measure {
            Some(measure) => measure.value(self.task.game.game(), &mut play.game_loop.state, seat),
            None => Ok(play.scores()[seat]),
        }
    }

    fn require_sound(&self) -> Result<()> {
        if self.is_sound {
            return Ok(());
        }
        Err(Error::new("the environment has no game")
            .hint("reset it first, and again after an error"))
    }

    pub(super) fn packed(&self) -> Result<PackedEnvironment> {
        let drafts = self.episode.play.drafts.iter();
        Ok(PackedEnvironment {
            episode: self.is_sound.then(|| self.episode.packed()).transpose()?,
            drafts: drafts.map(|draft| draft.indexes.clone()).collect(),
            accounts: self.accounts.clone(),
            seeds: self.seeds.0,
        })
    }

    /// Plays the stored game again. Built-in bots decide again too, so that they go on as they would have.
    pub(super) fn restore(&mut self, packed: PackedEnvironment) -> Result<()> {
        if packed.accounts.len() != self.accounts.len() {
            return Err(Error::new("this was stored from another game"));
        }
        (self.accounts, self.seeds) = (packed.accounts, Rng(packed.seeds));
        self.is_sound = false;
        let Some(episode) = packed.episode else {
            return Ok(());
        };
        self.begin(episode.seed)?;
        for round in &episode.moves {
            for (seat, bot) in self.bots.iter_mut().enumerate() {
                let is_built_in = !matches!(self.task.bots[seat], Some(BotSpec::Own(_)));
                if let Some(bot) = bot.as_mut().filter(|_| is_built_in) {
                    ask(bot, seat, &mut self.episode, &self.task)?;
                }
            }
            self.episode.step(round)?;
        }
        for (seat, indexes) in packed.drafts.into_iter().enumerate() {
            for index in indexes {
                self.episode.play.add_to_draft(seat, index)?;
            }
        }
        self.is_sound = true;
        Ok(())
    }
}

/// What is played for an illegal action: the rule set's default action, or else the first legal move.
fn stand_in(moves: &[IndexedMove], game: &Game) -> IndexedMove {
    let default = game.rules.decision.default_action;
    let is_default = |(_, offered): &&IndexedMove| matches!(offered, Move::Choose(it) if Some(it.action()) == default);
    *moves.iter().find(is_default).unwrap_or(&moves[0])
}

/// Has a bot draft its seat's program, if the seat has a choice.
fn ask(bot: &mut PortablePlayer, seat: usize, episode: &mut Episode, task: &Task) -> Result<()> {
    let play = &mut episode.play;
    if !play.game_loop.decides(seat) {
        return Ok(());
    }
    let mut view = play.game_loop.offer(seat)?;
    if !view.has_a_choice() {
        return Ok(());
    }
    (task.settings.before_bot)()?;
    bot.decide(&mut view, &mut play.drafts[seat].program)
}

fn later_seeds(seed: u64) -> Rng {
    Rng::stream(seed, Rng::key("episodes"))
}

impl fmt::Debug for Environment {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Environment")
            .field("episode", &self.episode)
            .finish_non_exhaustive()
    }
}
