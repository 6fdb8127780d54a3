//! The part of a set that says where its members are: `at`, `beside`, `along` or `linked to`.
//!
//! It is checked as one more test of a member, [`Op::Finds`], which comes first. The compiler looks for it there.

use super::arguments::clause;
use super::scope::{Reach, Scope, Typed};
use super::{At, Checker};
use crate::rules::{Binder, Expr, Members, Op, Path, Type, Walk};
use crate::syntax::expression::{Argument, Expression, Word};
use crate::yaml::Text;

fn path_of(argument: &Argument) -> Option<(Word, Path, &Expression)> {
    argument.clauses.iter().find_map(|clause| {
        let path = match clause.word {
            Word::At => Path::At,
            Word::Beside => Path::Beside,
            Word::Along => Path::Along,
            Word::LinkedTo => Path::Linked,
            _ => return None,
        };
        Some((clause.word, path, &clause.value))
    })
}

/// The words that a set may have: the `others`, and those of one walk.
pub(super) fn with_walk_words(argument: &Argument, others: &[Word]) -> Vec<Word> {
    let limit = clause(argument, Word::While).map_or(Word::Until, |_| Word::While);
    let own = match path_of(argument) {
        Some((word, Path::At | Path::Beside, _)) => vec![word],
        Some((word, Path::Along, _)) => vec![word, limit, Word::From],
        Some((word, Path::Linked, _)) => vec![word, limit],
        None => vec![],
    };
    [others, &own].concat()
}

impl Checker<'_> {
    /// The test that a set's walk finds its member, if it has a walk. `scope` is that outside the set.
    pub(super) fn walk(
        &mut self,
        text: &Text,
        argument: &Argument,
        (members, member): (Option<Members>, Binder),
        scope: &Scope,
    ) -> Option<Expr> {
        let (word, path, written) = path_of(argument)?;
        let at = At::whole(text).part(&written.range);
        if let Some(Members::Directions(_)) = members {
            let message = format!("`{}` finds cells and pieces, not directions", word.text());
            self.error(&at, message, |error| error.hint("use `where`"));
        }
        // It is worked out once or for each candidate, whichever is quicker, so it may not draw.
        let scope = scope.reaching(scope.reach.min(Reach::State));
        let from = match (path, clause(argument, Word::From)) {
            (Path::Along, Some(from)) => self.expression_as(text, from, Type::Cell, &scope),
            (Path::Along, None) => self.start_of_line(&at, &scope),
            _ => self.expression_as(text, written, Type::Cell, &scope),
        };
        let directions = match path {
            Path::Along => self.directions(text, written, Expr::ZERO, &scope),
            _ => Expr::constant(self.neighbours().as_set()),
        };
        let binder = self.binder();
        let each_cell = scope.bind(binder, Type::Cell);
        let mut test = |word| {
            clause(argument, word).map(|it| self.expression_as(text, it, Type::Flag, &each_cell))
        };
        let (goes_on, includes_ends) = match (test(Word::While), test(Word::Until)) {
            (Some(goes_on), _) => (goes_on, false),
            (None, Some(stops)) => (Op::Not.of([stops]), true),
            (None, None) => (Expr::ONE, false),
        };
        let walk = Walk {
            path,
            includes_ends,
            finds_pieces: matches!(members, Some(Members::Pieces(_))),
            binder,
        };
        Some(Op::Finds(walk).of([Op::Subject(member).of([]), from, directions, goes_on]))
    }

    fn start_of_line(&mut self, at: &At, scope: &Scope) -> Expr {
        let subject = scope.subjects.last().map(|subject| self.copy(at, subject));
        subject.as_ref().and_then(Typed::cell).unwrap_or_else(|| {
            self.error(at, "this line has no cell to start from", |error| {
                error.hint("add `from CELL` after the direction")
            });
            Expr::ZERO
        })
    }
}
