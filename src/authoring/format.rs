//! Formats board files, and exports boards as arrays.

use std::path::Path;
#[cfg(feature = "cli")]
use std::path::PathBuf;

use crate::board::format;
#[cfg(feature = "cli")]
use crate::board::{Header, export_array, header_line, write_board};
#[cfg(feature = "cli")]
use crate::diagnostic::Error;
use crate::diagnostic::{Diagnostic, Result};
#[cfg(feature = "cli")]
use crate::files::{Files, has_extension};
#[cfg(feature = "cli")]
use crate::limits::MAX_FILE_BYTES;
use crate::load::{Content, FoundBoard, LoadedRules, Loader};

/// A file itself, or the `.board` files in a folder.
#[cfg(feature = "cli")]
pub(crate) fn board_files(files: &dyn Files, target: &Path) -> Result<Vec<PathBuf>> {
    if files.is_folder(target) {
        files.some_under(target, &["board"])
    } else {
        Ok(vec![target.to_owned()])
    }
}

/// A board file's text, formatted.
#[cfg_attr(not(feature = "cli"), expect(dead_code))]
pub(crate) struct Formatted<'a> {
    path: &'a Path,
    pub text: String,
    pub differs: bool,
}

impl<'a> Formatted<'a> {
    pub fn read(loader: &Loader, path: &'a Path, rules: &[String]) -> Result<Self> {
        let Content::Board(source) = loader.content(path)? else {
            let error = Diagnostic::error(format!("{} is not a board file", path.display()));
            return Err(error
                .hint("`fmt` formats boards, and leaves YAML to your editor")
                .into());
        };
        let board = FoundBoard::in_file(path, &source)?;
        let text = format(&source, &rules_for(loader, &board, rules)?.rules.alphabet)?;
        Ok(Self {
            path,
            differs: text != source.text,
            text,
        })
    }

    /// Replaces the file. It keeps its Windows line ends, if it has them.
    #[cfg(feature = "cli")]
    pub fn write(&self, files: &dyn Files) -> Result<()> {
        if has_extension(self.path, &["json", "csv", "tsv"]) {
            let (old, new) = (self.path.display(), self.path.with_extension("board"));
            let error = Diagnostic::error(format!(
                "once formatted, {old} would no longer be what its name says"
            ));
            return Err(error
                .hint(format!("add `--stdout > {}` to keep both", new.display()))
                .into());
        }
        let old = files
            .is_file(self.path)
            .then(|| files.read(self.path, MAX_FILE_BYTES));
        let old = old.and_then(Result::ok).unwrap_or_default();
        // In UTF-16 a zero byte stands between the two.
        let has_crlf = old
            .windows(2)
            .any(|pair| pair == b"\r\n" || pair == b"\r\0");
        let line_end = if has_crlf { "\r\n" } else { "\n" };
        files.save(self.path, &self.text.replace('\n', line_end))
    }
}

/// One board, a file's or a built-in, as a JSON array of rows.
#[cfg(feature = "cli")]
pub(crate) fn export(loader: &Loader, name: &str, rules: &[String]) -> Result<String> {
    let found = loader.board(name, Path::new(""), || None)?;
    let rules = rules_for(loader, &found, rules)?.rules;
    let (header, board) = loader.read_board(&found, &rules.alphabet)?;
    if let Some(setting) = header.settings.first() {
        let message = format!(
            "a plain array would lose the value of `{}`",
            setting.name.text()
        );
        let hint = "move it to a scenario's `set:` or to `--set`";
        return Err(Diagnostic::at(setting.name.clone(), message)
            .hint(hint)
            .into());
    }
    export_array(&board, &rules.alphabet)
}

/// The board that is picked, or else every board of the file, with its parts and what it places written out as rows.
#[cfg(feature = "cli")]
pub(crate) fn flat_boards(loader: &Loader, name: &str, rules: &[String]) -> Result<String> {
    let found = loader.board(name, Path::new(""), || None)?;
    let alphabet = &rules_for(loader, &found, rules)?.rules.alphabet;
    let boards = if found.which.is_some() {
        vec![loader.read_board(&found, alphabet)?]
    } else {
        let (boards, errors) = loader.sound_boards(&found, alphabet);
        Error::unless_empty(errors)?;
        let unnumbered = boards.into_iter().map(|(_, header, board)| (header, board));
        unnumbered.collect()
    };
    let mut texts = Vec::new();
    for (header, board) in &boards {
        texts.push(format!(
            "{}\n{}",
            header_lines(header),
            write_board(board, alphabet)
        ));
    }
    Ok(texts.join("\n"))
}

/// Never empty, so that it parts a board from the one above.
#[cfg(feature = "cli")]
fn header_lines(header: &Header) -> String {
    let settings = header.settings.iter().map(|it| it.texts());
    let settings: Vec<String> = settings
        .map(|(name, value)| format!("{name} = {value}"))
        .collect();
    let values = [
        ("name", header.name.clone()),
        ("about", header.about.clone()),
        (
            "rules",
            header.rules.as_ref().map(|it| it.text().to_owned()),
        ),
        ("set", Some(settings.join(", "))),
        ("use", header.is_part.then(|| "part".to_owned())),
    ];
    let mut lines = String::new();
    for (key, value) in values {
        if let Some(value) = value.filter(|value| !value.is_empty()) {
            lines += &header_line(key, &value);
        }
    }
    if lines.is_empty() {
        "format: 1\n".to_owned()
    } else {
        lines
    }
}

fn rules_for(loader: &Loader, board: &FoundBoard, rules: &[String]) -> Result<LoadedRules> {
    let named = loader.rules_combined(rules)?;
    named.map_or_else(|| loader.rules_of(board), Ok)
}
