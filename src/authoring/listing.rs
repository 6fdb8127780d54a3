//! What `list` shows.

use super::origins::origins;
use super::symbols::{entries, symbols};
use super::tables::{Rows, table};
use crate::diagnostic::Result;
use crate::load::{Loader, Location, Shelf};
use crate::rules::{Members, PHASE_LISTS, RuleSet};
use crate::words::shortened;
use crate::yaml::Node;

const LONGEST_STEP: usize = 90;

/// Every built-in rule set, variant and board.
pub(crate) fn built_ins(loader: &Loader) -> Result<String> {
    let (mut games, mut variants, mut boards) = (vec![], vec![], vec![]);
    for name in Shelf::Rules.names() {
        let loaded = loader.rules_named(name)?;
        let rows = if loaded.chain.len() == 1 {
            &mut games
        } else {
            &mut variants
        };
        rows.push(vec![name.to_owned(), loaded.rules.about.clone()]);
    }
    for name in Shelf::Boards.names() {
        let header = loader
            .board_file(&Location::BuiltIn(Shelf::Boards, name))?
            .header(None)?;
        let rules = header.rules.map(|rules| format!("for {}", rules.text()));
        boards.push(vec![
            name.to_owned(),
            rules.unwrap_or_default(),
            header.name.unwrap_or_default(),
        ]);
    }
    let sections = sections([
        ("Rule sets", games),
        ("Variants", variants),
        ("Boards", boards),
    ]);
    Ok(sections + "\n`gridrules list RULES` describes a rule set.\n")
}

/// What someone who draws boards, writes moves or varies a rule set has to know of it.
pub(crate) fn describe(rules: &RuleSet) -> String {
    let params = rules.params.iter().map(|it| {
        vec![
            it.name.value.clone(),
            it.holds.noun().into(),
            it.written.clone(),
        ]
    });
    let phases = PHASE_LISTS
        .iter()
        .filter_map(|list| Some(vec![(*list).to_owned(), order(rules.merged.get(list)?)]));
    let each = |names: Vec<&str>| {
        names
            .into_iter()
            .map(|name| vec![name.to_owned()])
            .collect()
    };
    let title = if rules.about.is_empty() {
        rules.name.clone()
    } else {
        format!("{}: {}", rules.name, rules.about)
    };
    let sections = sections([
        ("Symbols", symbols(rules)),
        (
            "A board needs",
            each(rules.needs.iter().map(|(what, _)| what.as_str()).collect()),
        ),
        ("Actions", actions(rules)),
        ("Parameters", params.collect()),
        ("Variables", variables(rules)),
        ("Phases, in order", phases.collect()),
        (
            "Outcomes",
            each(rules.outcomes.iter().map(String::as_str).collect()),
        ),
        ("Where each rule comes from", origins(rules)),
    ]);
    format!("{title}\n\n{sections}")
}

/// Each action as moves write it, with its steps.
fn actions(rules: &RuleSet) -> Rows {
    let mut rows = vec![];
    for (key, steps) in entries(rules.merged.get("actions")) {
        let choices = entries(steps.get("choices"))
            .map(|(name, value)| (name, format!("{key}: {}", value.to_line())));
        let mut named: Vec<_> = choices.collect();
        if named.is_empty() {
            named.push((key, shortened(&steps.to_line(), LONGEST_STEP)));
        }
        for (name, meaning) in named {
            let action = rules.action(name).map(|index| &rules.actions[index]);
            let target = match action.map(|it| (it.pick.as_ref().map(|pick| pick.members), &it.to))
            {
                Some((_, Some(_))) => "[X,Y][X,Y]",
                Some((Some(Members::Pieces(_)), _)) => ":ID",
                Some((Some(_), _)) => "[X,Y]",
                _ => "",
            };
            rows.push(vec![format!("{name}{target}"), meaning]);
        }
    }
    for question in &rules.decision.questions {
        let answers: Vec<&str> = question
            .answers
            .iter()
            .map(|(answer, _)| answer.as_str())
            .collect();
        rows.push(vec![
            format!("{}=ANSWER", question.name),
            format!("a question: {}", answers.join(", ")),
        ]);
    }
    rows
}

fn variables(rules: &RuleSet) -> Rows {
    let game = (
        "game",
        rules
            .globals
            .iter()
            .map(|(variable, _)| variable.name.as_str())
            .collect::<Vec<_>>(),
    );
    let pieces = rules.pieces.iter().map(|kind| {
        (
            kind.name.as_str(),
            kind.vars
                .iter()
                .map(|&(slot, _)| rules.slots[slot].name.as_str())
                .collect(),
        )
    });
    let owners = pieces.chain([game]).filter(|(_, names)| !names.is_empty());
    owners
        .map(|(owner, names)| vec![owner.to_owned(), names.join(", ")])
        .collect()
}

fn order(list: &Node) -> String {
    list.items()
        .iter()
        .map(|step| shortened(&step.to_line(), LONGEST_STEP))
        .collect::<Vec<_>>()
        .join(", ")
}

fn sections<const N: usize>(sections: [(&str, Rows); N]) -> String {
    let filled = sections.iter().filter(|(_, rows)| !rows.is_empty());
    filled
        .map(|(title, rows)| format!("{title}\n{}", table("  ", rows)))
        .collect::<Vec<_>>()
        .join("\n")
}
