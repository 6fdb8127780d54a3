//! Whether some groups, such as seats, win equally often.
//!
//! Each group's rate gets an exact interval, and all of a report's intervals hold together with 95% confidence. A verdict
//! is given only if it is true wherever in those intervals the rates lie.

use std::collections::HashMap;

use serde::Serialize;

use crate::workbench::statistics::{Count, Estimate, normal_point};

/// The chance that any of a report's intervals misses its rate.
const RISK: f64 = 0.05;
/// The chance that the games said to be needed give no verdict.
const RISK_OF_TOO_FEW: f64 = 0.1;
/// A rate that is nearer to the edge of the margin than this part of it is taken to be that far away.
const LEAST_CLEARANCE: f64 = 0.1;

/// The rate at which each group would win on a board that is even.
#[derive(Clone, Copy)]
pub(super) enum Par {
    Known(f64),
    /// That of all the groups together.
    Measured(Count),
}

#[derive(Clone, Copy)]
pub(super) struct Test {
    /// How far from par a fair rate may be.
    pub margin: f64,
    /// How many intervals the report rests on.
    pub comparisons: usize,
    pub games: u64,
}

#[derive(Debug, PartialEq, Serialize)]
#[serde(tag = "verdict", rename_all = "lowercase")]
pub(super) enum Balance<Who> {
    /// Every rate is within the margin.
    Fair { par: f64 },
    /// These are beyond it, the farthest first.
    Unfair {
        par: f64,
        favoured: Vec<Outlier<Who>>,
        handicapped: Vec<Outlier<Who>>,
    },
    Undecided {
        par: f64,
        more_games: u64,
        assuming: Assumption,
    },
    /// There is nothing to test.
    None { reason: &'static str },
}

#[derive(Debug, PartialEq, Serialize)]
pub(super) struct Outlier<Who> {
    pub who: Who,
    pub share: Estimate,
}

/// What a number of further games rests on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(super) enum Assumption {
    #[serde(rename = "even")]
    Even,
    #[serde(rename = "as seen")]
    AsSeen,
    /// A rate is so near the edge of the margin that no number of games may do.
    #[serde(rename = "borderline")]
    Borderline,
}

impl Test {
    pub fn judge<Who: Copy>(self, groups: &[(Who, Count)], par: Par) -> Balance<Who> {
        let risk = RISK / self.comparisons as f64;
        let (par_rate, [least_par, most_par]) = match par {
            Par::Known(rate) => (rate, [rate, rate]),
            Par::Measured(count) => (count.rate(), count.exact_interval(risk)),
        };
        let (mut favoured, mut handicapped) = (vec![], vec![]);
        let (mut is_fair, mut may_be_even) = (true, true);
        // An interval is slow to find, and many start cells have the same count.
        let mut intervals = HashMap::new();
        for &(who, count) in groups {
            let [low, high] = *intervals
                .entry((count.hits, count.trials))
                .or_insert_with(|| count.exact_interval(risk));
            let (least_lead, most_lead) = (low - most_par, high - least_par);
            let share = Estimate {
                value: count.rate(),
                interval: Some([low, high]),
            };
            if least_lead > self.margin {
                favoured.push(Outlier { who, share });
            } else if most_lead < -self.margin {
                handicapped.push(Outlier { who, share });
            }
            is_fair &= -self.margin <= least_lead && most_lead <= self.margin;
            may_be_even &= least_lead <= 0.0 && 0.0 <= most_lead;
        }
        if is_fair {
            return Balance::Fair { par: par_rate };
        }
        if favoured.is_empty() && handicapped.is_empty() {
            let counts: Vec<Count> = groups.iter().map(|&(_, count)| count).collect();
            let (more_games, assuming) = self.more_games(&counts, par, may_be_even);
            return Balance::Undecided {
                par: par_rate,
                more_games,
                assuming,
            };
        }
        favoured.sort_by(|a, b| b.share.value.total_cmp(&a.share.value));
        handicapped.sort_by(|a, b| a.share.value.total_cmp(&b.share.value));
        Balance::Unfair {
            par: par_rate,
            favoured,
            handicapped,
        }
    }

    /// Early rates are mostly noise, so they are used only once they are known to differ, or once an even board would
    /// have been shown to be fair.
    fn more_games(self, counts: &[Count], par: Par, may_be_even: bool) -> (u64, Assumption) {
        let par_rate = match par {
            Par::Known(rate) => rate,
            Par::Measured(count) => count.rate(),
        };
        // A group that has come up seldom only by chance will catch up with the others.
        let usual_trials = counts.iter().map(|it| it.trials).sum::<u64>() / counts.len() as u64;
        let fewest_by_chance = usual_trials.saturating_sub(4 * usual_trials.isqrt());
        let if_even = |&count: &Count| {
            let is_rare = count.trials < fewest_by_chance;
            let trials = if is_rare { count.trials } else { usual_trials };
            self.growth(Count { trials, ..count }, par, par_rate, self.margin)
        };
        let growth_if_even = counts.iter().map(if_even).fold(0.0, f64::max);
        if may_be_even && growth_if_even > 1.0 {
            return (self.games_to_add(growth_if_even), Assumption::Even);
        }

        let least_clearance = LEAST_CLEARANCE * self.margin;
        let (mut inside, mut outside) = (vec![], vec![]);
        for &count in counts {
            let excess = (count.rate() - par_rate).abs() - self.margin;
            let clearance = excess.abs().max(least_clearance);
            let growth = self.growth(count, par, count.rate(), clearance);
            let side = if excess > 0.0 {
                &mut outside
            } else {
                &mut inside
            };
            side.push((growth, excess.abs() < least_clearance));
        }
        // One group is enough to show that a board is unfair, but it takes all to show that it is fair.
        let by_growth = |a: &(f64, bool), b: &(f64, bool)| a.0.total_cmp(&b.0);
        let quickest_outside = outside.into_iter().min_by(by_growth);
        let deciding = quickest_outside.or(inside.into_iter().max_by(by_growth));
        let (growth, is_borderline) = deciding.expect("with no groups, a board is fair");
        let assuming = if is_borderline {
            Assumption::Borderline
        } else {
            Assumption::AsSeen
        };
        (self.games_to_add(growth), assuming)
    }

    /// How many times as many games it takes for the interval of a group that wins at `rate` to stay within `clearance`
    /// of that. This is the usual size of a test, by the normal approximation.
    fn growth(self, count: Count, par: Par, rate: f64, clearance: f64) -> f64 {
        let ends = 2.0 * self.comparisons as f64;
        let deviation_at = |rate: f64| (rate * (1.0 - rate)).sqrt();
        let noisiest_rate = 0.5_f64.clamp(rate - clearance, rate + clearance);
        let half_an_interval = normal_point(RISK / ends) * deviation_at(noisiest_rate);
        let bad_luck = normal_point(RISK_OF_TOO_FEW / ends) * deviation_at(rate);
        // The second term allows for counts being whole.
        let trials_needed = ((half_an_interval + bad_luck) / clearance).powi(2) + 1.0 / clearance;
        let error_of = |count: Count| (count.trials.max(1) as f64).sqrt().recip();
        let error = match par {
            Par::Known(_) => error_of(count),
            Par::Measured(all) => error_of(count) + error_of(all),
        };
        trials_needed * error.powi(2)
    }

    /// Rounded up to two figures, and at least a tenth of those played.
    fn games_to_add(self, growth: f64) -> u64 {
        let games = (self.games as f64 * (growth - 1.0).max(0.1)).ceil() as u64;
        let unit = 10_u64.pow(games.max(10).ilog10() - 1);
        games.div_ceil(unit).saturating_mul(unit)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Rng;

    fn judge(wins: &[u64]) -> Balance<usize> {
        let trials = wins.iter().sum();
        let counts = wins.iter().map(|&hits| Count { hits, trials });
        let groups: Vec<_> = counts.enumerate().collect();
        let test = Test {
            margin: 0.05,
            comparisons: wins.len(),
            games: trials,
        };
        test.judge(&groups, Par::Known(1.0 / wins.len() as f64))
    }

    /// Adds games in which each seat wins with its chance, in percent.
    fn play(wins: &mut [u64], chances: &[usize], games: u64, rng: &mut Rng) {
        let seats = chances.iter().enumerate();
        let lots: Vec<usize> = seats.flat_map(|(seat, &it)| vec![seat; it]).collect();
        for _ in 0..games {
            wins[lots[rng.below(lots.len())]] += 1;
        }
    }

    #[test]
    fn equal_wins_are_not_fair_until_there_are_enough() {
        assert!(matches!(judge(&[50, 50]), Balance::Undecided { .. }));
        assert_eq!(judge(&[500, 500]), Balance::Fair { par: 0.5 });
    }

    #[test]
    fn a_sure_lead_within_the_margin_is_fair() {
        assert_eq!(judge(&[53_000, 47_000]), Balance::Fair { par: 0.5 });
    }

    #[test]
    fn an_unfair_verdict_names_both_sides() {
        let Balance::Unfair {
            favoured,
            handicapped,
            ..
        } = judge(&[250, 50, 450, 250])
        else {
            panic!("it is unfair");
        };
        let who = |side: &[Outlier<usize>]| side.iter().map(|it| it.who).collect::<Vec<_>>();
        assert_eq!((who(&favoured), who(&handicapped)), (vec![2], vec![1]));
    }

    #[test]
    fn a_rate_on_the_edge_of_the_margin_is_called_borderline() {
        let assuming = match judge(&[5_510, 4_490]) {
            Balance::Undecided { assuming, .. } => assuming,
            other => panic!("{other:?}"),
        };
        assert_eq!(assuming, Assumption::Borderline);
    }

    /// Every seat is on the very edge of the margin, where a verdict either way is most easily had by luck.
    #[test]
    fn luck_seldom_gives_a_verdict_however_many_seats_there_are() {
        let chances = [15, 5, 15, 5, 15, 5, 15, 5, 15, 5];
        let mut rng = Rng(1);
        let has_verdict = |_: &u32| {
            let mut wins = [0; 10];
            play(&mut wins, &chances, 2_000, &mut rng);
            !matches!(judge(&wins), Balance::Undecided { .. })
        };
        let verdicts = (0..200).filter(has_verdict).count();
        assert!(verdicts <= 10, "{verdicts}");
    }

    #[test]
    fn the_games_asked_for_show_that_an_even_board_is_fair() {
        let mut rng = Rng(2);
        let (mut after_all, mut after_a_third) = (0, 0);
        for _ in 0..100 {
            let mut wins = [0; 4];
            play(&mut wins, &[25; 4], 100, &mut rng);
            let Balance::Undecided { more_games, .. } = judge(&wins) else {
                continue;
            };
            play(&mut wins, &[25; 4], more_games / 3, &mut rng);
            after_a_third += u32::from(matches!(judge(&wins), Balance::Fair { .. }));
            play(&mut wins, &[25; 4], more_games - more_games / 3, &mut rng);
            after_all += u32::from(matches!(judge(&wins), Balance::Fair { .. }));
        }
        assert!(after_all >= 90, "{after_all}");
        assert!(after_a_third < 50, "{after_a_third}");
    }
}
