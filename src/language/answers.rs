//! What the service is asked, and what it answers.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

/// A place between two characters.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Position {
    /// From 0.
    pub line: u32,
    /// From 0, in UTF-16 code units, as JavaScript and editors count. One past the line's end means its end.
    pub character: u32,
}

/// A stretch of a file.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Range {
    /// Before its first character.
    pub start: Position,
    /// After its last.
    pub end: Position,
}

/// A stretch of some file.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[non_exhaustive]
pub struct Location {
    /// A built-in's is like `<built-in>/rules/NAME.yaml`.
    pub path: PathBuf,
    /// Where in it.
    pub range: Range,
}

/// New text for a stretch of a file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Edit {
    /// What goes.
    pub range: Range,
    /// What takes its place.
    pub text: String,
}

/// An error or a warning in one file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Problem {
    /// Where it is.
    pub range: Range,
    /// False for a warning.
    pub is_error: bool,
    /// What is wrong, in one line.
    pub message: String,
    /// What to change.
    pub hints: Vec<String>,
    /// Other places that explain it.
    pub notes: Vec<Note>,
    /// Edits of this file, each of which may mend it.
    pub fixes: Vec<Fix>,
}

/// A place that explains a problem.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Note {
    /// The place.
    pub location: Location,
    /// What it has to do with the problem.
    pub message: String,
}

/// An edit that may mend a problem.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Fix {
    /// For a menu.
    pub title: String,
    /// The edit.
    pub edit: Edit,
}

/// Something that may be written at the cursor.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Completion {
    /// For a menu, and to be matched with what is typed.
    pub label: String,
    /// What sort of thing it is.
    pub topic: Topic,
    /// A few words of plain text. It may be empty.
    pub detail: String,
    /// Markdown. It may be empty.
    pub documentation: String,
    /// What choosing it does. It replaces the word that is being typed.
    pub edit: Edit,
}

/// What there is to say about a place.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Hover {
    /// What it is about.
    pub range: Range,
    /// Users' text is only ever in it as code.
    pub markdown: String,
}

/// A section, an entry of one, or a board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct OutlineItem {
    /// It is never blank.
    pub name: String,
    /// What sort of thing it is.
    pub topic: Topic,
    /// All of it.
    pub range: Range,
    /// Its name, within `range`.
    pub name_range: Range,
    /// What is in it.
    pub children: Vec<OutlineItem>,
}

/// What a completion or an item of an outline is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Topic {
    /// A key of a map.
    Key,
    /// A word of the language, or a built-in name.
    Word,
    /// A built-in function.
    Function,
    /// A kind of tile or piece.
    Kind,
    /// Of the game, or of a piece.
    Variable,
    /// A parameter.
    Parameter,
    /// A term.
    Term,
    /// A phase or a procedure.
    Steps,
    /// An action, a question or an answer.
    Move,
    /// What a board writes for a cell.
    Symbol,
    /// A rule set or a board.
    File,
}

/// A stretch within one line, and how to show it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Colouring {
    /// The stretch.
    pub range: Range,
    /// What it is.
    pub colour: Colour,
}

/// What a stretch of an expression, of moves or of a board is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Colour {
    /// A word such as `where` or `and`.
    Keyword,
    /// A number.
    Number,
    /// A sign such as `+` or `==`.
    Operator,
    /// A built-in function.
    Function,
    /// A built-in name.
    BuiltIn,
    /// A cell with nothing on it.
    Ground,
    /// A kind of tile, or a cell that has one.
    Tile,
    /// A kind of piece, or a cell that has one.
    Piece,
    /// Of the game, or of a piece.
    Variable,
    /// A parameter.
    Parameter,
    /// A term.
    Term,
    /// A phase or a procedure.
    Steps,
    /// An action, a question or an answer.
    Move,
}
