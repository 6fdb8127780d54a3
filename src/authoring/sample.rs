//! A game for any rule set: on its own board, or on one that is made up.

use std::sync::Arc;

use crate::board::{Board, Header, Placement, Tile};
use crate::diagnostic::{Diagnostic, Error, Result, Source};
use crate::engine::Setup;
use crate::grid::{Direction, Point};
use crate::load::{Loaded, LoadedRules, Loader, Request};
use crate::rules::RuleSet;

/// The most things of one kind on a made-up board. Each can have a number of one digit.
const MOST_OF_A_KIND: u32 = 9;
/// Boards tried in the search for one that the rules accept.
const MOST_TRIES: usize = 3_000;

/// How many there are of each kind of tile but the ground, and then of each kind of piece.
type Counts = Vec<u32>;

/// The rule set's own game; or, if it has no board, a game on a made-up one.
pub(crate) fn game(loader: &Loader, rules: &LoadedRules) -> Result<Loaded> {
    if has_own_board(&rules.rules) {
        return loader.combine(&Request::default(), rules.clone(), None, None);
    }
    let board = made_up(&rules.rules).ok_or_else(|| {
        let mut errors = errors_on_any_board(&rules.rules);
        let error = Diagnostic::error(format!(
            "cannot make up a board that `{}` accepts",
            rules.rules.name
        ));
        errors.push(error.hint(
            "draw one from what `gridrules list RULES` shows, and name it in the rules' `board:`",
        ));
        Error {
            diagnostics: errors,
        }
    })?;
    Loader::build(
        &Request::default(),
        rules.clone(),
        None,
        Some((Header::default(), board)),
        None,
    )
}

pub(super) fn has_own_board(rules: &RuleSet) -> bool {
    rules.default_board.is_some() || rules.size.is_some()
}

/// A game's board. If nothing is drawn on it, the pieces that have symbols are shown where set-up puts them.
pub(super) fn drawn(loaded: &Loaded) -> Result<Board> {
    let (game, mut board) = (&loaded.game, loaded.game.board.clone());
    if loaded.setup.board.is_none() {
        let pieces = game.start(loaded.seed)?.position(game).pieces;
        let shown = pieces
            .into_iter()
            .filter(|piece| piece.symbol.is_some() && piece.at.is_some());
        let placements = shown.filter_map(|piece| {
            let kind = game.rules.piece_kind(&piece.kind)?;
            let fields = game.rules.alphabet.piece_fields(kind);
            let facing = piece.facing.filter(|_| fields.dir);
            let span = board.span.clone();
            (!fields.number).then_some(Placement {
                kind,
                at: piece.at,
                facing,
                number: 0,
                side: game.side_of(&piece),
                vars: vec![],
                span,
            })
        });
        board.pieces = placements.collect();
    }
    Ok(board)
}

/// A board that games can start on, as near as may be to one with a thing of each kind.
fn made_up(rules: &Arc<RuleSet>) -> Option<Board> {
    let mut open = vec![(0, evenly(rules, 1))];
    let mut seen = std::collections::HashSet::from([open[0].1.clone()]);
    // Best first: boards that are one step from a board with few errors.
    for _ in 0..MOST_TRIES {
        let best = (0..open.len()).min_by_key(|&index| open[index].0)?;
        let (_, counts) = open.remove(best);
        let board = lay_out(rules, &counts);
        let error = match setup(rules, board.clone())
            .build()
            .and_then(|game| game.start(0))
        {
            Ok(_) => return Some(board),
            Err(error) => error,
        };
        for (kind, count) in
            (0..counts.len()).flat_map(|kind| (0..=MOST_OF_A_KIND).map(move |count| (kind, count)))
        {
            let mut next = counts.clone();
            next[kind] = count;
            if open.len() < 10 * MOST_TRIES && seen.insert(next.clone()) {
                open.push((
                    (error.diagnostics.len() << 16)
                        + next.iter().filter(|&&count| count != 1).count(),
                    next,
                ));
            }
        }
    }
    None
}

/// The errors in the rules themselves that an empty, a sparse and a crowded board all run into.
pub(super) fn errors_on_any_board(rules: &Arc<RuleSet>) -> Vec<Diagnostic> {
    let errors = |count| {
        let built = setup(rules, lay_out(rules, &evenly(rules, count))).build();
        built.err().map_or(vec![], |error| error.diagnostics)
    };
    let [mut common, sparse, crowded] = [0, 1, MOST_OF_A_KIND].map(errors);
    common.retain(|error| {
        let recurs =
            |others: &[Diagnostic]| others.iter().any(|other| other.message == error.message);
        error
            .span
            .as_ref()
            .is_some_and(|span| !span.source.name.is_empty())
            && recurs(&sparse)
            && recurs(&crowded)
    });
    common
}

fn setup(rules: &Arc<RuleSet>, board: Board) -> Setup {
    Setup {
        rules: Arc::clone(rules),
        board: Some(board),
        settings: vec![],
        pieces: vec![],
        late: Default::default(),
        coverage: false,
    }
}

/// So many of each kind that has a symbol, or that has a seat and no other way on to the board.
fn evenly(rules: &RuleSet, count: u32) -> Counts {
    let tiles = rules.tiles[1..].iter().map(|kind| !kind.symbols.is_empty());
    let pieces = rules.pieces.iter().map(|kind| {
        let spec = rules
            .merged
            .get("pieces")
            .and_then(|pieces| pieces.get(&kind.name));
        let is_uncounted = spec.is_some_and(|spec| spec.get("count").is_none());
        !kind.symbols.is_empty() || !kind.sides.is_empty() || kind.seat && is_uncounted
    });
    tiles
        .chain(pieces)
        .map(|drawn| if drawn { count } else { 0 })
        .collect()
}

/// Spreads things over a square board, with ground all round each one.
fn lay_out(rules: &RuleSet, counts: &Counts) -> Board {
    let (tiles, pieces) = counts.split_at(rules.tiles.len() - 1);
    let across = (counts.iter().sum::<u32>().isqrt() + 1) as u16;
    let nowhere = Source::new("", "").whole();
    let mut board = Board::blank(2 * across + 1, 2 * across + 1, nowhere.clone());
    let mut cells = (0..).map(|index: u16| Point {
        x: 1 + 2 * (index % across),
        y: 1 + 2 * (index / across),
    });
    for (kind, &count) in (1..).zip(tiles) {
        let fields = rules.alphabet.tile_fields(kind);
        for (number, at) in (1..=count).zip(&mut cells) {
            let dir = fields.dir.then_some(Direction::East);
            board.tiles.push((
                at,
                Tile {
                    kind,
                    dir,
                    number: if fields.number { number } else { 0 },
                },
            ));
        }
    }
    for (kind, &count) in (0..).zip(pieces) {
        let fields = rules.alphabet.piece_fields(kind);
        let sides = rules.pieces[usize::from(kind)].sides.len();
        for (index, (number, at)) in (1..=count).zip(&mut cells).enumerate() {
            let (facing, number) = (
                fields.dir.then_some(Direction::East),
                if fields.number { number } else { 0 },
            );
            board.pieces.push(Placement {
                kind,
                at: Some(at),
                facing,
                number,
                side: (sides > 0).then(|| (index % sides) as u8),
                vars: vec![],
                span: nowhere.clone(),
            });
        }
    }
    board
}
