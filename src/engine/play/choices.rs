//! What a seat may choose, and the checking of what it does choose.

use super::refusal::Refusal;
use crate::diagnostic::Result;
use crate::engine::game::Game;
use crate::engine::mechanics::{decks, offers};
use crate::engine::random::Rng;
use crate::engine::state::{Choice, Program, State};

impl State {
    /// The choices on offer in every round, if no action has a test or a `pick`, and there is no deck.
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
        self.reset_budget();
        let piece = self.table.seats[seat].piece;
        for action in 0..game.code.actions.len() {
            offers::find_candidate(game, self, piece, action, |state, choice| {
                if offers::leaves_allowed(game, state, piece, choice) {
                    choices.push(choice);
                }
                false
            });
        }
        self.check_limits(&game.rules)
    }

    /// One of the legal actions, each as likely as any other. It tries the result of no more of them than it must.
    ///
    /// Stored games rely on this: unless seats take turns or an action has `leaves`, it draws one place in the list
    /// of [`State::legal_choices`].
    pub fn random_choice(
        &mut self,
        game: &Game,
        seat: usize,
        rng: &mut Rng,
        room: &mut Vec<Choice>,
    ) -> Result<Option<Choice>> {
        room.clear();
        self.reset_budget();
        let piece = self.table.seats[seat].piece;
        if game.takes_turns()
            && let Some(drawn) = offers::draw_legal(game, self, piece, rng)
        {
            return self.check_limits(&game.rules).map(|()| Some(drawn));
        }
        for action in 0..game.code.actions.len() {
            offers::find_candidate(game, self, piece, action, |_, choice| {
                room.push(choice);
                false
            });
        }
        let mut drawn = std::iter::from_fn(|| rng.draw(room));
        let chosen = drawn.find(|&choice| offers::leaves_allowed(game, self, piece, choice));
        self.check_limits(&game.rules).map(|()| chosen)
    }

    /// Checks a program against the rules and the seat's hand. A seat with no legal choice may leave it empty.
    pub fn refusal(
        &mut self,
        game: &Game,
        seat: usize,
        program: &Program,
    ) -> Result<Option<Refusal>> {
        let (filled, open) = (program.choices.len(), self.open_registers(seat));
        if filled != open {
            let mut legal = vec![];
            self.legal_choices(game, seat, &mut legal)?;
            if filled > 0 || !legal.is_empty() {
                let why = format!("it has {filled} actions for {open} open registers");
                return Ok(Some(Refusal::new(why)));
            }
        }
        self.reset_budget();
        let why = fault_in_choices(game, self, seat, &program.choices)
            .or_else(|| fault_in_answers(game, self, seat, &program.answers).map(Refusal::new));
        self.check_limits(&game.rules)?;
        Ok(why)
    }

    /// Puts a program in the seat's registers. It must have no [`State::refusal`].
    #[inline]
    pub fn submit(&mut self, game: &Game, seat: usize, program: &Program) {
        for (register, &choice) in program.choices.iter().enumerate() {
            self.set_register(game, seat, register, choice);
        }
        for &(question, answer) in &program.answers {
            let index = seat * game.rules.decision.questions.len() + question;
            self.table.answers[index] = Some(answer as u16);
        }
    }

    /// Fills one register, unchecked, so that a search can branch a register at a time.
    #[inline]
    pub fn set_register(&mut self, game: &Game, seat: usize, register: usize, choice: Choice) {
        self.table.programs[seat * game.registers() + register] = choice;
    }

    /// Lets the numbers or cards that a script wrote stand in for those that were dealt.
    pub fn stand_in(&mut self, game: &Game, seat: usize, written: &[Choice]) {
        if game.rules.decision.own_decks {
            return decks::stand_in(game, self, seat, written);
        }
        let hand = &mut self.table.hands[self.table.seats[seat].hand_range()];
        for (held, &choice) in hand.iter_mut().zip(written) {
            let is_a_card = held.has_action();
            *held = if is_a_card {
                choice
            } else {
                held.with_number(choice.number)
            };
        }
    }
}

fn is_legal(game: &Game, state: &mut State, seat: usize, choice: Choice) -> bool {
    let piece = state.table.seats[seat].piece;
    let is_it = |_: &mut State, candidate: Choice| candidate == choice.with_number(0);
    choice.action() < game.code.actions.len()
        && offers::find_candidate(game, state, piece, choice.action(), is_it)
        && offers::leaves_allowed(game, state, piece, choice)
}

fn fault_in_choices(
    game: &Game,
    state: &mut State,
    seat: usize,
    choices: &[Choice],
) -> Option<Refusal> {
    // A bit for each card or number in the hand.
    let mut used = 0_u128;
    for &choice in choices {
        if !is_legal(game, state, seat, choice) {
            let mut refusal = Refusal::of_choice(game, state, choice);
            refusal.forbidden = Some(choice);
            return Some(refusal);
        }
        let hand = state.hand(seat);
        let pays_for_it = |index: &usize| {
            let held = hand[*index];
            let fits_the_action = !held.has_action() || held.action() == choice.action();
            used >> index & 1 == 0 && fits_the_action && held.number == choice.number
        };
        match (0..hand.len()).find(pays_for_it) {
            Some(index) => used |= 1 << index,
            None if hand.is_empty() && choice.number == 0 => {}
            None => {
                let spelt = state.spell(game, choice);
                return Some(Refusal::new(format!(
                    "`{spelt}` uses what the seat was not dealt"
                )));
            }
        }
    }
    None
}

fn fault_in_answers(
    game: &Game,
    state: &State,
    seat: usize,
    answers: &[(usize, usize)],
) -> Option<String> {
    for &(index, answer) in answers {
        let question = game.rules.decision.questions.get(index);
        let Some(question) = question.filter(|it| answer < it.answers.len()) else {
            return Some("it answers a question in a way that the rules do not have".to_owned());
        };
        if state.questions(game, seat).all(|(asked, _)| asked != index) {
            let name = &question.name;
            return Some(format!("the seat is not asked `{name}` in this round"));
        }
    }
    None
}
