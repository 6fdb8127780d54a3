//! What a seat may choose, and the checking of what it does choose.

use crate::diagnostic::Result;
use crate::engine::game::Game;
use crate::engine::state::{Seat, Stage, State};
use crate::grid::Point;
use crate::rules::Members;

/// One register's worth of a program; or a card or number in a hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Choice {
    pub(in crate::engine) action: u32,
    /// The piece or cell that the action picks, or 0. It means something only in the round that offered it.
    pub target: i32,
    /// The number that goes with the action, or 0 where none are dealt.
    pub number: i32,
}

impl Choice {
    /// An empty register.
    pub const NOTHING: Self = Self {
        action: u32::MAX,
        target: 0,
        number: 0,
    };

    pub const fn new(action: usize) -> Self {
        Self {
            action: action as u32,
            target: 0,
            number: 0,
        }
    }

    pub const fn numbered(action: usize, number: i32) -> Self {
        Self {
            number,
            ..Self::new(action)
        }
    }

    pub const fn picking(self, target: i32) -> Self {
        Self { target, ..self }
    }

    pub const fn with_number(self, number: i32) -> Self {
        Self { number, ..self }
    }

    /// With the number that `hand` was dealt for a register. A card keeps its own, and so does an action in a game
    /// that deals nothing.
    #[inline]
    pub fn dealt(self, hand: &[Self], register: usize) -> Self {
        match hand.get(register) {
            Some(held) if held.action == Self::NOTHING.action => self.with_number(held.number),
            _ => self,
        }
    }

    /// Index among the rule set's actions. It is past them all for an empty register or a bare number.
    pub const fn action(self) -> usize {
        self.action as usize
    }
}

/// What a seat decides in one round.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Program {
    /// One for each open register.
    pub choices: Vec<Choice>,
    /// Each a question and its answer, by index. A question that is left out gets its first answer.
    pub answers: Vec<(usize, usize)>,
}

impl Program {
    /// With each choice [`Choice::dealt`].
    pub fn dealt(mut self, hand: &[Choice]) -> Self {
        for (register, choice) in self.choices.iter_mut().enumerate() {
            *choice = choice.dealt(hand, register);
        }
        self
    }

    pub fn clear(&mut self) {
        self.choices.clear();
        self.answers.clear();
    }
}

/// Why the rules do not let a seat play a program.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Refusal(pub String);

impl State {
    #[inline]
    pub fn decides(&self, seat: usize) -> bool {
        self.table.seats[seat].decides
    }

    #[inline]
    pub fn anyone_decides(&self) -> bool {
        self.clock.stage == Stage::Deciding && self.clock.idle_rounds == 0
    }

    /// How many registers, from the first, the seat fills this round.
    #[inline]
    pub fn open_registers(&self, seat: usize) -> usize {
        self.table.seats[seat].open.into()
    }

    /// The seat's cards, or its numbers, in the order dealt.
    #[inline]
    pub fn hand(&self, seat: usize) -> &[Choice] {
        let (first, end) = self.table.seats[seat].hand;
        &self.table.hands[first.into()..end.into()]
    }

    /// All of the seat's registers.
    pub fn program(&self, game: &Game, seat: usize) -> &[Choice] {
        &self.table.programs[seat * game.registers()..][..game.registers()]
    }

    /// The cards that the seat's last registers keep.
    pub fn locked_cards(&self, game: &Game, seat: usize) -> &[Choice] {
        &self.program(game, seat)[game.registers() - usize::from(self.table.seats[seat].locked)..]
    }

    /// The questions that the seat is asked, each with its answer so far.
    pub fn questions(&self, game: &Game, seat: usize) -> impl Iterator<Item = (usize, usize)> {
        let count = game.rules.decision.questions.len();
        let answers = self.table.answers[seat * count..][..count]
            .iter()
            .enumerate();
        answers.filter_map(|(question, answer)| Some((question, usize::from((*answer)?))))
    }

    /// The choices on offer in every round, if no action has a `legal` or a `pick` and there is no deck.
    #[inline]
    pub fn constant_choices(game: &Game) -> Option<&[Choice]> {
        game.code.constant_choices.as_deref()
    }

    /// Replaces `choices` with what the seat may put in a register: its cards, or else the legal actions, unnumbered.
    pub fn legal_choices(
        &mut self,
        game: &Game,
        seat: usize,
        choices: &mut Vec<Choice>,
    ) -> Result<()> {
        choices.clear();
        if !game.code.decision.deck.is_empty() {
            choices.extend_from_slice(self.hand(seat));
            return Ok(());
        }
        self.refuel();
        let piece = self.table.seats[seat].piece;
        for (index, action) in game.code.actions.iter().enumerate() {
            if let Some(pick) = &action.pick {
                let first = self.scratch.stack.len();
                pick(game, self, piece);
                choices.extend(self.scratch.stack.drain(first..).map(|target| Choice {
                    target,
                    ..Choice::new(index)
                }));
            } else if action
                .legal
                .as_ref()
                .is_none_or(|legal| legal(game, self, piece) != 0)
            {
                choices.push(Choice::new(index));
            }
        }
        self.unless_faulted(game)
    }

    fn is_legal(&mut self, game: &Game, seat: usize, choice: Choice) -> bool {
        let Some(action) = game.code.actions.get(choice.action()) else {
            return false;
        };
        let piece = self.table.seats[seat].piece;
        let Some(pick) = &action.pick else {
            return choice.target == 0
                && action
                    .legal
                    .as_ref()
                    .is_none_or(|legal| legal(game, self, piece) != 0);
        };
        let first = self.scratch.stack.len();
        pick(game, self, piece);
        self.scratch
            .stack
            .drain(first..)
            .any(|target| target == choice.target)
    }

    /// Checks a program against the rules and the seat's hand. A seat with no legal choice may leave it empty.
    pub fn refusal(
        &mut self,
        game: &Game,
        seat: usize,
        program: &Program,
    ) -> Result<Option<Refusal>> {
        let refuse = |why: String| Ok(Some(Refusal(why)));
        let open = self.open_registers(seat);
        if program.choices.len() != open {
            let mut legal = vec![];
            self.legal_choices(game, seat, &mut legal)?;
            if !program.choices.is_empty() || !legal.is_empty() {
                return refuse(format!(
                    "it has {} actions for {open} open registers",
                    program.choices.len()
                ));
            }
        }
        self.refuel();
        let mut used = 0_u128;
        for &choice in &program.choices {
            if !self.is_legal(game, seat, choice) {
                self.unless_faulted(game)?;
                return refuse(format!(
                    "the rules forbid `{}` here",
                    self.spell(game, choice)
                ));
            }
            let fits = |held: &Choice| {
                held.number == choice.number && [choice.action, u32::MAX].contains(&held.action)
            };
            match self
                .hand(seat)
                .iter()
                .enumerate()
                .position(|(index, held)| used >> index & 1 == 0 && fits(held))
            {
                Some(index) => used |= 1 << index,
                None if self.hand(seat).is_empty() && choice.number == 0 => {}
                None => {
                    return refuse(format!(
                        "`{}` uses what the seat was not dealt",
                        self.spell(game, choice)
                    ));
                }
            }
        }
        for &(question, answer) in &program.answers {
            let Some(asked) = game
                .rules
                .decision
                .questions
                .get(question)
                .filter(|it| answer < it.answers.len())
            else {
                return refuse(
                    "it answers a question in a way that the rules do not have".to_owned(),
                );
            };
            if self.questions(game, seat).all(|(open, _)| open != question) {
                return refuse(format!(
                    "the seat is not asked `{}` in this round",
                    asked.name
                ));
            }
        }
        self.unless_faulted(game).map(|()| None)
    }

    /// Puts a program in the seat's registers. It must have no [`State::refusal`].
    #[inline]
    pub fn submit(&mut self, game: &Game, seat: usize, program: &Program) {
        for (register, &choice) in program.choices.iter().enumerate() {
            self.set_register(game, seat, register, choice);
        }
        for &(question, answer) in &program.answers {
            self.table.answers[seat * game.rules.decision.questions.len() + question] =
                Some(answer as u16);
        }
    }

    /// Fills one register, unchecked, so that a search can branch a register at a time.
    #[inline]
    pub fn set_register(&mut self, game: &Game, seat: usize, register: usize, choice: Choice) {
        self.table.programs[seat * game.registers() + register] = choice;
    }

    /// Lets the numbers or cards that a script wrote stand in for those that were dealt.
    pub fn stand_in(&mut self, seat: usize, written: &[Choice]) {
        let (first, end) = self.table.seats[seat].hand;
        for (held, &choice) in self.table.hands[first.into()..end.into()]
            .iter_mut()
            .zip(written)
        {
            *held = if held.action == u32::MAX {
                Choice {
                    number: choice.number,
                    ..*held
                }
            } else {
                choice
            };
        }
    }

    /// Whether a locked register was empty, so that its card was drawn in this round and a script may replace it.
    pub fn was_drawn(&self, seat: usize, register: usize) -> bool {
        self.table.seats[seat].drawn >> register & 1 == 1
    }

    /// The pieces that a move could name, each with its id, kind and cell.
    pub fn pickable_pieces(
        &self,
        game: &Game,
    ) -> impl Iterator<Item = (i32, u32, u8, Option<Point>)> {
        self.field.living().map(|target| {
            let piece = self.field.piece(target);
            (target, piece.id, piece.kind, game.terrain.point(piece.at))
        })
    }

    /// The target that stands for a cell: 0 if it is off the board.
    pub fn pickable_cell(game: &Game, at: Point) -> i32 {
        game.terrain.cell_at(at)
    }

    /// A choice as moves write it.
    pub fn spell(&self, game: &Game, choice: Choice) -> String {
        let numbered = game.deal().is_some() || !game.code.decision.deck.is_empty();
        match self.spell_action(game, choice) {
            Some(action) if numbered => format!("{action}@{}", choice.number),
            Some(action) => action,
            None => "-".to_owned(),
        }
    }

    /// A choice's action and target as moves write them, without its number.
    pub fn spell_action(&self, game: &Game, choice: Choice) -> Option<String> {
        let action = game.rules.actions.get(choice.action())?;
        let target = match action.pick.as_ref().map(|pick| pick.members) {
            _ if choice.target == 0 => None,
            Some(Members::Pieces(_)) => self.spell_piece(game, choice),
            _ => game.terrain.point(choice.target).map(|at| at.to_string()),
        };
        Some(format!("{}{}", action.name, target.unwrap_or_default()))
    }

    /// A picked piece goes by its number if that leaves no doubt, and otherwise by its id.
    fn spell_piece(&self, game: &Game, choice: Choice) -> Option<String> {
        let id = self.field.pieces.get(choice.target as usize)?.id;
        let kinds = game.rules.numbered_picks(choice.action());
        if kinds == 0 {
            return Some(format!(":{id}"));
        }
        let is_unique = |&number: &u32| {
            let has_it = |&it: &i32| {
                self.field.piece(it).kind_bit & kinds != 0
                    && self.drawn_number(game, it) == Some(number)
            };
            self.field.living().filter(has_it).eq([choice.target])
        };
        Some(
            self.drawn_number(game, choice.target)
                .filter(is_unique)
                .map_or(format!(":#{id}"), |it| format!(":{it}")),
        )
    }

    pub(in crate::engine) fn has_program(&self, game: &Game, seat: usize) -> bool {
        let Seat {
            decides, locked, ..
        } = self.table.seats[seat];
        decides
            || locked > 0
                && self
                    .program(game, seat)
                    .iter()
                    .any(|&choice| choice != Choice::NOTHING)
    }

    /// What each seat has decided in this round, as a scenario's moves write it.
    pub fn spell_round(&self, game: &Game) -> Vec<String> {
        let spell = |seat| {
            if self.decides(seat) {
                self.spell_program(game, seat)
            } else {
                "-".to_owned()
            }
        };
        (0..game.seats).map(spell).collect()
    }

    /// The seat's registers, and its answers that are not the first, as moves write them.
    pub fn spell_program(&self, game: &Game, seat: usize) -> String {
        let choices = self
            .program(game, seat)
            .iter()
            .filter(|&&choice| choice != Choice::NOTHING);
        let answers = self
            .questions(game, seat)
            .filter(|&(_, answer)| answer != 0)
            .map(|(question, answer)| {
                let question = &game.rules.decision.questions[question];
                format!("{}={}", question.name, question.answers[answer].0)
            });
        let words: Vec<String> = choices
            .map(|&choice| self.spell(game, choice))
            .chain(answers)
            .collect();
        if words.is_empty() {
            "-".to_owned()
        } else {
            words.join(" ")
        }
    }
}
