//! Random playouts of the games for two, beside OpenSpiel's C++.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use crate::measure::{median, once, sim};

const PAIRS: usize = 11;
/// Our name, OpenSpiel's, and enough games for about half a second.
const GAMES: [(&str, &str, u64); 6] = [
    ("tic-tac-toe", "tic_tac_toe", 300_000),
    ("four-in-a-row", "connect_four", 60_000),
    ("reversi", "othello", 2_500),
    ("draughts", "checkers", 3_000),
    ("hex", "hex(board_size=11)", 10_000),
    ("go", "go(board_size=9,komi=7.5)", 4_000),
];

pub fn report() {
    println!("\nRandom playouts beside OpenSpiel, CPU time a move");
    let found = Command::new("python3")
        .args(["-c", "import pyspiel"])
        .output();
    if !found.is_ok_and(|it| it.status.success()) {
        return println!("  skipped: it needs `pip install open_spiel`");
    }
    let speeds = GAMES.map(|(ours, theirs, games)| race(ours, theirs, games));
    let mean = speeds
        .iter()
        .product::<f64>()
        .powf(1.0 / speeds.len() as f64);
    println!("  {:<14} {mean:.2} times as fast", "geometric mean");
}

/// How many times as fast as OpenSpiel the engine is.
fn race(ours: &str, theirs: &str, games: u64) -> f64 {
    let mut peer = Command::new("python3")
        .args([
            concat!(env!("CARGO_MANIFEST_DIR"), "/benches/speed/open_spiel.py"),
            theirs,
        ])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .expect("Python starts");
    let mut requests = peer.stdin.take().expect("it is piped");
    let mut replies = BufReader::new(peer.stdout.take().expect("it is piped")).lines();
    let pairs = [(); PAIRS].map(|()| {
        writeln!(requests, "{games}").expect("Python listens");
        let reply = replies.next().expect("it replies").expect("in text");
        let (time, length) = reply.split_once(' ').expect("with two numbers");
        let [time, length] = [time, length].map(|it| it.parse::<f64>().expect("it is a number"));
        let run = once(&mut sim(ours, games));
        [
            run.nanoseconds_a_turn(),
            time,
            run.number("turns") / games as f64,
            length,
        ]
    });
    drop(requests);
    peer.wait().expect("Python ends");
    let [our_time, their_time, our_length, their_length] =
        [0, 1, 2, 3].map(|column| median(pairs.map(|it| it[column])));
    let speed = median(pairs.map(|[ours, theirs, ..]| theirs / ours));
    println!(
        "  {ours:<14} {our_time:.0} ns against {their_time:.0} ns, {speed:.2} times as fast; \
         {our_length:.1} moves a game against {their_length:.1}"
    );
    speed
}
