//! One seat's program for one round, from text to what the engine plays.

use std::sync::Arc;

use super::word::{Target, Word, read_words};
use crate::diagnostic::{Diagnostic, Result, Source, Span};
use crate::engine::{Choice, Game, Program, Refusal, State};
use crate::rules::Members;

/// A program whose names are known to the rules. Whether they allow it depends on the state.
#[derive(Clone, Debug)]
pub(crate) struct WrittenProgram {
    pub(super) words: Box<[Word]>,
    /// In the file itself, so that a long script does not keep a source for each program.
    pub span: Span,
}

/// What the numbers or cards in a written program mean.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Numbers {
    /// They must be among those dealt.
    MustBeDealt,
    /// They take the place of those dealt, as a scenario's do.
    StandIn,
}

impl WrittenProgram {
    pub fn read(game: &Game, source: &Arc<Source>) -> Result<Self, Diagnostic> {
        let placed = read_words(game, source)?;
        Ok(Self {
            words: placed.iter().map(|(word, _)| word.clone()).collect(),
            span: source.whole().in_file(),
        })
    }

    /// Parts moves that run on for several rounds into the text of each round's program.
    #[cfg(feature = "cli")]
    pub fn in_rounds(&self, game: &Game) -> Vec<String> {
        let (mut rounds, mut actions) = (vec![vec![]], 0);
        for word in &self.words {
            // An answer goes with the action before it.
            actions += usize::from(word.is_action());
            let round = actions.saturating_sub(1) / game.registers();
            rounds.resize(round + 1, vec![]);
            rounds[round].push(word.spell(game));
        }
        rounds.iter().map(|words| words.join(" ")).collect()
    }

    #[cfg(feature = "tools")]
    pub(super) fn spell(&self, game: &Game) -> String {
        if self.words.is_empty() {
            return "-".to_owned();
        }
        let words: Vec<String> = self.words.iter().map(|word| word.spell(game)).collect();
        words.join(" ")
    }

    pub(super) fn actions(&self) -> usize {
        self.words.iter().filter(|word| word.is_action()).count()
    }

    /// The actions that it writes with their numbers, among its first so many.
    pub(super) fn numbered_actions(&self, registers: usize) -> impl Iterator<Item = Choice> {
        let actions = self.words.iter().filter(|word| word.is_action());
        actions.take(registers).filter_map(|word| match *word {
            Word::Action { action, number, .. } => Some(Choice::numbered(action, number?)),
            Word::Answer { .. } => None,
        })
    }

    /// The program that a player means, held to the numbers or cards that the seat was dealt.
    pub fn as_dealt(
        &self,
        game: &Game,
        state: &mut State,
        seat: usize,
    ) -> Result<Result<Program, Refusal>> {
        self.resolve(game, state, seat, Numbers::MustBeDealt)
    }

    /// As [`WrittenProgram::as_dealt`], but it names pieces as they are `seen`, and a refusal tells nothing more.
    pub fn as_seen(
        &self,
        game: &Game,
        [state, seen]: [&mut State; 2],
        seat: usize,
    ) -> Result<Result<Program, Refusal>> {
        let program = match self.to_program(game, seen, seat, Numbers::MustBeDealt) {
            Ok(program) => program,
            Err(why) => return Ok(Err(Refusal::new(why))),
        };
        let refusal = state.refusal(game, seat, &program)?;
        Ok(refusal.map_or(Ok(program), |why| Err(why.kept_to_view(game, seen))))
    }

    /// The program that a script means. What it writes takes the place of what was dealt.
    pub(super) fn as_scripted(
        &self,
        game: &Game,
        state: &mut State,
        seat: usize,
    ) -> Result<Result<Program, Refusal>> {
        self.resolve(game, state, seat, Numbers::StandIn)
    }

    fn resolve(
        &self,
        game: &Game,
        state: &mut State,
        seat: usize,
        numbers: Numbers,
    ) -> Result<Result<Program, Refusal>> {
        let program = match self.to_program(game, state, seat, numbers) {
            Ok(program) => program,
            Err(why) => return Ok(Err(Refusal::new(why))),
        };
        if numbers == Numbers::StandIn {
            state.stand_in(game, seat, &program.choices);
        }
        let refusal = state.refusal(game, seat, &program)?;
        Ok(refusal.map_or(Ok(program), Err))
    }

    /// Finds the pieces picked and the numbers left out. The rules have yet to allow the result.
    fn to_program(
        &self,
        game: &Game,
        state: &mut State,
        seat: usize,
        numbers: Numbers,
    ) -> Result<Program, String> {
        let open = state.open_registers(seat);
        let has_deck = !game.rules.decision.deck.is_empty();
        let mut spare = self.spare_hand(state, seat, has_deck);
        let mut locked_registers = self.locked_registers_written(game, state, seat).into_iter();
        let mut program = Program::default();
        for word in &self.words {
            let (action, target, to, number) = match *word {
                Word::Action {
                    action,
                    target,
                    to,
                    number,
                } => (action, target, to, number),
                Word::Answer { question, answer } => {
                    if program.answers.iter().any(|&(given, _)| given == question) {
                        return Err("it answers a question twice".to_owned());
                    }
                    program.answers.push((question, answer));
                    continue;
                }
            };
            if program.choices.len() == open
                && let Some(register) = locked_registers.next()
            {
                let held = state.program(game, seat)[register];
                let written = Choice::numbered(action, number.unwrap_or(held.number));
                let may_replace = numbers == Numbers::StandIn && state.was_drawn(seat, register);
                if may_replace && number.is_some() {
                    state.set_register(game, seat, register, written);
                } else if written != held {
                    let card = state.spell(game, held);
                    return Err(format!("register {} is locked on `{card}`", register + 1));
                }
                continue;
            }
            let name = &game.rules.actions[action].name;
            let fits = |held: &Choice| !has_deck || held.action() == action;
            let number = match (number, spare.iter().position(fits)) {
                (Some(number), _) => number,
                (None, Some(index)) => spare.remove(index).number,
                (None, None) if has_deck => {
                    return Err(format!("the seat holds no `{name}` card to spare"));
                }
                (None, None) => 0,
            };
            let mut choice = Choice::numbered(action, number);
            if let Some(target) = target {
                let found = find_target(game, state, action, target);
                choice = choice.picking(found.map_err(|why| format!("`{name}` {why}"))?);
            }
            if let Some(to) = to {
                choice = choice.going_to(State::pickable_cell(game, to));
                if choice.to == 0 {
                    return Err(format!("`{name}` goes to a cell off the board"));
                }
            }
            program.choices.push(choice);
        }
        Ok(program)
    }

    /// The numbers or cards that no action names. An action without a number takes the first of them that fits.
    fn spare_hand(&self, state: &State, seat: usize, has_deck: bool) -> Vec<Choice> {
        let mut spare = state.hand(seat).to_vec();
        for named in self.numbered_actions(state.open_registers(seat)) {
            let is_named = |held: &Choice| {
                if has_deck {
                    *held == named
                } else {
                    held.number == named.number
                }
            };
            if let Some(index) = spare.iter().position(is_named) {
                spare.remove(index);
            }
        }
        spare
    }

    /// The locked registers that it writes after the open ones: none, all, or all that hold a card.
    fn locked_registers_written(&self, game: &Game, state: &State, seat: usize) -> Vec<usize> {
        let first_locked = game.registers() - state.locked_cards(game, seat).len();
        let mut locked: Vec<usize> = (first_locked..game.registers()).collect();
        let written = self.actions().saturating_sub(state.open_registers(seat));
        if written != locked.len() {
            // A deck that has run out leaves a locked register empty.
            locked.retain(|&register| state.program(game, seat)[register].has_action());
        }
        if written == locked.len() {
            locked
        } else {
            vec![]
        }
    }
}

/// The piece or cell, as [`Choice::target`] has it.
fn find_target(
    game: &Game,
    state: &State,
    action: usize,
    target: Target,
) -> Result<i32, &'static str> {
    let pick = game.rules.actions[action].pick.as_ref();
    let Some(Members::Pieces(kinds)) = pick.map(|pick| pick.members) else {
        return match target {
            Target::Cell(at) if State::pickable_cell(game, at) != 0 => {
                Ok(State::pickable_cell(game, at))
            }
            _ => Err("picks a cell off the board"),
        };
    };
    let is_pickable = |kind: u8| kinds >> kind & 1 == 1;
    let pieces = state.pickable_pieces(game);
    let mut named = pieces.filter(|&(piece, id, kind, _)| match target {
        Target::Id(wanted) => id == wanted,
        Target::Kind(wanted) => kind == wanted,
        Target::Number(wanted) => {
            is_pickable(kind) && state.drawn_number(game, piece) == Some(wanted)
        }
        Target::Cell(wanted) => {
            is_pickable(kind) && state.pieces_covering(game, wanted).any(|it| it == piece)
        }
    });
    match (named.next(), named.next()) {
        (Some((piece, ..)), None) => Ok(piece),
        (None, _) => Err("picks a piece that is not there"),
        _ => Err("could mean several pieces; pick one by its cell, or by `:#` and its id"),
    }
}
