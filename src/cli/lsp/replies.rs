//! The service's answers in the protocol's shapes.

use serde_json::{Value, json};

use super::uris::Uris;
use crate::tools::language::{
    Colour, Colouring, Completion, Edit, Hover, Location, OutlineItem, Position, Problem, Topic,
};

/// The protocol's own token types, which every theme has colours for.
const TOKEN_TYPES: [(Colour, &str); 13] = [
    (Colour::Keyword, "keyword"),
    (Colour::Number, "number"),
    (Colour::Operator, "operator"),
    (Colour::Function, "function"),
    (Colour::BuiltIn, "variable"),
    (Colour::Ground, "comment"),
    (Colour::Tile, "type"),
    (Colour::Piece, "enumMember"),
    (Colour::Variable, "property"),
    (Colour::Parameter, "parameter"),
    (Colour::Term, "macro"),
    (Colour::Steps, "method"),
    (Colour::Move, "event"),
];

pub(super) fn capabilities() -> Value {
    const INCREMENTAL: u8 = 2;
    let legend = json!({ "tokenTypes": TOKEN_TYPES.map(|(_, name)| name), "tokenModifiers": [] });
    json!({
        "capabilities": {
            "positionEncoding": "utf-16",
            "textDocumentSync": { "openClose": true, "change": INCREMENTAL, "save": true },
            "completionProvider": { "triggerCharacters": [".", "(", ":", "@", "=", "/"] },
            "hoverProvider": true,
            "definitionProvider": true,
            "referencesProvider": true,
            "renameProvider": { "prepareProvider": true },
            "codeActionProvider": { "codeActionKinds": ["quickfix"] },
            "documentSymbolProvider": true,
            "documentFormattingProvider": true,
            "semanticTokensProvider": { "legend": legend, "full": true },
            "workspace": { "workspaceFolders": { "supported": true, "changeNotifications": true } },
        },
        "serverInfo": { "name": "gridrules", "version": env!("CARGO_PKG_VERSION") },
    })
}

pub(super) fn request_to_watch_files() -> Value {
    let watchers = [json!({ "globPattern": "**/*.{yaml,yml,json,board,txt,csv,tsv,sok,xsb,slc}" })];
    let registration = json!({
        "id": "files",
        "method": "workspace/didChangeWatchedFiles",
        "registerOptions": { "watchers": watchers },
    });
    json!({ "id": "watch", "method": "client/registerCapability", "params": { "registrations": [registration] } })
}

pub(super) fn diagnostic(problem: &Problem, uris: &Uris) -> Value {
    let hints = problem.hints.iter().map(|hint| format!("\nhelp: {hint}"));
    let notes = problem.notes.iter().filter_map(|note| {
        Some(json!({ "location": location(&note.location, uris)?, "message": note.message }))
    });
    json!({
        "range": problem.range,
        "severity": if problem.is_error { 1 } else { 2 },
        "source": "gridrules",
        "message": problem.message.clone() + &String::from_iter(hints),
        "relatedInformation": Value::from_iter(notes),
    })
}

pub(super) fn quick_fixes(problem: &Problem, uri: &str, uris: &Uris) -> Vec<Value> {
    let fixes = problem.fixes.iter().map(|fix| {
        json!({
            "title": fix.title,
            "kind": "quickfix",
            "diagnostics": [diagnostic(problem, uris)],
            "isPreferred": problem.fixes.len() == 1,
            "edit": { "changes": { uri: [edit(&fix.edit)] } },
        })
    });
    fixes.collect()
}

pub(super) fn locations(found: &[Location], uris: &Uris) -> Value {
    found.iter().filter_map(|it| location(it, uris)).collect()
}

fn location(location: &Location, uris: &Uris) -> Option<Value> {
    Some(json!({ "uri": uris.uri(&location.path)?, "range": location.range }))
}

pub(super) fn edit(edit: &Edit) -> Value {
    json!({ "range": edit.range, "newText": edit.text })
}

pub(super) fn completions(offered: &[Completion]) -> Value {
    let items = offered.iter().enumerate().map(|(rank, completion)| {
        let mut item = json!({
            "label": completion.label,
            "kind": kinds(completion.topic).of_completion,
            "sortText": format!("{rank:05}"),
            "textEdit": edit(&completion.edit),
        });
        if !completion.detail.is_empty() {
            item["detail"] = completion.detail.as_str().into();
        }
        if !completion.documentation.is_empty() {
            item["documentation"] = markdown(&completion.documentation);
        }
        item
    });
    items.collect()
}

pub(super) fn hover(hover: &Hover) -> Value {
    json!({ "range": hover.range, "contents": markdown(&hover.markdown) })
}

fn markdown(text: &str) -> Value {
    json!({ "kind": "markdown", "value": text })
}

pub(super) fn nested_symbols(items: &[OutlineItem]) -> Value {
    let symbols = items.iter().map(|item| {
        json!({
            "name": item.name,
            "kind": kinds(item.topic).of_symbol,
            "range": item.range,
            "selectionRange": item.name_range,
            "children": nested_symbols(&item.children),
        })
    });
    symbols.collect()
}

/// For an editor that shows no tree.
pub(super) fn flat_symbols(items: &[OutlineItem], uri: &str, container: &str) -> Vec<Value> {
    let mut symbols = vec![];
    for item in items {
        symbols.push(json!({
            "name": item.name,
            "kind": kinds(item.topic).of_symbol,
            "location": { "uri": uri, "range": item.range },
            "containerName": container,
        }));
        symbols.extend(flat_symbols(&item.children, uri, &item.name));
    }
    symbols
}

/// Five numbers for each, with its place counted from the one before.
pub(super) fn semantic_tokens(colourings: &[Colouring]) -> Value {
    let (mut data, mut previous) = (vec![], Position::default());
    for colouring in colourings {
        let (start, end) = (colouring.range.start, colouring.range.end);
        let Some(token_type) = TOKEN_TYPES
            .iter()
            .position(|(it, _)| *it == colouring.colour)
        else {
            continue;
        };
        let lines_down = start.line - previous.line;
        let counted_from = if lines_down == 0 {
            previous.character
        } else {
            0
        };
        let length = end.character - start.character;
        data.extend([
            lines_down,
            start.character - counted_from,
            length,
            token_type as u32,
            0,
        ]);
        previous = start;
    }
    json!({ "data": data })
}

/// The protocol's numbers for `CompletionItemKind` and `SymbolKind`.
struct Kinds {
    of_completion: u8,
    of_symbol: u8,
}

fn kinds(topic: Topic) -> Kinds {
    let (of_completion, of_symbol) = match topic {
        Topic::Key => (10, 7),        // Property
        Topic::Word => (14, 15),      // Keyword, String
        Topic::Function => (3, 12),   // Function
        Topic::Kind => (7, 5),        // Class
        Topic::Variable => (6, 13),   // Variable
        Topic::Parameter => (21, 14), // Constant
        Topic::Term => (5, 8),        // Field
        Topic::Steps => (2, 6),       // Method
        Topic::Move => (23, 24),      // Event
        Topic::Symbol => (20, 22),    // EnumMember
        Topic::File => (17, 1),       // File
    };
    Kinds {
        of_completion,
        of_symbol,
    }
}
