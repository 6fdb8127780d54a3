//! One game that the caller steps through, and that ends where the referee would end it.

use std::path::Path;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::loaded_game::{LoadedGame, from_json, to_json};
use crate::api::actions::{ActionSpace, has_a_choice};
use crate::api::play::{GameRef, Play};
use crate::diagnostic::{Error, Result};
use crate::engine::{Event, Position, State};
use crate::players::{Offer, Outcome};
use crate::trace::Ending;
use crate::view::{self, Picture};
use crate::words::counted;

/// One game of a [`LoadedGame`], from its set-up. It waits only where a seat has something to choose.
/// A clone goes its own way, from the start of the round.
#[derive(Debug)]
pub struct Episode {
    game: LoadedGame,
    pub(super) play: Play<'static>,
    seed: u64,
    /// Whether seats have to decide, and none of them can.
    is_stuck: bool,
}

impl Clone for Episode {
    /// It leaves out what an environment's seats have chosen so far, since only an environment can go on with that.
    fn clone(&self) -> Self {
        let mut play = self.play.clone();
        play.clear_drafts();
        Self {
            game: self.game.clone(),
            play,
            ..*self
        }
    }
}

/// How a position is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Sketch {
    /// For a terminal, without colour.
    Text,
    /// SVG, with a title and a legend.
    Picture,
    /// SVG of the board alone, whose size is the same throughout a game.
    Frame,
}

/// An [`Episode`] as plain data.
#[derive(Serialize, Deserialize)]
pub(super) struct PackedEpisode {
    pub seed: u64,
    max_turns: u32,
    pub moves: Vec<Vec<String>>,
    /// A game with no seats has no moves to tell how far it has got.
    turns: u32,
}

impl Episode {
    /// Without `max_turns`, the limit is the scenario's, or else the one that bots have.
    pub fn new(game: &LoadedGame, seed: u64, max_turns: Option<u32>) -> Result<Self> {
        let actions = Arc::new(ActionSpace::of(game.game()));
        let mut episode = Self::unstarted(game, actions, max_turns);
        episode.restart(seed)?;
        Ok(episode)
    }

    pub(super) fn unstarted(
        game: &LoadedGame,
        actions: Arc<ActionSpace>,
        max_turns: Option<u32>,
    ) -> Self {
        let shared = GameRef::Loaded(Arc::clone(&game.loaded));
        Self {
            game: game.clone(),
            play: Play::unstarted(shared, actions, game.turn_limit(max_turns)),
            seed: 0,
            is_stuck: false,
        }
    }

    pub(super) fn restart(&mut self, seed: u64) -> Result<()> {
        (self.seed, self.is_stuck) = (seed, false);
        self.play.restart(seed)?;
        self.settle()
    }

    /// Plays on to the next decision, and sees whether any seat can make it.
    pub(super) fn settle(&mut self) -> Result<()> {
        self.is_stuck = false;
        self.play.play_idle_rounds()?;
        let is_waiting = self.play.game_loop.state.anyone_decides();
        self.is_stuck = is_waiting && self.first_chooser(|_| true)?.is_none();
        Ok(())
    }

    /// Whether a seat has yet to choose in this round, and can do more than pass.
    #[inline(always)]
    pub(super) fn has_to_choose(&mut self, seat: usize) -> Result<bool> {
        self.play.next_moves(seat).map(has_a_choice)
    }

    /// The lowest seat that `is_meant` and has to choose.
    pub(super) fn first_chooser(
        &mut self,
        is_meant: impl Fn(usize) -> bool,
    ) -> Result<Option<usize>> {
        for seat in (0..self.play.game().seats()).filter(|&seat| is_meant(seat)) {
            if self.has_to_choose(seat)? {
                return Ok(Some(seat));
            }
        }
        Ok(None)
    }

    /// The game that is being played.
    pub fn game(&self) -> &LoadedGame {
        &self.game
    }

    /// The seed that it was set up with.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// The seats that have something to choose in this round. There are none after the end.
    pub fn deciding_seats(&mut self) -> Result<Vec<usize>> {
        let mut seats = vec![];
        for seat in 0..self.play.game().seats() {
            if self.has_to_choose(seat)? {
                seats.push(seat);
            }
        }
        Ok(seats)
    }

    /// What a seat may choose in this round, if anything.
    pub fn offer(&mut self, seat: usize) -> Result<Option<Offer>> {
        self.play.game().check_seat(seat)?;
        if !self.has_to_choose(seat)? {
            return Ok(None);
        }
        self.play.offer(seat)
    }

    /// Plays a round, given a program for each of the [deciding seats](Episode::deciding_seats) or for every seat,
    /// and then any rounds in which nobody decides. A program that is refused changes nothing.
    pub fn step(&mut self, programs: &[impl AsRef<str>]) -> Result<Vec<Event>> {
        if self.outcome().is_some() {
            return Err(Error::new("the game is over"));
        }
        let mut round: Vec<&str> = programs.iter().map(AsRef::as_ref).collect();
        if round.len() != self.play.game().seats() {
            round = self.for_every_seat(&round)?;
        }
        let mut events = self.play.step(&round)?;
        self.settle()?;
        events.extend(self.play.game_loop.state.take_events());
        Ok(events)
    }

    fn for_every_seat<'a>(&mut self, programs: &[&'a str]) -> Result<Vec<&'a str>> {
        let deciding = self.deciding_seats()?;
        if programs.len() != deciding.len() {
            let given = counted(programs.len(), "program");
            let seats = counted(deciding.len(), "seat");
            return Err(Error::new(format!(
                "a round needs a program for each seat that decides, not {given} for {seats}"
            )));
        }
        let mut round = vec!["-"; self.play.game().seats()];
        for (seat, program) in deciding.into_iter().zip(programs) {
            round[seat] = program;
        }
        Ok(round)
    }

    /// Takes back the last step. False if there was none.
    pub fn undo(&mut self) -> Result<bool> {
        let has_undone = self.play.undo()?;
        self.settle()?;
        Ok(has_undone)
    }

    /// The board, the pieces and the variables: as one seat sees them, or with `None` as a trace does.
    pub fn position(&self, seat: Option<usize>) -> Result<Position> {
        let Some(seat) = seat else {
            return Ok(self.play.position());
        };
        let game = self.play.game();
        game.check_seat(seat)?;
        Ok(game.position_seen_by(&self.play.game_loop.state, seat))
    }

    /// Draws what one seat sees, or with `None` all there is.
    pub fn draw(&self, sketch: Sketch, seat: Option<usize>) -> Result<String> {
        seat.map_or(Ok(()), |seat| self.play.game().check_seat(seat))?;
        Ok(self.as_seen_by(seat, |state| {
            let picture = Picture::plain(&self.game.loaded, state);
            match sketch {
                Sketch::Text => view::terminal::picture(&picture, false).join("\n") + "\n",
                Sketch::Picture => view::svg::picture(&picture),
                Sketch::Frame => view::svg::frame(&picture),
            }
        }))
    }

    /// Every picture and observation comes through here. The game must have the seat.
    #[inline]
    pub(super) fn as_seen_by<T>(&self, seat: Option<usize>, look: impl FnOnce(&State) -> T) -> T {
        let (game, state) = (self.play.game(), &self.play.game_loop.state);
        match seat {
            Some(seat) if game.hides_anything() => look(&game.seen_by(state, seat)),
            _ => look(state),
        }
    }

    /// Each seat's score.
    pub fn scores(&self) -> &[i32] {
        self.play.scores()
    }

    /// The number of turns played.
    pub fn turns(&self) -> u32 {
        self.play.turns()
    }

    /// For each round with a decision so far, each seat's program, or where seats take turns only the mover's.
    pub fn moves(&self) -> Result<Vec<Vec<String>>> {
        self.play.moves()
    }

    pub(super) fn outcome(&self) -> Option<Outcome> {
        let stuck = || self.is_stuck.then_some(Outcome::NoLegalMove);
        self.play.outcome().or_else(stuck)
    }

    /// How the game ended, if it has: by the rules, at the `turn limit`, or with `no legal move`.
    pub fn ending(&self) -> Option<Ending> {
        Some(self.play.ending_as(&self.outcome()?))
    }

    /// Writes the rounds that have been played as a scenario, which the command replays to the same end.
    pub fn save(&self, path: &Path) -> Result<()> {
        let outcome = self.outcome().unwrap_or(Outcome::Unfinished);
        let ending = self.play.ending_as(&outcome);
        self.game.save(path, self.seed, &self.moves()?, &ending)
    }

    /// Text from which [`Episode::unpack`] makes the same episode of the same game.
    pub fn pack(&self) -> Result<String> {
        to_json(&self.packed()?)
    }

    pub(super) fn packed(&self) -> Result<PackedEpisode> {
        Ok(PackedEpisode {
            seed: self.seed,
            max_turns: self.play.max_turns,
            moves: self.moves()?,
            turns: self.turns(),
        })
    }

    /// See [`Episode::pack`].
    pub fn unpack(game: &LoadedGame, text: &str) -> Result<Self> {
        let packed: PackedEpisode = from_json(text)?;
        let mut episode = Self::new(game, packed.seed, Some(packed.max_turns))?;
        for round in &packed.moves {
            episode.step(round)?;
        }
        while episode.turns() < packed.turns {
            episode.step(&[] as &[&str])?;
        }
        Ok(episode)
    }
}
