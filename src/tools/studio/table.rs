//! A game that people play on a page. The page keeps the moves, and the referee plays them again for each call.

use std::collections::{BTreeMap, VecDeque};
use std::path::Path;

use serde::Deserialize;
use serde_json::{Value, json};

use super::project::{Project, Selection};
use super::scene::{self, Turn};
use crate::diagnostic::{Error, Result};
use crate::engine::{Game, Program, Rng, State};
use crate::load::{Loaded, NewScenario};
use crate::notation::Script;
use crate::players::{BotSpec, Observer, Outcome, Pause, Referee, View};
use crate::view::Replay;
use crate::workbench::script_of;
use crate::workbench::seat_view::SeatView;

/// Of the turns that a page has not seen, it is shown so many of the last.
const MOST_TURNS_SHOWN: usize = 12;

/// For each round with a decision, each seat's program.
type Rounds = Vec<Vec<String>>;

#[derive(Deserialize)]
pub(super) struct Sitting {
    selection: Selection,
    /// Without them, the moves are the scenario's, if there is one.
    rounds: Option<Rounds>,
    /// By seat. People take the seats that have none.
    bots: BTreeMap<usize, String>,
    /// What people have decided in this round, by seat.
    programs: BTreeMap<usize, String>,
}

/// The game after its moves.
struct Table<'a> {
    referee: Referee<'a>,
    /// `None` while a round waits for programs.
    outcome: Option<Outcome>,
    notes: Notes<'a>,
    /// Why some of the moves were not played.
    refusal: Option<String>,
}

struct Notes<'a> {
    sitting: &'a Sitting,
    rounds: Rounds,
    /// The number of rounds before the last in which a person decided.
    undo_to: Option<usize>,
    /// Turns are kept from the round after so many.
    since: usize,
    /// The state before the coming turn, if that is to be kept.
    before: Option<State>,
    turns: VecDeque<Turn>,
}

impl Observer for Notes<'_> {
    type Error = Error;

    fn offered(&mut self, _game: &Game, state: &mut State) -> Result<()> {
        let is_keeping = self.rounds.len() >= self.since;
        state.set_tracing(is_keeping);
        self.before = is_keeping.then(|| state.clone());
        Ok(())
    }

    fn decided(&mut self, game: &Game, state: &State) {
        if self.sitting.people(game).any(|seat| state.decides(seat)) {
            self.undo_to = Some(self.rounds.len());
        }
        self.rounds.push(state.spell_round(game));
    }

    fn played_turn(&mut self, _game: &Game, state: &mut State) -> Result<()> {
        if let Some(before) = &mut self.before {
            let events = state.take_events();
            let states = [std::mem::replace(before, state.clone()), state.clone()];
            self.turns.push_back(Turn { events, states });
            self.turns
                .drain(..self.turns.len().saturating_sub(MOST_TURNS_SHOWN));
        }
        Ok(())
    }
}

impl Sitting {
    /// With a scenario's own moves.
    pub fn as_written(selection: Selection) -> Self {
        Self {
            selection,
            rounds: None,
            bots: BTreeMap::new(),
            programs: BTreeMap::new(),
        }
    }

    /// The game as the person who is to decide sees it, with the turns after the first `since` rounds.
    pub fn look(&self, project: &Project, since: Option<usize>) -> Result<Value> {
        let loaded = project.load(&self.selection)?;
        let mut table = self.table(&loaded, since.unwrap_or(usize::MAX))?;
        let awaited = self.awaited(&mut table)?;
        let viewer = awaited.or(self.people(&loaded.game).next());
        let offer = awaited.map(|seat| table.referee.game_loop.offer(seat));
        let offer = offer
            .transpose()?
            .map(|view| view.with_names_as_seen(scene::offer));
        let state = table.referee.state();
        let ending = table
            .outcome
            .map(|it| it.ending(&loaded.game, state))
            .transpose()?;
        let turns = table
            .notes
            .turns
            .iter()
            .map(|it| it.seen_by(&loaded, viewer));
        Ok(json!({
            "rounds": table.notes.rounds,
            "undoTo": table.notes.undo_to,
            "refusal": table.refusal,
            "turns": turns.collect::<Vec<_>>(),
            "position": scene::position(&loaded, state, viewer)?,
            "offer": offer,
            "hasSecrets": loaded.game.hides_anything(),
            "ending": ending.map(|it| json!({ "outcome": it.outcome, "winners": it.winners().collect::<Vec<_>>(), "text": it.to_string() })),
        }))
    }

    /// The rounds, with one more: the people's programs, and what the bots make of theirs.
    pub fn play_round(&self, project: &Project) -> Result<Value> {
        let loaded = project.load(&self.selection)?;
        let mut table = self.table(&loaded, usize::MAX)?;
        if self.awaited(&mut table)?.is_some() || table.outcome.is_some() {
            return Ok(json!(table.notes.rounds));
        }
        let game_loop = &mut table.referee.game_loop;
        for (&seat, bot) in &self.bots {
            if game_loop.decides(seat) && game_loop.offer(seat)?.has_a_choice() {
                let program = decide(
                    &BotSpec::parse(bot)?,
                    &mut game_loop.offer(seat)?,
                    loaded.seed,
                )?;
                game_loop.submit(seat, &program);
            }
        }
        let mut rounds = table.notes.rounds;
        rounds.push(game_loop.state.spell_round(&loaded.game));
        Ok(json!(rounds))
    }

    /// What the default bot would play for the person who is to decide.
    pub fn hint(&self, project: &Project) -> Result<Value> {
        let loaded = project.load(&self.selection)?;
        let mut table = self.table(&loaded, usize::MAX)?;
        let seat = self.awaited(&mut table)?;
        let seat = seat.ok_or_else(|| Error::new("nobody has anything to decide"))?;
        let mut view = table.referee.game_loop.offer(seat)?;
        let program = decide(&BotSpec::DEFAULT, &mut view, loaded.seed)?;
        Ok(view.with_names_as_seen(|view| scene::program(view, &program)))
    }

    /// The page that `run --format html` writes for the game so far. Until the end, it keeps the game's secrets.
    pub fn replay(&self, project: &Project) -> Result<Value> {
        let loaded = project.load(&self.selection)?;
        let (game, mut table) = (&loaded.game, self.table(&loaded, usize::MAX)?);
        let viewer = self.awaited(&mut table)?.or(self.people(game).next());
        let viewer = viewer.filter(|_| table.outcome.is_none() && game.hides_anything());
        let seat_view = viewer.map(|seat| SeatView::new(game, loaded.seed, seat));
        let mut seat_view = seat_view.transpose()?;
        let mut replay = match &seat_view {
            Some(view) => Replay::starting_from(game, view.seen()),
            None => Replay::new(game, loaded.seed)?,
        };
        let script = script_of(game, &table.notes.rounds)?;
        let mut referee = Referee::new(game, vec![], loaded.max_turns);
        referee.record_with_states(loaded.seed, script.as_ref(), false, |record, state| {
            let seen = seat_view.as_mut().map(|view| view.follow(&record, state));
            replay.follow(&seen.unwrap_or(record));
            Ok::<_, Error>(())
        })?;
        Ok(json!(replay.page(&loaded.title())))
    }

    /// The text of a scenario at `path` that plays the game so far.
    pub fn scenario(&self, project: &Project, path: &Path) -> Result<String> {
        let loaded = project.load(&self.selection)?;
        let mut table = self.table(&loaded, usize::MAX)?;
        let halt = table.outcome.unwrap_or(Outcome::Unfinished).verdict().err();
        let turns = table.referee.state().turn();
        let scenario = NewScenario::of(&project.loader, path, &loaded)?;
        Ok(scenario
            .with_game(&loaded.game, &table.notes.rounds, halt, turns)
            .to_yaml())
    }

    fn people(&self, game: &Game) -> impl Iterator<Item = usize> {
        (0..game.seats()).filter(|seat| !self.bots.contains_key(seat))
    }

    /// Plays as many of the moves as the rules allow, which may have been edited since they were made.
    fn table<'a>(&'a self, loaded: &'a Loaded, since: usize) -> Result<Table<'a>> {
        let script = match &self.rounds {
            Some(rounds) => script_of(&loaded.game, rounds),
            None => Ok(loaded.script.clone()),
        };
        let (allowed, why) = match script {
            Err(error) => (vec![], error.diagnostics[0].message.clone()),
            Ok(script) => match self.follow(loaded, script, since)? {
                Table {
                    outcome: Some(Outcome::IllegalMove(why)),
                    notes,
                    ..
                } => (notes.rounds, why.message),
                table => return Ok(table),
            },
        };
        let table = self.follow(loaded, script_of(&loaded.game, &allowed)?, since)?;
        Ok(Table {
            refusal: Some(why),
            ..table
        })
    }

    fn follow<'a>(
        &'a self,
        loaded: &'a Loaded,
        script: Option<Script>,
        since: usize,
    ) -> Result<Table<'a>> {
        let open_seats = (0..loaded.game.seats()).map(|_| None).collect();
        let mut referee = Referee::with_open_seats(&loaded.game, open_seats, loaded.max_turns);
        let mut notes = Notes {
            sitting: self,
            rounds: vec![],
            undo_to: None,
            since,
            before: None,
            turns: VecDeque::new(),
        };
        referee.start(loaded.seed, &mut notes)?;
        let mut reader = script.as_ref().map(Script::reader);
        let outcome = match referee.play_on(reader.as_mut(), &mut notes)? {
            Pause::Over(outcome) => Some(outcome),
            Pause::Waiting => None,
        };
        Ok(Table {
            referee,
            outcome,
            notes,
            refusal: None,
        })
    }

    /// Submits the people's programs, up to the first seat that has yet to give one.
    fn awaited(&self, table: &mut Table) -> Result<Option<usize>> {
        let game_loop = &mut table.referee.game_loop;
        for seat in self.people(game_loop.game) {
            if table.outcome.is_some() || !game_loop.decides(seat) {
                continue;
            }
            let mut view = game_loop.offer(seat)?;
            match self.programs.get(&seat) {
                Some(text) => {
                    let program = view.read_as_seen("your move", text)?;
                    game_loop.submit(seat, &program);
                }
                None if view.has_a_choice() => return Ok(Some(seat)),
                None => {}
            }
        }
        Ok(None)
    }
}

/// A bot is made anew for each decision, so it gets a seed for each.
fn decide(bot: &BotSpec, view: &mut View, game_seed: u64) -> Result<Program> {
    let decision = Rng::key(&format!("bots.{}.{}", view.round(), view.seat));
    let (mut player, mut program) = (bot.create(), Program::default());
    player.begin((Rng::stream(game_seed, decision).next() >> 32) as u32)?;
    player.decide(view, &mut program)?;
    Ok(program)
}
