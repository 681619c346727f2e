//! The flags that scripts pass to HotSpot. A limit is honoured, and tuning is accepted in silence. A flag that asks
//! for a log or a dump gets a warning, and one that would change what the program does is refused, as is one that
//! HotSpot does not have.

use std::ffi::OsStr;

use anyhow::{Context, Result, bail};

use super::request::{Request, ignore};
use super::words::{Words, read_argfile, split_once, strip_prefix};
use crate::cli::output::print_message;
use crate::heap::MAX_HEAP;

/// The flags of the supported JDKs, one a line, as `+NAME` or `NAME=`. `scripts/record-outputs` adds to the list.
pub const FLAGS: &str = include_str!("hotspot_flags.txt");

pub const NO_AGENTS: &str = "it has no JVMTI, so no agent or debugger can be loaded";

pub fn refuse(reason: &str) -> Result<()> {
    bail!("demitasse does not support this option: {reason}\nhelp: remove it, or run this command with `java`")
}

/// A number of bytes, with `k`, `m`, `g` or `t` in either case.
pub fn size(text: &OsStr) -> Result<usize> {
    let text = text.to_string_lossy().to_ascii_lowercase();
    let units = [("k", 10), ("m", 20), ("g", 30), ("t", 40), ("", 0)];
    let size = units.iter().find_map(|(unit, shift)| {
        let digits = text.strip_suffix(unit)?;
        let number = digits.strip_prefix("0x").map_or_else(|| digits.parse(), |hex| usize::from_str_radix(hex, 16));
        number.ok()?.checked_mul(1 << shift)
    });
    size.context("a size is a whole number of bytes, or of k, m or g, such as 512m")
}

pub fn set_max_heap(request: &mut Request, text: &OsStr) -> Result<()> {
    let size = size(text)?;
    if size > MAX_HEAP {
        print_message(format_args!(
            "warning: the heap is limited to {}g, the most that demitasse can address",
            MAX_HEAP >> 30
        ));
    }
    request.options.max_heap = Some(size.min(MAX_HEAP));
    Ok(())
}

fn percentage(text: &OsStr) -> Result<f64> {
    let number = text.to_string_lossy().parse().ok();
    number.filter(|number| (0.0..=100.0).contains(number)).context("a percentage is a number from 0 to 100")
}

/// `name` has its sign, if the flag was given one.
fn is_known(name: &str) -> bool {
    // `FlightRecorderOptions` takes its value after a colon too.
    let name = name.split(':').next().unwrap_or_default();
    let listed = name.strip_prefix(['+', '-']).map_or_else(|| format!("{name}="), |name| format!("+{name}"));
    FLAGS.lines().any(|line| line == listed)
}

/// Applies what follows `-XX:`.
pub fn flag(request: &mut Request, flag: &OsStr) -> Result<()> {
    let (name, value) = split_once(flag, b'=').unwrap_or((flag, "".as_ref()));
    let options = &mut request.options;
    match &*name.to_string_lossy() {
        "MaxHeapSize" => set_max_heap(request, value)?,
        "InitialHeapSize" => options.initial_heap = Some(size(value)?),
        "ThreadStackSize" => options.stack_size = Some(size(value)?.saturating_mul(1024)).filter(|&size| size > 0),
        "MaxRAM" => options.memory = Some(size(value)?),
        "MaxRAMPercentage" => options.max_heap_percentage = Some(percentage(value)?),
        "MaxRAMFraction" => options.max_heap_percentage = Some(100.0 / size(value)?.max(1) as f64),
        "ActiveProcessorCount" => {
            let count: i32 = value.to_string_lossy().parse().context("a count is a whole number")?;
            options.processors = (count > 0).then_some(count as usize);
        }
        "MaxDirectMemorySize" => request.set("sun.nio.MaxDirectMemorySize", size(value)?.to_string()),
        "AutoBoxCacheMax" => request.set("java.lang.Integer.IntegerCache.high", size(value)?.to_string()),
        "+PageAlignDirectMemory" => request.set("sun.nio.PageAlignDirectMemory", "true"),
        name @ ("+DisableExplicitGC" | "-DisableExplicitGC") => options.ignores_explicit_gc = name.starts_with('+'),
        name @ ("+ReduceSignalUsage" | "-ReduceSignalUsage") => options.leaves_signals = name.starts_with('+'),
        name @ ("+ExitOnOutOfMemoryError" | "-ExitOnOutOfMemoryError") => {
            options.exits_when_full = name.starts_with('+')
        }
        "+IgnoreUnrecognizedVMOptions" => request.skips_unknown = true,
        "VMOptionsFile" => {
            let words = read_argfile(value.as_ref())?;
            if words.iter().any(|word| strip_prefix(word, "-XX:VMOptionsFile").is_some()) {
                bail!("a file of options cannot name another");
            }
            request.included = Some(Words::new(words, false));
        }
        "Flags" => refuse("write the flags as options, in an @argfile")?,
        "+CrashOnOutOfMemoryError" | "OnOutOfMemoryError" => refuse("it has only `-XX:+ExitOnOutOfMemoryError`")?,
        name if name.starts_with("StartFlightRecording") => refuse("it has no flight recorder")?,
        "CRaCCheckpointTo" | "CRaCRestoreFrom" => refuse("it has no checkpoints")?,
        "-BytecodeVerificationRemote" => ignore("-XX:-BytecodeVerificationRemote", "classes are always verified"),
        "+PrintGC" | "+PrintGCDetails" => options.verbose_gc = true,
        name if name == flag && !name.starts_with(['+', '-']) => bail!("a flag is +NAME, -NAME or NAME=VALUE"),
        name if !is_known(name) => _ = request.unknown.get_or_insert(["-XX:".as_ref(), flag].join(OsStr::new(""))),
        name if name.starts_with("+HeapDump") => ignore(&format!("-XX:{name}"), "it writes no heap dumps"),
        name if name.starts_with("+Print") || name == "OnError" => {
            ignore(&format!("-XX:{name}"), "only HotSpot has it")
        }
        _ => {}
    }
    Ok(())
}

/// Applies what follows `-Xlog`.
pub fn log(request: &mut Request, what: &OsStr) {
    let what = what.to_string_lossy();
    let mut parts = what.split(':').skip(1);
    let (tags, is_for_stdout) = (parts.next().unwrap_or_default(), matches!(parts.next(), None | Some("" | "stdout")));
    let is_quiet = |tag: &str| ["=off", "=error", "=warning"].iter().any(|level| tag.ends_with(level));
    match tags.trim_end_matches("=info") {
        "gc" | "gc*" if is_for_stdout => request.options.verbose_gc = true,
        "class+load" if is_for_stdout => request.options.verbose_class = true,
        "disable" => (request.options.verbose_gc, request.options.verbose_class) = (false, false),
        tags if tags == "async" || tags.split(',').all(is_quiet) => {}
        _ => ignore(&format!("-Xlog{what}"), "its only logs are `-verbose:class` and `-verbose:gc`, on stdout"),
    }
}
