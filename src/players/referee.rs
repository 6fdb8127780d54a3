//! Takes a game from its seed to its end, with a script's moves first and then the bots'.

use super::game_loop::GameLoop;
use super::outcome::Outcome;
use super::player::Player;
use crate::diagnostic::{Error, Result};
use crate::engine::{Game, Program, Rng, Stage, State};
use crate::limits::DEFAULT_MAX_TURNS;
use crate::notation::{Script, ScriptReader};

/// Follows a game. `()` follows nothing, and costs nothing.
pub(crate) trait Observer {
    type Error: From<Error>;

    /// The game is set up.
    fn started(&mut self, _game: &Game, _state: &mut State) -> Result<(), Self::Error> {
        Ok(())
    }

    /// A round has begun and is dealt, and no program is in. It may be the round before which the moves run out.
    fn offered(&mut self, _game: &Game, _state: &mut State) -> Result<(), Self::Error> {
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

/// Why [`Referee::play_on`] has come back.
pub(crate) enum Pause {
    Over(Outcome),
    /// A seat with no player must decide. Submit its program to the game loop, and play on.
    Waiting,
}

/// What came of asking a seat for its program.
enum Answer {
    Given,
    /// It can only pass.
    Impossible,
    /// It has no player.
    Awaited,
}

/// It can play game after game without allocating.
pub(crate) struct Referee<'a> {
    pub game_loop: GameLoop<&'a Game>,
    /// One for each seat, or none at all. The caller decides for a seat that has `None`.
    players: Vec<Option<Box<dyn Player + 'a>>>,
    /// Without one, scripts play on, and bots stop at [`DEFAULT_MAX_TURNS`].
    pub max_turns: Option<u32>,
    bot_key: u64,
    program: Program,
    /// The seat that play has paused for.
    awaited: Option<usize>,
}

impl<'a> Referee<'a> {
    pub fn new(game: &'a Game, players: Vec<Box<dyn Player + 'a>>, max_turns: Option<u32>) -> Self {
        Self::with_open_seats(game, players.into_iter().map(Some).collect(), max_turns)
    }

    pub fn with_open_seats(
        game: &'a Game,
        players: Vec<Option<Box<dyn Player + 'a>>>,
        max_turns: Option<u32>,
    ) -> Self {
        Self {
            game_loop: GameLoop::new(game),
            players,
            max_turns,
            bot_key: Rng::key("bots"),
            program: Program::default(),
            awaited: None,
        }
    }

    /// Where the game stands, or where the last one ended.
    #[inline]
    pub fn state(&mut self) -> &mut State {
        &mut self.game_loop.state
    }

    /// A whole game. One that comes to a seat with no player is left unfinished.
    #[inline]
    pub fn play<O: Observer>(
        &mut self,
        seed: u64,
        script: Option<&Script>,
        observer: &mut O,
    ) -> Result<Outcome, O::Error> {
        self.start(seed, observer)?;
        let mut reader = script.map(Script::reader);
        Ok(match self.play_on(reader.as_mut(), observer)? {
            Pause::Over(outcome) => outcome,
            Pause::Waiting => Outcome::Unfinished,
        })
    }

    #[inline]
    pub fn start<O: Observer>(&mut self, seed: u64, observer: &mut O) -> Result<(), O::Error> {
        self.game_loop.restart(seed)?;
        self.begin_players(seed)?;
        observer.started(self.game_loop.game, self.state())
    }

    /// The seat that [`Pause::Waiting`] was for.
    #[cfg(feature = "cli")]
    pub fn awaited(&self) -> Option<usize> {
        self.awaited
    }

    /// As [`GameLoop::undo_to`]. The players start afresh, since their plans no longer hold.
    #[cfg(feature = "cli")]
    pub fn undo_to(&mut self, round: u32, seed: u64) -> Result<()> {
        self.game_loop.undo_to(round)?;
        self.begin_players(seed)
    }

    #[inline]
    fn begin_players(&mut self, seed: u64) -> Result<()> {
        self.awaited = None;
        let mut seeds = Rng::stream(seed, self.bot_key);
        for player in &mut self.players {
            // Half of each number is thrown away, so that a bot's seed does not determine the game's.
            let own_seed = (seeds.next() >> 32) as u32;
            if let Some(player) = player {
                player.begin(own_seed)?;
            }
        }
        Ok(())
    }

    #[inline]
    pub fn play_on<O: Observer>(
        &mut self,
        mut script: Option<&mut ScriptReader>,
        observer: &mut O,
    ) -> Result<Pause, O::Error> {
        let game = self.game_loop.game;
        let ends_with_script = script.is_some() && self.players.is_empty();
        let lacks_players = ends_with_script || self.players.len() < game.seats();
        loop {
            if let Some(verdict) = self.state().verdict() {
                return Ok(Pause::Over(Outcome::Ruled(verdict)));
            }
            let reader = script.as_deref_mut().filter(|it| !it.is_finished());
            // A script is finite, so it needs no limit.
            let is_scripted = ends_with_script || reader.is_some() && game.seats() > 0;
            let usual_limit = if is_scripted {
                u32::MAX
            } else {
                DEFAULT_MAX_TURNS
            };
            if self.game_loop.state.turn() >= self.max_turns.unwrap_or(usual_limit) {
                return Ok(Pause::Over(Outcome::TurnLimit));
            }
            if self.state().stage() == Stage::BetweenRounds {
                if reader.is_some() || !lacks_players {
                    self.begin_round(observer)?;
                } else if !self.begin_idle_round(observer)? {
                    return Ok(Pause::Over(Outcome::Unfinished));
                }
                if self.state().stage() == Stage::Over {
                    continue;
                }
            }
            if self.state().anyone_decides() {
                let pause = match reader {
                    Some(reader) => self.read_programs(reader)?,
                    None => self.ask_players()?,
                };
                if let Some(pause) = pause {
                    return Ok(pause);
                }
                observer.decided(game, self.state());
            }
            self.game_loop.step()?;
            observer.played_turn(game, self.state())?;
        }
    }

    #[inline(always)]
    fn begin_round<O: Observer>(&mut self, observer: &mut O) -> Result<(), O::Error> {
        self.game_loop.step()?;
        observer.offered(self.game_loop.game, self.state())
    }

    /// With nobody left to decide, play goes on only through rounds that need no decision.
    /// False if the next needs one, and so is not begun.
    #[cold]
    fn begin_idle_round<O: Observer>(&mut self, observer: &mut O) -> Result<bool, O::Error> {
        let before = self.state().clone();
        self.begin_round(observer)?;
        let is_idle = !self.state().anyone_decides() && self.game_loop.game.seats() > 0;
        if !is_idle {
            *self.state() = before;
        }
        Ok(is_idle)
    }

    fn read_programs(&mut self, script: &mut ScriptReader) -> Result<Option<Pause>> {
        let refusal = script.submit_round(self.game_loop.game, self.state())?;
        Ok(refusal.map(|why| Pause::Over(Outcome::IllegalMove(why.into()))))
    }

    /// Goes round the seats, from after the one that play paused for. `None` once the programs are in.
    #[inline(always)]
    fn ask_players(&mut self) -> Result<Option<Pause>> {
        let answered = self.awaited.take();
        let mut anyone_chose = answered.is_some();
        for seat in answered.map_or(0, |seat| seat + 1)..self.players.len() {
            if !self.game_loop.state.decides(seat) {
                continue;
            }
            if self.game_loop.game.has_single_moves()
                && let Some(dice) = self.players[seat].as_mut().and_then(|it| it.dice())
            {
                anyone_chose |= self.game_loop.submit_at_random(seat, dice)?;
                continue;
            }
            match self.ask_player(seat)? {
                Answer::Given => anyone_chose = true,
                Answer::Impossible => {}
                Answer::Awaited => {
                    self.awaited = Some(seat);
                    return Ok(Some(Pause::Waiting));
                }
            }
        }
        if anyone_chose {
            return Ok(None);
        }
        Ok(Some(Pause::Over(Outcome::NoLegalMove)))
    }

    #[inline(never)]
    fn ask_player(&mut self, seat: usize) -> Result<Answer> {
        let mut view = self.game_loop.offer(seat)?;
        if !view.has_a_choice() {
            return Ok(Answer::Impossible);
        }
        let Some(player) = &mut self.players[seat] else {
            return Ok(Answer::Awaited);
        };
        self.program.clear();
        player.decide(&mut view, &mut self.program)?;
        self.game_loop.submit(seat, &self.program);
        Ok(Answer::Given)
    }
}

#[cfg(all(test, feature = "cli"))]
mod tests {
    use super::Referee;
    use crate::engine::Game;
    use crate::load::Shelf;
    use crate::players::BotSpec;

    #[test]
    fn a_warm_referee_allocates_nothing() {
        for rules in Shelf::Rules.names() {
            let game = Game::load(rules).unwrap();
            let bots = BotSpec::seat(&[BotSpec::Random], &game).unwrap();
            let mut referee = Referee::new(&game, bots, Some(500));
            let mut play =
                || (0..20).for_each(|seed| drop(referee.play(seed, None, &mut ()).unwrap()));
            let [cold, warm] = [(); 2].map(|()| allocation_counter::measure(&mut play).count_total);
            assert_ne!(cold, 0, "{rules}: the counter sees nothing");
            assert_eq!(warm, 0, "{rules}");
        }
    }
}
