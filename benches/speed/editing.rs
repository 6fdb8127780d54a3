//! `gridrules lsp`: the time from an edit to its diagnostics, and memory over many edits.

use std::io::{BufRead, BufReader, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdout, Stdio};
use std::time::Instant;

use serde_json::{Value, json};
use wait4::{ResourceUsage, Wait4};
use walkdir::WalkDir;

use crate::measure::{gridrules, side_by_side, write};

const URI: &str = "file:///unsaved/edited.yaml";

pub fn report() {
    let path = largest_rule_set();
    let rules = std::fs::read_to_string(&path).expect("it is text");
    write("edited.yaml", &rules);
    let [check] = side_by_side([gridrules("check edited.yaml")]);
    let name = path.file_name().unwrap_or_default().display();
    println!("\nEditing {name}, of {} bytes", rules.len());
    println!(
        "  `check`, whole process: {:.1} ms of CPU",
        check.cpu_seconds * 1e3
    );
    for edits in [100, 10_000] {
        let (mut seconds, used) = session(&rules, edits);
        seconds.sort_by(f64::total_cmp);
        let ranks = [edits / 2, edits * 99 / 100, edits - 1];
        let [median, slow, slowest] = ranks.map(|rank| seconds[rank] * 1e3);
        let cpu_seconds = (used.utime + used.stime).as_secs_f64() / edits as f64;
        println!(
            "  {edits} edits: median {median:.1} ms, 99th percentile {slow:.1} ms, slowest {slowest:.1} ms; \
             {:.1} ms of CPU each ({:.2} times `check`); peak {:.1} MB",
            cpu_seconds * 1e3,
            cpu_seconds / check.cpu_seconds,
            used.maxrss as f64 / 1e6
        );
    }
}

fn largest_rule_set() -> PathBuf {
    let files = WalkDir::new(Path::new(env!("CARGO_MANIFEST_DIR")).join("rules"));
    let files = files
        .into_iter()
        .flatten()
        .filter(|it| it.file_type().is_file());
    let largest = files.max_by_key(|it| it.metadata().map_or(0, |it| it.len()));
    largest.expect("there are rule sets").into_path()
}

/// The seconds that each edit took, and what the server used. No text comes twice, and every other one has an error.
fn session(rules: &str, edits: usize) -> (Vec<f64>, ResourceUsage) {
    let mut server = Server::start();
    server.send(json!({ "id": 1, "method": "initialize", "params": { "capabilities": {} } }));
    server.receive();
    let opened = json!({ "textDocument": { "uri": URI, "version": 0, "text": rules } });
    server.send(json!({ "method": "textDocument/didOpen", "params": opened }));
    server.receive();
    let timed = (1..=edits).map(|version| {
        let has_error = version % 2 == 1;
        let text = match has_error {
            true => rules.replacen(" for: ", &format!(" for: name_{version} or "), 1),
            false => format!("{rules}\n# {version}\n"),
        };
        let document = json!({ "uri": URI, "version": version });
        let params = json!({ "textDocument": document, "contentChanges": [{ "text": text }] });
        let start = Instant::now();
        server.send(json!({ "method": "textDocument/didChange", "params": params }));
        let published = server.receive();
        let seconds = start.elapsed().as_secs_f64();
        assert_eq!(published["params"]["version"], version);
        assert_eq!(published["params"]["diagnostics"] != json!([]), has_error);
        seconds
    });
    let seconds = timed.collect();
    server.send(json!({ "method": "exit" }));
    let used = server.child.wait4().expect("the server ends");
    (seconds, used.rusage)
}

struct Server {
    child: Child,
    output: BufReader<ChildStdout>,
}

impl Server {
    fn start() -> Self {
        let mut command = gridrules("lsp");
        let piped = command.stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = piped.spawn().expect("the server starts");
        let output = BufReader::new(child.stdout.take().expect("it is piped"));
        Self { child, output }
    }

    fn send(&mut self, mut message: Value) {
        message["jsonrpc"] = "2.0".into();
        let body = message.to_string();
        let framed = format!("Content-Length: {}\r\n\r\n{body}", body.len());
        let input = self.child.stdin.as_mut().expect("it is piped");
        input
            .write_all(framed.as_bytes())
            .expect("the server reads");
    }

    fn receive(&mut self) -> Value {
        let mut header = String::new();
        for _ in 0..2 {
            self.output
                .read_line(&mut header)
                .expect("the server writes");
        }
        let length = header.trim().trim_start_matches("Content-Length: ").parse();
        let mut body = vec![0; length.expect("the header is a length")];
        self.output.read_exact(&mut body).expect("the body follows");
        serde_json::from_slice(&body).expect("it is JSON")
    }
}
