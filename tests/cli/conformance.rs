//! The suites in `tests/conformance/`, whose README gives the format of a case.

use std::fmt::Debug;
use std::fs::File;
use std::io::{BufRead, BufReader};

use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::read::GzDecoder;
use serde_json::{Value, json};

use crate::support::{Folder, Run, repository};

/// The error says how a game differs from its case.
type Checked<T = ()> = Result<T, String>;

#[test]
fn robots() {
    passes("robots", 285);
}

#[test]
fn cogo_rally() {
    passes("cogo-rally", 174);
}

#[test]
fn cogo_rally_variants() {
    passes("cogo-rally-variants", 120);
}

#[test]
fn bsd_robots() {
    passes("bsd-robots", 268);
}

#[test]
fn inputs() {
    passes("inputs", 21);
}

#[test]
fn saved_files() {
    passes("saved-files", 16);
}

#[test]
fn solve() {
    passes("solve", 124);
}

#[test]
fn table_games() {
    passes("table-games", 146);
}

#[test]
fn a_wrong_answer_of_any_kind_fails() {
    let game = json!({ "rules": "robots", "grid": "@ . # X", "moves": "S" });
    let bad_board = json!({ "rules": "robots", "grid": "@ . ? X", "moves": "S" });
    let answers = [
        (
            &game,
            "start",
            json!({ "board": ["@.#X"] }),
            json!({ "board": ["@..X"] }),
        ),
        (
            &game,
            "turns",
            json!([{ "seats": [[[0, 0], 4]] }]),
            json!([{ "seats": [[[0, 0], 5]] }]),
        ),
        (
            &game,
            "final",
            json!({ "board": ["@.#."] }),
            json!({ "board": ["@.#X"] }),
        ),
        (
            &game,
            "end",
            json!({ "outcome": "win" }),
            json!({ "outcome": "lost by hit" }),
        ),
        (
            &game,
            "perft",
            json!({ "lines": [10] }),
            json!({ "lines": [9] }),
        ),
        (&game, "rounds", json!([1]), json!([2])),
        (
            &bad_board,
            "error",
            json!(["case.yaml"]),
            json!(["ase.yaml"]),
        ),
    ];
    for (scenario, key, right, wrong) in answers {
        let case = |answer| json!({ "scenario": scenario, "watch": ["at", "score"], key: answer });
        assert_eq!(check(&case(right)), Ok(()), "{key}");
        assert!(check(&case(wrong)).is_err(), "{key}");
    }
}

fn passes(suite: &str, size: usize) {
    let file = File::open(repository(&format!("tests/conformance/{suite}.jsonl.gz"))).unwrap();
    let lines = BufReader::new(GzDecoder::new(file)).lines();
    let cases: Vec<Value> = lines
        .map(|line| serde_json::from_str(&line.unwrap()).unwrap())
        .collect();
    assert_eq!(cases.len(), size);
    let failure = |case: &Value| {
        check(case)
            .err()
            .map(|why| format!("{}: {why}", case["name"]))
    };
    let failures: Vec<String> = cases.iter().filter_map(failure).collect();
    assert!(
        failures.is_empty(),
        "{} of {size} cases fail:\n{}",
        failures.len(),
        failures.join("\n")
    );
}

fn check(case: &Value) -> Checked {
    let folder = Folder::new();
    for (name, content) in entries(&case["files"]) {
        match content["base64"].as_str() {
            Some(encoded) => folder.write(name, BASE64_STANDARD.decode(encoded).unwrap()),
            None => folder.write(name, content["text"].as_str().unwrap()),
        };
    }
    if let Some(counts) = case.get("perft") {
        return check_counts(&folder, &case["scenario"], counts);
    }
    match (case.get("error"), case.get("best")) {
        (Some(fragments), _) => check_error(&folder, &case["scenario"], fragments),
        (_, Some(best)) => check_solution(&folder, &case["scenario"], best),
        _ => check_play(&folder, case),
    }
}

fn check_play(folder: &Folder, case: &Value) -> Checked {
    let records = play(
        folder,
        &case["scenario"],
        (case["end"]["outcome"] == "illegal move").into(),
    )?;
    let [start, turns @ .., end] = &records[..] else {
        return Err("the trace lacks a start or an end".to_owned());
    };
    same(
        "the first and last record",
        json!([start["type"], end["type"]]),
        json!(["start", "end"]),
    )?;

    let watch = items(&case["watch"]);
    check_state("the start", start, &case["start"], watch)?;
    for (turn, wanted) in turns.iter().zip(items(&case["turns"])) {
        check_state(&format!("turn {}", turn["turn"]), turn, wanted, watch)?;
    }
    check_state("the end", end, &case["final"], watch)?;
    entries(&case["end"]).try_for_each(|(key, wanted)| same(key, &end[key], wanted))?;

    let column = |key: &str| {
        turns
            .iter()
            .map(|turn| turn[key].clone())
            .collect::<Value>()
    };
    same(
        "the turns' numbers",
        column("turn"),
        (1..=end["turns"].as_u64().unwrap_or(0)).collect(),
    )?;
    case.get("rounds").map_or(Ok(()), |rounds| {
        same("the turns' rounds", &column("round"), rounds)
    })
}

fn check_state(when: &str, record: &Value, wanted: &Value, watch: &[Value]) -> Checked {
    let state = &record["state"];
    if let Some(board) = wanted.get("board") {
        let joined = |row| {
            items(row)
                .iter()
                .filter_map(Value::as_str)
                .collect::<String>()
        };
        same(
            &format!("{when}, the board"),
            &items(&state["board"]).iter().map(joined).collect(),
            board,
        )?;
    }
    items(&wanted["seats"])
        .iter()
        .enumerate()
        .try_for_each(|(seat, values)| {
            let piece = items(&state["pieces"])
                .iter()
                .find(|piece| piece["seat"] == seat);
            let piece = piece.ok_or_else(|| format!("{when} has no seat {seat}"))?;
            let read = |key| piece.get(key).unwrap_or(&piece["vars"][key]).clone();
            same(
                &format!("{when}, seat {seat}"),
                &watch.iter().filter_map(Value::as_str).map(read).collect(),
                values,
            )
        })
}

fn check_error(folder: &Folder, scenario: &Value, fragments: &Value) -> Checked {
    let message = call(folder, scenario, &["run"], 2)?.err;
    match items(fragments)
        .iter()
        .filter_map(Value::as_str)
        .find(|fragment| !mentions(&message, fragment))
    {
        Some(fragment) => Err(format!("the message lacks `{fragment}`: {message}")),
        None => Ok(()),
    }
}

/// Whether the fragment starts a word of the message, and its last number is not part of a longer one.
fn mentions(message: &str, fragment: &str) -> bool {
    let (message, fragment) = (message.to_lowercase(), fragment.to_lowercase());
    let digit = |character: char| character.is_ascii_digit();
    message.match_indices(&fragment).any(|(at, _)| {
        let in_word = message[..at]
            .ends_with(|before: char| before.is_alphanumeric() || "_:".contains(before));
        let in_number =
            fragment.ends_with(digit) && message[at + fragment.len()..].starts_with(digit);
        !in_word && !in_number
    })
}

fn check_counts(folder: &Folder, scenario: &Value, wanted: &Value) -> Checked {
    let depth = items(&wanted["lines"]).len().to_string();
    let run = call(
        folder,
        scenario,
        &["perft", "--depth", &depth, "--format", "json"],
        0,
    )?;
    let counts = &run.records()[0];
    entries(wanted).try_for_each(|(key, wanted)| same(key, &counts[key], wanted))
}

fn check_solution(folder: &Folder, scenario: &Value, best: &Value) -> Checked {
    let run = call(folder, scenario, &["solve", "--format", "json"], 0)?;
    let solution: Value = serde_json::from_str(&run.out).map_err(|error| error.to_string())?;
    same("optimal", &solution["optimal"], &json!(true))?;
    let mut solved = scenario.clone();
    solved["moves"] = solution["moves"].clone();
    let end = play(folder, &solved, 0)?.pop().unwrap_or_default();
    entries(best)
        .try_for_each(|(key, wanted)| same(&format!("the solution's {key}"), &end[key], wanted))
}

fn play(folder: &Folder, scenario: &Value, code: i32) -> Checked<Vec<Value>> {
    call(
        folder,
        scenario,
        &["run", "--format", "jsonl", "--states"],
        code,
    )
    .map(|run| run.records())
}

fn call(folder: &Folder, scenario: &Value, command: &[&str], code: i32) -> Checked<Run> {
    let as_it_stands = scenario.as_str().map(str::to_owned);
    let run = folder
        .write("case.yaml", as_it_stands.unwrap_or(format!("{scenario:#}")))
        .run(&[command, &["case.yaml"]].concat());
    same(
        &format!("the exit code ({})", run.err.trim()),
        run.code,
        code,
    )
    .map(|()| run)
}

fn same<T: PartialEq + Debug>(what: &str, found: T, wanted: T) -> Checked {
    if found == wanted {
        Ok(())
    } else {
        Err(format!("{what}: found {found:?}, wanted {wanted:?}"))
    }
}

fn items(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}

fn entries(map: &Value) -> impl Iterator<Item = (&String, &Value)> {
    map.as_object().into_iter().flatten()
}
