//! Plays one start under two rule sets, and judges by positions, scores, endings and offers. Events do not count.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::board::Tile;
use crate::diagnostic::{Error, Result};
use crate::engine::{Game, PieceState, SeatState, Setup, State, Value};
use crate::grid::Point;
use crate::players::{BotSpec, Observer, Offer, Outcome, Referee, offers};
use crate::rules::RuleSet;
use crate::trace::Ending;
use crate::workbench::offers::OfferDifference;
use crate::workbench::playback::script_of;
use crate::workbench::translate::translate;

/// For each round, each seat's program.
pub(super) type Moves = Vec<Vec<String>>;

/// One start, built under the rules that lead and those that follow. Moves are chosen under the first.
pub(super) struct GamePair {
    pub games: [Game; 2],
    /// Whether it is a difference that seats are offered other things, which no trace shows.
    pub sees_offers: bool,
    /// For each of the leader's kinds of tile, the follower's.
    tile_kinds: Vec<u8>,
    /// By side and site: whether any game here has reached it.
    pub reached: [Vec<bool>; 2],
    /// The games judged here that stopped with an error. Such a game has mostly run to a limit on work.
    pub errors: usize,
}

/// Where two games part.
pub(super) struct Split {
    /// 0 for the start, and one past the last turn for the ending.
    pub turn: u32,
    /// What is offered differently on the way to that turn, if anything is.
    pub offer: Option<OfferDifference>,
}

/// What can be seen of a state.
struct Observation {
    pieces: Vec<PieceState>,
    seats: Vec<SeatState>,
    vars: BTreeMap<String, Value>,
    /// Empty where they cannot have changed.
    tiles: Vec<(Point, Tile)>,
    scores: Option<Vec<i32>>,
    /// If a round has begun since the last observation, its number and what each seat was offered.
    offered: Option<(u32, Vec<Option<Offer>>)>,
}

/// Observes the start and each turn.
struct Watcher {
    observations: Vec<Observation>,
    watches_tiles: bool,
    watches_offers: bool,
    offered: Option<(u32, Vec<Option<Offer>>)>,
}

struct ObservedGame {
    observations: Vec<Observation>,
    /// `None` if the game stopped with an error.
    ending: Option<Ending>,
}

impl Watcher {
    fn look(&mut self, game: &Game, state: &mut State) {
        self.observations.push(Observation {
            pieces: state.pieces(game),
            seats: state.bare_seats(game),
            vars: state.vars(game),
            tiles: if self.watches_tiles {
                tiles_of(game, state)
            } else {
                vec![]
            },
            scores: state.scores(game).ok(),
            offered: self.offered.take(),
        });
    }
}

impl Observer for Watcher {
    type Error = Error;

    fn started(&mut self, game: &Game, state: &mut State) -> Result<()> {
        self.played_turn(game, state)
    }

    fn offered(&mut self, game: &Game, state: &mut State) -> Result<()> {
        if self.watches_offers {
            self.offered = Some((state.round(), offers(game, state)?));
        }
        Ok(())
    }

    fn played_turn(&mut self, game: &Game, state: &mut State) -> Result<()> {
        self.look(game, state);
        Ok(())
    }
}

/// In reading order.
pub(super) fn tiles_of(game: &Game, state: &State) -> Vec<(Point, Tile)> {
    let on_cell = |at| {
        state
            .tiles_at(game, at)
            .into_iter()
            .map(move |tile| (at, tile))
    };
    game.board.cells().flat_map(on_cell).collect()
}

impl GamePair {
    /// `None` unless both rule sets accept the start.
    pub fn new(setup: &Setup, follower: &Arc<RuleSet>) -> Option<Self> {
        let games = [
            setup.build().ok()?,
            translate(setup, follower)?.build().ok()?,
        ];
        let theirs = || follower.tiles.iter();
        let tile_kinds = setup.rules.tiles.iter().enumerate().map(|(index, kind)| {
            let by_name = theirs().position(|other| other.name == kind.name);
            let by_symbol = || theirs().position(|other| other.symbols == kind.symbols);
            by_name.or_else(by_symbol).unwrap_or(index) as u8
        });
        Some(Self {
            tile_kinds: tile_kinds.collect(),
            reached: games
                .each_ref()
                .map(|game| vec![false; game.rules.sites.len()]),
            games,
            sees_offers: false,
            errors: 0,
        })
    }

    /// The moves that the leader gets through, at random or from `moves`, and where that leaves it.
    pub fn lead(&self, seed: u64, moves: Option<&Moves>, limit: u32) -> Option<(Moves, State)> {
        let game = &self.games[0];
        let (script, bots) = match moves {
            Some(moves) => (script_of(game, moves).ok()?, vec![]),
            None => (None, BotSpec::seat(&[BotSpec::Random], game).ok()?),
        };
        let mut referee = Referee::new(game, bots, Some(limit));
        let recording = referee.record_moves(seed, script.as_ref()).ok()?;
        let is_legal = !matches!(recording.outcome, Outcome::IllegalMove(_));
        is_legal.then_some((recording.moves, referee.game_loop.state))
    }

    /// The turn in which the two games part, if they do.
    pub fn judge(&mut self, seed: u64, moves: &Moves, limit: u32) -> Option<u32> {
        self.split(seed, moves, limit).map(|split| split.turn)
    }

    pub fn split(&mut self, seed: u64, moves: &Moves, limit: u32) -> Option<Split> {
        if self.sees_offers
            && let offer @ Some(_) = OfferDifference::of_decks(&self.games)
        {
            return Some(Split { turn: 0, offer });
        }
        // Moves that the follower has no words for are a difference, unless the games have parted before them.
        let is_known = |moves: &[Vec<String>]| script_of(&self.games[1], moves).is_ok();
        let known = if is_known(moves) {
            moves.len()
        } else {
            moves.chunks(1).take_while(|it| is_known(it)).count()
        };
        let [a, b] = [0, 1].map(|side| self.play(side, seed, &moves[..known], limit));
        let (mut alike, mut offer) = (0, None);
        for (a, b) in a.observations.iter().zip(&b.observations) {
            if let Some(((round, ours), (_, theirs))) = a.offered.as_ref().zip(b.offered.as_ref()) {
                offer = OfferDifference::of_round(*round, [ours, theirs]);
            }
            if offer.is_some() || !self.are_alike(a, b) {
                break;
            }
            alike += 1;
        }
        let longest = a.observations.len().max(b.observations.len());
        if alike == longest && a.ending == b.ending && known == moves.len() {
            return None;
        }
        // A round that never came to a turn can change the position too.
        let turns = a
            .ending
            .as_ref()
            .map_or(alike, |ending| ending.turns as usize);
        Some(Split {
            turn: alike.min(turns + 1) as u32,
            offer,
        })
    }

    pub fn note_reached(&mut self, side: usize, reached: &[bool]) {
        let sites = self.reached[side].iter_mut().zip(reached);
        sites.for_each(|(ever, now)| *ever |= now);
    }

    fn play(&mut self, side: usize, seed: u64, moves: &[Vec<String>], limit: u32) -> ObservedGame {
        let game = &self.games[side];
        let mut watcher = Watcher {
            observations: vec![],
            watches_tiles: self.games.iter().any(|game| game.rules.changing_tiles != 0),
            watches_offers: self.sees_offers,
            offered: None,
        };
        let mut referee = Referee::new(game, vec![], Some(limit));
        let ending = script_of(game, moves).and_then(|script| {
            let outcome = referee.play(seed, script.as_ref(), &mut watcher)?;
            watcher.look(game, referee.state());
            outcome.ending(game, referee.state())
        });
        let reached = referee.state().reached().to_vec();
        drop(referee);
        self.note_reached(side, &reached);
        self.errors += usize::from(ending.is_err());
        ObservedGame {
            observations: watcher.observations,
            ending: ending.ok(),
        }
    }

    fn are_alike(&self, a: &Observation, b: &Observation) -> bool {
        // A variable that only one side has is its own business, until it moves a piece.
        let agree = |a: &BTreeMap<String, Value>, b: &BTreeMap<String, Value>| {
            a.iter()
                .all(|(name, value)| b.get(name).is_none_or(|other| other == value))
        };
        let same_piece = |(a, b): (&PieceState, &PieceState)| {
            let is_renamed =
                || a.symbol == b.symbol && self.games[1].rules.piece_kind(&a.kind).is_none();
            (a.id, a.at, a.facing, a.seat) == (b.id, b.at, b.facing, b.seat)
                && (a.kind == b.kind || is_renamed())
                && agree(&a.vars, &b.vars)
        };
        let same_seat =
            |(a, b): (&SeatState, &SeatState)| a.seat == b.seat && agree(&a.vars, &b.vars);
        let mut tiles = a.tiles.clone();
        for (_, tile) in &mut tiles {
            tile.kind = self.tile_kinds[usize::from(tile.kind)];
        }
        tiles.sort_by_key(|&(at, tile)| (at.y, at.x, tile.kind));
        self.games[0].size() == self.games[1].size()
            && (a.pieces.len(), &tiles, &a.scores) == (b.pieces.len(), &b.tiles, &b.scores)
            && a.pieces.iter().zip(&b.pieces).all(same_piece)
            && a.seats.iter().zip(&b.seats).all(same_seat)
            && agree(&a.vars, &b.vars)
    }
}
