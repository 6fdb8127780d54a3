//! Damaged files never panic, and what `check` accepts can be started.

use std::cell::Cell;
use std::path::Path;

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::TestRunner;

use super::{Formatted, Template, check, describe, flatten, sample};
use crate::diagnostic::{Diagnostic, Severity};
use crate::load::{Loaded, Loader, Location, Request, Shelf};
use crate::players::{BotSpec, Referee};
use crate::property_tests::repeatable;
use crate::workbench::Judge;

const ODDITIES: [&str; 32] = [
    "",
    "0",
    "-1",
    "2147483647",
    "-2147483648",
    "99999999999",
    "unlimited",
    "none",
    "null",
    "~",
    "true",
    "[]",
    "{}",
    "[",
    "}",
    "\"",
    ":",
    ",",
    "#",
    "|",
    "\n",
    "\t",
    "é",
    "*a",
    "&a",
    "{dir}",
    "(",
    "1 / 0",
    "outer",
    "[0, 0]",
    "@",
    "+",
];

const SCENARIOS: [&str; 3] = [
    "rules: robots\nseed: 7\nset: { jumps: 2, width: 9, height: 6 }\nmoves: U 2(R D) T\nmax_turns: 9\n\
     expect: { outcome: win, winner: 0, after: { 1: { player: { at: [1, 2] } }, end: { robot#2: removed } } }\n",
    "rules: cogo-rally\ngrid: |\n  S CR 1\n  S H LL\npieces:\n  - { kind: robot, at: [0, 0], facing: east, vars: { lives: 3, home: [0, 1] } }\n  \
     - { kind: robot, at: [0, 1] }\nmoves:\n  - [F2@87 R@15 F1@44 S@3 B@61, L@9 F3@70 F1@52 U@52 S@1]\n",
    "rules: classic-rally\nset: { robots: 1 }\nmoves:\n  - F1@490 L@70 R@80 U@10 B@430 power_down=yes\n  - \"-\"\n",
];

#[derive(Clone, Debug)]
enum Damage {
    /// A word gives way to another word of the file.
    Swap(Index, Index),
    Spoil(Index, &'static str),
    Insert(Index, &'static str),
    DropLine(Index),
    CopyLine(Index, Index),
}

fn damages() -> impl Strategy<Value = Vec<Damage>> {
    let (index, oddity) = (any::<Index>, || select(&ODDITIES[..]));
    let one = prop_oneof![
        4 => (index(), index()).prop_map(|(at, from)| Damage::Swap(at, from)),
        3 => (index(), oddity()).prop_map(|(at, oddity)| Damage::Spoil(at, oddity)),
        1 => (index(), oddity()).prop_map(|(at, oddity)| Damage::Insert(at, oddity)),
        2 => index().prop_map(Damage::DropLine),
        1 => (index(), index()).prop_map(|(at, from)| Damage::CopyLine(at, from)),
    ];
    proptest::collection::vec(one, 1..3)
}

fn damaged(text: String, damage: &Damage) -> String {
    let is_letter = |c: char| c.is_alphanumeric() || c == '_';
    let characters: Vec<char> = text.chars().collect();
    let mut parts: Vec<String> = match damage {
        Damage::DropLine(_) | Damage::CopyLine(..) => {
            text.split_inclusive('\n').map(str::to_owned).collect()
        }
        _ => characters
            .chunk_by(|&a, &b| is_letter(a) && is_letter(b))
            .map(String::from_iter)
            .collect(),
    };
    let words: Vec<usize> = (0..parts.len())
        .filter(|&part| parts[part].contains(is_letter))
        .collect();
    match damage {
        _ if words.is_empty() => {}
        Damage::Swap(at, from) => parts[*at.get(&words)] = parts[*from.get(&words)].clone(),
        Damage::Spoil(at, oddity) => parts[*at.get(&words)] = (*oddity).to_owned(),
        Damage::Insert(at, oddity) => at.get_mut(&mut parts).push_str(oddity),
        Damage::DropLine(at) => at.get_mut(&mut parts).clear(),
        Damage::CopyLine(at, from) => parts.insert(at.index(parts.len()), from.get(&parts).clone()),
    }
    parts.concat()
}

fn built_ins(shelf: Shelf) -> Vec<String> {
    shelf
        .names()
        .into_iter()
        .map(|name| {
            Loader::default()
                .read(&Location::BuiltIn(shelf, name))
                .unwrap()
                .text
                .clone()
        })
        .collect()
}

/// Whether `check` accepts the file. Whatever it says must have a place.
fn is_accepted(path: &Path, inspect: impl FnMut(&Loaded) -> Vec<Diagnostic>) -> bool {
    let targets = [path.display().to_string()];
    let report = check(&Loader::default(), &targets, &[], inspect);
    for diagnostic in &report.diagnostics {
        assert!(
            diagnostic.span.is_some(),
            "no place: {}",
            diagnostic.message
        );
    }
    report.count(Severity::Error) == 0
}

/// Checks damaged copies of the texts, and gives `if_accepted` the path of each that passes.
/// The error tells of the first panic, with the least damage that causes it.
fn try_damaged(
    name: &str,
    texts: Vec<String>,
    inspect: fn(&Loaded) -> Vec<Diagnostic>,
    if_accepted: impl Fn(&Path),
) -> Result<(), String> {
    const CASES: u32 = 256;
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(name);
    let (accepted, refused) = (Cell::new(0), Cell::new(0));
    let mut runner = TestRunner::new(ProptestConfig {
        cases: CASES,
        max_shrink_iters: 32,
        ..repeatable()
    });
    let outcome = runner.run(&(select(texts), damages()), |(sound, damages)| {
        let text = damages.iter().fold(sound.clone(), damaged);
        std::fs::write(&path, &text).unwrap();
        if is_accepted(&path, inspect) {
            accepted.set(accepted.get() + u32::from(text != sound));
            if_accepted(&path);
        } else {
            refused.set(refused.get() + 1);
        }
        Ok(())
    });
    outcome.map_err(|failure| failure.to_string())?;
    // If nearly all went one way, half of the property would hold for want of cases.
    let (accepted, refused) = (accepted.get(), refused.get());
    println!("{name}: {accepted} accepted, {refused} refused");
    assert!(
        accepted.min(refused) >= CASES / 32,
        "{accepted} accepted, {refused} refused"
    );
    Ok(())
}

fn nothing_more(_: &Loaded) -> Vec<Diagnostic> {
    vec![]
}

fn load(path: &Path) -> Loaded {
    Loader::default()
        .load(&Request {
            target: path.display().to_string(),
            ..Request::default()
        })
        .unwrap()
}

/// The game must start. Later it may run out of a budget, which is an error and no panic.
fn play(loaded: &Loaded) {
    loaded.game.start(loaded.seed).unwrap();
    let bots = BotSpec::seat(&[BotSpec::Random], &loaded.game).unwrap();
    let mut referee = Referee::new(&loaded.game, bots, Some(12));
    let mut judge = loaded
        .scenario
        .as_ref()
        .and_then(|it| Judge::of(it, &loaded.game));
    let played = referee.record(loaded.seed, loaded.script.as_ref(), true, |record| {
        judge.iter_mut().for_each(|judge| judge.follow(&record));
        Ok::<_, crate::diagnostic::Error>(())
    });
    if let Err(error) = played {
        assert!(error.to_string().contains("limit"), "{error}");
    }
}

#[test]
fn damaged_rule_files() {
    let if_accepted = |path: &Path| {
        // Damage can turn a rule file into a scenario.
        let rules = Loader::default().rules(&Location::File(path.to_owned()));
        let Ok(rules) = rules else {
            return play(&load(path));
        };
        assert!(describe(&rules.rules).contains("Symbols"));
        if sample::has_own_board(&rules.rules) {
            play(&load(path));
            let scenario = path.with_file_name("game.yaml");
            let _ = std::fs::remove_file(&scenario);
            let created = Template::Scenario.create(&Loader::default(), &scenario, &rules);
            play(&load(&created.unwrap()));
            std::fs::write(path, flatten(&Loader::default(), &rules, path).unwrap()).unwrap();
            load(path);
        }
    };
    try_damaged(
        "rules.yaml",
        built_ins(Shelf::Rules),
        nothing_more,
        if_accepted,
    )
    .unwrap();
}

#[test]
fn damaged_boards() {
    let if_accepted = |path: &Path| {
        let load_as = |as_part| {
            let request = Request::new(path.display().to_string());
            Loader::default().load(&Request { as_part, ..request })
        };
        let (loader, before) = (Loader::default(), load_as(true).unwrap());
        if !before.header.is_part && !before.setup.is_floor() {
            play(&load_as(false).unwrap());
        }
        Formatted::read(&loader, path, &[])
            .unwrap()
            .write(loader.files())
            .unwrap();
        assert!(!Formatted::read(&loader, path, &[]).unwrap().differs);
        let after = load_as(true).unwrap();
        assert!(after.game.board.same_as(&before.game.board));
    };
    try_damaged(
        "level.board",
        built_ins(Shelf::Boards),
        nothing_more,
        if_accepted,
    )
    .unwrap();
}

fn scenarios() -> Vec<String> {
    SCENARIOS.map(str::to_owned).to_vec()
}

#[test]
fn damaged_scenarios() {
    try_damaged("game.yaml", scenarios(), nothing_more, |path| {
        play(&load(path))
    })
    .unwrap();
}

#[test]
fn planted_faults_are_caught() {
    let failure = |inspect, if_accepted: fn(&Path)| {
        try_damaged("game.yaml", scenarios(), inspect, if_accepted).unwrap_err()
    };
    assert!(failure(|_| panic!("in the check"), |_| {}).contains("in the check"));
    assert!(failure(nothing_more, |_| panic!("in play")).contains("in play"));
    // A note with a place of its own must not pass for the error's.
    let placeless = |loaded: &Loaded| {
        let elsewhere = loaded.game.board.span.clone();
        vec![Diagnostic::error("planted").related(elsewhere, "a note")]
    };
    assert!(failure(placeless, |_| {}).contains("no place: planted"));
}

#[test]
fn the_scenarios_are_sound_before_they_are_damaged() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.yaml");
    for text in SCENARIOS {
        std::fs::write(&path, text).unwrap();
        assert!(is_accepted(&path, nothing_more), "{text}");
    }
}
