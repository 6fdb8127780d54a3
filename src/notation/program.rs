//! One seat's program for one round, from text to what the engine plays.

use std::ops::Range;
use std::sync::Arc;

use crate::diagnostic::{Diagnostic, Result, Source, Span};
use crate::engine::{Choice, Game, Program, Refusal, State};
use crate::grid::Point;
use crate::rules::{Card, Members};
use crate::syntax::moves::{self, Written};

/// What a move picks, in words that outlast the round.
#[derive(Clone, Copy, Debug)]
pub(super) enum Target {
    Id(u32),
    /// The number that a piece's symbol carries.
    Number(u32),
    Kind(u8),
    Cell(Point),
}

#[derive(Clone, Debug)]
pub(super) enum Word {
    Action {
        action: usize,
        target: Option<Target>,
        number: Option<i32>,
    },
    Answer(usize, usize),
}

/// A program whose names are known to the rules. Whether they allow it depends on the state.
#[derive(Clone, Debug)]
pub(crate) struct WrittenProgram {
    pub(super) words: Box<[Word]>,
    /// In the file itself, so that a long script does not keep a source for each program.
    pub span: Span,
}

/// Reads moves, and checks each against the rule set.
pub(super) fn read_words(
    game: &Game,
    source: &Arc<Source>,
) -> Result<Vec<(Word, Range<usize>)>, Diagnostic> {
    let rules = &game.rules;
    let names: Vec<&str> = rules
        .actions
        .iter()
        .map(|action| action.name.as_str())
        .collect();
    let read = |written| match written {
        Written::Nothing(_) => None,
        Written::Action {
            action,
            target,
            number,
            range,
        } => Some(
            read_action(game, source.span(range.clone()), action, target, number)
                .map(|word| (word, range)),
        ),
        Written::Answer { question, answer } => {
            let range = question.start..answer.end;
            Some(
                read_answer(game, source.span(question), source.span(answer))
                    .map(|word| (word, range)),
            )
        }
    };
    moves::parse(source, &names)?
        .into_iter()
        .filter_map(read)
        .collect()
}

fn read_action(
    game: &Game,
    span: Span,
    action: usize,
    target: Option<moves::Target>,
    number: Option<i32>,
) -> Result<Word, Diagnostic> {
    let (rules, name) = (&game.rules, &game.rules.actions[action].name);
    let error =
        |message: String, hint: String| Err(Diagnostic::at(span.clone(), message).hint(hint));
    let by_number = rules.numbered_picks(action) != 0;
    let target = match (
        rules.actions[action].pick.as_ref().map(|pick| pick.members),
        target,
    ) {
        (None, None) => None,
        (None, Some(_)) => {
            return error(
                format!("`{name}` picks nothing"),
                format!("write just `{name}`"),
            );
        }
        (Some(_), Some(moves::Target::Cell(at))) => Some(Target::Cell(at)),
        (Some(Members::Pieces(_)), Some(moves::Target::Piece(number))) if by_number => {
            Some(Target::Number(number))
        }
        (Some(Members::Pieces(_)), Some(moves::Target::Piece(id) | moves::Target::Id(id))) => {
            Some(Target::Id(id))
        }
        (Some(Members::Pieces(_)), Some(moves::Target::Kind(kind))) => {
            let kind = span.source.span(kind);
            let unknown = || {
                Diagnostic::at(
                    kind.clone(),
                    format!("there is no kind of piece called `{}`", kind.text()),
                )
                .suggest(kind.text(), rules.pieces.iter().map(|kind| &kind.name))
            };
            Some(Target::Kind(
                rules.piece_kind(kind.text()).ok_or_else(unknown)?,
            ))
        }
        (Some(Members::Pieces(_)), None) => {
            let label = if by_number { "NUMBER" } else { "ID" };
            let hint = format!(
                "write `{name}:{label}`, `{name}:KIND`, or `{name}[X,Y]` for the piece on a cell"
            );
            return error(format!("`{name}` picks a piece"), hint);
        }
        (Some(_), _) => {
            return error(
                format!("`{name}` picks a cell"),
                format!("write `{name}[X,Y]`"),
            );
        }
    };
    let deck = &rules.decision.deck;
    match (number, game.deal()) {
        (Some(number), Some((least, most))) if !(least..=most).contains(&number) => error(
            format!("{number} is never dealt"),
            format!("the numbers go from {least} to {most}"),
        ),
        (Some(_), None) if deck.is_empty() => error(
            "this game deals no numbers".to_owned(),
            format!("write just `{name}`"),
        ),
        (Some(number), None) if !deck.contains(&Card { action, number }) => {
            let numbers: Vec<String> = deck
                .iter()
                .filter(|it| it.action == action)
                .map(|it| it.number.to_string())
                .collect();
            error(
                format!("the deck has no card `{name}@{number}`"),
                format!("the `{name}` cards are: {}", numbers.join(" ")),
            )
        }
        _ => Ok(Word::Action {
            action,
            target,
            number,
        }),
    }
}

fn read_answer(game: &Game, question: Span, answer: Span) -> Result<Word, Diagnostic> {
    let find = |span: &Span, what: &str, names: Vec<&String>| {
        names
            .iter()
            .position(|name| name.eq_ignore_ascii_case(span.text()))
            .ok_or_else(|| {
                Diagnostic::at(
                    span.clone(),
                    format!("there is no {what} `{}`", span.text()),
                )
                .suggest(span.text(), names)
            })
    };
    let questions = &game.rules.decision.questions;
    let question = find(
        &question,
        "question",
        questions.iter().map(|question| &question.name).collect(),
    )?;
    Ok(Word::Answer(
        question,
        find(
            &answer,
            "answer",
            questions[question].answers.iter().map(|it| &it.0).collect(),
        )?,
    ))
}

impl Word {
    pub(super) fn spell(&self, game: &Game) -> String {
        let rules = &game.rules;
        match *self {
            Self::Action {
                action,
                target,
                number,
            } => {
                let mut text = rules.actions[action].name.to_string();
                text.extend(target.map(|target| match target {
                    Target::Id(id) if rules.numbered_picks(action) != 0 => format!(":#{id}"),
                    Target::Id(label) | Target::Number(label) => format!(":{label}"),
                    Target::Kind(kind) => {
                        format!(":{}", rules.pieces[usize::from(kind)].name.value)
                    }
                    Target::Cell(at) => at.to_string(),
                }));
                text.extend(number.map(|number| format!("@{number}")));
                text
            }
            Self::Answer(question, answer) => {
                let question = &rules.decision.questions[question];
                format!("{}={}", question.name, question.answers[answer].0)
            }
        }
    }
}

impl WrittenProgram {
    /// Parts moves that run on for several rounds into the text of each round's program.
    pub fn in_rounds(&self, game: &Game) -> Vec<String> {
        let (mut rounds, mut actions) = (vec![vec![]], 0);
        for word in &self.words {
            actions += usize::from(matches!(word, Word::Action { .. }));
            let round = actions.saturating_sub(1) / game.registers();
            rounds.resize(round + 1, vec![]);
            rounds[round].push(word.spell(game));
        }
        rounds.iter().map(|words| words.join(" ")).collect()
    }

    pub fn read(game: &Game, source: &Arc<Source>) -> Result<Self, Diagnostic> {
        let words = read_words(game, source)?
            .iter()
            .map(|(word, _)| word.clone())
            .collect();
        Ok(Self {
            words,
            span: source.whole().in_file(),
        })
    }

    pub(super) fn actions(&self) -> usize {
        self.words
            .iter()
            .filter(|word| matches!(word, Word::Action { .. }))
            .count()
    }

    /// The cards that it writes in full, register by register.
    pub(super) fn written_cards(&self) -> impl Iterator<Item = Option<Choice>> {
        self.words.iter().filter_map(|word| match *word {
            Word::Action { action, number, .. } => {
                Some(number.map(|number| Choice::numbered(action, number)))
            }
            Word::Answer(..) => None,
        })
    }

    /// The program that a player means, held to the numbers or cards that the seat was dealt.
    pub fn as_dealt(
        &self,
        game: &Game,
        state: &mut State,
        seat: usize,
    ) -> Result<Result<Program, Refusal>> {
        self.resolve(game, state, seat, false)
    }

    /// With `stands_in`, what is written takes the place of what was dealt.
    pub(super) fn resolve(
        &self,
        game: &Game,
        state: &mut State,
        seat: usize,
        stands_in: bool,
    ) -> Result<Result<Program, Refusal>> {
        let program = match self.choices(game, state, seat, stands_in) {
            Ok(program) => program,
            Err(why) => return Ok(Err(Refusal(why))),
        };
        if stands_in {
            state.stand_in(seat, &program.choices);
        }
        Ok(state
            .refusal(game, seat, &program)?
            .map_or(Ok(program), Err))
    }

    fn choices(
        &self,
        game: &Game,
        state: &mut State,
        seat: usize,
        stands_in: bool,
    ) -> Result<Program, String> {
        let (open, has_deck) = (
            state.open_registers(seat),
            !game.rules.decision.deck.is_empty(),
        );
        let locked = state.locked_cards(game, seat).len();
        let writes_locked = locked > 0 && self.actions() == open + locked;
        // An action without a number takes the first number or card that no other action names.
        let mut spare = state.hand(seat).to_vec();
        for card in self.written_cards().take(open).flatten() {
            let held = spare
                .iter()
                .position(|held| held.number == card.number && (!has_deck || *held == card));
            held.map(|index| spare.remove(index));
        }

        let mut program = Program::default();
        let mut register = game.registers() - locked;
        for word in &self.words {
            let (action, target, number) = match *word {
                Word::Answer(question, answer)
                    if program.answers.iter().all(|given| given.0 != question) =>
                {
                    program.answers.push((question, answer));
                    continue;
                }
                Word::Answer(..) => return Err("it answers a question twice".to_owned()),
                Word::Action {
                    action,
                    target,
                    number,
                } => (action, target, number),
            };
            if writes_locked && program.choices.len() == open {
                let held = state.program(game, seat)[register];
                let written = Choice::numbered(action, number.unwrap_or(held.number));
                if stands_in && number.is_some() && state.was_drawn(seat, register) {
                    state.set_register(game, seat, register, written);
                } else if written != held {
                    return Err(format!(
                        "register {} is locked on `{}`",
                        register + 1,
                        state.spell(game, held)
                    ));
                }
                register += 1;
                continue;
            }
            let name = &game.rules.actions[action].name;
            let number = match (
                number,
                spare
                    .iter()
                    .position(|held| !has_deck || held.action() == action),
            ) {
                (Some(number), _) => number,
                (None, Some(index)) => spare.remove(index).number,
                (None, None) if has_deck => {
                    return Err(format!("the seat holds no `{name}` card to spare"));
                }
                (None, None) => 0,
            };
            let target = target.map_or(Ok(0), |target| find_target(game, state, action, target));
            program.choices.push(
                Choice::numbered(action, number)
                    .picking(target.map_err(|why| format!("`{name}` {why}"))?),
            );
        }
        Ok(program)
    }
}

fn find_target(
    game: &Game,
    state: &State,
    action: usize,
    target: Target,
) -> Result<i32, &'static str> {
    let kinds = match (
        game.rules.actions[action]
            .pick
            .as_ref()
            .map(|pick| pick.members),
        target,
    ) {
        (Some(Members::Pieces(kinds)), _) => kinds,
        (_, Target::Cell(at)) if State::pickable_cell(game, at) != 0 => {
            return Ok(State::pickable_cell(game, at));
        }
        _ => return Err("picks a cell off the board"),
    };
    let mut named = state
        .pickable_pieces(game)
        .filter(|&(piece, id, kind, at)| match target {
            Target::Id(wanted) => id == wanted,
            Target::Number(wanted) => {
                kinds >> kind & 1 == 1 && state.drawn_number(game, piece) == Some(wanted)
            }
            Target::Kind(wanted) => kind == wanted,
            Target::Cell(wanted) => at == Some(wanted) && kinds >> kind & 1 == 1,
        });
    match (named.next(), named.next()) {
        (Some((piece, ..)), None) => Ok(piece),
        (None, _) => Err("picks a piece that is not there"),
        _ => Err("could mean several pieces; pick one by its cell, or by `:#` and its id"),
    }
}
