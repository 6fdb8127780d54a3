//! The keys that a map may still have.

use super::menu::Menu;
use crate::language::answers::Topic;
use crate::language::document::Kind;
use crate::language::forms::Form;
use crate::language::hover::explain_key;
use crate::language::manual;
use crate::language::mentions::Context;
use crate::language::slots::{Role, Slot, Sort, names_steps, role_of_own_key};
use crate::rules::VERBS;

/// The cursor's slot is a key, or a value that may yet turn out to be the first key of a map.
pub(super) fn offer(context: &Context, slot: &Slot, menu: &mut Menu) {
    let Some(form) = slot.form else {
        return;
    };
    let follows_a_key = menu.before().trim_end().ends_with(':');
    if !slot.is_key && follows_a_key {
        return;
    }
    let after = menu.document.text()[menu.replaced.end..].trim_start_matches([' ', '"', '\'']);
    menu.suffix = if after.starts_with(':') { "" } else { ": " };
    let path = slot.path();
    if form.is_steps() && names_steps(&path) {
        menu.add_names(&context.names, Sort::STEPS);
    } else if form.entry().is_some() {
        offer_own_keys(context, slot, menu);
    } else {
        offer_fixed_keys(context, slot, form, menu);
    }
}

fn offer_fixed_keys(context: &Context, slot: &Slot, form: Form, menu: &mut Menu) {
    let path = slot.path();
    let is_variant = context.document.kind == Kind::Rules && context.family.len() > 1;
    let mut forms = vec![form];
    if path.is_empty() && context.document.kind == Kind::Undecided {
        forms.push(Form::scenario());
    }
    if is_variant && form.is_steps() {
        forms.push(Form::list_edit());
    }
    for owner in forms {
        for key in owner.keys().filter(|key| !has(slot, key)) {
            if owner.is_steps() && !fits_step(slot, key, is_variant) {
                continue;
            }
            let is_verb = owner.is_steps() && VERBS.iter().any(|(verb, _)| *verb == key);
            let detail = if is_verb { "verb" } else { "" };
            let text = explain_key(&context.document, slot, owner, key);
            menu.add(key, Topic::Key, detail, text);
        }
    }
}

/// A step has one verb, and only that verb's options. In a variant, the verb may be inherited.
fn fits_step(slot: &Slot, key: &str, is_variant: bool) -> bool {
    let written = VERBS.iter().find(|(verb, _)| has(slot, verb));
    if VERBS.iter().any(|(verb, _)| *verb == key) {
        return written.is_none();
    }
    if VERBS.iter().any(|(_, options)| options.contains(&key)) {
        return written.map_or(is_variant, |(_, options)| options.contains(&key));
    }
    let is_of_actions = manual::RULES.keys_beside("pick").contains(&key);
    match slot.path()[..] {
        ["actions", _] => true,
        ["decision", "ask", _] => key == "choices" || !is_of_actions,
        _ => !is_of_actions,
    }
}

/// In a map whose keys are names: those that it may refer to, or in a variant may change.
fn offer_own_keys(context: &Context, slot: &Slot, menu: &mut Menu) {
    let is_scenario = context.document.kind == Kind::Scenario;
    let path = slot.path();
    let (sorts, words): (&[Sort], &[&str]) = match role_of_own_key(is_scenario, &path) {
        Role::Names(sorts) if sorts == [Sort::PieceVariable] && path[0] == "expect" => {
            (sorts, &["at", "facing"])
        }
        Role::Names(sorts) => (sorts, &[]),
        Role::Subject => (&[Sort::Piece], &["game", "board"]),
        Role::Expression(_) if !slot.is_key => (&[Sort::PieceVariable, Sort::GameVariable], &[]),
        Role::Declares(sort) => {
            let sorts = [sort];
            let inherited = context.names.in_force(&sorts).filter(|it| {
                it.slot().path == slot.path && it.document.identity != context.document.identity
            });
            return inherited.for_each(|it| menu.add_declared(it));
        }
        _ if path == ["expect", "after"] => (&[], &["start", "end"]),
        _ => return,
    };
    let names = context.names.in_force(sorts);
    for declaration in names.filter(|it| !has(slot, it.written())) {
        menu.add_declared(declaration);
    }
    for word in words.iter().filter(|word| !has(slot, word)) {
        menu.add(word, Topic::Key, "", None);
    }
}

fn has(slot: &Slot, key: &str) -> bool {
    slot.neighbours.iter().any(|it| it == key)
}
