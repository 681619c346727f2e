//! The manual is true: its `console` blocks print what they show, and its links lead somewhere.
//!
//! A page's commands run in order under `sh`, in a directory that holds only the fixtures. `...` stands for any text.
//! `cat` of a file that does not exist makes that file, with what the page shows.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::jvm::{DEMITASSE, FIXTURES, jdk};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

fn pages() -> impl Iterator<Item = (PathBuf, String)> {
    let files = [ROOT.into(), format!("{ROOT}/docs")].into_iter().flat_map(|dir| fs::read_dir(dir).unwrap());
    let pages = files.map(|file| file.unwrap().path()).filter(|path| path.extension().is_some_and(|it| it == "md"));
    pages.map(|path| (path.clone(), fs::read_to_string(path).unwrap()))
}

/// Each command of a page, with its output.
fn examples(page: &str) -> impl Iterator<Item = (&str, &str)> {
    let blocks = page.split("```console").skip(1).map(|rest| rest.split_once("\n```").unwrap().0);
    blocks.flat_map(|block| block.split("\n$ ").skip(1)).map(|text| text.split_once('\n').unwrap_or((text, "")))
}

fn matches(shown: &str, printed: &str) -> bool {
    let Some((start, shown)) = shown.split_once("...") else { return shown == printed };
    let Some(printed) = printed.strip_prefix(start) else { return false };
    (0..=printed.len()).any(|skipped| printed.get(skipped..).is_some_and(|rest| matches(shown, rest)))
}

#[test]
fn the_examples_print_what_they_show() {
    let programs = Path::new(DEMITASSE).parent().unwrap();
    let path = format!("{}:{}/bin:{}", programs.display(), jdk().home.display(), std::env::var("PATH").unwrap());
    let mut count = 0;
    for (page, text) in pages() {
        let scratch = tempfile::tempdir().unwrap();
        let mut directory = scratch.path().to_owned();
        std::os::unix::fs::symlink(FIXTURES, directory.join("fixtures")).unwrap();
        for (command, shown) in examples(&text) {
            match command.split_once(' ') {
                Some(("cd", name)) => directory.push(name),
                Some(("cat", name)) if !directory.join(name).exists() => {
                    fs::create_dir_all(directory.join(name).parent().unwrap()).unwrap();
                    fs::write(directory.join(name), format!("{shown}\n")).unwrap();
                }
                _ => {
                    let mut shell = Command::new("sh");
                    shell.args(["-c", command]).current_dir(&directory).env("PATH", &path).env_remove("CLASSPATH");
                    let output = shell.output().unwrap();
                    let [printed, errors] = [&output.stdout, &output.stderr].map(|it| String::from_utf8_lossy(it));
                    assert!(
                        matches(shown, printed.trim_end()),
                        "{}: `{command}` printed\n{printed}{errors}",
                        page.display()
                    );
                    count += 1;
                }
            }
        }
    }
    assert!(count > 10, "only {count} examples were found");
}

#[test]
fn the_links_lead_to_files() {
    for (page, text) in pages() {
        let prose: String = text.split('`').step_by(2).collect();
        for target in prose.split("](").skip(1).filter_map(|rest| rest.split([')', '#']).next()) {
            let exists = target.starts_with("https://") || page.parent().unwrap().join(target).exists();
            assert!(exists, "{} links to {target}", page.display());
        }
    }
}
