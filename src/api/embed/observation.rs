//! What a seat sees, as numbers: the position, its own hand and program, and what it may do next.

use super::episode::Episode;
use crate::api::actions::{ActionSpace, has_a_choice};
use crate::diagnostic::Result;
use crate::engine::{Feature, Features, Game, State};

/// Observations, one after another in each list.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Observations {
    /// Plane by plane, each in reading order.
    pub planes: Vec<i32>,
    /// A number for each variable.
    pub variables: Vec<i32>,
    /// For each action, 1 if it is legal. A seat with nothing to choose has only the last, `-`.
    pub masks: Vec<i8>,
}

/// The shape of a game's observations.
pub(super) struct Layout {
    position: Features,
    pub planes: Vec<Feature>,
    pub variables: Vec<Feature>,
    decision: DecisionLayout,
}

/// How many variables of each sort tell of the seat's own decision.
struct DecisionLayout {
    /// The most choices that a seat has made before its last in a round.
    choices: usize,
    numbers: usize,
    cards: usize,
    locked: usize,
}

impl Layout {
    pub fn of(game: &Game, actions: &ActionSpace) -> Self {
        let registers_if = |is_so: bool| if is_so { game.registers() } else { 0 };
        let decision = DecisionLayout {
            choices: actions.most_choices(game) - 1,
            numbers: registers_if(game.deal().is_some()),
            cards: actions.cards(),
            locked: registers_if(actions.cards() > 0),
        };
        let position = Features::of(game);
        let mut variables: Vec<Feature> = position.variables().cloned().collect();
        variables.extend(decision.features(game, actions));
        Self {
            planes: position.planes().cloned().collect(),
            variables,
            position,
            decision,
        }
    }

    pub fn observe(
        &self,
        episode: &mut Episode,
        seat: usize,
        seen: &mut Observations,
    ) -> Result<()> {
        let game = episode.play.game();
        game.check_seat(seat)?;
        episode.as_seen_by(Some(seat), |state| {
            let (position, variables) = (&self.position, &mut seen.variables);
            position.add_planes(game, state, seat, &mut seen.planes);
            position.add_variables(game, state, seat, variables);
            self.decision.add(episode, state, seat, variables);
        });
        add_mask(episode, seat, &mut seen.masks)
    }
}

impl DecisionLayout {
    fn features(&self, game: &Game, actions: &ActionSpace) -> Vec<Feature> {
        let numbered = |word: &'static str, count: usize, range: std::ops::RangeInclusive<i32>| {
            (1..=count).map(move |place| Feature::new(format!("{word} {place}"), range.clone()))
        };
        let any_action = 0..=actions.len() as i32;
        let (least, most) = game.deal().unwrap_or_default();
        let mut features = Vec::from_iter(numbered("choice", self.choices, any_action.clone()));
        features.extend(numbered("number", self.numbers, least.min(0)..=most.max(1)));
        features.extend(numbered("locked", self.locked, any_action));
        if self.cards > 0 {
            let copies = 0..=game.rules.decision.deck.len() as i32;
            let cards = (0..self.cards).map(|index| actions.name(game, index));
            features.extend(cards.map(|it| Feature::new(format!("hand {it}"), copies.clone())));
        }
        features
    }

    /// In the order of [`DecisionLayout::features`]. An action is its index plus 1, and 0 is none.
    fn add(&self, episode: &Episode, state: &State, seat: usize, numbers: &mut Vec<i32>) {
        let play = &episode.play;
        let first = numbers.len();
        let count = self.choices + self.numbers + self.locked + self.cards;
        numbers.resize(first + count, 0);
        if count == 0 || !play.game_loop.decides(seat) {
            return;
        }
        let (choices, rest) = numbers[first..].split_at_mut(self.choices);
        let (dealt, rest) = rest.split_at_mut(self.numbers);
        let (locked, hand) = rest.split_at_mut(self.locked);
        for (shown, &index) in choices.iter_mut().zip(&play.drafts[seat].indexes) {
            *shown = index as i32 + 1;
        }
        for (shown, held) in dealt.iter_mut().zip(state.hand(seat)) {
            *shown = held.number;
        }
        if self.cards == 0 {
            return;
        }
        let index_of = |&card| play.actions.index_of_card(card);
        let locked_cards = state.locked_cards(play.game(), seat).iter();
        for (shown, card) in locked.iter_mut().rev().zip(locked_cards.rev()) {
            *shown = index_of(card).map_or(0, |index| index as i32 + 1);
        }
        for index in state.hand(seat).iter().filter_map(index_of) {
            hand[index] += 1;
        }
    }
}

/// Adds a flag for each action.
pub(super) fn add_mask(episode: &mut Episode, seat: usize, masks: &mut Vec<i8>) -> Result<()> {
    let (first, pass) = (masks.len(), episode.play.actions.pass());
    masks.resize(first + episode.play.actions.len(), 0);
    let mask = &mut masks[first..];
    let moves = episode.play.next_moves(seat)?;
    for &(index, _) in moves {
        mask[index] = 1;
    }
    mask[pass] = (!has_a_choice(moves)).into();
    Ok(())
}
