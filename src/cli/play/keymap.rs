//! Which key means which action or command.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use super::command::Command;
use crate::rules::RuleSet;

/// Each key that is not a character: its name in rule files, how it is shown, and the actions that it suits.
const NAMED: [(KeyCode, &str, &str, &[&str]); 5] = [
    (KeyCode::Up, "up", "↑", &["u", "n", "up", "north"]),
    (KeyCode::Down, "down", "↓", &["d", "down", "south"]),
    (KeyCode::Left, "left", "←", &["l", "w", "left", "west"]),
    (KeyCode::Right, "right", "→", &["r", "e", "right", "east"]),
    (
        KeyCode::Char(' '),
        "space",
        "Space",
        &["stay", "wait", "pass"],
    ),
];

pub(super) struct Keymap(Vec<(KeyCode, usize)>);

impl Keymap {
    /// The rule file's keys. An action that has none gets an arrow that suits its name, its initial, or any free key.
    pub fn of(rules: &RuleSet) -> Self {
        let code = |name: &str| match NAMED.iter().find(|named| named.1 == name) {
            Some(named) => Some(named.0),
            None => name.chars().next().map(KeyCode::Char),
        };
        let mut map = Self(
            rules
                .keys
                .iter()
                .filter_map(|(name, action)| Some((code(name)?, *action)))
                .collect(),
        );
        // Every action has its first choice of key before any takes what is left.
        for takes_any in [false, true] {
            for (action, name) in rules
                .actions
                .iter()
                .map(|action| action.name.to_ascii_lowercase())
                .enumerate()
            {
                let is_south = name == "s" && rules.action("n").is_some();
                let suited = NAMED.iter().find(|named| {
                    named.3.contains(&name.as_str()) || is_south && named.1 == "down"
                });
                let suited = suited
                    .map(|named| named.0)
                    .filter(|&key| map.action(key).is_none());
                let spare = map
                    .spare()
                    .find(|&letter| takes_any || name.starts_with(letter))
                    .map(KeyCode::Char);
                if map.0.iter().all(|bound| bound.1 != action) {
                    map.0.extend(suited.or(spare).map(|key| (key, action)));
                }
            }
        }
        map
    }

    pub fn action(&self, key: KeyCode) -> Option<usize> {
        self.0
            .iter()
            .find(|bound| bound.0 == key)
            .map(|bound| bound.1)
    }

    /// The command that a key gives at once, unless the game has the key.
    pub fn command(&self, key: KeyEvent) -> Option<Command> {
        match (key.code, key.modifiers == KeyModifiers::CONTROL) {
            (code, false) if self.action(code).is_some() => None,
            (KeyCode::Backspace, _) | (KeyCode::Char('h' | 'z'), true) => Some(Command::Undo),
            (KeyCode::Char('r'), true) => Some(Command::Restart),
            (KeyCode::Char('n'), true) => Some(Command::NewGame),
            (KeyCode::Char('t'), true) => Some(Command::Hint),
            (KeyCode::F(1) | KeyCode::Char('?'), _) => Some(Command::Help),
            (KeyCode::Char('q'), _) | (KeyCode::Char('d'), true) => Some(Command::Quit),
            _ => None,
        }
    }

    /// The characters that mean no action. `q` is kept for quitting.
    pub fn spare(&self) -> impl Iterator<Item = char> {
        let all = ('a'..='z').chain('1'..='9').chain('A'..='Z');
        all.filter(|&letter| letter != 'q' && self.action(KeyCode::Char(letter)).is_none())
    }

    /// An action's keys, as they are shown.
    pub fn keys(&self, action: usize) -> impl Iterator<Item = String> {
        let show = |key: KeyCode| {
            NAMED
                .iter()
                .find(|named| named.0 == key)
                .map_or(key.to_string(), |it| it.2.to_owned())
        };
        self.0
            .iter()
            .filter(move |bound| bound.1 == action)
            .map(move |bound| show(bound.0))
    }
}
