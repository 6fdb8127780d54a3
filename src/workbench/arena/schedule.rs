//! Who sits where, and on which seed.

use crate::engine::Rng;

/// The games on one seed. Everyone in them plays every seat once, so the luck of the seed is shared.
pub(super) type Table = Vec<Vec<usize>>;

/// An endless list of tables, the same for the same numbers.
pub(super) struct Schedule {
    seats: usize,
    /// By entrant: the places that it has had at tables.
    places: Vec<u64>,
    /// By pair of entrants: how often they have shared a table.
    meetings: Vec<Vec<u64>>,
    rng: Rng,
}

impl Schedule {
    pub fn new(entrants: usize, seats: usize, seed: u64) -> Self {
        let rng = Rng::stream(seed, Rng::key("tables"));
        Self {
            seats,
            places: vec![0; entrants],
            meetings: vec![vec![0; entrants]; entrants],
            rng,
        }
    }

    pub fn games_per_table(&self) -> u64 {
        (if self.seats == 1 {
            self.places.len()
        } else {
            self.seats
        }) as u64
    }

    /// The fewest tables that hold `games` games and give every entrant as many as the others.
    pub fn tables_for(&self, games: u64) -> u64 {
        let entrants = self.places.len() as u64;
        let cycle =
            (1..entrants).find(|tables| (tables * self.games_per_table()).is_multiple_of(entrants));
        let cycle = cycle.unwrap_or(entrants);
        games.div_ceil(self.games_per_table() * cycle) * cycle
    }

    /// Each place goes to whoever has had fewest, and then to whoever has met the others least.
    fn seat_a_table(&mut self) -> Vec<usize> {
        let lots: Vec<u64> = self.places.iter().map(|_| self.rng.next()).collect();
        let mut chosen: Vec<usize> = vec![];
        for _ in 0..self.seats {
            let claim = |&entrant: &usize| {
                let meetings: u64 = chosen
                    .iter()
                    .map(|&other| self.meetings[entrant][other])
                    .sum();
                (
                    chosen.iter().filter(|&&it| it == entrant).count(),
                    self.places[entrant],
                    meetings,
                    lots[entrant],
                )
            };
            let entrant = (0..self.places.len()).min_by_key(claim).unwrap_or(0);
            for &other in &chosen {
                self.meetings[entrant][other] += 1;
                self.meetings[other][entrant] += 1;
            }
            self.places[entrant] += 1;
            chosen.push(entrant);
        }
        // An entrant with several places has them side by side, so that no two rotations are alike.
        chosen.sort_by_key(|&entrant| Rng(lots[entrant]).next());
        chosen
    }
}

impl Iterator for Schedule {
    type Item = Table;

    fn next(&mut self) -> Option<Table> {
        if self.seats == 1 {
            return Some(
                (0..self.places.len())
                    .map(|entrant| vec![entrant])
                    .collect(),
            );
        }
        let order = self.seat_a_table();
        Some(
            (0..self.seats)
                .map(|turn| [&order[turn..], &order[..turn]].concat())
                .collect(),
        )
    }
}

#[cfg(test)]
mod tests {
    use super::Schedule;

    #[test]
    fn everyone_has_every_seat_equally_often() {
        for (entrants, seats) in
            (2..=9).flat_map(|entrants| (1..=8).map(move |seats| (entrants, seats)))
        {
            let schedule = Schedule::new(entrants, seats, 3);
            let tables = schedule.tables_for(50) as usize;
            let games: Vec<Vec<usize>> = schedule.take(tables).flatten().collect();
            assert!(games.len() >= 50);
            for (entrant, seat) in
                (0..entrants).flat_map(|entrant| (0..seats).map(move |seat| (entrant, seat)))
            {
                let times = games.iter().filter(|game| game[seat] == entrant).count();
                assert_eq!(
                    times * entrants,
                    games.len(),
                    "{entrants} entrants, {seats} seats"
                );
            }
        }
    }

    #[test]
    fn rivals_meet_about_equally_often_and_never_themselves() {
        for (entrants, seats) in [(6, 4), (6, 2), (8, 4), (9, 3), (5, 4)] {
            let mut schedule = Schedule::new(entrants, seats, 0);
            schedule.by_ref().take(360).for_each(drop);
            let mut meetings: Vec<u64> = schedule.meetings.concat();
            meetings.sort_unstable();
            let (selves, rivals) = meetings.split_at(entrants);
            assert!(selves.iter().all(|&count| count == 0));
            assert!(
                rivals[rivals.len() - 1] - rivals[0] <= 4,
                "{entrants} entrants, {seats} seats: {rivals:?}"
            );
        }
    }
}
