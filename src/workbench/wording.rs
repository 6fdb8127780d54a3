//! Tells traces that differ in play from those that differ only in names, notes and unused variables.
//! In doubt, it is play.

use std::collections::{BTreeMap, HashMap, HashSet};

use super::rule_text::names_read;
use crate::engine::Value;
use crate::rules::{Halt, RuleSet};
use crate::trace::diff::{Moment, Transcript, split_event, split_piece};

/// How the events of a piece begin, but for a change in a variable. All else is a note.
const VERBS: [&str; 13] = [
    "programs ",
    "plays ",
    "moves ",
    "is pushed ",
    "is carried ",
    "cannot ",
    "jumps ",
    "turns ",
    "enters ",
    "is lifted from ",
    "is removed from ",
    "appears ",
    "sends a beam ",
];

/// Variables that are part of the board, whether or not a rule reads them.
const SHOWN_BY_SYMBOLS: [&str; 2] = ["owner", "number"];

/// `old` is a snapshot, and `new` the game under `rules`. Without `old_rules`, a variable that is gone counts
/// as unused.
pub(super) fn is_same_play(
    [old, new]: [&Transcript; 2],
    rules: &RuleSet,
    old_rules: Option<&RuleSet>,
) -> bool {
    let (mut before, mut after) = (Play::of(old), Play::of(new));
    let (mut read, read_before) = (names_read(rules), old_rules.map(names_read));
    read.extend(SHOWN_BY_SYMBOLS);
    let was_unused = |name: &str| read_before.as_ref().is_none_or(|read| !read.contains(name));
    let mut names = Renaming {
        known: names_in(rules),
        pairs: HashMap::new(),
    };

    for (name, history) in std::mem::take(&mut after.variables) {
        if let Some(earlier) = before.variables.remove(name) {
            let is_unused = !read.contains(name) && was_unused(name);
            if !is_unused && earlier != history {
                return false;
            }
            if !is_unused {
                names.pairs.insert(name, name);
            }
        } else if read.contains(name) {
            let mut gone = before.variables.iter();
            let renamed =
                gone.find(|(old, earlier)| !names.known.contains(**old) && **earlier == history);
            let Some((&old_name, _)) = renamed else {
                return false;
            };
            before.variables.remove(old_name);
            names.pairs.insert(old_name, name);
        }
    }
    let is_gone = |name: &&str| !names.known.contains(*name) && was_unused(name);
    if !before.variables.keys().all(is_gone) {
        return false;
    }

    // Of the changes to variables, those that count must also come at the same moments.
    let new_names: HashSet<&str> = names.pairs.values().copied().collect();
    before.lines.retain(|line| {
        line.variable()
            .is_none_or(|it| names.pairs.contains_key(it))
    });
    after
        .lines
        .retain(|line| line.variable().is_none_or(|it| new_names.contains(it)));
    let is_known_outcome =
        |name: &str| Halt::from_name(name).is_some() || rules.outcomes.iter().any(|it| it == name);
    let is_renamed_outcome =
        !is_known_outcome(before.outcome) && Halt::from_name(after.outcome).is_none();
    (before.outcome == after.outcome || is_renamed_outcome)
        && before.lines.len() == after.lines.len()
        && before
            .lines
            .iter()
            .zip(&after.lines)
            .all(|(old, new)| names.allows(old, new))
}

/// What is left of a trace without its phases and notes.
struct Play<'a> {
    lines: Vec<Line<'a>>,
    /// For each variable, whose it is and what it holds, each time that it is shown.
    variables: BTreeMap<&'a str, Vec<(&'a str, &'a str)>>,
    outcome: &'a str,
}

#[derive(PartialEq)]
enum Line<'a> {
    Moment(Moment),
    /// A row of the board, in which nothing is a name.
    Row(&'a str),
    Words(&'a str),
    Change {
        variable: &'a str,
    },
}

impl Line<'_> {
    fn variable(&self) -> Option<&str> {
        match self {
            Self::Change { variable } => Some(variable),
            _ => None,
        }
    }
}

impl<'a> Play<'a> {
    fn of(transcript: &'a Transcript) -> Self {
        let turns = format!(" after {} turn", transcript.sections.len() - 2);
        let at = transcript.result.find(&turns).unwrap_or(0);
        let (outcome, result) = transcript.result.split_at(at);
        let mut play = Self {
            lines: vec![],
            variables: BTreeMap::new(),
            outcome,
        };
        for section in &transcript.sections {
            play.lines.push(Line::Moment(section.moment));
            section
                .events
                .iter()
                .for_each(|event| play.add_event(split_event(event).1));
            let mut is_in_rows = true;
            for line in &section.position {
                is_in_rows &= split_piece(line).is_none()
                    && !line.starts_with("game: ")
                    && !line.contains("] holds ");
                if is_in_rows {
                    play.lines.push(Line::Row(line));
                } else {
                    play.add_state(line);
                }
            }
        }
        play.lines.push(Line::Words(result));
        play
    }

    /// A piece or the game, and after a colon its variables.
    fn add_state(&mut self, line: &'a str) {
        let (subject, variables) = line.split_once(": ").unwrap_or((line, ""));
        if subject != "game" {
            self.lines.push(Line::Words(subject));
        }
        for (name, value) in variables.split(", ").filter_map(|it| it.split_once(' ')) {
            self.variables
                .entry(name)
                .or_default()
                .push((id_in(line), value));
        }
    }

    fn add_event(&mut self, event: &'a str) {
        let text = split_piece(event).map_or(event, |(_, text)| text);
        if let Some((variable, change)) = self.change_in(text) {
            self.variables
                .entry(variable)
                .or_default()
                .push((id_in(event), change));
            self.lines.push(Line::Change { variable });
        } else if text.starts_with("appears ") {
            self.add_state(event);
        } else if event.starts_with("the game ends: ") {
            // The result has the outcome and the winner.
            self.lines.push(Line::Words("the game ends"));
        } else if event.starts_with(['['])
            || event.starts_with("the board sends ")
            || VERBS.iter().any(|it| text.starts_with(it))
        {
            self.lines.push(Line::Words(event));
        }
    }

    /// A variable may have the name of a verb, as `jumps` does, so its values are looked at too.
    fn change_in(&self, text: &'a str) -> Option<(&'a str, &'a str)> {
        let (name, change) = text.split_once(' ')?;
        let (from, to) = change.split_once(" -> ")?;
        let is_the_verb = matches!(
            (name, Value::parse(to)?),
            ("jumps", Value::Cell(_)) | ("turns", Value::Direction(_))
        );
        Value::parse(from)?;
        (self.variables.contains_key(name) && !is_the_verb).then_some((name, change))
    }
}

/// The id of the piece that a line begins with, if it does.
fn id_in(line: &str) -> &str {
    let name = split_piece(line).map_or("", |(name, _)| name);
    name.rsplit('#').next().unwrap_or_default()
}

/// Every name that the rules can put in a trace's events.
fn names_in(rules: &RuleSet) -> HashSet<&str> {
    let mut names: HashSet<&str> = HashSet::new();
    names.extend(rules.tiles.iter().map(|it| it.name.as_str()));
    names.extend(rules.pieces.iter().map(|it| it.name.as_str()));
    names.extend(rules.actions.iter().map(|it| it.name.as_str()));
    names.extend(rules.slots.iter().map(|it| it.name.as_str()));
    names.extend(rules.globals.iter().map(|(it, _)| it.name.as_str()));
    for question in &rules.decision.questions {
        names.insert(&question.name);
        names.extend(question.answers.iter().map(|(answer, _)| answer.as_str()));
    }
    names
}

/// Which new name each old one has become.
struct Renaming<'a> {
    known: HashSet<&'a str>,
    pairs: HashMap<&'a str, &'a str>,
}

impl<'a> Renaming<'a> {
    fn allows(&mut self, old: &Line<'a>, new: &Line<'a>) -> bool {
        match (old, new) {
            (Line::Words(old), Line::Words(new)) if old != new => {
                let (old, new) = (tokens(old), tokens(new));
                old.len() == new.len() && old.iter().zip(&new).all(|(old, new)| self.pair(old, new))
            }
            (Line::Change { variable: old }, Line::Change { variable: new }) => {
                self.pairs.get(old) == Some(new)
            }
            _ => old == new,
        }
    }

    /// A name that is gone may become one that the rules have, if it always becomes that one and no other does.
    fn pair(&mut self, old: &'a str, new: &'a str) -> bool {
        if old == new || self.pairs.get(old) == Some(&new) {
            return true;
        }
        let is_a_name = |word: &str| {
            word.starts_with(|c: char| c.is_alphabetic() || c == '_')
                && Value::parse(word).is_none()
        };
        let is_free =
            !self.pairs.contains_key(old) && !self.pairs.values().any(|&taken| taken == new);
        let is_renamed = is_a_name(old)
            && is_a_name(new)
            && !self.known.contains(old)
            && self.known.contains(new)
            && is_free;
        if is_renamed {
            self.pairs.insert(old, new);
        }
        is_renamed
    }
}

/// Names and numbers, and each other character by itself.
fn tokens(mut text: &str) -> Vec<&str> {
    let mut tokens = vec![];
    while let Some(first) = text.chars().next() {
        let word = text
            .find(|c: char| !c.is_alphanumeric() && c != '_')
            .unwrap_or(text.len());
        let (token, rest) = text.split_at(word.max(first.len_utf8()));
        tokens.push(token);
        text = rest;
    }
    tokens
}
