//! Parses the expressions in rule sets.

mod mistakes;
#[cfg(test)]
mod tests;
mod tree;

use std::ops::Range;
use std::sync::Arc;

use pest::Parser;
use pest::iterators::{Pair, Pairs};

use crate::diagnostic::{Diagnostic, Source};
use crate::limits::{MAX_EXPRESSION_BYTES, MAX_EXPRESSION_DEPTH, MAX_NESTING};
use crate::stack::with_room_to_load;
pub(crate) use tree::{Argument, Clause, Expression, Form, Name, Operator, Word};

#[derive(pest_derive::Parser)]
#[grammar = "grammar/expression.pest"]
struct Grammar;

type Result<T> = std::result::Result<T, Diagnostic>;

pub(crate) fn parse(source: &Arc<Source>) -> Result<Expression> {
    with_room_to_load(|| {
        Ok(Builder(source)
            .expression(next(&mut pairs(source, Rule::whole_expression)?))?
            .0)
    })
}

/// Parses a set, such as `piece where x > 1`.
pub(crate) fn parse_set(source: &Arc<Source>) -> Result<Argument> {
    with_room_to_load(|| {
        Ok(Builder(source)
            .argument(next(&mut pairs(source, Rule::whole_set)?))?
            .0)
    })
}

/// Parses `highest N` or `lowest N`. The flag is true for `highest`.
pub(crate) fn parse_order(source: &Arc<Source>) -> Result<(bool, Expression)> {
    with_room_to_load(|| {
        let mut pairs = pairs(source, Rule::whole_order)?;
        let highest = next(&mut pairs).as_str() == "highest";
        Ok((highest, Builder(source).expression(next(&mut pairs))?.0))
    })
}

/// Whether an expression could use this as a name.
pub(crate) fn is_name(text: &str) -> bool {
    Grammar::parse(Rule::whole_name, text).is_ok()
}

fn pairs(source: &Arc<Source>, rule: Rule) -> Result<Pairs<'_, Rule>> {
    if source.text.len() > MAX_EXPRESSION_BYTES {
        let message = format!(
            "this expression is longer than the limit of {MAX_EXPRESSION_BYTES} characters"
        );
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

fn too_big(source: &Arc<Source>, range: Range<usize>, message: String) -> Diagnostic {
    Diagnostic::at(source.span(range), message)
        .hint("simplify it, or keep a part of it in a variable")
}

fn next<'a>(pairs: &mut impl Iterator<Item = Pair<'a, Rule>>) -> Pair<'a, Rule> {
    pairs.next().expect("the grammar puts a part here")
}

fn range(pair: &Pair<'_, Rule>) -> Range<usize> {
    pair.as_span().start()..pair.as_span().end()
}

/// An expression and the height of its tree.
type Measured = (Expression, usize);

struct Builder<'a>(&'a Arc<Source>);

impl Builder<'_> {
    /// An expression whose tallest part has this height.
    fn above(&self, height: usize, form: Form, range: Range<usize>) -> Result<Measured> {
        if height >= MAX_EXPRESSION_DEPTH {
            let message = format!(
                "this expression chains more than the limit of {MAX_EXPRESSION_DEPTH} operations"
            );
            return Err(too_big(self.0, range, message));
        }
        Ok((Expression { form, range }, height + 1))
    }

    fn expression(&self, pair: Pair<'_, Rule>) -> Result<Measured> {
        let (rule, whole) = (pair.as_rule(), range(&pair));
        let mut parts = pair.into_inner();
        match rule {
            Rule::number => self.number(whole),
            Rule::reference => self.reference(parts),
            Rule::group => {
                let (inner, height) = self.expression(next(&mut parts))?;
                Ok((
                    Expression {
                        range: whole,
                        ..inner
                    },
                    height,
                ))
            }
            Rule::expression => self.conditional(parts),
            Rule::negation | Rule::signed => self.prefixed(parts),
            _ => self.chain(parts),
        }
    }

    fn number(&self, range: Range<usize>) -> Result<Measured> {
        let Ok(number) = self.0.text[range.clone()].parse() else {
            let cure = format!(
                "numbers go up to {}; for no limit, write `unlimited`",
                i32::MAX
            );
            return Err(Diagnostic::at(self.0.span(range), "this number is too big").hint(cure));
        };
        Ok((
            Expression {
                form: Form::Number(number),
                range,
            },
            0,
        ))
    }

    fn reference(&self, mut parts: Pairs<'_, Rule>) -> Result<Measured> {
        let name = next(&mut parts);
        let name = Name {
            text: name.as_str().to_owned(),
            range: range(&name),
        };
        let Some(close) = parts.next_back() else {
            return Ok((
                Expression {
                    form: Form::Name(name.text),
                    range: name.range,
                },
                0,
            ));
        };
        let (mut arguments, mut tallest) = (vec![], 0);
        for pair in parts.filter(|pair| pair.as_rule() == Rule::argument) {
            let (argument, height) = self.argument(pair)?;
            arguments.push(argument);
            tallest = tallest.max(height);
        }
        let whole = name.range.start..range(&close).end;
        self.above(tallest, Form::Call(name, arguments), whole)
    }

    fn argument(&self, pair: Pair<'_, Rule>) -> Result<(Argument, usize)> {
        let mut parts = pair.into_inner();
        let (value, mut tallest) = self.expression(next(&mut parts))?;
        let mut clauses = vec![];
        while let Some(written) = parts.next() {
            let word = Word::ALL
                .into_iter()
                .find(|word| word.text() == written.as_str())
                .expect("a clause's word");
            let (value, height) = self.expression(next(&mut parts))?;
            clauses.push(Clause {
                word,
                range: range(&written),
                value,
            });
            tallest = tallest.max(height);
        }
        Ok((Argument { value, clauses }, tallest))
    }

    /// `a if b else c if d else e`, which groups to the right.
    fn conditional(&self, parts: Pairs<'_, Rule>) -> Result<Measured> {
        let mut values = parts
            .filter(|pair| pair.as_rule() == Rule::disjunction)
            .rev();
        let mut all = self.expression(next(&mut values))?;
        while let Some(test) = values.next() {
            let (then, test) = (self.expression(next(&mut values))?, self.expression(test)?);
            let (height, whole) = (
                all.1.max(then.1).max(test.1),
                then.0.range.start..all.0.range.end,
            );
            let form = Form::If {
                then: then.0.into(),
                test: test.0.into(),
                otherwise: all.0.into(),
            };
            all = self.above(height, form, whole)?;
        }
        Ok(all)
    }

    fn prefixed(&self, parts: Pairs<'_, Rule>) -> Result<Measured> {
        let mut parts = parts.rev().peekable();
        let operand = next(&mut parts);
        // The least number has no positive counterpart to negate.
        let is_least = operand.as_str().trim_end() == "2147483648";
        let mut all = match parts.next_if(|sign| is_least && sign.as_rule() == Rule::minus) {
            Some(sign) => (
                Expression {
                    form: Form::Number(i32::MIN),
                    range: range(&sign).start..range(&operand).end,
                },
                0,
            ),
            None => self.expression(operand)?,
        };
        for sign in parts {
            let form = if sign.as_rule() == Rule::minus {
                Form::Negate
            } else {
                Form::Not
            };
            let whole = range(&sign).start..all.0.range.end;
            all = self.above(all.1, form(all.0.into()), whole)?;
        }
        Ok(all)
    }

    /// Operands with operators or dots between them, which group to the left.
    fn chain(&self, mut parts: Pairs<'_, Rule>) -> Result<Measured> {
        let mut all = self.expression(next(&mut parts))?;
        while let Some(sign) = parts.next() {
            let (right, height) = self.expression(next(&mut parts))?;
            if let Some(another) = parts
                .peek()
                .filter(|_| sign.as_rule() == Rule::compare_sign)
            {
                let (first, middle) = (
                    &self.0.text[all.0.range.start..right.range.end],
                    &self.0.text[right.range],
                );
                let cure = format!(
                    "join them with `and`: `{first} and {middle} {} ...`",
                    another.as_str()
                );
                return Err(Diagnostic::at(
                    self.0.span(range(&another)),
                    "comparisons cannot be chained",
                )
                .hint(cure));
            }
            let whole = all.0.range.start..right.range.end;
            let form = match Operator::ALL
                .into_iter()
                .find(|operator| operator.symbol() == sign.as_str())
            {
                Some(operator) => Form::Binary(operator, all.0.into(), right.into()),
                None => Form::Member(all.0.into(), right.into()),
            };
            all = self.above(all.1.max(height), form, whole)?;
        }
        Ok(all)
    }
}
