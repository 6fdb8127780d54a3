//! Plays one start under two rule sets, and judges by positions and endings alone.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::board::{BoardFile, Placement, Tile, write_board};
use crate::diagnostic::{Error, Result, Source};
use crate::engine::{Game, PieceState, Setup, State, Value};
use crate::grid::Point;
use crate::players::{BotSpec, Observer, Outcome, Referee};
use crate::rules::RuleSet;
use crate::trace::Ending;
use crate::workbench::playback::script_of;

/// For each round, each seat's program.
pub(super) type Moves = Vec<Vec<String>>;

/// One start, built under the rules that lead and those that follow. Moves are chosen under the first.
pub(super) struct Duel {
    pub games: [Game; 2],
    /// For each of the leader's kinds of tile, the follower's.
    tile_kinds: Vec<u8>,
    /// By side and site: whether any game here has reached it.
    pub reached: [Vec<bool>; 2],
    /// The games judged here that stopped with an error. Such a game has mostly run to a limit on work.
    pub errors: usize,
}

/// What can be seen of a state.
struct Glimpse {
    pieces: Vec<PieceState>,
    vars: BTreeMap<String, Value>,
    /// Empty where they cannot have changed.
    tiles: Vec<(Point, Tile)>,
}

/// A glimpse of the start and of each turn.
struct Watcher {
    glimpses: Vec<Glimpse>,
    watches_tiles: bool,
}

struct Play {
    glimpses: Vec<Glimpse>,
    /// `None` if the game stopped with an error.
    ending: Option<Ending>,
}

impl Watcher {
    fn look(&mut self, game: &Game, state: &State) {
        let tiles = if self.watches_tiles {
            tiles_of(game, state)
        } else {
            vec![]
        };
        self.glimpses.push(Glimpse {
            pieces: state.pieces(game),
            vars: state.vars(game),
            tiles,
        });
    }
}

impl Observer for Watcher {
    type Error = Error;

    fn started(&mut self, game: &Game, state: &mut State) -> Result<()> {
        self.look(game, state);
        Ok(())
    }

    fn played_turn(&mut self, game: &Game, state: &mut State) -> Result<()> {
        self.look(game, state);
        Ok(())
    }
}

/// In reading order.
pub(super) fn tiles_of(game: &Game, state: &State) -> Vec<(Point, Tile)> {
    game.board
        .cells()
        .flat_map(|at| {
            state
                .tiles_at(game, at)
                .into_iter()
                .map(move |tile| (at, tile))
        })
        .collect()
}

/// A start as other rules would read it from a scenario: the board by its symbols, and pieces by their names.
fn translate(setup: &Setup, rules: &Arc<RuleSet>) -> Option<Setup> {
    let board = match &setup.board {
        Some(board) => {
            let file =
                BoardFile::parse(&Source::new("", &write_board(board, &setup.rules.alphabet)))
                    .ok()?;
            Some(file.board(None, &rules.alphabet).ok()?.1)
        }
        None => None,
    };
    let rename = |piece: &Placement| {
        let kind = rules.piece_kind(&setup.rules.pieces[usize::from(piece.kind)].name)?;
        Some(Placement {
            kind,
            ..piece.clone()
        })
    };
    let pieces = setup.pieces.iter().map(rename).collect::<Option<_>>()?;
    Some(Setup {
        rules: Arc::clone(rules),
        board,
        pieces,
        settings: setup.settings.clone(),
        coverage: setup.coverage,
    })
}

impl Duel {
    /// `None` unless both rule sets accept the start.
    pub fn new(setup: &Setup, follower: &Arc<RuleSet>) -> Option<Self> {
        let games = [
            setup.build().ok()?,
            translate(setup, follower)?.build().ok()?,
        ];
        let kinds = setup.rules.tiles.iter().enumerate();
        let kinds = kinds.map(|(index, kind)| {
            let twin = follower
                .tiles
                .iter()
                .position(|other| other.name == kind.name);
            twin.or_else(|| {
                follower
                    .tiles
                    .iter()
                    .position(|other| other.symbols == kind.symbols)
            })
            .unwrap_or(index) as u8
        });
        let reached = games
            .each_ref()
            .map(|game| vec![false; game.rules.sites.len()]);
        Some(Self {
            tile_kinds: kinds.collect(),
            games,
            reached,
            errors: 0,
        })
    }

    /// The moves that the leader gets through, at random or from `moves`, and where that leaves it.
    pub fn lead(&self, seed: u64, moves: Option<&Moves>, limit: u32) -> Option<(Moves, State)> {
        let game = &self.games[0];
        let script = moves
            .map(|moves| script_of(game, moves))
            .transpose()
            .ok()?
            .flatten();
        let bots = BotSpec::seat(
            if moves.is_some() {
                &[]
            } else {
                &[BotSpec::Random]
            },
            game,
        )
        .ok()?;
        let mut referee = Referee::new(game, bots, Some(limit));
        let recording = referee.record_moves(seed, script.as_ref()).ok()?;
        (!matches!(recording.outcome, Outcome::IllegalMove(_)))
            .then_some((recording.moves, referee.game_loop.state))
    }

    /// The turn in which the two games part: 0 for the start, and one past the last for the ending.
    pub fn judge(&mut self, seed: u64, moves: &Moves, limit: u32) -> Option<u32> {
        // Moves that the follower has no words for are a difference, unless the games have parted before them.
        let is_known = |moves: &[Vec<String>]| script_of(&self.games[1], moves).is_ok();
        let known = if is_known(moves) {
            moves.len()
        } else {
            moves.chunks(1).take_while(|it| is_known(it)).count()
        };
        let [a, b] = [0, 1].map(|side| self.play(side, seed, &moves[..known], limit));
        let alike = a
            .glimpses
            .iter()
            .zip(&b.glimpses)
            .take_while(|(a, b)| self.are_alike(a, b))
            .count();
        // A round that never came to a turn can change the position too.
        let turns = a
            .ending
            .as_ref()
            .map_or(alike, |ending| ending.turns as usize);
        let agree = alike == a.glimpses.len().max(b.glimpses.len())
            && a.ending == b.ending
            && known == moves.len();
        (!agree).then_some(alike.min(turns + 1) as u32)
    }

    fn play(&mut self, side: usize, seed: u64, moves: &[Vec<String>], limit: u32) -> Play {
        let game = &self.games[side];
        let watches_tiles = self.games.iter().any(|game| game.rules.changing_tiles != 0);
        let mut watcher = Watcher {
            glimpses: vec![],
            watches_tiles,
        };
        let mut referee = Referee::new(game, vec![], Some(limit));
        let ending = script_of(game, moves).and_then(|script| {
            let outcome = referee.play(seed, script.as_ref(), &mut watcher)?;
            watcher.look(game, referee.state());
            outcome.ending(game, referee.state())
        });
        self.reached[side]
            .iter_mut()
            .zip(referee.state().reached())
            .for_each(|(ever, now)| *ever |= now);
        self.errors += usize::from(ending.is_err());
        Play {
            glimpses: watcher.glimpses,
            ending: ending.ok(),
        }
    }

    fn are_alike(&self, a: &Glimpse, b: &Glimpse) -> bool {
        // A variable that only one side has is its own business, until it moves a piece.
        let share = |a: &BTreeMap<String, Value>, b: &BTreeMap<String, Value>| {
            a.iter()
                .all(|(name, value)| b.get(name).is_none_or(|other| other == value))
        };
        let same_piece = |(a, b): (&PieceState, &PieceState)| {
            (a.id, a.at, a.facing, a.seat) == (b.id, b.at, b.facing, b.seat)
                && (a.kind == b.kind
                    || a.symbol == b.symbol && self.games[1].rules.piece_kind(&a.kind).is_none())
                && share(&a.vars, &b.vars)
        };
        let mut tiles = a.tiles.clone();
        tiles
            .iter_mut()
            .for_each(|(_, tile)| tile.kind = self.tile_kinds[usize::from(tile.kind)]);
        tiles.sort_by_key(|&(at, tile)| (at.y, at.x, tile.kind));
        let size = |side: usize| (self.games[side].board.width, self.games[side].board.height);
        (size(0), a.pieces.len(), &tiles) == (size(1), b.pieces.len(), &b.tiles)
            && a.pieces.iter().zip(&b.pieces).all(same_piece)
            && share(&a.vars, &b.vars)
    }
}
