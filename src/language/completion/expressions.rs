//! Names, functions and keywords inside an expression. The checker says which of them fit.

use std::mem::discriminant;

use indexmap::IndexSet;

use super::menu::Menu;
use crate::grid::Direction;
use crate::language::answers::Topic;
use crate::language::hover::written_out;
use crate::language::lines::touches;
use crate::language::manual::{self, Passage, leading_word};
use crate::language::mentions::Context;
use crate::language::probe;
use crate::language::slots::{Slot, Sort};
use crate::language::words::{self, Class, Expected};
use crate::rules::{Cause, Type};
use crate::syntax::expression::{Word, is_name};

/// Something that may fit.
struct Candidate {
    label: String,
    topic: Topic,
    detail: String,
    documentation: Option<String>,
    /// It fits if one of these is sound in its place, or if there are none.
    trials: Vec<String>,
}

pub(super) fn offer(context: &Context, slot: &Slot, expected: Expected, menu: &mut Menu) {
    let (file, at) = (context.document.text(), menu.replaced.start);
    let words = words::expression(file, slot.scalar.range.clone(), expected);
    let Some(index) = words.iter().rposition(|it| touches(&it.range, at)) else {
        return;
    };
    if index == 0 && slot.path.last().is_some_and(|key| key == "order") {
        return ["highest", "lowest"]
            .into_iter()
            .for_each(|it| menu.add_word(it));
    }
    match &words[index].class {
        Class::Keyword => offer_keywords(menu),
        Class::Name(Expected::Actions) => menu.add_names(&context.names, &[Sort::Action]),
        Class::Name(Expected::Tiles) => menu.add_names(&context.names, &[Sort::Tile]),
        Class::Name(Expected::Pieces) => menu.add_names(&context.names, &[Sort::Piece]),
        Class::Name(Expected::Set) => offer_sets(context, menu),
        Class::Name(_) if slot.is_key => {
            let variables = declared(context, &[Sort::PieceVariable, Sort::GameVariable]);
            offer_fitting(context, variables, menu);
        }
        Class::Name(expected) => {
            match expected {
                Expected::SetOrValue => offer_sets(context, menu),
                Expected::Directions => offer_built_in_sets(|row| row.is_about("direction"), menu),
                _ => {}
            }
            if offer_fitting(context, values(context), menu) {
                menu.add_word("not");
            }
        }
        Class::Member(owner) => match &file[owner.clone()] {
            "params" => menu.add_names(&context.names, &[Sort::Parameter]),
            "grid" => {
                let names = manual::RULES.built_in_names();
                let measures = names.filter_map(|it| it.strip_prefix("grid."));
                measures.for_each(|it| menu.add_word(it));
            }
            _ => _ = offer_fitting(context, members(context), menu),
        },
        Class::Function => {
            for function in functions(context) {
                menu.add(
                    &function.label,
                    function.topic,
                    &function.detail,
                    function.documentation,
                );
            }
        }
        Class::Number | Class::Operator => {}
    }
}

fn offer_sets(context: &Context, menu: &mut Menu) {
    menu.add_names(&context.names, &[Sort::Piece]);
    menu.add_names(&context.names, &[Sort::Tile]);
    offer_built_in_sets(|_| true, menu);
}

fn offer_built_in_sets(is_wanted: impl Fn(&Passage) -> bool, menu: &mut Menu) {
    for row in manual::RULES.built_in_sets().filter(|row| is_wanted(row)) {
        for name in &row.subjects {
            menu.add(name, Topic::Word, "built in", Some(row.markdown.clone()));
        }
    }
}

/// Those of the wanted type come first. If the checker never comes to the cursor, all are offered.
/// False if the place turns out to take only certain words.
fn offer_fitting(context: &Context, candidates: Vec<Candidate>, menu: &mut Menu) -> bool {
    let trials = candidates.iter().flat_map(|it| it.trials.clone());
    let fit = probe::fit(context.project, &context.document, trials.collect());
    if let (Some(choices), None) = (&fit.choices, &fit.readings) {
        choices.iter().for_each(|it| menu.add_word(it));
        return false;
    }
    let mut readings = fit.readings.iter().flatten();
    let mut fitting = vec![];
    for candidate in candidates {
        let own = Vec::from_iter(readings.by_ref().take(candidate.trials.len()));
        let sound = own.iter().position(|reading| reading.is_some());
        if own.is_empty() || sound.is_some() {
            // Only the first trial of a name is the name alone.
            let is_typed = |&index: &usize| index == 0 || candidate.topic == Topic::Function;
            let reading = sound.filter(is_typed).and_then(|index| *own[index]);
            fitting.push((candidate, reading.map(|it| it.holds)));
        }
    }
    fitting.sort_by_key(|(_, holds)| {
        holds
            .zip(fit.wanted)
            .is_none_or(|(it, wanted)| !suits(it, wanted))
    });
    for (candidate, holds) in fitting {
        let detail = match holds.filter(|&it| it != Type::Unknown && it != Type::None) {
            Some(holds) => format!("{}: {}", candidate.detail, holds.noun()),
            None => candidate.detail,
        };
        menu.add(
            &candidate.label,
            candidate.topic,
            &detail,
            candidate.documentation,
        );
    }
    true
}

fn suits(holds: Type, wanted: Type) -> bool {
    let is_on_a_cell = matches!(holds, Type::Piece(_) | Type::Tile(_));
    discriminant(&holds) == discriminant(&wanted) || wanted == Type::Cell && is_on_a_cell
}

fn values(context: &Context) -> Vec<Candidate> {
    let mut candidates = declared(context, Sort::VALUES);
    candidates.extend(declared(context, &[Sort::Parameter]));
    candidates.extend(built_in_names());
    candidates.extend(functions(context));
    candidates
}

fn members(context: &Context) -> Vec<Candidate> {
    let mut candidates = declared(context, &[Sort::PieceVariable, Sort::Term]);
    candidates.extend(built_in_names().filter(|it| !it.label.contains('.')));
    candidates.extend(functions(context));
    candidates
}

fn declared(context: &Context, sorts: &[Sort]) -> Vec<Candidate> {
    let candidates = context.names.in_force(sorts).map(|declaration| {
        let (sort, name) = (declaration.name.sort, declaration.written());
        let trials = match sort {
            Sort::Parameter => vec![format!("params.{name}")],
            Sort::Tile => vec![
                name.to_owned(),
                format!("{name}.dir"),
                format!("{name}.number"),
            ],
            _ => vec![name.to_owned()],
        };
        Candidate {
            label: trials[0].clone(),
            topic: sort.topic(),
            detail: declaration.noun().to_owned(),
            documentation: Some(written_out(declaration)),
            trials,
        }
    });
    candidates.collect()
}

fn built_in_names() -> impl Iterator<Item = Candidate> {
    let mut names = IndexSet::<&str>::from_iter(manual::RULES.built_in_names());
    names.extend(Direction::ALL.map(Direction::name));
    names.extend(Cause::ALL.map(Cause::name));
    // `params.NAME` stands for the author's own.
    names.retain(|name| name.split('.').all(is_name) && !name.contains(char::is_uppercase));
    names.into_iter().map(|name| Candidate {
        label: name.to_owned(),
        topic: Topic::Word,
        detail: "built in".to_owned(),
        documentation: manual::RULES.explain_word("Name", name),
        trials: vec![name.to_owned()],
    })
}

fn functions(context: &Context) -> Vec<Candidate> {
    let names = IndexSet::<&str>::from_iter(manual::RULES.calls().map(leading_word));
    let function = |name| {
        let calls = Vec::from_iter(manual::RULES.calls().filter(|it| leading_word(it) == name));
        let trials = calls.iter().map(|call| example_of(context, call));
        Candidate {
            label: String::from(name),
            topic: Topic::Function,
            detail: calls.join(" or "),
            documentation: manual::RULES.explain_word("Function", name),
            trials: trials.collect::<Option<_>>().unwrap_or_default(),
        }
    };
    names.into_iter().map(function).collect()
}

/// A call as the manual writes it, with a plain value for each word in capitals. `None` if one of them has none.
fn example_of(context: &Context, call: &str) -> Option<String> {
    let first_of = |sort| Some(context.names.in_force(&[sort]).next()?.written().to_owned());
    let filled = words::tokens(call, 0..call.len()).map(|token| {
        Some(match &call[token] {
            "TILE" | "TILES" => first_of(Sort::Tile)?,
            "KIND" | "PIECES" => first_of(Sort::Piece)?,
            "ACTIONS" => first_of(Sort::Action)?,
            "SET" => "cell".to_owned(),
            "TEST" => "true".to_owned(),
            "CELL" | "DIRECTION" | "FROM" | "TO" => "none".to_owned(),
            "N" | "A" | "B" | "X" | "Y" | "DIGIT" | "LEAST" | "MOST" => "1".to_owned(),
            word if word.contains(char::is_uppercase) || word == "." => return None,
            word => word.to_owned(),
        })
    });
    Some(filled.collect::<Option<Vec<_>>>()?.join(" "))
}

fn offer_keywords(menu: &mut Menu) {
    let of_clauses = Word::ALL.map(Word::text);
    for word in ["and", "or", "if", "else"].into_iter().chain(of_clauses) {
        let text = manual::RULES.explain_word("Walk", leading_word(word));
        menu.add(word, Topic::Word, "", text);
    }
}
