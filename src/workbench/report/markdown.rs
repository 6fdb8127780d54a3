//! A report for a pull request. All that users named stands in code spans and blocks, where it can only be text.

use super::{Case, Report, clip};
use crate::markdown;
use crate::words::{counted, more};

const MOST_LISTED: usize = 20;
/// Bytes after which no more is added. A GitHub comment holds 65,536 characters.
const ROOM: usize = 55_000;

pub(crate) fn code(text: &str) -> String {
    markdown::code(&clip(text))
}

pub(crate) fn fenced(language: &str, text: &str) -> String {
    markdown::code_block(language, text.trim_end()) + "\n"
}

pub(in crate::workbench) fn list(title: &str, items: Vec<String>) -> String {
    let rest = more(items.len(), MOST_LISTED);
    let items = items.into_iter().take(MOST_LISTED).chain(rest);
    items.fold(format!("### {title}\n\n"), |text, item| {
        format!("{text}- {item}\n")
    })
}

fn named(cases: &[&Case]) -> Vec<String> {
    let item = |case: &&Case| match case.headline().as_str() {
        "" => code(&case.name),
        headline => format!("{}: {}", code(&case.name), code(headline)),
    };
    cases.iter().map(item).collect()
}

impl Report {
    pub fn to_markdown(&self) -> String {
        let mut parts = vec![];
        if !self.changes.is_empty() {
            parts.push(list(
                "The rules differ in",
                self.changes.iter().map(|change| code(change)).collect(),
            ));
        }
        if !self.changed_lines.is_empty() {
            let shown = self
                .changed_lines
                .iter()
                .take(MOST_LISTED)
                .map(|line| clip(line));
            let lines: Vec<String> = shown
                .chain(more(self.changed_lines.len(), MOST_LISTED))
                .collect();
            parts.push(fenced("diff", &lines.join("\n")));
        }
        for (cause, cases) in self.groups() {
            parts.push(list(
                &format!("{}: {}", cause.title(code), counted(cases.len(), self.noun)),
                named(&cases),
            ));
            let details = fenced(
                "diff",
                &format!(
                    "{}\n{}",
                    clip(&cases[0].name),
                    cases[0].details(&self.sides)
                ),
            );
            parts.push(format!(
                "<details><summary>The first in full</summary>\n\n{details}\n</details>\n"
            ));
        }
        parts.extend(
            self.lists()
                .map(|(title, cases)| list(title, named(&cases))),
        );
        let skips: Vec<_> = self
            .skips()
            .iter()
            .map(|(why, count)| format!("{count}: {}", code(why)))
            .collect();
        parts.extend((!skips.is_empty()).then(|| list("Skipped", skips)));
        let warnings: Vec<_> = self
            .warnings
            .iter()
            .map(|warning| code(&warning.message))
            .collect();
        parts.extend((!warnings.is_empty()).then(|| list("Warnings", warnings)));

        page(&self.summary(), parts)
    }
}

/// As many of the parts as a comment has room for.
pub(in crate::workbench) fn page(title: &str, parts: Vec<String>) -> String {
    let mut text = format!("## {title}\n");
    for part in parts {
        if text.len() + part.len() > ROOM {
            return text + "\nThe rest is left out. Run the command with `--all` to see it.\n";
        }
        text.extend(["\n", &part]);
    }
    text
}
