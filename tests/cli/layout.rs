//! The source keeps to `docs/architecture.md`.

use std::fs::read_to_string;
use std::path::Path;

use walkdir::WalkDir;

use crate::support::repository;

/// Each Rust file under `src/` by its path from there, without its tests and doc examples.
fn sources() -> Vec<(String, String)> {
    let root = repository("src");
    let read = |path: &Path| {
        let text = read_to_string(path).unwrap();
        let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
        let outside_examples: String = code.split("```").step_by(2).collect();
        (
            path.strip_prefix(&root)
                .unwrap()
                .to_str()
                .unwrap()
                .replace('\\', "/"),
            outside_examples,
        )
    };
    let paths = WalkDir::new(&root)
        .into_iter()
        .map(|entry| entry.unwrap().into_path());
    let files = paths
        .filter(|path| path.extension().is_some_and(|it| it == "rs"))
        .map(|path| read(&path));
    files.filter(|(path, _)| !path.contains("tests")).collect()
}

#[test]
fn imports_go_one_way() {
    let page = read_to_string(repository("docs/architecture.md")).unwrap();
    let rows = page
        .split("## Modules")
        .nth(1)
        .unwrap()
        .lines()
        .skip_while(|line| !line.starts_with("|-"))
        .skip(1);
    let first_cells = rows.map_while(|row| row.split('|').nth(1));
    let order: Vec<&str> = first_cells
        .flat_map(|cell| cell.split('`').skip(1).step_by(2))
        .collect();
    for (path, code) in sources()
        .iter()
        .filter(|(path, _)| !["lib.rs", "main.rs", "build.rs"].contains(&&**path))
    {
        let rank = |text: &str| {
            let module = text
                .split(|it: char| !it.is_alphanumeric() && it != '_')
                .next()
                .unwrap();
            order
                .iter()
                .position(|it| *it == module)
                .unwrap_or_else(|| panic!("{path}: `{module}` is not listed"))
        };
        for import in code.split("crate::").skip(1) {
            assert!(
                rank(import) <= rank(path),
                "{path} imports {}",
                import.lines().next().unwrap()
            );
        }
    }
}

#[test]
fn the_source_names_no_game() {
    for (path, code) in sources() {
        for word in [
            "robot",
            "rally",
            "cogo",
            "sokoban",
            "wreck",
            "conveyor",
            "belt",
            "laser",
            "checkpoint",
        ] {
            let is_named = code
                .to_lowercase()
                .split(|it: char| !it.is_alphabetic())
                .any(|it| it.starts_with(word));
            assert!(!is_named, "{path} says `{word}`");
        }
    }
}

#[test]
fn only_the_host_and_the_command_reach_outside() {
    const OUTSIDE: [&str; 24] = [
        "fs::",
        "::fs",
        " File::",
        "tempfile",
        "process::",
        "thread::",
        "::thread",
        "env::",
        "net::",
        "Instant",
        "SystemTime",
        "stdin(",
        "stdout(",
        "stderr(",
        "print!",
        "println!",
        "absolute(",
        ".canonicalize(",
        ".exists()",
        ".is_file()",
        ".is_dir()",
        ".is_symlink()",
        ".metadata()",
        ".read_dir(",
    ];
    let may_reach = ["host/", "cli/", "main.rs", "build.rs", "invariants/"];
    let mut reaching = vec![];
    for (path, code) in sources() {
        let is_allowed = may_reach.iter().any(|it| path.starts_with(it));
        let word = OUTSIDE.iter().find(|word| code.contains(**word));
        assert!(
            is_allowed || word.is_none(),
            "{path} has `{}`",
            word.unwrap()
        );
        reaching.extend(word.map(|_| path.clone()));
        // The library's two fronts lend the host to the rest.
        let is_front = ["api/", "tools.rs", "lib.rs"]
            .iter()
            .any(|it| path.starts_with(it));
        assert!(
            is_allowed || is_front || !code.contains("crate::host"),
            "{path} uses the host"
        );
    }
    assert!(
        reaching.iter().any(|path| path == "host/disk.rs"),
        "the test sees nothing"
    );
}
