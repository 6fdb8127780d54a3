//! What a seat may see, and the ways to make its program.

use crate::diagnostic::{Result, Source};
#[cfg(feature = "lua")]
use crate::engine::Value;
use crate::engine::{Choice, Game, Guesses, Position, Program, Rng, State};
use crate::grid::Point;
use crate::notation::WrittenProgram;

/// The most that a bot spends on making one guess fit the clues, in the steps of a turn's own limit.
pub(super) const WORK_FOR_A_GUESS: u64 = 2_000_000;

/// A game as one seat sees it when it has to decide: nothing that the rules hide, no rival's hand or program,
/// and no random number yet to come.
pub(crate) struct View<'a> {
    pub game: &'a Game,
    pub seat: usize,
    /// What a register may hold: the seat's cards, or else the legal actions without their numbers.
    pub legal: &'a [Choice],
    state: &'a mut State,
}

impl<'a> View<'a> {
    /// `legal` comes from [`State::legal_choices`].
    #[inline]
    pub fn new(game: &'a Game, state: &'a mut State, seat: usize, legal: &'a [Choice]) -> Self {
        Self {
            game,
            seat,
            legal,
            state,
        }
    }

    pub fn has_deck(&self) -> bool {
        !self.game.rules.decision.deck.is_empty()
    }

    /// False for a seat that can only pass.
    #[inline]
    pub fn has_a_choice(&self) -> bool {
        !self.legal.is_empty() || self.questions().next().is_some()
    }

    /// The cell of what each of one action's choices picks. `None` is a piece off the board.
    pub fn picked_cells(&self, choices: &[Choice]) -> impl Iterator<Item = Option<Point>> {
        choices
            .iter()
            .map(|&choice| self.state.picked_cell(self.game, choice))
    }

    /// The cells that a move names, in the order in which a person would point at them.
    #[cfg(feature = "tools")]
    pub fn cells_named(&self, choice: Choice) -> Vec<Point> {
        let picked = self.state.picked_cell(self.game, choice);
        picked
            .into_iter()
            .chain(State::destination(self.game, choice))
            .collect()
    }

    /// The state to show a person in this seat.
    #[cfg(feature = "cli")]
    pub fn seen(&self) -> State {
        let mut seen = self.game.seen_by(self.state, self.seat);
        seen.hide_from(self.game, self.seat, &mut Rng::default());
        seen
    }

    /// How many actions the program must have.
    #[inline]
    pub fn open_registers(&self) -> usize {
        if self.legal.is_empty() {
            0
        } else {
            self.state.open_registers(self.seat)
        }
    }

    /// The seat's cards or numbers, in the order dealt.
    #[inline]
    pub fn hand(&self) -> &[Choice] {
        self.state.hand(self.seat)
    }

    /// The numbers that the seat is dealt, in order. With a deck there are none but those on its cards.
    pub fn numbers(&self) -> Vec<i32> {
        self.hand()
            .iter()
            .filter(|_| !self.has_deck())
            .map(|dealt| dealt.number)
            .collect()
    }

    /// The cards that the seat's last registers keep.
    pub fn locked_cards(&self) -> &[Choice] {
        self.state.locked_cards(self.game, self.seat)
    }

    /// The questions that the seat is asked, by index.
    #[inline]
    pub fn questions(&self) -> impl Iterator<Item = usize> {
        self.state
            .questions(self.game, self.seat)
            .map(|(question, _)| question)
    }

    /// The number of the coming turn.
    pub fn turn(&self) -> u32 {
        self.state.turn() + 1
    }

    #[cfg(feature = "tools")]
    pub fn round(&self) -> u32 {
        self.state.round()
    }

    pub fn position(&self) -> Position {
        self.game.position_seen_by(self.state, self.seat)
    }

    /// Works something out on the state without what is hidden from the seat.
    #[cfg(feature = "cli")]
    fn as_seen<T>(&mut self, measure: impl FnOnce(&mut State) -> T) -> T {
        if !self.game.hides_anything() {
            return measure(self.state);
        }
        measure(&mut self.game.seen_by(self.state, self.seat))
    }

    #[cfg(feature = "cli")]
    pub fn scores(&mut self) -> Result<Vec<i32>> {
        let game = self.game;
        self.as_seen(|state| state.scores(game))
    }

    /// The values of the rule set's `lua.arguments`, with `None` for `board`.
    #[cfg(feature = "lua")]
    pub fn lua_arguments(&mut self) -> Result<Vec<Option<Value>>> {
        let Self { game, seat, .. } = *self;
        self.as_seen(|state| state.lua_arguments(game, seat))
    }

    /// A legal choice or a card, as moves write it.
    pub fn spell(&self, choice: Choice) -> String {
        let unnumbered = self
            .state
            .spell_action(self.game, choice)
            .filter(|_| !self.has_deck());
        unnumbered.unwrap_or_else(|| self.state.spell(self.game, choice))
    }

    /// A program as moves write it, with every answer.
    #[cfg(feature = "cli")]
    pub fn spell_program(&self, program: &Program) -> String {
        let answers = program.answers.iter().map(|&(question, answer)| {
            let question = &self.game.rules.decision.questions[question];
            format!("{}={}", question.name, question.answers[answer].0)
        });
        let choices = program.choices.iter();
        let actions = choices.map(|&it| self.state.spell(self.game, it));
        let words: Vec<String> = actions.chain(answers).collect();
        if words.is_empty() {
            "-".to_owned()
        } else {
            words.join(" ")
        }
    }

    /// The state by which the seat names pieces, if the game hides things. That is what it sees, unless the rules let
    /// it pick a piece that it does not.
    fn naming(&self) -> Option<State> {
        let game = Some(self.game).filter(|it| it.hides_anything())?;
        let seen = game.seen_by(self.state, self.seat);
        let picks_unseen = self.legal.iter().any(|&it| seen.lacks_pick(game, it));
        Some(if picks_unseen {
            State::clone(self.state)
        } else {
            seen
        })
    }

    /// Lends a view that spells moves as [`View::read_as_seen`] reads them.
    pub fn with_names_as_seen<T>(&self, spell: impl FnOnce(&View) -> T) -> T {
        match self.naming() {
            Some(mut seen) => spell(&View::new(self.game, &mut seen, self.seat, self.legal)),
            None => spell(self),
        }
    }

    /// As [`View::read`], for one who has only the seat's view: it names pieces by that, and an error keeps to it.
    pub fn read_as_seen(&mut self, name: &str, text: &str) -> Result<Program> {
        let Some(mut seen) = self.naming() else {
            return self.read(name, text);
        };
        let written = WrittenProgram::read(self.game, &Source::new(name, text))?;
        let program = written.as_seen(self.game, [&mut *self.state, &mut seen], self.seat)?;
        Ok(program.map_err(|why| why.explain(self.game, &seen, self.seat, written.span))?)
    }

    /// Reads a program that names pieces as a trace does, and holds it to the rules. `name` stands for the text in
    /// errors.
    pub fn read(&mut self, name: &str, text: &str) -> Result<Program> {
        let written = WrittenProgram::read(self.game, &Source::new(name, text))?;
        let program = written.as_dealt(self.game, self.state, self.seat)?;
        Ok(program.map_err(|why| why.explain(self.game, self.state, self.seat, written.span))?)
    }

    /// Fills the open registers with whatever `choose` takes from the choices that are left, and numbers them as dealt.
    #[inline]
    pub fn fill(&self, program: &mut Program, mut choose: impl FnMut(&[Choice]) -> usize) {
        let open = self.open_registers();
        if open == 1 && self.game.deal().is_none() && !self.has_deck() {
            return program.choices.push(self.legal[choose(self.legal)]);
        }
        self.fill_as_dealt(program, open, choose);
    }

    #[inline(never)]
    fn fill_as_dealt(
        &self,
        program: &mut Program,
        open: usize,
        mut choose: impl FnMut(&[Choice]) -> usize,
    ) {
        let hand = self.hand();
        if self.has_deck() {
            program.choices.extend_from_slice(hand);
            for register in 0..open {
                let chosen = register + choose(&program.choices[register..]);
                program.choices.swap(register, chosen);
            }
            return program.choices.truncate(open);
        }
        let legal = self.legal;
        (program.choices)
            .extend((0..open).map(|register| legal[choose(legal)].dealt(hand, register)));
    }

    /// Fills the open registers with the rule set's default action, or the first that is legal.
    pub fn fill_with_default(&self, program: &mut Program) {
        self.fill(program, |left| self.game.default_among(left));
    }

    pub fn allows(&mut self, program: &Program) -> Result<bool> {
        Ok(self.state.refusal(self.game, self.seat, program)?.is_none())
    }

    /// A state that the seat could not tell from the real one, with `rng`'s guesses at all that it cannot see.
    pub fn imagine(&self, rng: &mut Rng) -> State {
        let mut imagined = self.game.blank_state();
        match self.guesses(rng) {
            Some(mut guesses) => {
                guesses.next(&mut imagined, rng, WORK_FOR_A_GUESS);
            }
            None => imagined.copy_from(self.state),
        }
        imagined.hide_from(self.game, self.seat, rng);
        imagined
    }

    /// Guesses at the tiles, pieces and variables that are hidden from the seat. `None` if the game hides none.
    pub fn guesses(&self, rng: &mut Rng) -> Option<Guesses<'a>> {
        Guesses::new(self.game, self.state, self.seat, rng)
    }
}
