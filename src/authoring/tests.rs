//! Damaged files never panic, and what `check` accepts can be started.

use std::path::Path;

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use super::{Formatted, Template, check, describe, flatten, sample};
use crate::diagnostic::Severity;
use crate::load::{Judge, Loaded, Loader, Location, Request, Shelf};
use crate::players::{BotSpec, Referee};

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

/// Checks a damaged file. If it is accepted, `then` gets its path.
fn if_accepted(name: &str, text: String, damages: &[Damage], then: impl FnOnce(&Path)) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(name);
    std::fs::write(&path, damages.iter().fold(text, damaged)).unwrap();
    let report = check(
        &Loader::default(),
        &[path.display().to_string()],
        None,
        |_| vec![],
    );
    for diagnostic in &report.diagnostics {
        assert!(
            diagnostic.render(false).contains(" --> "),
            "no place: {}",
            diagnostic.message
        );
    }
    if report.count(Severity::Error) == 0 {
        then(&path);
    }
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
    let mut judge = loaded.scenario.as_ref().and_then(Judge::of);
    let played = referee.record(loaded.seed, loaded.script.as_ref(), true, |record| {
        judge.iter_mut().for_each(|judge| judge.follow(&record));
        Ok::<_, crate::diagnostic::Error>(())
    });
    if let Err(error) = played {
        assert!(error.to_string().contains("limit"), "{error}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn damaged_rule_files(text in select(built_ins(Shelf::Rules)), damages in damages()) {
        if_accepted("rules.yaml", text, &damages, |path| {
            // Damage can turn a rule file into a scenario.
            let Ok(rules) = Loader::default().rules(&Location::File(path.to_owned())) else { return play(&load(path)) };
            assert!(describe(&rules.rules).contains("Symbols"));
            if sample::has_own_board(&rules.rules) {
                play(&load(path));
                play(&load(&Template::Scenario.create(&Loader::default(), &path.with_file_name("game"), &rules).unwrap()));
                std::fs::write(path, flatten(&Loader::default(), &rules, path).unwrap()).unwrap();
                load(path);
            }
        });
    }

    #[test]
    fn damaged_boards(text in select(built_ins(Shelf::Boards)), damages in damages()) {
        if_accepted("level.board", text, &damages, |path| {
            let (loader, before) = (Loader::default(), load(path));
            play(&before);
            Formatted::read(&loader, path, None).unwrap().write(loader.files()).unwrap();
            assert!(!Formatted::read(&loader, path, None).unwrap().differs);
            assert!(load(path).game.board.same_as(&before.game.board));
        });
    }

    #[test]
    fn damaged_scenarios(text in select(&SCENARIOS[..]), damages in damages()) {
        if_accepted("game.yaml", text.to_owned(), &damages, |path| play(&load(path)));
    }
}

#[test]
fn the_scenarios_are_sound_before_they_are_damaged() {
    let mut accepted = 0;
    for text in SCENARIOS {
        if_accepted("game.yaml", text.to_owned(), &[], |_| accepted += 1);
    }
    assert_eq!(accepted, SCENARIOS.len());
}
