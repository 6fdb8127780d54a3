//! How `test` grows with the scenarios, and `diff` with the turns.

use std::path::Path;

use crate::measure::{Usage, gridrules, once, side_by_side, side_by_side_exiting, write};

const RULE_SETS: [&str; 5] = [
    "robots",
    "bsd-robots",
    "cogo-rally",
    "classic-rally",
    "sokoban",
];
const SCENARIOS: [usize; 2] = [100, 1_000];
const TURNS: [usize; 3] = [1_000, 10_000, 100_000];

pub fn report() {
    suites();
    mutation();
    diffs();
}

fn suites() {
    println!("\nTesting saved random games of up to 50 turns, of all five rule sets");
    for count in SCENARIOS {
        let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("suite-{count}"));
        if folder.exists() {
            std::fs::remove_dir_all(folder).expect("the folder is writable");
        }
        for (seed, rules) in RULE_SETS.iter().cycle().take(count).enumerate() {
            let save = format!("--save suite-{count}/{seed}.yaml");
            once(&mut gridrules(&format!(
                "run {rules} --bot random --max-turns 50 --seed {seed} {save}"
            )));
        }
        once(&mut gridrules(&format!("test suite-{count} --update")));
    }
    let runs = side_by_side(SCENARIOS.map(|count| gridrules(&format!("test suite-{count}"))));
    for (count, run) in SCENARIOS.iter().zip(&runs) {
        assert_eq!(run.output, format!("{count} scenarios: {count} passed\n"));
    }
    print_growth("scenario", SCENARIOS, &runs);
}

pub fn mutation() {
    println!("\nMutating the largest shipped suite, and writing one from nothing");
    let shipped = Path::new(env!("CARGO_MANIFEST_DIR")).join("snapshots/classic-rally");
    let mutated = once(gridrules("mutate --format json").arg(&shipped));
    let tested = once(gridrules("test").arg(&shipped));
    println!(
        "  {} edits in {:.1} s, with {:.1} s of CPU; an edit costs {:.2} times a run of `test`",
        mutated.number("edits"),
        mutated.wall_seconds,
        mutated.cpu_seconds,
        mutated.cpu_seconds / mutated.number("edits") / tested.cpu_seconds,
    );
    for rules in RULE_SETS {
        let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("new-suite");
        if folder.exists() {
            std::fs::remove_dir_all(folder).expect("the folder is writable");
        }
        let run = once(&mut gridrules(&format!(
            "new suite new-suite --rules {rules}"
        )));
        let summary = run.output.lines().last().unwrap_or_default();
        println!(
            "  {rules:<14} {:.1} s, with {:.1} s of CPU: {summary}",
            run.wall_seconds, run.cpu_seconds
        );
    }
}

fn diffs() {
    for format in ["text", "jsonl"] {
        for turns in TURNS {
            let pacing = format!("{}(R L)", turns / 2 - 2);
            let games = [
                ("base", "R L", "R L"),
                ("first", "D U", "R L"),
                ("last", "R L", "R D"),
            ];
            for (name, opening, close) in games {
                write(
                    "walk.yaml",
                    &format!(
                        "rules: sokoban\ngrid: |\n  @--$.\n  -----\nmoves: {opening} {pacing} {close}\n"
                    ),
                );
                let trace = once(&mut gridrules(&format!("run walk.yaml --format {format}")));
                write(&format!("{name}-{turns}.trace"), &trace.output);
            }
        }
        for parting in ["first", "last"] {
            println!("\nDiffing two {format} traces that part in the {parting} turn");
            let commands = TURNS.map(|turns| {
                gridrules(&format!("diff base-{turns}.trace {parting}-{turns}.trace"))
            });
            let runs = side_by_side_exiting(1, commands);
            for (turns, run) in TURNS.iter().zip(&runs) {
                let turn = if parting == "first" { 1 } else { *turns };
                assert!(
                    run.output
                        .starts_with(&format!("The games part at round {turn}, turn {turn},"))
                );
            }
            print_growth("turn", TURNS, &runs);
        }
    }
}

fn print_growth<const N: usize>(noun: &str, sizes: [usize; N], runs: &[Usage; N]) {
    let each = |index: usize| runs[index].cpu_seconds * 1e6 / sizes[index] as f64;
    for (index, (size, run)) in sizes.iter().zip(runs).enumerate() {
        println!(
            "  {size:>7} {noun}s in {:.3} s; {:.1} µs of CPU each, {:.2} times the smallest",
            run.wall_seconds,
            each(index),
            each(index) / each(0),
        );
    }
}
