//! Headers, legends, walls, and the symbols of a rule set.

use super::*;
use crate::grid::Direction::{East, North, South, West};
use crate::grid::Point;

#[test]
fn the_first_header_serves_later_boards() {
    let text = "format: 1\nname: One\nabout: A start.\nrules: mine.yaml // here\nset: lives = 4, home = [2, 4]\n\
                legend:\n  // both\n  A = CR + LU\n\nA 0\n\nname: Two\nset: lives=-1\n0 A\nname: Three\nlegend: A = W\nA A\n";
    let settings = |header: &Header| {
        format!(
            "{:?}",
            header
                .settings
                .iter()
                .map(Setting::texts)
                .collect::<Vec<_>>()
        )
    };
    let all = boards(text, &factory()).unwrap();
    assert_eq!(read(text, &factory()), "CR+LU 0 & 0  CR+LU & W W");
    assert_eq!(
        settings(&all[1].0),
        r#"[("home", "[2, 4]"), ("lives", "-1")]"#
    );
    assert_eq!(
        settings(&all[2].0),
        r#"[("lives", "4"), ("home", "[2, 4]")]"#
    );
    assert_eq!(all[2].0.rules.as_ref().unwrap().text(), "mine.yaml");
    assert_eq!(all[1].0.about, None);

    let file = BoardFile::parse(&Source::new("b.board", text)).unwrap();
    assert_eq!(
        file.header(None).unwrap().about.as_deref(),
        Some("A start.")
    );
    assert_eq!(
        file.header(Some("two")).unwrap().rules.unwrap().text(),
        "mine.yaml"
    );
}

#[test]
fn a_board_is_picked_by_number_name_or_title() {
    let width = |text, which| pick(text, which, &store()).unwrap().1.width;
    let before = "Title: A\n#@\n\nTitle: B #2\n\n#@$\n";
    let after = "Title: The set\n\n#@\nTitle: A\n\n#@$\nTitle: B #2\n";
    for text in [before, after] {
        assert_eq!(
            [
                width(text, "1"),
                width(text, "a"),
                width(text, "2"),
                width(text, "B #2")
            ],
            [2, 2, 3, 3]
        );
    }
    assert_eq!(width("##x\n\n#@\n", "2"), 2);
}

#[test]
fn a_legend_gives_pieces_their_facing_and_variables() {
    let text = "legend:\nP = start + robot facing east, lives = 3, home = [1, 2]\nQ=oil+TU+pusher west 24\n0 P Q";
    let (_, board) = pick(text, "1", &factory()).unwrap();
    let robot = &board.pieces[0];
    assert_eq!(
        (robot.kind, robot.at, robot.facing),
        (0, Some(Point { x: 1, y: 0 }), Some(East))
    );
    assert_eq!(
        robot.vars.iter().map(Setting::texts).collect::<Vec<_>>(),
        [("lives", "3"), ("home", "[1, 2]")]
    );
    assert_eq!(robot.span.to_string(), "b.board:4:3");
    assert_eq!(
        board.pieces[1].figure(),
        Figure {
            side: None,
            kind: 1,
            facing: Some(North),
            number: 0
        }
    );
    let tiles: Vec<_> = board
        .tiles
        .iter()
        .map(|(at, tile)| (at.x, tile.kind, tile.dir, tile.number))
        .collect();
    assert_eq!(
        tiles,
        [(1, 2, None, 0), (2, 6, Some(West), 24), (2, 7, None, 0)]
    );
}

#[test]
fn symbols_join_and_split() {
    assert_read(
        &factory(),
        "0  CR+LU+2 W",
        &["0 CR+LU+2 W", "0 2+lu+cr+0 W", "0CR+LU+2W"],
    );
    assert_read(&factory(), "PR24 0", &["PR24 0"]);
    assert_read(&factory(), "PR2 0", &["PR20"]);
    assert_read(&field(), "@ X #", &["@+#"]);
    assert_refused(
        &factory(),
        &[(
            "0PR24",
            "1:2: from here, the row can be cut into symbols in more than one way",
        )],
    );
}

#[test]
fn walls_are_drawn_or_given_in_a_legend() {
    let texts = [
        "+--+\n|0  0 |W\n+  +--+\n 0  S  0|",
        " -\n|0 0|W\n   -\n 0 S 0|",
        "--\n|00|W\n  -\n 0S0|",
        "Title\n+---+\n| 0   0 | W\n// between\n     ---  // south\n  0   S   0 |",
        "legend:\nA = north wall + west wall\nB = east wall + south wall\nE = east wall\nA B W\n0 S E",
    ];
    assert_read(
        &factory(),
        "+---+/| 0   0 | W/    +---+/  0   S   0 |",
        &texts,
    );
    let (_, board) = pick(texts[0], "1", &factory()).unwrap();
    let walled = |side| {
        (0..6)
            .filter(|&cell| board.walls[cell].has(side))
            .collect::<Vec<_>>()
    };
    assert_eq!(
        [walled(North), walled(East), walled(South), walled(West)],
        [vec![0, 4], vec![1, 5], vec![1], vec![0, 2]]
    );
    assert_read(&factory(), "0 ||0 | 0", &["0 || 0 | 0"]);
    assert_read(&factory(), "0 | W", &["0|W"]);
}

#[test]
fn tables_and_rules_are_not_taken_for_walls() {
    assert_refused(
        &factory(),
        &[
            (
                "| 0 | W |\n|---|:-:|\n| S | 0 |",
                "1:1: this looks like a table",
            ),
            ("0 | W\n--|--\nS | 0", "1:1: this looks like a table"),
            ("0|W|0\nS|0|0", "1:1: this looks like a table"),
            (
                "+---+---+\n| 0 | W |\n+---+---+",
                "2:1: this looks like a table",
            ),
            ("0 W\n---\nS 0", "2:1: cannot tell whether"),
            ("A long title\n---\n0 | W", "2:1: cannot tell whether"),
        ],
    );
    assert_read(&factory(), "0 | W   0", &["Maze\n----\n0 | W 0"]);
}

#[test]
fn the_manual_s_examples_are_boards() {
    let examples: Vec<&str> = include_str!("../../../docs/boards.md")
        .split("```board\n")
        .skip(1)
        .collect();
    assert!(examples.len() > 3);
    // An example that is saved as a file is run with the manual's commands.
    for example in examples.iter().filter(|it| !it.starts_with("// file:")) {
        read(example.split("```").next().unwrap(), &factory());
    }
}

#[test]
fn a_cell_is_spelt_with_one_symbol() {
    let tile = |kind, dir, number| Tile { kind, dir, number };
    let piece = |kind| Figure {
        side: None,
        kind,
        facing: Some(West),
        number: 0,
    };
    let (store, factory) = (store(), factory());
    assert_eq!(store.spell(&[], &[]), " ");
    assert_eq!(store.spell(&[tile(2, None, 0)], &[piece(1)]), "*");
    assert_eq!(store.spell(&[tile(1, None, 0)], &[piece(1), piece(0)]), "$");
    assert_eq!(
        factory.spell(
            &[tile(3, Some(East), 0), tile(5, None, 2), tile(7, None, 0)],
            &[piece(0)]
        ),
        "2"
    );
    assert_eq!(factory.spell(&[], &[piece(1)]), "TL");
    assert_eq!(
        factory.spell_tile(tile(6, Some(South), 135)).as_deref(),
        Some("PD135")
    );
    assert_eq!(factory.spell_tile(tile(7, None, 0)), None);
    assert_eq!(
        factory.tile_fields(6),
        Fields {
            dir: true,
            number: true
        }
    );
    assert_eq!(
        factory.piece_fields(1),
        Fields {
            dir: true,
            number: false
        }
    );
}

#[test]
fn a_piece_carries_no_number_that_rules_would_misread() {
    let tiles = alphabet(&[("space", &["."])], &[("tile", &["{value}"])], &[]).unwrap();
    assert_eq!(
        read("legend: Q = tile 2147483647\n\nQ .", &tiles),
        "2147483647 ."
    );
    let refused = brief(boards("legend: Q = tile 2147483648\n\nQ .", &tiles));
    assert!(
        refused.contains("`tile` cannot carry 2147483648"),
        "{refused}"
    );
}

#[test]
fn values_that_many_boards_inherit_count_towards_the_limit() {
    let settings: Vec<String> = (0..250).map(|index| format!("a{index} = 1")).collect();
    let text = format!(
        "set: {}\n{}",
        settings.join(", "),
        "0 W\nLevel 2\n".repeat(8_000)
    );
    let (header, _) = pick(&text, "8000", &factory()).unwrap();
    assert_eq!(header.settings.len(), 250);
    let refused = boards(&text, &factory()).map(drop);
    assert!(brief(refused).contains("more cells and pieces than the limit"));
}
