use proptest::prelude::*;
use serde_json::Value;

use super::*;
use crate::property_tests::repeatable;
use crate::yaml::{Place, to_string};

/// Words of the errors for valid YAML that is refused on purpose.
const TRAPS: [&str; 10] = [
    "no value",
    "of its own",
    "empty",
    "twice",
    "block",
    "comment",
    "a key must",
    "comma ends",
    "alias",
    "YAML's tags",
];

fn trees() -> impl Strategy<Value = Value> {
    let text =
        || "(null|true|0x1|<<|\\\\u|[-a1é#:,'\"|>!&*?%@(){}\\[\\]\\\\ \t\n\u{85}\u{a0}“]){0,6}";
    let leaf = prop_oneof![1 => Just(Value::Null), 9 => text().prop_map(Value::from)];
    leaf.prop_recursive(4, 24, 4, move |inner| {
        prop_oneof![
            prop::collection::vec(inner.clone(), 0..4).prop_map(Value::from),
            prop::collection::vec((text(), inner), 0..4).prop_map(Value::from_iter),
        ]
    })
}

/// Pieces of YAML in any order, some of which happen to be valid.
fn jumbles() -> impl Strategy<Value = String> {
    let pieces = [
        "a: ", "b: ", "c:", "é", "x", "1", "null", " ", "  ", "\n", "\n", "\n  ", "\n    ", "- ",
        "-", "[", "]", "{", "}", ", ", "'", "\"", "'q'", "\"q\"", "|", "|2", ">-", " #", "#", ":",
        "&n ", "*n", "!", "? ", "---", "...", "\t", "\\", "%", "(",
    ];
    prop::collection::vec(prop::sample::select(pieces.to_vec()), 0..12)
        .prop_map(|pieces| pieces.concat())
}

/// Asserts that a tree is what `serde_yaml` alone reads, and that each place holds the text that it should.
fn assert_agrees(documents: &Documents, node: &Node, value: &serde_yaml::Value) {
    let assert_placed = |text: &str, place: Place| {
        let letters = |text: &str| text.replace(|c: char| !c.is_alphabetic(), "");
        let span = documents.span(place);
        assert!(
            span.text().contains(['\\', '#']) || letters(span.text()) == letters(text),
            "{text:?} at {span}"
        );
    };
    match &node.shape {
        Shape::Null => assert!(value.is_null()),
        Shape::Text(text) => {
            assert!(value.is_number() || value.is_bool() || value.as_str() == Some(text));
            assert_placed(text, node.place);
            documents
                .excerpt(&node.as_text().unwrap())
                .whole()
                .in_file();
        }
        Shape::List(items) => {
            assert_eq!(items.len(), value.as_sequence().unwrap().len());
            items
                .iter()
                .enumerate()
                .for_each(|(index, item)| assert_agrees(documents, item, &value[index]));
        }
        Shape::Map(entries) => {
            assert_eq!(entries.len(), value.as_mapping().unwrap().len());
            for ((key, node), value) in entries.iter().zip(value.as_mapping().unwrap().values()) {
                assert_placed(key, key.place);
                assert_agrees(documents, node, value);
            }
        }
    }
}

proptest! {
    #![proptest_config(repeatable())]

    #[test]
    fn a_tree_reads_back_however_it_is_written(tree in trees()) {
        let json_text = serde_json::to_string_pretty(&tree).unwrap().replace('\u{85}', "\\u0085");
        for text in [to_string(&tree), json_text] {
            let (documents, node) = parse(&text);
            prop_assert_eq!(&json(&node), &tree, "{}", text);
            prop_assert_eq!(&json(&documents.read(&node, &mut vec![]).unwrap()), &tree);
        }
    }

    #[test]
    fn any_text_is_read_as_serde_yaml_reads_it_or_refused_for_a_reason(text in jumbles()) {
        let mut documents = Documents::default();
        match documents.parse(Source::new("a", &text)) {
            Ok(node) => {
                let first = serde_yaml::Deserializer::from_str(&text).next().unwrap();
                assert_agrees(&documents, &node, &serde::Deserialize::deserialize(first).unwrap());
            }
            Err(error) => {
                let problem = &error.diagnostics[0];
                prop_assert!(problem.span.is_some() && !problem.hints.is_empty(), "{}", error);
                let is_trap = TRAPS.iter().any(|words| problem.message.contains(words));
                let is_malformed = serde_yaml::from_str::<serde_yaml::Value>(&text).is_err();
                prop_assert!(is_trap || is_malformed, "{}", error);
            }
        }
    }
}
