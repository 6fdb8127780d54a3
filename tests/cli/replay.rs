//! `run --format html`. What the page shows is compared with the JSON Lines and text traces of the same game.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use crate::browser::Browser;
use crate::support::{Folder, repository};

const COMPASS: [&str; 8] = [
    "north",
    "northeast",
    "east",
    "southeast",
    "south",
    "southwest",
    "west",
    "northwest",
];
const ODD_MOVES: &str = "run drop run take call call feed slant scare turn run hide back say quit";

fn run(game: &[&str], more: &[&str]) -> crate::support::Run {
    Folder::new().run(&[&["run"], game, more].concat()).exits(0)
}

fn page(game: &[&str]) -> String {
    run(game, &["--format", "html"]).out
}

/// A value as traces write it.
fn words(value: &Value) -> String {
    match value {
        Value::Null => "none".to_owned(),
        Value::String(text) => text.clone(),
        other => other.to_string(),
    }
}

fn variables(vars: &Value) -> Value {
    vars.as_object()
        .unwrap()
        .iter()
        .map(|(name, value)| (name.clone(), words(value)))
        .collect()
}

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// `titles` learns what each symbol is drawn as, which must then stay the same.
fn assert_shows(look: &Value, state: &Value, ground: &str, titles: &mut BTreeMap<String, Value>) {
    let (at, mut pieces) = (&look["link"], json!({}));
    for piece in list(&state["pieces"]) {
        let name = format!("{}#{}", words(&piece["kind"]), piece["id"]);
        if !piece["at"].is_null() {
            let eighths = COMPASS
                .iter()
                .position(|&way| piece["facing"] == way)
                .unwrap_or(0);
            pieces[&name] = json!({ "at": piece["at"], "eighths": eighths });
        }
        if !piece["seat"].is_null() {
            assert_eq!(
                look["vars"][&name],
                variables(&piece["vars"]),
                "{name} at {at}"
            );
        }
    }
    assert_eq!(look["pieces"], pieces, "at {at}");
    assert_eq!(
        look["vars"]["game"],
        state.get("vars").map(variables).unwrap_or_default(),
        "at {at}"
    );

    for (y, row) in list(&state["board"]).iter().enumerate() {
        for (x, symbol) in list(row).iter().enumerate() {
            let is_here = |thing: &&Value| thing["at"] == json!([x, y]);
            let title = &look["tiles"][format!("{x},{y}")];
            let expected = if let Some(stack) = list(&state["stacks"]).iter().find(is_here) {
                let name = |tile: &Value| -> Vec<_> {
                    ["kind", "dir", "number"]
                        .iter()
                        .filter_map(|key| tile.get(key))
                        .map(words)
                        .collect()
                };
                json!(
                    list(&stack["tiles"])
                        .iter()
                        .map(|tile| name(tile).join(" "))
                        .collect::<Vec<_>>()
                        .join(", ")
                )
            } else if symbol == ground
                || list(&state["pieces"])
                    .iter()
                    .filter(is_here)
                    .any(|it| it["symbol"].is_string())
            {
                Value::Null
            } else {
                titles
                    .entry(words(symbol))
                    .or_insert(json!(title.as_str().unwrap_or("a tile")))
                    .clone()
            };
            assert_eq!(*title, expected, "[{x},{y}] at {at}");
        }
    }
}

/// Steps through every turn, and then scrubs back through them.
fn assert_replays(browser: &Browser, game: &[&str], ground: &str) {
    let records = run(game, &["--format", "jsonl", "--states"]).records();
    let (end, turns) = (records.last().unwrap(), records.len() - 2);
    let steps = (1..=turns).map(|turn| (turn, "click #next-turn".to_owned()));
    let scrubs = (0..turns).rev().map(|turn| (turn, format!("scrub {turn}")));
    let (expected, mut actions): (Vec<usize>, Vec<String>) = steps.chain(scrubs).unzip();
    actions.push("key End".to_owned());
    let (looks, mut titles) = (browser.drive(&page(game), "", &actions), BTreeMap::new());
    for (look, turn) in looks.iter().zip(expected) {
        assert_eq!(
            (&look["link"], &look["scrubber"]),
            (&json!(format!("#turn={turn}")), &json!(turn))
        );
        assert_shows(look, &records[turn]["state"], ground, &mut titles);
    }
    let last = looks.last().unwrap();
    assert_shows(last, &end["state"], ground, &mut titles);
    assert!(
        words(&last["ending"])
            .starts_with(&format!("{} after {turns} turns", words(&end["outcome"]))),
        "{last}"
    );
    assert!(looks.iter().any(|look| look["animations"] != 0) && last["overflows"] == false);
}

#[test]
fn the_rallies_replay_as_traced() {
    let Some(browser) = Browser::find() else {
        return;
    };
    assert_replays(
        &browser,
        &[
            "cogo-rally",
            "--bot",
            "random",
            "--set",
            "lives=30",
            "--max-turns",
            "45",
        ],
        "0",
    );
    assert_replays(
        &browser,
        &["classic-foundry", "--bot", "random", "--max-turns", "20"],
        ".",
    );
}

#[test]
fn the_games_for_one_replay_as_traced() {
    let Some(browser) = Browser::find() else {
        return;
    };
    assert_replays(
        &browser,
        &["robots-example", "--moves", "U U U R R R UR DR"],
        ".",
    );
    assert_replays(
        &browser,
        &[
            "bsd-robots",
            "--bot",
            "random",
            "--seed",
            "2",
            "--max-turns",
            "12",
        ],
        ".",
    );
    assert_replays(
        &browser,
        &["sokoban", "--bot", "random", "--max-turns", "20"],
        " ",
    );
    assert_replays(
        &browser,
        &[repository("examples/tutorial/home.yaml").to_str().unwrap()],
        ".",
    );
}

#[test]
fn wraps_spawns_piles_and_stacks_replay_as_traced() {
    let Some(browser) = Browser::find() else {
        return;
    };
    let board = repository("tests/cli/pictures/odd.board");
    assert_replays(
        &browser,
        &[board.to_str().unwrap(), "--moves", ODD_MOVES],
        ".",
    );
}

#[test]
fn names_stay_text() {
    let board = repository("tests/cli/pictures/odd.board");
    let page = page(&[board.to_str().unwrap(), "--moves", "say quit"]);
    assert_eq!(
        (
            page.matches("</script>").count(),
            page.contains("<img"),
            page.contains('\x1b')
        ),
        (2, false, false)
    );
    let Some(browser) = Browser::find() else {
        return;
    };
    let looks = browser.drive(&page, "#turn=1", &["look", "key End"]);
    let (name, about) = (
        "</script><b>%data%",
        "<img src=x onerror=alert(1)> & <!-- \u{fffd}[31m",
    );
    assert_eq!(looks[0]["headings"], json!([name, name, about]));
    assert_eq!(looks[0]["event"], "act: hero#0 </script><b>");
    assert_eq!(looks[1]["event"], "act: the game ends: </script><b>");
    assert!(words(&looks[1]["ending"]).starts_with("</script><b> after 2 turns"));
    assert!(looks.iter().all(|look| look["strays"] == 0));
}

#[test]
fn events_step_in_the_order_of_the_text_trace() {
    let Some(browser) = Browser::find() else {
        return;
    };
    let game = ["cogo-crossfire", "--bot", "random", "--max-turns", "10"];
    let trace = run(&game, &[]).out.replace(" -> ", " → ");
    let events: Vec<&str> = trace
        .lines()
        .filter_map(|it| it.strip_prefix("  "))
        .filter(|it| !it.starts_with(' '))
        .collect();
    let actions = [
        vec!["key ArrowDown"; events.len()],
        vec!["click #previous-event"; events.len() - 1],
    ]
    .concat();
    let looks = browser.drive(&page(&game), "", &actions);
    let there_and_back: Vec<&str> = events
        .iter()
        .chain(events.iter().rev().skip(1))
        .copied()
        .collect();
    assert_eq!(
        looks
            .iter()
            .map(|look| words(&look["event"]))
            .collect::<Vec<_>>(),
        there_and_back
    );

    let with = |text: &'static str| {
        looks[..events.len()]
            .iter()
            .filter(move |it| words(&it["event"]).contains(text))
    };
    assert!(
        with("sends a beam").count() > 0 && with("sends a beam").all(|look| look["beams"] != 0)
    );
    assert!(with(" moves ").all(|look| look["animations"] != 0 && look["beams"] == 0));
    let program = words(&with("robot#0 programs ").next().unwrap()["event"])
        .replace("decision: robot#0 programs ", "");
    let (first, rest) = program.split_once(' ').unwrap();
    assert_eq!(
        with("robot#0 plays").next().unwrap()["programs"][0],
        format!("({first}) {rest}")
    );
}

#[test]
fn it_plays_pauses_and_follows_links() {
    let Some(browser) = Browser::find() else {
        return;
    };
    let steps = [
        ("look", "#turn=3&event=2", "Play"),
        ("key ArrowRight", "#turn=3", "Play"),
        ("key ArrowLeft", "#turn=2", "Play"),
        ("click #events button", "#turn=2&event=1", "Play"),
        ("visit turn=999", "#turn=8", "Play"),
        ("visit turn=nonsense", "#turn=0", "Play"),
        ("key", "#turn=1&event=2", "Pause"),
        ("click #play", "#turn=1&event=2", "Play"),
        ("wait 2000", "#turn=1&event=2", "Play"),
        ("click #play", "#turn=1", "Pause"),
        ("wait 15000", "#turn=8", "Play"),
        ("key Home", "#turn=0", "Play"),
    ];
    let page = page(&["robots-example", "--moves", "U U U R R R UR DR"]);
    let looks = browser.drive(&page, "#turn=3&event=2", &steps.map(|step| step.0));
    for (look, (action, link, button)) in looks.iter().zip(steps) {
        assert_eq!(
            (&look["link"], &look["play"]),
            (&json!(link), &json!(button)),
            "after `{action}`"
        );
        assert!(
            !action.starts_with("wait") || look["address"] == link,
            "{look}"
        );
    }
}

#[test]
fn five_hundred_turns_of_four_robots_take_under_a_megabyte() {
    let page = page(&["cogo-rally", "--bot", "random", "--set", "lives=60"]);
    assert!(page.contains("round limit after 500 turns") && page.contains("robot#3"));
    assert!(page.len() < 1_000_000, "{} bytes", page.len());
    assert!(
        !page
            .replace("http://www.w3.org/2000/svg", "")
            .contains("://"),
        "it needs no network"
    );
}

#[test]
fn a_standing_beam_is_not_cut_by_a_piece_that_may_move_on() {
    let folder = Folder::new();
    folder
        .write("odd.yaml", include_str!("pictures/odd.yaml"))
        .write("a.board", "rules: odd.yaml\n. eR @ # .\n");
    let out = |command: &[&str]| folder.run(&[command, &["a.board"]].concat()).exits(0).out;
    assert!(out(&["show", "-o", "-"]).contains(r#"class="standing" d="M72 20L100 20""#));
    assert!(
        out(&["run", "--format", "html", "--moves", "quit"])
            .contains(r#"class="standing" d="M72 20L120 20""#)
    );
}

#[test]
fn a_game_that_an_error_cut_short_says_why() {
    let page = Folder::new()
        .run(&[
            "run",
            "sokoban",
            "--bot",
            "cmd:./missing",
            "--format",
            "html",
        ])
        .exits(2)
        .out;
    let Some(browser) = Browser::find() else {
        return;
    };
    let ending = words(&browser.drive(&page, "", &["key End"])[0]["ending"]);
    assert!(
        ending.starts_with("cut short: ") && ending.contains("./missing"),
        "{ending}"
    );
}
