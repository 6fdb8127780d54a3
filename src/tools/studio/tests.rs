use std::time::Duration;

use serde_json::{Value, json};

use super::{Page, Studio};

struct Nobody;

impl Page for Nobody {
    fn progress(&self, _done: u64, _total: u64) {}

    fn elapsed(&self) -> Duration {
        Duration::ZERO
    }
}

fn studio(files: &[(&str, &str)]) -> Studio {
    let mut studio = Studio::default();
    for (path, text) in files {
        studio.set_file(path, Some((*text).to_owned()));
    }
    studio
}

impl Studio {
    fn try_call(&mut self, call: &Value) -> Result<Value, String> {
        let mut reply: Value =
            serde_json::from_str(&self.answer(&call.to_string(), &Nobody)).unwrap();
        match reply["problems"][0]["message"].as_str() {
            Some(message) => Err(message.to_owned()),
            None => Ok(reply["answer"].take()),
        }
    }

    fn call(&mut self, call: Value) -> Value {
        self.try_call(&call)
            .unwrap_or_else(|why| panic!("{call}: {why}"))
    }

    fn take_in(&mut self, files: &Value) {
        for (path, text) in files.as_object().unwrap() {
            self.set_file(path, text.as_str().map(str::to_owned));
        }
    }
}

/// The file `a.board` after some strokes on the board that `which` picks.
fn painted(text: &str, which: &str, strokes: &[Value]) -> String {
    let mut studio = studio(&[("a.board", text)]);
    let selection = json!({ "board": format!("a.board{which}") });
    for stroke in strokes {
        let files = studio.call(json!({ "paint": { "selection": selection, "stroke": stroke } }));
        studio.take_in(&files);
    }
    studio.project.text("a.board").unwrap()
}

fn dab(swatch: &str, at: [u16; 2], stacks: bool) -> Value {
    json!({ "paint": { "swatch": swatch, "number": 1, "stacks": stacks, "cells": [at] } })
}

fn resize(width: usize, height: usize) -> Value {
    json!({ "resize": { "width": width, "height": height } })
}

#[test]
fn painting_keeps_comments_and_spellings() {
    let text =
        "// top\nrules: cogo-rally\n\ns  cr 1  // beside\n// between\n0  0  0  // last\n// below\n";
    let wall = json!({ "walls": { "edges": [[[0, 0], "east"]], "stand": true } });
    assert_eq!(
        painted(text, "", &[dab("gun north", [1, 1], false), wall]),
        "// top\nrules: cogo-rally\n\ns  | cr   1  // beside\n// between\n0    LU   0  // last\n// below\n"
    );
    assert_eq!(
        painted(text, "", &[resize(2, 1)]),
        "// top\nrules: cogo-rally\n\ns  cr  // beside\n// between\n// last\n// below\n"
    );
}

#[test]
fn painting_keeps_the_slant_of_hexagons() {
    assert_eq!(
        painted("rules: hex\n\nX .\n . O\n", "", &[resize(2, 3)]),
        "rules: hex\n\nX .\n . O\n  . .\n"
    );
}

#[test]
fn painting_adds_to_the_legend_only_what_symbols_cannot_say() {
    let strokes = [
        dab("robot facing east", [0, 0], false),
        dab("belt west", [2, 0], true),
        dab("robot facing east", [1, 0], false),
    ];
    assert_eq!(
        painted("rules: cogo-rally\n\nS S 1\n", "", &strokes),
        "rules: cogo-rally\nlegend:\n  A = start + robot facing east\n\nA  A  CL+1\n"
    );
}

#[test]
fn painting_leaves_the_other_boards_of_a_pack() {
    let text = "rules: sokoban\nname: a\n#@$.#\n\nname: b\n#@$.#\n#####\n\nname: c\n#.$@#\n";
    let strokes = [dab("box", [3, 0], false), resize(6, 3)];
    assert_eq!(
        painted(text, "#2", &strokes),
        "rules: sokoban\nname: a\n#@$.#\n\nname: b\n#@$*#-\n#####\n     -\n\nname: c\n#.$@#\n"
    );
}

#[test]
fn parts_become_comments_when_they_are_written_out() {
    let text = "rules: sokoban\nname: a\n#@$.#\n\nname: b\nparts:\n  #a at [0, 0], mirrored\n";
    let text = painted(text, "#b", &[json!({ "flatten": {} })]);
    assert!(
        text.ends_with("name: b\n// parts:\n  // #a at [0, 0], mirrored\n\n#.$@#\n"),
        "{text}"
    );
}

/// A stroke is refused unless the new text reads back as the painted board, so here none may be.
#[test]
fn every_built_in_game_can_be_described_played_varied_and_painted() {
    for game in Studio::default()
        .call(json!({ "gallery": {} }))
        .as_array()
        .unwrap()
    {
        let (mut studio, selection) = (Studio::default(), json!({ "rules": game["rules"] }));
        studio.take_in(&game["files"]);
        let about = json!({ "selection": selection });
        let described = studio.call(json!({ "describe": about }));
        assert_eq!(described["name"], game["id"]);

        let bots: Value = (0..described["seats"].as_u64().unwrap())
            .map(|seat| (seat.to_string(), "random"))
            .collect();
        let sitting = json!({ "selection": selection, "rounds": [], "bots": bots, "programs": {} });
        let rounds = studio.call(json!({ "playRound": { "sitting": sitting } }));
        let sitting =
            json!({ "selection": selection, "rounds": rounds, "bots": {}, "programs": {} });
        let look = studio.call(json!({ "look": { "sitting": sitting, "since": 0 } }));
        assert_eq!((&look["rounds"], &look["refusal"]), (&rounds, &Value::Null));
        assert_eq!(look["turns"][0]["turn"], 1, "{}", game["id"]);

        let variant = studio.call(
            json!({ "draft": { "template": "variant", "path": "v.yaml", "selection": selection } }),
        );
        studio.take_in(&json!({ "v.yaml": variant }));
        assert_eq!(
            studio.call(json!({ "describe": { "selection": { "rules": "v.yaml" } } }))["name"],
            "v"
        );

        if !game["base"].is_null() {
            continue;
        }
        let board = studio.call(
            json!({ "draft": { "template": "board", "path": "b.board", "selection": selection } }),
        );
        studio.take_in(&json!({ "b.board": board }));
        let selection = json!({ "board": "b.board" });
        let swatches = studio.call(json!({ "palette": { "selection": selection } }));
        assert_ne!(swatches, json!([]), "{}", game["id"]);
        for (x, swatch) in (0..).zip(swatches.as_array().unwrap()) {
            let stroke = dab(
                swatch[0]["label"].as_str().unwrap(),
                [x % 3, x / 3 % 3],
                false,
            );
            let files =
                studio.call(json!({ "paint": { "selection": selection, "stroke": stroke } }));
            studio.take_in(&files);
        }
    }
}

#[test]
fn a_control_edits_the_text_that_gives_the_value() {
    let cases = [
        (
            "extends: robots\nparams: { jumps: 1 } # few\n",
            "extends: robots\nparams: { jumps: 7 } # few\n",
        ),
        (
            "extends: robots\nparams: { robots: 1 }\n",
            "extends: robots\nparams: { jumps: 7, robots: 1 }\n",
        ),
        (
            "extends: robots\nparams:\n  robots: 1\n",
            "extends: robots\nparams:\n  jumps: 7\n  robots: 1\n",
        ),
        (
            "extends: robots\nparams:\n  - robots: 1\n",
            "extends: robots\nparams:\n  - jumps: 7\n  - robots: 1\n",
        ),
        (
            "extends: robots\n#params:\n",
            "extends: robots\n#params:\n\nparams:\n  jumps: 7\n",
        ),
    ];
    let set = |selection: Value, value: &str| json!({ "setParameter": { "selection": selection, "name": "jumps", "value": value } });
    for (old, new) in cases {
        let files = studio(&[("a.yaml", old)]).call(set(json!({ "rules": "a.yaml" }), "7"));
        assert_eq!(files, json!({ "a.yaml": new }));
    }
    let mut on_board = studio(&[("a.board", "rules: robots\nset: jumps = 1\n@ . X\n")]);
    let selection = json!({ "board": "a.board" });
    assert_eq!(
        on_board.call(set(selection.clone(), "7")),
        json!({ "a.board": "rules: robots\nset: jumps = 7\n@ . X\n" })
    );
    assert_eq!(
        on_board.try_call(&set(selection, "east")).unwrap_err(),
        "`jumps` must be a number, not `east`"
    );
}

#[test]
fn moves_that_an_edit_forbids_are_left_off_with_the_reason() {
    let mut studio = studio(&[("a.board", "rules: sokoban\n#@ #$.#\n")]);
    let sitting = json!({ "selection": { "board": "a.board" }, "rounds": [["R"], ["R"], ["L"]], "bots": {}, "programs": {} });
    let look = studio.call(json!({ "look": { "sitting": sitting } }));
    assert_eq!(
        (&look["rounds"], &look["undoTo"]),
        (&json!([["R"]]), &json!(0))
    );
    assert!(
        look["refusal"].as_str().unwrap().contains("`R`"),
        "{}",
        look["refusal"]
    );
    assert_eq!(
        look["offer"]["legal"],
        json!([{ "text": "L", "action": "L", "cells": [] }])
    );
}

#[test]
fn a_seat_is_shown_nothing_hidden_until_the_end() {
    let mut studio = studio(&[("a.board", "rules: minesweeper\n. * . *\n")]);
    let mut shows_a_mine = |rounds: Value| {
        let sitting = json!({ "selection": { "board": "a.board" }, "rounds": rounds, "bots": {}, "programs": {} });
        let calls = [
            json!({ "look": { "sitting": sitting, "since": 0 } }),
            json!({ "replay": { "sitting": sitting } }),
        ];
        calls.map(|call| studio.call(call).to_string().contains("<title>mine<"))
    };
    assert_eq!(shows_a_mine(json!([["open[0,0]"]])), [false, false]);
    assert_eq!(
        shows_a_mine(json!([["open[0,0]"], ["open[1,0]"]])),
        [true, true]
    );
}
