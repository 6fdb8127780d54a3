//! What holds for any rule set, on any board, however it is played.
//!
//! Every built-in rule set and every rule file under `examples/` is put through these, with no code for any one game.
//! So is `fused-paths.yaml`.

mod agreement;
mod boards;
mod cards;
mod cases;
mod ledger;
mod secrets;

use std::collections::HashSet;

use self::cases::{Case, MAX_TURNS, each_play, random_referee};
use self::ledger::Ledger;
use crate::diagnostic::{Result, Source};
use crate::engine::{Game, State, Value};
use crate::notation::Script;
use crate::players::{Observer, Outcome, Referee};
use crate::trace::Trace;

/// Everything that a trace says, in both of its forms.
fn bytes(trace: &Trace) -> String {
    format!(
        "{trace}{}",
        serde_json::to_string(&(&trace.start, &trace.turns, &trace.end)).unwrap()
    )
}

/// Calls a function at the start and after each turn.
struct AfterEachTurn<F>(F);

impl<F: FnMut(&mut State)> Observer for AfterEachTurn<F> {
    type Error = crate::diagnostic::Error;

    fn started(&mut self, game: &Game, state: &mut State) -> Result<()> {
        self.played_turn(game, state)
    }

    fn played_turn(&mut self, _: &Game, state: &mut State) -> Result<()> {
        (self.0)(state);
        Ok(())
    }
}

#[test]
fn the_same_seed_gives_the_same_bytes() {
    each_play(|case, seed| {
        let rebuilt = case.setup.build()?;
        assert_eq!(
            bytes(&case.trace(seed)?),
            bytes(&random_referee(&rebuilt).trace(seed, None, true)?.0)
        );
        Ok(())
    });
}

#[test]
fn recorded_moves_replay_to_the_same_trace() {
    each_play(|Case { game, .. }, seed| {
        let (played, recording) = random_referee(game).trace(seed, None, true)?;
        let moves: String = recording
            .moves
            .iter()
            .map(|round| round.join(" | ") + ";")
            .collect();
        let script = Script::from_text(game, &Source::new("moves", &moves))?;
        let (mut replayed, _) =
            Referee::new(game, vec![], Some(MAX_TURNS)).trace(seed, Some(&script), true)?;
        // Only a bot finds out that it has no move. A script has run out by then.
        if matches!(recording.outcome, Outcome::NoLegalMove) {
            assert_eq!(replayed.end.ending.outcome, "unfinished");
            replayed.end = played.end.clone();
        }
        assert_eq!(bytes(&played), bytes(&replayed));
        Ok(())
    });
}

#[test]
fn the_events_account_for_every_change() {
    each_play(|Case { game, .. }, seed| {
        let mut ledger = Ledger::of(game, &game.start(seed)?);
        let mut audit = AfterEachTurn(|state: &mut State| {
            let events = state.take_events();
            events.iter().for_each(|event| ledger.apply(event));
            assert_eq!(
                ledger,
                Ledger::of(game, state),
                "after turn {}, with {events:#?}",
                state.turn()
            );
        });
        let mut referee = random_referee(game);
        referee.state().set_tracing(true);
        referee.play(seed, None, &mut audit)?;
        audit.played_turn(game, referee.state())
    });
}

#[test]
fn variables_stay_in_bounds() {
    each_play(|Case { game, .. }, seed| {
        let mut check = AfterEachTurn(|state: &mut State| {
            let position = state.position(game);
            let of_pieces = position
                .pieces
                .iter()
                .map(|piece| (game.rules.piece_kind(&piece.kind), &piece.vars));
            for (kind, vars) in of_pieces.chain([(None, &position.vars)]) {
                for (name, value) in vars {
                    let Value::Number(number) = value else {
                        continue;
                    };
                    assert!(
                        game.bounds(kind, name).contains(number),
                        "`{name}` is {number} in turn {}",
                        state.turn()
                    );
                }
            }
        });
        random_referee(game).play(seed, None, &mut check).map(drop)
    });
}

#[test]
fn solid_pieces_never_share_a_cell() {
    each_play(|Case { game, .. }, seed| {
        let rules = &game.rules;
        let mut check = AfterEachTurn(|state: &mut State| {
            let is_solid = |kind: &str| rules.pieces.iter().any(|it| *it.name == kind && it.solid);
            let mut taken = HashSet::new();
            for at in state
                .pieces(game)
                .iter()
                .filter(|piece| is_solid(&piece.kind))
                .flat_map(|piece| piece.cells([game.board.width, game.board.height]))
            {
                let is_shared = state
                    .tiles_at(game, at)
                    .iter()
                    .any(|tile| rules.tiles[usize::from(tile.kind)].shared);
                assert!(
                    taken.insert(at) || is_shared,
                    "two are on {at} after turn {}",
                    state.turn()
                );
            }
        });
        random_referee(game).play(seed, None, &mut check).map(drop)
    });
}

#[test]
fn traced_and_untraced_play_end_alike() {
    each_play(|case, seed| {
        let (game, end) = (&case.game, case.trace(seed)?.end);
        let mut referee = random_referee(game);
        let ending = referee
            .play(seed, None, &mut ())?
            .ending(game, referee.state())?;
        assert_eq!(
            (ending, referee.state().position(game)),
            (end.ending, end.state)
        );
        Ok(())
    });
}

#[test]
fn a_reused_referee_plays_as_a_fresh_one_does() {
    each_play(|case, seed| {
        let mut referee = random_referee(&case.game);
        for &earlier in &case.seeds {
            referee.play(earlier, None, &mut ())?;
        }
        assert_eq!(
            bytes(&referee.trace(seed, None, true)?.0),
            bytes(&case.trace(seed)?)
        );
        Ok(())
    });
}

/// The other tests would pass on games in which nothing happens.
#[test]
fn the_games_have_every_kind_of_event() {
    let mut seen = HashSet::new();
    each_play(|case, seed| {
        for turn in case.trace(seed)?.turns {
            seen.extend(
                turn.events
                    .iter()
                    .map(|event| std::mem::discriminant(&event.change)),
            );
        }
        Ok(())
    });
    assert!(
        seen.len() >= 16,
        "only {} kinds of event happen",
        seen.len()
    );
}
