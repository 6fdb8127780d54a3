//! The ids by which a seat knows the pieces that it sees. Gaps in the true ids would tell of hidden pieces.

#[derive(Clone, Debug, Default)]
pub struct Aliases {
    /// Each a true id and its alias. They are sorted.
    pairs: Vec<(u32, u32)>,
    next: u32,
}

impl Aliases {
    pub fn is_empty(&self) -> bool {
        self.pairs.is_empty()
    }

    pub fn of(&self, id: u32) -> Option<u32> {
        let index = self.pairs.binary_search_by_key(&id, |pair| pair.0).ok()?;
        Some(self.pairs[index].1)
    }

    /// For just these ids. Each keeps its alias, or else gets the first that has never been given.
    pub fn carried_to(&self, ids: impl Iterator<Item = u32>) -> Self {
        let mut next = self.next;
        let mut fresh = || {
            let alias = next;
            next = alias.wrapping_add(1);
            alias
        };
        let mut pairs = Vec::from_iter(ids.map(|id| (id, self.of(id).unwrap_or_else(&mut fresh))));
        pairs.sort_unstable();
        Self { pairs, next }
    }
}
