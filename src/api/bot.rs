//! Bots written in Rust, and whole games between bots.

use std::fmt;

use crate::diagnostic::{Error, Result};
use crate::engine::{Event, Game, Position, Program, State};
use crate::players::{BotSpec, Observer, Offer, Player, Referee, View};
use crate::trace::Ending;
use crate::words::counted;

/// Decides for a seat. See [`Game::run`].
pub trait Bot {
    /// A game begins. The seed is the bot's own, for any random numbers that it wants.
    fn begin(&mut self, seed: u32) {
        let _ = seed;
    }

    /// The seat's program for this round, in the notation of moves. An error, or an illegal program, stops the game.
    fn decide(&mut self, position: &Position, offer: &Offer) -> Result<String>;
}

/// Whoever takes a seat in [`Game::run`].
#[non_exhaustive]
pub enum Entrant<'a> {
    /// The `random` bot.
    Random,
    /// The `search` bot, with its usual budget.
    Search,
    /// A bot of your own.
    Own(&'a mut dyn Bot),
}

impl fmt::Debug for Entrant<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Random => "Random",
            Self::Search => "Search",
            Self::Own(_) => "Own(..)",
        })
    }
}

struct RustBot<'a>(&'a mut dyn Bot);

impl Player for RustBot<'_> {
    fn begin(&mut self, seed: u32) -> Result<()> {
        self.0.begin(seed);
        Ok(())
    }

    fn decide(&mut self, view: &mut View, program: &mut Program) -> Result<()> {
        let text = self.0.decide(&view.position(), &view.offer_as_seen())?;
        *program = view.read_as_seen("<bot>", &text)?;
        Ok(())
    }
}

/// Passes each turn's events on, and makes no record.
struct Listener<'a>(&'a mut dyn FnMut(&Event));

impl Observer for Listener<'_> {
    type Error = Error;

    fn played_turn(&mut self, _: &Game, state: &mut State) -> Result<()> {
        state.drain_events().for_each(|event| (self.0)(&event));
        Ok(())
    }
}

impl Game {
    /// Plays a whole game, as `gridrules run` does, with an entrant for each seat. `observe` sees each event.
    /// After 10,000 turns the outcome is `turn limit`.
    ///
    /// ```
    /// use gridrules::{Bot, Entrant, Game, Offer, Position, Result};
    ///
    /// struct FirstChoice;
    ///
    /// impl Bot for FirstChoice {
    ///     fn decide(&mut self, _: &Position, offer: &Offer) -> Result<String> {
    ///         Ok(vec![offer.legal[0].as_str(); offer.registers].join(" "))
    ///     }
    /// }
    ///
    /// let game = Game::builder("cogo-rally").set("robots", 2).build()?;
    /// let mut log = vec![];
    /// let ending = game.run(7, [Entrant::Own(&mut FirstChoice), Entrant::Search], |event| log.push(event.to_string()))?;
    /// assert_eq!(ending.winner, Some(1));
    /// assert!(log[0].starts_with("decision: robot#0 programs F1@"));
    /// # Ok::<_, gridrules::Error>(())
    /// ```
    pub fn run<'a>(
        &self,
        seed: u64,
        entrants: impl IntoIterator<Item = Entrant<'a>>,
        mut observe: impl FnMut(&Event),
    ) -> Result<Ending> {
        let seat = |entrant| -> Box<dyn Player + 'a> {
            match entrant {
                Entrant::Random => BotSpec::Random.create(),
                Entrant::Search => BotSpec::DEFAULT.create(),
                Entrant::Own(bot) => Box::new(RustBot(bot)),
            }
        };
        let bots: Vec<_> = entrants
            .into_iter()
            .take(self.seats() + 1)
            .map(seat)
            .collect();
        if bots.len() != self.seats() {
            return Err(Error::new(format!(
                "the game needs one entrant for each seat, and has {}",
                counted(self.seats(), "seat")
            )));
        }
        let mut referee = Referee::new(self, bots, None);
        referee.game_loop.set_traced(true);
        let outcome = referee.play(seed, None, &mut Listener(&mut observe))?;
        referee
            .state()
            .drain_events()
            .for_each(|event| observe(&event));
        outcome.ending(self, referee.state())
    }
}
