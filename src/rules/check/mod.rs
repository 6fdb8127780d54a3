//! Checks every name and type in a rule file, and turns it into a [`RuleSet`].

mod arguments;
mod calls;
mod conditions;
#[cfg(feature = "tools")]
mod cursor;
mod decision;
mod directions;
mod expressions;
mod hiding;
#[cfg(feature = "tools")]
mod inquiry;
mod kinds;
mod mirrors;
mod names;
mod offers;
mod outline;
mod reading;
mod scope;
mod seats;
mod sections;
mod sets;
mod steps;
mod subjects;
#[cfg(test)]
mod tests;
mod unknown_names;
mod variables;
mod verbs;
mod walks;
mod warnings;

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use indexmap::{IndexMap, IndexSet};

use super::model::{Bounded, Param, RuleSet, Site, Variable, WatchedTest};
use super::{Binder, Kinds, RuleFile};
use crate::board::{Alphabet, Fields};
use crate::diagnostic::{Diagnostic, Error, Result, Severity, Span};
use crate::limits::{MAX_ERRORS, MAX_RULE_BYTES, MAX_RULE_DEPTH, MAX_RULE_NODES};
use crate::stack::with_room_to_load;
use crate::yaml::{Documents, Node, Place, Text};

#[cfg(feature = "tools")]
pub(crate) use cursor::{CURSOR, Fit, Reading};

impl RuleSet {
    /// Checks a rule file whose `extends` is already merged, and reports all the errors that it can at once.
    pub fn check(documents: Documents, merged: Node) -> Result<Self> {
        let mut problems = vec![];
        let Some(file) = reading::read(&documents, &merged, &mut problems) else {
            return Err(Error {
                diagnostics: problems,
            });
        };
        let mut checker = Checker::new(&file, &documents, problems);
        let extends = merged.get("extends").map(|base| documents.span(base.place));
        let rules = with_room_to_load(|| checker.rule_set(merged));
        let (mut errors, warnings): (Vec<_>, _) = checker
            .problems
            .into_iter()
            .partition(|problem| problem.severity == Severity::Error);
        errors.sort_by_key(|error| {
            error
                .span
                .as_ref()
                .map(|span| (span.source.name.clone(), span.range.start))
        });
        // An error in an inherited rule may be the variant's doing, so the variant is named too.
        if let Some(extends) = extends {
            let is_inherited = |span: &Span| span.source.name != extends.source.name;
            if let Some(error) = errors
                .iter_mut()
                .find(|error| error.span.as_ref().is_some_and(is_inherited))
            {
                error.related.push((
                    extends,
                    "this variant inherits the rule, and may have changed what it needs".into(),
                ));
            }
        }
        match rules {
            Some(rules) if errors.is_empty() => Ok(Self { warnings, ..rules }),
            _ => Err(Error {
                diagnostics: errors,
            }),
        }
    }
}

/// A stretch of one YAML value.
#[derive(Clone)]
struct At<'a> {
    text: &'a Text,
    range: Range<usize>,
}

impl<'a> At<'a> {
    fn whole(text: &'a Text) -> Self {
        Self {
            text,
            range: 0..text.len(),
        }
    }

    fn part(&self, range: &Range<usize>) -> Self {
        Self {
            text: self.text,
            range: range.clone(),
        }
    }

    fn written(&self) -> &'a str {
        self.text.value.get(self.range.clone()).unwrap_or_default()
    }
}

/// A named entry of a section, such as `("phases", "chase")`.
type Entry<'a> = (&'static str, &'a Text);

/// Whose a parameter or variable is.
#[derive(Clone, Copy, PartialEq)]
enum Owner {
    Params,
    Game,
    Kind(usize),
}

/// How much of a rule set has been written out.
#[derive(Clone, Copy, Default)]
struct Size {
    nodes: usize,
    bytes: usize,
    /// Whether a limit has been passed and reported, after which nothing is checked.
    is_too_big: bool,
}

struct Checker<'a> {
    file: &'a RuleFile,
    documents: &'a Documents,
    problems: Vec<Diagnostic>,
    /// Where problems were reported, so that a term used twice gives one error.
    reported: HashSet<(Place, usize)>,

    tile_fields: Vec<Fields>,
    /// The parameters and variables checked so far.
    params: Vec<Param>,
    globals: Vec<(Variable, Bounded)>,
    /// By kind.
    piece_vars: Vec<Vec<(usize, Bounded)>>,
    /// Those whose starting values are being checked. Each reads the next.
    starting: Vec<(Owner, &'a Text)>,
    /// Each slot of a piece, and the kinds that have it.
    slots: Vec<(Variable, Kinds)>,

    /// The entries being written out, outermost first, each with the place that uses it.
    within: Vec<(Entry<'a>, Option<Place>)>,
    /// Every use of an entry so far, in order.
    uses: Vec<Entry<'a>>,
    /// `None` unless an editor is asking what fits at its cursor.
    #[cfg(feature = "tools")]
    cursor: Option<cursor::Cursor>,
    binders: u32,
    size: Size,
    depth: usize,

    phases: IndexSet<Text>,
    outcomes: IndexSet<String>,
    streams: IndexSet<String>,
    sites: IndexMap<Place, Site>,
    /// `None` unless the rules are being checked to be explained.
    watched: Option<Vec<WatchedTest>>,
    changing_tiles: Kinds,
    facing_kinds: Kinds,
    plays: bool,
    asks_for_moves: bool,
    numbers_seats: bool,
    /// The action whose legality the rules being checked decide.
    tested_action: Option<&'a Text>,
    /// Each such action with one that it asks about by `can`, and where.
    asked_actions: IndexMap<(&'a Text, &'a Text), Place>,
    rounds_remembered: usize,
    /// Whether the rules are checked, and what follows is worked out on a game that was compiled without it.
    is_past_the_rules: bool,
    has_winners: bool,
    parsed: HashMap<Place, Option<std::rc::Rc<crate::syntax::expression::Expression>>>,
}

impl<'a> Checker<'a> {
    fn new(file: &'a RuleFile, documents: &'a Documents, problems: Vec<Diagnostic>) -> Self {
        Self {
            file,
            documents,
            problems,
            reported: HashSet::new(),
            tile_fields: vec![],
            params: vec![],
            globals: vec![],
            piece_vars: vec![],
            starting: vec![],
            slots: vec![],
            within: vec![],
            uses: vec![],
            #[cfg(feature = "tools")]
            cursor: None,
            binders: Binder::GIVEN.0,
            size: Size::default(),
            depth: 0,
            phases: IndexSet::new(),
            outcomes: IndexSet::new(),
            streams: IndexSet::new(),
            sites: IndexMap::new(),
            watched: None,
            changing_tiles: 0,
            facing_kinds: 0,
            plays: false,
            asks_for_moves: false,
            numbers_seats: false,
            tested_action: None,
            asked_actions: IndexMap::new(),
            rounds_remembered: 0,
            is_past_the_rules: false,
            has_winners: false,
            parsed: HashMap::new(),
        }
    }

    fn is_news(&mut self, place: Place, offset: usize) -> bool {
        self.problems.len() < MAX_ERRORS && self.reported.insert((place, offset))
    }

    /// Reports an error inside a value. `explain` adds its hints.
    fn error(
        &mut self,
        at: &At,
        message: impl Into<String>,
        explain: impl FnOnce(Diagnostic) -> Diagnostic,
    ) {
        if !self.is_news(at.text.place, at.range.start) {
            return;
        }
        let error = Diagnostic::at(
            self.documents.excerpt(at.text).span(at.range.clone()),
            message,
        );
        self.report(explain(error));
    }

    fn report(&mut self, mut error: Diagnostic) {
        if let Some(((section @ ("terms" | "procedures"), name), Some(user))) = self.within.last() {
            error = error.related(
                self.documents.span(*user),
                format!("`{section}.{}` is used here", name.value),
            );
        }
        self.problems.push(error);
    }

    /// Reports an error about a whole key or value.
    fn error_at(&mut self, place: Place, message: impl Into<String>, hint: impl Into<String>) {
        if self.is_news(place, 0) {
            self.report(self.documents.error(place, message).hint(hint));
        }
    }

    fn unknown(&mut self, at: &At, what: &str, known: impl IntoIterator<Item = impl AsRef<str>>) {
        self.copy_text(at.text.place, at.range.len());
        #[cfg(feature = "tools")]
        let known = self.note_choices_at_cursor(at, known);
        self.error(
            at,
            format!("there is no {what} `{}`", at.written()),
            |error| error.suggest(at.written(), known),
        );
    }

    fn binder(&mut self) -> Binder {
        self.binders += 1;
        Binder(self.binders)
    }

    /// Runs `check` one level deeper, unless the rule set has grown past its limits.
    fn deeper<T>(&mut self, place: Place, check: impl FnOnce(&mut Self) -> T) -> Option<T> {
        self.grow(place, 1, 1)?;
        self.depth += 1;
        let checked = with_room_to_load(|| check(self));
        self.depth -= 1;
        Some(checked)
    }

    /// Accounts for a tree of this size and depth.
    fn grow(&mut self, place: Place, size: usize, depth: usize) -> Option<()> {
        self.size.nodes = self.size.nodes.saturating_add(size);
        self.require_room(place, depth)
    }

    /// Accounts for text that is read or kept at each use.
    fn copy_text(&mut self, place: Place, bytes: usize) -> Option<()> {
        self.size.bytes = self.size.bytes.saturating_add(bytes);
        self.require_room(place, 0)
    }

    fn require_room(&mut self, place: Place, depth: usize) -> Option<()> {
        let excess = if self.size.is_too_big {
            return None;
        } else if self.size.nodes > MAX_RULE_NODES {
            format!("pass the limit of {MAX_RULE_NODES} steps and operations")
        } else if self.size.bytes > MAX_RULE_BYTES {
            format!("pass the limit of {} MB", MAX_RULE_BYTES >> 20)
        } else if self.depth + depth > MAX_RULE_DEPTH {
            format!("nest deeper than the limit of {MAX_RULE_DEPTH}")
        } else {
            return Some(());
        };
        self.size.is_too_big = true;
        let message = format!("written out in full, the rules {excess}");
        let hint = "terms, procedures and phases are copied wherever they are used; keep a shared value in a variable";
        self.problems
            .push(self.documents.error(place, message).hint(hint));
        None
    }

    /// Runs `check` inside a named entry, unless that would make the entry use itself.
    fn inside<T>(
        &mut self,
        entry: Entry<'a>,
        user: Option<Place>,
        check: impl FnOnce(&mut Self) -> T,
    ) -> Option<T> {
        if let Some(start) = self.within.iter().position(|(outer, _)| *outer == entry) {
            let names: Vec<&str> = self.within[start..]
                .iter()
                .map(|((_, name), _)| name.as_str())
                .collect();
            let message = format!(
                "`{0}` uses itself: {1} -> {0}",
                entry.1.value,
                names.join(" -> ")
            );
            self.error_at(
                user.unwrap_or(entry.1.place),
                message,
                "break the circle; `repeat` makes a loop",
            );
            return None;
        }
        self.uses.push(entry);
        self.within.push((entry, user));
        let checked = check(self);
        self.within.pop();
        Some(checked)
    }

    fn remember_fields(&mut self, alphabet: &Alphabet) {
        self.tile_fields = (0..self.file.tiles.len())
            .map(|kind| alphabet.tile_fields(kind as u8))
            .collect();
    }
}
