//! The moves of a whole game.

use std::sync::Arc;

use super::program::WrittenProgram;
use super::word::{PlacedWord, read_words};
use crate::diagnostic::{Diagnostic, Result, Source, Span};
use crate::engine::{Choice, Game, Refusal, State};
use crate::limits::MAX_MOVES;
use crate::rules::Card;
use crate::words::counted;
use crate::yaml::{Documents, Either, Never, Placed, Text};

/// One text, or an item for each round: a program, or a list of programs in seat order.
pub(crate) type MovesSpec = Placed<Either<Vec<Placed<Either<Vec<Text>, Never>>>, Never>>;

/// Moves that are known to the rules.
#[derive(Clone, Debug)]
pub(crate) struct Script(Form);

#[derive(Clone, Debug)]
enum Form {
    /// Each round has a program for each seat, or where they take turns just the mover's.
    Rounds(Vec<Vec<WrittenProgram>>),
    /// The actions of one seat, or of seats that take turns, of which each round takes as many as it needs.
    Stream(Vec<PlacedWord>, Arc<Source>),
}

impl Script {
    pub fn from_yaml(game: &Game, documents: &Documents, moves: &MovesSpec) -> Result<Self> {
        let excerpt = |text: &String, place| {
            documents.excerpt(&Text {
                value: text.clone(),
                place,
            })
        };
        let items = match &moves.value {
            Either::Text(text) => return Self::from_text(game, &excerpt(text, moves.place)),
            Either::List(items) => items,
            Either::Map(never) => match *never {},
        };
        let mut rounds = Rounds::new(game);
        for item in items {
            let span = || documents.span(item.place);
            match &item.value {
                Either::Text(text) => {
                    rounds.add(excerpt(text, item.place).whole().split('|'), span)?
                }
                Either::List(programs) => {
                    let texts = programs.iter().map(|text| documents.excerpt(text).whole());
                    rounds.add(texts, span)?
                }
                Either::Map(never) => match *never {},
            }
        }
        Ok(Self(Form::Rounds(rounds.rounds)))
    }

    /// Reads actions in a row, of one seat or of seats that take turns; or rounds parted by `;`, with the seats' programs parted by `|`.
    pub fn from_text(game: &Game, source: &Arc<Source>) -> Result<Self> {
        if (game.seats() == 1 || game.takes_turns()) && !source.text.contains([';', '|']) {
            return Self::stream(game, source);
        }
        let mut rounds = Rounds::new(game);
        let is_written = |round: &Span| !round.text().trim().is_empty();
        for round in source.whole().split(';').filter(is_written) {
            rounds.add(round.split('|'), || round.clone())?;
        }
        Ok(Self(Form::Rounds(rounds.rounds)))
    }

    fn stream(game: &Game, source: &Arc<Source>) -> Result<Self> {
        let words = read_words(game, source)?;
        let actions = words.iter().filter(|(word, _)| word.is_action()).count();
        let left_over = actions % game.registers();
        if left_over != 0
            && !may_be_short(game)
            && let Some((_, last)) = words.last()
        {
            return Err(wrong_length(game, source.span(last.clone()), left_over).into());
        }
        Ok(Self(Form::Stream(words, Arc::clone(source))))
    }

    /// One text that reads back as these moves, whether or not the rules allow them.
    #[cfg(feature = "tools")]
    pub fn text(&self, game: &Game) -> String {
        let spell_round = |round: &Vec<WrittenProgram>| {
            let programs: Vec<String> = round.iter().map(|program| program.spell(game)).collect();
            programs.join(" | ") + ";\n"
        };
        match &self.0 {
            Form::Stream(_, source) => source.text.clone(),
            Form::Rounds(rounds) => rounds.iter().map(spell_round).collect(),
        }
    }

    pub fn reader(&self) -> ScriptReader<'_> {
        ScriptReader {
            script: self,
            next: 0,
        }
    }
}

/// With a deck, locked registers and a short hand leave fewer to fill.
fn may_be_short(game: &Game) -> bool {
    !game.rules.decision.deck.is_empty()
}

fn wrong_length(game: &Game, span: Span, actions: usize) -> Diagnostic {
    let (actions, registers) = (counted(actions, "action"), game.registers());
    let message = format!("this program has {actions}, but a round takes {registers}");
    let hint = "write one action for each register, and each round as an item of its own";
    Diagnostic::at(span, message).hint(hint)
}

/// The rounds that have been read so far.
struct Rounds<'a> {
    game: &'a Game,
    rounds: Vec<Vec<WrittenProgram>>,
    moves: usize,
}

impl<'a> Rounds<'a> {
    fn new(game: &'a Game) -> Self {
        Self {
            game,
            rounds: vec![],
            moves: 0,
        }
    }

    /// `span` is the whole round's, which is worked out only for an error.
    fn add(
        &mut self,
        programs: impl Iterator<Item = Span> + Clone,
        span: impl Fn() -> Span,
    ) -> Result<(), Diagnostic> {
        let (game, count) = (self.game, programs.clone().count());
        if count != game.seats() && !(count == 1 && game.takes_turns()) {
            let message = format!(
                "a round needs {} programs, one for each seat, but this has {count}",
                game.seats()
            );
            let hint = "list them in seat order, or part them with `|`; a seat that has nothing to decide gets `-`";
            return Err(Diagnostic::at(span(), message).hint(hint));
        }
        let mut round = Vec::with_capacity(count);
        for text in programs {
            let program = WrittenProgram::read(game, &text.into_source())?;
            let actions = program.actions();
            let is_short = (1..game.registers()).contains(&actions);
            if actions > game.registers() || is_short && !may_be_short(game) {
                return Err(wrong_length(game, program.span, actions));
            }
            self.moves += program.words.len().max(1);
            if self.moves > MAX_MOVES {
                let message = format!("there are more moves than the limit of {MAX_MOVES}");
                return Err(Diagnostic::at(span(), message));
            }
            round.push(program);
        }
        self.rounds.push(round);
        Ok(())
    }
}

/// A place in a script.
#[derive(Clone, Copy)]
pub(crate) struct ScriptReader<'a> {
    script: &'a Script,
    next: usize,
}

impl ScriptReader<'_> {
    pub fn is_finished(&self) -> bool {
        match &self.script.0 {
            Form::Rounds(rounds) => self.next >= rounds.len(),
            Form::Stream(words, _) => self.next >= words.len(),
        }
    }

    /// Where in its file the next round's moves are written.
    #[cfg(feature = "tools")]
    pub fn next_span(&self) -> Option<Span> {
        match &self.script.0 {
            Form::Rounds(rounds) => Some(rounds.get(self.next)?.first()?.span.clone()),
            Form::Stream(words, source) => {
                let (_, range) = words.get(self.next)?;
                Some(source.span(range.clone()).in_file())
            }
        }
    }

    /// Submits the next round's programs. What is written for a seat that decides nothing is passed over.
    /// If the rules refuse one, the answer says which and why. The script must not be finished.
    pub fn submit_round(&mut self, game: &Game, state: &mut State) -> Result<Option<Diagnostic>> {
        let single;
        let programs = match &self.script.0 {
            Form::Rounds(rounds) => {
                self.next += 1;
                &rounds[self.next - 1][..]
            }
            Form::Stream(words, source) => {
                let taken = first_program(&words[self.next..], state.open_registers(state.mover()));
                self.next += taken.len();
                let range = match (taken.first(), taken.last()) {
                    (Some((_, first)), Some((_, last))) => first.start..last.end,
                    _ => 0..0,
                };
                single = [WrittenProgram {
                    words: taken.iter().map(|(word, _)| word.clone()).collect(),
                    span: source.span(range),
                }];
                &single[..]
            }
        };
        let mut cards_in_use = kept_cards(game, state);
        let first_seat = if programs.len() == 1 {
            state.mover()
        } else {
            0
        };
        for (seat, written) in (first_seat..).zip(programs) {
            if !state.decides(seat) {
                continue;
            }
            if game.rules.decision.own_decks {
                cards_in_use.clear();
            }
            let program = match use_cards(game, state, seat, written, &mut cards_in_use) {
                Some(refusal) => Err(refusal),
                None => written.as_scripted(game, state, seat)?,
            };
            match program {
                Ok(program) => state.submit(game, seat, &program),
                Err(refusal) => {
                    let span = written.span.clone();
                    return Ok(Some(refusal.explain(game, state, seat, span)));
                }
            }
        }
        Ok(None)
    }
}

/// The words before the first action that does not fit in so many registers.
fn first_program(words: &[PlacedWord], registers: usize) -> &[PlacedWord] {
    let mut actions = (0..words.len()).filter(|&index| words[index].0.is_action());
    &words[..actions.nth(registers).unwrap_or(words.len())]
}

/// The cards that locked registers have kept from the round before.
fn kept_cards(game: &Game, state: &State) -> Vec<Choice> {
    let mut kept = vec![];
    for seat in 0..game.seats() {
        let locked = state.locked_cards(game, seat);
        let first_locked = game.registers() - locked.len();
        for (register, &card) in (first_locked..).zip(locked) {
            if !state.was_drawn(seat, register) {
                kept.push(card);
            }
        }
    }
    kept
}

/// Adds a program's cards to those in use in this round, and refuses one of which the deck has too few.
fn use_cards(
    game: &Game,
    state: &State,
    seat: usize,
    written: &WrittenProgram,
    in_use: &mut Vec<Choice>,
) -> Option<Refusal> {
    let deck = &game.rules.decision.deck;
    if deck.is_empty() {
        return None;
    }
    for card in written.numbered_actions(state.open_registers(seat)) {
        in_use.push(card);
        let is_copy = |other: &&Card| Choice::numbered(other.action, other.number) == card;
        let copies = deck.iter().filter(is_copy).count();
        let uses = in_use.iter().filter(|&&other| other == card).count();
        if uses > copies {
            let card = state.spell(game, card);
            return Some(Refusal::new(format!(
                "the card `{card}` is already in a register"
            )));
        }
    }
    None
}
