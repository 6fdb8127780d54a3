//! The manual is run, so that it stays true.
//!
//! In a `console` block, each `$` line is a command, and the lines after it must be found in its output, in order; `...`
//! skips. It must exit with 0, or as a closing `# exit N` says. A block that starts with the comment `file: NAME` is
//! written to that file first. One that starts with `from: PATH` may have only lines of that file.

use std::path::PathBuf;

use crate::support::repository;

struct Page {
    path: PathBuf,
    text: String,
}

struct Block<'a> {
    language: &'a str,
    lines: Vec<&'a str>,
}

fn pages() -> Vec<Page> {
    let manual = std::fs::read_dir(repository("docs"))
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let paths = manual.chain(["README.md", "CONTRIBUTING.md"].map(repository));
    paths
        .filter(|path| path.is_file() && path.extension().is_some_and(|it| it == "md"))
        .map(Page::read)
        .collect()
}

impl Page {
    fn read(path: PathBuf) -> Self {
        Self {
            text: std::fs::read_to_string(&path).unwrap(),
            path,
        }
    }

    /// The lines outside code blocks, and the blocks.
    fn parts(&self) -> (Vec<&str>, Vec<Block<'_>>) {
        let (mut prose, mut blocks, mut lines) = (vec![], vec![], self.text.lines());
        while let Some(line) = lines.next() {
            let Some((indent, language)) = line
                .split_once("```")
                .filter(|(indent, _)| indent.trim().is_empty())
            else {
                prose.push(line);
                continue;
            };
            let inside = lines.by_ref().take_while(|line| line.trim() != "```");
            blocks.push(Block {
                language,
                lines: inside
                    .map(|it| it.strip_prefix(indent).unwrap_or(it))
                    .collect(),
            });
        }
        (prose, blocks)
    }

    /// The names by which links can reach its headings.
    fn anchors(&self) -> Vec<String> {
        let headings = self
            .parts()
            .0
            .into_iter()
            .filter(|line| line.starts_with('#'));
        let words = headings.map(|line| {
            line.trim_start_matches('#')
                .trim()
                .to_lowercase()
                .replace(' ', "-")
        });
        words
            .map(|words| words.replace(|it: char| !it.is_alphanumeric() && !"-_".contains(it), ""))
            .collect()
    }
}

impl Block<'_> {
    /// What follows `label` in a comment on the first line.
    fn labelled(&self, label: &str) -> Option<&str> {
        let comment = ["# ", "// ", "-- "]
            .iter()
            .find_map(|mark| self.lines.first()?.strip_prefix(mark))?;
        comment.strip_prefix(label).map(str::trim)
    }

    fn body(&self) -> String {
        self.lines[1..]
            .iter()
            .map(|line| format!("{line}\n"))
            .collect()
    }
}

#[test]
fn relative_links_resolve() {
    let mut broken = vec![];
    for page in pages() {
        let prose = page.parts().0.join("\n");
        let outside_code: String = prose.split('`').step_by(2).collect();
        for link in outside_code
            .split("](")
            .skip(1)
            .filter_map(|rest| rest.split([')', ' ']).next())
        {
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() {
                page.path.clone()
            } else {
                page.path.with_file_name(file)
            };
            let resolves = target.exists()
                && (anchor.is_empty()
                    || Page::read(target).anchors().iter().any(|it| it == anchor));
            if !resolves && !link.contains("://") {
                broken.push(format!("{}: {link}", page.path.display()));
            }
        }
    }
    assert!(broken.is_empty(), "broken links:\n{}", broken.join("\n"));
}

#[test]
fn excerpts_are_from_their_files() {
    let mut checked = 0;
    for page in pages() {
        for block in page.parts().1 {
            let Some(path) = block.labelled("from:") else {
                continue;
            };
            let source = std::fs::read_to_string(repository(path)).unwrap();
            let mut rest = source.lines();
            for line in &block.lines[1..] {
                assert!(
                    rest.any(|it| it == *line),
                    "{}: {path} does not go on with `{line}`",
                    page.path.display()
                );
            }
            checked += 1;
        }
    }
    assert!(checked > 0);
}

#[test]
fn the_tutorial_ends_with_the_files_of_its_example() {
    let page = Page::read(repository("docs/tutorial.md"));
    let blocks = page.parts().1;
    for name in [
        "sheepdog.yaml",
        "meadow.board",
        "home.yaml",
        "skittish.yaml",
    ] {
        let last = blocks
            .iter()
            .rfind(|block| block.labelled("file:") == Some(name))
            .unwrap();
        let file = std::fs::read_to_string(repository("examples/tutorial").join(name)).unwrap();
        assert_eq!(last.body(), file, "{name}");
        assert!(file.lines().count() < 50);
    }
}

/// The commands are written for a POSIX shell.
#[cfg(unix)]
mod commands {
    use std::process::Command;

    use super::{Block, Page, pages, repository};
    use crate::support::{Folder, Run, search_path};

    #[test]
    fn do_what_the_manual_says() {
        let pages = pages();
        let results: Vec<_> = std::thread::scope(|scope| {
            let threads: Vec<_> = pages
                .iter()
                .map(|page| scope.spawn(|| run_page(page)))
                .collect();
            threads
                .into_iter()
                .map(|thread| thread.join().unwrap())
                .collect()
        });
        let failures: Vec<String> = results
            .iter()
            .filter_map(|result| result.clone().err())
            .collect();
        assert!(failures.is_empty(), "{}", failures.join("\n\n"));
        assert!(results.into_iter().flatten().sum::<usize>() > 0);
    }

    #[test]
    fn fail_when_the_manual_is_wrong() {
        let run = |block: &str| {
            run_page(&Page {
                path: "page".into(),
                text: format!("```console\n{block}\n```\n"),
            })
        };
        assert_eq!(
            run("$ echo one; echo two\none\n...\ntwo\n$ gridrules nonsense # exit 2"),
            Ok(2)
        );
        assert!(run("$ echo one; echo two\ntwo\none").is_err());
        assert!(run("$ gridrules nonsense").is_err());
    }

    /// The number of commands run, or what was wrong with the first that failed.
    fn run_page(page: &Page) -> Result<usize, String> {
        let folder = Folder::new();
        for name in ["examples", "snapshots", "rules", "boards"]
            .into_iter()
            .filter(|it| repository(it).exists())
        {
            Run::of(
                Command::new("cp")
                    .arg("-R")
                    .arg(repository(name))
                    .arg(folder.path(name)),
            )
            .exits(0);
        }
        let mut count = 0;
        for block in page.parts().1 {
            if let Some(name) = block.labelled("file:") {
                folder.write(name, block.body());
            }
            for (command, expected) in commands(&block) {
                check(&folder, &command, &expected)
                    .map_err(|problem| format!("{}: `{command}` {problem}", page.path.display()))?;
                count += 1;
            }
        }
        Ok(count)
    }

    fn commands<'a>(block: &Block<'a>) -> Vec<(String, Vec<&'a str>)> {
        let mut commands: Vec<(String, Vec<&str>)> = vec![];
        for line in block.lines.iter().filter(|_| block.language == "console") {
            match (line.strip_prefix("$ "), commands.last_mut()) {
                (Some(command), _) => commands.push((command.to_owned(), vec![])),
                (None, Some((command, _))) if command.ends_with('\\') => {
                    *command += &format!("\n{line}")
                }
                (None, Some((_, expected))) => expected.extend(line.split("...").map(str::trim)),
                (None, None) => {}
            }
        }
        commands
    }

    fn check(folder: &Folder, command: &str, expected: &[&str]) -> Result<(), String> {
        let mut shell = Command::new("sh");
        shell
            .args(["-c", &format!("exec 2>&1; {command}")])
            .current_dir(folder.path(""));
        let run = Run::of(
            shell
                .env("PATH", search_path())
                .env_remove("CLICOLOR_FORCE"),
        );
        let code = command
            .rsplit_once("# exit ")
            .map_or(0, |(_, code)| code.trim().parse().unwrap());
        if run.code != code {
            return Err(format!("exits with {}:\n{}", run.code, run.out));
        }
        let mut rest = run.out.as_str();
        for text in expected {
            rest = rest
                .split_once(text)
                .ok_or_else(|| format!("does not print `{text}` in:\n{}", run.out))?
                .1;
        }
        Ok(())
    }
}
