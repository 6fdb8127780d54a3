//! Formatting and export.

use super::*;

fn neat(text: &str, alphabet: &Alphabet) -> String {
    format(&Source::new("b.board", text), alphabet).unwrap()
}

#[test]
fn format_aligns_and_keeps_the_words() {
    let text = "\nA title\nname:One\nlegend:\nA = oil + east wall // slick\n\n\n[0,CR,A] // top\n\n; aside\n[CR+LU,0,w]\nThe end";
    let expected = "A title\nname: One\nlegend:\n  A = oil + east wall // slick\n\n0     CR A  // top\n; aside\nCR+LU 0  w\nThe end\n";
    assert_eq!(neat(text, &factory()), expected);
    assert_eq!(
        neat("(c) 2020, (me\n\n0,0\n;\n0,0", &factory()),
        "(c) 2020, (me\n\n0 0\n;\n0 0\n"
    );
    assert_eq!(neat("map = [[0,0]]", &factory()), "map = [[0,0]]");
    assert_eq!(
        neat("0|CR\n  --\n0 0", &factory()),
        "0  | CR\n   +----+\n0    0\n"
    );
    assert_eq!(neat("  .@\n  X.", &field()), ".@\nX.\n");
    assert_eq!(neat(" ## \n#@-#", &store()), " ##\n#@-#\n");
}

#[test]
fn export_writes_an_array_or_says_what_it_would_lose() {
    let export = |text| export_array(&pick(text, "1", &factory()).unwrap().1, &factory());
    assert_eq!(
        export("0 cr\n1 TU").unwrap(),
        "[\n  [0, \"CR\"],\n  [1, \"TU\"]\n]\n"
    );
    for (text, lost) in [
        ("0 CR+2", "[1,0]: belt east + flag 2"),
        ("0 | 0", "[0,0]: east wall"),
        ("legend: P = robot\nP 0", "[0,0]: robot"),
        (
            "legend: P = TU, fuel = 2\nP 0",
            "[0,0]: tank facing north, fuel = 2",
        ),
    ] {
        assert!(
            brief(export(text)).contains(&format!("would lose what is at {lost} [")),
            "{text}"
        );
    }
}

#[test]
fn a_grid_is_drawn_as_its_alphabet_reads_it() {
    let cells = |row: &str| vec![row.chars().map(String::from).collect::<Vec<_>>()];
    assert_eq!(draw_grid(&cells("#@."), &[], false), ["# @ ."]);
    assert_eq!(draw_grid(&cells("# @ "), &[], false), ["# @"]);
    assert_eq!(draw_grid(&cells("#@."), &[], true), ["#@."]);
}

#[test]
fn a_header_line_reads_back_as_it_was_meant() {
    for (value, meant) in [
        ("Level #1", "Level #1"),
        ("up // down", "up // down"),
        ("\"Ours\"", "\"Ours\""),
        ("two\nlines", "two lines"),
    ] {
        let text = header_line("name", value) + &header_line("rules", value) + "0 W\n";
        let (header, _) = pick(&text, "1", &factory()).unwrap();
        assert_eq!(header.name.unwrap(), meant, "{text}");
        assert_eq!(header.rules.unwrap().text(), meant, "{text}");
    }
    assert_eq!(header_line("name", "Level #1"), "name: Level #1\n");
}
