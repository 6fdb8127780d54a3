use proptest::prelude::*;

use super::*;
use crate::property_tests::repeatable;
use crate::syntax::catalogue;

const LETTERS: &[&str] = &["U", "D", "L", "R"];
const WORDS: &[&str] = &["U", "R", "UR", "F1", "F2", "put", "zurück"];

/// The moves written out in full.
fn expanded(text: &str, actions: &[&str]) -> Result<String> {
    let spell = |written: Written| match written {
        Written::Nothing(range) => text[range].to_owned(),
        Written::Answer { question, answer } => format!("{}={}", &text[question], &text[answer]),
        Written::Action {
            action,
            target,
            number,
            ..
        } => {
            let target = target.map(|target| match target {
                Target::Piece(id) => format!(":{id}"),
                Target::Id(id) => format!(":#{id}"),
                Target::Kind(kind) => format!(":{}", &text[kind]),
                Target::Cell(Point { x, y }) => format!("[{x},{y}]"),
            });
            let number = number.map(|number| format!("@{number}"));
            format!(
                "{}{}{}",
                actions[action],
                target.unwrap_or_default(),
                number.unwrap_or_default()
            )
        }
    };
    Ok(parse(&Source::new("a", text), actions)?
        .into_iter()
        .map(spell)
        .collect::<Vec<_>>()
        .join(" "))
}

#[test]
fn every_form_is_read() {
    for (text, actions, moves) in [
        (" ,\n", WORDS, ""),
        ("u,ur\u{a0}f2@87\n- ZURÜCK ", WORDS, "U UR F2@87 - zurück"),
        (
            "U:2@40 U:red put[3, 4]@-1 power_down=yes",
            WORDS,
            "U:2@40 U:red put[3,4]@-1 power_down=yes",
        ),
        ("U:#2@40 2R:#0", WORDS, "U:#2@40 R:#0 R:#0"),
        (
            "2(F1 2(R)) 2F2@5 (U -)",
            WORDS,
            "F1 R R F1 R R F2@5 F2@5 U -",
        ),
        ("3r2(dull)", LETTERS, "R R R D U L L D U L L"),
        ("dlU2rL:1@7 u(d)l", LETTERS, "D L U R R L:1@7 U D L"),
    ] {
        assert_eq!(expanded(text, actions).unwrap(), moves);
    }
}

#[test]
fn each_letter_of_a_run_has_its_own_range() {
    let moves = parse(&Source::new("a", " u2d@5"), LETTERS).unwrap();
    let action = |action, number, range| Written::Action {
        to: None,
        action,
        target: None,
        number,
        range,
    };
    assert_eq!(
        moves,
        [
            action(0, None, 1..2),
            action(1, Some(5), 3..6),
            action(1, Some(5), 3..6)
        ]
    );
}

#[test]
fn mistakes_get_their_cures() {
    let words = [
        "UUU",
        "F3",
        "jump",
        "3 U",
        "0U",
        "2(U",
        "U)",
        "2()",
        "U@",
        "U @5",
        "U@5:2",
        "U@5R",
        "U@9999999999",
        "U:",
        "put[3]",
        "put[3,99999]",
        "a = yes",
        "a=",
        "a=yes@3",
        "U;R",
        "U-R",
        "-U",
        "1000001U",
        "1000(1000(2U))",
        "99999999999999999999999U",
    ];
    let problems = |actions| move |source| Vec::from_iter(parse(&source, actions).err());
    insta::assert_snapshot!(
        catalogue(&words, problems(WORDS)) + &catalogue(&["uuxd", "U3", "up"], problems(LETTERS))
    );
}

#[test]
fn length_and_nesting_are_limited() {
    let length = |text: String| {
        parse(&Source::new("a", &text), LETTERS)
            .map(|moves| moves.len())
            .ok()
    };
    assert_eq!(length("ud".repeat(MAX_MOVES / 2)), Some(MAX_MOVES));
    assert_eq!(length("u".repeat(MAX_MOVES + 1)), None);
    let nested = |depth: usize| format!("{}u{}", "(".repeat(depth), ")".repeat(depth));
    assert_eq!(
        [MAX_NESTING, MAX_NESTING + 1].map(nested).map(length),
        [Some(1), None]
    );
}

proptest! {
    #![proptest_config(repeatable())]

    #[test]
    fn any_text_expands_to_moves_that_read_back_or_gets_a_cure(text in "([udé2 ]|[-udx02()@:=, ]|\\[1,2\\]){0,8}") {
        match expanded(&text, LETTERS) {
            Ok(moves) => prop_assert_eq!(expanded(&moves, LETTERS).unwrap(), moves),
            Err(problem) => prop_assert!(problem.span.is_some() && !problem.hints.is_empty()),
        }
    }
}
