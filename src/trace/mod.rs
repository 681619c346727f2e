//! Traces: what a program does, frame by frame, as text, JSON lines or a page. docs/tracing.md has the formats.
//!
//! The VM shows the [`recorder`] each real frame before each instruction, and tells it what happens on slow paths.
//! Calls, returns, allocations and locking all follow from consecutive steps, so no fast handler knows of tracing.
//! Every format is written as the program runs.

mod filter;
mod frame;
mod html;
mod json;
mod memo;
mod method;
mod objects;
mod output;
mod record;
mod recorder;
mod session;
mod settings;
mod slot;
mod sources;
mod text;

pub use settings::{Extra, Format, Settings, Summary};

use crate::jdk;

/// Makes the VM that `options` start record a trace of `main`.
pub fn record(options: &mut jdk::Options, main: Option<&jdk::Main>, settings: Settings) {
    let is_compiled = main == Some(&jdk::Main::Source);
    if is_compiled {
        // The source launcher takes no options for the compiler, but passes `-g` if it sees a debugger among the VM's.
        options.arguments.push("-Xrunjdwp:".into());
    }
    options.observer = Some(Box::new(recorder::Recorder::new(settings, is_compiled)));
}
