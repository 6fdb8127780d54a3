use serde_json::json;

use super::*;
use crate::limits::{MAX_NESTING, MAX_YAML_NODES};
use crate::syntax::catalogue;

fn refusal(text: &str) -> String {
    Documents::default()
        .parse(Source::new("a", text))
        .unwrap_err()
        .to_string()
}

#[test]
fn scalars_keep_their_spelling() {
    let (_, node) =
        parse("a: [+1, 0x10, 1.0, True, 007, 1e3, .inf, '', 'null', null, ~, -]\n1.50: x\nnull: y");
    let spelt = json!([
        "+1", "0x10", "1.0", "True", "007", "1e3", ".inf", "", "null", null, null, "-"
    ]);
    assert_eq!(json(&node), json!({ "a": spelt, "1.50": "x", "null": "y" }));
}

#[test]
fn ordinary_yaml_and_json_are_accepted() {
    for (text, tree) in [
        ("%YAML 1.2\n---\na: b\n...\n", json!({ "a": "b" })),
        ("---\na: b\n---\n# the end\n", json!({ "a": "b" })),
        (
            "a:\n- b\n- - c\n  - d: e\nf: [g: h]",
            json!({ "a": ["b", ["c", { "d": "e" }]], "f": [{ "g": "h" }] }),
        ),
        (
            "{\n\t\"a\":1,\n\t\"b\":\"\\ud83e\\udd16\\\\\"\n}",
            json!({ "a": "1", "b": "🤖\\" }),
        ),
        (
            "a: &x\n  b: +1\nc: *x\nd: &x 2\ne: [*x]",
            json!({ "a": {"b": "+1"}, "c": {"b": "+1"}, "d": "2", "e": ["2"] }),
        ),
        (
            "a: it's [\n  \"b # ]\nc: ['(', (, )]",
            json!({ "a": "it's [ \"b", "c": ["(", "(", ")"] }),
        ),
        (
            "a: |2\n    ##\n  ###\n# a note\nb: c",
            json!({ "a": "  ##\n###\n", "b": "c" }),
        ),
        (
            "a: |\n    ##\n  # a note\n\n########\nb: c",
            json!({ "a": "##\n", "b": "c" }),
        ),
        ("a: # a note\n  b: c", json!({ "a": { "b": "c" } })),
    ] {
        assert_eq!(json(&parse(text).1), tree, "{text}");
    }
}

#[test]
fn mistakes_get_their_cures() {
    let texts = [
        "",
        "# only a comment\n",
        "a:\n\tb: c",
        "a:\n  b: c\n\td: e",
        "symbol: @",
        "symbol: *",
        "symbol: &",
        "symbol: %",
        "symbol: -",
        "symbol: ?",
        "symbol: :",
        "symbol: ,",
        "symbol: ]",
        "symbol: #",
        "symbol: |\nb: c",
        "symbol: >",
        "symbol: !",
        "symbol: &a",
        "score: *two",
        "look: #ff0000 disc",
        "if: !done",
        "if: > 3",
        "if:\ndo: x",
        "a: { symbol: @, b: c }",
        "a: { symbol: *, b: c }",
        "a: { symbol: #, b: c }\nd: e",
        "a: { symbol: | }",
        "a: { symbol: C{dir} }",
        "symbol: {number}",
        "symbol: {dir}C",
        "legend:\n  *: [a, b]",
        "moves: [put[3,4]]",
        "a: b: c",
        "a: b\n: c",
        "a: {b: [c}\nd: [e]",
        "a: b\n  c: d",
        "a:b\nc: d",
        "a: b\nc:d\ne: f",
        "a: b\nc = d",
        "a: { b:1 }",
        "a: { b: hello, world }",
        "a: “b”",
        "a:\n\u{a0} b: c",
        "a: b\u{92}s",
        "a: 1\nb: 2\na: 3\nb: 4",
        "a: &x { b: c }\nd:\n  <<: *x",
        "a: { jump: cell(a, b), c: d }",
        "a: [max(a, b) + 1]",
        "a: b\n---\nc: d",
        "a: b\n...\nc: d",
        "[a]: b",
        "a: { [b]: c }",
        "a: \"b\nc: d",
        "a: \"b\nc: \"d\"",
        "a: \"b\" + c",
        "a: 'it's'",
        "a: \"C:\\games\"",
        "a: [b, c\nd: e",
        "a: { b: c\nd: e",
        "a: [b, c}",
        "a: [b, c",
        "a: [b,",
        "a: [b,, c]",
        "a: { b: c d: e }",
        "a: [b]]",
        "{\"a\": \"b\" \"c\": 1}",
        "a:\n    b: c\n  d: e",
        "a:\n  - b\n  c: d",
        "a: b\n- c",
        "a:\n  -\n  - b",
        "a: &x [*x]",
        "grid: |\n    ####\n  ###  #\n  # @$.#\nb: c",
        "grid: |\n    ####\n  @ $.#",
        "grid: |\n####\n#@.#",
        "grid: |\n  ####\n#  .#",
        "grid:\n  ####\n  #@.#",
        "a: !b\nc: |\nd: [max(e, f)]",
    ];
    insta::assert_snapshot!(catalogue(&texts, |source| {
        Documents::default()
            .parse(source)
            .err()
            .map_or(vec![], |error| error.diagnostics)
    }));
}

#[test]
fn nesting_is_limited_however_it_is_written() {
    let nested = |depth: usize| format!("{}{}", "[".repeat(depth), "]".repeat(depth));
    parse(&nested(MAX_NESTING));
    let through_aliases = format!(
        "a: &x {}\nb: {}*x{}",
        nested(40),
        "[".repeat(40),
        "]".repeat(40)
    );
    let pairs = format!("{}b{}", "[a: ".repeat(40), "]".repeat(40));
    for text in [
        nested(MAX_NESTING + 1),
        "{a: ".repeat(200_000),
        "- ".repeat(200_000),
        through_aliases,
        pairs,
    ] {
        assert!(refusal(&text).contains("nested more deeply"));
    }
    let brackets = "[{".repeat(100);
    parse(&format!(
        "a: '{brackets}' # {brackets}\nb: |\n  {brackets}\nc: x{brackets}\n  {brackets}"
    ));
}

#[test]
fn size_is_limited_with_and_without_aliases() {
    let laughs: String = (1..12)
        .map(|n| format!("a{n}: &a{n} [{}]\n", format!("*a{},", n - 1).repeat(9)))
        .collect();
    assert!(refusal(&format!("a0: &a0 x\n{laughs}")).contains("aliases copy more"));
    assert!(
        refusal(&format!(
            "a: &a {}\nb: [{}]",
            "x".repeat(100_000),
            "*a,".repeat(1_000)
        ))
        .contains("aliases copy")
    );
    assert!(refusal(&"a:\n".repeat(MAX_YAML_NODES / 2 + 1)).contains("more than the limit"));
    assert!(refusal(&format!("[{}]", "0,".repeat(MAX_YAML_NODES))).contains("more than the limit"));
}

#[test]
fn a_long_scenario_loads_and_keeps_its_places() {
    let (documents, node) = parse(&format!(
        "moves:\n{}last: x",
        "- [U R, L]\n".repeat(100_000)
    ));
    assert_eq!(
        documents.span(node.get("last").unwrap().place).to_string(),
        "a:100002:7"
    );
}

#[test]
fn a_stretch_of_a_value_is_found_in_the_file() {
    for text in [
        "a: é + HERE",
        "a: &name x +\n\n   HERE + y",
        "a: 'it''s HERE'",
        "a: \"\\u00e9\\t\\\"\\\\ \\ud83e\\udd16 \\\n   \\ HERE\"",
        "{\"a\": \"0 0\\n  0 HERE\\n\"}",
        "a: | # HER\n\n  H E\n    HERE\n  x\n",
        "a: |2-\n     x\n  HERE\n",
        "a: >\n  x\n  y\n\n    z\n  HERE\n",
    ] {
        let (documents, node) = parse(text);
        let excerpt = documents.excerpt(&node.get("a").unwrap().as_text().unwrap());
        let (inside, outside) = (
            excerpt.text.find("HERE").unwrap(),
            text.find("HERE").unwrap(),
        );
        assert_eq!(
            excerpt.span(inside..inside + 4).in_file().range,
            outside..outside + 4,
            "{text}"
        );
    }
}

#[test]
fn a_space_that_starts_a_row_is_told_from_indentation() {
    let (documents, node) = parse("a: |\n  x\n    y\n");
    let excerpt = documents.excerpt(&node.get("a").unwrap().as_text().unwrap());
    assert_eq!(excerpt.span(3..4).in_file().to_string(), "a:3:4");
}

#[test]
fn a_comment_from_another_language_is_named() {
    for text in ["// saved\n{\"a\": 1}", "a: 1\n/* b */\nc: 2"] {
        assert!(refusal(text).contains("does not start a comment"), "{text}");
    }
}

#[test]
fn joined_lines_are_noticed() {
    let (documents, node) =
        parse("a:\n  0 0\n  0 0\nb: >\n  0\n  0\nc: |\n  0\n  0\nd: \"0\\n\n  0\"\ne: 0");
    let joins = |key| documents.joins_lines(&node.get(key).unwrap().as_text().unwrap());
    assert_eq!(
        ["a", "b", "c", "d", "e"].map(joins),
        [true, true, false, false, false]
    );
}

#[test]
fn lines_that_a_program_wrapped_are_not_joined_rows() {
    let long = "0 ".repeat(40) + "0";
    let cases = [
        ("a: '0 0\n\n  0 0\n\n  '".to_owned(), false),
        (format!("a: '{long}\n  0\n\n  {long}\n  0\n\n  '"), false),
        (format!("a: '{long}\n  0\n\n  '"), false),
        (format!("a: >\n  {long}\n  0\n\n  {long}\n  0\n"), false),
        ("a: \"0 0\\\n  \\ 0\"".to_owned(), false),
        ("a: '0 0\n  0 0\n\n  0 0'".to_owned(), true),
        (format!("a:\n  {long}\n  {long}"), true),
        (format!("a: >\n  {long}\n  {long}\n"), true),
    ];
    for (text, joins) in cases {
        let (documents, node) = parse(&text);
        let value = node.get("a").unwrap().as_text().unwrap();
        assert_eq!(documents.joins_lines(&value), joins, "{text}");
    }
}

#[test]
fn written_yaml_is_laid_out_for_people() {
    let pieces =
        json!([{ "kind": "a", "at": [1, 2] }, { "kind": "b", "vars": { "home": [1, 2] } }]);
    let value = json!({ "seed": 7, "grid": " #\n##\n", "pieces": pieces, "moves": ["U@1", "put[1,2]"], "set": {} });
    insta::assert_snapshot!(crate::yaml::to_string(&value), @r#"
    seed: 7
    grid: |2
       #
      ##
    pieces:
      - { kind: a, at: [1, 2] }
      - kind: b
        vars:
          home: [1, 2]
    moves: [U@1, "put[1,2]"]
    set: {}
    "#);
}
