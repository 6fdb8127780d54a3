//! What a comparison found, as a scenario and in words.

use std::path::{Path, PathBuf};

use indexmap::IndexSet;

use super::search::Tally;
use super::witness::Witness;
use crate::diagnostic::Result;
use crate::load::{LoadedRules, Loader, Request};
use crate::rules::{Site, SiteKind};
use crate::trace::diff::Divergence;
use crate::words::{counted, more};
use crate::workbench::changes::{self, RuleChange};
use crate::workbench::offers::OfferDifference;
use crate::workbench::playback::Playback;
use crate::workbench::replay;
use crate::workbench::report::{clip, explain};

/// Of the scenario, in the report.
const MOST_LINES: usize = 25;

pub(super) struct Verdict {
    pub(super) rules: [LoadedRules; 2],
    /// Phases that draw at random, each under its two names.
    pub(super) renames: Vec<[String; 2]>,
    pub(super) boards: usize,
    pub(super) tally: Tally,
}

impl Verdict {
    /// The rule sets' names, or where they are if that is all that tells them apart.
    fn sides(&self) -> [String; 2] {
        let names = self.rules.each_ref().map(|it| clip(&it.rules.name));
        let are_twins = names[0] == names[1];
        [0, 1].map(|side| {
            if are_twins {
                self.argument(side)
            } else {
                names[side].clone()
            }
        })
    }

    /// What the command line calls a side.
    fn argument(&self, side: usize) -> String {
        self.rules[side].chain[0].to_string()
    }

    fn changes(&self) -> Vec<RuleChange> {
        changes::between(self.rules.each_ref().map(|it| &*it.rules))
    }

    fn note_on_renames(&self) -> String {
        let note = |[old, new]: &[String; 2]| {
            format!(
                "\n{new} was taken for {old} renamed, and searched with its random numbers. In play it draws others.\n"
            )
        };
        self.renames.iter().map(note).collect()
    }

    /// `A-vs-B.yaml`, in the current folder.
    pub fn default_path(&self) -> PathBuf {
        let stem = |side| {
            Path::new(&self.argument(side))
                .file_stem()
                .unwrap_or_default()
                .display()
                .to_string()
        };
        format!("{}-vs-{}.yaml", stem(0), stem(1)).into()
    }

    /// If a difference was found, saves it as a scenario and explains it from that file.
    pub fn save(&self, loader: &Loader, path: &Path) -> Result<Option<String>> {
        let Some(witness) = self.tally.witnesses.first() else {
            return Ok(None);
        };
        let [leader, follower] = [witness.leader, 1 - witness.leader];
        let (rules, other_rules) = (&self.rules[leader].chain[0], &self.rules[follower].rules);
        let (mut scenario, offer) = witness.scenario(loader, path, rules, other_rules)?;
        scenario.about = Some(format!(
            "{} plays this differently.",
            self.sides()[follower]
        ));
        scenario.write(loader, path)?;

        let [a, b] = self.sides();
        let (turns, pieces) = (
            counted(witness.turns, "turn"),
            counted(witness.pieces, "piece"),
        );
        let mut text =
            format!("{a} and {b} play this game of {turns} and {pieces} differently:\n\n");
        let yaml = scenario.to_yaml();
        let lines = yaml
            .lines()
            .take(MOST_LINES)
            .map(clip)
            .chain(more(yaml.lines().count(), MOST_LINES));
        text.extend(lines.map(|line| format!("    {line}\n")));
        let explanation = match &offer {
            Some(offer) => self.explain_offer(offer, leader),
            None => self.explain(loader, witness, path)?,
        };
        text += &format!("\n{explanation}");
        let changes: String = self
            .changes()
            .iter()
            .map(|change| format!("  {change}\n"))
            .collect();
        if !changes.is_empty() {
            text += &format!("\nThe rules differ in:\n{changes}");
        }
        text += &self.note_on_renames();
        let [file, other] = [
            path.display().to_string(),
            self.argument(1 - witness.leader),
        ];
        let [file, other] = [&file, &other].map(|word| shell_words::quote(word));
        text += &match offer {
            Some(_) => format!(
                "\nSaved. To see it pass and fail:\n  gridrules test {file} --update\n  gridrules test {file} --rules {other}\n"
            ),
            None => format!(
                "\nSaved. To see both games:\n  gridrules run {file}\n  gridrules run {file} --rules {other}\n"
            ),
        };
        Ok(Some(text))
    }

    fn explain_offer(&self, offer: &OfferDifference, leader: usize) -> String {
        let (what, mut lines) = offer.describe();
        lines.rotate_left(leader);
        let mut text = format!("{what}:\n");
        for (side, line) in self.sides().iter().zip(lines) {
            text += &format!("  {side}: {}\n", clip(&line));
        }
        text + "No trace shows an offer, so the scenario has it under `expect:`.\n"
    }

    fn explain(&self, loader: &Loader, witness: &Witness, path: &Path) -> Result<String> {
        let sides = self.sides();
        let play = |side: usize| {
            let request = Request {
                rules: Some(self.argument(side)),
                ..Request::default()
            };
            let loaded = loader.load_content(&request, path.to_owned(), loader.content(path)?)?;
            replay::transcript(
                &loaded.game,
                loaded.seed,
                &Playback::as_written(&loaded),
                true,
            )
        };
        let leading = play(witness.leader)?;
        let following = match play(1 - witness.leader) {
            Ok(following) => following,
            Err(error) => {
                return Ok(format!(
                    "{} cannot play it:\n{error}\n",
                    sides[1 - witness.leader]
                ));
            }
        };
        let mut traces = [&leading, &following];
        traces.rotate_left(witness.leader);
        let last = leading.sections.len().min(following.sections.len()) - 1;
        let divergence = Divergence::in_play(traces, last.min(witness.split_turn as usize));
        let leads: IndexSet<String> = self
            .rules
            .iter()
            .flat_map(|it| replay::leads(&divergence, &it.rules))
            .map(|lead| lead.to_string())
            .collect();
        Ok(explain(
            &divergence,
            &sides,
            &leads.into_iter().collect::<Vec<_>>(),
        ))
    }

    /// What was tried in vain, and what it left untried.
    pub fn account(&self) -> String {
        let (games, boards) = (
            counted(self.tally.games, "game"),
            counted(self.boards, "board"),
        );
        let mut text = format!("No difference found in {games} on {boards}, whole and cut down.\n");
        text += "That does not show that the rule sets are equal: random play misses rare cases.\n";
        if self.tally.spoilt > 0 {
            let spoilt = counted(self.tally.spoilt, "more game");
            text += &format!(
                "{spoilt} stopped with an error in the rules, and could not be compared.\n"
            );
        }
        let changes = self.changes();
        if changes.is_empty() {
            return text + "No rule is written differently.\n";
        }
        text += "\nThe rules differ in:\n";
        for change in &changes {
            let sites = self
                .rules
                .iter()
                .zip(&self.tally.reached)
                .flat_map(|(loaded, reached)| {
                    let sites = loaded
                        .rules
                        .sites
                        .iter()
                        .zip(reached)
                        .filter(|(site, _)| tells_of(site, &change.entry));
                    sites.map(|(site, &ran)| {
                        (
                            format!(
                                "{}: {}",
                                loaded.rules.documents.span(site.place),
                                site.label
                            ),
                            ran,
                        )
                    })
                });
            let (ran, missed): (Vec<_>, Vec<_>) = sites.partition(|&(_, ran)| ran);
            let missed: IndexSet<String> = missed.into_iter().map(|(line, _)| line).collect();
            let remark = match (ran.is_empty(), missed.is_empty()) {
                (true, true) => {
                    "it has no step of its own, so whether it came into play is not known"
                }
                (true, false) => "never ran",
                (false, true) => "ran",
                (false, false) => "ran, but these parts never ran on one side or both",
            };
            text += &format!("  {change}: {remark}\n");
            text.extend(missed.iter().map(|line| format!("    {line}\n")));
        }
        text + &self.note_on_renames()
    }
}

/// Whether reaching a site shows that an entry came into play. What a phase calls may have other callers, so it does not.
fn tells_of(site: &Site, entry: &str) -> bool {
    match entry.split_once('.') {
        Some(("phases" | "procedures", name)) => {
            site.entries.contains(entry) && site.label.ends_with(&format!("`{name}`"))
        }
        Some(("actions", name))
            if site.kind == SiteKind::Action && site.label == format!("action `{name}`") =>
        {
            true
        }
        _ => site.entries.contains(entry),
    }
}
