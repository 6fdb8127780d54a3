//! The tools, on files that are only in memory.

use gridrules::tools::language::Position;
use gridrules::tools::{Comparison, Drawing, LanguageService, Mutation, Request, Suite, Workspace};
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
    comparison.games = 0;
    let refusal = workspace.compare(&comparison).err().unwrap();
    assert_has(&refusal.to_string(), &["at least one game"]);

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

#[test]
fn too_many_games_for_a_mutation_are_refused() {
    let files = MemoryFiles::new();
    files.insert("a.yaml", "rules: robots\nmoves: U");
    let workspace = Workspace::new(files);
    let mut suite = Suite::new(["a.yaml"]);
    suite.update = true;
    workspace.test(&suite).unwrap();
    let mut mutation = Mutation::new(["a.yaml"]);
    mutation.games = usize::MAX;
    let error = workspace.mutate(&mutation).unwrap_err().to_string();
    assert_has(&error, &["from 1 to 1000000"]);
}

#[test]
fn a_path_that_is_too_long_is_refused_in_an_editor() {
    let mut service = LanguageService::new(MemoryFiles::new());
    let line = format!("board: {}", "a/".repeat(100_000));
    service.open("a.yaml", &format!("rules: robots\n{line}"));
    let character = line.len() as u32;
    service.completions("a.yaml", Position { line: 1, character });
    let problems = service.diagnostics("a.yaml");
    assert_has(&problems[0].message, &["limit of 4096 bytes"]);
}
