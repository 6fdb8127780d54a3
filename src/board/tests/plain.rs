//! Plain grids, as people save and paste them.

use super::*;

#[test]
fn separators_and_brackets_do_not_matter() {
    assert_read(
        &factory(),
        "0  CR W/S  1  0",
        &[
            "[0,CR ,W]\n[S,1,0]",
            "  0 cr w\n\n\n    s 1 0  \n",
            "0;CR;W;;\n;;;;\nS;1;0;;\n",
            "\t0\tCR\tW\t\n\tS\t1\t0\n",
            "0\u{a0}CR\u{a0}W\r\nS\u{200b} 1 0\r\n\u{1a}",
            "\"0\",\"CR\",\" W\",\"\"\n“S”,‘1’,0\n,,,",
            "0CRW\nS10",
            "[[0, \"CR\", \"W\"], [\"S\", 1, 0]]",
            "[\n  [\n    0,\n    \"CR\",\n    \"W\"\n  ],\n  [\n    \"S\",\n    1,\n    0\n  ]\n]\n",
            "board = [\n  [0, 'CR', 'W'],  # north side\n  ['S', 1, 0],\n];",
            "{\"name\": \"one\", \"board\": [[0, \"CR\", \"W\"], [\"S\", 1, 0]]}",
            "{\n  \"board\": [\n    [0, \"CR\", \"W\"],\n    [\"S\", 1, 0]\n  ],\n  \"seed\": 4\n}",
            "array([['0' 'CR' 'W']\n ['S' '1' '0']])",
            "{ {0, 'CR', 'W'}, {'S', 1, 0} }",
            "(0, CR, W),\n(S, 1, 0)",
            "[0, CR,\n W]\n[S, 1, 0]\n[]",
            "[\"0 CR W\", \"S 1 0\"]",
            "\"0,CR,W\"\n\"S,1,0\"",
        ],
    );
    assert_read(
        &field(),
        ". @/# X",
        &[
            ".@\n#x",
            "[\".@\", \"#X\"]",
            "[\n \".@\",\n \"#X\"\n]",
            ". @\n# X",
            ".@\n# X",
        ],
    );
}

#[test]
fn notes_and_comments_are_passed_over() {
    let notes = [
        "Sample Board\n@",
        "Walls\n@",
        "Walls\n\n@",
        "Walls\nby Ann\n@",
        "2024\n\n@",
        "12x12\n\n@",
        "Level 1\n@",
        "[Level 1]\n@",
        "Title,,,\n@",
        "Rules: https://example.com\n; Walls\n@\nRules: standard",
        "Author: A. N.\n@\nSize: 3 2",
        "Set: Beginners\nRules: get there first\ngame: mine\n@",
        "```text\n@\n```",
        "# Title\n\n@\n\n---\nThe end.",
        "Title\n-----\n@",
        "Title\n---\n@",
        "-------\n@\n-------",
        "Title\n=====\n@",
        "+-------+\n| Title |\n+-------+\n\n@",
        "@\nWhere\nCx = Conveyor (x=Up, Down)\n1,2,3 = Checkpoints\n0 = Floor",
        "@\n\nLegend:\nS = Start",
        "// 0 0 0\n; 0 0 0\n# 0 0 0\n@",
        "0 CR W // north\n// a b\n; so it goes\n# one two\nS 1 0 # south",
    ];
    let texts = notes.map(|text| text.replace('@', "0 CR W\nS 1 0"));
    assert_read(
        &factory(),
        "0  CR W/S  1  0",
        &texts.each_ref().map(String::as_str),
    );
    let texts = [
        "Move #1\n# . .\n. @ X",
        "# the chase\n#..\n# half way\n.@X",
        "Map\n#..\n.@X\nEnd",
        "===\n#..\n.@X",
    ];
    assert_read(&field(), "# . ./. @ X", &texts);
}

#[test]
fn a_slip_never_turns_a_row_into_a_note() {
    assert_refused(
        &factory(),
        &[
            ("O 0 0\n0 0 0", "1:1: unknown symbol `O` [did you mean `0`?"),
            ("O,O,O\n0,0,0", "1:1: unknown symbol `O`"),
            ("0,0,0\n0,ask Sam about this,0", "2:3: unknown symbol `ask`"),
            ("not sure yet\t0\t0\n0\t0\t0", "1:1: unknown symbol `not`"),
            ("0 0 0\nO O O\nO O O", "2:1: unknown symbol `O`"),
            ("O O O\n\n0 0 0\n\n0 0 0", "1:1: unknown symbol"),
            ("[O,O,O]\n\n[0,0,0]", "1:2: unknown symbol"),
            ("[[\"O\",\"O\"],[0,0]]", "1:4: unknown symbol"),
            ("0 0 0\n\nO O O\n\n0 0 0", "3:1: unknown symbol"),
            ("0 0 0\nwhat now\n0 0 0", "2:1: unknown symbol `what`"),
            ("0 0 0 0\n0 0 0 0\nO O 0", "3:1: unknown symbol"),
            ("# 0 0\n0 0 0", "1:1: unknown symbol `#`"),
            ("; 0 0\n0 0 0", "1:1: an empty cell"),
            (";0;0\n0;0;0", "1:1: an empty cell"),
            ("0 0 0\n0 = 0", "2:3: unknown symbol `=`"),
            (
                "0 0 0\n0 0 0\n00 0",
                "3:1: unknown symbol `00` [is a separator missing?",
            ),
            ("0 0 0\n0 0 0\n00", "3:1: this row has 2 cells"),
            ("0,,0\n0,0,0", "1:3: an empty cell"),
            ("0\t0\t0\n0\t\t0", "2:3: an empty cell"),
            ("[0,\"\",0]", "1:5: an empty cell"),
            ("[[0,0],\n [0,0],", "1:1: this bracket is never closed"),
            ("[0,0\n[0,0]", "1:1: this bracket is never closed"),
            ("[0,0]\n0,0]", "2:3: unknown symbol `0]`"),
        ],
    );
    assert_refused(
        &field(),
        &[
            ("..o.\n.@..", "1:3: unknown symbol `o`"),
            ("oooo\n.@..", "1:1: unknown symbol"),
            (".@..\n.. ..", "2:1: unknown symbol `..`"),
            (
                ". . .\n- - -\n. @ .",
                "2:1: cannot tell whether these dashes are walls",
            ),
            (
                "- - -\n. @ .",
                "1:1: cannot tell whether these dashes are walls",
            ),
            ("# o o\n. @ .", "1:3: unknown symbol `o`"),
        ],
    );
    assert_refused(
        &store(),
        &[
            (";###\n#@.#", "1:1: unknown symbol `;`"),
            ("  #x\n#@.#.", "1:4: unknown symbol `x`"),
            ("##x#\n#@.#", "1:3: unknown symbol `x`"),
            ("####\n# abc def #\n####", "2:3: unknown symbol `abc`"),
            (
                "####\n#\t@#\n####",
                "2:2: unknown symbol `\\t` [each character is a cell",
            ),
            ("#####\n#@$.#\n#   x", "3:5: unknown symbol `x`"),
        ],
    );
}

#[test]
fn where_space_is_a_symbol_each_character_is_a_cell() {
    let texts = [
        " ###\n##@*#\n# $.#\n##",
        "; a set\n\n    Level 1\n ###  \n##@*#\n; aside\n#_$.#\n##\nAuthor: Me\nTitle: #1\nComment:\nred one\n",
        "Level 1\n-------\n-###\n##@*#  // start\n#\u{a0}$.#\n##\n\n-----",
        "[\" ###\", \"##@*#\", \"# $.#\", \"##\"]",
    ];
    assert_read(&store(), " ###/##@*#/# $.#/##", &texts);
    assert_read(
        &store(),
        "#@ & #$",
        &[
            "#@\n \n#$",
            "; 1\n#@\n; 2\n#$",
            "#@\n\n'Second'\n#$",
            "#@\nLevel 2\n#$",
        ],
    );
}

#[test]
fn spaces_at_the_end_count_where_they_are_not_the_ground() {
    let lake = alphabet(&[("land", &["."]), ("water", &[" "])], &[], &[]).unwrap();
    let (_, board) = pick(".  \n..", "1", &lake).unwrap();
    assert_eq!((board.width, board.tiles.len()), (3, 2));
    assert!(
        pick(&write_board(&board, &lake), "1", &lake)
            .unwrap()
            .1
            .same_as(&board)
    );
}

#[test]
fn punctuation_can_be_a_symbol_and_case_can_matter() {
    assert_read(
        &dungeon(),
        "; , |/\" a A// / -",
        &[";,|\n\"aA\n//-", "// a note here\n; , |\n\" a A\n/ / -"],
    );
}

#[test]
fn notes_and_headers_part_boards() {
    let texts = [
        ". @\n. .\n\nAnd then, a little later:\n\n@ .\nX .",
        ".@\n..\nname: b\n@.\nX.",
        ". @\n. .\n\n---\n\n@ .\nX .",
        "[[[\".\",\"@\"],[\".\",\".\"]],[[\"@\",\".\"],[\"X\",\".\"]]]",
    ];
    assert_read(&field(), ". @/. . & @ ./X .", &texts);
    assert_read(&field(), ". @ & @ X", &["Move #1\n. @\nMove #2\n@ X"]);
}
