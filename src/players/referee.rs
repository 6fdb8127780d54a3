//! Takes a game from its seed to its end, with a script's moves first and then the bots'.

use super::player::Player;
use super::view::View;
use crate::diagnostic::{Diagnostic, Error, Result};
use crate::engine::{Choice, Game, Program, Rng, Stage, State, Verdict};
use crate::limits::DEFAULT_MAX_TURNS;
use crate::notation::{Script, ScriptReader};
use crate::trace::Ending;

/// Why play stopped.
#[derive(Clone, Debug)]
pub(crate) enum Outcome {
    Ruled(Verdict),
    /// The script ran out, and there are no bots.
    Unfinished,
    /// The diagnostic says which move, and why.
    IllegalMove(Box<Diagnostic>),
    TurnLimit,
    /// Seats had to decide, and none of them could.
    NoLegalMove,
}

impl Outcome {
    pub fn name<'a>(&self, game: &'a Game) -> &'a str {
        match self {
            Self::Ruled(verdict) => &game.rules.outcomes[verdict.outcome],
            Self::Unfinished => "unfinished",
            Self::IllegalMove(_) => "illegal move",
            Self::TurnLimit => "turn limit",
            Self::NoLegalMove => "no legal move",
        }
    }

    pub fn winner(&self) -> Option<usize> {
        if let Self::Ruled(verdict) = self {
            verdict.winner
        } else {
            None
        }
    }

    pub fn ending(&self, game: &Game, state: &mut State) -> Result<Ending> {
        state
            .scores(game)
            .map(|scores| self.with_scores(game, state, scores))
    }

    pub fn with_scores(&self, game: &Game, state: &State, scores: Vec<i32>) -> Ending {
        Ending {
            outcome: self.name(game).to_owned(),
            winner: self.winner(),
            turns: state.turn(),
            scores,
            reason: if let Self::IllegalMove(why) = self {
                Some(why.message.clone())
            } else {
                None
            },
        }
    }
}

/// Follows a game. `()` follows nothing, and costs nothing.
pub(crate) trait Observer {
    type Error: From<Error>;

    /// The game is set up.
    fn started(&mut self, _game: &Game, _state: &mut State) -> Result<(), Self::Error> {
        Ok(())
    }

    /// The programs are in, for a round in which some seat decided.
    fn decided(&mut self, _game: &Game, _state: &State) {}

    fn played_turn(&mut self, _game: &Game, _state: &mut State) -> Result<(), Self::Error> {
        Ok(())
    }
}

impl Observer for () {
    type Error = Error;
}

/// One table. It can play game after game without allocating.
pub(crate) struct Referee<'a> {
    pub game: &'a Game,
    /// One for each seat, or none at all.
    players: Vec<Box<dyn Player + 'a>>,
    /// Without one, scripts play on, and bots stop at [`DEFAULT_MAX_TURNS`].
    pub max_turns: Option<u32>,
    /// Where the last game ended.
    pub state: State,
    bot_key: u64,
    program: Program,
    legal: Vec<Choice>,
}

impl<'a> Referee<'a> {
    pub fn new(game: &'a Game, players: Vec<Box<dyn Player + 'a>>, max_turns: Option<u32>) -> Self {
        let (state, bot_key) = (game.blank_state(), Rng::key("bots"));
        Self {
            game,
            players,
            max_turns,
            state,
            bot_key,
            program: Program::default(),
            legal: vec![],
        }
    }

    pub fn play<O: Observer>(
        &mut self,
        seed: u64,
        script: Option<&Script>,
        observer: &mut O,
    ) -> Result<Outcome, O::Error> {
        let game = self.game;
        self.state.restart(game, seed)?;
        // Half of each number is thrown away, so that a bot's seed does not determine the game's.
        let mut seeds = Rng::stream(seed, self.bot_key);
        self.players
            .iter_mut()
            .try_for_each(|player| player.begin((seeds.next() >> 32) as u32))?;
        observer.started(game, &mut self.state)?;

        let mut script = script.map(Script::reader);
        let ends_with_script = script.is_some() && self.players.is_empty();
        loop {
            if let Some(verdict) = self.state.verdict() {
                return Ok(Outcome::Ruled(verdict));
            }
            let reader = script.as_mut().filter(|reader| !reader.is_finished());
            let usual_limit = if reader.is_some() && game.seats() > 0 || ends_with_script {
                u32::MAX
            } else {
                DEFAULT_MAX_TURNS
            };
            if self.state.turn() >= self.max_turns.unwrap_or(usual_limit) {
                return Ok(Outcome::TurnLimit);
            }
            if self.state.stage() == Stage::BetweenRounds {
                let stopped = match reader {
                    None if ends_with_script || self.players.len() < game.seats() => {
                        self.begin_idle_round()?
                    }
                    reader => self.begin_round(reader, observer)?,
                };
                if let Some(outcome) = stopped {
                    return Ok(outcome);
                }
                if self.state.stage() == Stage::Over {
                    continue;
                }
            }
            self.state.play_turn(game)?;
            observer.played_turn(game, &mut self.state)?;
        }
    }

    /// With nobody left to decide, play goes on only through rounds that need no decision.
    #[cold]
    fn begin_idle_round(&mut self) -> Result<Option<Outcome>> {
        let before = self.state.clone();
        self.state.begin_round(self.game)?;
        if !self.state.anyone_decides() && self.game.seats() > 0 {
            return Ok(None);
        }
        self.state = before;
        Ok(Some(Outcome::Unfinished))
    }

    #[inline]
    fn begin_round(
        &mut self,
        script: Option<&mut ScriptReader>,
        observer: &mut impl Observer,
    ) -> Result<Option<Outcome>> {
        self.state.begin_round(self.game)?;
        if !self.state.anyone_decides() {
            return Ok(None);
        }
        let stopped = match script {
            Some(script) => script
                .submit_round(self.game, &mut self.state)?
                .map(|why| Outcome::IllegalMove(why.into())),
            None => (!self.ask_players()?).then_some(Outcome::NoLegalMove),
        };
        if stopped.is_none() {
            observer.decided(self.game, &self.state);
        }
        Ok(stopped)
    }

    /// False if no seat had anything that it could choose.
    #[inline]
    fn ask_players(&mut self) -> Result<bool> {
        let (game, mut anyone_chose) = (self.game, false);
        for (seat, player) in self.players.iter_mut().enumerate() {
            if !self.state.decides(seat) {
                continue;
            }
            let legal = match State::constant_choices(game) {
                Some(choices) => choices,
                None => self
                    .state
                    .legal_choices(game, seat, &mut self.legal)
                    .map(|()| &self.legal[..])?,
            };
            let mut view = View::new(game, &mut self.state, seat, legal);
            if legal.is_empty() && view.questions().next().is_none() {
                continue;
            }
            self.program.clear();
            player.decide(&mut view, &mut self.program)?;
            self.state.submit(game, seat, &self.program);
            anyone_chose = true;
        }
        Ok(anyone_chose)
    }
}

#[cfg(test)]
mod tests {
    use super::Referee;
    use crate::engine::Game;
    use crate::load::Shelf;
    use crate::players::BotSpec;

    #[test]
    fn a_warm_table_allocates_nothing() {
        for rules in Shelf::Rules.names() {
            let game = Game::load(rules).unwrap();
            let mut referee = Referee::new(
                &game,
                BotSpec::seat(&[BotSpec::Random], &game).unwrap(),
                Some(500),
            );
            let mut play =
                || (0..20).for_each(|seed| drop(referee.play(seed, None, &mut ()).unwrap()));
            assert_ne!(
                allocation_counter::measure(&mut play).count_total,
                0,
                "{rules}: the counter sees nothing"
            );
            assert_eq!(
                allocation_counter::measure(&mut play).count_total,
                0,
                "{rules}"
            );
        }
    }
}
