//! States for a seat to plan in, which hold nothing that it may not know.

use super::game::Game;
use super::handles::{Cell, Dir};
use super::random::Rng;
use super::state::{Choice, Clock, Field, Piece, Stage, State};
use crate::rules::each_kind;

impl State {
    /// Replaces what `seat` cannot see with guesses drawn from `rng`: the random numbers to come, the rivals' hands,
    /// and the cards just drawn for their locked registers. What rivals have decided in this round is wiped.
    pub fn hide_from(&mut self, game: &Game, seat: usize, rng: &mut Rng) {
        self.reseed(rng);
        let registers = game.registers();
        let is_public = |state: &Self, index: usize| {
            let (owner, register) = (index / registers, index % registers);
            let is_locked = register >= registers - usize::from(state.table.seats[owner].locked);
            is_locked && (owner == seat || !state.was_drawn(owner, register))
        };
        let mut unseen = game.code.decision.deck.clone();
        let public = (0..self.table.programs.len()).filter(|&index| is_public(self, index));
        for card in public
            .map(|index| &self.table.programs[index])
            .chain(self.hand(seat))
        {
            unseen
                .iter()
                .position(|other| other == card)
                .map(|index| unseen.swap_remove(index));
        }
        for index in 0..self.table.programs.len() {
            if !is_public(self, index) {
                let was_drawn = self.was_drawn(index / registers, index % registers);
                self.table.programs[index] = was_drawn
                    .then(|| rng.draw(&mut unseen))
                    .flatten()
                    .unwrap_or(Choice::NOTHING);
            }
        }
        for (first, end) in (0..game.seats)
            .filter(|&rival| rival != seat)
            .map(|rival| self.table.seats[rival].hand)
        {
            for held in &mut self.table.hands[first.into()..end.into()] {
                *held = match game.deal() {
                    Some(range) => Choice::NOTHING.with_number(rng.within(range)),
                    None => rng.draw(&mut unseen).unwrap_or(Choice::NOTHING),
                };
            }
        }
        self.table
            .answers
            .iter_mut()
            .flatten()
            .for_each(|answer| *answer = 0);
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
    pub fn has_drawn_since_seed(&self, game: &Game, seed: u64) -> bool {
        let fresh = game.stream_keys.iter().map(|&key| Rng::stream(seed, key));
        !fresh.eq(self.streams.iter().copied())
    }

    /// Takes every other seat's piece off the board.
    pub fn lift_rivals(&mut self, seat: usize) {
        for rival in (0..self.table.seats.len()).filter(|&rival| rival != seat) {
            self.field
                .teleport(self.table.seats[rival].piece, Cell::NONE);
        }
    }

    /// Leaves one seat alone on the board, before the last turn of a round. All else about the seats, the clock and
    /// the random numbers becomes as in `backdrop`, so that it tells no two positions apart.
    ///
    /// If their pieces are of one kind, `stand_in` takes the seat's place. Returns whichever is left, if in the game.
    pub fn isolate(
        &mut self,
        game: &Game,
        seat: usize,
        stand_in: usize,
        backdrop: &Self,
    ) -> Option<usize> {
        let (field, seats) = (&mut self.field, &self.table.seats);
        let (
            from,
            Piece {
                at,
                facing,
                kind,
                alive,
                ..
            },
        ) = (seats[seat].piece, *field.piece(seats[seat].piece));
        let other = field.piece(seats[stand_in].piece);
        let left = alive.then_some(if other.kind == kind && other.alive {
            stand_in
        } else {
            seat
        })?;
        let dress = |field: &mut Field, piece, at, facing, var: &dyn Fn(&Field, usize) -> i32| {
            field.relocate(piece, at);
            field.piece_mut(piece).facing = facing;
            (0..field.slots).for_each(|slot| *field.var_mut(piece, slot) = var(field, slot));
        };
        dress(field, seats[left].piece, at, facing, &|field, slot| {
            field.var(from, slot)
        });
        for rival in (0..game.seats).filter(|&rival| rival != left) {
            let model = backdrop.table.seats[rival].piece;
            dress(
                field,
                seats[rival].piece,
                Cell::NONE,
                Dir::NONE,
                &|_, slot| backdrop.field.var(model, slot),
            );
        }
        self.table.programs.fill(Choice::NOTHING);
        self.streams.clone_from(&backdrop.streams);
        self.clock = Clock {
            register: game.registers() as u32 - 1,
            stage: Stage::Playing,
            ..backdrop.clock
        };
        Some(left)
    }
}

impl Game {
    /// Whether the rules draw random numbers once play has begun, apart from deals.
    pub(crate) fn has_chance(&self) -> bool {
        self.code.facts.has_chance
    }

    /// Whether the game ends, with no winner, once it has gone on long enough.
    pub(crate) fn has_deadline(&self) -> bool {
        self.code.facts.has_deadline
    }

    /// Whether the rules read `priority`, other than to put pieces in order of their own.
    pub(crate) fn reads_priority(&self) -> bool {
        self.code.facts.reads_priority
    }

    /// Whether numbers are dealt, and it can matter which action gets which.
    pub(crate) fn numbers_matter(&self) -> bool {
        let in_order = self.code.facts.ordered_by_priority;
        // A piece without a seat counts as 0, which may be above or below a seat's number, or tie with it.
        let has_no_seat = |kind: u8| !self.code.kinds[usize::from(kind)].seated;
        let order_can_change =
            in_order != 0 && (self.seats > 1 || each_kind(in_order).any(has_no_seat));
        self.deal().is_some() && (self.reads_priority() || order_can_change)
    }

    /// Whether it can matter which numbers or cards are dealt, and how they are used.
    pub(crate) fn deals_matter(&self) -> bool {
        !self.code.decision.deck.is_empty() || self.numbers_matter()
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
                other.stand_in(1, &[Choice::numbered(0, 50)]);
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
