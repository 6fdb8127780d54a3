//! Past a limit there is a short error. Just inside one, the game plays.

mod cases;

use std::collections::BTreeMap;

use cases::{Excess, nested};
use gridrules::{Entrant, Game};

use crate::support::{Folder, assert_has, repository};

/// Each constant's name, and its value as the manual writes it, but with no commas.
fn constants() -> BTreeMap<&'static str, String> {
    let lines = include_str!("../../src/limits.rs")
        .lines()
        .filter_map(|line| line.strip_prefix("pub const "));
    let read = |line: &'static str| {
        let value = line.split_once("= ").unwrap().1.replace(['_', ';'], "");
        let value = value.replace("<< 20", "MB").replace("<< 10", "KB");
        (
            line.split_once(':').unwrap().0,
            value.trim_end_matches(".0").to_owned(),
        )
    };
    lines.map(read).collect()
}

#[test]
fn the_manual_lists_every_limit() {
    let manual = std::fs::read_to_string(repository("docs/limits.md")).unwrap();
    let rows = manual.lines().filter_map(|line| {
        match line.split('|').map(str::trim).collect::<Vec<_>>()[..] {
            ["", _, value, name, ""] if name.starts_with('`') => {
                Some((name.trim_matches('`'), value.replace(',', "")))
            }
            _ => None,
        }
    });
    assert_eq!(rows.collect::<BTreeMap<_, _>>(), constants());
}

fn assert_refused(cases: Vec<Excess>) {
    for Excess { limit, files } in cases {
        let folder = Folder::new();
        for (name, text) in &files {
            folder.write(name, text);
        }
        let run = folder.run(&[&["run", &files[0].0], &cases::OPTIONS[..]].concat());
        assert!(
            run.err.len() < 2_000,
            "{limit}: a message of {} bytes",
            run.err.len()
        );
        assert!(
            run.code == 2 && run.err.contains(&constants()[limit]),
            "{limit}: exit {}\n{}",
            run.code,
            run.err
        );
    }
}

#[test]
fn in_boards() {
    assert_refused(cases::in_boards());
}

#[test]
fn in_yaml() {
    assert_refused(cases::in_yaml());
}

#[test]
fn in_rules() {
    assert_refused(cases::in_rules());
}

#[test]
fn in_play() {
    assert_refused(cases::in_play());
}

#[test]
fn in_options() {
    let cases = [
        ("MAX_PERFT_DEPTH", "perft robots --depth"),
        ("MAX_POOL_GAMES", "mutate --games"),
        (
            "MAX_LEVELS",
            "generate sokoban --turns 9 -o a.board --count",
        ),
        ("DEFAULT_MAX_TURNS", "generate sokoban -o a.board --turns"),
        ("MAX_SEEDS", "check robots --solvable --seeds"),
        ("MAX_THREADS", "sim robots --threads"),
    ];
    for (limit, command) in cases {
        let most = &constants()[limit];
        let command = format!("{command} {}", most.parse::<u32>().unwrap() + 1);
        let run = Folder::new().run(&Vec::from_iter(command.split(' ')));
        assert_has(&run.exits(2).err, &["invalid value", most]);
    }
}

#[test]
fn circles_are_refused() {
    let folder = Folder::new();
    folder
        .write("a.yaml", "extends: b.yaml")
        .write("b.yaml", "extends: ./a.yaml");
    assert!(
        folder
            .run(&["check", "a.yaml"])
            .exits(2)
            .err
            .contains("`./a.yaml` extends itself")
    );
    folder.write("game.yaml", "rules: robots\nmoves: &all [*all]");
    assert!(
        folder
            .run(&["check", "game.yaml"])
            .exits(2)
            .err
            .contains("inside the value it copies")
    );
}

#[test]
fn errors_stop_at_their_limit() {
    let folder = Folder::new();
    let unknown: String = (0..1_000)
        .map(|number| format!("  unknown{number}: 1\n"))
        .collect();
    folder.write("game.yaml", format!("rules: robots\nset:\n{unknown}"));
    let errors = folder
        .run(&["check", "game.yaml"])
        .exits(2)
        .err
        .matches("has no parameter")
        .count();
    assert_eq!(errors.to_string(), constants()["MAX_ERRORS"]);
}

#[test]
fn the_largest_board_plays_with_the_most_pieces() {
    let mut cells = "X........................".repeat(10_000);
    cells.replace_range(..1, "@");
    let rows: Vec<&str> = (0..500).map(|row| &cells[row * 500..][..500]).collect();
    let game = Game::builder("robots")
        .board_text(&rows.join("\n"))
        .build()
        .unwrap();
    let mut play = gridrules::Play::new(&game, 0).unwrap();
    assert_eq!(play.position().pieces.len(), 10_000);
    assert!(play.step(&["S"]).unwrap().len() >= 9_999);
}

/// Loads and plays a variant on a quarter of the stack that a thread usually has.
fn on_a_small_stack(variant: &str) -> gridrules::Result<u32> {
    let text = format!("extends: robots\n{variant}\n");
    let play = move || {
        Ok(Game::builder_from_text(&text)
            .build()?
            .run(0, [Entrant::Random], |_| {})?
            .turns)
    };
    std::thread::Builder::new()
        .stack_size(512 << 10)
        .spawn(play)
        .unwrap()
        .join()
        .unwrap()
}

#[test]
fn the_deepest_rules_fit_a_small_stack() {
    let brackets = nested(64, "abs(", "turn", ")");
    let procedures = |count: usize, step: &str| {
        let link = |number: usize| {
            format!(
                "  p{number}: {}\n",
                step.replace("NEXT", &format!("p{}", number + 1))
            )
        };
        let chain: String = (0..count).map(link).collect();
        format!(
            "phases: {{ act: {{ do: [p0, play] }} }}\nprocedures:\n{chain}  p{count}: {{ set: {{ score: {brackets} }} }}"
        )
    };
    let deep = [
        format!("score: {brackets}"),
        format!("score: x{}", " + x".repeat(256)),
        format!("score: {}x", "x if x > y else ".repeat(250)),
        format!(
            "score: {}",
            nested(64, "sum(x of player where 0 < ", "x", ")")
        ),
        format!("setup: {}", nested(62, "{ do: ", "{ note: deep }", " }")),
        format!("setup: {}", nested(62, "[", "{ note: deep }", "]")),
        procedures(245, "NEXT"),
        procedures(
            120,
            "{ repeat: 1, for: player, order: highest x, if: x >= 0, do: NEXT }",
        ),
    ];
    for variant in deep {
        assert!(on_a_small_stack(&variant).unwrap() > 0);
    }
    for excess in cases::in_play()
        .into_iter()
        .filter(|excess| excess.limit == "MAX_TRIGGER_DEPTH")
    {
        let error = on_a_small_stack(excess.files[0].1.split_once('\n').unwrap().1).unwrap_err();
        assert!(error.to_string().contains("depth limit"), "{error}");
    }
    assert!(
        on_a_small_stack(&procedures(1_000, "NEXT"))
            .unwrap_err()
            .to_string()
            .contains("nest deeper")
    );
}
