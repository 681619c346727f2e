//! `demitasse run`.

use std::ffi::OsString;
use std::process::ExitCode;

use crate::classpath::Jdk;
use crate::jdk::{self, AssertionScope, Main, Options};

pub fn run(arguments: Vec<OsString>) -> anyhow::Result<ExitCode> {
    let mut options = Options::default();
    let mut arguments = arguments.into_iter().map(|a| a.to_string_lossy().into_owned());
    let size = |s: &str| -> anyhow::Result<usize> {
        let (n, u) = s.split_at(s.len() - 1);
        Ok(n.parse::<usize>()?
            << match u {
                "k" | "K" => 10,
                "m" | "M" => 20,
                _ => 30,
            })
    };
    let mut class_path = ".".to_string();
    let mut rest: Vec<OsString> = Vec::new();
    let mut counts = [0, 0];
    let main = loop {
        let a = arguments.next().ok_or_else(|| anyhow::anyhow!("no main class"))?;
        if a == "-cp" || a == "-classpath" {
            class_path = arguments.next().unwrap_or_default()
        } else if a == "-jar" {
            class_path = arguments.next().unwrap_or_default();
            break Main::Jar(class_path.clone().into());
        } else if let Some(p) = a.strip_prefix("-D") {
            let (k, v) = p.split_once('=').unwrap_or((p, ""));
            options.properties.push((k.into(), v.into()))
        } else if let Some(p) = a.strip_prefix("--add-exports=") {
            options.properties.push((format!("jdk.module.addexports.{}", counts[0]).into(), p.into()));
            counts[0] += 1
        } else if let Some(p) = a.strip_prefix("--add-opens=") {
            options.properties.push((format!("jdk.module.addopens.{}", counts[1]).into(), p.into()));
            counts[1] += 1
        } else if let Some(s) = a.strip_prefix("-Xmx") {
            options.max_heap = Some(size(s)?)
        } else if let Some(s) = a.strip_prefix("-Xss") {
            options.stack_size = Some(size(s)?)
        } else if a == "-ea" {
            options.assertions.push((AssertionScope::Program, true))
        } else if a == "-esa" {
            options.assertions.push((AssertionScope::System, true))
        } else if a == "-verbose:class" {
            options.verbose_class = true
        } else if a == "-verbose:gc" {
            options.verbose_gc = true
        } else if a.starts_with('-') {
        } else if a.ends_with(".java") {
            options.properties.push(("jdk.module.addmods.0".into(), "ALL-DEFAULT".into()));
            rest.push(a.into());
            break Main::Source;
        } else {
            break Main::Class(a.into());
        }
    };
    rest.extend(arguments.map(OsString::from));
    options.properties.push(("java.class.path".into(), class_path.into()));
    let number = |name| std::env::var(name).ok().and_then(|v| v.parse::<u64>().ok());
    options.gc_stress = number("DEMITASSE_GC_STRESS").map(|n| [n, number("DEMITASSE_GC_STRESS_PROGRAM").unwrap_or(n)]);
    options.unfolded = number("DEMITASSE_FOLD") == Some(0);
    options.optimize_after = number("DEMITASSE_OPTIMIZE_AFTER").map(|n| n as u32);
    Ok(jdk::launch(Jdk::find(None)?, options, &main, &rest)?.into())
}
