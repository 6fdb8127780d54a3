//! The pest parser for `grammar/expression.pest`.

use pest::Parser;

#[derive(pest_derive::Parser)]
#[grammar = "grammar/expression.pest"]
pub(super) struct Grammar;

/// Whether an expression could use this as a name.
pub(crate) fn is_name(text: &str) -> bool {
    Grammar::parse(Rule::whole_name, text).is_ok()
}
