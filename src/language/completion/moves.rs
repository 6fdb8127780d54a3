//! Actions, what they pick, and answers.

use super::menu::Menu;
use crate::language::answers::Topic;
use crate::language::mentions::Context;
use crate::language::rounds;
use crate::language::sketch::Style;
use crate::language::slots::{Slot, Sort};
use crate::language::words::is_in_name;

pub(super) fn offer(context: &Context, slot: &Slot, menu: &mut Menu) {
    let word = menu.replaced.clone();
    offer_legal_picks(context, slot, menu);
    menu.replaced = word;
    offer_names(context, menu);
}

/// Plays the moves before the cursor, and offers each that could come next with what it picks, such as `put[3,4]`.
fn offer_legal_picks(context: &Context, slot: &Slot, menu: &mut Menu) {
    let (file, scalar) = (context.document.text(), &slot.scalar);
    // Inside YAML's own brackets, those of a move need quotes.
    let is_in_brackets = file[..scalar.start()].trim_end().ends_with(['[', ',']);
    if *slot.path != ["moves"] || is_in_brackets && scalar.style == Style::Plain {
        return;
    }
    let start =
        scalar.range.start + start_of_last_move(&file[scalar.range.start..menu.replaced.start]);
    let earlier = context
        .document
        .slots
        .iter()
        .filter(|it| it.path == slot.path && !it.is_key);
    let earlier = earlier
        .map(|it| &it.scalar.range)
        .filter(|it| it.start <= start);
    let earlier = Vec::from_iter(earlier.map(|it| &file[it.start..it.end.min(start)]));
    let legal = rounds::legal_after(context.project, &context.document, &earlier.join(" "));

    let line = menu.document.lines.line_at(menu.offset);
    let after = &menu.document.text()[menu.offset..line.end];
    let rest = after.trim_start_matches(|it| is_in_name(it) || "[],:#".contains(it));
    menu.replaced = start.max(line.start)..line.end - rest.len();
    for word in legal.iter().flatten().filter(|it| it.contains(['[', ':'])) {
        menu.add(word, Topic::Move, "legal here", None);
    }
}

/// A comma parts moves, but not inside a cell's brackets.
fn start_of_last_move(moves: &str) -> usize {
    let (mut start, mut is_in_cell) = (0, false);
    for (at, character) in moves.char_indices() {
        match character {
            '[' | ']' => is_in_cell = character == '[',
            _ if is_in_cell => {}
            _ if character.is_whitespace() || ",;|".contains(character) => {
                start = at + character.len_utf8()
            }
            _ => {}
        }
    }
    start
}

fn offer_names(context: &Context, menu: &mut Menu) {
    let before = menu.before().to_owned();
    let word_before = |sign| {
        let before = before.strip_suffix(sign)?;
        let word = &before[before.trim_end_matches(is_in_name).len()..];
        Some(word.trim_start_matches(|it: char| it.is_ascii_digit()))
    };
    if before
        .rsplit_once('[')
        .is_some_and(|(action, cell)| action.ends_with(is_in_name) && !cell.contains(']'))
    {
        return;
    }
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
