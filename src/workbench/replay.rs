//! Plays a scenario as it is written, and ties what differs in it to the board and the rules.

use crate::diagnostic::{Error, Result};
use crate::load::Loaded;
use crate::players::{BotSpec, Referee};
use crate::rules::{RuleSet, SiteKind};
use crate::trace::Record;
use crate::trace::diff::{Divergence, Scene, Section, Transcript};

/// The default bot plays a scenario that has no moves.
pub(super) fn referee(loaded: &Loaded) -> Result<Referee<'_>> {
    let specs = if loaded.script.is_none() {
        &[BotSpec::DEFAULT][..]
    } else {
        &[]
    };
    Ok(Referee::new(
        &loaded.game,
        BotSpec::seat(specs, &loaded.game)?,
        loaded.max_turns,
    ))
}

/// Puts the very board in place of a scene that the traces could only hint at, if the scenario plays as `known` does.
pub(super) fn sharpen_scene(
    divergence: &mut Divergence,
    loaded: &Loaded,
    known: &Transcript,
) -> Result<()> {
    if divergence.scene.as_ref().is_none_or(|scene| scene.is_exact) {
        return Ok(());
    }
    let (mut referee, turns) = (referee(loaded)?, divergence.index - 1);
    referee.max_turns = Some(turns as u32);
    let mut matched = 0;
    referee.record(loaded.seed, loaded.script.as_ref(), false, |record| {
        let (played, section) = (Section::of(&record), &known.sections[matched]);
        let agrees = match record {
            Record::Start(_) => played == *section,
            Record::Turn(_) => (played.moment, &played.events) == (section.moment, &section.events),
            Record::End(_) if matched == turns + 1 => {
                divergence.scene = Some(Scene::of(&Section {
                    moment: known.sections[turns].moment,
                    ..played
                }));
                false
            }
            Record::End(_) => false,
        };
        matched += usize::from(agrees);
        Ok::<_, Error>(())
    })?;
    Ok(())
}

/// Where the phases, the action and the tile of a divergence are written.
pub(super) fn leads(divergence: &Divergence, rules: &RuleSet) -> Vec<String> {
    let phases = rules
        .phases
        .iter()
        .skip(1)
        .filter(|phase| divergence.phases.contains(phase));
    let phases = phases.map(|phase| (format!("phase `{phase}`"), phase.place));
    let name = divergence
        .action
        .as_ref()
        .and_then(|action| action.split(['@', ':', '[']).next());
    let label = name.map(|name| format!("action `{name}`"));
    let actions = rules
        .sites
        .iter()
        .filter(|site| site.kind == SiteKind::Action && Some(&site.label) == label.as_ref());
    let all = phases.chain(actions.map(|site| (site.label.clone(), site.place)));
    let tile = divergence.tile.as_ref().and_then(|tile| {
        Some((
            format!("tile `{tile}`"),
            rules.merged.get("tiles")?.get(tile)?.get("entering")?.place,
        ))
    });
    all.chain(tile)
        .map(|(what, place)| format!("{what} at {}", rules.documents.span(place)))
        .collect()
}
