//! Plays a scenario again, and ties what differs in it to the board and the rules.

use std::fmt;

use super::playback::Playback;
use crate::diagnostic::{Error, Result, Span};
use crate::engine::{Game, Setup, State};
use crate::load::Loaded;
use crate::players::Observer;

use crate::rules::{RuleSet, Site, SiteKind};
use crate::trace::Record;
use crate::trace::diff::{Divergence, Scene, Section, Transcript};

/// A rule that had a part in a difference, and where it is written.
pub(crate) struct Lead {
    pub what: String,
    pub span: Span,
}

impl fmt::Display for Lead {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} at {}", self.what, self.span)
    }
}

/// With `positions`, it has the position after each turn.
pub(super) fn transcript(
    game: &Game,
    seed: u64,
    playback: &Playback,
    positions: bool,
) -> Result<Transcript> {
    let mut transcript = Transcript {
        sections: vec![],
        result: String::new(),
        records: None,
    };
    let mut referee = playback.referee(game)?;
    referee.record(seed, playback.script.as_ref(), positions, |record| {
        transcript.sections.push(Section::of(&record));
        if let Record::End(end) = record {
            transcript.result = end.ending.to_string();
        }
        Ok::<_, Error>(())
    })?;
    Ok(transcript)
}

/// Puts the very board in place of a scene that the traces could only hint at, if the scenario plays as `known` does.
pub(super) fn sharpen_scene(
    divergence: &mut Divergence,
    loaded: &Loaded,
    playback: &Playback,
    known: &Transcript,
) -> Result<()> {
    if divergence.scene.as_ref().is_none_or(|scene| scene.is_exact) {
        return Ok(());
    }
    let turns = divergence.index - 1;
    let mut referee = playback.referee(&loaded.game)?;
    referee.max_turns = Some(turns as u32);
    let mut matched = 0;
    referee.record(loaded.seed, playback.script.as_ref(), false, |record| {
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
pub(super) fn leads(divergence: &Divergence, rules: &RuleSet) -> Vec<Lead> {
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
        .map(|(what, place)| Lead {
            what,
            span: rules.documents.span(place),
        })
        .collect()
}

/// Where the step at work is written, if that is in a procedure, and the terms and the tile that it rests on.
pub(super) fn inner_leads(
    divergence: &Divergence,
    loaded: &Loaded,
    playback: &Playback,
) -> Vec<Lead> {
    let rules = &loaded.game.rules;
    let written = |section: &str, name: &str| rules.merged.get(section)?.get(name);
    let mut leads = vec![];
    if let Some(site) = site_at_work(divergence, loaded, playback) {
        if site.label.contains(" in procedure `") {
            leads.push((site.label.clone(), site.place));
        }
        for name in site
            .entries
            .iter()
            .filter_map(|it| it.strip_prefix("terms."))
        {
            leads.extend(written("terms", name).map(|it| (format!("term `{name}`"), it.place)));
        }
    }
    for (_, name) in divergence
        .lines
        .iter()
        .filter_map(|it| it.split_once(": blocked by "))
    {
        let test = written("tiles", name).and_then(|tile| tile.get("blocks"));
        leads.extend(test.map(|it| (format!("tile `{name}`"), it.place)));
    }
    leads.dedup();
    let placed = leads.into_iter().map(|(what, place)| Lead {
        what,
        span: rules.documents.span(place),
    });
    placed.collect()
}

/// The site that makes the first event that differs, in the game as it is played now.
fn site_at_work<'a>(
    divergence: &Divergence,
    loaded: &'a Loaded,
    playback: &Playback,
) -> Option<&'a Site> {
    let setup = Setup {
        coverage: true,
        ..loaded.setup.clone()
    };
    let game = setup.build().ok()?;
    let mut referee = playback.referee(&game).ok()?;
    referee.max_turns = Some(divergence.index as u32);
    referee.game_loop.set_traced(true);
    let mut finder = SiteFinder {
        divergence,
        site: None,
    };
    referee
        .play(loaded.seed, playback.script.as_ref(), &mut finder)
        .ok()?;
    loaded.game.rules.sites.get(finder.site?)
}

struct SiteFinder<'a> {
    divergence: &'a Divergence,
    site: Option<usize>,
}

impl Observer for SiteFinder<'_> {
    type Error = Error;

    fn played_turn(&mut self, _game: &Game, state: &mut State) -> Result<()> {
        let (events, divergence) = (state.take_events(), self.divergence);
        let event = events
            .get(divergence.event)
            .filter(|_| state.turn() as usize == divergence.index);
        if event.is_some_and(|event| divergence.phases.contains(&event.phase)) {
            self.site = state.site_of_event(divergence.event);
        }
        Ok(())
    }
}
