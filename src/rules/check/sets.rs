//! Kinds, sets, and the functions that ask about a set.

use super::arguments::{Call, clause};
use super::conditions::Label;
use super::scope::{Reach, Scope, Typed};
use super::walks::with_walk_words;
use super::{At, Checker};
use crate::rules::model::TestKey;
use crate::rules::{Expr, Kinds, Members, Op, Query, Set, Type};
use crate::syntax::expression::{self, Argument, Expression, Form, Operator, Word};
use crate::yaml::Text;

fn member_type(members: Members) -> Type {
    match members {
        Members::Pieces(kinds) => Type::Piece(kinds),
        Members::Tiles(kinds) => Type::Tile(kinds),
        Members::Cells => Type::Cell,
        Members::Directions(_) => Type::Direction,
    }
}

impl<'a> Checker<'a> {
    /// `cell`, or kinds of piece or of tile joined by `or`.
    fn members(&mut self, text: &Text, syntax: &Expression) -> Option<Members> {
        let at = At::whole(text).part(&syntax.range);
        let file = self.file;
        match &syntax.form {
            Form::Name(name) => {
                let tile = || {
                    file.tiles
                        .get_index_of(name.as_str())
                        .map(|kind| Members::Tiles(1 << kind))
                };
                let piece = file
                    .pieces
                    .get_index_of(name.as_str())
                    .map(|kind| Members::Pieces(1 << kind));
                let members = piece.or_else(tile).or_else(|| self.built_in_members(name));
                if members.is_none() {
                    let known = file
                        .pieces
                        .keys()
                        .chain(file.tiles.keys())
                        .map(|key| key.as_str());
                    self.unknown(&at, "kind of piece or tile called", known.chain(["cell"]));
                }
                members
            }
            Form::Binary(Operator::Or, left, right) => {
                self.grow(text.place, 1, 0)?;
                match (self.members(text, left), self.members(text, right)) {
                    (Some(Members::Pieces(left)), Some(Members::Pieces(right))) => {
                        Some(Members::Pieces(left | right))
                    }
                    (Some(Members::Tiles(left)), Some(Members::Tiles(right))) => {
                        Some(Members::Tiles(left | right))
                    }
                    (Some(Members::Directions(left)), Some(Members::Directions(right))) => {
                        Some(Members::Directions(left | right))
                    }
                    (None, _) | (_, None) => None,
                    _ => {
                        let hint = "ask about each on its own, as in `on(TILE) or with(PIECE)`";
                        self.error(
                            &at,
                            "`or` joins kinds of piece, or kinds of tile, not both",
                            |error| error.hint(hint),
                        );
                        None
                    }
                }
            }
            _ => {
                let hint = "write kinds joined by `or`; in a set, a test follows `where`";
                self.error(
                    &at,
                    format!("`{}` is not a kind of piece or tile", at.written()),
                    |error| error.hint(hint),
                );
                None
            }
        }
    }

    fn built_in_members(&self, name: &str) -> Option<Members> {
        Some(match name {
            "cell" => Members::Cells,
            "piece" => Members::Pieces(self.kinds_on_the_board()),
            "seat" => Members::Pieces(self.seat_kinds()),
            _ => Members::Directions(self.named_directions(name)?),
        })
    }

    pub(super) fn tile_kinds(&mut self, text: &Text, syntax: &Expression) -> Kinds {
        self.kinds(text, syntax, false)
    }

    pub(super) fn piece_kinds(&mut self, text: &Text, syntax: &Expression) -> Kinds {
        self.kinds(text, syntax, true)
    }

    fn kinds(&mut self, text: &Text, syntax: &Expression, of_pieces: bool) -> Kinds {
        match (self.members(text, syntax), of_pieces) {
            (Some(Members::Pieces(kinds)), true) | (Some(Members::Tiles(kinds)), false) => {
                return kinds;
            }
            (None, _) => {}
            (Some(_), _) => {
                let at = At::whole(text).part(&syntax.range);
                let message = format!(
                    "`{}` is not a kind of {}",
                    at.written(),
                    if of_pieces { "piece" } else { "tile" }
                );
                self.error(&at, message, |error| {
                    error.hint("`on(...)` tests for a tile, and `with(...)` for a piece")
                });
            }
        }
        0
    }

    /// Reports the clauses that are repeated, or not among `allowed`.
    pub(super) fn only_clauses(
        &mut self,
        text: &Text,
        argument: &Argument,
        allowed: &[Word],
        usage: &str,
    ) {
        for (index, clause) in argument.clauses.iter().enumerate() {
            let repeated = argument.clauses[..index]
                .iter()
                .take(8)
                .any(|earlier| earlier.word == clause.word);
            if repeated || !allowed.contains(&clause.word) {
                let message = format!("`{}` does not belong here", clause.word.text());
                self.error(&At::whole(text).part(&clause.range), message, |error| {
                    error.hint(format!("write {usage}"))
                });
            }
        }
    }

    /// The set, and the scope in which each of its members is the subject. `clauses` has its `where` and its walk.
    /// With a `label`, its `where` can be explained.
    fn set(
        &mut self,
        text: &Text,
        kinds: &Expression,
        clauses: &Argument,
        label: Option<Label>,
        scope: &Scope,
    ) -> (Set, Scope) {
        let members = self.members(text, kinds);
        if let Some(Members::Pieces(_)) = members {
            self.reaches(&At::whole(text).part(&kinds.range), scope, Reach::State);
        }
        let holds = members.map_or(Type::Unknown, member_type);
        let binder = self.binder();
        let walk = self.walk(text, clauses, (members, binder), scope);
        let scope = scope.bind(binder, holds);
        let test = clause(clauses, Word::Where).map(|written| {
            let test = self.expression_as(text, written, Type::Flag, &scope);
            match label {
                Some(label) => self.watch(test, label, text, Some(written), &scope),
                None => test,
            }
        });
        let test = walk
            .into_iter()
            .chain(test)
            .reduce(Expr::and)
            .unwrap_or(Expr::ONE);
        let scope = scope.assuming(&test, true);
        (
            Set {
                members: members.unwrap_or(Members::Cells),
                binder,
                test,
            },
            scope,
        )
    }

    /// The value of `for`, or of the `pick` of an action that is its `owner`.
    pub(super) fn set_value(
        &mut self,
        text: &Text,
        owner: Option<&Text>,
        scope: &Scope,
    ) -> (Set, Scope) {
        let Some(argument) = self.parse_anew(text, expression::parse_set) else {
            let binder = self.binder();
            return (
                Set {
                    members: Members::Cells,
                    binder,
                    test: Expr::ZERO,
                },
                scope.bind(binder, Type::Unknown),
            );
        };
        let allowed = with_walk_words(&argument, &[Word::Where]);
        self.only_clauses(text, &argument, &allowed, "`KINDS` or `KINDS where TEST`");
        self.set(
            text,
            &argument.value,
            &argument,
            Some((TestKey::Where, owner)),
            scope,
        )
    }

    /// A function whose one argument is a set.
    pub(super) fn query(&mut self, call: &Call, argument: &Argument) -> Typed {
        let (text, scope) = (call.at.text, call.scope);
        let (needed, allowed): (_, &[Word]) = match call.name {
            "every" => (Some(Word::Is), &[Word::Where, Word::Is]),
            "sum" | "min" | "max" => (Some(Word::Of), &[Word::Of, Word::Where]),
            "nearest" => (None, &[Word::Where, Word::From, Word::Avoiding]),
            _ => (None, &[Word::Where]),
        };
        self.only_clauses(
            text,
            argument,
            &with_walk_words(argument, allowed),
            call.usage,
        );
        if needed.is_some_and(|word| clause(argument, word).is_none()) {
            return self.misused(call);
        }
        let kinds = clause(argument, Word::Of)
            .filter(|_| needed == Some(Word::Of))
            .unwrap_or(&argument.value);
        let (set, inner) = self.set(text, kinds, argument, None, scope);
        let member = match set.members {
            Members::Directions(_) if call.name == "nearest" => return self.misused(call),
            Members::Directions(_) => Type::Direction,
            _ => (inner.subjects.last()).map_or(Type::Unknown, |subject| subject.holds),
        };
        let op = |query| Op::Query(query, set.members, set.binder);
        let mut total = |query| {
            let value = self.expression_as(text, &argument.value, Type::Number, &inner);
            Typed::new(op(query).of([set.test.clone(), value]), Type::Number)
        };
        match (call.name, clause(argument, Word::Is)) {
            ("count", _) => Typed::new(op(Query::Count).of([set.test]), Type::Number),
            ("sum", _) => total(Query::Sum),
            ("min", _) => total(Query::Min),
            ("max", _) => total(Query::Max),
            ("every", Some(test)) => {
                let fails = Op::Not.of([self.expression_as(text, test, Type::Flag, &inner)]);
                Typed::new(
                    Op::Not.of([op(Query::Any).of([set.test.and(fails)])]),
                    Type::Flag,
                )
            }
            ("random", _) => {
                self.reaches(&call.at, scope, Reach::Chance);
                Typed::new(
                    op(Query::Random {
                        stream: self.stream(),
                    })
                    .of([set.test]),
                    member,
                )
            }
            ("nearest", _) => {
                let avoiding = clause(argument, Word::Avoiding)
                    .map_or(0, |tiles| self.tile_kinds(text, tiles));
                let from = match clause(argument, Word::From) {
                    Some(from) => self.expression_as(text, from, Type::Cell, scope),
                    None => self.subject_as(call, Type::Cell),
                };
                Typed::new(op(Query::Nearest { avoiding }).of([set.test, from]), member)
            }
            _ => Typed::new(op(Query::Any).of([set.test]), Type::Flag),
        }
    }

    /// The stream of random numbers that belongs to the phase, action or kind being checked.
    pub(super) fn stream(&mut self) -> usize {
        let owner = self
            .within
            .iter()
            .rfind(|((section, _), _)| !matches!(*section, "terms" | "procedures"));
        let name = owner.map_or("rules".to_owned(), |((section, name), _)| {
            format!("{section}.{}", name.value)
        });
        self.streams.insert_full(name).0
    }
}
