//! The moves of a whole game.

use std::sync::Arc;

use super::program::{Word, WrittenProgram, read_words};
use crate::diagnostic::{Diagnostic, Result, Source, Span};
use crate::engine::{Choice, Game, Refusal, State};
use crate::limits::MAX_MOVES;
use crate::words::counted;
use crate::yaml::{Documents, Either, Never, Placed, Text};

/// One text, or an item for each round: a program, or a list of programs in seat order.
pub(crate) type MovesSpec = Placed<Either<Vec<Placed<Either<Vec<Text>, Never>>>, Never>>;

/// Moves that are known to the rules.
#[derive(Clone, Debug)]
pub(crate) struct Script(Form);

#[derive(Clone, Debug)]
enum Form {
    /// Each round has a program for each seat.
    Rounds(Vec<Vec<WrittenProgram>>),
    /// One seat's actions, of which each round takes as many as it needs.
    Stream(Vec<(Word, std::ops::Range<usize>)>, Arc<Source>),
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
        let mut rounds = Rounds {
            game,
            rounds: vec![],
            moves: 0,
        };
        for item in items {
            let span = || documents.span(item.place);
            match &item.value {
                Either::Text(text) => {
                    rounds.add(excerpt(text, item.place).whole().split('|'), span)?
                }
                Either::List(programs) => rounds.add(
                    programs.iter().map(|it| documents.excerpt(it).whole()),
                    span,
                )?,
                Either::Map(never) => match *never {},
            }
        }
        Ok(Self(Form::Rounds(rounds.rounds)))
    }

    /// Reads one seat's actions in a row; or rounds parted by `;`, with the seats' programs parted by `|`.
    pub fn from_text(game: &Game, source: &Arc<Source>) -> Result<Self> {
        if game.seats() == 1 && !source.text.contains([';', '|']) {
            let words = read_words(game, source)?;
            let actions = words
                .iter()
                .filter(|(word, _)| matches!(word, Word::Action { .. }))
                .count();
            let left_over = actions % game.registers();
            if let Some((_, last)) = words
                .last()
                .filter(|_| left_over != 0 && game.rules.decision.deck.is_empty())
            {
                return Err(wrong_length(game, source.span(last.clone()), left_over).into());
            }
            return Ok(Self(Form::Stream(words, Arc::clone(source))));
        }
        let mut rounds = Rounds {
            game,
            rounds: vec![],
            moves: 0,
        };
        for round in source
            .whole()
            .split(';')
            .filter(|round| !round.text().trim().is_empty())
        {
            rounds.add(round.split('|'), || round.clone())?;
        }
        Ok(Self(Form::Rounds(rounds.rounds)))
    }

    /// One text that reads back as these moves, whether or not the rules allow them.
    pub fn text(&self, game: &Game) -> String {
        let spell = |program: &WrittenProgram| match program.words.is_empty() {
            true => "-".to_owned(),
            false => program
                .words
                .iter()
                .map(|word| word.spell(game))
                .collect::<Vec<_>>()
                .join(" "),
        };
        match &self.0 {
            Form::Stream(_, source) => source.text.clone(),
            Form::Rounds(rounds) => rounds
                .iter()
                .map(|round| round.iter().map(spell).collect::<Vec<_>>().join(" | ") + ";\n")
                .collect(),
        }
    }

    pub fn reader(&self) -> ScriptReader<'_> {
        ScriptReader {
            script: self,
            next: 0,
        }
    }
}

fn wrong_length(game: &Game, span: Span, actions: usize) -> Diagnostic {
    Diagnostic::at(
        span,
        format!(
            "this program has {}, but a round takes {}",
            counted(actions, "action"),
            game.registers()
        ),
    )
    .hint("write one action for each register, and each round as an item of its own")
}

struct Rounds<'a> {
    game: &'a Game,
    rounds: Vec<Vec<WrittenProgram>>,
    moves: usize,
}

impl Rounds<'_> {
    fn add(
        &mut self,
        programs: impl Iterator<Item = Span> + Clone,
        span: impl Fn() -> Span,
    ) -> Result<(), Diagnostic> {
        let (game, count) = (self.game, programs.clone().count());
        if count != game.seats() {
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
            let (actions, may_be_short) = (program.actions(), !game.rules.decision.deck.is_empty());
            if actions > game.registers()
                || actions < game.registers() && actions > 0 && !may_be_short
            {
                return Err(wrong_length(game, program.span, actions));
            }
            self.moves += program.words.len().max(1);
            if self.moves > MAX_MOVES {
                return Err(Diagnostic::at(
                    span(),
                    format!("there are more moves than the limit of {MAX_MOVES}"),
                ));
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
                let mut actions = 0;
                let fits = |(word, _): &&(Word, _)| {
                    actions += usize::from(matches!(word, Word::Action { .. }));
                    actions <= state.open_registers(0)
                };
                let taken: Vec<_> = words[self.next..].iter().take_while(fits).collect();
                let range = taken
                    .first()
                    .zip(taken.last())
                    .map_or(0..0, |(first, last)| first.1.start..last.1.end);
                self.next += taken.len();
                single = [WrittenProgram {
                    words: taken.iter().map(|it| it.0.clone()).collect(),
                    span: source.span(range),
                }];
                &single[..]
            }
        };
        let mut laid: Vec<Choice> = (0..game.seats())
            .flat_map(|seat| kept_cards(game, state, seat))
            .collect();
        for (seat, written) in programs.iter().enumerate() {
            if !state.decides(seat) {
                continue;
            }
            let program = match card_in_use(game, state, seat, written, &mut laid) {
                Some(refusal) => Err(refusal),
                None => written.resolve(game, state, seat, true)?,
            };
            match program {
                Ok(program) => state.submit(game, seat, &program),
                Err(Refusal(why)) => {
                    let message = format!(
                        "seat {seat} cannot play this in round {}: {why}",
                        state.round()
                    );
                    return Ok(Some(Diagnostic::at(written.span.clone(), message)));
                }
            }
        }
        Ok(None)
    }
}

/// The cards that a seat's locked registers have kept from the round before.
fn kept_cards(game: &Game, state: &State, seat: usize) -> Vec<Choice> {
    let locked = state.locked_cards(game, seat);
    let registers = game.registers() - locked.len()..;
    registers
        .zip(locked)
        .filter(|&(register, _)| !state.was_drawn(seat, register))
        .map(|(_, &card)| card)
        .collect()
}

/// Adds a program's cards to those `laid` in this round, unless the deck has too few of one.
fn card_in_use(
    game: &Game,
    state: &State,
    seat: usize,
    written: &WrittenProgram,
    laid: &mut Vec<Choice>,
) -> Option<Refusal> {
    let deck = &game.rules.decision.deck;
    let mut cards = written
        .written_cards()
        .take(if deck.is_empty() {
            0
        } else {
            state.open_registers(seat)
        })
        .flatten();
    let overdrawn = cards.find(|&card| {
        laid.push(card);
        let copies = deck
            .iter()
            .filter(|it| Choice::numbered(it.action, it.number) == card)
            .count();
        laid.iter().filter(|&&other| other == card).count() > copies
    });
    overdrawn.map(|card| {
        Refusal(format!(
            "the card `{}` is already in a register",
            state.spell(game, card)
        ))
    })
}
