//! Parses the expressions in rule sets.

mod build;
mod grammar;
mod mistakes;
#[cfg(test)]
mod tests;
mod tree;

use std::sync::Arc;

use pest::Parser;
use pest::iterators::Pairs;

use self::build::{Builder, next};
use self::grammar::{Grammar, Rule};
use self::mistakes::too_big;
use crate::diagnostic::{Diagnostic, Source};
use crate::limits::{MAX_EXPRESSION_BYTES, MAX_NESTING};
use crate::stack::with_room_to_load;
pub(crate) use grammar::is_name;
pub(crate) use tree::{Argument, Expression, Form, Name, Operator, Word};

type Result<T> = std::result::Result<T, Diagnostic>;

pub(crate) fn parse(source: &Arc<Source>) -> Result<Expression> {
    with_room_to_load(|| {
        let mut pairs = pairs(source, Rule::whole_expression)?;
        Ok(Builder { source }.expression(next(&mut pairs))?.tree)
    })
}

/// Parses a set, such as `piece where x > 1`.
pub(crate) fn parse_set(source: &Arc<Source>) -> Result<Argument> {
    with_room_to_load(|| {
        let mut pairs = pairs(source, Rule::whole_set)?;
        Ok(Builder { source }.argument(next(&mut pairs))?.tree)
    })
}

/// Parses `highest N` or `lowest N`. The flag is true for `highest`.
pub(crate) fn parse_order(source: &Arc<Source>) -> Result<(bool, Expression)> {
    with_room_to_load(|| {
        let mut pairs = pairs(source, Rule::whole_order)?;
        let highest = next(&mut pairs).as_str() == "highest";
        let value = Builder { source }.expression(next(&mut pairs))?;
        Ok((highest, value.tree))
    })
}

/// The parser recurses for each bracket, so the limits are checked before it runs.
fn pairs(source: &Arc<Source>, rule: Rule) -> Result<Pairs<'_, Rule>> {
    if source.text.len() > MAX_EXPRESSION_BYTES {
        let message =
            format!("this expression is longer than the limit of {MAX_EXPRESSION_BYTES} bytes");
        return Err(too_big(source, 0..1, message));
    }
    let mut depth = 0_usize;
    for (at, bracket) in source.text.match_indices(['(', ')']) {
        depth = if bracket == "(" {
            depth + 1
        } else {
            depth.saturating_sub(1)
        };
        if depth > MAX_NESTING {
            let message =
                format!("brackets are nested more deeply than the limit of {MAX_NESTING} levels");
            return Err(too_big(source, at..at + 1, message));
        }
    }
    Grammar::parse(rule, &source.text).map_err(|error| mistakes::explain(source, rule, &error))
}
