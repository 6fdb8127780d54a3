//! Mistakes that newcomers make, each with its whole message as a snapshot.

use crate::support::Folder;

/// A sound rule set that has no board of its own.
pub const MAZE: &str = include_str!("mistakes/maze.yaml");

fn complaint(name: &str, folder: &Folder, args: &[&str]) {
    let run = folder.run(args);
    let mut settings = insta::Settings::clone_current();
    settings.set_snapshot_path("mistakes");
    settings.set_prepend_module_to_snapshot(false);
    settings.set_omit_expression(true);
    // The lines of built-in files move as those files change, so a note about one is cut short.
    let message = run.err.split("--> <built-in>").next().unwrap().trim_end();
    settings.bind(|| insta::assert_snapshot!(name, message));
    assert_eq!(run.code, 2, "{name}");
    let cures = ["= help: ", "must be", "needs a"];
    assert!(
        message.contains(" --> ") && cures.iter().any(|cure| message.contains(cure)),
        "{name}: {message}"
    );
}

fn check_each(group: &str, file: &str, cases: &[(&str, impl AsRef<str>)]) {
    for (name, text) in cases {
        let folder = Folder::new();
        folder.write("maze.yaml", MAZE).write(file, text.as_ref());
        complaint(
            &format!("{group}_{name}"),
            &folder,
            &["check", file, "--deny-warnings"],
        );
    }
}

#[test]
fn in_rule_files() {
    let edits = [
        ("misspelt_section", "phases:", "phase:"),
        ("misspelt_key", "blocks: true", "block: true"),
        ("misspelt_phase", "[act, haunt,", "[act, huant,"),
        ("misspelt_variable", "coins + 1", "coin_s + 1"),
        ("misspelt_kind", "for: ghost", "for: ghosts"),
        ("set_without_where", "for: ghost", "for: ghost on coin"),
        ("misspelt_function", "toward(hero)", "towards(hero)"),
        ("misspelt_verb", "move: choice", "walk: choice"),
        ("misspelt_colour", "green square", "gren square"),
        ("unquoted_hash", "symbol: \"#\"", "symbol: #"),
        ("unquoted_at", "symbol: \"@\"", "symbol: @"),
        ("unquoted_comma", "move: toward(hero)", "jump: cell(1, 2)"),
        ("unquoted_braces", "symbol: G,", "symbol: G{dir},"),
        ("tilde_symbol", "symbol: o,", "symbol: ~,"),
        ("null_test", "if: on(door)", "if: null"),
        ("null_step", "    - erase: coin", "    - null"),
        ("null_phase", "{ for: ghost, move: toward(hero) }", "null"),
        ("null_verb", "move: toward(hero)", "move: null"),
        ("empty_test", "if: on(door)", "if:"),
        ("tab", "    seat: true", "\tseat: true"),
        ("indentation", "      end: win", "     end: win"),
        ("no_space_after_colon", "{ edge: block }", "{ edge:block }"),
        ("unclosed_bracket", "haunt, finish]", "haunt, finish"),
        ("no_brackets", "[act, haunt, finish]", "act, haunt, finish"),
        ("repeated_key", "  S: {}", "  S: {}\n  S: { face: north }"),
        ("yes_for_true", "seat: true", "seat: yes"),
        ("single_equals", "stamina <= 0", "stamina = 0"),
        ("c_operator", "with(ghost) or tired", "with(ghost) || tired"),
        ("number_for_test", "if: on(door)", "if: coins"),
        ("tile_for_test", "if: on(door)", "if: door"),
        ("bare_parameter", "count: params.ghosts", "count: ghosts"),
        ("up_for_north", "U: north", "U: up"),
        ("no_subject", "haunt: { for: ghost, ", "haunt: { "),
        (
            "two_verbs",
            "move: toward(hero)",
            "move: toward(hero), face: north",
        ),
        (
            "undeclared_variable",
            "{ coins: coins + 1 }",
            "{ coins: coins + 1, gems: 1 }",
        ),
        ("shared_symbol", "symbol: G,", "symbol: E,"),
        ("circular_term", "stamina <= 0", "stamina <= 0 or tired"),
        ("unknown_edge", "edge: block", "edge: torus"),
        ("unknown_aim", "most score", "most points"),
        ("no_turn", "turn: [act, haunt, finish]\n", ""),
        ("no_seat", "    seat: true\n", ""),
        (
            "no_registers",
            "actions:",
            "decision: { registers: 0 }\nactions:",
        ),
        ("unlisted_phase", "[act, haunt,", "[act,"),
        ("no_play", "[play, {", "[{"),
        (
            "edit_without_base",
            "[act, haunt, finish]",
            "{ after: { act: haunt } }",
        ),
        (
            "several",
            "coins + 1 }\n    - erase: coin\nscore: coins",
            "coins + true }\n    - erase: coins\nscore: coin",
        ),
    ];
    let cases = edits.map(|(name, sound, slip)| {
        assert!(MAZE.contains(sound), "{name}");
        (name, MAZE.replacen(sound, slip, 1))
    });
    check_each("rules", "maze.yaml", &cases);
}

#[test]
fn in_variants() {
    let cases = [
        ("misspelt_base", "extends: cogo-raly\n"),
        ("base_without_extension", "extends: maze\n"),
        (
            "misspelt_extends",
            "extend: maze.yaml\nparams: { ghosts: 2 }\n",
        ),
        (
            "rules_for_extends",
            "rules: maze.yaml\nphases:\n  haunt: { repeat: 2 }\n",
        ),
        ("two_bases", "extends: [robots, maze.yaml]\n"),
        ("extends_itself", "extends: house.yaml\n"),
        (
            "misspelt_parameter",
            "extends: maze.yaml\nparams: { ghost: 2 }\n",
        ),
        ("set_for_params", "extends: maze.yaml\nset: { ghosts: 2 }\n"),
        (
            "misspelt_phase",
            "extends: maze.yaml\nphases:\n  hant: { repeat: 2 }\n",
        ),
        (
            "misspelt_anchor",
            "extends: maze.yaml\nturn: { after: { hunt: haunt } }\n",
        ),
        (
            "misspelt_edit",
            "extends: maze.yaml\nturn: { afer: { act: haunt } }\n",
        ),
        (
            "deletes_nothing",
            "extends: maze.yaml\nactions: { W: null }\n",
        ),
        (
            "deletes_what_is_used",
            "extends: maze.yaml\nterms: { tired: null }\n",
        ),
        (
            "null_in_new_phase",
            "extends: maze.yaml\nturn: [act, haunt, finish, rest]\nphases:\n  rest: { if: ~, end: lost }\n",
        ),
        (
            "breaks_inherited_rule",
            "extends: maze.yaml\nparams: { stamina: true }\n",
        ),
        (
            "empty_section",
            "extends: maze.yaml\nphases:\n#  haunt: { repeat: 2 }\n",
        ),
        (
            "heading_left_off",
            "extends: maze.yaml\n#params:\n  ghosts: 2\n",
        ),
        ("code_fence", "```yaml\nextends: maze.yaml\n```\n"),
        ("later_format", "format: 2\nextends: maze.yaml\n"),
    ];
    check_each("variant", "house.yaml", &cases);
}

#[test]
fn in_boards() {
    let cases = [
        ("no_rules", "S 0 1\n"),
        ("misspelt_rules", "rules: cogo_rally\nS 0 1\n"),
        ("misspelt_header", "rule: cogo-rally\nS 0 1\n"),
        (
            "unknown_symbol",
            "rules: cogo-rally\nS 0 0\n0 CX 0\n0 0 1\n",
        ),
        (
            "slip_in_first_row",
            "rules: cogo-rally\n\nO O O\nS 0 0\n0 0 1\n",
        ),
        (
            "slip_in_last_row",
            "rules: maze.yaml\n#####\n#@.E#\n##3##\n",
        ),
        ("short_row", "rules: cogo-rally\nS 0 0\n0 0\n0 0 1\n"),
        ("empty_cell", "rules: cogo-rally\nS,0,0\n0,,0\n0,0,1\n"),
        ("unmet_need", "rules: maze.yaml\n@ . o\n. . G\n"),
        ("no_seat", "rules: maze.yaml\n. . E\n. . G\n"),
        ("no_room", "rules: maze.yaml\nset: ghosts = 5\n@ . E\n"),
        (
            "misspelt_parameter",
            "rules: maze.yaml\nset: ghost = 2\n@ . E\n",
        ),
        (
            "misspelt_legend",
            "rules: maze.yaml\nlegend:\n  H = hero + con\n\nH . E\n",
        ),
        (
            "misspelt_variable",
            "rules: maze.yaml\nlegend:\n  H = hero, coin = 3\n\nH . E\n",
        ),
        (
            "needless_facing",
            "rules: maze.yaml\nlegend:\n  H = hero facing east\n\nH . E\n",
        ),
        (
            "in_each_board",
            "rules: maze.yaml\nname: One\n@ . E x\n\nname: Two\n@ . . .\n\nname: Three\n@ . . E\n",
        ),
        ("rules_are_a_board", "rules: level.board\n@ . E\n"),
    ];
    check_each("board", "level.board", &cases);
}

#[test]
fn in_scenarios() {
    let cases = [
        ("misspelt_key", "rules: robots\nmove: U U\n"),
        ("no_rules", "board: cogo-sample\nmoves: []\n"),
        ("missing_board", "rules: maze.yaml\nboard: cellar.board\n"),
        ("no_board", "rules: maze.yaml\nmoves: U\n"),
        (
            "no_such_board_number",
            "rules: robots\nboard: robots-example#2\n",
        ),
        ("params_for_set", "rules: robots\nparams: { jumps: 2 }\n"),
        ("misspelt_parameter", "rules: robots\nset: { jump: 2 }\n"),
        ("word_for_number", "rules: robots\nset:\n  jumps: many\n"),
        ("value_out_of_range", "rules: robots\nset:\n  width: 0\n"),
        ("too_many_pieces", "rules: robots\nset: { robots: 999 }\n"),
        (
            "negative_count",
            "rules: maze.yaml\ngrid: \"@ . E\"\nset: { stamina: 5, ghosts: -1 }\n",
        ),
        ("negative_seed", "rules: robots\nseed: -1\n"),
        (
            "grid_without_bar",
            "rules: robots\ngrid:\n  . . X\n  . . .\n",
        ),
        (
            "symbol_in_grid",
            "rules: robots\ngrid: |\n  @ . .\n  . Y X\n",
        ),
        (
            "indented_grid",
            "rules: sokoban\ngrid: |\n    ###\n  ###.#\n  #@$ #\n  #####\n",
        ),
        (
            "unknown_kind",
            "rules: robots\npieces:\n  - { kind: robo, at: [1, 1] }\n",
        ),
        (
            "off_the_board",
            "rules: robots\npieces:\n  - { kind: robot, at: [20, 1] }\n",
        ),
        (
            "cell_in_parentheses",
            "rules: robots\npieces:\n  - kind: robot\n    at: (2, 1)\n",
        ),
        (
            "variable_value",
            "rules: robots\npieces:\n  - { kind: player, at: [1, 1], vars: { jumps: true } }\n",
        ),
        (
            "variable_out_of_bounds",
            "rules: cogo-rally\npieces:\n  - { kind: robot, at: [0, 0], vars: { lives: 9 } }\n",
        ),
        ("unknown_action", "rules: robots\nmoves: U U JUMP R\n"),
        (
            "short_program",
            "rules: cogo-rally\nset: { robots: 1 }\nmoves:\n  - F1 F2 R\n",
        ),
        (
            "missing_seat",
            "rules: cogo-rally\nset: { robots: 2 }\nmoves:\n  - [F1 F2 R S S]\n",
        ),
        (
            "misspelt_outcome",
            "rules: robots\nmoves: U\nexpect: { outcome: won }\n",
        ),
    ];
    check_each("scenario", "game.yaml", &cases);
}

#[test]
fn on_the_command_line() {
    let cases: [(&str, &[&str]); 6] = [
        ("set_without_value", &["robots", "--set", "jumps"]),
        ("set_word_for_number", &["robots", "--set", "jumps=three"]),
        ("set_out_of_range", &["cogo-rally", "--set", "registers=0"]),
        ("unknown_move", &["robots", "--moves", "U up"]),
        (
            "number_never_dealt",
            &[
                "cogo-rally",
                "--set",
                "robots=1",
                "--moves",
                "F1@101 S S S S",
            ],
        ),
        ("unclosed_group", &["robots", "--moves", "3(U R"]),
    ];
    for (name, args) in cases {
        complaint(
            &format!("option_{name}"),
            &Folder::new(),
            &[&["run"], args].concat(),
        );
    }
}

/// The first line of each error that a command reports.
fn errors(folder: &Folder, args: &[&str]) -> Vec<String> {
    folder
        .run(args)
        .exits(2)
        .err
        .lines()
        .filter_map(|line| line.strip_prefix("error: "))
        .map(str::to_owned)
        .collect()
}

#[test]
fn one_kind_of_file_for_another() {
    let folder = Folder::new();
    folder.write("game.yaml", "rules: robots\nseed: 3\nmoves: U\n");
    folder
        .write("variant.yaml", "extends: game.yaml")
        .write("level.board", "rules: game.yaml\n@ . X\n");
    complaint(
        "option_scenario_for_rules",
        &folder,
        &["run", "robots", "--rules", "game.yaml"],
    );
    let commands: [&[&str]; 4] = [
        &["check", "variant.yaml"],
        &["check", "level.board"],
        &["compare", "robots", "game.yaml"],
        &["list", "game.yaml"],
    ];
    for args in commands {
        assert_eq!(
            errors(&folder, args),
            ["this file is a scenario, but a rule set is needed"],
            "{args:?}"
        );
    }
    assert_eq!(
        errors(&folder, &["list", "robots-example"]),
        ["`robots-example` is a built-in board, not a rule set"]
    );
}

#[test]
fn a_later_format_is_the_only_error() {
    let files = [
        (
            "rules.yaml",
            "layers: 2\nformat: 2\ntiles: 3\nturn: { new: key }\n",
        ),
        (
            "scenario.yaml",
            "format: 2\nrules: robots\nparams: {}\nseeds: [1, 2]\n",
        ),
        (
            "scenario.json",
            r#"{"format": 2, "rules": "robots", "seeds": [1, 2]}"#,
        ),
        ("no_known_key.yaml", "format: 2\nworld: { size: 3 }\n"),
        (
            "refused_yaml.yaml",
            "extends: robots\nformat: 2 # new\nlayers: !include more\nempty:\n",
        ),
        (
            "level.board",
            "seed: 3\nformat: 2\nrules: robots\nset: x ? y\nnames: a\n\n@ ? X\n",
        ),
    ];
    let message = "this file is in format 2, and this gridrules reads format 1";
    for (name, text) in files {
        let folder = Folder::new();
        folder.write(name, text);
        let option = if name.ends_with(".board") {
            "--board"
        } else {
            "--rules"
        };
        for args in [
            &["check", name][..],
            &["run", name],
            &["run", "robots", option, name],
        ] {
            assert_eq!(errors(&folder, args), [message], "{args:?}");
        }
    }
}
