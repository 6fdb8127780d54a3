//! What the command line gives as text: `--set` and `--moves`.

use crate::board::Setting;
#[cfg(feature = "tools")]
use crate::diagnostic::Span;
use crate::diagnostic::{Diagnostic, Error, Result, Source};
use crate::engine::Game;
use crate::notation::{MovesSpec, Script};
use crate::yaml::Documents;

const SET_OPTION: &str = "--set";

/// Whether a text is part of what [`read_setting`] has read.
#[cfg(feature = "tools")]
pub(crate) fn is_from_command_line(span: &Span) -> bool {
    span.source.name == SET_OPTION
}

/// Reads `NAME=VALUE`.
pub(crate) fn read_setting(text: &str) -> Result<Setting> {
    let source = Source::new(SET_OPTION, text);
    let Some((name, _)) = source.text.split_once('=') else {
        return Err(Diagnostic::at(source.whole(), "this gives no value")
            .hint("write `--set NAME=VALUE`")
            .into());
    };
    let name_start = name.len() - name.trim_start().len();
    Ok(Setting {
        name: source.span(name_start..name.trim_end().len()),
        value: source.span(name.len() + 1..source.text.len()),
    })
}

/// Reads moves as text, or as the YAML list that a scenario would have.
pub(super) fn read_moves(game: &Game, text: &str) -> Result<Script> {
    let source = Source::new("--moves", text);
    if !text.trim_start().starts_with('[') {
        return Script::from_text(game, &source);
    }
    let (mut documents, mut problems) = (Documents::default(), vec![]);
    let node = documents.parse(source)?;
    match documents.read::<MovesSpec>(&node, &mut problems) {
        Some(moves) => Script::from_yaml(game, &documents, &moves),
        None => Err(Error {
            diagnostics: problems,
        }),
    }
}
