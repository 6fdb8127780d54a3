//! The starts that are tried. Random play on a full board seldom meets a rare rule, so most are small and crowded.

use super::layout::{Axis, freeze, lay, remove_lines, renumber, replant, setting};
use crate::board::{Board, Placement, Tile};
use crate::engine::{Rng, Setup, Value};
use crate::grid::{Direction, Point};
use crate::load::is_from_command_line;
use crate::rules::RuleSet;

/// The longest side of a board that is cut from another.
const LONGEST_CUT: usize = 7;
const MOST_OF_A_KIND: usize = 5;

/// A board as it came.
pub(super) struct Origin {
    pub setup: Setup,
    frozen: Setup,
}

/// How far a start strays from its origin.
#[derive(Clone, Copy)]
pub(super) struct Recipe {
    /// Whether the board is a small window on the origin's.
    pub cuts: bool,
    /// Whether it gets tiles of any kind that the rules have.
    pub sprinkles: bool,
    /// Whether the pieces' variables get other values.
    pub stirs: bool,
}

impl Origin {
    pub fn new(setup: Setup) -> Option<Self> {
        let game = setup.build().ok()?;
        let frozen = freeze(&setup, &game, &game.start(0).ok()?);
        Some(Self { setup, frozen })
    }

    pub fn area(&self) -> usize {
        self.frozen.board.as_ref().map_or(0, |board| board.area())
    }

    /// A start with a few pieces close together. The rules may refuse it.
    pub fn scramble(&self, recipe: Recipe, rng: &mut Rng) -> Setup {
        let rules = &self.setup.rules;
        let whole = self
            .frozen
            .board
            .as_ref()
            .expect("a frozen start has a board");
        let mut board = whole.clone();
        if recipe.cuts {
            for axis in [Axis::Columns, Axis::Rows] {
                let length = axis.length(&board);
                let kept = (2 + rng.below(LONGEST_CUT - 1) as u16).min(length);
                let first = rng.below(usize::from(length - kept) + 1) as u16;
                remove_lines(&mut board, &mut vec![], axis, first + kept..length);
                remove_lines(&mut board, &mut vec![], axis, 0..first);
            }
            if recipe.sprinkles {
                sprinkle(&mut board, rules, rng);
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
        }
        let pieces = self.crowd(&board, recipe.stirs, rng);
        // The board's own parameters may ask for more room than is left. Those of the command line come last.
        let mut settings = self.setup.settings.clone();
        settings.retain(|it| !recipe.cuts || is_from_command_line(&it.name) || rng.below(2) == 0);
        Setup {
            board: Some(board),
            pieces,
            settings,
            ..self.setup.clone()
        }
    }

    fn crowd(&self, board: &Board, stirs: bool, rng: &mut Rng) -> Vec<Placement> {
        let rules = &self.setup.rules;
        let mut is_open = vec![true; board.area()];
        for &(at, tile) in &board.tiles {
            is_open[board.index(at)] &=
                rules.tiles[usize::from(tile.kind)].blocks.as_constant() == Some(0);
        }
        let centre = random_cell(board, rng);
        let mut free: Vec<Point> = board
            .cells()
            .filter(|&at| is_open[board.index(at)])
            .collect();
        free.sort_by_key(|at| at.x.abs_diff(centre.x).max(at.y.abs_diff(centre.y)));
        free.truncate(9 + rng.below(28));

        let mut pieces = vec![];
        for kind in 0..rules.pieces.len() as u8 {
            let models: Vec<&Placement> = self
                .frozen
                .pieces
                .iter()
                .filter(|piece| piece.kind == kind)
                .collect();
            let most = if rng.below(4) == 0 {
                MOST_OF_A_KIND
            } else {
                models.len().min(MOST_OF_A_KIND)
            };
            for model in models
                .iter()
                .cycle()
                .take(1 + rng.below(most).max(rng.below(most)))
            {
                let Some(at) = rng.draw(&mut free) else { break };
                let facing = model.facing.map(|_| random_direction(rng));
                let vars = model.vars.iter().filter_map(|var| {
                    let value = Value::parse(var.value.text())?;
                    let stirred = match value {
                        _ if !stirs || rng.below(3) > 0 => None,
                        Value::Flag(flag) => Some(Value::Flag(!flag)),
                        Value::Number(0) => Some(Value::Number(1 + rng.below(10) as i32)),
                        Value::Number(number @ 1..) => {
                            Some(Value::Number(rng.below(number.min(4) as usize) as i32))
                        }
                        _ => None,
                    };
                    let is_drawn =
                        var.name.text() == "number" && rules.alphabet.piece_fields(kind).number;
                    stirred
                        .or(is_drawn.then_some(value))
                        .map(|value| setting(var.name.text(), value))
                });
                pieces.push(Placement {
                    at: Some(at),
                    facing,
                    vars: vars.collect(),
                    ..(*model).clone()
                });
            }
        }
        pieces
    }
}

fn sprinkle(board: &mut Board, rules: &RuleSet, rng: &mut Rng) {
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
        lay(board, random_cell(board, rng), tile);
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
