//! `gridrules show`.

use crate::support::{Folder, Run, repository};

fn odd_board() -> String {
    repository("tests/cli/pictures/odd.board")
        .to_str()
        .unwrap()
        .to_owned()
}

fn show(args: &[&str]) -> Run {
    Folder::new().run(&[&["show"], args].concat())
}

fn svg(args: &[&str]) -> String {
    show(&[args, &["-o", "-"]].concat()).exits(0).out
}

#[test]
fn the_terminal_shows_walls_stacks_piles_and_paths() {
    let moves = "run run drop slant slant slant hide";
    insta::assert_snapshot!(
        show(&[&odd_board(), "--paths", "--moves", moves])
            .exits(0)
            .out
    );
}

#[test]
fn a_piece_on_a_tile_takes_the_symbol_that_the_rules_give_them() {
    let folder = Folder::new();
    folder.write("a.board", "rules: sokoban\n#####\n#@$.#\n#####\n");
    let out = folder
        .run(&["show", "a.board", "--moves", "R"])
        .exits(0)
        .out;
    assert!(
        out.contains("win after 1 turn")
            && out.contains("\n1 # · @ * #\n")
            && out.contains("* box on goal"),
        "{out}"
    );
}

#[test]
fn a_wide_board_fits_eighty_columns() {
    let out = show(&["bsd-robots"]).exits(0).out;
    assert!(
        out.lines().all(|line| line.chars().count() <= 80) && out.contains("0123456789012"),
        "{out}"
    );
}

#[test]
fn colour_is_off_when_piped_and_adds_no_information() {
    let (plain, coloured) = (
        show(&["cogo-rally"]).out,
        show(&["cogo-rally", "--color", "always"]).out,
    );
    assert!(!plain.contains('\x1b') && coloured.contains("\x1b[48;5;"));
    let stripped: String = format!("m{coloured}")
        .split('\x1b')
        .map(|part| part.split_once('m').unwrap().1)
        .collect();
    assert!(stripped.lines().map(str::trim_end).eq(plain.lines()));
}

#[test]
fn names_and_symbols_stay_text() {
    let folder = Folder::new();
    let rules = "format: 1\nextends: robots\nname: \"a\\e[2J\\u202e\\uffff<b>\"\ntiles: { wreck: { symbol: \"<&\", look: teal } }\n";
    folder
        .write("odd.yaml", rules)
        .write("a.board", "rules: odd.yaml\n@ . <& X\n");
    let (terminal, picture) = (
        folder.run(&["show", "a.board"]).exits(0).out,
        folder.run(&["show", "a.board", "-o", "-"]).out,
    );
    assert!(
        terminal.starts_with("a\u{fffd}[2J\u{fffd}\u{fffd}<b>\n") && terminal.contains("<& wreck"),
        "{terminal}"
    );
    assert!(
        picture.contains("<title>a\u{fffd}[2J\u{fffd}\u{fffd}&lt;b&gt;</title>"),
        "{picture}"
    );
    assert!(
        picture.contains(">&lt;&amp;</text>") && !picture.contains("<b>"),
        "{picture}"
    );
}

#[test]
fn a_picture_has_every_tile_and_piece_with_no_looks_given() {
    let picture = svg(&[&odd_board()]);
    for title in [
        "rock",
        "wind east",
        "door 3",
        "gem, ice, door 1",
        "gem, wind north",
        "hero#0",
        "bat#8",
    ] {
        assert!(
            picture.contains(&format!("<title>{title}</title>")),
            "no {title} in {picture}"
        );
    }
    assert!(picture.contains(">×5<") && picture.contains(">wall between cells<"));
    assert!(
        picture.contains("\"M88 100L0 100M240 100L120 100\""),
        "the beam goes round the board"
    );
    assert!(svg(&[&odd_board(), "--moves", "hide"]).contains(">hero#0 is off the board<"));
}

#[test]
fn a_path_that_wraps_leaves_by_one_edge_and_returns_by_the_other() {
    let picture = svg(&[&odd_board(), "--paths", "--moves", "turn turn run"]);
    assert!(
        picture.contains("\"M20 60L-4 60M244 60L220 60L180 60L140 60L100 60\""),
        "{picture}"
    );
}

#[test]
fn kinds_of_one_shape_differ_by_more_than_colour() {
    let folder = Folder::new();
    folder.write("a.board", "rules: cogo-rally-oil\nS O H 1\n");
    let picture = folder.run(&["show", "a.board", "-o", "-"]).exits(0).out;
    let drawing = |name: &str| {
        picture
            .lines()
            .find(|line| line.contains(&format!("<title>{name}</title>")))
            .unwrap()
    };
    assert!(drawing("oil").contains(">O</text>") && !drawing("hole").contains("</text>"));
}

#[test]
fn heat_counts_visits_and_losses() {
    let folder = Folder::new();
    let rules = "format: 1\nname: march\ntiles: { floor: { symbol: . }, pit: { symbol: O, entering: [remove, { end: fell }] } }
pieces: { walker: { symbol: '@', seat: true } }\nactions: { R: { move: east } }\nturn: [act]\nphases: { act: { for: walker, do: play } }\n";
    folder
        .write("march.yaml", rules)
        .write("a.board", "rules: march.yaml\n. @ . O\n");
    let heat = |count, more: &[&str]| {
        folder
            .run(
                &[
                    &[
                        "show", "a.board", "--heat", count, "--games", "7", "--bot", "random",
                    ],
                    more,
                ]
                .concat(),
            )
            .exits(0)
            .out
    };
    let (visits, losses) = (heat("visits", &[]), heat("losses", &[]));
    assert!(
        visits.contains("visits in 7 games: 14") && visits.contains("\n0 · █ █ O\n"),
        "{visits}"
    );
    assert!(
        losses.contains("losses in 7 games: 7")
            && losses.contains("·  O█\n")
            && losses.contains("█ up to 7"),
        "{losses}"
    );
    assert_eq!(heat("visits", &["-o", "-"]).matches(">7</text>").count(), 2);
}

#[test]
fn the_largest_board_makes_a_small_picture() {
    let folder = Folder::new();
    let row = "W ".repeat(250) + &"CR ".repeat(250) + "\n";
    folder.write(
        "a.board",
        format!(
            "rules: cogo-rally\nS 1{}\n{}",
            " 0".repeat(498),
            row.repeat(499)
        ),
    );
    folder.run(&["show", "a.board", "-o", "out/a.svg"]).exits(0);
    let picture = folder.read("out/a.svg");
    assert!(
        picture.len() < 200_000
            && picture.contains("height=\"4000\"")
            && picture.contains("M10000 19960h10000v40")
    );
}

#[test]
fn mistakes_are_explained_and_lose_nothing() {
    let folder = Folder::new();
    folder.write("a.board", "rules: sokoban\n#@$.#\n");
    assert!(
        folder
            .run(&["show", "a.board", "-o", "a.board"])
            .exits(2)
            .err
            .contains("write `a.svg`")
    );
    assert_eq!(folder.read("a.board"), "rules: sokoban\n#@$.#\n");
    assert!(
        folder
            .run(&["show", "a.board", "-o", "a.board/a.svg"])
            .exits(2)
            .err
            .contains("cannot write")
    );
    assert!(
        folder
            .run(&["show", "a.board", "--games", "5"])
            .exits(2)
            .err
            .contains("--heat")
    );
    let last_seed = u64::MAX.to_string();
    assert!(
        folder
            .run(&["show", "a.board", "--heat", "visits", "--seed", &last_seed])
            .exits(2)
            .err
            .contains("seed")
    );
    assert!(
        folder
            .run(&["show", "a.board", "--moves", "L"])
            .exits(1)
            .out
            .contains("illegal move")
    );
    folder.write(
        "b.yaml",
        "format: 1\nname: b\nextends: sokoban\ntiles: { goal: { look: teal dimond } }\n",
    );
    let err = folder.run(&["show", "b.yaml"]).exits(2).err;
    assert!(
        err.contains("b.yaml:4:29") && err.contains("did you mean `diamond`?"),
        "{err}"
    );
}

#[test]
fn the_manuals_pictures_are_what_the_tool_draws() {
    for (name, options) in [("rally", &["--paths"][..]), ("shapes", &[])] {
        let (source, file) = (
            format!("docs/images/{name}.yaml"),
            format!("docs/images/{name}.svg"),
        );
        let drawn = svg(&[&[repository(&source).to_str().unwrap()], options].concat());
        let stored = std::fs::read_to_string(repository(&file)).unwrap();
        assert!(
            drawn == stored,
            "run: gridrules show {source} {} -o {file}",
            options.join(" ")
        );
    }
}

#[test]
fn a_piece_that_is_never_drawn_is_not_in_the_legend() {
    let (folder, base) = (Folder::new(), repository("examples/ricochet/ricochet.yaml"));
    folder.write(
        "a.yaml",
        format!(
            "extends: {}\nactions: {{ land: {{ jump: 'cell(1, 1)' }} }}",
            base.display()
        ),
    );
    for (moves, is_drawn) in [("D:red", false), ("land", true)] {
        let out = |args: &[&str]| {
            folder
                .run(&[args, &["a.yaml", "--moves", moves]].concat())
                .exits(0)
                .out
        };
        assert_eq!(out(&["show"]).contains("yellow   P player"), is_drawn);
        assert_eq!(
            out(&["show", "-o", "-"]).contains(">player</text>"),
            is_drawn
        );
        assert_eq!(
            out(&["run", "--format", "html"]).contains("</svg>player</li>"),
            is_drawn
        );
    }
    assert!(
        folder
            .run(&["show", "a.yaml"])
            .out
            .contains("\nplayer#3 off the board, seat 0")
    );
}

#[test]
fn arrows_curve_where_others_lead_in_from_the_side() {
    let curves = |rows: &str| {
        let folder = Folder::new();
        folder.write(
            "a.board",
            format!("rules: classic-rally\nuse: part\n{rows}\n"),
        );
        let picture = folder.run(&["show", "a.board", "-o", "-"]).exits(0).out;
        // From the left of the arrow, from its right, and from behind.
        ["M-18 0H-9Q", "M18 0H9Q", "M0 18V-9"].map(|branch| picture.contains(branch))
    };
    assert_eq!(curves("BR BU"), [true, false, false]);
    assert_eq!(curves("BR ED"), [false, true, false]);
    assert_eq!(curves("BR BU BL\n. EU ."), [true; 3]);
    for straight in ["BR BR", "BL BU", "BR | BU .", "BU BR"] {
        assert_eq!(curves(straight), [false; 3], "{straight}");
    }
}

#[test]
fn numbers_past_nine_are_read_drawn_and_not_hidden() {
    let folder = Folder::new();
    let numbered =
        |letter: &str| Vec::from_iter((1..=12).map(|it| format!("{letter}{it}"))).join(" ");
    let board = format!(
        "rules: classic-rally\n\n{}\n{}\n",
        numbered("F"),
        numbered("D")
    );
    folder.write("a.board", &board);
    let text = folder.run(&["show", "a.board"]).exits(0).out;
    crate::support::assert_has(&text, &["F10", "F12", "D1▲0", "D8▲7", "D12"]);
    let picture = folder
        .run(&["show", "a.board", "-o", "-", "--bare"])
        .exits(0)
        .out;
    assert!(picture.contains("<title>flag 12</title>") && picture.contains(">12</text>"));
    assert!(!picture.contains("robot#"));

    // Where a digit is a symbol, `10` is two cells, and a legend gives the long number.
    folder.write(
        "b.board",
        "rules: cogo-rally\nlegend:\n  T = checkpoint 10\n\nS12345678910T\n",
    );
    let records = folder
        .run(&[
            "run", "b.board", "--moves", "[]", "--format", "jsonl", "--states",
        ])
        .exits(0)
        .records();
    let row = records[0]["state"]["board"][0].as_array().unwrap();
    assert_eq!(row[10..], ["1", "0", "10"]);
}
