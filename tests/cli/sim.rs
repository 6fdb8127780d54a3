//! `gridrules sim`.

use serde_json::{Value, json};

use crate::support::Folder;

fn sim(folder: &Folder, args: &str) -> Value {
    let args: Vec<&str> = ["sim", "--format", "json", "--bot", "random"]
        .into_iter()
        .chain(args.split(' '))
        .collect();
    folder.run(&args).exits(0).records().remove(0)
}

fn total(list: &Value, key: &str) -> i64 {
    list.as_array()
        .unwrap()
        .iter()
        .map(|item| item[key].as_i64().unwrap())
        .sum()
}

#[test]
fn random_play_gives_the_known_figures() {
    let report = sim(&Folder::new(), "robots --games 100000");
    // Four standard errors each way.
    assert!(
        (report["turns"].as_f64().unwrap() / 1e5 - 4.325).abs() < 0.045,
        "{}",
        report["length"]
    );
    assert!(
        (report["mean_scores"][0].as_f64().unwrap() - 1.144).abs() < 0.04,
        "{}",
        report["seats"]
    );
}

#[test]
fn random_rally_gives_the_known_figures() {
    let report = sim(&Folder::new(), "cogo-rally --games 300");
    let checkpoints: f64 = report["mean_scores"]
        .as_array()
        .unwrap()
        .iter()
        .map(|it| it.as_f64().unwrap())
        .sum();
    assert!(
        (report["turns"].as_f64().unwrap() / 300.0 - 492.0).abs() < 10.0,
        "{}",
        report["length"]
    );
    assert!((checkpoints - 0.33).abs() < 0.14, "{checkpoints}");
}

#[test]
fn few_games_give_no_negative_length() {
    assert_eq!(
        sim(&Folder::new(), "robots --games 2")["length"]["mean"]["interval"][0],
        0.0
    );
}

#[test]
fn any_number_of_threads_gives_the_same_bytes() {
    let folder = Folder::new();
    for (rules, bot, games) in [
        ("robots", "random", "5000"),
        ("robots", "search:300", "30"),
        ("cogo-rally", "random", "20"),
        ("classic-rally", "random", "20"),
    ] {
        let on = |threads| {
            let args = [
                "sim",
                rules,
                "--bot",
                bot,
                "--games",
                games,
                "--format",
                "json",
                "--threads",
                threads,
            ];
            folder.run(&args).exits(0).out
        };
        assert_eq!(on("1"), on("5"), "{rules}");
    }
}

#[test]
fn every_game_is_the_one_that_run_plays_on_its_seed() {
    let folder = Folder::new();
    let games: Vec<Vec<Value>> = (40..52)
        .map(|seed: u64| {
            folder.run(&[
                "run",
                "robots",
                "--bot",
                "random",
                "--format",
                "jsonl",
                "--seed",
                &seed.to_string(),
            ])
        })
        .map(|run| run.records())
        .collect();
    let ends: Vec<&Value> = games
        .iter()
        .map(|records| records.last().unwrap())
        .collect();
    let report = sim(&folder, "robots --games 12 --seed 40");

    assert_eq!(report["turns"], total(&json!(ends), "turns"));
    assert_eq!(
        report["seats"][0]["score"]["sum"],
        ends.iter()
            .map(|end| end["scores"][0].as_i64().unwrap())
            .sum::<i64>()
    );
    for (outcome, count) in report["outcomes"].as_object().unwrap() {
        assert_eq!(
            *count,
            ends.iter().filter(|end| end["outcome"] == *outcome).count()
        );
        assert_eq!(
            report["example_seeds"][outcome],
            40 + ends
                .iter()
                .position(|end| end["outcome"] == *outcome)
                .unwrap()
        );
    }
    let player = |record: &Value| {
        record["state"]["pieces"]
            .as_array()
            .unwrap()
            .iter()
            .find(|piece| piece["seat"] == 0)
            .unwrap()["at"]
            .clone()
    };
    for start in report["starts"].as_array().unwrap() {
        assert_eq!(
            start["games"],
            games
                .iter()
                .filter(|records| player(&records[0]) == start["at"])
                .count()
        );
    }
    let losses: Vec<&Value> = report["losses"]
        .as_array()
        .unwrap()
        .iter()
        .filter(|it| it["kind"] == "player")
        .collect();
    assert_eq!(
        (
            total(&report["starts"], "games"),
            total(&json!(losses), "count")
        ),
        (12, 12)
    );
    for loss in losses {
        assert_eq!(
            loss["count"],
            ends.iter().filter(|end| player(end) == loss["at"]).count()
        );
    }
}

#[test]
fn the_sums_of_split_ranges_add_up() {
    let folder = Folder::new();
    let [whole, first, second] = ["900", "400", "500 --seed 400"]
        .map(|range| sim(&folder, &format!("robots --games {range}")));
    for sum in [
        "/turns",
        "/length/squares",
        "/seats/0/score/sum",
        "/seats/0/score/squares",
        "/outcomes/lost by hit",
    ] {
        let of = |report: &Value| report.pointer(sum).unwrap().as_i64().unwrap();
        assert_eq!(of(&whole), of(&first) + of(&second), "{sum}");
    }
}

#[test]
fn wins_are_counted_by_seat_and_by_start() {
    let folder = Folder::new();
    folder.write(
        "race.board",
        "rules: cogo-rally\n\nW W W W W\nW 1 0 W W\nW S W S W\nW W W W W\n",
    );
    let report = sim(&folder, "race.board --games 60");
    let wins = report["outcomes"]["win"].as_i64().unwrap();
    assert!(
        wins > 50 && total(&report["seats"], "wins") == wins,
        "{report}"
    );
    assert_eq!(
        [&report["starts"][0]["at"], &report["starts"][0]["wins"]],
        [&json!([1, 2]), &json!(wins)]
    );
    assert_eq!(
        [&report["starts"][1]["games"], &report["starts"][1]["wins"]],
        [60, 0]
    );
}

#[test]
fn a_sweep_plays_the_same_seeds_with_each_value() {
    let folder = Folder::new();
    let sweep = sim(
        &folder,
        "robots --games 200 --set jumps=1 --sweep jumps=0,5",
    );
    let alone =
        ["0", "5"].map(|jumps| sim(&folder, &format!("robots --games 200 --set jumps={jumps}")));
    assert_eq!(
        sweep,
        json!({"format": 1, "sweep": "jumps", "results": alone})
    );
    assert_ne!(alone[0]["turns"], alone[1]["turns"]);
}

#[test]
fn reports_read_as_tables() {
    let folder = Folder::new();
    let text = |more: &[&str]| {
        folder
            .run(&[&["sim", "--bot", "random"], more].concat())
            .exits(0)
            .out
    };
    insta::assert_snapshot!(
        text(&["robots", "--games", "2000"]) + "\n" + &text(&["robots", "--sweep", "robots=2,9"])
    );
}

#[test]
fn bad_requests_say_what_to_change() {
    let folder = Folder::new();
    for (args, message) in [
        ("--games 0", "0 is not in 1.."),
        ("--threads 0", "0 is not in 1.."),
        ("--sweep jumps", "write `--sweep NAME=A,B,C`"),
        ("--sweep jumps=1,,2", "write `--sweep NAME=A,B,C`"),
        ("--sweep jumsp=1,2", "did you mean `jumps`?"),
        ("--sweep jumps=1,x", "not `x`"),
        (
            "--seed 18446744073709551615 --games 2",
            "go past the last seed",
        ),
        (
            "--bot random --bot random",
            "2 bots are named, but the game has 1 seat",
        ),
        ("--bot randm", "did you mean `random`?"),
        ("--rules nowhere", "`gridrules list` shows the built-ins\n"),
        ("--bot search:0", "not a number of steps"),
        ("--bot-timeout 0", "above 0"),
        ("--bot-timeout NaN", "above 0"),
    ] {
        let run = folder
            .run(
                &["sim", "robots"]
                    .into_iter()
                    .chain(args.split(' '))
                    .collect::<Vec<_>>(),
            )
            .exits(2);
        assert!(
            run.err.contains(message) && run.out.is_empty(),
            "{args}: {run:?}"
        );
    }
    assert_eq!(
        sim(&folder, "robots --seed 18446744073709551615 --games 1")["games"],
        1
    );
}
