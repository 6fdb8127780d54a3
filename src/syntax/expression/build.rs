//! From the parser's pairs to a tree.

use std::ops::Range;
use std::sync::Arc;

use pest::iterators::{Pair, Pairs};

use super::grammar::Rule;
use super::mistakes::too_big;
use super::tree::{Argument, Clause, Expression, Form, Name, Operator, Word};
use crate::diagnostic::{Diagnostic, Source};
use crate::limits::MAX_EXPRESSION_DEPTH;

type Result<T> = std::result::Result<T, Diagnostic>;

pub(super) fn next<'a>(pairs: &mut impl Iterator<Item = Pair<'a, Rule>>) -> Pair<'a, Rule> {
    pairs.next().expect("the grammar puts a part here")
}

fn range(pair: &Pair<'_, Rule>) -> Range<usize> {
    pair.as_span().start()..pair.as_span().end()
}

/// A tree and its height. All that is later done with a tree recurses, so its height has a limit.
pub(super) struct Measured<T = Expression> {
    pub tree: T,
    height: usize,
}

fn leaf(form: Form, range: Range<usize>) -> Measured {
    let tree = Expression { form, range };
    Measured { tree, height: 0 }
}

pub(super) struct Builder<'a> {
    pub source: &'a Arc<Source>,
}

impl Builder<'_> {
    /// An expression whose tallest part has this height.
    fn branch(&self, tallest: usize, form: Form, range: Range<usize>) -> Result<Measured> {
        if tallest >= MAX_EXPRESSION_DEPTH {
            let message = format!(
                "this expression chains more than the limit of {MAX_EXPRESSION_DEPTH} operations"
            );
            return Err(too_big(self.source, range, message));
        }
        let tree = Expression { form, range };
        Ok(Measured {
            tree,
            height: tallest + 1,
        })
    }

    pub fn expression(&self, pair: Pair<'_, Rule>) -> Result<Measured> {
        let (rule, whole) = (pair.as_rule(), range(&pair));
        let mut parts = pair.into_inner();
        match rule {
            Rule::number => self.number(whole),
            Rule::reference => self.reference(parts),
            Rule::group => {
                let mut inner = self.expression(next(&mut parts))?;
                inner.tree.range = whole;
                Ok(inner)
            }
            Rule::expression => self.conditional(parts),
            Rule::negation | Rule::signed => self.prefixed(parts),
            _ => self.chain(parts),
        }
    }

    fn number(&self, range: Range<usize>) -> Result<Measured> {
        let Ok(number) = self.source.text[range.clone()].parse() else {
            let cure = format!(
                "numbers go up to {}; for no limit, write `unlimited`",
                i32::MAX
            );
            return Err(
                Diagnostic::at(self.source.span(range), "this number is too big").hint(cure),
            );
        };
        Ok(leaf(Form::Number(number), range))
    }

    /// A name, or a call if brackets follow it.
    fn reference(&self, mut parts: Pairs<'_, Rule>) -> Result<Measured> {
        let name = next(&mut parts);
        let name = Name {
            text: name.as_str().to_owned(),
            range: range(&name),
        };
        let Some(close) = parts.next_back() else {
            return Ok(leaf(Form::Name(name.text), name.range));
        };
        let (mut arguments, mut tallest) = (vec![], 0);
        for pair in parts.filter(|pair| pair.as_rule() == Rule::argument) {
            let argument = self.argument(pair)?;
            arguments.push(argument.tree);
            tallest = tallest.max(argument.height);
        }
        let whole = name.range.start..range(&close).end;
        self.branch(tallest, Form::Call(name, arguments), whole)
    }

    pub fn argument(&self, pair: Pair<'_, Rule>) -> Result<Measured<Argument>> {
        let mut parts = pair.into_inner();
        let Measured {
            tree: value,
            mut height,
        } = self.expression(next(&mut parts))?;
        let mut clauses = vec![];
        while let Some(written) = parts.next() {
            let is_written = |word: &Word| {
                word.text()
                    .split(' ')
                    .eq(written.as_str().split_whitespace())
            };
            let word = Word::ALL
                .into_iter()
                .find(is_written)
                .expect("a clause's word");
            let value = self.expression(next(&mut parts))?;
            height = height.max(value.height);
            clauses.push(Clause {
                word,
                range: range(&written),
                value: value.tree,
            });
        }
        let tree = Argument { value, clauses };
        Ok(Measured { tree, height })
    }

    /// `a if b else c if d else e`, which groups to the right, and so is built from its end.
    fn conditional(&self, parts: Pairs<'_, Rule>) -> Result<Measured> {
        let mut values = parts
            .filter(|pair| pair.as_rule() == Rule::disjunction)
            .rev();
        let mut otherwise = self.expression(next(&mut values))?;
        while let Some(test) = values.next() {
            let then = self.expression(next(&mut values))?;
            let test = self.expression(test)?;
            let tallest = otherwise.height.max(then.height).max(test.height);
            let whole = then.tree.range.start..otherwise.tree.range.end;
            let form = Form::If {
                then: then.tree.into(),
                test: test.tree.into(),
                otherwise: otherwise.tree.into(),
            };
            otherwise = self.branch(tallest, form, whole)?;
        }
        Ok(otherwise)
    }

    /// An operand after any number of `-` or `not`.
    fn prefixed(&self, parts: Pairs<'_, Rule>) -> Result<Measured> {
        let mut parts = parts.rev().peekable();
        let written = next(&mut parts);
        // The least number has no positive counterpart to negate.
        let is_least = written.as_str().trim_end() == "2147483648";
        let mut operand = match parts.next_if(|sign| is_least && sign.as_rule() == Rule::minus) {
            Some(sign) => leaf(
                Form::Number(i32::MIN),
                range(&sign).start..range(&written).end,
            ),
            None => self.expression(written)?,
        };
        for sign in parts {
            let whole = range(&sign).start..operand.tree.range.end;
            let form = match sign.as_rule() {
                Rule::minus => Form::Negate(operand.tree.into()),
                _ => Form::Not(operand.tree.into()),
            };
            operand = self.branch(operand.height, form, whole)?;
        }
        Ok(operand)
    }

    /// Operands with operators or dots between them, which group to the left.
    fn chain(&self, mut parts: Pairs<'_, Rule>) -> Result<Measured> {
        let mut left = self.expression(next(&mut parts))?;
        while let Some(sign) = parts.next() {
            let right = self.expression(next(&mut parts))?;
            let whole = left.tree.range.start..right.tree.range.end;
            if sign.as_rule() == Rule::compare_sign
                && let Some(second_sign) = parts.peek()
            {
                return Err(self.chained_comparison(whole, right.tree.range, &second_sign));
            }
            let is_written = |operator: &Operator| operator.symbol() == sign.as_str();
            let form = match Operator::ALL.into_iter().find(is_written) {
                Some(operator) => Form::Binary(operator, left.tree.into(), right.tree.into()),
                None => Form::Member(left.tree.into(), right.tree.into()),
            };
            left = self.branch(left.height.max(right.height), form, whole)?;
        }
        Ok(left)
    }

    fn chained_comparison(
        &self,
        first: Range<usize>,
        middle: Range<usize>,
        second_sign: &Pair<'_, Rule>,
    ) -> Diagnostic {
        let (first, middle) = (&self.source.text[first], &self.source.text[middle]);
        let sign = second_sign.as_str();
        Diagnostic::at(
            self.source.span(range(second_sign)),
            "comparisons cannot be chained",
        )
        .hint(format!(
            "join them with `and`: `{first} and {middle} {sign} ...`"
        ))
    }
}
