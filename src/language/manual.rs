//! The reference text, cut from the manual's own pages, so that the two cannot differ.

use std::sync::LazyLock;

pub(super) static RULES: LazyLock<Page> =
    LazyLock::new(|| Page::new(include_str!("../../docs/rules.md")));
pub(super) static SCENARIOS: LazyLock<Page> =
    LazyLock::new(|| Page::new(include_str!("../../docs/traces.md")));
pub(super) static BOARDS: LazyLock<Page> =
    LazyLock::new(|| Page::new(include_str!("../../docs/boards.md")));

pub(super) struct Page {
    tables: Vec<Table>,
    paragraphs: Vec<Passage>,
}

struct Table {
    /// The heading of its first column.
    about: &'static str,
    rows: Vec<Passage>,
}

/// A row of a table, or a paragraph.
pub(super) struct Passage {
    pub markdown: String,
    /// The code in a row's first cell, such as `move: DIRECTION`.
    pub subjects: Vec<&'static str>,
    /// All of its code.
    code: Vec<&'static str>,
    /// The anchor of the section that a paragraph is in, or that a row links to.
    section: String,
}

impl Page {
    fn new(text: &'static str) -> Self {
        let (mut tables, mut paragraphs) = (vec![], vec![]);
        let mut section = String::new();
        for prose in text.split("```").step_by(2) {
            let lines = Vec::from_iter(prose.lines());
            for block in lines.split(|line| line.is_empty()) {
                match block {
                    [] => {}
                    [heading] if heading.starts_with('#') => {
                        let words = heading.trim_start_matches(['#', ' ']);
                        section = words.to_lowercase().replace(' ', "-");
                    }
                    [headings, _, rows @ ..] if headings.starts_with('|') => {
                        let headings = cells(headings);
                        let rows = rows.iter().map(|row| Passage::row(&headings, row));
                        tables.push(Table {
                            about: headings.first().unwrap_or(&""),
                            rows: rows.collect(),
                        });
                    }
                    lines => paragraphs.push(Passage {
                        markdown: without_links(&lines.join(" ")),
                        subjects: vec![],
                        section: section.clone(),
                        code: lines.iter().flat_map(|line| code_in(line)).collect(),
                    }),
                }
            }
        }
        Self { tables, paragraphs }
    }

    /// The rows of the tables whose first column has this heading.
    pub fn rows(&self, about: &'static str) -> impl Iterator<Item = &Passage> {
        let tables = self.tables.iter().filter(move |it| it.about == about);
        tables.flat_map(|table| &table.rows)
    }

    /// A key's own row, in the table that is most about the `keys` of its map.
    pub fn row_of_key(&self, key: &str, keys: &[&str]) -> Option<&Passage> {
        let with_row = self.tables.iter().filter_map(|table| {
            let row = table.rows.iter().find(|row| row.is_about(key))?;
            let is_of_map = |row: &&Passage| keys.iter().any(|key| row.is_about(key));
            let shared = table.rows.iter().filter(is_of_map).count();
            (shared * 2 > table.rows.len()).then_some((shared, row))
        });
        first_best(with_row)
    }

    /// What the page says of a key. `around` has the keys that it may belong to, likeliest first.
    pub fn explain_key(&self, key: &str, keys: &[&str], around: &[&str]) -> Option<String> {
        if let Some(row) = self.row_of_key(key, keys) {
            return Some(row.markdown.clone());
        }
        let rows = self.tables.iter().flat_map(|table| &table.rows);
        let rows = rows.filter(|row| row.has_word(key));
        let owner = |row: &Passage| around.iter().position(|it| *it != key && row.is_about(it));
        let owned = rows.clone().filter_map(|row| Some((owner(row)?, row)));
        let paragraphs = self.paragraphs.iter().filter(|it| it.has_word(key));
        if let Some((_, row)) = owned.min_by_key(|(nearness, _)| *nearness) {
            let details = paragraphs.filter(|it| it.section == row.section);
            let texts = [row]
                .into_iter()
                .chain(details)
                .map(|it| it.markdown.as_str());
            return Some(Vec::from_iter(texts).join("\n\n"));
        }
        let passages = paragraphs.chain(rows.filter(|row| !row.is_about(key)));
        let shared = |passage: &Passage| keys.iter().filter(|it| passage.has_word(it)).count();
        first_best(passages.map(|it| (shared(it), it))).map(|it| it.markdown.clone())
    }

    /// The rows about a word in the tables that have this heading, or else the first that has it in its text.
    pub fn explain_word(&self, about: &'static str, word: &str) -> Option<String> {
        let mut rows = Vec::from_iter(self.rows(about).filter(|row| row.is_about(word)));
        if rows.is_empty() {
            rows.extend(self.rows(about).find(|row| row.code.contains(&word)));
        }
        let texts = Vec::from_iter(rows.iter().map(|row| row.markdown.as_str()));
        (!texts.is_empty()).then(|| texts.join("\n\n"))
    }

    /// How each form of a function is written.
    pub fn calls(&self) -> impl Iterator<Item = &'static str> {
        let rows = self.rows("Function");
        rows.flat_map(|row| row.subjects.iter().copied())
    }

    /// How each walk of a set is written.
    pub fn walks(&self) -> impl Iterator<Item = &'static str> {
        let rows = self.rows("Walk");
        rows.flat_map(|row| row.subjects.iter().copied())
    }

    /// The sets that the language names, a row for each group of them.
    pub fn built_in_sets(&self) -> impl Iterator<Item = &Passage> {
        let is_of_code = |row: &&Passage| row.markdown.starts_with('`');
        self.rows("KINDS").filter(is_of_code)
    }

    /// The keys that have rows in the same table as this one.
    pub fn keys_beside(&self, key: &str) -> Vec<&'static str> {
        let mut tables = self.tables.iter().map(|table| &table.rows);
        let rows = tables.find(|rows| rows.iter().any(|row| row.is_about(key)));
        let subjects = rows.into_iter().flatten().flat_map(|row| &row.subjects);
        subjects.map(|subject| leading_word(subject)).collect()
    }

    pub fn built_in_names(&self) -> impl Iterator<Item = &'static str> {
        let rows = self.rows("Name");
        rows.flat_map(|row| row.subjects.iter().copied())
    }

    /// The word in capitals for what a key takes, as in `for: SET`.
    pub fn placeholder(&self, key: &str) -> Option<&'static str> {
        let rows = self.rows("Key").chain(self.rows("Verb"));
        let mut subjects = rows.flat_map(|row| &row.subjects);
        subjects.find_map(|subject| subject.strip_prefix(key)?.strip_prefix(": "))
    }
}

impl Passage {
    fn row(headings: &[&str], line: &'static str) -> Self {
        let cells = cells(line);
        let (first, others) = cells.split_first().unwrap_or((&"", &[]));
        let (_, link) = line.split_once("](#").unwrap_or_default();
        let last = others.last().unwrap_or(&"");
        let mut parts = vec![format!("{first}: {last}")];
        let between = headings.iter().skip(1).zip(others);
        for (heading, cell) in between.take(others.len().saturating_sub(1)) {
            if !cell.is_empty() {
                parts.push(format!("{heading}: {cell}"));
            }
        }
        Self {
            markdown: without_links(&parts.join("\n\n")).replace("\\|", "|"),
            subjects: code_in(first).collect(),
            code: code_in(line).collect(),
            section: link.split(')').next().unwrap_or_default().to_owned(),
        }
    }

    pub fn is_about(&self, word: &str) -> bool {
        self.subjects.iter().any(|it| leading_word(it) == word)
    }

    /// Whether its code has the word alone, or as a key.
    fn has_word(&self, word: &str) -> bool {
        let words = |code: &&'static str| code.split(' ').filter_map(|it| it.strip_suffix(':'));
        let is_listed = |code: &&str| {
            let list = code.split_once('{').map_or("", |(_, list)| list);
            list.split([' ', ',', '}']).any(|it| it == word)
        };
        self.code.contains(&word)
            || self.code.iter().flat_map(words).any(|it| it == word)
            || self.code.iter().any(is_listed)
    }
}

/// The name that some code starts with, as `grid.width` or the `on` of `on(TILES)`.
pub(super) fn leading_word(code: &str) -> &str {
    let end = code.find([':', '(', ' ']);
    &code[..end.unwrap_or(code.len())]
}

fn first_best<'a>(scored: impl Iterator<Item = (usize, &'a Passage)>) -> Option<&'a Passage> {
    let best = scored.min_by_key(|&(score, _)| std::cmp::Reverse(score));
    best.map(|(_, passage)| passage)
}

fn cells(row: &'static str) -> Vec<&'static str> {
    let bars = row.match_indices('|').map(|(at, _)| at);
    let bars = Vec::from_iter(bars.filter(|&at| !row[..at].ends_with('\\')));
    let cell = |ends: &[usize]| row[ends[0] + 1..ends[1]].trim();
    bars.windows(2).map(cell).collect()
}

fn code_in(text: &'static str) -> impl Iterator<Item = &'static str> {
    text.split('`').skip(1).step_by(2)
}

/// A link to another page of the manual leads nowhere in an editor, so only its words are kept.
fn without_links(mut text: &str) -> String {
    let mut plain = String::new();
    while let Some((before, target)) = text.split_once("](")
        && let Some((before, words)) = before.rsplit_once('[')
        && let Some((_, rest)) = target.split_once(')')
    {
        plain.extend([before, words]);
        text = rest;
    }
    plain + text
}
