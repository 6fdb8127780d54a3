//! What became of each edit, as text, Markdown and JSON.

use std::path::PathBuf;

use serde_json::{Value, json};

use crate::diagnostic::{Diagnostic, Span};
use crate::limits::FORMAT;
use crate::words::counted;
use crate::workbench::report::clip;
#[cfg(feature = "cli")]
use crate::workbench::report::markdown::{code, list, page};

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Fate {
    Caught,
    /// No scenario fails, and a game was found that it changes.
    Missed,
    /// No scenario fails, and no such game was found.
    NoDifference,
    Unloadable,
    /// With the author's reason.
    Harmless(String),
}

pub(super) struct Tried {
    pub rules: String,
    pub path: String,
    pub before: String,
    pub after: String,
    pub span: Span,
    pub fate: Fate,
}

#[derive(Default)]
pub(crate) struct Report {
    pub(super) edits: Vec<Tried>,
    pub(super) scenarios: usize,
    /// The fewest random games in which a difference was looked for, if any were needed.
    pub(super) games: Option<usize>,
    /// Each new scenario, and how many edits it was written for.
    pub(super) written: Vec<(PathBuf, usize)>,
    pub warnings: Vec<Diagnostic>,
}

/// Each fate but `Caught`: its key in JSON, its words in the summary and its heading.
const GROUPS: [(&str, &str, &str); 4] = [
    (
        "missed",
        "missed",
        "Missed: these change a game, and no scenario fails",
    ),
    (
        "no_difference",
        "with no differing game found",
        "No differing game was found",
    ),
    ("harmless", "marked harmless", "Marked harmless"),
    ("unloadable", "unloadable", "These do not load"),
];

impl Tried {
    fn group(&self) -> Option<usize> {
        match self.fate {
            Fate::Caught => None,
            Fate::Missed => Some(0),
            Fate::NoDifference => Some(1),
            Fate::Harmless(_) => Some(2),
            Fate::Unloadable => Some(3),
        }
    }

    pub fn name(&self) -> String {
        format!("{}: {} -> {}", self.path, self.before, self.after)
    }

    fn to_json(&self) -> Value {
        let (line, column) = self.span.line_column();
        let mut edit = json!({
            "rules": self.rules,
            "edit": self.name(),
            "path": self.path,
            "before": self.before,
            "after": self.after,
            "file": self.span.source.name,
            "line": line,
            "column": column,
        });
        if let Fate::Harmless(reason) = &self.fate {
            edit["reason"] = json!(reason);
        }
        edit
    }
}

impl Report {
    pub fn misses_nothing(&self) -> bool {
        self.group(0).next().is_none()
    }

    fn group(&self, group: usize) -> impl Iterator<Item = &Tried> {
        self.edits
            .iter()
            .filter(move |edit| edit.group() == Some(group))
    }

    fn caught(&self) -> usize {
        self.edits
            .iter()
            .filter(|edit| edit.fate == Fate::Caught)
            .count()
    }

    fn summary(&self) -> String {
        let (edits, scenarios) = (
            counted(self.edits.len(), "edit"),
            counted(self.scenarios + self.written.len(), "scenario"),
        );
        let mut summary = format!("{edits}, {scenarios}: {} caught", self.caught());
        for (group, (_, words, _)) in GROUPS.iter().enumerate() {
            let count = self.group(group).count();
            if count > 0 || group == 0 {
                summary += &format!(", {count} {words}");
            }
        }
        summary
    }

    /// What the reader should not conclude, and what to do next.
    fn advice(&self) -> Vec<String> {
        let mut advice = vec![];
        if let Some(games) = self.games.filter(|_| self.group(1).next().is_some()) {
            let games = counted(games, "random game");
            advice.push(format!("An edit that {games} do not show may still change play. `--games` tries more, and `--all` lists them."));
        }
        if !self.misses_nothing() {
            advice.push("`--write` adds scenarios for what is missed. `harmless.yaml` marks what need not be caught.".to_owned());
        }
        advice
    }

    /// Without `all`, only the missed edits are listed.
    pub fn to_text(&self, all: bool) -> String {
        let mut text = String::new();
        if !self.written.is_empty() {
            text += "Written, each with its snapshot. Read them against the rules:\n";
            for (path, edits) in &self.written {
                text += &format!("  {}: {}\n", path.display(), counted(*edits, "edit"));
            }
            text += "\n";
        }
        for (group, (.., heading)) in
            GROUPS
                .iter()
                .enumerate()
                .take(if all { GROUPS.len() } else { 1 })
        {
            let line = |edit: &Tried| {
                let reason = match &edit.fate {
                    Fate::Harmless(reason) => format!("    {}\n", clip(reason)),
                    _ => String::new(),
                };
                format!(
                    "  {}: {}\n{reason}",
                    edit.span,
                    crate::words::printable(&edit.name())
                )
            };
            let lines: String = self.group(group).map(line).collect();
            if !lines.is_empty() {
                text += &format!("{heading}:\n{lines}\n");
            }
        }
        text.extend(self.advice().into_iter().map(|line| line + "\n"));
        text + &self.summary() + "\n"
    }

    #[cfg(feature = "cli")]
    pub fn to_markdown(&self) -> String {
        let mut parts = vec![];
        let line =
            |edit: &Tried| format!("{}: {}", code(&edit.span.to_string()), code(&edit.name()));
        for (group, (.., heading)) in GROUPS.iter().enumerate().take(2) {
            let lines: Vec<String> = self.group(group).map(line).collect();
            match group {
                _ if lines.is_empty() => {}
                0 => parts.push(list(heading, lines)),
                _ => parts.push(format!(
                    "<details><summary>Not shown to differ</summary>\n\n{}\n</details>\n",
                    list(heading, lines)
                )),
            }
        }
        if !self.written.is_empty() {
            let paths = self
                .written
                .iter()
                .map(|(path, _)| code(&path.display().to_string()));
            parts.push(list("Written", paths.collect()));
        }
        parts.extend(self.advice().into_iter().map(|line| line + "\n"));
        page(&self.summary(), parts)
    }

    pub fn to_json(&self) -> Value {
        let mut report =
            json!({ "format": FORMAT, "edits": self.edits.len(), "caught": self.caught() });
        for (group, (key, ..)) in GROUPS.iter().enumerate() {
            report[key] = self.group(group).map(Tried::to_json).collect();
        }
        report["games"] = json!(self.games);
        report["written"] = self
            .written
            .iter()
            .map(|(path, _)| path.display().to_string())
            .collect();
        report
    }
}
