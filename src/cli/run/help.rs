//! `run` as clap sees it, for the help, the completions and the manual page.

use std::fmt::Write;

use clap::builder::styling::Style;
use clap::{Arg, ArgAction, Command, ValueHint};

use super::table::{LAUNCHER, Row, VM, Value};

const EXAMPLES: &str = "\
Examples:
  demitasse run Hello.java
  demitasse run -cp 'classes:lib/*' -Xmx64m app.Main --port 8080
  demitasse run -jar app.jar";

pub fn command() -> Command {
    let rows = LAUNCHER.iter().chain(VM).filter(|row| !row.help.is_empty());
    let (long, others): (Vec<_>, Vec<_>) = rows.partition(|row| row.names[0].starts_with("--"));
    let heading = Style::new().bold().underline();
    let mut more = format!("{heading}Options with one dash:{heading:#}\n");
    for row in others {
        let usage = match row.value {
            Value::Joined(value) => format!("{}<{value}>", row.names[0]),
            Value::AfterColon(value) => format!("{}[:{value}]", row.names[0]),
            _ => row.names[0].into(),
        };
        let _ = writeln!(more, "  {usage:24}{}", row.help);
    }
    Command::new("run")
        .about("Run a Java program, as `java` does")
        .override_usage("demitasse run [OPTIONS] (CLASS | -jar FILE | -m MODULE[/CLASS] | FILE.java | FILE.j) [ARG]...")
        .args(long.into_iter().map(long_option))
        .arg(Arg::new("ARG").num_args(0..).value_hint(ValueHint::AnyPath).hide(true))
        .after_help(format!(
            "{more}\nThe other options of `java`, and @argfiles, mean what they mean there.\n\n{EXAMPLES}"
        ))
}

fn long_option(row: &Row) -> Arg {
    let name = &row.names[0][2..];
    let help = row.names.get(1).map_or(row.help.into(), |other| format!("{} [also: {other}]", row.help));
    let option = Arg::new(name).long(name).help(help);
    match row.value {
        Value::Next(value) => option.value_name(value).value_hint(ValueHint::AnyPath),
        _ => option.action(ArgAction::SetTrue),
    }
}
