//! Kinds that become each other when a board is mirrored.

use super::{At, Checker};
use crate::board::{Alphabet, Fields};
use crate::yaml::Text;

/// Each kind's name, and what it gives as its `mirror`.
type Mirrors<'a> = [(&'a Text, &'a Option<Text>)];

impl Checker<'_> {
    pub(super) fn pair_mirror_images(&mut self, alphabet: &mut Alphabet) {
        let file = self.file;
        let tiles = file.tiles.iter().map(|(name, tile)| (name, &tile.mirror));
        // The ground is nowhere in particular, so it cannot change places with a tile.
        let tile_fields = |kind| (kind != 0).then(|| alphabet.tile_fields(kind));
        let tiles = self.mirror_images(&Vec::from_iter(tiles), "tile", tile_fields);
        let pieces = file.pieces.iter().map(|(name, it)| (name, &it.mirror));
        let pieces = self.mirror_images(&Vec::from_iter(pieces), "piece", |kind| {
            let dir = false; // Any piece may have a facing.
            let number = alphabet.piece_fields(kind).number;
            Some(Fields { dir, number })
        });
        alphabet.set_mirror_images(&tiles, &pieces);
    }

    /// For each kind, the index of its mirror image. It is enough that one of a pair names the other.
    fn mirror_images(
        &mut self,
        kinds: &Mirrors<'_>,
        noun: &str,
        fields: impl Fn(u8) -> Option<Fields>,
    ) -> Vec<u8> {
        let mut images: Vec<u8> = (0..=u8::MAX).take(kinds.len()).collect();
        let names = || kinds.iter().map(|(name, _)| name.as_str());
        for (kind, (name, mirror)) in (0..=u8::MAX).zip(kinds) {
            let Some(mirror) = mirror else { continue };
            // A variant that takes out or respells one of an inherited pair just parts the two.
            let is_own = mirror.place.document() == 0;
            let Some(other) = names().position(|name| name == mirror.as_str()) else {
                if is_own {
                    self.unknown(&At::whole(mirror), &format!("{noun} called"), names());
                }
                continue;
            };
            let other = other as u8;
            let is_free = |of: u8| [kind, other].contains(&images[usize::from(of)]);
            let (problem, hint) = if !is_free(kind) || !is_free(other) {
                let hint = "a kind has one mirror image, so give `mirror` in pairs";
                ("one of them mirrors another kind already", hint)
            } else if fields(kind).is_none() || fields(kind) != fields(other) {
                let hint = "give both the same `{dir}` and `{number}`; the ground mirrors nothing";
                ("their symbols do not carry the same things", hint)
            } else {
                images[usize::from(kind)] = other;
                images[usize::from(other)] = kind;
                continue;
            };
            if is_own {
                let (name, other) = (name.as_str(), mirror.as_str());
                let message = format!("`{name}` cannot mirror `{other}`: {problem}");
                self.error_at(mirror.place, message, hint);
            }
        }
        images
    }
}
