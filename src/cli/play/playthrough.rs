//! One seed's game at the keyboard, through all its undos and restarts.

use std::io;
use std::path::Path;

use super::command::{Command, Console, gist};
use super::scene::Scene;
use crate::diagnostic::{Error, Result};
use crate::engine::{Game, Program, Stage, State};
use crate::load::{Loaded, Loader, NewScenario};
use crate::notation::Script;
use crate::players::{BotSpec, Observer, Outcome, Pause, Referee, View};
use crate::rules::Halt;
use crate::trace::Ending;
use crate::workbench::inquire;

/// Lines of the trace that are kept to be shown.
const MOST_NEWS: usize = 1_000;

/// What a person can ask for that stops the game where it is.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Leave {
    Undo,
    Restart,
    NewGame,
    Quit,
}

/// Why the referee did not come to a pause.
pub(super) enum Interruption {
    Error(Error),
    Console(io::Error),
    Person(Leave),
}

impl From<Error> for Interruption {
    fn from(error: Error) -> Self {
        Self::Error(error)
    }
}

impl From<io::Error> for Interruption {
    fn from(error: io::Error) -> Self {
        Self::Console(error)
    }
}

/// The game so far, as a scenario would replay it.
pub(super) struct GameSoFar {
    /// Each seat's program for each round.
    moves: Vec<Vec<String>>,
    turns: u32,
    /// `None` once the rules have ended it.
    halt: Option<Halt>,
}

impl GameSoFar {
    pub fn save(&self, loader: &Loader, loaded: &Loaded, path: &Path) -> Result<()> {
        NewScenario::of(loader, path, loaded)?
            .with_game(&loaded.game, &self.moves, self.halt, self.turns)
            .write(loader, path)
    }
}

/// The game as it was left.
pub(super) struct LeftGame {
    pub wants_new_game: bool,
    pub picture: Vec<String>,
    pub game: GameSoFar,
    pub ending: Result<Ending>,
}

/// A round in which a person decided, and what there was to know before it.
struct UndoPoint {
    round: u32,
    moves: usize,
    news: Vec<String>,
}

pub(super) struct Playthrough<'a> {
    loader: &'a Loader,
    loaded: &'a Loaded,
    /// The seats that people take.
    people: &'a [usize],
    console: &'a mut dyn Console,
    so_far: GameSoFar,
    undo_points: Vec<UndoPoint>,
    /// What has happened since a person last decided.
    news: Vec<String>,
    /// In a game that hides things, the state that the news has come to.
    last_state: Option<State>,
    /// Whether a person has decided in a round that is not yet among the moves.
    is_mid_round: bool,
    /// Turns are shown as they go by only once a person has moved.
    shows_turns: bool,
}

impl<'a> Playthrough<'a> {
    pub fn new(
        loader: &'a Loader,
        loaded: &'a Loaded,
        people: &'a [usize],
        console: &'a mut dyn Console,
    ) -> Self {
        Self {
            loader,
            loaded,
            people,
            console,
            so_far: GameSoFar {
                moves: vec![],
                turns: 0,
                halt: Some(Halt::Unfinished),
            },
            undo_points: vec![],
            news: vec![],
            last_state: None,
            is_mid_round: false,
            shows_turns: false,
        }
    }

    /// Plays until the person quits or asks for a new game. People's seats must have no player.
    pub fn play(mut self, mut referee: Referee) -> io::Result<LeftGame> {
        let seed = self.loaded.seed;
        let mut script = self.loaded.script.as_ref().map(Script::reader);
        referee.game_loop.allow_undo();
        referee.game_loop.set_traced(true);
        let mut ready = referee.start(seed, &mut self);
        loop {
            let pause = ready.and_then(|()| referee.play_on(script.as_mut(), &mut self));
            self.so_far.turns = referee.state().turn();
            self.so_far.halt = Some(Halt::Unfinished);
            let mut outcome = Ok(Outcome::Unfinished);
            let asked = match pause {
                Ok(Pause::Waiting) => self.ask(&mut referee),
                Ok(Pause::Over(Outcome::IllegalMove(why))) => {
                    self.console.complain(&(*why).into());
                    self.is_mid_round = true;
                    Err(Interruption::Person(Leave::Undo))
                }
                Ok(Pause::Over(reached)) => {
                    self.so_far.halt = reached.verdict().err();
                    outcome = Ok(reached);
                    Err(self.after_the_end(referee.state(), &outcome))
                }
                Err(Interruption::Error(error)) => {
                    outcome = Err(error);
                    Err(self.after_the_end(referee.state(), &outcome))
                }
                Err(interruption) => Err(interruption),
            };
            ready = match asked {
                Err(Interruption::Console(error)) => return Err(error),
                Err(Interruption::Person(leave @ (Leave::NewGame | Leave::Quit))) => {
                    return Ok(self.leave(leave, referee.state(), outcome));
                }
                Err(Interruption::Person(leave)) => {
                    script = None;
                    self.go_back(leave, &mut referee)
                }
                other => other,
            };
        }
    }

    /// Takes the program of the seat that the referee waits for.
    fn ask(&mut self, referee: &mut Referee) -> Result<(), Interruption> {
        let seat = referee.awaited().expect("the referee is waiting");
        let mut view = referee.game_loop.offer(seat)?;
        let scene = self.scene(&view.seen(), None);
        view.with_names_as_seen(|view| self.console.present(&scene, Some(view)))?;
        let program = self.converse(&scene, Some(&mut view))?;
        referee.game_loop.submit(seat, &program);
        (self.shows_turns, self.is_mid_round) = (true, true);
        Ok(())
    }

    fn after_the_end(&mut self, state: &mut State, outcome: &Result<Outcome>) -> Interruption {
        self.take_news(state);
        let result = match self.ending(state, outcome.clone()) {
            Ok(ending) => ending.to_string(),
            Err(error) => format!("error: {}", gist(&error)),
        };
        let scene = self.scene(state, Some(result));
        if let Err(error) = self.console.present(&scene, None) {
            return error.into();
        }
        let left = self.converse(&scene, None).err();
        left.unwrap_or(Interruption::Person(Leave::Quit))
    }

    fn go_back(&mut self, leave: Leave, referee: &mut Referee) -> Result<(), Interruption> {
        let seed = self.loaded.seed;
        if leave == Leave::Restart {
            return referee.start(seed, self);
        }
        let mut round = referee.state().round();
        if !self.is_mid_round
            && let Some(point) = self.undo_points.pop()
        {
            self.so_far.moves.truncate(point.moves);
            (round, self.news) = (point.round, point.news);
        }
        (self.shows_turns, self.is_mid_round) = (false, false);
        referee.undo_to(round, seed)?;
        self.last_state = Some(referee.state().clone());
        Ok(())
    }

    fn leave(self, leave: Leave, state: &mut State, outcome: Result<Outcome>) -> LeftGame {
        let mut seen = self.as_seen(state);
        let picture = self.scene(&seen, None).picture();
        // Once the game is over, the true scores have been shown.
        let scored = match outcome {
            Ok(Outcome::Unfinished) => &mut seen,
            _ => state,
        };
        LeftGame {
            wants_new_game: leave == Leave::NewGame,
            picture,
            ending: self.ending(scored, outcome),
            game: self.so_far,
        }
    }

    fn ending(&self, state: &mut State, outcome: Result<Outcome>) -> Result<Ending> {
        outcome?.ending(&self.loaded.game, state)
    }

    fn scene(&self, state: &State, result: Option<String>) -> Scene<'a> {
        Scene::new(self.loaded, state, self.people, self.news.clone(), result)
    }

    /// What the first person sees. Once the game is over, everything is shown.
    fn as_seen(&self, state: &State) -> State {
        match self.people.first() {
            Some(&seat) if state.verdict().is_none() => self.loaded.game.seen_by(state, seat),
            _ => state.clone(),
        }
    }

    /// Where things are hidden and people share the keyboard, there is no news, since all of them would read it.
    fn take_news(&mut self, state: &mut State) {
        let (game, mut events) = (&self.loaded.game, state.take_events());
        if game.hides_anything() {
            let before = self.last_state.replace(state.clone());
            events = match (before, self.people) {
                (Some(before), &[seat]) => game.events_seen_by(&events, [&before, state], seat),
                _ => vec![],
            };
        }
        self.news
            .extend(events.iter().map(|event| format!("  {event}")));
    }

    /// Carries out commands until one gives a program, or leaves. There is no `view` after the end.
    fn converse(
        &mut self,
        scene: &Scene,
        mut view: Option<&mut View>,
    ) -> Result<Program, Interruption> {
        loop {
            let command = match &view {
                Some(view) => {
                    view.with_names_as_seen(|view| self.console.ask(scene, Some(view)))?
                }
                None => self.console.ask(scene, None)?,
            };
            if let Some(leave) = self.leave_for(&command) {
                return Err(Interruption::Person(leave));
            }
            match self.obey(command, scene, view.as_deref_mut()) {
                Ok(Some(program)) => return Ok(program),
                Ok(None) => {}
                Err(Interruption::Error(error)) => self.console.complain(&error),
                Err(interruption) => return Err(interruption),
            }
        }
    }

    fn obey(
        &mut self,
        command: Command,
        scene: &Scene,
        view: Option<&mut View>,
    ) -> Result<Option<Program>, Interruption> {
        match (command, view) {
            (Command::Play(text), Some(view)) => {
                return Ok(Some(view.read_as_seen("your move", &text)?));
            }
            (Command::Hint, Some(view)) => {
                let hint = hint(view)?;
                let text = view.with_names_as_seen(|view| view.spell_program(&hint));
                self.console.suggest(&hint, &text)?;
            }
            (Command::Play(_) | Command::Hint, None) => self.console.tell("the game is over")?,
            (Command::Save(path), _) => {
                self.so_far.save(self.loader, self.loaded, &path)?;
                self.console.tell(&format!("saved {}", path.display()))?;
            }
            (Command::Why(_), Some(_)) if scene.game.hides_anything() => {
                self.console
                    .tell("that would give away what is hidden; ask once the game is over")?;
            }
            (Command::Why(what), _) => {
                let since = (
                    self.undo_points.last().map_or(0, |it| it.round),
                    &scene.state,
                );
                let lines = inquire::why(self.loaded, &self.so_far.moves, since, &what)?;
                self.console.answer(lines)?;
            }
            (Command::Eval(expression), _) => {
                let moment = (&scene.state, self.loaded.seed);
                self.console
                    .answer(inquire::evaluate(scene.game, moment, &expression, None)?)?;
            }
            (Command::Help, _) => self.console.help(&self.loaded.game)?,
            _ => return Err(Error::new("there is nothing to undo").into()),
        }
        Ok(None)
    }

    /// `None` for a command that does not leave, or that cannot.
    fn leave_for(&self, command: &Command) -> Option<Leave> {
        match command {
            Command::Undo if self.is_mid_round || !self.undo_points.is_empty() => Some(Leave::Undo),
            Command::Restart => Some(Leave::Restart),
            Command::NewGame => Some(Leave::NewGame),
            Command::Quit => Some(Leave::Quit),
            _ => None,
        }
    }

    /// Shows a turn that could otherwise pass unseen. Its news starts at the line `first`.
    fn show_turn(&mut self, game: &Game, state: &State, first: usize) -> Result<(), Interruption> {
        let is_onlooker = !self.people.iter().any(|&seat| state.decides(seat));
        if (is_onlooker || game.registers() > 1) && state.stage() != Stage::Over {
            let news = self.news[first..].to_vec();
            let scene = Scene::new(self.loaded, &self.as_seen(state), self.people, news, None);
            self.console.show_briefly(&scene)?;
        }
        // Only here do the moves so far replay to just this position.
        let bots_decided = (0..game.seats()).any(|seat| state.decides(seat));
        if is_onlooker
            && bots_decided
            && state.stage() == Stage::BetweenRounds
            && let Some(command) = self.console.interruption()?
            && let Some(leave) = self.leave_for(&command)
        {
            return Err(Interruption::Person(leave));
        }
        Ok(())
    }
}

impl Observer for Playthrough<'_> {
    type Error = Interruption;

    fn started(&mut self, _game: &Game, state: &mut State) -> Result<(), Interruption> {
        state.take_events();
        self.last_state = Some(state.clone());
        self.news.clear();
        self.undo_points.clear();
        self.so_far.moves.clear();
        (self.shows_turns, self.is_mid_round) = (false, false);
        Ok(())
    }

    fn decided(&mut self, game: &Game, state: &State) {
        if self.people.iter().any(|&seat| state.decides(seat)) {
            self.undo_points.push(UndoPoint {
                round: state.round(),
                moves: self.so_far.moves.len(),
                news: std::mem::take(&mut self.news),
            });
        }
        self.so_far.moves.push(state.spell_round(game));
        self.is_mid_round = false;
    }

    fn played_turn(&mut self, game: &Game, state: &mut State) -> Result<(), Interruption> {
        self.news.drain(..self.news.len().saturating_sub(MOST_NEWS));
        let first = self.news.len();
        self.news
            .push(format!("round {}, turn {}", state.round(), state.turn()));
        self.take_news(state);
        if self.shows_turns {
            self.show_turn(game, state, first)?;
        }
        Ok(())
    }
}

fn hint(view: &mut View) -> Result<Program> {
    let (mut adviser, mut program) = (BotSpec::DEFAULT.create(), Program::default());
    adviser.begin(view.round())?;
    adviser.decide(view, &mut program)?;
    Ok(program)
}
