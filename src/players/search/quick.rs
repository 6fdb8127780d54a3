//! The `quick` bot, for studies that need thousands of games.

use std::sync::{Arc, Mutex, MutexGuard};

use super::bot::{SearchBot, choices_of_a_race};
use crate::diagnostic::Result;
use crate::engine::{Choice, Game, Program, Rng};
use crate::players::player::Player;
use crate::players::view::View;
use crate::solver::{DistanceTable, TableMark};

/// Its budget for each turn, where it plays as `search` does.
const SEARCH_STEPS: u64 = 200;
/// For the part of the table that is kept from game to game, and for what each game adds to that.
const STEPS_FOR_THE_STARTS: u64 = 4_000_000;
const STEPS_A_GAME: u64 = 250_000;
/// The kept part holds all that can follow the set-ups of so many seeds.
const SET_UPS: u64 = 16;

/// A table of distances for the bots of one game's seats.
///
/// The part that is kept depends on the rules and the board alone, and each game begins with only that part. So no
/// game depends on those that were played before it.
#[derive(Clone, Default)]
pub(crate) struct SharedTable(Arc<Mutex<Option<(DistanceTable, TableMark)>>>);

impl SharedTable {
    fn lock(&self) -> MutexGuard<'_, Option<(DistanceTable, TableMark)>> {
        crate::locks::lock(&self.0)
    }
}

pub(crate) struct QuickBot {
    table: SharedTable,
    rng: Rng,
    search: SearchBot,
}

impl QuickBot {
    pub fn new(table: SharedTable) -> Self {
        Self {
            table,
            rng: Rng::default(),
            search: SearchBot::new(SEARCH_STEPS),
        }
    }

    /// One of the programs that would be quickest if the seat were alone. `None` if the table cannot tell.
    fn shortest_way(&mut self, view: &View) -> Result<Option<Program>> {
        let Some(choices) = choices_of_a_race(view) else {
            return Ok(None);
        };
        let mut shared = self.table.lock();
        let (table, _) = match &mut *shared {
            Some(made) => made,
            none => none.insert(table_of_starts(view.game, choices)?),
        };
        let state = view.imagine(&mut self.rng);
        let mut position = table.locate(view.game, &state, view.seat);
        if !table.can_win_from(position) {
            return Ok(None);
        }
        let mut program = Program::default();
        for register in 0..view.open_registers() {
            let rank = |&(_, next): &_| (table.turns_to_win(next), self.rng.next());
            let best = table.successors(position).min_by_key(rank);
            let (choice, next) = best.expect("a race has actions");
            program.choices.push(choice.dealt(view.hand(), register));
            position = next;
        }
        Ok(Some(program))
    }
}

fn table_of_starts(game: &Game, choices: &[Choice]) -> Result<(DistanceTable, TableMark)> {
    let first_round = |seed| {
        let mut state = game.start(seed)?;
        state.begin_round(game)?;
        Result::<_>::Ok(state)
    };
    let mut reference = first_round(0)?;
    // It must not know the random numbers of the game with that seed.
    reference.reseed(&mut Rng::default());
    let mut table = DistanceTable::new(0, choices, reference, STEPS_FOR_THE_STARTS);
    for state in (0..SET_UPS).flat_map(first_round) {
        for seat in 0..game.seats() {
            table.locate(game, &state, seat);
        }
    }
    let mark = table.mark(STEPS_A_GAME);
    Ok((table, mark))
}

impl Player for QuickBot {
    fn begin(&mut self, seed: u32) -> Result<()> {
        if let Some((table, mark)) = &mut *self.table.lock() {
            table.go_back_to(*mark);
        }
        self.rng = Rng(seed.into());
        self.search.begin(seed)
    }

    fn decide(&mut self, view: &mut View, program: &mut Program) -> Result<()> {
        match self.shortest_way(view)? {
            Some(chosen) if view.allows(&chosen)? => *program = chosen,
            _ => self.search.decide(view, program)?,
        }
        Ok(())
    }
}
