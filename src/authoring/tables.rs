//! Text in columns.

use unicode_width::UnicodeWidthStr;

pub(super) type Rows = Vec<Vec<String>>;

/// Rows in columns, each after `margin`. A very long cell does not widen its column.
pub(super) fn table(margin: &str, rows: &Rows) -> String {
    const WIDEST: usize = 40;
    let width = |column: usize| {
        rows.iter()
            .map(|row| row[column].width())
            .filter(|&width| width <= WIDEST)
            .max()
    };
    let widths: Vec<usize> = (0..rows.first().map_or(0, Vec::len))
        .map(|column| width(column).unwrap_or(0))
        .collect();
    let line = |row: &Vec<String>| {
        let pad = |(cell, width): (&String, &usize)| {
            cell.clone() + &" ".repeat(width.saturating_sub(cell.width()) + 2)
        };
        format!(
            "{margin}{}\n",
            row.iter()
                .zip(&widths)
                .map(pad)
                .collect::<String>()
                .replace('\n', " ")
                .trim_end()
        )
    };
    rows.iter().map(line).collect()
}
