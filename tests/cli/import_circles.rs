//! Inside each module of `src/`, imports among its files and folders go one way.
//!
//! A module's own file may import its children, and they may use the items that it defines. An item that it only
//! passes on counts as an import of the child that defines it.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::read_to_string;

use walkdir::WalkDir;

use crate::support::repository;

/// A module or an item, from the root of the crate.
type Path = Vec<String>;

/// For each module, the siblings that it or anything inside it imports.
type Imports = BTreeMap<Path, BTreeSet<Path>>;

/// The names and punctuation of some code, without its comments and its `mod tests`.
fn tokens(text: &str) -> Vec<String> {
    let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
    let is_in_a_name = |letter: char| letter.is_alphanumeric() || letter == '_';
    let mut tokens = vec![];
    for line in code.lines() {
        let mut rest = line.split("//").next().unwrap().trim_start();
        while let Some(first) = rest.chars().next() {
            let length = match rest.find(|letter| !is_in_a_name(letter)) {
                _ if rest.starts_with("::") => 2,
                Some(0) => first.len_utf8(),
                end => end.unwrap_or(rest.len()),
            };
            tokens.push(rest[..length].to_owned());
            rest = rest[length..].trim_start();
        }
    }
    tokens
}

/// Reads a path such as `super::a::{b, c::d}` from the front of `tokens`, and adds each item that it names.
fn read_tree(tokens: &mut &[String], mut path: Path, found: &mut Vec<Path>) {
    while let [token, rest @ ..] = *tokens {
        *tokens = rest;
        match token.as_str() {
            "crate" => path.clear(),
            "super" => drop(path.pop()),
            "self" => {}
            "{" => {
                while let [token, rest @ ..] = *tokens {
                    match token.as_str() {
                        "}" => return *tokens = rest,
                        "," => *tokens = rest,
                        "as" => *tokens = &rest[1..],
                        _ => read_tree(tokens, path.clone(), found),
                    }
                }
            }
            name => path.push(name.to_owned()),
        }
        match *tokens {
            [next, rest @ ..] if next == "::" => *tokens = rest,
            _ => break,
        }
    }
    found.push(path);
}

/// Every item that a module names after `use`, or by a path from `crate` or `super`.
fn paths_in(module: &Path, text: &str) -> Vec<Path> {
    let all = tokens(text);
    let (mut tokens, mut found) = (&all[..], vec![]);
    while let [token, rest @ ..] = tokens {
        let starts_a_path = ["crate", "super"].contains(&token.as_str())
            && rest.first().is_some_and(|next| next == "::");
        if !starts_a_path {
            tokens = rest;
        }
        if starts_a_path || token == "use" {
            read_tree(&mut tokens, module.clone(), &mut found);
        }
    }
    found
}

fn imports(sources: &[(Path, String)]) -> Imports {
    let named: BTreeMap<&Path, Vec<Path>> = sources
        .iter()
        .map(|(module, text)| (module, paths_in(module, text)))
        .collect();
    // Where an item really is, if `path` names it in a module that imports it from one of its children.
    let passed_on = |path: &Path| {
        let depth = (0..path.len()).rfind(|&it| named.contains_key(&path[..it].to_vec()))?;
        let (module, name) = (path[..depth].to_vec(), &path[depth]);
        let is_in_a_child = |source: &&Path| {
            let child = source.get(..=depth).filter(|it| it.starts_with(&module));
            source.len() > depth + 1 && child.is_some_and(|it| named.contains_key(&it.to_vec()))
        };
        let mut sources = named[&module].iter().filter(is_in_a_child);
        sources.find(|source| source.last() == Some(name))
    };
    let mut imports = Imports::new();
    for (&module, paths) in &named {
        for mut path in paths {
            while let Some(source) = passed_on(path).filter(|source| *source != path) {
                path = source;
            }
            let shared = module.iter().zip(path).take_while(|(a, b)| a == b).count();
            if let (Some(from), Some(to)) = (module.get(..=shared), path.get(..=shared))
                && named.contains_key(&to.to_vec())
            {
                let imported = imports.entry(from.to_vec()).or_default();
                imported.insert(to.to_vec());
            }
        }
    }
    imports
}

/// Each import that lies on a circle, as `a::b -> c`.
fn circles(sources: &[(Path, String)]) -> Vec<String> {
    let imports = imports(sources);
    let leads_to = |from: &Path, goal: &Path| {
        let (mut seen, mut waiting) = (BTreeSet::new(), vec![from]);
        while let Some(module) = waiting.pop() {
            let imported = imports.get(module).into_iter().flatten();
            waiting.extend(imported.filter(|&next| seen.insert(next)));
        }
        seen.contains(goal)
    };
    let mut circles = vec![];
    for (from, imported) in &imports {
        for to in imported.iter().filter(|to| leads_to(to, from)) {
            circles.push(format!("{} -> {}", from.join("::"), to.last().unwrap()));
        }
    }
    circles
}

fn module_of(file: &str) -> Path {
    let parts = file.trim_end_matches(".rs").split(['/', '\\']);
    let names = parts.filter(|part| !["mod", "lib"].contains(part));
    names.map(str::to_owned).collect()
}

#[test]
fn no_module_has_a_circle_of_imports() {
    let root = repository("src");
    let mut sources = vec![];
    for entry in WalkDir::new(&root) {
        let path = entry.unwrap().into_path();
        let file = path.strip_prefix(&root).unwrap().to_str().unwrap();
        if file.ends_with(".rs") && !file.contains("tests") {
            sources.push((module_of(file), read_to_string(&path).unwrap()));
        }
    }
    assert!(imports(&sources)[&module_of("engine/compile")].contains(&module_of("engine/state")));
    let circles = circles(&sources);
    assert_eq!(circles, [""; 0]);
}

#[test]
fn a_circle_is_found_however_it_is_written() {
    let circles_with = |second: &str| {
        let files = [
            ("lib.rs", "mod outer;"),
            ("outer/mod.rs", "pub use a::{Apple, Pip}; pub struct Own;"),
            ("outer/a/mod.rs", "mod inner;"),
            ("outer/a/inner.rs", "use super::super::b::Berry;"),
            ("outer/b.rs", second),
        ];
        circles(&files.map(|(file, text)| (module_of(file), text.to_owned())))
    };
    for closing in [
        "use super::a::Apple;",
        "use super::{Own, Pip as Seed};",
        "use crate::outer::{\n    a::{self},\n};",
        "fn f() -> crate::outer::Apple {}",
    ] {
        let expected = ["outer::a -> b", "outer::b -> a"];
        assert_eq!(circles_with(closing), expected, "{closing}");
    }
    let harmless = "use super::Own; // super::a\npub(super) fn f() {}";
    assert_eq!(circles_with(harmless), [""; 0]);
}
