//! What holds for any board, and for any text.

use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::*;
use crate::grid::{Direction, Point};
use crate::property_tests::repeatable;

const FRAGMENTS: &[&str] = &[
    "\n",
    "\n",
    "\n\n",
    " ",
    " ",
    "\t",
    ",",
    ";",
    "|",
    "-",
    "---",
    "+",
    "[",
    "]",
    "{",
    ")",
    "\"",
    "'",
    "“",
    "#",
    "# note",
    "// c",
    "0",
    "CR",
    "W",
    ".",
    "@",
    "$",
    "é",
    "\u{a0}",
    "漢",
    "=",
    ":",
    "Title: a\n",
    "name: b\n",
    "legend:\n",
    "Z = floor\n",
    "Z",
    "set: a = 1\n",
    "Level 2",
    "```",
    "PR2",
    "rules: ",
    "x = [[",
];

fn alphabets() -> impl Strategy<Value = fn() -> Alphabet> {
    select(vec![factory as fn() -> Alphabet, field, store, dungeon])
}

/// A size, and things to put down: where, what sort of thing, which kind and which way.
type Plan = (u16, u16, Vec<(Index, u8, Index, Index)>);

fn plans() -> impl Strategy<Value = Plan> {
    (
        1..5_u16,
        1..5_u16,
        prop::collection::vec(
            (any::<Index>(), 0..8_u8, any::<Index>(), any::<Index>()),
            0..14,
        ),
    )
}

fn board_from((width, height, things): &Plan, alphabet: &Alphabet) -> Board {
    let mut board = Board::blank(*width, *height, span(""));
    for &(place, sort, kind, way) in things {
        let cell = place.index(board.walls.len()) as u16;
        let (at, dir) = (
            Point {
                x: cell % width,
                y: cell / width,
            },
            *way.get(&Direction::ORTHOGONAL),
        );
        match sort {
            0..=2 => {
                let kind = 1 + kind.index(alphabet.kinds.tiles.len() - 1) as u8;
                let fields = alphabet.tile_fields(kind);
                let number = if fields.number {
                    1 + way.index(9) as u32
                } else {
                    0
                };
                board.tiles.push((
                    at,
                    Tile {
                        kind,
                        dir: fields.dir.then_some(dir),
                        number,
                    },
                ));
            }
            3..=5 => board.add_wall(at, dir),
            _ => {
                let vars = (way.index(5) == 1).then(|| Setting {
                    name: span("home"),
                    value: span(&format!("[0, {}]", height - 1)),
                });
                let (kind, facing) = (
                    kind.index(alphabet.kinds.pieces.len()) as u8,
                    (sort == 6).then_some(dir),
                );
                let vars = vars.into_iter().collect();
                board.pieces.push(Placement {
                    side: None,
                    kind,
                    at: Some(at),
                    facing,
                    number: 0,
                    vars,
                    span: span(""),
                });
            }
        }
    }
    board
        .tiles
        .sort_by_key(|(at, tile)| (at.y, at.x, tile.kind));
    board.tiles.dedup_by_key(|(at, tile)| (*at, tile.kind));
    board
        .pieces
        .sort_by_key(|piece| piece.at.map(|at| (at.y, at.x)));
    board
}

proptest! {
    #![proptest_config(repeatable())]

    #[test]
    fn a_written_board_reads_back(make in alphabets(), plan in plans()) {
        let alphabet = make();
        let board = board_from(&plan, &alphabet);
        let written = write_board(&board, &alphabet);
        let (_, neat) = super::super::format::lay_out(&Source::new("b", &written), &alphabet)
            .map_err(|error| TestCaseError::fail(format!("{written}\n{error}")))?;
        for text in [written, neat].into_iter().chain(export_array(&board, &alphabet)) {
            let read = boards(&text, &alphabet);
            prop_assert!(matches!(read.as_deref(), Ok([(_, only)]) if only.same_as(&board)), "{text}");
        }
    }

    #[test]
    fn four_turns_or_two_mirrors_give_the_board_back(make in alphabets(), plan in plans()) {
        let alphabet = make();
        let board = board_from(&plan, &alphabet);
        let repeated = |from: &Board, mirrored, quarter_turns, times| {
            let way = Orientation { mirrored, quarter_turns };
            (0..times).fold(from.clone(), |board, _| board.oriented(way, &alphabet))
        };
        prop_assert!(repeated(&board, false, 1, 4).same_as(&board));
        prop_assert!(repeated(&board, true, 0, 2).same_as(&board));
        for way in Orientation::all() {
            let mirrored = repeated(&board, way.mirrored, 0, 1);
            let step_by_step = repeated(&mirrored, false, 1, way.quarter_turns);
            prop_assert!(board.oriented(way, &alphabet).same_as(&step_by_step));
        }
    }

    #[test]
    fn mutated_text_is_refused_or_formats_to_the_same_boards(
        make in alphabets(),
        plan in plans(),
        edits in prop::collection::vec((any::<Index>(), 0..3_usize, select(FRAGMENTS)), 1..6),
    ) {
        let alphabet = make();
        let board = board_from(&plan, &alphabet);
        let written = export_array(&board, &alphabet).unwrap_or_else(|_| write_board(&board, &alphabet));
        let mut chars: Vec<char> = written.chars().collect();
        for (place, cut, fragment) in edits {
            let at = place.index(chars.len() + 1);
            chars.splice(at..chars.len().min(at + cut), fragment.chars());
        }
        let text = String::from_iter(chars);
        match boards(&text, &alphabet) {
            Err(error) => prop_assert!(error.to_string().contains("b.board:"), "{text}"),
            Ok(before) => {
                let neat = format(&Source::new("b", &text), &alphabet).unwrap();
                prop_assert_eq!(&format(&Source::new("b", &neat), &alphabet).unwrap(), &neat);
                let after = boards(&neat, &alphabet).unwrap();
                prop_assert_eq!(before.len(), after.len());
                prop_assert!(before.iter().zip(&after).all(|(a, b)| a.1.same_as(&b.1)), "{text}");
            }
        }
    }
}
