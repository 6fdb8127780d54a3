//! Tables as text.

use unicode_width::UnicodeWidthStr;

use crate::words::printable;

/// Lines the cells up under the first row. A column of whole numbers is set to the right.
pub(super) fn columns(
    heading: &[impl AsRef<str>],
    rows: impl IntoIterator<Item = Vec<String>>,
) -> String {
    let heading = heading
        .iter()
        .map(|title| printable(title.as_ref()))
        .collect();
    let rows = rows
        .into_iter()
        .map(|row| row.iter().map(|cell| printable(cell)).collect());
    let rows: Vec<Vec<String>> = std::iter::once(heading).chain(rows).collect();
    let mut lines = vec![String::new(); rows.len()];
    for column in 0..rows[0].len() {
        let width = rows
            .iter()
            .map(|row| row[column].width())
            .max()
            .unwrap_or(0);
        let is_numeric = column > 0
            && rows[1..]
                .iter()
                .all(|row| row[column].parse::<i128>().is_ok());
        for (line, row) in lines.iter_mut().zip(&rows) {
            let (cell, padding) = (
                row[column].as_str(),
                " ".repeat(width - row[column].width()),
            );
            line.extend(if is_numeric {
                [&padding, cell, "  "]
            } else {
                [cell, &padding, "  "]
            });
        }
    }
    lines
        .iter()
        .flat_map(|line| [line.trim_end(), "\n"])
        .collect()
}
