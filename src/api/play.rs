//! A game that its caller steps through.

use std::fmt;

use crate::diagnostic::{Error, Result};
use crate::engine::{Event, Game, Position, Stage, State};
use crate::players::{Offer, Outcome, View};
use crate::trace::Ending;
use crate::words::counted;

/// One play of a [`Game`], between two rounds. A clone goes its own way, with the same random numbers to come.
///
/// ```
/// use gridrules::{Change, Game, Play};
///
/// let game = Game::builder("sokoban").board_text("#####\n#@$.#\n#####").build()?;
/// let mut play = Play::new(&game, 0)?;
/// assert_eq!(play.offer(0)?.unwrap().legal, ["R"]);
///
/// let before = play.clone();
/// assert!(play.step(&["L"]).is_err());
/// let events = play.step(&["R"])?;
/// assert!(matches!(events[1].change, Change::Move { .. }));
/// assert_eq!(events[2].to_string(), "act: box#1 is pushed east [2,1] -> [3,1]");
///
/// assert_eq!(play.ending().unwrap().outcome, "win");
/// assert!(before.ending().is_none());
/// # Ok::<_, gridrules::Error>(())
/// ```
#[derive(Clone)]
pub struct Play<'game> {
    game: &'game Game,
    state: State,
    scores: Vec<i32>,
    /// A limit that the rules passed, after which the state means nothing.
    fault: Option<Error>,
}

impl<'game> Play<'game> {
    /// Sets the game up, and begins its first round. The same seed and moves always give the same game.
    pub fn new(game: &'game Game, seed: u64) -> Result<Self> {
        let mut play = Self {
            game,
            state: game.start(seed)?,
            scores: vec![],
            fault: None,
        };
        play.state.set_tracing(true);
        play.play_on()?;
        Ok(play)
    }

    /// What a seat may choose in this round. `None` if it has nothing to decide, or there is no such seat.
    pub fn offer(&mut self, seat: usize) -> Result<Option<Offer>> {
        self.require_sound()?;
        if !self.decides(seat) {
            return Ok(None);
        }
        let mut legal = vec![];
        self.state.legal_choices(self.game, seat, &mut legal)?;
        Ok(Some(
            View::new(self.game, &mut self.state, seat, &legal).offer(),
        ))
    }

    /// Plays a round, given a program for each seat in the notation of moves, and returns what happened.
    /// The text for a seat that has nothing to decide is not read. A program that is refused changes nothing.
    /// If the rules pass a limit, the play is spoilt: this and [`Play::offer`] give that error from then on.
    pub fn step(&mut self, programs: &[&str]) -> Result<Vec<Event>> {
        self.require_sound()?;
        if self.state.stage() == Stage::Over {
            return Err(Error::new("the game is over"));
        }
        if programs.len() != self.game.seats() {
            let (given, seats) = (
                counted(programs.len(), "program"),
                counted(self.game.seats(), "seat"),
            );
            return Err(Error::new(format!(
                "a round needs a program for each seat, not {given} for {seats}"
            )));
        }
        let mut accepted = vec![];
        for (seat, text) in programs.iter().enumerate() {
            if self.decides(seat) {
                accepted.push((
                    seat,
                    View::new(self.game, &mut self.state, seat, &[]).read("<program>", text)?,
                ));
            }
        }
        accepted
            .iter()
            .for_each(|(seat, program)| self.state.submit(self.game, *seat, program));
        self.play_on()
            .inspect_err(|fault| self.fault = Some(fault.clone()))?;
        Ok(self.state.take_events())
    }

    /// The board, the pieces and the variables.
    pub fn position(&self) -> Position {
        self.state.position(self.game)
    }

    /// Each seat's score.
    pub fn scores(&self) -> &[i32] {
        &self.scores
    }

    /// The number of turns played.
    pub fn turns(&self) -> u32 {
        self.state.turn()
    }

    /// How the rules ended the game, if they have.
    pub fn ending(&self) -> Option<Ending> {
        Some(
            Outcome::Ruled(self.state.verdict().filter(|_| self.fault.is_none())?).with_scores(
                self.game,
                &self.state,
                self.scores.clone(),
            ),
        )
    }

    fn require_sound(&self) -> Result<()> {
        self.fault.clone().map_or(Ok(()), Err)
    }

    fn decides(&self, seat: usize) -> bool {
        self.state.stage() == Stage::Deciding
            && seat < self.game.seats()
            && self.state.decides(seat)
    }

    /// Plays what is left of this round, and begins the next.
    fn play_on(&mut self) -> Result<()> {
        self.state.finish_round(self.game)?;
        if self.state.stage() == Stage::BetweenRounds {
            self.state.begin_round(self.game)?;
        }
        self.scores = self.state.scores(self.game)?;
        Ok(())
    }
}

impl fmt::Debug for Play<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Play")
            .field("game", self.game)
            .field("turns", &self.turns())
            .finish_non_exhaustive()
    }
}
