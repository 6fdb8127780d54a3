//! Random numbers that are the same on every machine and in every release.
//!
//! The generator is SplitMix64. It is written out, and pinned by a test, because every stored trace depends on it
//! and because a state that is one plain number can be saved in a search.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Rng(pub u64);

impl Rng {
    /// The stream of `seed` that belongs to a name, given as its [`Rng::key`].
    #[inline]
    pub fn stream(seed: u64, key: u64) -> Self {
        Self(Self(seed).next() ^ key)
    }

    pub fn key(name: &str) -> u64 {
        name.bytes()
            .fold(0, |key, byte| Self(key ^ u64::from(byte)).next())
    }

    #[inline]
    pub fn next(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ mixed >> 31
    }

    /// A number in `0..count`, uniform to within `count` parts in 2^64.
    #[inline]
    pub fn below(&mut self, count: usize) -> usize {
        self.below_wide(count as u64) as usize
    }

    /// All the values of an `i32` are one too many for a `usize` of 32 bits.
    #[inline(always)]
    fn below_wide(&mut self, count: u64) -> u64 {
        ((u128::from(self.next()) * u128::from(count)) >> 64) as u64
    }

    /// A number from `least` to `most`.
    #[inline]
    pub fn within(&mut self, (least, most): (i32, i32)) -> i32 {
        least.wrapping_add(self.below_wide(u64::from(most.abs_diff(least)) + 1) as i32)
    }

    /// Takes a random item out of `items`.
    pub fn draw<T>(&mut self, items: &mut Vec<T>) -> Option<T> {
        (!items.is_empty()).then(|| items.swap_remove(self.below(items.len())))
    }
}

#[cfg(test)]
mod tests {
    use super::Rng;

    #[test]
    fn matches_the_published_splitmix64_vector() {
        let mut rng = Rng(1_234_567);
        let first = [rng.next(), rng.next(), rng.next()];
        assert_eq!(
            first,
            [
                6_457_827_717_110_365_317,
                3_203_168_211_198_807_973,
                9_817_491_932_198_370_423
            ]
        );
    }

    #[test]
    fn ranges_take_the_high_bits() {
        let mut rng = Rng(1_234_567);
        assert_eq!(
            [rng.below(100), rng.below(100), rng.below(100)],
            [35, 17, 53]
        );
        let any_number = Rng(1_234_567).within((i32::MIN, i32::MAX));
        assert_eq!(any_number, -643_903_465);
    }
}
