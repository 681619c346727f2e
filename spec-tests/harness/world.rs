//! A case with its classes assembled: each set of fresh loaders, and the steps that run in it.

use std::ops::RangeInclusive;
use std::sync::Arc;

use anyhow::{Result, anyhow, ensure};
use demitasse::classfile::Version;

use crate::case::value::Value;
use crate::case::{Action, Case, Chunk, MAIN_LOADER, Step};
use crate::class::{self, Class};

pub struct World<'a> {
    /// `main` is the first.
    pub loaders: Vec<&'a str>,
    /// With its loader, each class that the steps can reach.
    pub classes: Vec<(&'a str, Arc<Class>)>,
    pub steps: Vec<&'a Step>,
}

type Classes<'a> = Vec<(&'a Chunk, Arc<Class>)>;

fn add<'a>(classes: &mut Classes<'a>, chunk: &'a Chunk, file: &str) -> Result<()> {
    let assembled = chunk.classes.get_or_init(|| {
        let earlier: Vec<_> = classes.iter().map(|(_, class)| &**class).collect();
        assemble_chunk(chunk, file, &earlier)
    });
    for class in assembled.as_ref().map_err(|message| anyhow!("{message}"))? {
        classes.retain(|(old, other)| old.loader != chunk.loader || other.name != class.name);
        classes.push((chunk, class.clone()));
    }
    Ok(())
}

fn assemble_chunk(chunk: &Chunk, file: &str, known: &[&Class]) -> Result<Vec<Arc<Class>>, String> {
    if chunk.text.is_empty() {
        return Ok(Vec::new());
    }
    let mut classes = class::assemble(&format!("{}\n{}", chunk.bytecode, chunk.text), known).map_err(|fault| {
        // The text starts on the second line. A step's classes are all on the step's line.
        let offset = fault.line.saturating_sub(2);
        let line = chunk.line + if chunk.inline { 0 } else { offset };
        format!("{file}:{line}: {}, in `{}`", fault.message, chunk.text.lines().nth(offset).unwrap_or_default().trim())
    })?;
    if let Some((class, name)) = classes.first_mut().zip(chunk.served_as.as_ref()) {
        class.name.clone_from(name);
    }
    Ok(classes.into_iter().map(Arc::new).collect())
}

pub fn worlds(case: &Case) -> Result<Vec<World<'_>>> {
    let mut loaders = vec![MAIN_LOADER];
    let mut common = Vec::new();
    for chunk in &case.chunks {
        add(&mut common, chunk, &case.file)?;
        if !loaders.contains(&chunk.loader.as_str()) {
            loaders.push(&chunk.loader);
        }
    }
    let sources = case.delegations.iter().map(|delegation| delegation.source.as_str());
    let sources = sources.filter(|source| !["null", "missing", "throws"].contains(source));
    for loader in sources.chain(case.steps.iter().map(|step| step.loader.as_str())) {
        ensure!(loaders.contains(&loader), "{}:{}: the case has no loader `{loader}`", case.file, case.line);
    }
    let (fresh, together): (Vec<_>, Vec<_>) = case.steps.iter().partition(|step| step.fresh);
    let groups = [together].into_iter().chain(fresh.into_iter().map(|step| vec![step]));
    let worlds = groups.filter(|steps| !steps.is_empty()).map(|steps| {
        let mut classes = common.clone();
        steps.iter().flat_map(|step| &step.chunk).try_for_each(|chunk| add(&mut classes, chunk, &case.file))?;
        let classes = reachable(classes, case, &steps).into_iter().map(|(chunk, class)| (&*chunk.loader, class));
        Ok(World { loaders: loaders.clone(), classes: classes.collect(), steps })
    });
    worlds.collect()
}

/// Drops the shared classes that nothing names, which would otherwise raise the case's version and stage.
fn reachable<'a>(classes: Classes<'a>, case: &Case, steps: &[&Step]) -> Classes<'a> {
    let is_root = |name: &str| {
        steps.iter().any(|step| step.names(name)) || case.delegations.iter().any(|to| to.source_class == name)
    };
    let (mut kept, mut rest): (Vec<_>, Vec<_>) =
        classes.into_iter().partition(|(chunk, class)| !chunk.shared || is_root(&class.name));
    let mut next = 0;
    while let Some((_, user)) = kept.get(next).cloned() {
        kept.extend(rest.extract_if(.., |(_, class)| user.mentions(&class.name)));
        next += 1;
    }
    kept
}

impl Step {
    /// Whether the step's own text may refer to the class.
    fn names(&self, class: &str) -> bool {
        let in_text = |text: &String| {
            let text = text.replace('.', "/");
            text.match_indices(class).any(|(at, _)| {
                let is_name = |c: char| c.is_alphanumeric() || c == '_' || c == '$';
                !text[..at].trim_end_matches('L').ends_with(is_name) && !text[at + class.len()..].starts_with(is_name)
            }) || text.contains(&format!("L{class};"))
        };
        let mut operands = self.rows.iter().flat_map(|row| &row.operands);
        operands.any(|value| matches!(value, Value::Text(_)) && in_text(&value.to_string()))
            || match &self.action {
                Action::Class { name, .. } | Action::Call { class: name, .. } => name == class,
                Action::Table { code, .. } => code.iter().any(in_text),
            }
    }
}

/// The newest class versions of the JVMs to which a case applies.
pub fn applies_to(case: &Case, worlds: &[World]) -> RangeInclusive<u16> {
    case.needs.clone().unwrap_or_else(|| {
        let classes = worlds.iter().flat_map(|world| &world.classes).map(|(_, class)| class.major_version());
        let tables = case.steps.iter().flat_map(|step| match &step.action {
            Action::Table { versions, .. } => &versions[..],
            _ => &[],
        });
        classes.chain(tables.copied()).filter(|&major| major <= Version::LATEST_MAJOR).max().unwrap_or(0)..=u16::MAX
    })
}

impl World<'_> {
    pub fn class(&self, name: &str) -> Option<&Class> {
        self.classes.iter().map(|(_, class)| &**class).find(|class| class.name == name)
    }

    /// Assembles a class that the harness has written for these steps.
    pub fn assemble(&self, text: &str) -> Result<Class> {
        let known: Vec<_> = self.classes.iter().map(|(_, class)| &**class).collect();
        let line = |number: usize| text.lines().nth(number.saturating_sub(1)).unwrap_or_default();
        let mut classes =
            class::assemble(text, &known).map_err(|fault| anyhow!("{}, in `{}`", fault.message, line(fault.line)))?;
        Ok(classes.remove(0))
    }

    /// The least class version that can hold the step's code.
    pub fn versions(&self, step: &Step) -> Vec<u16> {
        match &step.action {
            Action::Table { versions, .. } => versions.clone(),
            Action::Call { class, .. } if self.class(class).is_some_and(Class::is_interface) => vec![52],
            _ => vec![49],
        }
    }
}
