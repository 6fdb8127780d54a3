//! The table of a rule set's symbols.

use super::tables::Rows;
use crate::rules::RuleSet;
use crate::yaml::Node;

/// Each symbol and what it stands for, and then what the placeholders among them mean.
pub(super) fn symbols(rules: &RuleSet) -> Rows {
    let shown = |symbol: &String| {
        if symbol.contains(' ') {
            format!("\"{symbol}\"")
        } else {
            symbol.clone()
        }
    };
    let row = |symbols: &[String], name: &str, sort: &str| {
        let spelt = symbols.iter().map(shown).collect::<Vec<_>>().join(" ");
        vec![
            if symbols.is_empty() {
                "(none)".to_owned()
            } else {
                spelt
            },
            name.to_owned(),
            sort.to_owned(),
        ]
    };
    let mut rows: Rows = vec![];
    for tile in &rules.tiles {
        rows.push(row(
            &tile.symbols,
            &tile.name,
            if rows.is_empty() {
                "the ground"
            } else {
                "tile"
            },
        ));
    }
    for piece in rules.pieces.iter().skip(rules.has_bare_seats.into()) {
        for (seat, (symbol, _)) in piece.sides.iter().enumerate() {
            rows.push(row(
                std::slice::from_ref(symbol),
                &piece.name,
                &format!("piece of seat {seat}"),
            ));
        }
        if !piece.sides.is_empty() && piece.symbols.is_empty() {
            continue;
        }
        rows.push(row(
            &piece.symbols,
            &piece.name,
            if piece.seat {
                "piece with a seat"
            } else {
                "piece"
            },
        ));
    }
    for (symbol, things) in entries(rules.merged.get("legend")) {
        let things: Vec<String> = things
            .items()
            .iter()
            .filter_map(Node::as_text)
            .map(|text| text.value)
            .collect();
        rows.push(row(&[symbol.to_owned()], &things.join(" + "), ""));
    }
    let placeholders = [
        ("{dir}", "U, D, L or R"),
        ("{number}", "1 to 9"),
        ("{digits}", "digits, each 1 to 9"),
        ("{value}", "any number from 1"),
        ("{letter}", "A to Z"),
    ];
    for row in &mut rows {
        let meanings = placeholders
            .iter()
            .filter(|(placeholder, _)| row[0].contains(placeholder));
        row.push(
            meanings
                .map(|(placeholder, meaning)| format!("{placeholder} is {meaning}"))
                .collect::<Vec<_>>()
                .join("; "),
        );
    }
    rows
}

pub(super) fn entries(map: Option<&Node>) -> impl Iterator<Item = (&str, &Node)> {
    map.into_iter()
        .flat_map(Node::entries)
        .map(|(key, node)| (key.as_str(), node))
}
