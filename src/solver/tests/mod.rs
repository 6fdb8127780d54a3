//! Every proof rests on this: nodes with one key have the same futures.
//!
//! A key that says too little seldom changes the best result of a small game, so comparing answers would miss it.
//! This looks at each pair of nodes that a search would merge. One move ahead is enough, since the nodes that it
//! leads to must again have equal keys.

mod contests;
mod generate;

use std::collections::{BTreeSet, HashMap, VecDeque};
use std::ops::Range;

pub(crate) use self::generate::Generator;
use super::explorer::{Explorer, Goal};
use super::moves::{Breadth, MoveList};
use super::node::Node;
use crate::engine::{Game, PieceState};
use crate::rules::Aim;

/// For each rule set.
const STEPS: u64 = 3_000;

/// All that a search can learn from one move.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Sequel {
    turns_taken: u32,
    score: i32,
    score_by_stopping: Option<i32>,
    outcome_and_winner: Option<(usize, Option<usize>)>,
    position: Option<Vec<u8>>,
}

#[test]
fn nodes_with_one_key_have_the_same_futures() {
    let merges = compare_merged_nodes(0..300);
    assert!(merges > 10_000, "only {merges} nodes were merged");
}

#[test]
#[ignore = "takes about a minute"]
fn nodes_with_one_key_have_the_same_futures_on_thousands() {
    println!("{} merges", compare_merged_nodes(0..rule_sets_wanted()));
}

/// How many rule sets the long tests try.
pub(crate) fn rule_sets_wanted() -> u64 {
    std::env::var("RULE_SETS").map_or(2_000, |count| count.parse().unwrap())
}

/// Returns how many nodes had the key of an earlier one.
fn compare_merged_nodes(cases: Range<u64>) -> usize {
    let mut merges = 0;
    for case in cases {
        let mut generator = Generator::new(case);
        let rules = generator.rule_set();
        let game = Game::builder_from_text(&rules).build().unwrap();
        let goal = Goal::for_moves(&game, generator.below(game.seats()), None);
        let mut explorer = Explorer::new(goal, game.start(case).unwrap(), u64::MAX).unwrap();
        if explorer.root.is_over() {
            continue;
        }
        explorer.breadth = Breadth::EveryMove;
        // In a race a deadline may end the later of two like nodes, and the search keeps the earlier.
        let only_in_one_turn = goal.aim == Aim::FewestTurns && game.has_deadline();
        let mut known: HashMap<_, BTreeSet<Sequel>> = HashMap::new();
        let mut waiting = VecDeque::from([explorer.root.clone()]);
        while let Some(mut node) = waiting.pop_front()
            && explorer.meter.steps() < STEPS
        {
            let turn = only_in_one_turn.then(|| node.state.turn());
            let key = (key(&explorer, &mut node), turn);
            let (sequels, children) = try_every_move(&mut explorer, &mut node);
            if let Some(earlier) = known.get(&key) {
                assert!(
                    *earlier == sequels,
                    "a key says too little in case {case}:\n{rules}"
                );
                merges += 1;
                continue;
            }
            let (mut bytes, mut unpacked) = (vec![], explorer.root.clone());
            node.pack(&game, &mut bytes);
            unpacked.unpack(&game, &bytes);
            let (after_packing, _) = try_every_move(&mut explorer, &mut unpacked);
            assert!(
                after_packing == sequels,
                "packing loses something in case {case}:\n{rules}"
            );
            known.insert(key, sequels);
            waiting.extend(children);
        }
    }
    merges
}

fn key(explorer: &Explorer, node: &mut Node) -> Vec<u8> {
    let mut key = vec![];
    explorer.write_key(node, &mut key);
    key
}

/// The key, unless a program can hold picks. Then like nodes may get different keys, so this is what can be seen.
fn fingerprint(explorer: &Explorer, node: &mut Node) -> Vec<u8> {
    let game = explorer.goal.game;
    let has_picks = game
        .rules
        .actions
        .iter()
        .any(|action| action.pick.is_some());
    if !has_picks || game.registers() == 1 {
        return key(explorer, node);
    }
    let position = node.state.position(game);
    let without_id = |piece: &PieceState| format!("{:?}", (&piece.kind, piece.at, &piece.vars));
    let mut pieces: Vec<String> = position.pieces.iter().map(without_id).collect();
    pieces.sort_unstable();
    format!("{pieces:?} {:?}", position.vars).into_bytes()
}

/// What the moves lead to, and the nodes among them from which play goes on.
fn try_every_move(explorer: &mut Explorer, node: &mut Node) -> (BTreeSet<Sequel>, Vec<Node>) {
    let Goal { game, seat, .. } = explorer.goal;
    let (mut sequels, mut children) = (BTreeSet::new(), vec![]);
    let mut moves = MoveList::default();
    explorer.list_moves(node, &mut moves).unwrap();
    for next in moves.iter() {
        let mut child = node.clone();
        let goes_on = explorer.play(&mut child, next).unwrap();
        let verdict = child.state.verdict();
        sequels.insert(Sequel {
            turns_taken: child.state.turn() - node.state.turn(),
            score: child.state.score(game, seat).unwrap(),
            score_by_stopping: child.stop.map(|stop| stop.score),
            outcome_and_winner: verdict.map(|verdict| (verdict.outcome, verdict.winner())),
            position: goes_on.then(|| fingerprint(explorer, &mut child)),
        });
        children.extend(goes_on.then_some(child));
    }
    (sequels, children)
}
