//! Reading a case file.

use std::collections::HashMap;
use std::mem::take;
use std::sync::Arc;

use anyhow::{Context, Result, anyhow, bail, ensure};
use clap::ValueEnum;
use demitasse::classfile::Kind;

use super::outcome::{Expected, Phase};
use super::value::{Signature, Value};
use super::{Action, Case, Chunk, Delegation, MAIN_LOADER, Row, Step, words};
use crate::class::version_directive;
use crate::rules::{check_id, is_id};
use crate::stage::Stage;
use crate::text::join;

/// The cases of a file, or every mistake in it.
pub fn parse(file: &str, text: &str) -> Result<Vec<Case>> {
    Parser { file, ..Parser::default() }.run(text)
}

/// As [`parse`], for a generator's text, where `?` stands for the outcome that another JVM gives.
pub fn parse_generated(text: &str) -> Result<Vec<Case>> {
    Parser { file: "generated", generated: true, ..Parser::default() }.run(text)
}

/// What a shared part hands on to later cases, and a case then changes for itself.
#[derive(Clone, Default)]
struct Scope {
    chunks: Vec<Arc<Chunk>>,
    delegations: Vec<Delegation>,
    versions: Vec<u16>,
    bytecode: String,
}

/// What a row belongs to.
#[derive(Default)]
enum Open {
    #[default]
    Nothing,
    LastStep,
    Template(String),
}

#[derive(Default)]
struct Parser<'a> {
    file: &'a str,
    generated: bool,
    line: usize,
    cases: Vec<Case>,
    errors: Vec<String>,
    templates: HashMap<String, String>,
    shared: Scope,
    scope: Scope,
    case: Option<Case>,
    chunk: Chunk,
    loader: Option<String>,
    open: Open,
}

impl Parser<'_> {
    fn run(mut self, text: &str) -> Result<Vec<Case>> {
        let lines: Vec<&str> = text.lines().collect();
        let mut next = 0;
        while let Some(&line) = lines.get(next) {
            next += 1;
            self.line = next;
            let Some(start) = directive(line) else {
                self.assembly(line);
                continue;
            };
            let mut whole = start.to_owned();
            while let Some(more) = lines.get(next).and_then(|line| directive(line)).filter(|more| more.starts_with('|'))
            {
                whole.extend([" ", more]);
                next += 1;
            }
            if !self.chunk.text.is_empty() {
                // The assembler's line numbers must stay the file's.
                self.chunk.text.extend((self.line..=next).map(|_| "\n"));
            }
            if let Err(error) = self.directive(&whole) {
                self.errors.push(format!("{}:{}: {error:#}", self.file, self.line));
            }
        }
        self.end_part();
        ensure!(!self.cases.is_empty() || !self.errors.is_empty(), "{}: it has no `;! case` line", self.file);
        if self.errors.is_empty() { Ok(self.cases) } else { Err(anyhow!(self.errors.join("\n"))) }
    }

    fn assembly(&mut self, line: &str) {
        let statement = line.trim();
        if self.chunk.text.is_empty() {
            if statement.is_empty() || statement.starts_with(';') {
                return;
            }
            self.chunk.line = self.line;
            self.chunk.bytecode = self.scope.bytecode.clone();
        }
        if words::first(statement).0 == ".bytecode" {
            self.scope.bytecode = statement.to_owned();
            if self.chunk.text.is_empty() {
                return;
            }
        }
        self.chunk.text.extend([line, "\n"]);
    }

    fn end_chunk(&mut self) {
        let chunk = take(&mut self.chunk);
        if !chunk.text.is_empty() {
            let loader = self.loader.clone().unwrap_or(MAIN_LOADER.into());
            self.scope.chunks.push(Arc::new(Chunk { loader, shared: self.case.is_none(), ..chunk }));
        }
    }

    /// Ends a case or a shared part.
    fn end_part(&mut self) {
        self.end_chunk();
        self.loader = None;
        self.open = Open::Nothing;
        let Some(case) = self.case.take() else {
            self.shared = self.scope.clone();
            return;
        };
        let scope = std::mem::replace(&mut self.scope, self.shared.clone());
        if self.errors.is_empty() && (case.steps.is_empty() || case.steps.iter().any(|step| step.rows.is_empty())) {
            let problem = if case.steps.is_empty() { "has no steps" } else { "has a step with no `=> OUTCOME`" };
            self.errors.push(format!("{}:{}: case `{}` {problem}", self.file, case.line, case.id));
        }
        self.cases.push(Case { chunks: scope.chunks, delegations: scope.delegations, ..case });
    }

    fn case(&mut self) -> Result<&mut Case> {
        self.case.as_mut().context("this line must follow a `case` line")
    }

    fn directive(&mut self, text: &str) -> Result<()> {
        let (head, outcome) = words::cut(text, "=>").map_or((text, None), |(head, outcome)| (head, Some(outcome)));
        let (keyword, rest) = words::first(head);
        match (keyword, outcome) {
            ("", None) => {}
            ("format", None) => ensure!(rest == "1", "this program reads format 1 of case files, not format {rest}"),
            ("shared", None) => self.end_part(),
            ("case", None) => self.start_case(rest)?,
            ("loader", None) => self.start_loader(rest)?,
            ("file", None) => {
                self.end_chunk();
                self.chunk.served_as = Some(name(rest)?);
            }
            ("version", None) => self.scope.versions = rest.split_whitespace().map(version).collect::<Result<_>>()?,
            ("needs", None) => {
                let (least, most) = rest.split_once("..").unwrap_or((rest, "65535"));
                self.case()?.needs = Some(version(least)?..=version(most)?);
            }
            ("optional", None) => self.case()?.optional = true,
            ("hosted", None) => self.case()?.hosted = true,
            ("stage", None) => {
                let unknown =
                    |_| anyhow!("`{rest}` is not a stage; the stages are {}", join(Stage::value_variants(), ", "));
                self.case()?.stage = Stage::from_str(rest, false).map_err(unknown)?;
            }
            ("template", None) => {
                let (name, template) = words::first(rest);
                self.templates.insert(name.to_owned(), template.to_owned());
            }
            ("each", _) => {
                let (name, row) = words::first(rest);
                let (template, row) = self.templates.get(name).map_or((rest, ""), |template| (template, row));
                ensure!(words::cut(template, "|").is_some(), "expected `each STEP | CLASSES` or a template's name");
                self.open = Open::Template(template.to_owned());
                if let Some(outcome) = outcome {
                    self.row(row, outcome)?;
                }
            }
            ("accepts" | "rejects", _) => self.verify(keyword, rest, outcome)?,
            ("call" | "table" | "load" | "link" | "init" | "load|link", _) => self.step(head, outcome)?,
            (_, Some(outcome)) => self.row(head, outcome)?,
            _ => bail!("`{keyword}` is not a step, and a row needs `=> OUTCOME`"),
        }
        Ok(())
    }

    fn start_case(&mut self, text: &str) -> Result<()> {
        self.end_part();
        let (id, others) = words::first(text);
        let rule = id.split_once('/').map_or(id, |(rule, _)| rule);
        let rules: Vec<_> = [rule].into_iter().chain(others.split_whitespace()).map(str::to_owned).collect();
        self.case = Some(Case { id: id.into(), rules, file: self.file.into(), line: self.line, ..Case::default() });
        id.split('/').chain(others.split_whitespace()).try_for_each(check_id)
    }

    fn start_loader(&mut self, text: &str) -> Result<()> {
        self.end_chunk();
        let (loader, delegations) = words::first(text);
        ensure!(is_id(loader), "expected `loader NAME [CLASS=SOURCE...]`");
        self.loader = Some(loader.to_owned());
        // An empty chunk makes a loader that has no classes exist.
        self.scope.chunks.push(Arc::new(Chunk { loader: loader.to_owned(), ..Chunk::default() }));
        for word in delegations.split_whitespace() {
            let (class, source) = word.split_once('=').with_context(|| format!("`{word}` is not `CLASS=SOURCE`"))?;
            let (source, source_class) = source.split_once(':').unwrap_or((source, class));
            let [loader, class, source, source_class] = [loader, class, source, source_class].map(str::to_owned);
            self.scope.delegations.push(Delegation { loader, class, source, source_class });
        }
        Ok(())
    }

    fn versions_or(&self, default: &[u16]) -> Vec<u16> {
        if self.scope.versions.is_empty() { default } else { &self.scope.versions }.to_vec()
    }

    fn step(&mut self, text: &str, outcome: Option<&str>) -> Result<()> {
        self.open = Open::Nothing;
        let (keyword, rest) = words::first(text);
        let target = words::split(rest).first().copied().with_context(|| format!("`{keyword}` needs more"))?;
        let mut operands = rest[target.len()..].trim();
        let text = format!("{keyword} {target}");
        let (loader, target) =
            target.split_once(':').filter(|(loader, _)| is_id(loader)).unwrap_or((MAIN_LOADER, target));
        let action = match keyword {
            "table" => {
                let code = words::lines(take(&mut operands));
                Action::Table { signature: Signature::parse(target)?, code, versions: self.versions_or(&[49]) }
            }
            "call" => {
                let at = target.find('(').context("expected a method such as `T.m(I)V`")?;
                let dot = target[..at].rfind(['.', '/']).context("expected a method such as `T.m(I)V`")?;
                let signature = Signature::parse(&target[at..])?;
                ensure!(signature.results.len() < 2, "a method has one result at most");
                Action::Call { class: target[..dot].replace('.', "/"), method: target[dot + 1..].into(), signature }
            }
            "load" => Action::Class { phase: Phase::Load, name: name(target)? },
            "link" => Action::Class { phase: Phase::Link, name: name(target)? },
            "init" => Action::Class { phase: Phase::Init, name: name(target)? },
            "load|link" => Action::Class { phase: Phase::LoadOrLink, name: name(target)? },
            _ => bail!("`{keyword}` is not a step"),
        };
        let step = Step { text, loader: loader.into(), action, chunk: None, fresh: false, rows: Vec::new() };
        self.case()?.steps.push(step);
        self.open = Open::LastStep;
        match outcome {
            Some(outcome) => self.row(operands, outcome),
            None if operands.is_empty() => Ok(()),
            None => bail!("`=> OUTCOME` is missing"),
        }
    }

    fn last_step(&mut self) -> Result<&mut Step> {
        self.case()?.steps.last_mut().context("a row must follow a step")
    }

    /// Gives the last step classes of its own.
    fn bring(&mut self, lines: &[String], bytecode: String) -> Result<&mut Step> {
        let chunk = Chunk {
            text: lines.join("\n"),
            line: self.line,
            bytecode,
            loader: MAIN_LOADER.into(),
            inline: true,
            ..Chunk::default()
        };
        let step = self.last_step()?;
        step.chunk = Some(chunk);
        Ok(step)
    }

    fn verify(&mut self, keyword: &str, text: &str, outcome: Option<&str>) -> Result<()> {
        let (descriptor, code) = words::first(text);
        ensure!(descriptor.starts_with('('), "expected `{keyword} DESCRIPTOR CODE`");
        let (verb, outcome) = match (keyword, outcome) {
            (_, Some(outcome)) => ("load|link", outcome),
            ("accepts", None) => ("link", "ok"),
            _ => ("link", "throws VerifyError"),
        };
        for version in self.versions_or(&[49, 52]) {
            let class = format!("Method{}", self.case()?.steps.len() + 1);
            self.step(&format!("{verb} {class}"), Some(outcome))?;
            let lines =
                words::lines(&format!(".class public {class} | .method static m{descriptor} | {code} | .end method"));
            self.bring(&lines, version_directive(version))?.text = format!("{verb} {class}, in version {version}");
        }
        self.open = Open::Nothing;
        Ok(())
    }

    fn row(&mut self, text: &str, outcome: &str) -> Result<()> {
        let given = words::split(text);
        match &self.open {
            Open::Nothing => bail!("a row must follow a `call`, `table` or `each` step"),
            Open::Template(template) => {
                let template = template.clone();
                let result = self.expand(&template, &given, outcome);
                self.open = Open::Template(template);
                result
            }
            Open::LastStep => {
                let (line, unknown) = (self.line, self.generated && outcome == "?");
                let step = self.last_step()?;
                let Signature { operands, results, .. } = step.signature();
                let (wanted, count) = (operands.len(), given.len());
                ensure!(wanted == count, "the step has {wanted} operand(s), but the row gives {count}");
                let operands = given.iter().zip(operands).map(|(word, &kind)| Value::parse(word, kind));
                let operands: Vec<_> = operands.collect::<Result<_>>()?;
                ensure!(!operands.contains(&Value::Object), "`object` is only for results");
                let expected = if unknown { Expected::default() } else { Expected::parse(outcome, results)? };
                step.rows.push(Row { line, operands, written: given.join(" "), expected });
                Ok(())
            }
        }
    }

    fn expand(&mut self, template: &str, row: &[&str], outcome: &str) -> Result<()> {
        let text = words::substitute(template, row).map_err(|n| anyhow!("the row has no word for `${n}`"))?;
        let (step, classes) = words::cut(&text, "|").context("expected `STEP | CLASSES`")?;
        self.step(step, Some(outcome))?;
        self.bring(&words::lines(classes), self.scope.bytecode.clone())?.fresh = true;
        Ok(())
    }
}

/// What a `;!` line says, without its comment.
fn directive(line: &str) -> Option<&str> {
    let text = line.trim().strip_prefix(";!")?.trim();
    Some(words::cut(text, ";").map_or(text, |(text, _)| text))
}

fn version(word: &str) -> Result<u16> {
    word.parse().ok().with_context(|| format!("`{word}` is not a major class version, such as 52"))
}

/// A class's name, which is quoted if it is odd.
fn name(word: &str) -> Result<String> {
    ensure!(!word.is_empty(), "a class name is missing");
    match Value::parse(word, Kind::Reference) {
        Ok(Value::Text(units)) => String::from_utf16(&units).context("a class name here must be valid UTF-16"),
        _ => Ok(word.replace('.', "/")),
    }
}
