//! `cargo bench --bench speed`: the `gridrules` command beside hand-written Rust and OpenSpiel, and how its costs grow.
//! Add `-- races`, `-- loading`, `-- mutation` or `-- editing` for only those sections.

mod editing;
mod loading;
mod measure;
mod native;
mod peers;
mod traces;

use std::collections::HashSet;
use std::process::Command;
use std::time::Instant;

use gridrules::{Entrant, Game};
use measure::{Usage, gridrules, median, once, repeated, side_by_side, sim, write};
use serde_json::{Value, json};

/// On a shared machine, many short runs give a steadier ratio than a few long ones.
const RATIO_REPEATS: usize = 31;
const RALLY_RULES: &str = include_str!("../../rules/cogo-rally.yaml");
const ROBOTS_RULES: &str = include_str!("../../rules/robots.yaml");
const SAMPLE_BOARD: &str = include_str!("../../boards/cogo-sample.board");

fn main() {
    // The baseline runs as a process too, so that both are measured alike.
    if let [_, mode, rules, games] = &std::env::args().collect::<Vec<_>>()[..]
        && mode == "native"
    {
        let (turns, score) = native::play(rules, games.parse().expect("games is a number"));
        return println!("{}", json!({ "turns": turns, "score": score }));
    }
    if std::env::args().any(|argument| argument == "races") {
        return races();
    }
    if std::env::args().any(|argument| argument == "mutation") {
        return traces::mutation();
    }
    if std::env::args().any(|argument| argument == "editing") {
        return editing::report();
    }
    start_up();
    loading::against_cells();
    if !std::env::args().any(|argument| argument == "loading") {
        playing();
    }
    loading::past_limits();
}

fn races() {
    println!("\nRandom play, CPU time a turn, set-up included");
    against_native("robots", ROBOTS_RULES, 600_000);
    against_native("cogo-rally", RALLY_RULES, 1_500);
    peers::report();
    other_games();
}

fn playing() {
    races();
    threads_and_memory();
    growth();
    solver();
    traces::report();
    editing::report();
}

fn start_up() {
    write(
        "short.yaml",
        "rules: robots\nboard: robots-example\nmoves: U U U R R R UR DR\n",
    );
    write(
        "short-rally.yaml",
        "rules: cogo-rally\nmoves: [[5F1, 5L, 5F2, 5S]]\n",
    );
    let [version, robots, rally] = repeated(
        ["--version", "run short.yaml", "run short-rally.yaml"].map(gridrules),
        201,
    );
    println!(
        "Loading and playing a short scenario, whole process, against --version ({:.2} ms)",
        version.wall_seconds * 1e3
    );
    for (name, run) in [("robots", robots), ("cogo-rally", rally)] {
        println!(
            "  {name:<14} {:.2} ms, {:.1} times",
            run.wall_seconds * 1e3,
            run.wall_seconds / version.wall_seconds
        );
    }
}

fn against_native(rules: &str, text: &str, games: u64) {
    write(
        "copy.yaml",
        &text
            .replace(&format!("name: {rules}"), "name: mine")
            .replace("phases:", "# Edited.\nphases:"),
    );
    let mut baseline = Command::new(std::env::current_exe().expect("the benchmark has a path"));
    baseline.args(["native", rules, &games.to_string()]);
    let mut commands = [baseline, sim(rules, games), sim("copy.yaml", games)];
    let rounds = [(); RATIO_REPEATS].map(|()| commands.each_mut().map(once));
    let times = rounds
        .each_ref()
        .map(|runs| runs.each_ref().map(Usage::nanoseconds_a_turn));
    let [native_time, engine_time] = [0, 1].map(|run| median(times.map(|it| it[run])));
    let [ratio, copy_ratio] = [1, 2].map(|run| median(times.map(|it| it[run] / it[0])));
    println!(
        "  {rules:<14} {engine_time:.0} ns, {ratio:.2} times the hand-written {native_time:.0} ns; a user's copy {copy_ratio:.2} times",
    );
    let [native, engine, _] = &rounds[0];

    let report = engine.json();
    let seats = report["seats"].as_array().expect("the report has seats");
    let means = [
        ("turns", "turns", vec![&report["length"]["mean"]]),
        (
            "points",
            "score",
            seats.iter().map(|it| &it["score"]["mean"]).collect(),
        ),
    ];
    for (what, key, parts) in means {
        let number = |value: &Value| value.as_f64().expect("a mean is a number");
        let ours: f64 = parts.iter().map(|mean| number(&mean["value"])).sum();
        let margin: f64 = parts
            .iter()
            .map(|mean| number(&mean["interval"][1]) - number(&mean["value"]))
            .sum();
        let theirs = native.number(key) / games as f64;
        // Each side has that 95% margin, so three of them are over four standard errors of the difference.
        assert!(
            (ours - theirs).abs() <= 3.0 * margin,
            "{rules} is not the baseline's game: {ours} {what} against {theirs}"
        );
        println!(
            "  {:<14} {ours:.3} {what} a game, and {theirs:.3} by hand",
            ""
        );
    }
}

fn other_games() {
    println!("\nEach game, a turn with tracing off (CPU) and on (through the library)");
    for (rules, games) in [
        ("robots", 500_000),
        ("cogo-rally", 1_000),
        ("bsd-robots", 20_000),
        ("classic-rally", 4_000),
        ("sokoban", 200),
        ("four-in-a-row", 100_000),
    ] {
        let [untraced] = side_by_side([sim(rules, games)]);
        let game = Game::load(rules).expect("it is built in");
        let start = Instant::now();
        let play = |seed| {
            game.run(seed, (0..game.seats()).map(|_| Entrant::Random), |_| {})
                .expect("it plays")
                .turns
        };
        let turns: u32 = (0..games / 20).map(play).sum();
        let (off, on) = (
            untraced.nanoseconds_a_turn(),
            start.elapsed().as_secs_f64() * 1e9 / f64::from(turns),
        );
        println!(
            "  {rules:<14} {off:.0} ns off, {on:.0} ns on, {:.0} times",
            on / off
        );
    }
}

fn threads_and_memory() {
    println!("\nTwo threads against one, games a second");
    for (rules, games) in [("robots", 600_000), ("cogo-rally", 1_500)] {
        let command = |threads| {
            gridrules(&format!(
                "sim {rules} --games {games} --bot random --format json --threads {threads}"
            ))
        };
        let [one, two] = repeated([command(1), command(2)], RATIO_REPEATS);
        assert_eq!(one.output, two.output, "the result depends on the threads");
        println!(
            "  {rules:<14} {:.2} times",
            one.wall_seconds / two.wall_seconds
        );
    }
    println!("\nPeak memory of sim, on all cores");
    for games in [10_000, 10_000_000] {
        let run = once(&mut gridrules(&format!(
            "sim robots --games {games} --bot random"
        )));
        println!("  {games:<14} games of robots, {:.0} MB", run.megabytes);
    }
}

fn growth() {
    println!("\nTime for each piece that acts in a turn, set-up included");
    let robots = |robots, width, height| {
        format!("robots --set robots={robots} --set width={width} --set height={height}")
    };
    compare_sizes([
        ("5 robots, 20 by 13", robots(5, 20, 13), 1_000_000),
        ("50 robots, 63 by 41", robots(50, 63, 41), 150_000),
        ("5,000 robots, 500 by 500", robots(5_000, 500, 500), 1_500),
    ]);
    let rows = SAMPLE_BOARD
        .lines()
        .skip_while(|line| !line.is_empty())
        .skip(1)
        .map(|row| [row; 5].join(" ") + "\n");
    write("ten.board", &rows.collect::<String>().repeat(2));
    compare_sizes([
        ("4 racers, 12 by 12", "cogo-rally".to_owned(), 2_000),
        (
            "40 racers, 60 by 24",
            "cogo-rally --board ten.board".to_owned(),
            200,
        ),
    ]);
}

fn compare_sizes<const N: usize>(cases: [(&str, String, u64); N]) {
    let runs = side_by_side(
        cases
            .each_ref()
            .map(|(_, target, games)| sim(target, *games)),
    );
    let mut smallest = None;
    for ((name, target, _), run) in cases.iter().zip(runs) {
        let each = run.nanoseconds_a_turn() / acting_pieces(target);
        println!(
            "  {name:<26} {each:.1} ns, {:.2} times the smallest",
            each / *smallest.get_or_insert(each)
        );
    }
}

/// The mean number of pieces that have an event in a turn, over some traced games.
fn acting_pieces(target: &str) -> f64 {
    const ENOUGH: usize = 3_000;
    let (mut pieces, mut turns, mut seed) = (0, 0, 0);
    while pieces < ENOUGH || seed < 12 {
        let trace = once(&mut gridrules(&format!(
            "run {target} --bot random --format jsonl --max-turns 50 --seed {seed}"
        )));
        for record in trace
            .output
            .lines()
            .filter(|line| line.starts_with(r#"{"type":"turn""#))
        {
            let record: Value = serde_json::from_str(record).expect("a record is JSON");
            let events = record["events"].as_array().expect("a turn has events");
            pieces += events
                .iter()
                .filter_map(|event| event["piece"]["id"].as_u64())
                .collect::<HashSet<_>>()
                .len();
            turns += 1;
        }
        seed += 1;
    }
    pieces as f64 / f64::from(turns)
}

fn solver() {
    println!("\nThe solver and the search bot");
    let [solved] = side_by_side([gridrules("solve cogo-rally --set robots=1 --format json")]);
    let steps = solved.number("steps");
    println!(
        "  the sample board proved in {steps} steps, {:.0} ns a step, {:.0} MB",
        solved.cpu_seconds * 1e9 / steps,
        solved.megabytes
    );
    let played = once(&mut gridrules(
        "sim robots --games 500 --bot search --threads 1 --format json",
    ));
    println!(
        "  robots played for {} points at {:.3} s a game",
        played.json()["mean_scores"][0],
        played.cpu_seconds / 500.0
    );
}
