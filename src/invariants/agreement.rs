//! The compiled closures against the plain evaluator: both play the same random games, side by side.

use std::fmt::Debug;

use super::cases::{MAX_TURNS, each_play};
use crate::diagnostic::Result;
use crate::engine::{Choice, Game, Program, Rng, Stage, State};

/// One game, played three ways. Some fused paths run only with tracing off, where the position is their only witness.
struct Plays<'a> {
    compiled: &'a Game,
    plain: &'a Game,
    traced: State,
    untraced: State,
    expected: State,
}

impl Plays<'_> {
    /// Does one thing in each play, and requires the same result, events and position of all three.
    fn agree<T: PartialEq + Debug>(
        &mut self,
        what: &str,
        mut act: impl FnMut(&Game, &mut State) -> Result<T>,
    ) -> Result<T> {
        let expected = act(self.plain, &mut self.expected)?;
        let traced = act(self.compiled, &mut self.traced)?;
        let untraced = act(self.compiled, &mut self.untraced)?;
        let when = format!("{what} in turn {}, compiled (left)", self.expected.turn());
        let events = (self.traced.take_events(), self.expected.take_events());
        assert_eq!(events.0, events.1, "the events of {when}");
        let position = self.expected.position(self.plain);
        for (result, state) in [(traced, &self.traced), (untraced, &self.untraced)] {
            assert_eq!(result, expected, "{when}");
            assert_eq!(state.position(self.compiled), position, "after {when}");
            assert_eq!(state.stage(), self.expected.stage(), "after {when}");
            assert_eq!(state.verdict(), self.expected.verdict(), "after {when}");
        }
        Ok(expected)
    }

    fn decide(&mut self, rng: &mut Rng) -> Result<()> {
        for seat in 0..self.plain.seats() {
            let (legal, decides, ..) = self.agree("the offer", |game, state| {
                let mut legal = vec![];
                state.legal_choices(game, seat, &mut legal)?;
                if let Some(always_legal) = State::constant_choices(game) {
                    assert_eq!(always_legal, legal);
                }
                if game.has_single_moves() {
                    let drawn = state.random_choice(game, seat, &mut rng.clone(), &mut vec![])?;
                    assert!(
                        drawn.map_or(legal.is_empty(), |it| legal.contains(&it)),
                        "{drawn:?} is drawn"
                    );
                }
                let questions: Vec<_> = state.questions(game, seat).collect();
                let hand = state.hand(seat).to_vec();
                Ok((legal, state.decides(seat), hand, questions))
            })?;
            if decides {
                let program = random_program(self.plain, &self.expected, seat, legal, rng);
                self.traced.submit(self.compiled, seat, &program);
                self.untraced.submit(self.compiled, seat, &program);
                self.expected.submit(self.plain, seat, &program);
            }
        }
        Ok(())
    }
}

fn random_program(
    game: &Game,
    state: &State,
    seat: usize,
    mut legal: Vec<Choice>,
    rng: &mut Rng,
) -> Program {
    let decision = &game.rules.decision;
    let mut program = Program::default();
    for _ in 0..state.open_registers(seat) {
        program.choices.extend(if decision.deck.is_empty() {
            legal.get(rng.below(legal.len())).copied()
        } else {
            rng.draw(&mut legal)
        });
    }
    for (question, _) in state.questions(game, seat) {
        let answer = rng.below(decision.questions[question].answers.len());
        program.answers.push((question, answer));
    }
    program.dealt(state.hand(seat))
}

/// All that tools read of a position besides what it shows.
fn measures(game: &Game, state: &mut State) -> Result<Vec<impl PartialEq + Debug + use<>>> {
    let of_seat = |seat| {
        let best = (state.bound(game, seat)?, state.estimate(game, seat)?);
        let arguments = state.lua_arguments(game, seat)?;
        Ok((state.score(game, seat)?, best, arguments))
    };
    (0..game.seats()).map(of_seat).collect()
}

#[test]
fn the_plain_evaluator_plays_the_same_games() {
    each_play(|case, seed| {
        let (compiled, plain) = (&case.game, &case.setup.build_plain()?);
        assert!(compiled.params().eq(plain.params()));
        let mut plays = Plays {
            compiled,
            plain,
            traced: compiled.blank_state(),
            untraced: compiled.blank_state(),
            expected: plain.blank_state(),
        };
        plays.traced.set_tracing(true);
        plays.expected.set_tracing(true);
        plays.agree("set-up", |game, state| state.restart(game, seed))?;
        let rng = &mut Rng(seed);
        while plays.expected.turn() < MAX_TURNS && plays.expected.stage() != Stage::Over {
            if plays.expected.stage() == Stage::BetweenRounds {
                plays.agree("`round_start`", |game, state| state.begin_round(game))?;
                continue;
            }
            if plays.expected.stage() == Stage::Deciding {
                plays.decide(rng)?;
            }
            plays.agree("play", |game, state| {
                state.play_turn(game)?;
                measures(game, state)
            })?;
        }
        Ok(())
    });
}
