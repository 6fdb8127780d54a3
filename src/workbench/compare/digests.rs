//! A quick test that random games go alike under two rule sets. It may say that they differ when they do not.

use crate::diagnostic::{Error, Result};
use crate::engine::{Choice, Digest, Game, Rng, Stage, State};
use crate::players::{BotSpec, Observer, Referee};
use crate::rules::RuleSet;
use crate::workbench::translate::have_the_same_kinds;

/// One random game from a start.
#[derive(Clone, Copy)]
pub(super) struct Trial {
    pub seed: u64,
    pub turns: u32,
}

/// Whether equal digests mean equal games: every index must stand for the same name in both.
pub(super) fn can_be_compared(a: &RuleSet, b: &RuleSet) -> bool {
    let names = |rules: &RuleSet| {
        let mut names: Vec<Vec<String>> = vec![
            rules.actions.iter().map(|it| it.name.clone()).collect(),
            rules.slots.iter().map(|it| it.name.value.clone()).collect(),
            rules
                .globals
                .iter()
                .map(|(it, _)| it.name.value.clone())
                .collect(),
        ];
        for question in &rules.decision.questions {
            let answers = question.answers.iter().map(|(answer, _)| answer);
            names.push(
                answers
                    .map(|it| format!("{}={it}", question.name))
                    .collect(),
            );
        }
        names
    };
    have_the_same_kinds(a, b) && names(a) == names(b)
}

/// Plays games untraced. The random bot makes the same moves under any rules that offer it the same.
pub(super) struct Digester<'a> {
    pub referee: Referee<'a>,
    watcher: Watcher,
}

impl<'a> Digester<'a> {
    pub fn new(game: &'a Game) -> Self {
        let bots = (0..game.seats()).map(|_| BotSpec::Random.create());
        Self {
            referee: Referee::new(game, bots.collect(), None),
            watcher: Watcher::default(),
        }
    }

    /// `None` if the game stops with an error.
    pub fn digest(&mut self, trial: Trial) -> Option<Digest> {
        let game = self.referee.game_loop.game;
        self.referee.max_turns = Some(trial.turns);
        let outcome = self
            .referee
            .play(trial.seed, None, &mut self.watcher)
            .ok()?;
        self.watcher.played_turn(game, self.referee.state()).ok()?;
        let digest = &mut self.watcher.digest;
        digest.add(Rng::key(outcome.name(game)) as i64);
        outcome
            .winners()
            .iter()
            .for_each(|seat| digest.add(seat as i64));
        Some(*digest)
    }
}

#[derive(Default)]
struct Watcher {
    digest: Digest,
    legal: Vec<Choice>,
}

impl Observer for Watcher {
    type Error = Error;

    fn started(&mut self, game: &Game, state: &mut State) -> Result<()> {
        self.digest = Digest::default();
        self.digest.add(game.board.width);
        self.digest.add(game.board.height);
        for card in &game.rules.decision.deck {
            self.digest
                .add((card.action as i64) << 32 ^ i64::from(card.number));
        }
        self.played_turn(game, state)
    }

    fn offered(&mut self, game: &Game, state: &mut State) -> Result<()> {
        for seat in 0..game.seats() {
            if state.stage() != Stage::Deciding || !state.decides(seat) {
                continue;
            }
            self.digest
                .add((seat << 8 | state.open_registers(seat)) as i64);
            self.digest.add_choices(state.hand(seat));
            self.digest.add_choices(state.locked_cards(game, seat));
            for (question, _) in state.questions(game, seat) {
                self.digest.add(question as i64);
            }
            if game.rules.decision.deck.is_empty() {
                state.legal_choices(game, seat, &mut self.legal)?;
                self.digest.add_choices(&self.legal);
            }
        }
        Ok(())
    }

    fn played_turn(&mut self, game: &Game, state: &mut State) -> Result<()> {
        self.digest.add_position(game, state);
        for seat in 0..game.seats() {
            self.digest.add(state.score(game, seat)?);
        }
        Ok(())
    }
}
