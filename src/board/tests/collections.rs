//! Level collections: `.sok`, `.xsb` and `.slc`.

use std::sync::Arc;

use proptest::prelude::*;
use proptest::sample::select;

use super::*;
use crate::property_tests::repeatable;

const FIRST: &str = "#####\n#@$.#\n#####\n";
const SECOND: &str = " #####\n##+* #\n#  $ #\n######\n";

fn file(name: &str, text: &str) -> Result<BoardFile> {
    BoardFile::parse(&Source::new(name, text))
}

/// One level written out again, or its errors.
fn level(name: &str, text: &str, which: &str) -> String {
    let alphabet = store();
    match file(name, text).and_then(|file| file.board(Some(which), &alphabet)) {
        Ok((_, board)) => write_board(&board, &alphabet),
        error => brief(error),
    }
}

/// Checks that the file has just the two levels. `{1}` and `{2}` stand for them.
#[track_caller]
fn assert_has_both(name: &str, template: &str) -> String {
    let text = template.replace("{1}", FIRST).replace("{2}", SECOND);
    let found = ["1", "2"].map(|which| level(name, &text, which));
    assert_eq!(found, [FIRST, SECOND], "{text}");
    assert!(level(name, &text, "3").contains("`#1` to `#2`"), "{text}");
    let formatted = format(&Source::new(name, &text), &store()).unwrap();
    assert_eq!(formatted, text);
    text
}

#[test]
fn headers_and_notes_are_not_levels() {
    let headers = [
        ":: Wall......: #  # :......Wall ::\n::   ------   ::\n::::::\n",
        "******************\n",
        "* * * * *\n-.-.-.-\n",
        "$$$$$$$$\n",
        "+---------+\n| Set one |\n+---------+\n",
        "#############\n# My levels #\n#############\n",
        "#############\n#### Bob ####\n#   2024    #\n#############\n",
        "##########\n#  12    #\n##########\n",
        "Comment:\n#####\n#@$.#\n#####\n\nname: no header\nComment-End:\n",
        "; me@example.org\nseed: 12\nrule: push\nDate: 1.2.3\n",
        "Solution\n2(rR)3lU\n",
        "...\n1.\nb\n#1\n",
    ];
    for header in headers {
        let everywhere = format!("{header}\n{{1}}\n{header}\n{{2}}\n{header}");
        assert_has_both("a.sok", &everywhere);
    }
    assert_has_both("a.sok", "#  # ###\n####  #\n#  # ###\n\n{1}\n{2}");
    let long_solution = "lR".repeat(100_000);
    assert_has_both("a.XSB", &format!("{{1}}\n{long_solution}\n\n{{2}}"));
}

#[test]
fn titles_pick_levels() {
    let templates = [
        "Opener\n\n{1}\nSecond\n\n{2}",
        "Opener\n{1}Second\n{2}",
        "; Opener\n{1}; Second\n{2}",
        "My set\n\n'Opener'\n{1}Author: Anon\n\nSolution\nrR\n\n'Second'\n{2}",
        "{1}; Opener\n\n{2}; Second\n",
        "Title: My set\n\n{1}Title: Opener\nComment:\nTitle: Second\nComment-End:\n\n{2}Title: Second\n",
        "Title: Opener\n{1}\nTitle: Second\n{2}",
        "rules: any\nname: Opener\n{1}\nname: Second\n{2}",
    ];
    for template in templates {
        let text = assert_has_both("a.sok", template);
        let found = ["opener", "Second"].map(|title| level("a.sok", &text, title));
        assert_eq!(found, [FIRST, SECOND], "{text}");
    }
    let last_has_none = assert_has_both("a.sok", "{1}Title: Opener\n\n{2}");
    assert_eq!(level("a.sok", &last_has_none, "Opener"), FIRST);
    assert_has_both("a.sok", "Opener\n------\n{1}\n#### Level 2 ####\n{2}");
    assert_has_both("a.sok", "Opener\n******\n{1}\n#2\n{2}");
}

#[test]
fn rows_may_be_encoded() {
    assert_has_both("a.sok", "5#\n#pb.#\n5#\n\n-5#\n2#PB_#\n#2-b-#\n6#\n");
    assert_has_both("a.sok", "5#|#@$.#|5#|\n\n 2(2#)#|2#+* #|\n#2 $ #|3(2(#))\n");
    let tall = level("a.sok", "3#|#@#|2(#-#|)#$#|#.#|3#", "1");
    assert_eq!(tall, "###\n#@#\n# #\n# #\n#$#\n#.#\n###\n");
}

#[test]
fn a_symbol_of_the_rules_or_a_legend_has_no_other_meaning() {
    let text = "legend:\n  b = goal\n  2 = wall\n\n#2###\n#@$b#\n#####\n";
    assert_eq!(level("a.sok", text, "1"), FIRST);
    assert_eq!(level("a.sok", "@$.\n\n.$@\n", "2"), ".$@\n");
    let plain = file("a.sok", "Title\nS 0\n0 1").unwrap();
    assert_eq!(plain.boards(&factory()).unwrap()[0].1.area(), 4);
}

#[test]
fn a_level_with_a_slip_is_an_error_and_keeps_its_number() {
    let cases = [
        ("#####\n#@x.#\n#####\n", "2:3: unknown symbol `x`"),
        ("#####\n#pbx#\n#####\n", "2:4: unknown symbol `x`"),
        ("##x##\n#@$.#\n#####\n", "1:3: unknown symbol `x`"),
        ("XXXXX\n#@$.#\n#####\n", "1:1: unknown symbol `XXXXX`"),
        ("#####\n#@$.#\n#oops\n", "3:2: unknown symbol `oo`"),
        (
            "#####\n#@$.#\nsome words\n#####\n",
            "3:1: unknown symbol `some`",
        ),
        ("12#|#@3-$2x.#|12#\n", "1:11: unknown symbol `x`"),
        ("5#|#@$.#|2(5#\n", "1:11: unknown symbol `(`"),
        ("5#|#@$.#|#5\n", "1:11: unknown symbol `5`"),
        ("#####\n#@$.#\n\n#####\n", "4:1: this line is set apart"),
        ("#####\n\n#@$.#\n\n#####\n", "1:1: this line is set apart"),
        ("501#|#@$.#|5#\n", "1:4: this row has 501 cells"),
        ("#@$.999(999(999#))\n", "1:17: with its counts written out"),
        (
            "#@$.99999999999999999999999#\n",
            "1:28: with its counts written out",
        ),
    ];
    for (broken, error) in cases {
        let text = format!("{broken}\n{SECOND}");
        let found = level("a.sok", &text, "1");
        assert!(
            found.starts_with(&format!("a.sok:{error}")),
            "{text}\n{found}"
        );
        assert_eq!(level("a.sok", &text, "2"), SECOND, "{text}");
    }
    let unfinished = format!("{FIRST}\n###\n# #\n###\n\n{SECOND}");
    assert_eq!(level("a.sok", &unfinished, "3"), SECOND);
}

#[test]
fn counts_cannot_pass_the_limit_on_cells() {
    let found = level("a.sok", &"#@$.400(400#|)\n\n".repeat(100), "1");
    assert!(found.contains("more cells than the limit"), "{found}");
}

const XML: &str = r#"
<?xml version="1.0" encoding="ISO-8859-1"?>
<Levels xmlns="urn:x"><Title>Nuts &amp; bolts</Title>
  <LevelCollection>
    <!-- <Level><L>#</L></Level> -->
    <Level Id="One &amp; all"><L>5#</L><L>#&#64;$.#  </L><L><![CDATA[#####]]></L></Level>
    <Level Id="Second" Width="6" Height="4">
      <L> #####</L>
      <L>##+*-#</L>
      <L>#  $ #</L>
      <L>######</L>
    </Level>
  </LevelCollection>
</Levels>
"#;

#[test]
fn xml_levels_are_picked_by_number_or_id() {
    assert_has_both("a.SLC", XML);
    assert_eq!(level("a.slc", XML, "one & all"), FIRST);
    assert_eq!(level("a.slc", XML, "Second"), SECOND);
}

#[test]
fn mistakes_in_xml_have_their_places() {
    let many_attributes: String = (0..200).map(|it| format!(" a{it}=''")).collect();
    let cases = [
        ("#  $ #", "#  $x#", "10:14: unknown symbol `x`"),
        (
            "<L>#  $ #</L>",
            "#  $ #",
            "10:7: this text is in a level, but in no row",
        ),
        (
            "#  $ #</L>",
            "#  $ #",
            "12:5: this is not valid XML: expected 'L' tag",
        ),
        ("Nuts &amp;", "Nuts &", "3:35: this is not valid XML"),
        (
            "</Levels>",
            "",
            "13:20: this XML ends before its tags are closed",
        ),
        (
            "<!-- <Level><L>#</L></Level> -->",
            "<L>#</L>",
            "5:5: this row is not directly inside",
        ),
        (
            "<!-- <Level><L>#</L></Level> -->",
            "<Level/><Level/>",
            "5:13: this board has no rows",
        ),
        (
            " Width",
            &(many_attributes + " Width"),
            "7:5: this tag has more attributes",
        ),
        (
            "<Levels ",
            "<!DOCTYPE a [<!ENTITY b 'c'>]><Levels ",
            "3:1: a level collection has no use",
        ),
    ];
    for (right, wrong, error) in cases {
        let found = level("a.slc", &XML.replace(right, wrong), "2");
        assert!(
            found.starts_with(&format!("a.slc:{error}")),
            "{wrong}\n{found}"
        );
    }
    let deep = "<a>".repeat(200_000) + &"</a>".repeat(200_000);
    assert!(level("a.slc", &deep, "1").starts_with("a.slc:1:1: there is no level here"));
}

#[test]
fn a_file_is_gone_through_once_for_each_alphabet() {
    fn is_shared_by_threads(_: &impl Sync) {}
    let file = file("a.sok", &format!("{FIRST}\n{SECOND}")).unwrap();
    is_shared_by_threads(&file);
    let (alphabet, other) = (store(), store());
    let first = file.contents(&alphabet).unwrap();
    assert!(!Arc::ptr_eq(&first, &file.contents(&other).unwrap()));
    assert!(Arc::ptr_eq(
        &first,
        &file.contents(&alphabet.clone()).unwrap()
    ));
}

const FRAGMENTS: [&str; 24] = [
    "#####",
    "#",
    "@",
    "$",
    ".",
    " ",
    "\n",
    "\n",
    "\n\n",
    "|",
    "(",
    ")",
    "3",
    "0",
    "p",
    "x",
    "é",
    "; ",
    "::",
    "Title: a",
    "Comment:",
    "Comment-End:",
    "word",
    "begin rows\n",
];

proptest! {
    #![proptest_config(ProptestConfig { cases: 3_000, ..repeatable() })]

    #[test]
    fn any_text_gives_levels_or_errors_with_places(parts in prop::collection::vec(select(&FRAGMENTS[..]), 0..40)) {
        let text = parts.concat();
        let xml = format!("<Level><L>{}</L></Level>", text.replace('\n', "</L><L>"));
        for (name, text) in [("a.sok", text), ("a.slc", xml)] {
            match file(name, &text).and_then(|file| file.boards(&store())) {
                Ok(boards) => prop_assert!(!boards.is_empty() && boards.iter().all(|(_, board)| board.area() > 0)),
                Err(error) => prop_assert!(!error.diagnostics.is_empty() && error.diagnostics.iter().all(|it| it.span.is_some())),
            }
        }
    }
}
