//! States for a seat to plan in, which hold nothing that it may not know.

use super::game::Game;
use super::handles::{Cell, Dir};
use super::mechanics::decks;
use super::random::Rng;
use super::state::{Choice, Clock, Stage, State};

impl State {
    /// Replaces what `seat` cannot see with guesses drawn from `rng`: the random numbers to come, the rivals' hands,
    /// and the cards just drawn for their locked registers. What rivals have decided in this round is wiped.
    pub fn hide_from(&mut self, game: &Game, seat: usize, rng: &mut Rng) {
        self.reseed(rng);
        let registers = game.registers();
        let mut unseen_cards = self.cards_unseen_by(game, seat);
        for owner in 0..game.seats {
            for register in 0..registers {
                if self.is_seen_by(game, seat, owner, register) {
                    continue;
                }
                let guess = if self.was_drawn(owner, register) {
                    rng.draw(&mut unseen_cards)
                } else {
                    None
                };
                self.set_register(game, owner, register, guess.unwrap_or(Choice::NOTHING));
            }
        }
        for rival in (0..game.seats).filter(|&rival| rival != seat) {
            if game.rules.decision.own_decks {
                decks::guess_hand(game, self, rival, rng);
                continue;
            }
            let hand = self.table.seats[rival].hand_range();
            for held in &mut self.table.hands[hand] {
                *held = match game.deal() {
                    Some(range) => Choice::NOTHING.with_number(rng.within(range)),
                    None => rng.draw(&mut unseen_cards).unwrap_or(Choice::NOTHING),
                };
            }
        }
        for answer in self.table.answers.iter_mut().flatten() {
            *answer = 0;
        }
    }

    /// Whether `seat` sees what is in one of `owner`'s registers. A card that was locked there has been played before.
    fn is_seen_by(&self, game: &Game, seat: usize, owner: usize, register: usize) -> bool {
        let first_locked = game.registers() - usize::from(self.table.seats[owner].locked);
        register >= first_locked && (owner == seat || !self.was_drawn(owner, register))
    }

    fn cards_unseen_by(&self, game: &Game, seat: usize) -> Vec<Choice> {
        let mut unseen = game.code.decision.deck.clone();
        let mut see = |card: &Choice| {
            if let Some(index) = unseen.iter().position(|other| other == card) {
                unseen.swap_remove(index);
            }
        };
        for owner in 0..game.seats {
            for (register, card) in self.program(game, owner).iter().enumerate() {
                if self.is_seen_by(game, seat, owner, register) {
                    see(card);
                }
            }
        }
        self.hand(seat).iter().for_each(see);
        unseen
    }

    /// Gives every stream a future of its own.
    pub fn reseed(&mut self, rng: &mut Rng) {
        self.streams.fill_with(|| Rng(rng.next()));
    }

    /// Whether the rules have drawn a random number since `earlier`. Deals do not count.
    pub fn has_drawn_since(&self, game: &Game, earlier: &Self) -> bool {
        let count = game.rules.streams.len();
        self.streams[..count] != earlier.streams[..count]
    }

    /// Whether anything has been drawn or dealt in a game that was set up with this seed.
    #[cfg(feature = "tools")]
    pub fn has_drawn_since_seed(&self, game: &Game, seed: u64) -> bool {
        let fresh = game.stream_keys.iter().map(|&key| Rng::stream(seed, key));
        !fresh.eq(self.streams.iter().copied())
    }

    /// Takes every other seat's piece off the board.
    pub fn lift_rivals(&mut self, seat: usize) {
        for rival in (0..self.table.seats.len()).filter(|&rival| rival != seat) {
            let piece = self.table.seats[rival].piece;
            if self.field.piece(piece).alive {
                self.field.lift(piece);
            }
        }
    }

    /// Leaves one seat alone on the board, before the last turn of a round. All else about the seats, the clock and
    /// the random numbers becomes as in `reference`, so that it tells no two positions apart.
    ///
    /// If their pieces are of one kind, `stand_in` takes the seat's place. Returns whichever is left, if in the game.
    pub fn isolate(
        &mut self,
        game: &Game,
        seat: usize,
        stand_in: usize,
        reference: &Self,
    ) -> Option<usize> {
        let (field, seats) = (&mut self.field, &self.table.seats);
        let own = *field.piece(seats[seat].piece);
        if !own.alive {
            return None;
        }
        let other = field.piece(seats[stand_in].piece);
        let left = if other.kind == own.kind && other.alive {
            stand_in
        } else {
            seat
        };
        let piece = seats[left].piece;
        field.relocate(piece, own.at);
        field.piece_mut(piece).facing = own.facing;
        for slot in 0..field.slots {
            *field.var_mut(piece, slot) = field.var(seats[seat].piece, slot);
        }
        for rival in (0..game.seats).filter(|&rival| rival != left) {
            let (piece, model) = (seats[rival].piece, reference.table.seats[rival].piece);
            field.relocate(piece, Cell::NONE);
            field.piece_mut(piece).facing = Dir::NONE;
            for slot in 0..field.slots {
                *field.var_mut(piece, slot) = reference.field.var(model, slot);
            }
        }
        self.table.programs.fill(Choice::NOTHING);
        self.streams.clone_from(&reference.streams);
        self.clock = Clock {
            register: game.registers() as u32 - 1,
            stage: Stage::Playing,
            ..reference.clock
        };
        Some(left)
    }
}

#[cfg(test)]
mod tests {
    use crate::engine::{Choice, Rng};
    use crate::load::{Loader, Request};

    /// Two games that differ only in what seat 0 may not see must be imagined alike.
    #[test]
    fn nothing_hidden_shows_through() {
        for target in ["cogo-rally", "classic-rally", "bsd-robots"] {
            let game = Loader::default()
                .load(&Request {
                    target: target.into(),
                    ..Request::default()
                })
                .unwrap()
                .game;
            let mut real = game.start(1).unwrap();
            real.begin_round(&game).unwrap();
            let mut other = real.clone();
            other.reseed(&mut Rng(99));
            if game.seats() > 1 {
                other.stand_in(&game, 1, &[Choice::numbered(0, 50)]);
                other.set_register(&game, 1, 0, Choice::numbered(0, 50));
            }
            let pack = |state: &crate::engine::State| {
                let mut bytes = vec![];
                state.pack(&game, &mut bytes);
                bytes
            };
            assert_ne!(pack(&real), pack(&other), "{target}");
            let hand = real.hand(0).to_vec();
            real.hide_from(&game, 0, &mut Rng(5));
            other.hide_from(&game, 0, &mut Rng(5));
            assert_eq!(
                (pack(&real), real.hand(0)),
                (pack(&other), &hand[..]),
                "{target}"
            );
        }
    }
}
