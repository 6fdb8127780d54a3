//! One session with an editor.

use std::io::{self, Write};
use std::ops::ControlFlow;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};

use indexmap::IndexSet;
use serde::Deserialize;
use serde_json::{Value, json};

use super::replies;
use super::uris::Uris;
use super::wire::{self, Code, Failure, Message};
use crate::diagnostic::Error;
use crate::tools::LanguageService;
use crate::tools::language::{Position, Range};

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Starting,
    Serving,
    ShutDown,
}

pub(super) struct Server<W> {
    output: W,
    stage: Stage,
    service: LanguageService,
    uris: Uris,
    /// What the editor said that it can do.
    capabilities: Value,
    folders: Vec<PathBuf>,
    /// The open files whose diagnostics are due.
    unchecked: IndexSet<PathBuf>,
}

#[derive(Deserialize)]
struct Change {
    range: Option<Range>,
    text: String,
}

impl<W: Write> Server<W> {
    pub fn new(service: LanguageService, uris: Uris, output: W) -> Self {
        Self {
            output,
            stage: Stage::Starting,
            service,
            uris,
            capabilities: Value::Null,
            folders: vec![],
            unchecked: IndexSet::new(),
        }
    }

    pub fn has_shut_down(&self) -> bool {
        self.stage == Stage::ShutDown
    }

    pub fn handle(&mut self, message: Message) -> io::Result<ControlFlow<()>> {
        match message {
            Message::Request { id, method, params } => {
                self.publish_diagnostics()?;
                let result = surviving(|| self.request(&method, &params));
                wire::respond(&mut self.output, id, result)?;
            }
            Message::Notification { method, .. } if method == "exit" => {
                return Ok(ControlFlow::Break(()));
            }
            Message::Notification { method, params } if self.stage == Stage::Serving => {
                match surviving(|| self.notification(&method, &params)) {
                    Ok(Some(message)) => wire::write(&mut self.output, message)?,
                    Ok(None) => {}
                    Err(why) => self.log(&method, &why)?,
                }
            }
            Message::Notification { .. } | Message::Response => {}
            Message::Malformed { id, why } => wire::respond(&mut self.output, id, Err(why))?,
        }
        Ok(ControlFlow::Continue(()))
    }

    pub fn publish_diagnostics(&mut self) -> io::Result<()> {
        for path in std::mem::take(&mut self.unchecked) {
            let Some((uri, version)) = self.uris.open.get(&path) else {
                continue;
            };
            match surviving(|| Ok(self.service.diagnostics(&path))) {
                Ok(problems) => {
                    let found = problems
                        .iter()
                        .map(|it| replies::diagnostic(it, &self.uris));
                    wire::write(
                        &mut self.output,
                        diagnostics(uri, *version, found.collect()),
                    )?;
                }
                Err(why) => self.log("diagnostics", &why)?,
            }
        }
        Ok(())
    }

    /// For what has no response to carry its failure.
    fn log(&mut self, what: &str, why: &Failure) -> io::Result<()> {
        const ERROR: u8 = 1;
        let params = json!({ "type": ERROR, "message": format!("{what}: {}", why.message) });
        wire::write(
            &mut self.output,
            json!({ "method": "window/logMessage", "params": params }),
        )
    }

    fn request(&mut self, method: &str, params: &Value) -> Result<Value, Failure> {
        match (self.stage, method) {
            (Stage::Starting, "initialize") => {
                self.capabilities = params["capabilities"].clone();
                let root = params["rootUri"].as_str().and_then(|it| self.uris.path(it));
                let folders = self.folders_in(&params["workspaceFolders"]);
                self.folders = if folders.is_empty() {
                    Vec::from_iter(root)
                } else {
                    folders
                };
                self.service.set_folders(self.folders.clone());
                self.stage = Stage::Serving;
                Ok(replies::capabilities())
            }
            (Stage::Starting, _) => Err(Code::NotInitialized.because("`initialize` comes first")),
            (Stage::ShutDown, _) => Err(Code::InvalidRequest.because("the server has shut down")),
            (Stage::Serving, "initialize") => {
                Err(Code::InvalidRequest.because("`initialize` comes only once"))
            }
            (Stage::Serving, "shutdown") => {
                self.stage = Stage::ShutDown;
                Ok(Value::Null)
            }
            (Stage::Serving, _) => self.question(method, params),
        }
    }

    fn question(&self, method: &str, params: &Value) -> Result<Value, Failure> {
        let (service, uris) = (&self.service, &self.uris);
        let uri = || field::<&str>(params, "/textDocument/uri");
        // What is no file reads as one that is missing, and so gets empty answers.
        let path = || Ok(uris.path(uri()?).unwrap_or_default());
        let at = || field::<Position>(params, "/position");
        Ok(match method {
            "textDocument/completion" => replies::completions(&service.completions(path()?, at()?)),
            "textDocument/hover" => service
                .hover(path()?, at()?)
                .as_ref()
                .map(replies::hover)
                .into(),
            "textDocument/definition" => {
                replies::locations(&service.definitions(path()?, at()?), uris)
            }
            "textDocument/references" => {
                let with_declarations = params["context"]["includeDeclaration"] != false;
                replies::locations(&service.references(path()?, at()?, with_declarations), uris)
            }
            "textDocument/prepareRename" => {
                json!(service.rename_range(path()?, at()?).map_err(refusal)?)
            }
            "textDocument/rename" => self.rename(&path()?, at()?, field(params, "/newName")?)?,
            "textDocument/codeAction" => self.quick_fixes(&path()?, uri()?, params)?,
            "textDocument/documentSymbol" => {
                let outline = service.outline(path()?);
                match self
                    .editor_can("/textDocument/documentSymbol/hierarchicalDocumentSymbolSupport")
                {
                    true => replies::nested_symbols(&outline),
                    false => replies::flat_symbols(&outline, uri()?, "").into(),
                }
            }
            "textDocument/semanticTokens/full" => {
                replies::semantic_tokens(&service.colours(path()?))
            }
            "textDocument/formatting" => {
                service.format(path()?).iter().map(replies::edit).collect()
            }
            _ => {
                return Err(Code::MethodNotFound.because(format!("there is no request `{method}`")));
            }
        })
    }

    fn rename(&self, path: &Path, at: Position, new_name: &str) -> Result<Value, Failure> {
        let mut changes = json!({});
        for (path, edits) in self.service.rename(path, at, new_name).map_err(refusal)? {
            let no_uri = || Code::RequestFailed.because(format!("{} has no URI", path.display()));
            changes[self.uris.uri(&path).ok_or_else(no_uri)?] =
                edits.iter().map(replies::edit).collect();
        }
        Ok(json!({ "changes": changes }))
    }

    fn quick_fixes(&self, path: &Path, uri: &str, params: &Value) -> Result<Value, Failure> {
        let asked: Range = field(params, "/range")?;
        let only = params["context"]["only"].as_array();
        if only.is_some_and(|kinds| !kinds.iter().any(|it| it == "quickfix" || it == "")) {
            return Ok(json!([]));
        }
        let mut problems = self.service.diagnostics(path);
        problems.retain(|it| it.range.start <= asked.end && asked.start <= it.range.end);
        let fixes = problems
            .iter()
            .flat_map(|it| replies::quick_fixes(it, uri, &self.uris));
        Ok(fixes.collect())
    }

    /// Gives the message that it calls for, if any.
    fn notification(&mut self, method: &str, params: &Value) -> Result<Option<Value>, Failure> {
        match method {
            "initialized"
                if self.editor_can("/workspace/didChangeWatchedFiles/dynamicRegistration") =>
            {
                return Ok(Some(replies::request_to_watch_files()));
            }
            "textDocument/didOpen" | "textDocument/didChange" | "textDocument/didClose" => {
                return self.follow_file(method, params);
            }
            "workspace/didChangeWorkspaceFolders" => {
                let removed = self.folders_in(&params["event"]["removed"]);
                self.folders.retain(|it| !removed.contains(it));
                self.folders
                    .extend(self.folders_in(&params["event"]["added"]));
                self.service.set_folders(self.folders.clone());
                self.unchecked.extend(self.uris.open.keys().cloned());
            }
            // Not every editor watches files, so a save is also a time to look at the disk again.
            "workspace/didChangeWatchedFiles" | "textDocument/didSave" => {
                self.unchecked.extend(self.uris.open.keys().cloned());
            }
            _ => {}
        }
        Ok(None)
    }

    fn follow_file(&mut self, method: &str, params: &Value) -> Result<Option<Value>, Failure> {
        let uri: &str = field(params, "/textDocument/uri")?;
        let Some(path) = self.uris.path(uri) else {
            return Ok(None);
        };
        match method {
            "textDocument/didOpen" => self
                .service
                .open(&path, field(params, "/textDocument/text")?),
            _ if !self.uris.open.contains_key(&path) => {
                return Err(Code::InvalidParams.because(format!("{uri} is not open")));
            }
            "textDocument/didChange" => {
                for Change { range, text } in field::<Vec<Change>>(params, "/contentChanges")? {
                    match range {
                        Some(range) => self.service.edit(&path, range, &text),
                        None => self.service.open(&path, &text),
                    }
                }
            }
            _ => self.service.close(&path),
        }
        self.unchecked.extend(self.service.affected_by(&path));
        if method == "textDocument/didClose" {
            self.uris.open.remove(&path);
            return Ok(Some(diagnostics(uri, None, vec![])));
        }
        let version = params["textDocument"]["version"].as_i64();
        self.uris.open.insert(path, (uri.to_owned(), version));
        Ok(None)
    }

    fn folders_in(&self, list: &Value) -> Vec<PathBuf> {
        let folders = list.as_array().into_iter().flatten();
        folders
            .filter_map(|it| self.uris.path(it["uri"].as_str()?))
            .collect()
    }

    fn editor_can(&self, pointer: &str) -> bool {
        self.capabilities.pointer(pointer) == Some(&Value::Bool(true))
    }
}

fn diagnostics(uri: &str, version: Option<i64>, found: Vec<Value>) -> Value {
    let mut params = json!({ "uri": uri, "diagnostics": found });
    if let Some(version) = version {
        params["version"] = version.into();
    }
    json!({ "method": "textDocument/publishDiagnostics", "params": params })
}

fn field<'a, T: Deserialize<'a>>(params: &'a Value, pointer: &str) -> Result<T, Failure> {
    let value = params.pointer(pointer).unwrap_or(&Value::Null);
    T::deserialize(value)
        .map_err(|why| Code::InvalidParams.because(format!("`params{pointer}`: {why}")))
}

fn refusal(error: Error) -> Failure {
    let messages = Vec::from_iter(error.diagnostics().iter().map(|it| it.message()));
    Code::RequestFailed.because(messages.join("\n"))
}

/// A bug in one answer must not end the session.
fn surviving<T>(work: impl FnOnce() -> Result<T, Failure>) -> Result<T, Failure> {
    let bug = |_| Err(Code::Internal.because("this met a bug in gridrules"));
    catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(bug)
}
