//! Bots written in Rust, and whole games between bots.

use std::fmt;

use crate::diagnostic::{Error, Result};
use crate::engine::{Event, Game, Position, Program};
use crate::players::{self, BotSpec, Referee, View};
use crate::trace::{Ending, Record};

/// What one seat may choose in a round, in the notation of moves.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Offer {
    /// The seat, counted from 0.
    pub seat: usize,
    /// How many actions its program must have.
    pub registers: usize,
    /// The legal actions, each of which may be used again and again; or its cards, each of which may be used once.
    pub choices: Vec<String>,
    /// The numbers that it is dealt, to share among its actions as `ACTION@NUMBER`. Left out, they go in this order.
    pub numbers: Vec<i32>,
    /// The cards that its last registers keep.
    pub locked: Vec<String>,
    /// What it is asked, to answer as `NAME=ANSWER`.
    pub questions: Vec<Question>,
}

/// Something that a seat decides along with its program.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Question {
    /// Its name.
    pub name: String,
    /// The first is the answer of a seat that gives none.
    pub answers: Vec<String>,
}

impl Offer {
    pub(crate) fn new(view: &View) -> Self {
        let question = |asked: usize| {
            let question = &view.game.rules.decision.questions[asked];
            Question { name: question.name.clone(), answers: question.answers.iter().map(|it| it.0.clone()).collect() }
        };
        Self {
            seat: view.seat,
            registers: view.open_registers(),
            choices: view.legal.iter().map(|&choice| view.spell(choice)).collect(),
            numbers: view.hand().iter().filter(|_| !view.has_deck()).map(|dealt| dealt.number).collect(),
            locked: view.locked_cards().iter().map(|&card| view.spell(card)).collect(),
            questions: view.questions().map(question).collect(),
        }
    }
}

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

struct OwnBot<'a>(&'a mut dyn Bot);

impl players::Bot for OwnBot<'_> {
    fn begin(&mut self, seed: u32) -> Result<()> {
        self.0.begin(seed);
        Ok(())
    }

    fn decide(&mut self, view: &mut View, program: &mut Program) -> Result<()> {
        let text = self.0.decide(&view.position(), &Offer::new(view))?;
        *program = view.read("<bot>", &text)?;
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
    ///         Ok(vec![offer.choices[0].as_str(); offer.registers].join(" "))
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
        let seat = |entrant| match entrant {
            Entrant::Random => BotSpec::Random.create(self).map(|bot| bot as _),
            Entrant::Search => BotSpec::DEFAULT.create(self).map(|bot| bot as _),
            Entrant::Own(bot) => Ok(Box::new(OwnBot(bot)) as Box<dyn players::Bot + 'a>),
        };
        let bots = entrants.into_iter().take(self.seats() + 1).map(seat).collect::<Result<Vec<_>>>()?;
        if bots.len() != self.seats() {
            return Err(Error::new(format!("the game needs an entrant for each of its {} seats", self.seats())));
        }
        let mut referee = Referee::new(self, bots, None);
        let recording = referee.record(seed, None, false, |record| {
            match record {
                Record::Start(_) => {}
                Record::Turn(turn) => turn.events.iter().for_each(&mut observe),
                Record::End(end) => end.events.iter().for_each(&mut observe),
            }
            Ok::<_, Error>(())
        })?;
        recording.outcome.ending(self, &mut referee.state)
    }
}
