//! All the rules and cases of a run: those built in, and the user's own.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use demitasse::classpath::list_directory;
use demitasse::cli::inputs::has_extension;
use include_dir::{Dir, DirEntry, include_dir};
use rayon::prelude::*;

use crate::case::{self, Case};
use crate::rules::{self, Rule};
use crate::text::read_text;

static RULES: Dir = include_dir!("$CARGO_MANIFEST_DIR/spec-tests/rules");
static CASES: Dir = include_dir!("$CARGO_MANIFEST_DIR/spec-tests/cases");

/// Which rules and cases a command is about.
#[derive(clap::Args, Default)]
pub struct Selection {
    /// Add the cases (*.j) and rules (*.rules) in this directory or file
    #[arg(long, value_name = "DIR")]
    pub cases: Vec<PathBuf>,
    /// Leave the built-in cases out
    #[arg(long, requires = "cases")]
    pub only: bool,
    /// Take each filter as the whole id of a case
    #[arg(long)]
    pub exact: bool,
    /// A JVMS section (6.5), an opcode (dup2_x1), or the start of a rule's or a case's id
    #[arg(value_name = "FILTER")]
    pub filters: Vec<String>,
}

#[derive(Default)]
pub struct Suite {
    /// The selected rules, in the order of the JVMS.
    pub rules: Vec<Rule>,
    /// The selected cases.
    pub cases: Vec<Case>,
    /// Every rule, selected or not, in the same order.
    pub known: Vec<Rule>,
    positions: HashMap<String, usize>,
}

struct File {
    name: String,
    text: String,
}

impl Suite {
    pub fn load(selection: &Selection) -> Result<Self> {
        let mut built_in = Vec::new();
        embedded(&RULES, "spec-tests/rules", &mut built_in);
        if !selection.only {
            embedded(&CASES, "spec-tests/cases", &mut built_in);
        }
        let mut own = Vec::new();
        for path in &selection.cases {
            let before = own.len();
            walk(path, &mut own)?;
            ensure!(own.len() > before, "{} has no *.j or *.rules file", path.display());
        }
        let (mut known, mut cases) = parse(&built_in)?;
        let (mut rules, own_cases) = parse(&own)?;
        replace(&mut known, rules.clone(), |rule| &rule.id);
        replace(&mut cases, own_cases, |case| &case.id);
        if !selection.only {
            rules.clone_from(&known);
        }
        known.sort_by_cached_key(Rule::section_key);
        rules.sort_by_cached_key(Rule::section_key);
        let positions = known.iter().enumerate().map(|(position, rule)| (rule.id.clone(), position)).collect();
        let mut suite = Suite { rules, cases, known, positions };
        suite.select(selection)?;
        Ok(suite)
    }

    pub fn rule(&self, id: &str) -> Option<&Rule> {
        self.positions.get(id).map(|&position| &self.known[position])
    }

    fn select(&mut self, Selection { filters, exact, .. }: &Selection) -> Result<()> {
        if filters.is_empty() {
            return Ok(());
        }
        let (known, positions) = (&self.known, &self.positions);
        let opcodes: HashSet<&String> = known.iter().flat_map(|rule| &rule.opcodes).collect();
        // `dup` means that opcode, not also `dup2`.
        let starts = |id: &str, filter: &String| match id.strip_prefix(filter.as_str()) {
            Some(rest) if opcodes.contains(filter) => rest.is_empty() || rest.starts_with(['.', '/']),
            rest => rest.is_some(),
        };
        let picks_rule = |id: &String, filter: &String| {
            starts(id, filter)
                || positions
                    .get(id)
                    .map(|&at| &known[at])
                    .is_some_and(|rule| rule.is_within(filter) || rule.opcodes.contains(filter))
        };
        let picks_case = |case: &Case, filter: &String| match exact {
            true => case.id == *filter,
            false => starts(&case.id, filter) || case.rules.iter().any(|id| picks_rule(id, filter)),
        };
        for filter in filters {
            let found = self.cases.iter().any(|case| picks_case(case, filter))
                || (!exact && self.rules.iter().any(|rule| picks_rule(&rule.id, filter)));
            ensure!(found, "no rule or case matches `{filter}`; `demitasse-conform rules` lists them");
        }
        self.cases.retain(|case| filters.iter().any(|filter| picks_case(case, filter)));
        let named: HashSet<_> =
            self.cases.iter().filter(|case| filters.contains(&case.id)).map(|case| &case.rules[0]).collect();
        self.rules.retain(|rule| named.contains(&rule.id) || filters.iter().any(|filter| picks_rule(&rule.id, filter)));
        Ok(())
    }

    /// A message for each rule that a case names and no list has.
    pub fn unknown_rules(&self) -> Vec<String> {
        let named = self.cases.iter().flat_map(|case| case.rules.iter().map(move |rule| (case, rule)));
        let unknown = named.filter(|(_, rule)| !self.positions.contains_key(*rule) && !rule.starts_with("generated."));
        unknown.map(|(case, rule)| format!("{}:{}: there is no rule `{rule}`", case.file, case.line)).collect()
    }
}

/// Adds the user's items, in place of any built-in ones with the same ids.
fn replace<T>(items: &mut Vec<T>, own: Vec<T>, id: fn(&T) -> &String) {
    let ids: HashSet<_> = own.iter().map(id).collect();
    items.retain(|item| !ids.contains(id(item)));
    items.extend(own);
}

fn is_source(path: &Path) -> bool {
    has_extension(path, &["j", "rules"])
}

fn embedded(dir: &Dir, root: &str, files: &mut Vec<File>) {
    for entry in dir.entries() {
        match entry {
            DirEntry::Dir(dir) => embedded(dir, root, files),
            DirEntry::File(file) if is_source(file.path()) => files.push(File {
                name: format!("{root}/{}", file.path().display()),
                text: String::from_utf8_lossy(file.contents()).into_owned(),
            }),
            DirEntry::File(_) => {}
        }
    }
}

fn walk(path: &Path, files: &mut Vec<File>) -> Result<()> {
    if !path.is_dir() {
        files.push(File { name: path.display().to_string(), text: read_text(path)? });
        return Ok(());
    }
    // Editors and archivers leave hidden files that have a source's extension.
    let visible = |path: &&PathBuf| !path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
    list_directory(path)?
        .iter()
        .filter(visible)
        .filter(|path| path.is_dir() || is_source(path))
        .try_for_each(|path| walk(path, files))
}

fn parse(files: &[File]) -> Result<(Vec<Rule>, Vec<Case>)> {
    let parsed = files.par_iter().map(|File { name, text }| match has_extension(name.as_ref(), &["rules"]) {
        true => Ok((rules::parse(name, text)?, Vec::new())),
        false => Ok((Vec::new(), case::parse(name, text)?)),
    });
    let (mut rules, mut cases, mut errors) = (Vec::new(), Vec::new(), Vec::new());
    for result in parsed.collect::<Vec<Result<_>>>() {
        match result {
            Ok((more_rules, more_cases)) => {
                rules.extend(more_rules);
                cases.extend(more_cases);
            }
            Err(error) => errors.push(format!("{error:#}")),
        }
    }
    let mut ids = HashSet::new();
    let repeated = rules.iter().filter(|rule: &&Rule| !ids.insert(&rule.id));
    errors.extend(repeated.map(|rule| format!("rule `{}` is stated twice", rule.id)));
    let mut first = HashMap::new();
    for case @ Case { id, file, line, .. } in &cases {
        if let Some(other) = first.insert(id, case) {
            errors.push(format!("{file}:{line}: case `{id}` is also at {}:{}", other.file, other.line));
        }
    }
    if !errors.is_empty() {
        bail!(errors.join("\n"));
    }
    Ok((rules, cases))
}
