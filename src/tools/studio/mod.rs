//! What the browser studio asks of the tools. `studio/src/core/protocol.ts` has the same calls and answers.
//!
//! No call depends on an earlier one, but for the files. So a page may stop a worker at any time, and start another.

mod changes;
mod describe;
mod gallery;
mod host;
mod painting;
mod parameters;
mod project;
mod scene;
mod study;
mod table;
#[cfg(test)]
mod tests;

use std::fmt;

use serde::Deserialize;
use serde_json::{Value, json};

pub use self::host::Page;
use self::project::{Project, Selection, Texts, error_json};
use self::table::Sitting;
use crate::authoring::Template;
use crate::diagnostic::{Error, Result, Source};
use crate::language::answers::Position;

/// A project's files, and the calls on them. Its protocol is the studio's own, and changes with it.
#[derive(Default)]
pub struct Studio {
    project: Project,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", rename_all_fields = "camelCase")]
enum Call {
    Gallery {},
    Decode {
        name: String,
        bytes: Vec<u8>,
    },
    Kinds {},
    Diagnostics {
        path: String,
    },
    Completions {
        path: String,
        at: Position,
    },
    Hover {
        path: String,
        at: Position,
    },
    Select {
        path: String,
        selection: Selection,
    },
    Describe {
        selection: Selection,
    },
    Draft {
        template: Template,
        path: String,
        selection: Selection,
    },
    SetParameter {
        selection: Selection,
        name: String,
        value: String,
    },
    Look {
        sitting: Sitting,
        since: Option<usize>,
    },
    PlayRound {
        sitting: Sitting,
    },
    Hint {
        sitting: Sitting,
    },
    Replay {
        sitting: Sitting,
    },
    Keep {
        sitting: Sitting,
        path: String,
    },
    Canvas {
        selection: Selection,
    },
    Palette {
        selection: Selection,
    },
    Paint {
        selection: Selection,
        stroke: painting::Stroke,
    },
    Test {
        paths: Vec<String>,
        rules: Option<String>,
    },
    Accept {
        paths: Vec<String>,
    },
    Contrast {
        path: String,
        rules: Option<String>,
        old_files: Option<Texts>,
    },
    Compare {
        old_rules: String,
        old_files: Option<Texts>,
        rules: String,
        path: String,
    },
    Winnable {
        selection: Selection,
        steps: u64,
    },
    Solve {
        selection: Selection,
        seat: usize,
        steps: u64,
    },
    Simulate {
        selection: Selection,
        bot: String,
        games: u64,
    },
    BotGame {
        selection: Selection,
        bot: String,
    },
}

impl Studio {
    /// Adds or replaces a file, or with `None` deletes it.
    pub fn set_file(&mut self, path: &str, text: Option<String>) {
        self.project.set(path, text);
    }

    /// Takes `{"CALL": {...}}`, and gives `{"answer": ...}` or `{"problems": [...]}`.
    pub fn answer(&mut self, call: &str, page: &dyn Page) -> String {
        let call = serde_json::from_str(call).map_err(|why| Error::new(why.to_string()));
        match call.and_then(|call| self.carry_out(call, page)) {
            Ok(answer) => json!({ "answer": answer }),
            Err(error) => json!({ "problems": error_json(&error) }),
        }
        .to_string()
    }

    fn carry_out(&mut self, call: Call, page: &dyn Page) -> Result<Value> {
        let project = &mut self.project;
        match call {
            Call::Gallery {} => gallery::built_ins(),
            Call::Decode { name, bytes } => Ok(json!(Source::decode(&name, bytes)?.text)),
            Call::Kinds {} => Ok(json!(project.kinds())),
            Call::Diagnostics { path } => Ok(json!(project.language(&path).diagnostics(&path))),
            Call::Completions { path, at } => {
                Ok(json!(project.language(&path).completions(&path, at)))
            }
            Call::Hover { path, at } => Ok(json!(project.language(&path).hover(&path, at))),
            Call::Select { path, selection } => describe::select(project, &path, selection),
            Call::Describe { selection } => describe::describe(project, &selection),
            Call::Draft {
                template,
                path,
                selection,
            } => describe::draft(project, template, &path, &selection),
            Call::SetParameter {
                selection,
                name,
                value,
            } => parameters::set(project, &selection, &name, &value),
            Call::Look { sitting, since } => sitting.look(project, since),
            Call::PlayRound { sitting } => sitting.play_round(project),
            Call::Hint { sitting } => sitting.hint(project),
            Call::Replay { sitting } => sitting.replay(project),
            Call::Keep { sitting, path } => changes::keep(project, &sitting, &path),
            Call::Canvas { selection } => painting::canvas(project, &selection),
            Call::Palette { selection } => painting::swatches(project, &selection),
            Call::Paint { selection, stroke } => painting::paint(project, &selection, &stroke),
            Call::Test { paths, rules } => changes::test(project, &paths, rules),
            Call::Accept { paths } => changes::accept(project.clone(), &paths).map(|it| json!(it)),
            Call::Contrast {
                path,
                rules,
                old_files,
            } => changes::contrast(project, &path, rules, old_files),
            Call::Compare {
                old_rules,
                old_files,
                rules,
                path,
            } => changes::compare(project, (&old_rules, old_files), &rules, &path, page),
            Call::Winnable { selection, steps } => study::winnable(project, &selection, steps),
            Call::Solve {
                selection,
                seat,
                steps,
            } => study::solve(project, &selection, seat, steps, page),
            Call::Simulate {
                selection,
                bot,
                games,
            } => study::simulate(project, &selection, &bot, games, page),
            Call::BotGame { selection, bot } => study::bot_game(project, &selection, &bot),
        }
    }
}

impl fmt::Debug for Studio {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Studio").finish_non_exhaustive()
    }
}
