//! Actions, what they pick, and answers.

use super::menu::Menu;
use crate::language::answers::Topic;
use crate::language::mentions::Context;
use crate::language::slots::Sort;
use crate::language::words::is_in_name;

pub(super) fn offer(context: &Context, menu: &mut Menu) {
    let before = menu.before().to_owned();
    let word_before = |sign| {
        let before = before.strip_suffix(sign)?;
        let word = &before[before.trim_end_matches(is_in_name).len()..];
        Some(word.trim_start_matches(|it: char| it.is_ascii_digit()))
    };
    if word_before(':').is_some() {
        return menu.add_names(&context.names, &[Sort::Piece]);
    }
    if let Some(action) = word_before('@') {
        return offer_cards(context, action, menu);
    }
    let answers = context.names.in_force(&[Sort::Answer]);
    if let Some(question) = word_before('=') {
        let is_asked = |owner: &str| owner.eq_ignore_ascii_case(question);
        let answers = answers.filter(|it| it.owner().is_some_and(is_asked));
        return answers.for_each(|it| menu.add_declared(it));
    }
    // A count before the action stays.
    let typed = &menu.document.text()[menu.replaced.start..menu.offset];
    menu.replaced.start += typed.bytes().take_while(u8::is_ascii_digit).count();
    for action in context.names.playable_actions() {
        menu.add_declared(action);
    }
    for answer in answers {
        let word = format!(
            "{}={}",
            answer.owner().unwrap_or_default(),
            answer.written()
        );
        menu.add(&word, Topic::Move, Sort::Answer.noun(), None);
    }
}

fn offer_cards(context: &Context, action: &str, menu: &mut Menu) {
    let Some(loaded) = context.project.rules(&context.document) else {
        return;
    };
    for card in &loaded.rules.decision.deck {
        if loaded.rules.actions[card.action]
            .name
            .eq_ignore_ascii_case(action)
        {
            menu.add(&card.number.to_string(), Topic::Move, "card", None);
        }
    }
}
