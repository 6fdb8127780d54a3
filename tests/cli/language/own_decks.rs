//! A deck, a hand and discards for each seat.

use crate::support::{Folder, assert_has};

const CARDS: &str = r#"
grid: { width: 1, height: 1 }
seats: { count: 2, vars: { total: 0 } }
tiles: { floor: { symbol: "." } }
decision: { turns: true, deck: { add: [1, 2, 4] }, own_decks: true, hand: 2 }
actions: { add: { set: { total: total * 10 + priority } } }
turn: [play]
score: total
"#;

fn folder() -> Folder {
    let folder = Folder::new();
    folder.write("cards.yaml", CARDS);
    folder
}

#[test]
fn a_card_comes_back_only_once_the_draw_pile_is_empty() {
    for seed in 0..20 {
        let seed = seed.to_string();
        let args = [
            "run",
            "cards.yaml",
            "--bot",
            "random",
            "--max-turns",
            "4",
            "--seed",
            &seed,
            "--format",
            "jsonl",
        ];
        let end = folder().run(&args).exits(0).records().pop().unwrap();
        for score in end["scores"].as_array().unwrap() {
            let played = score.as_i64().unwrap();
            assert_ne!(played / 10, played % 10, "seed {seed}");
        }
    }
}

#[test]
fn a_script_may_name_any_card_that_is_not_discarded() {
    let run = |moves| folder().run(&["run", "cards.yaml", "--moves", moves]);
    assert_has(
        &run("add@4 add@4 add@1 add@2 add@2 add@1").exits(0).out,
        &["scores 412 421"],
    );
    assert_has(
        &run("add@4 add@4 add@4").exits(1).err,
        &["seat 0", "was not dealt"],
    );
}

#[test]
fn a_seat_keeps_the_cards_that_it_does_not_play() {
    // Two cards in hand at each of its turns, and no more.
    let run = folder().run(&["perft", "cards.yaml", "--depth", "4", "--format", "json"]);
    assert_eq!(run.exits(0).records()[0]["lines"].to_string(), "[2,4,8,16]");
}
