//! The tools, on files that are only in memory.

use gridrules::tools::{Comparison, Drawing, Request, Suite, Workspace};
use gridrules::{Game, MemoryFiles, Play};

use crate::support::assert_has;

const WALK: &str = "
tiles: { floor: { symbol: . }, goal: { symbol: G } }
pieces: { walker: { symbol: P, seat: true } }
actions: { R: { move: east }, L: { move: west } }
turn: [{ for: walker, do: play }, { for: walker, if: on(goal), end: win, winner: walker }]
";

fn project() -> (MemoryFiles, Workspace) {
    let files = MemoryFiles::new();
    files.insert("rules/walk.yaml", WALK);
    files.insert(
        "rules/stride.yaml",
        "extends: walk.yaml\nactions: { R: { steps: 2 } }",
    );
    files.insert(
        "boards/lane.board",
        "rules: ../rules/stride.yaml\nP  . . . G\n",
    );
    files.insert(
        "games/a.yaml",
        "rules: ../rules/walk.yaml\nboard: ../boards/lane.board\nmoves: R R",
    );
    (files.clone(), Workspace::new(files))
}

#[test]
fn a_game_is_explained_and_asked_about() {
    let ((_, workspace), game) = (project(), Request::new("games/a.yaml"));
    let trace = workspace.explain(&game).unwrap();
    assert_has(&trace, &["walker#0 at [2,0]: the test `on(goal)` fails"]);
    assert_eq!(workspace.eval(&game, "walker.x", Some(1)).unwrap(), ["1"]);
}

#[test]
fn a_variant_its_base_and_a_board_are_checked_played_and_compared() {
    let (files, workspace) = project();
    let checked = workspace.check(&["."]);
    assert_eq!(checked.text, "checked 4 files: no errors, no warnings\n");

    let game = Game::load_from(files.clone(), "boards/lane.board").unwrap();
    let mut play = Play::owning(game, 0).unwrap();
    for _ in 0..2 {
        play.step(&["R"]).unwrap();
    }
    assert_eq!(play.ending().unwrap().outcome, "win");

    let mut comparison = Comparison::new("rules/walk.yaml", "rules/stride.yaml");
    comparison.board = Some("boards/lane.board".into());
    comparison.save = Some("games/found.yaml".into());
    let compared = workspace.compare(&comparison).unwrap();
    assert!(!compared.is_yes);
    assert_has(&compared.text, &["1 turn", "../rules/walk.yaml"]);
    assert!(Game::load_from(files.clone(), "games/found.yaml").is_ok());

    files.insert("rules/walk.yaml", WALK.replace("east", "eats"));
    let checked = workspace.check(&["boards/lane.board"]);
    assert!(!checked.is_yes);
    assert_eq!(checked.diagnostics[0].place().unwrap().start, (4, 23));
}

#[test]
fn snapshots_are_written_tested_and_diffed() {
    let (files, workspace) = project();
    let mut suite = Suite::new(["games"]);
    assert!(!workspace.test(&suite).unwrap().is_yes);
    suite.update = true;
    assert!(workspace.test(&suite).unwrap().is_yes);
    files.insert("old/a.snap", files.get("games/a.snap").unwrap());
    assert!(workspace.diff("old", "games").unwrap().is_yes);

    files.insert("rules/walk.yaml", WALK.replace("east", "east, steps: 2"));
    assert!(workspace.test(&suite).unwrap().is_yes);
    let differs = workspace.diff("old", "games").unwrap();
    assert!(!differs.is_yes);
    assert_has(&differs.text, &["round 1, turn 1"]);
}

#[test]
fn a_board_is_formatted_drawn_solved_and_simulated() {
    let (_, workspace) = project();
    let request = Request::new("boards/lane.board");
    assert!(
        workspace
            .format(&request.target, None)
            .unwrap()
            .ends_with("\nP . . . G\n")
    );
    assert_has(
        &workspace.draw(&request, Drawing::Svg).unwrap(),
        &["<svg", "</svg>"],
    );
    assert_has(
        &workspace.solve(&request, 0, None).unwrap().text,
        &["optimal", "moves: R R"],
    );
    let alone = workspace.sim(&request, &["random"], 500).unwrap();
    let shared = workspace
        .with_threads(3.try_into().ok())
        .sim(&request, &["random"], 500);
    assert_has(&alone.text, &["500 games", "win"]);
    assert_eq!(alone.json, shared.unwrap().json);
}
