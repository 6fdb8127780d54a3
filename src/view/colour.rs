//! Colours, and those that pictures choose for themselves.

use std::fmt;

/// It displays as `#rrggbb`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Colour(pub [u8; 3]);

impl Colour {
    pub const INK: Self = Self::hex(0x22262e);
    pub const WHITE: Self = Self::hex(0xffffff);
    pub const STONE: Self = Self::hex(0x708090);
    pub const GROUND: Self = Self::hex(0xf4f1ea);

    const fn hex(rgb: u32) -> Self {
        Self([(rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8])
    }

    /// One of an endless series in which neighbours differ.
    pub fn series(index: usize) -> Self {
        const SERIES: [u32; 8] = [
            0x0072b2, 0xd55e00, 0x009e73, 0xa23bb5, 0xc9184a, 0x4fb3e8, 0x7a5230, 0xe6b400,
        ];
        // After the first time round, the colours come back lighter or darker.
        let (lap, base) = (
            index / SERIES.len(),
            Self::hex(SERIES[index % SERIES.len()]),
        );
        match lap {
            0 => base,
            _ if lap % 3 == 2 => base.mix(Self::WHITE, 0.35),
            _ => base.mix(Self::INK, 0.35),
        }
    }

    /// From pale at 0 to dark at 1, so that it reads in grey too.
    pub fn heat(share: f32) -> Self {
        let (low, middle, high) = (
            Self::hex(0xffe9a0),
            Self::hex(0xf5772f),
            Self::hex(0x7d0b3c),
        );
        if share < 0.5 {
            low.mix(middle, share * 2.0)
        } else {
            middle.mix(high, share * 2.0 - 1.0)
        }
    }

    /// This colour, with a `share` from 0 to 1 of another.
    pub fn mix(self, other: Self, share: f32) -> Self {
        Self([0, 1, 2].map(|it| {
            (f32::from(self.0[it]) * (1.0 - share) + f32::from(other.0[it]) * share).round() as u8
        }))
    }

    /// Ink or white, whichever can be read on this colour.
    pub fn contrast(self) -> Self {
        if self.lightness() > 0.55 {
            Self::INK
        } else {
            Self::WHITE
        }
    }

    /// This colour, darkened or lightened if a thin line of it would be lost on the `ground`.
    pub fn against(self, ground: Self) -> Self {
        let mut shades =
            (0..10u8).map(|tenths| self.mix(ground.contrast(), f32::from(tenths) / 10.0));
        shades
            .find(|shade| (shade.lightness() - ground.lightness()).abs() > 0.35)
            .unwrap_or(ground.contrast())
    }

    /// From 0 to 1.
    fn lightness(self) -> f32 {
        let [red, green, blue] = self.0.map(f32::from);
        (0.299 * red + 0.587 * green + 0.114 * blue) / 255.0
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [red, green, blue] = self.0;
        write!(f, "#{red:02x}{green:02x}{blue:02x}")
    }
}

#[cfg(test)]
mod tests {
    use super::Colour;

    #[test]
    fn only_lines_that_would_be_lost_change_colour() {
        assert_eq!(Colour::series(0).against(Colour::GROUND), Colour::series(0));
        assert!(Colour::WHITE.against(Colour::GROUND).lightness() < 0.6);
        assert!(Colour::INK.against(Colour::INK).lightness() > 0.5);
    }
}
