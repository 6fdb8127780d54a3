//! Which key means which action or command.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use super::command::Command;
use crate::players::keys;
use crate::rules::RuleSet;

/// Each key that is not a character: its name in rule files, and how it is shown.
const NAMED: [(KeyCode, &str, &str); 5] = [
    (KeyCode::Up, "up", "↑"),
    (KeyCode::Down, "down", "↓"),
    (KeyCode::Left, "left", "←"),
    (KeyCode::Right, "right", "→"),
    (KeyCode::Char(' '), "space", "Space"),
];

pub(super) struct Keymap(Vec<(KeyCode, usize)>);

impl Keymap {
    pub fn of(rules: &RuleSet) -> Self {
        let code = |name: &str| match NAMED.iter().find(|named| named.1 == name) {
            Some(named) => Some(named.0),
            None => name.chars().next().map(KeyCode::Char),
        };
        let keys = keys::of(rules).into_iter();
        Self(
            keys.filter_map(|(name, action)| Some((code(&name)?, action)))
                .collect(),
        )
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

    /// The characters that mean no action.
    pub fn spare(&self) -> impl Iterator<Item = char> {
        keys::letters().filter(|&letter| self.action(KeyCode::Char(letter)).is_none())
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
