//! What the rules hide from a seat stays hidden from all that plays or watches for it.

use serde_json::Value;

use crate::support::{Folder, Run, assert_has};

/// After `open[0,0]` these look alike, though they have neither the same mines nor as many.
const ALIKE: [&str; 2] = [". . * . . .\n. . . . . *\n", ". . . * . *\n. . * * . .\n"];

const FLEETS: &str = r#"
seats: { count: 2, vars: { secret: { start: 7 + seat, hidden: viewer != self } } }
tiles: { sea: { symbol: "." } }
pieces:
  - ship: { sides: [A, B], hidden: owner != viewer }
  - buoy: { symbol: o }
decision: { turns: true }
actions: { sail: { pick: ship where owner == mover, move: south } }
turn: [play]
score: count(ship where owner == outer) + secret
"#;

fn on_each(boards: [&str; 2], run: impl Fn(&Folder) -> String) -> [String; 2] {
    boards.map(|board| {
        run(Folder::new()
            .write("game.board", board)
            .write("fleets.yaml", FLEETS))
    })
}

fn run(folder: &Folder, command: &str, rules: &str, more: &[&str]) -> Run {
    folder.run(&[&[command, rules, "--board", "game.board"], more].concat())
}

#[cfg(unix)]
fn request(folder: &Folder, rules: &str, moves: &[&str]) -> String {
    let bot = ["--bot", "cmd:sh -c 'head -n 1 > request.json'"];
    run(folder, "run", rules, &[moves, &bot].concat());
    folder.read("request.json")
}

#[test]
#[cfg(unix)]
fn boards_that_look_alike_give_a_bot_the_same_request() {
    let [first, second] = on_each(ALIKE, |it| {
        request(it, "minesweeper", &["--moves", "open[0,0]"])
    });
    assert_eq!(first, second);
    assert_has(&first, &[r#"[["_","1",".",".",".","."],"#]);
}

#[test]
#[cfg(unix)]
fn hidden_pieces_leave_no_gap_in_the_ids_and_no_mark_on_the_scores() {
    let [first, second] = on_each(["B B A o\n. . . .", ". . A o\nB . . ."], |it| {
        request(it, "fleets.yaml", &[])
    });
    assert_eq!(first, second);
    let request: Value = serde_json::from_str(&first).unwrap();
    assert_eq!(
        request["seats"].to_string(),
        r#"[{"seat":0,"vars":{"secret":7}},{"seat":1,"vars":{"secret":null}}]"#
    );
    assert_eq!(request["legal"].to_string(), r#"["sail[2,0]"]"#);
}

/// Seat 0 sees its own ship and the buoy. In the last, a rival's ship shares that ship's cell.
const FLEETS_ALIKE: [&str; 3] = [
    "B B A o\n. . . .\n. . . .\n",
    ". . A o\nB . . .\n. . . .\n",
    "legend:\n  X = A + B\n\n. . X o\n. . . .\n. . . .\n",
];

fn type_in(folder: &Folder, rules: &str, keys: &str) -> Run {
    folder.write("keys", keys);
    let mut command = folder.command(&["play", rules, "--board", "game.board", "--bot", "random"]);
    Run::of(command.stdin(std::fs::File::open(folder.path("keys")).unwrap()))
}

#[test]
fn refusals_events_and_scores_tell_a_person_of_no_hidden_piece() {
    let [first, second] = on_each([FLEETS_ALIKE[0], FLEETS_ALIKE[1]], |folder| {
        let keys = "sail[0,0]\nsail:#4\nsail:#2\neval ship\nsail:#3\n";
        let played = type_in(folder, "fleets.yaml", keys).exits(1);
        played.out + &played.err
    });
    assert_eq!(first, second);
    assert_has(
        &first,
        &[
            "ship#3 at [2,0]",
            "ship#3 jumps [2,0] -> [2,1]",
            "unfinished after 2 turns; scores 8 0",
            "picks a piece that is not there",
        ],
    );
}

#[test]
#[cfg(unix)]
fn a_hidden_piece_on_the_same_cell_changes_no_moves_name() {
    let boards = [FLEETS_ALIKE[1], FLEETS_ALIKE[2]];
    let [apart, together] = on_each(boards, |it| request(it, "fleets.yaml", &[]));
    assert_eq!(apart, together);
    on_each(boards, |it| {
        type_in(it, "fleets.yaml", "sail[2,0]\n").exits(0).out
    });
}

#[test]
fn a_seats_picture_and_replay_have_no_true_ids_or_scores() {
    let sailed = ["--moves", "sail[2,0]", "--seat", "0"];
    for (command, form) in [("show", ["-o", "-"]), ("run", ["--format", "html"])] {
        let [first, second] = on_each([FLEETS_ALIKE[0], FLEETS_ALIKE[1]], |it| {
            let more = [&sailed[..], &form].concat();
            run(it, command, "fleets.yaml", &more).exits(0).out
        });
        assert_eq!(first, second, "{command}");
        assert_has(&first, &["ship#3"]);
        assert_has(&first, &["scores 8 0"]);
    }
}

#[test]
fn boards_that_look_alike_get_the_same_move_from_search() {
    for seed in ["0", "1", "2"] {
        let moves = on_each(ALIKE, |folder| {
            let more = [
                "--moves",
                "open[0,0]",
                "--bot",
                "search",
                "--max-turns",
                "2",
                "--seed",
                seed,
            ];
            let trace = run(folder, "run", "minesweeper", &more).exits(0).out;
            trace
                .lines()
                .filter(|line| line.contains(" plays "))
                .nth(1)
                .unwrap()
                .to_owned()
        });
        assert_eq!(moves[0], moves[1], "seed {seed}");
    }
}

#[test]
fn search_follows_the_clues() {
    // The counts leave one place for each mine.
    let folder = Folder::new();
    folder.write("game.board", "_ _ _ _ _\n1 1 2 1 1\n. * . * .\n");
    for seed in ["0", "1", "2", "3"] {
        assert_has(
            &run(&folder, "run", "minesweeper", &["--seed", seed])
                .exits(0)
                .out,
            &["result: win"],
        );
    }
}

#[test]
fn a_seats_picture_and_replay_hold_nothing_hidden_and_the_trace_all() {
    let opened = ["--moves", "open[0,0]"];
    for (command, form) in [("show", ["-o", "-"]), ("run", ["--format", "html"])] {
        let shown = |seat: &[&str]| {
            on_each(ALIKE, |it| {
                run(it, command, "minesweeper", &[&opened, &form, seat].concat())
                    .exits(0)
                    .out
            })
        };
        let ([first, second], [whole, other]) = (shown(&["--seat", "0"]), shown(&[]));
        assert_eq!(first, second, "{command}");
        assert_ne!(whole, other, "{command}");
    }
    let [trace, _] = on_each(ALIKE, |it| run(it, "run", "minesweeper", &opened).out);
    assert_has(&trace, &["end", "_ 1 * . . ."]);
}

#[test]
fn a_person_sees_only_the_seats_view() {
    let [first, second] = on_each(ALIKE, |folder| {
        folder.write("keys", "open[0,0]\nhint\nwhy\neval count(mine)\nundo\n");
        let mut command = folder.command(&["play", "minesweeper", "--board", "game.board"]);
        Run::of(command.stdin(std::fs::File::open(folder.path("keys")).unwrap()))
            .exits(0)
            .out
    });
    assert_eq!(first, second);
    assert_has(
        &first,
        &["[1,0] gains clue 1", "hint: open[", "would give away"],
    );
}

#[test]
fn a_seat_is_shown_its_own_secrets_and_no_false_ones() {
    let rules = r#"
seats: 2
tiles: { sea: { symbol: "." } }
pieces:
  spy:
    sides: ["X{number}", "O{number}"]
    vars: { number: { start: 1, hidden: owner != viewer }, armed: { start: true, hidden: owner != viewer } }
decision: { turns: true }
actions: { fire: { pick: spy where owner == mover and armed, set: { armed: false } } }
turn: [play]
"#;
    let folder = Folder::new();
    folder
        .write("spies.yaml", rules)
        .write("game.board", "X1 X2 . O3 O4\n");
    let shown = run(&folder, "show", "spies.yaml", &["--seat", "0"]).exits(0);
    assert_has(&shown.out, &["X1 X2 ·  O? O?", "at [1,0]: armed true"]);
    assert!(!shown.out.contains("[3,0]"), "{}", shown.out);
    assert_eq!(shown.err, "");
    let played = run(&folder, "play", "spies.yaml", &[]).out;
    assert_has(&played, &["O? O?", "spy at [1,0]: armed"]);
    assert!(!played.contains("[3,0]"), "{played}");
}
