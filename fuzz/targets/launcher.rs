//! The options of `demitasse run`. An input is an argfile named `file`, then the arguments, all split by zero bytes.

#![no_main]
#![expect(dead_code, reason = "the parser is private to its crate, so it is compiled again here, without its users")]

#[path = "../../src/cli/run/advice.rs"]
mod advice;
#[path = "../../src/cli/run/hotspot.rs"]
mod hotspot;
#[path = "../../src/cli/run/parse.rs"]
mod parse;
#[path = "../../src/cli/run/request.rs"]
mod request;
#[path = "../../src/cli/run/table.rs"]
mod table;
#[path = "../../src/cli/run/words.rs"]
mod words;

mod cli {
    pub mod output {
        pub fn print_message(message: impl std::fmt::Display) {
            _ = message.to_string();
        }
    }
}

mod heap {
    pub const MAX_HEAP: usize = 1 << 30;
}

use std::ffi::OsStr;
use std::os::unix::ffi::OsStrExt;
use std::sync::LazyLock;

use demitasse::{classfile, classpath, jdk};
use libfuzzer_sys::Corpus;
use tempfile::TempDir;

static DIRECTORY: LazyLock<TempDir> = LazyLock::new(|| TempDir::new().unwrap());

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| -> Corpus {
    // Options name files, and without a slash none is outside the directory.
    if bytes.contains(&b'/') {
        return Corpus::Reject;
    }
    let mut parts = bytes.split(|&byte| byte == 0).map(OsStr::from_bytes);
    let file = parts.next().unwrap_or_default();
    std::env::set_current_dir(DIRECTORY.path()).unwrap();
    std::fs::write("file", file.as_bytes()).unwrap();
    _ = words::split_variable(file);
    _ = request::Request::read(parts.map(OsStr::to_owned).collect()).map_err(|error| format!("{error:#}"));
    Corpus::Keep
});
