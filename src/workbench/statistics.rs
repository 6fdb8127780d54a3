//! Exact sums, and the 95% intervals that follow from them.

use std::fmt;
use std::ops::AddAssign;

use serde::Serialize;
use statrs::distribution::{ContinuousCDF, Normal};
use statrs::function::beta::beta_reg;

/// The point of the normal distribution that leaves 2.5% above it.
const Z: f64 = 1.959_963_984_540_054;

/// Whole numbers add up alike in any order, so no figure depends on how the work was shared out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub(crate) struct Sums {
    pub sum: i128,
    pub squares: i128,
}

impl Sums {
    #[inline]
    pub fn add(&mut self, value: i64) {
        self.sum += i128::from(value);
        self.squares += i128::from(value) * i128::from(value);
    }

    /// The mean of the `count` values that were added, with Student's interval. One value gives no interval.
    pub fn mean(self, count: u64) -> Estimate {
        let (size, whole) = (count.max(1) as f64, i128::from(count.max(1)));
        let value = self.sum as f64 / size;
        // Taking the mean's whole part out first keeps the spread exact where it is small beside the mean.
        let (base, rest) = (self.sum / whole, self.sum % whole);
        let spread =
            (self.squares - base * (self.sum + rest)) as f64 - (rest as f64).powi(2) / size;
        let margin = (count > 1)
            .then(|| student(count - 1) * (spread.max(0.0) / (size - 1.0) / size).sqrt());
        Estimate {
            value,
            interval: margin.map(|margin| [value - margin, value + margin]),
        }
    }
}

impl AddAssign for Sums {
    fn add_assign(&mut self, other: Self) {
        self.sum += other.sum;
        self.squares += other.squares;
    }
}

/// The 97.5% point of Student's t: a table, and then the Cornish-Fisher series.
fn student(freedom: u64) -> f64 {
    const FIRST: [f64; 8] = [12.706, 4.303, 3.182, 2.776, 2.571, 2.447, 2.365, 2.306];
    let terms = [Z, 2.372_272, 2.822_499, 2.555_850];
    let series = || {
        terms
            .iter()
            .rev()
            .fold(0.0, |sum, term| sum / freedom as f64 + term)
    };
    usize::try_from(freedom - 1)
        .ok()
        .and_then(|index| FIRST.get(index).copied())
        .unwrap_or_else(series)
}

/// The point of the normal distribution that leaves this share above it.
pub(crate) fn normal_point(share_above: f64) -> f64 {
    -Normal::standard().inverse_cdf(share_above)
}

/// How often something happened, and how often it could have.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Count {
    pub hits: u64,
    pub trials: u64,
}

impl Count {
    pub fn rate(self) -> f64 {
        self.hits as f64 / self.trials.max(1) as f64
    }

    /// Clopper and Pearson's interval, which misses the true rate with a chance of at most `risk`, however few the
    /// trials are.
    pub fn exact_interval(self, risk: f64) -> [f64; 2] {
        let misses = Self {
            hits: self.trials - self.hits,
            ..self
        };
        let tail = risk / 2.0;
        [self.least_rate(tail), 1.0 - misses.least_rate(tail)]
    }

    /// The rate at which this many hits or more have the chance `tail`, found by halving.
    fn least_rate(self, tail: f64) -> f64 {
        const PRECISION: f64 = 1e-9;
        let (hits, misses) = (self.hits as f64, (self.trials - self.hits) as f64);
        let (mut low, mut high) = (0.0, self.rate());
        while high - low > PRECISION {
            let middle = (low + high) / 2.0;
            if beta_reg(hits, misses + 1.0, middle) < tail {
                low = middle;
            } else {
                high = middle;
            }
        }
        low
    }
}

/// A figure and its 95% interval.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(crate) struct Estimate {
    pub value: f64,
    pub interval: Option<[f64; 2]>,
}

impl Estimate {
    /// A proportion, with Wilson's interval, which holds up at none and at all.
    pub fn share(hits: u64, count: u64) -> Self {
        let size = count.max(1) as f64;
        let (value, weight) = (hits as f64 / size, Z * Z / size);
        let centre = (value + weight / 2.0) / (1.0 + weight);
        let margin = (weight * (value * (1.0 - value) + weight / 4.0)).sqrt() / (1.0 + weight);
        let interval = [
            (centre - margin).clamp(0.0, value),
            (centre + margin).clamp(value, 1.0),
        ];
        Self {
            value,
            interval: (count > 0).then_some(interval),
        }
    }

    /// For a figure that cannot be negative.
    pub fn at_least_zero(self) -> Self {
        Self {
            interval: self.interval.map(|[low, high]| [low.max(0.0), high]),
            ..self
        }
    }

    pub fn percent(self) -> String {
        let range = self
            .interval
            .map(|[low, high]| format!(" ({:.1} to {:.1})", 100.0 * low, 100.0 * high));
        format!("{:.1}%{}", 100.0 * self.value, range.unwrap_or_default())
    }
}

impl fmt::Display for Estimate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:.3}", self.value)?;
        self.interval
            .map_or(Ok(()), |[low, high]| write!(f, " ({low:.3} to {high:.3})"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn mean(values: impl IntoIterator<Item = i64>) -> String {
        let mut sums = Sums::default();
        let count = values.into_iter().map(|value| sums.add(value)).count();
        sums.mean(count as u64).to_string()
    }

    #[test]
    fn means_have_students_interval() {
        assert_eq!(mean([7]), "7.000");
        assert_eq!(mean([1, 2, 3, 4, 5]), "3.000 (1.037 to 4.963)");
        assert_eq!(mean(-10..=-1), "-5.500 (-7.666 to -3.334)");
    }

    #[test]
    fn a_large_mean_does_not_drown_a_small_spread() {
        assert_eq!(
            mean((1..=5).map(|it| it + 2_000_000_000)),
            "2000000003.000 (2000000001.037 to 2000000004.963)"
        );
    }

    #[test]
    fn exact_intervals_hold_from_no_trials_to_a_billion() {
        let interval = |hits, trials| {
            let [low, high] = Count { hits, trials }.exact_interval(0.05);
            format!("{low:.6} to {high:.6}")
        };
        assert_eq!(interval(0, 0), "0.000000 to 1.000000");
        assert_eq!(interval(1, 1), "0.025000 to 1.000000");
        assert_eq!(interval(0, 10), "0.000000 to 0.308497");
        assert_eq!(interval(5, 10), "0.187086 to 0.812914");
        assert_eq!(interval(500_000_000, 1_000_000_000), "0.499969 to 0.500031");
    }

    #[test]
    fn shares_have_wilsons_interval() {
        assert_eq!(Estimate::share(0, 10).percent(), "0.0% (0.0 to 27.8)");
        assert_eq!(Estimate::share(81, 263).percent(), "30.8% (25.5 to 36.6)");
    }
}
