//! Checks a rule set once more, to answer questions about it. An ordinary check pays for none of this.

use std::sync::Arc;

use super::scope::{Reach, Scope};
use super::{Checker, reading};
use crate::diagnostic::{Error, Result, Severity, Source};
use crate::rules::{Inquiry, RuleSet};
use crate::stack::with_room_to_load;
use crate::syntax::expression::{self, Expression, Form, Operator};
use crate::yaml::{Documents, Text};

impl RuleSet {
    /// The same rules, with tests that report when they fail. A state of the one is a state of the other.
    pub fn with_watched_tests(&self) -> Result<Self> {
        self.check_again(&self.documents, |checker| {
            checker.watched = Some(vec![]);
            checker.rule_set(self.merged.clone())
        })
    }

    /// Checks an expression or a set. Its subject, if it has one, is a piece of this kind.
    pub fn inquiry(&self, source: &Arc<Source>, subject: Option<u8>) -> Result<Inquiry> {
        let scope = match subject {
            Some(kind) => Scope::given(Reach::Chance, 1 << kind),
            None => Scope::new(Reach::Chance),
        };
        self.check_extra(source, |checker, text| checker.inquiry(text, &scope))
    }

    /// Checks an expression that could stand as the `score`.
    #[cfg(feature = "cli")]
    pub fn measure(&self, source: &Arc<Source>) -> Result<crate::rules::Expr> {
        self.check_extra(source, |checker, text| {
            let scope = checker.seat_scope(Reach::State);
            checker.value_as(text, crate::rules::Type::Number, &scope)
        })
    }

    /// Checks a value that is no part of the rules, with their names in force.
    fn check_extra<T>(
        &self,
        source: &Arc<Source>,
        check: impl FnOnce(&mut Checker, &Text) -> T,
    ) -> Result<T> {
        let mut documents = self.documents.clone();
        let text = documents.add_value(source);
        self.check_again(&documents, |checker| {
            checker.rule_set(self.merged.clone())?;
            checker.problems.clear();
            checker.size = Default::default();
            checker.is_past_the_rules = true;
            Some(check(checker, &text))
        })
    }

    fn check_again<T>(
        &self,
        documents: &Documents,
        check: impl FnOnce(&mut Checker) -> Option<T>,
    ) -> Result<T> {
        let file = reading::read(documents, &self.merged, &mut vec![]);
        let file = file.expect("it has been read before");
        let mut checker = Checker::new(&file, documents, vec![]);
        let checked = with_room_to_load(|| check(&mut checker));
        let mut diagnostics = checker.problems;
        diagnostics.retain(|problem| problem.severity == Severity::Error);
        checked
            .filter(|_| diagnostics.is_empty())
            .ok_or(Error { diagnostics })
    }
}

impl Checker<'_> {
    fn inquiry(&mut self, text: &Text, scope: &Scope) -> Inquiry {
        let is_set = match expression::parse_set(&self.documents.excerpt(text)) {
            Ok(set) => !set.clauses.is_empty() || self.names_kinds(&set.value),
            Err(_) => text.split_whitespace().any(|word| word == "where"),
        };
        if is_set {
            return Inquiry::Members(self.set_value(text, None, scope).0);
        }
        let typed = self.value(text, scope);
        Inquiry::Value(typed.expr, typed.holds)
    }

    fn names_kinds(&self, syntax: &Expression) -> bool {
        match &syntax.form {
            Form::Name(name) => {
                name == "cell"
                    || self.is_a_kind(name)
                    || ["piece", "direction"].contains(&name.as_str()) && !self.is_users_name(name)
            }
            Form::Binary(Operator::Or, left, _) => self.names_kinds(left),
            _ => false,
        }
    }
}
