//! A program for a crowded race. It is built a register at a time, against many guesses at the rivals' programs at once.

use crate::diagnostic::Result;
use crate::engine::{Choice, Program, Rng, Stage, State};
use crate::players::View;
use crate::solver::Chart;

/// Drafts that go on to the next register, and whole programs that go on to the trials.
const DRAFTS: usize = 12;
const FINALISTS: usize = 24;
/// Each draft keeps a state for each guess, so a large budget must not buy many.
const MOST_GUESSES: u64 = 256;
/// A guess has a rival overlook each action one time in so many, since not all rivals play perfectly.
const OVERSIGHT: usize = 6;
/// A win is worth this, and a lead of [`FAIR_LEAD`] turns half as much.
const WIN: i64 = 1 << 20;
const FAIR_LEAD: i64 = 4;
/// Turns from the finish at which the way that is left costs a quarter of a win, and no more.
const FAR: i64 = 256;

pub(super) struct Race<'a> {
    pub view: &'a View<'a>,
    pub chart: &'a mut Chart,
    pub rng: &'a mut Rng,
}

/// The start of a program, and where it has led under each guess.
#[derive(Clone)]
struct Draft {
    choices: Vec<Choice>,
    /// Those not yet used, lowest first.
    numbers: Vec<i32>,
    worlds: Vec<State>,
}

impl Race<'_> {
    /// Drafting takes `steps` for each register, and the trials two thirds as many. `None` if the chart gives out.
    pub fn plan(&mut self, steps: u64) -> Result<Option<Program>> {
        let (view, registers) = (self.view, self.view.open_registers());
        let mut numbers: Vec<i32> = view.hand().iter().map(|dealt| dealt.number).collect();
        numbers.resize(registers, 0);
        numbers.sort_unstable();
        let guesses =
            (steps / (2 * DRAFTS * view.legal.len()).max(1) as u64).clamp(1, MOST_GUESSES);
        let worlds = (0..guesses).map(|_| self.guess()).collect();
        let mut drafts = vec![Draft {
            choices: vec![],
            numbers,
            worlds,
        }];
        for register in 1..=registers {
            drafts = self.extend(
                &drafts,
                if register == registers {
                    FINALISTS
                } else {
                    DRAFTS
                },
            )?;
        }
        let best = self.try_out(drafts, steps.div_ceil(3 * FINALISTS as u64))?;
        Ok(best.filter(|_| self.chart.is_sound()).map(|draft| Program {
            choices: draft.choices,
            answers: vec![],
        }))
    }

    /// The best `count` drafts that are one register longer. Each action is tried with the lowest number and the highest.
    fn extend(&mut self, drafts: &[Draft], count: usize) -> Result<Vec<Draft>> {
        let (mut rated, mut trial) = (vec![], drafts[0].worlds[0].clone());
        for draft in drafts {
            let mut slots = vec![0, draft.numbers.len() - 1];
            slots.dedup_by_key(|slot| draft.numbers[*slot]);
            for action in self.view.legal {
                let mut best = None;
                for &slot in &slots {
                    let (choice, mut total) = (action.with_number(draft.numbers[slot]), 0);
                    for world in &draft.worlds {
                        trial.copy_from(world);
                        self.play(&mut trial, choice)?;
                        total += self.worth(&trial);
                    }
                    // Where it makes no difference, the higher number is kept for later.
                    if best.is_none_or(|(most, _, _, _)| total > most) {
                        best = Some((total, draft, slot, choice));
                    }
                }
                rated.extend(best);
            }
        }
        rated.sort_by_key(|&(total, ..)| std::cmp::Reverse(total));
        let longer = |(_, draft, slot, choice): (i64, &Draft, usize, Choice)| {
            let mut draft = draft.clone();
            draft.choices.push(choice);
            draft.numbers.remove(slot);
            draft
                .worlds
                .iter_mut()
                .try_for_each(|world| self.play(world, choice))?;
            Ok(draft)
        };
        rated.into_iter().take(count).map(longer).collect()
    }

    /// The program that does best under fresh guesses. Each trial goes on for a round more, to show what damage costs.
    fn try_out(&mut self, drafts: Vec<Draft>, trials: u64) -> Result<Option<Draft>> {
        let (game, mut trial) = (self.view.game, drafts[0].worlds[0].clone());
        let mut totals = vec![0; drafts.len()];
        for _ in 0..trials {
            let (world, luck) = (self.guess(), self.rng.next());
            for (total, draft) in totals.iter_mut().zip(&drafts) {
                trial.copy_from(&world);
                draft
                    .choices
                    .iter()
                    .try_for_each(|&choice| self.play(&mut trial, choice))?;
                if trial.stage() == Stage::BetweenRounds {
                    trial.begin_round(game)?;
                }
                for seat in 0..game.seats() {
                    self.follow_chart(&mut trial, seat, Rng::stream(luck, seat as u64));
                }
                trial.finish_round(game)?;
                *total += self.worth(&trial);
            }
        }
        Ok(totals
            .into_iter()
            .zip(drafts)
            .min_by_key(|&(total, _)| -total)
            .map(|(_, draft)| draft))
    }

    /// An imagined state in which the rivals have their programs.
    fn guess(&mut self) -> State {
        let (view, mut world) = (self.view, self.view.imagine(self.rng));
        for rival in (0..view.game.seats()).filter(|&rival| rival != view.seat) {
            let rng = Rng(self.rng.next());
            self.follow_chart(&mut world, rival, rng);
        }
        world
    }

    /// Gives a seat a program that would be among the quickest if it were alone.
    fn follow_chart(&mut self, world: &mut State, seat: usize, mut rng: Rng) {
        let game = self.view.game;
        let (mut station, habits) = (self.chart.locate(game, world, seat), rng.next());
        let is_overlooked = |choice: Choice| {
            seat != self.view.seat
                && Rng::stream(habits, choice.action() as u64).below(OVERSIGHT) == 0
        };
        for register in 0..world.open_registers(seat) {
            let rank =
                |&(choice, next): &_| (is_overlooked(choice), self.chart.turns(next), rng.next());
            let Some((choice, next)) = self.chart.ways(station).min_by_key(rank) else {
                break;
            };
            let number = world
                .hand(seat)
                .get(register)
                .map_or(0, |dealt| dealt.number);
            world.set_register(game, seat, register, choice.with_number(number));
            station = next;
        }
    }

    fn play(&self, world: &mut State, choice: Choice) -> Result<()> {
        if world.stage() == Stage::Over {
            return Ok(());
        }
        world.set_register(self.view.game, self.view.seat, world.register(), choice);
        world.play_turn(self.view.game)
    }

    /// The seat's lead over its nearest rival, with each further turn worth less. A quicker win is a little better.
    fn worth(&mut self, world: &State) -> i64 {
        let (game, seat) = (self.view.game, self.view.seat);
        if let Some(verdict) = world.verdict() {
            let taken = i64::from(world.turn() - self.view.turn().min(world.turn()));
            return if verdict.winner == Some(seat) {
                WIN - taken
            } else {
                -WIN
            };
        }
        let mut turns = |seat| {
            let station = self.chart.locate(game, world, seat);
            i64::from(self.chart.turns(station))
        };
        let own = turns(seat);
        let lead = (0..game.seats())
            .filter(|&rival| rival != seat)
            .map(turns)
            .min()
            .unwrap_or(own)
            - own;
        // Its own way counts apart as well, or it would dawdle once the rivals were far behind or out of the running.
        WIN * lead / (FAIR_LEAD + lead.abs()) - own.min(FAR) * (WIN / 4 / FAR)
    }
}
