//! Which key chooses which action, wherever a person plays.

use crate::rules::RuleSet;

/// Each key that is not a character, and the names of the actions that it suits.
const SUITED: [(&str, &[&str]); 5] = [
    ("up", &["u", "n", "up", "north"]),
    ("down", &["d", "down", "south"]),
    ("left", &["l", "w", "left", "west"]),
    ("right", &["r", "e", "right", "east"]),
    ("space", &["stay", "wait", "pass"]),
];

/// The characters that may be given a meaning. `q` is kept for quitting.
pub(crate) fn letters() -> impl Iterator<Item = char> {
    let all = ('a'..='z').chain('1'..='9').chain('A'..='Z');
    all.filter(|&letter| letter != 'q')
}

/// Each key as rule files name it, and its action. An action that the rule file gives no key gets an arrow that
/// suits its name, its initial, or any free key.
pub(crate) fn of(rules: &RuleSet) -> Vec<(String, usize)> {
    let mut keys = rules.keys.clone();
    // Every action has its first choice of key before any takes what is left.
    for takes_any in [false, true] {
        for (index, action) in rules.actions.iter().enumerate() {
            if keys.iter().any(|&(_, bound)| bound == index) {
                continue;
            }
            let name = action.name.to_ascii_lowercase();
            let is_south = name == "s" && rules.action("n").is_some();
            let suited = SUITED
                .iter()
                .find(|(key, names)| names.contains(&name.as_str()) || is_south && *key == "down")
                .map(|(key, _)| (*key).to_owned());
            let spare = letters().filter(|&letter| takes_any || name.starts_with(letter));
            let mut wanted = suited.into_iter().chain(spare.map(String::from));
            let free = wanted.find(|key| keys.iter().all(|(taken, _)| taken != key));
            keys.extend(free.map(|key| (key, index)));
        }
    }
    keys
}
