//! The starts that are tried. Random play on a full board seldom meets a rare rule, so most are small and crowded.

use super::late::{Model, Thresholds};
use super::layout::{Axis, freeze, lay, remove_lines, renumber, replant, stack};
use crate::board::{Board, Placement, Tile};
use crate::engine::{Rng, Setup};
use crate::grid::{Direction, Point};
use crate::load::is_from_command_line;
use crate::rules::RuleSet;

/// The longest side of a board that is cut from another, and of one that is a strip.
const LONGEST_CUT: usize = 7;
const LONGEST_STRIP: usize = 12;
const MOST_OF_A_KIND: usize = 5;
const MOST_IN_A_ROW: usize = 8;

/// A start as it came.
pub(super) struct Origin {
    pub setup: Setup,
    pub model: Model,
    /// With its tiles drawn and its pieces listed.
    frozen: Setup,
}

/// How far a start strays from its origin.
#[derive(Clone, Copy, Default)]
pub(super) struct Recipe {
    /// Whether the board and its pieces stay as they are. If not, a few pieces stand close together.
    pub keeps_pieces: bool,
    /// Whether the board is a small window on the origin's.
    pub cuts: bool,
    /// Whether that is long and thin, as long pushes and beams need.
    pub is_a_strip: bool,
    /// Whether it gets tiles of any kind that the rules have.
    pub adds_tiles: bool,
    /// Whether those may lie on other tiles.
    pub stacks_tiles: bool,
    /// Whether variables, parameters and counters get other values.
    pub varies_values: bool,
}

impl Origin {
    pub fn new(setup: Setup) -> Option<Self> {
        let game = setup.build().ok()?;
        let start = game.start(0).ok()?;
        let frozen = freeze(&setup, &game, &start);
        Some(Self {
            setup,
            model: Model { game, start },
            frozen,
        })
    }

    pub fn area(&self) -> usize {
        self.model.game.board.area()
    }

    pub fn registers(&self) -> usize {
        self.model.game.registers()
    }

    /// The rules may refuse it.
    pub fn vary(&self, recipe: Recipe, thresholds: &Thresholds, rng: &mut Rng) -> Setup {
        let mut setup = self.setup.clone();
        if !recipe.keeps_pieces {
            let board = self.board(recipe, rng);
            setup.pieces = if recipe.is_a_strip && rng.below(2) == 0 {
                self.row(&board, rng)
            } else {
                self.crowd(&board, rng)
            };
            setup.board = Some(board);
            // The board's own parameters may ask for more room than is left.
            setup
                .settings
                .retain(|it| !recipe.cuts || is_from_command_line(&it.name) || rng.below(2) == 0);
        }
        if recipe.varies_values {
            thresholds.vary(&mut setup, &self.model, rng);
        }
        setup
    }

    fn board(&self, recipe: Recipe, rng: &mut Rng) -> Board {
        let whole = self
            .frozen
            .board
            .as_ref()
            .expect("a frozen start has a board");
        let mut board = whole.clone();
        if !recipe.cuts {
            return board;
        }
        let long_axis = recipe.is_a_strip.then(|| rng.below(2));
        for (index, axis) in [Axis::Columns, Axis::Rows].into_iter().enumerate() {
            let wanted = match long_axis {
                None => 2 + rng.below(LONGEST_CUT - 1),
                Some(long) if long == index => LONGEST_STRIP - rng.below(4),
                Some(_) => 1 + rng.below(2),
            };
            let length = axis.length(&board);
            let kept = length.min(wanted as u16);
            let first = rng.below(usize::from(length - kept) + 1) as u16;
            remove_lines(&mut board, &mut vec![], axis, first + kept..length);
            remove_lines(&mut board, &mut vec![], axis, 0..first);
        }
        if recipe.is_a_strip && rng.below(2) == 0 {
            board = Board::blank(board.width, board.height, board.span);
        } else if recipe.adds_tiles {
            add_tiles(&mut board, &self.setup.rules, recipe.stacks_tiles, rng);
        }
        let some_kinds = rng.next() | rng.next();
        let tiles = whole.tiles.iter().map(|&(_, tile)| tile);
        replant(
            &mut board,
            tiles.filter(|tile| some_kinds >> tile.kind & 1 == 1),
            rng,
        );
        if rng.below(4) > 0 {
            renumber(&mut board);
        }
        board
    }

    /// The cells with no tile that blocks, in reading order.
    fn open_cells(&self, board: &Board) -> Vec<Point> {
        let mut is_open = vec![true; board.area()];
        for &(at, tile) in &board.tiles {
            let kind = &self.setup.rules.tiles[usize::from(tile.kind)];
            is_open[board.index(at)] &= kind.blocks.as_constant() == Some(0);
        }
        board
            .cells()
            .filter(|&at| is_open[board.index(at)])
            .collect()
    }

    /// The origin's pieces of a kind, with no variable given but the number that a symbol carries.
    fn models(&self, kind: u8) -> Vec<Placement> {
        let has_number = self.setup.rules.alphabet.piece_fields(kind).number;
        let rules = &self.setup.rules;
        let of_kind = self
            .frozen
            .pieces
            .iter()
            .filter(|piece| piece.kind == kind && !rules.is_bare_seat(kind));
        let mut models: Vec<Placement> = of_kind.take(MOST_IN_A_ROW).cloned().collect();
        for model in &mut models {
            model
                .vars
                .retain(|it| has_number && it.name.text() == "number");
        }
        // A kind with sides is tried with each of them, even if only play brings it on to the board.
        let sides = rules.pieces[usize::from(kind)]
            .sides
            .len()
            .min(self.model.game.seats());
        if sides > 0 {
            let span = self.model.game.board.span.clone();
            let model = models.pop().unwrap_or(Placement {
                kind,
                at: None,
                facing: None,
                number: has_number.into(),
                side: None,
                vars: vec![],
                span,
            });
            let of_side = |index: usize| Placement {
                side: Some((index % sides) as u8),
                ..model.clone()
            };
            return (0..MOST_IN_A_ROW).map(of_side).collect();
        }
        models
    }

    fn crowd(&self, board: &Board, rng: &mut Rng) -> Vec<Placement> {
        let centre = random_cell(board, rng);
        let mut free = self.open_cells(board);
        free.sort_by_key(|at| at.x.abs_diff(centre.x).max(at.y.abs_diff(centre.y)));
        free.truncate(9 + rng.below(28));

        let mut pieces = vec![];
        for kind in 0..self.setup.rules.pieces.len() as u8 {
            let models = self.models(kind);
            let most = if rng.below(4) == 0 {
                MOST_OF_A_KIND
            } else {
                models.len().min(MOST_OF_A_KIND)
            };
            let count = 1 + rng.below(most).max(rng.below(most));
            for model in models.iter().cycle().take(count) {
                let Some(at) = rng.draw(&mut free) else { break };
                let facing = model.facing.map(|_| random_direction(rng));
                pieces.push(Placement {
                    at: Some(at),
                    facing,
                    ..model.clone()
                });
            }
        }
        pieces
    }

    /// Pieces in a line along a strip, side by side or far apart, and mostly facing along it.
    fn row(&self, board: &Board, rng: &mut Rng) -> Vec<Placement> {
        let (across, along) = if board.width < board.height {
            (Axis::Columns, Direction::South)
        } else {
            (Axis::Rows, Direction::East)
        };
        let mut line = self.open_cells(board);
        line.retain(|&at| across.of(at) == 0);
        let gap = if rng.below(3) == 0 {
            2 + rng.below(LONGEST_STRIP - 2)
        } else {
            1
        };
        let mut cells = line.into_iter().step_by(gap);
        let mut pieces = vec![];
        for kind in 0..self.setup.rules.pieces.len() as u8 {
            let models = self.models(kind);
            let is_alone = models.len() == 1 && self.setup.rules.pieces[usize::from(kind)].seat;
            let count = if is_alone {
                1
            } else {
                2 + rng.below(MOST_IN_A_ROW - 1)
            };
            for (model, at) in models.iter().cycle().take(count).zip(&mut cells) {
                let facing = model.facing.map(|_| {
                    if rng.below(4) > 0 {
                        along
                    } else {
                        random_direction(rng)
                    }
                });
                pieces.push(Placement {
                    at: Some(at),
                    facing,
                    ..model.clone()
                });
            }
        }
        pieces
    }
}

fn add_tiles(board: &mut Board, rules: &RuleSet, stacks: bool, rng: &mut Rng) {
    let mut kinds: Vec<u8> = (1..rules.tiles.len() as u8).collect();
    let mut count = rng.below(board.area() / 2 + 1);
    // Some rules show only where tiles of one kind meet, so some boards are thick with one or two kinds.
    if rng.below(3) > 0 {
        kinds = (0..=rng.below(2))
            .filter_map(|_| rng.draw(&mut kinds))
            .collect();
        count += board.area();
    }
    for _ in 0..count {
        let Some(&kind) = kinds.get(rng.below(kinds.len())) else {
            return;
        };
        let fields = rules.alphabet.tile_fields(kind);
        let number = if fields.number {
            1 + rng.below(3) as u32
        } else {
            0
        };
        let tile = Tile {
            kind,
            dir: fields.dir.then(|| random_direction(rng)),
            number,
        };
        let put = if stacks { stack } else { lay };
        put(board, random_cell(board, rng), tile);
    }
}

fn random_cell(board: &Board, rng: &mut Rng) -> Point {
    Point {
        x: rng.below(board.width.into()) as u16,
        y: rng.below(board.height.into()) as u16,
    }
}

fn random_direction(rng: &mut Rng) -> Direction {
    Direction::ORTHOGONAL[rng.below(Direction::ORTHOGONAL.len())]
}
