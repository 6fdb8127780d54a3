//! The table games under the solver and the bots, and their pictures.

use serde_json::Value;

use crate::support::{Folder, assert_has, repository};

#[track_caller]
fn json(line: &str) -> Value {
    let args: Vec<&str> = line.split(' ').chain(["--format", "json"]).collect();
    Folder::new().run(&args).exits(0).records().remove(0)
}

#[test]
fn each_is_as_short_as_its_rule_book() {
    let longest = [
        ("tic-tac-toe", 20),
        ("four-in-a-row", 60),
        ("reversi", 60),
        ("draughts", 60),
        ("hex", 60),
        ("go", 60),
        ("sliding-cars", 60),
        ("minesweeper", 60),
        ("2048", 60),
    ];
    for (name, most) in longest {
        let text = std::fs::read_to_string(repository(&format!("rules/{name}.yaml"))).unwrap();
        assert!(text.lines().count() <= most, "{name}");
    }
}

#[test]
fn solve_proves_the_value_against_best_replies() {
    let cases = [
        ("tic-tac-toe", "draw", Value::Null),
        ("tic-tac-toe --seat 1", "draw", Value::Null),
        ("hex --set size=3", "win", 0.into()),
        ("hex --set size=3 --seat 1", "loss", 0.into()),
        ("hex --set size=3 --set first=1 --seat 1", "win", 1.into()),
    ];
    for (target, value, winner) in cases {
        let answer = json(&format!("solve {target}"));
        assert_eq!(
            (&answer["optimal"], &answer["value"]),
            (&true.into(), &value.into()),
            "{target}"
        );
        assert_eq!(answer["end"]["winner"], winner, "{target}");
        assert_ne!(answer["end"]["outcome"], "unfinished", "{target}");
    }
}

#[test]
fn solve_claims_no_value_that_it_has_not_proved() {
    let run = Folder::new()
        .run(&["solve", "go", "--steps", "2000", "--format", "json"])
        .exits(1);
    let answer = &run.records()[0];
    assert_eq!(
        (&answer["optimal"], &answer["value"]),
        (&false.into(), &Value::Null)
    );
}

#[test]
fn a_game_that_can_go_round_for_ever_is_not_called_a_draw_or_a_loss() {
    let rules = "extends: tic-tac-toe\nactions: { put: null, wait: {}, resign: { end: win, winner: rival } }";
    let run = Folder::new().write("waiting.yaml", rules).run(&[
        "solve",
        "waiting.yaml",
        "--steps",
        "300000",
    ]);
    assert_has(&run.exits(1).out, &["unproved: some lines were too long"]);
}

#[test]
fn search_never_loses_tic_tac_toe() {
    assert_eq!(
        json("sim tic-tac-toe --games 6 --bot search")["outcomes"]["draw"],
        6
    );
    assert_eq!(
        json("sim tic-tac-toe --games 12 --bot random --bot search")["seats"][0]["wins"],
        0
    );
}

#[test]
fn search_beats_random_play_with_no_estimate() {
    for game in ["four-in-a-row", "hex --set size=5"] {
        let report = json(&format!(
            "sim {game} --games 8 --bot random --bot search:1000"
        ));
        assert_eq!(report["seats"][1]["wins"], 8, "{game}");
    }
}

#[test]
fn random_2048_matches_the_known_figures() {
    // OpenSpiel's means are 117.5 moves and 1,083 points. The margins are four standard errors of 2,000 games.
    let report = json("sim 2048 --games 2000 --bot random");
    let (moves, score) = (
        report["turns"].as_f64().unwrap() / 2000.0,
        report["mean_scores"][0].as_f64().unwrap(),
    );
    assert!(
        (moves - 117.5).abs() < 4.0 && (score - 1083.0).abs() < 53.0,
        "{moves} {score}"
    );
}

#[test]
fn perft_refuses_more_than_its_steps() {
    let run = Folder::new().run(&["perft", "hex", "--depth", "9", "--steps", "1000"]);
    assert_has(&run.exits(2).err, &["more than 1000 steps", "--depth"]);
}

#[test]
fn perft_does_not_begin_a_round_that_it_cannot_finish() {
    for rules in ["cogo-rally", "classic-rally"] {
        let run = Folder::new().run(&["perft", rules, "--depth", "1", "--steps", "1000000000000"]);
        assert_has(&run.exits(2).err, &["more than 1000000000000 steps"]);
    }
}

#[test]
fn perft_counts_whole_programs_where_seats_decide_at_once() {
    let counts = json("perft cogo-rally --set robots=2 --set registers=2 --depth 1");
    assert_eq!(counts["lines"][0], 8 * 8 * 8 * 8);
}

#[test]
fn hex_is_drawn_with_hexagons() {
    let show = |more: &[&str]| {
        Folder::new()
            .run(
                &[
                    &["show", "hex", "--set", "size=3", "--moves", "put[1,1]"],
                    more,
                ]
                .concat(),
            )
            .exits(0)
            .out
    };
    assert_has(
        &show(&[]),
        &["\n0 · · ·\n 1 · X ·\n  2 · · ·\n", "X stone of seat 0"],
    );
    assert_has(
        &show(&["-o", "-"]),
        &[
            r#"id="hexagons" d="M0 11L20 0L40 11L40 35L20 46L0 35z"#,
            "translate(80 58)",
        ],
    );
}

#[test]
fn a_saved_game_has_its_moves_in_a_plain_list() {
    let folder = Folder::new();
    let played = folder
        .run(&["run", "draughts", "--bot", "random", "--save", "game.yaml"])
        .exits(0);
    assert_has(&folder.read("game.yaml"), &["moves:", "] step["]);
    assert_eq!(folder.run(&["run", "game.yaml"]).exits(0).out, played.out);
}
