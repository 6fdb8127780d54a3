//! One seed's game, through all its undos and restarts.

mod person;

use std::cell::RefCell;
use std::io;

pub(super) use self::person::Person;
use super::command::{Command, Console, gist};
use super::scene::Scene;
use crate::diagnostic::{Error, Result, Source};
use crate::engine::{Program, Stage, State};
use crate::load::{Loaded, save_scenario};
use crate::notation::Script;
use crate::players::{BotSpec, Outcome, Referee, View};
use crate::trace::Ending;

/// Why a person has stopped the referee.
pub(super) enum Leave {
    /// To play again the moves that are still kept.
    Replay,
    NewGame,
    Quit,
}

/// The game as it was left.
pub(super) struct Parting {
    pub picture: Vec<String>,
    pub moves: Vec<Vec<String>>,
    pub turn_limit: Option<u32>,
    pub ending: Result<Ending>,
}

pub(super) struct Sitting<'a> {
    loaded: &'a Loaded,
    /// The seats that people take.
    people: &'a [usize],
    console: &'a mut dyn Console,
    /// Each seat's program for each round so far.
    moves: Vec<Vec<String>>,
    /// The indexes of those in which a person decided.
    own_rounds: Vec<usize>,
    /// What has happened since a person last decided.
    news: Vec<String>,
    /// Whether a person has decided in a round that is not yet among the moves.
    is_mid_round: bool,
    /// Whether the kept moves have all been played.
    is_live: bool,
    turn_limit: Option<u32>,
    leave: Option<io::Result<Leave>>,
}

/// Plays until the person quits or asks for a new game.
pub(super) fn play(
    sitting: &RefCell<Sitting>,
    referee: &mut Referee,
) -> io::Result<(Leave, Parting)> {
    let (game, seed) = (referee.game, sitting.borrow().loaded.seed);
    let mut script = Ok(sitting.borrow().loaded.script.clone());
    referee.state.set_tracing(true);
    loop {
        let played =
            script.and_then(|script| referee.play(seed, script.as_ref(), &mut Person(sitting)));
        let mut sitting = sitting.borrow_mut();
        let (state, left) = (&mut referee.state, sitting.leave.take());
        sitting.turn_limit = matches!(played, Ok(Outcome::TurnLimit)).then(|| state.turn());
        let outcome = if left.is_some() {
            Ok(Outcome::Unfinished)
        } else {
            played
        };
        let ending = outcome
            .clone()
            .and_then(|outcome| outcome.ending(game, state));
        let leave = match (left, outcome) {
            (Some(leave), _) => leave?,
            (None, Ok(Outcome::IllegalMove(why))) => {
                sitting.console.complain(&(*why).into());
                Leave::Replay
            }
            (None, _) => sitting.after_the_end(state, &ending)?,
        };
        if !matches!(leave, Leave::Replay) {
            let (picture, moves) = (sitting.scene(state, None).picture(), sitting.moves.clone());
            return Ok((
                leave,
                Parting {
                    picture,
                    moves,
                    turn_limit: sitting.turn_limit,
                    ending,
                },
            ));
        }
        let rounds: String = sitting
            .moves
            .drain(..)
            .map(|round| round.join(" | ") + ";\n")
            .collect();
        script = Script::from_text(game, &Source::new("the moves so far", &rounds)).map(Some);
    }
}

impl<'a> Sitting<'a> {
    pub fn new(loaded: &'a Loaded, people: &'a [usize], console: &'a mut dyn Console) -> Self {
        let (moves, own_rounds, news) = (vec![], vec![], vec![]);
        Self {
            loaded,
            people,
            console,
            moves,
            own_rounds,
            news,
            is_mid_round: false,
            is_live: false,
            turn_limit: None,
            leave: None,
        }
    }

    fn scene(&self, state: &State, result: Option<String>) -> Scene<'a> {
        Scene::new(self.loaded, state, self.people, self.news.clone(), result)
    }

    fn after_the_end(&mut self, state: &mut State, ending: &Result<Ending>) -> io::Result<Leave> {
        self.news
            .extend(state.take_events().iter().map(|event| format!("  {event}")));
        let result = ending
            .as_ref()
            .map_or_else(|error| format!("error: {}", gist(error)), Ending::to_string);
        let scene = self.scene(state, Some(result));
        self.console.present(&scene, None)?;
        Ok(self
            .converse(&scene, None, &mut Program::default())?
            .unwrap_or(Leave::Quit))
    }

    /// Carries out commands until one fills the program, or leaves.
    fn converse(
        &mut self,
        scene: &Scene,
        mut view: Option<&mut View>,
        program: &mut Program,
    ) -> io::Result<Option<Leave>> {
        loop {
            let failure = match (
                self.console.ask(scene, view.as_deref())?,
                view.as_deref_mut(),
            ) {
                (Command::Play(text), Some(view)) => match view.read("your move", &text) {
                    Ok(read) => {
                        *program = read;
                        return Ok(None);
                    }
                    Err(error) => Some(error),
                },
                (Command::Hint, Some(view)) => match hint(view) {
                    Ok(hint) => self
                        .console
                        .suggest(&hint, &scene.spell(&hint))
                        .map(|()| None)?,
                    Err(error) => Some(error),
                },
                (Command::Play(_) | Command::Hint, None) => {
                    self.console.tell("the game is over").map(|()| None)?
                }
                (Command::Save(path), _) => {
                    match save_scenario(&path, self.loaded, &self.moves, self.turn_limit) {
                        Ok(()) => self
                            .console
                            .tell(&format!("saved {}", path.display()))
                            .map(|()| None)?,
                        Err(error) => Some(error),
                    }
                }
                (Command::Help, _) => self.console.help(&self.loaded.game).map(|()| None)?,
                (command, _) => match self.leave_for(&command) {
                    Some(leave) => return Ok(Some(leave)),
                    None => Some(Error::new("there is nothing to undo")),
                },
            };
            failure.inspect(|error| self.console.complain(error));
        }
    }

    /// Carries out a command that stops the referee, if it can be carried out.
    fn leave_for(&mut self, command: &Command) -> Option<Leave> {
        match command {
            Command::Undo => self.undo().then_some(Leave::Replay),
            Command::Restart => {
                self.moves.clear();
                Some(Leave::Replay)
            }
            Command::NewGame => Some(Leave::NewGame),
            Command::Quit => Some(Leave::Quit),
            _ => None,
        }
    }

    /// Shows a turn that could otherwise pass unseen. Its news starts at the line `first`.
    fn show_turn(&mut self, state: &State, first: usize) -> io::Result<Option<Leave>> {
        let is_onlooker = !self.people.iter().any(|&seat| state.decides(seat));
        if (is_onlooker || self.loaded.game.registers() > 1) && state.stage() != Stage::Over {
            self.console.glimpse(&Scene::new(
                self.loaded,
                state,
                self.people,
                self.news[first..].to_vec(),
                None,
            ))?;
        }
        // Only here do the moves so far replay to just this position.
        let bots_decided = (0..self.loaded.game.seats()).any(|seat| state.decides(seat));
        if is_onlooker && state.stage() == Stage::BetweenRounds && bots_decided {
            return Ok(self
                .console
                .interruption()?
                .and_then(|command| self.leave_for(&command)));
        }
        Ok(None)
    }

    /// Forgets the moves from the last round in which a person decided. False if there is none.
    fn undo(&mut self) -> bool {
        self.is_mid_round
            || self
                .own_rounds
                .pop()
                .inspect(|&round| self.moves.truncate(round))
                .is_some()
    }
}

fn hint(view: &mut View) -> Result<Program> {
    let (mut adviser, mut program) = (BotSpec::DEFAULT.create(), Program::default());
    adviser.begin(view.round())?;
    adviser.decide(view, &mut program).map(|()| program)
}
