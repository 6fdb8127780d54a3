//! Where a scenario's moves come from: its own file, its snapshot, or the default bot.

use std::collections::HashMap;

use crate::diagnostic::{Error, Result, Source};
use crate::engine::{Game, Program, State};
use crate::limits::DEFAULT_MAX_TURNS;
use crate::load::Loaded;
use crate::notation::Script;
use crate::players::{BotSpec, Observer, Outcome, Player, Referee, View};
use crate::trace::Record;
use crate::trace::diff::{Moment, Transcript, split_event, split_piece};

/// All that decides a game, besides its rules and its start.
pub(super) struct Playback {
    pub script: Option<Script>,
    /// Who plays when there are no moves, or no more.
    bot: Option<BotSpec>,
    max_turns: Option<u32>,
    /// Why the snapshot's moves could not be followed to the game's end.
    pub trouble: Option<Error>,
}

impl Playback {
    pub fn as_written(loaded: &Loaded) -> Self {
        Self {
            script: loaded.script.clone(),
            bot: BotSpec::of_scenario(loaded),
            max_turns: loaded.max_turns,
            trouble: None,
        }
    }

    /// Whether the scenario leaves its moves to a bot that may play otherwise in another release.
    pub fn is_left_to_search(loaded: &Loaded) -> bool {
        matches!(BotSpec::of_scenario(loaded), Some(BotSpec::Search(_))) && loaded.game.seats() > 0
    }

    /// As written; but where that is left to `search`, the moves that the snapshot shows, held to what is dealt.
    pub fn with_snapshot(loaded: &Loaded, snapshot: &Transcript) -> Result<Self> {
        if !Self::is_left_to_search(loaded) {
            return Ok(Self::as_written(loaded));
        }
        let game = &loaded.game;
        let start = game.start(loaded.seed)?;
        let imitate = |id| Box::new(Imitator::new(game, snapshot, id)) as Box<dyn Player>;
        let players = start.seated_pieces(game).map(|it| imitate(it.id));
        let mut referee = Referee::new(game, players.collect(), loaded.max_turns);
        let mut moves = Moves(vec![]);
        let outcome = referee.play(loaded.seed, None, &mut moves);
        Ok(Self {
            script: script_of(game, &moves.0)?,
            bot: matches!(outcome, Ok(Outcome::NoLegalMove)).then_some(BotSpec::Random),
            max_turns: loaded.max_turns.or(Some(DEFAULT_MAX_TURNS)),
            trouble: outcome.err(),
        })
    }

    /// The same moves for another game, whose actions may be others.
    pub fn under(&self, own: &Game, other: &Game) -> Result<Self> {
        let read = |script: &Script| {
            Script::from_text(other, &Source::new("the moves", &script.text(own)))
        };
        Ok(Self {
            script: self.script.as_ref().map(read).transpose()?,
            bot: self.bot.clone(),
            max_turns: self.max_turns,
            trouble: None,
        })
    }

    pub fn referee<'a>(&self, game: &'a Game) -> Result<Referee<'a>> {
        let bots = BotSpec::seat(self.bot.as_slice(), game)?;
        Ok(Referee::new(game, bots, self.max_turns))
    }

    pub fn records(&self, loaded: &Loaded) -> Result<Vec<Record>> {
        let mut records = vec![];
        let mut referee = self.referee(&loaded.game)?;
        referee.record(loaded.seed, self.script.as_ref(), false, |record| {
            records.push(record);
            Ok::<_, Error>(())
        })?;
        Ok(records)
    }
}

/// Each seat's program for each round, as a script. A game with no seats has none, and plays itself.
pub(crate) fn script_of(game: &Game, rounds: &[Vec<String>]) -> Result<Option<Script>> {
    if game.seats() == 0 {
        return Ok(None);
    }
    let mut text = ";".to_owned();
    for round in rounds {
        text.extend([&round.join("|"), ";"]);
    }
    Script::from_text(game, &Source::new("the moves", &text)).map(Some)
}

struct Moves(Vec<Vec<String>>);

impl Observer for Moves {
    type Error = Error;

    fn decided(&mut self, game: &Game, state: &State) {
        self.0.push(state.spell_round(game));
    }
}

/// Plays for one seat as a trace says that it did.
struct Imitator<'a> {
    /// By round. A note can look like a move, so there may be several texts to try.
    programs: HashMap<u32, Vec<&'a str>>,
}

impl<'a> Imitator<'a> {
    fn new(game: &Game, snapshot: &'a Transcript, piece_id: u32) -> Self {
        // A program of one action is not traced as a whole, but only as it is played.
        let has_programs = game.registers() > 1 || !game.rules.decision.questions.is_empty();
        let verb = if has_programs { "programs " } else { "plays " };
        let id = format!("#{piece_id}");
        let own_program = |event: &'a String| {
            let (piece, text) = split_piece(split_event(event).1)?;
            text.strip_prefix(verb).filter(|_| piece.ends_with(&id))
        };
        let mut programs: HashMap<u32, Vec<&str>> = HashMap::new();
        for section in &snapshot.sections {
            if let Moment::Turn { round, .. } = section.moment {
                let found = section.events.iter().filter_map(own_program);
                programs.entry(round).or_default().extend(found);
            }
        }
        Self { programs }
    }
}

impl Player for Imitator<'_> {
    fn decide(&mut self, view: &mut View, program: &mut Program) -> Result<()> {
        let Some(texts) = self.programs.get(&view.round()) else {
            let message = format!("the snapshot has no moves for round {}", view.round());
            return Err(Error::new(message));
        };
        let tries = texts
            .iter()
            .map(|text| view.read("the snapshot's move", text));
        match tries.reduce(Result::or) {
            Some(read) => *program = read?,
            // The action never ran, so any will do.
            None => view.fill_with_default(program),
        }
        Ok(())
    }
}
