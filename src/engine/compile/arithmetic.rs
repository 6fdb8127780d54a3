//! The arithmetic of the language, where it is not Rust's.

pub fn has_digit(number: i32, digit: i32) -> bool {
    let without_last_digit = |rest: &u32| (*rest >= 10).then_some(rest / 10);
    let mut rests = std::iter::successors(Some(number.unsigned_abs()), without_last_digit);
    rests.any(|rest| i64::from(rest % 10) == i64::from(digit))
}

/// The quotient rounded down, and the remainder that goes with it. By 0 both are 0.
#[inline]
pub fn divide(dividend: i32, divisor: i32) -> (i32, i32) {
    if divisor == 0 {
        return (0, 0);
    }
    let quotient = dividend.saturating_div(divisor);
    let remainder = dividend.wrapping_rem(divisor);
    // Rust rounds toward zero, which is up where the signs differ.
    let was_rounded_up = remainder != 0 && (remainder < 0) != (divisor < 0);
    if was_rounded_up {
        (quotient - 1, remainder + divisor)
    } else {
        (quotient, remainder)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn division_rounds_down_and_never_overflows() {
        let cases =
            [(7, 2), (-7, 2), (7, -2), (-7, -2), (5, 0), (i32::MIN, -1)].map(|(a, b)| divide(a, b));
        assert_eq!(
            cases,
            [(3, 1), (-4, 1), (-4, -1), (3, -1), (0, 0), (i32::MAX, 0)]
        );
    }
}
