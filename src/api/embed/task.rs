//! What is to be learnt: a game, who plays it, and what is rewarded.

use std::fmt;
use std::sync::Arc;

use super::bots::Contestant;
use super::loaded_game::LoadedGame;
use super::observation::Layout;
use crate::api::actions::ActionSpace;
use crate::diagnostic::{Error, Result, Source};
use crate::engine::{Feature, Measure};
use crate::limits::MAX_OBSERVED_NUMBERS;
use crate::players::BotSpec;
use crate::words::counted;

/// The options of a [`Task`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Settings {
    /// After so many turns a game is truncated. Without one, the scenario's limit, or else the one that bots have.
    pub max_turns: Option<u32>,
    /// An expression about a seat, whose change is rewarded in place of the score's.
    pub reward: Option<String>,
    /// For a seat that wins.
    pub win_reward: f64,
    /// For a seat that ends without winning, if another wins, or if it plays alone and could have won.
    pub loss_reward: f64,
    /// For an action that the mask forbids.
    pub illegal_reward: f64,
    /// Whether such an action is an error. If not, the default action or else the first legal one is played.
    pub is_strict: bool,
    /// Is called before each of a bot's decisions. An error from it stops the game.
    pub before_bot: fn() -> Result<()>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            max_turns: None,
            reward: None,
            win_reward: 1.0,
            loss_reward: -1.0,
            illegal_reward: 0.0,
            is_strict: false,
            before_bot: || Ok(()),
        }
    }
}

impl Settings {
    fn check_rewards(&self) -> Result<()> {
        let rewards = [
            ("win_reward", self.win_reward),
            ("loss_reward", self.loss_reward),
            ("illegal_reward", self.illegal_reward),
        ];
        match rewards.iter().find(|(_, reward)| !reward.is_finite()) {
            Some((name, reward)) => Err(Error::new(format!(
                "`{name}` must be a finite number, not {reward}"
            ))),
            None => Ok(()),
        }
    }
}

/// All that the environments of one game share.
pub struct Task {
    pub(super) game: LoadedGame,
    pub(super) settings: Settings,
    /// By seat. `None` is a seat that the caller plays.
    pub(super) bots: Vec<Option<BotSpec>>,
    pub(super) actions: Arc<ActionSpace>,
    pub(super) layout: Layout,
    /// `None` for the score.
    pub(super) measure: Option<Measure>,
}

impl Task {
    /// `seats` has a bot for each seat, or `None` for one that the caller plays.
    pub fn new(
        game: &LoadedGame,
        seats: &[Option<Contestant>],
        settings: &Settings,
    ) -> Result<Arc<Self>> {
        settings.check_rewards()?;
        let compiled = game.game();
        compiled.check_seat(0)?;
        if seats.len() != compiled.seats() {
            let (given, has) = (seats.len(), counted(compiled.seats(), "seat"));
            let message = format!("{given} players are named, but the game has {has}");
            return Err(Error::new(message));
        }
        let actions = ActionSpace::of(compiled);
        actions.check_size()?;
        let measure = |text: &String| Measure::new(compiled, Source::new("<reward>", text));
        let bot = |seat: &Option<Contestant>| seat.as_ref().map(|bot| bot.0.clone());
        let task = Self {
            game: game.clone(),
            settings: settings.clone(),
            bots: seats.iter().map(bot).collect(),
            layout: Layout::of(compiled, &actions),
            actions: Arc::new(actions),
            measure: settings.reward.as_ref().map(measure).transpose()?,
        };
        task.check_size(1)?;
        Ok(Arc::new(task))
    }

    /// As [`Task::new`], for a caller that plays one seat. `opponents` are one bot for all the other seats, or one
    /// for each.
    pub fn against(
        game: &LoadedGame,
        seat: usize,
        opponents: &[Contestant],
        settings: &Settings,
    ) -> Result<Arc<Self>> {
        game.game().check_seat(seat)?;
        let others = game.game().seats() - 1;
        if opponents.len() != 1 && opponents.len() != others {
            let given = counted(opponents.len(), "opponent");
            let message = format!("the other seats number {others}, which does not fit {given}");
            return Err(
                Error::new(message).hint("name one bot for all the other seats, or one for each")
            );
        }
        let mut seats = Vec::from_iter(opponents.iter().cycle().take(others).cloned().map(Some));
        seats.insert(seat, None);
        Self::new(game, &seats, settings)
    }

    /// The game.
    pub fn game(&self) -> &LoadedGame {
        &self.game
    }

    /// The planes of an observation, in order.
    pub fn planes(&self) -> &[Feature] {
        &self.layout.planes
    }

    /// The variables of an observation, in order.
    pub fn variables(&self) -> &[Feature] {
        &self.layout.variables
    }

    /// The number of actions. `Game::action_names` names them.
    pub fn action_count(&self) -> usize {
        self.actions.len()
    }

    /// How many numbers the planes of one observation have.
    pub(super) fn plane_numbers(&self) -> usize {
        self.planes().len() * self.game.game().board.area()
    }

    pub(super) fn check_size(&self, games: usize) -> Result<()> {
        let each = self.plane_numbers() + self.variables().len() + self.action_count();
        if each.saturating_mul(games) <= MAX_OBSERVED_NUMBERS {
            return Ok(());
        }
        let games = counted(games, "game");
        Err(Error::new(format!(
            "{games} with {each} numbers in an observation would pass the limit of {MAX_OBSERVED_NUMBERS}"
        )))
    }
}

impl fmt::Debug for Task {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Task")
            .field("game", &self.game)
            .field("settings", &self.settings)
            .finish_non_exhaustive()
    }
}
