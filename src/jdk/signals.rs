//! Signals, which a thread of their own hands to `jdk.internal.misc.Signal`. SIGQUIT prints a thread dump.

use std::io::{Read, Write};
use std::os::fd::IntoRawFd;
use std::sync::OnceLock;

use super::known::signal;
use super::{snapshot, threads};
use crate::runtime::Handle;

/// The class library's names for the default action, for ignoring, and for calling Java.
const ACTIONS: [i64; 3] = [0, 1, 2];
const REFUSED: i64 = -1;

const NAMES: &[(&str, i32)] = {
    use libc::*;
    &[
        ("HUP", SIGHUP),
        ("INT", SIGINT),
        ("QUIT", SIGQUIT),
        ("ILL", SIGILL),
        ("TRAP", SIGTRAP),
        ("ABRT", SIGABRT),
        ("IOT", SIGIOT),
        ("BUS", SIGBUS),
        ("FPE", SIGFPE),
        ("KILL", SIGKILL),
        ("USR1", SIGUSR1),
        ("SEGV", SIGSEGV),
        ("USR2", SIGUSR2),
        ("PIPE", SIGPIPE),
        ("ALRM", SIGALRM),
        ("TERM", SIGTERM),
        ("STKFLT", SIGSTKFLT),
        ("CHLD", SIGCHLD),
        ("CLD", SIGCHLD),
        ("CONT", SIGCONT),
        ("STOP", SIGSTOP),
        ("TSTP", SIGTSTP),
        ("TTIN", SIGTTIN),
        ("TTOU", SIGTTOU),
        ("URG", SIGURG),
        ("XCPU", SIGXCPU),
        ("XFSZ", SIGXFSZ),
        ("VTALRM", SIGVTALRM),
        ("PROF", SIGPROF),
        ("WINCH", SIGWINCH),
        ("IO", SIGIO),
        ("POLL", SIGPOLL),
        ("PWR", SIGPWR),
        ("SYS", SIGSYS),
    ]
};

/// The end of a pipe that the handler writes each signal's number to.
static PIPE: OnceLock<i32> = OnceLock::new();

pub fn number(name: &str) -> Option<i32> {
    NAMES.iter().find(|&&(known, _)| known == name).map(|&(_, number)| number)
}

extern "C" fn on_signal(number: i32) {
    // SAFETY: `write` is async-signal-safe, and `errno` is put back for the code that was interrupted.
    unsafe {
        let saved = *libc::__errno_location();
        libc::write(PIPE.get().copied().unwrap_or(-1), [number as u8].as_ptr().cast(), 1);
        *libc::__errno_location() = saved;
    }
}

extern "C" fn do_nothing(_: i32) {}

fn set_action(number: i32, handler: Option<usize>) -> Option<usize> {
    // SAFETY: the structures are plain data, and the handler is a constant of libc's or a function that may be one.
    unsafe {
        let (mut action, mut old): (libc::sigaction, libc::sigaction) = std::mem::zeroed();
        (action.sa_sigaction, action.sa_flags) = (handler.unwrap_or(0), libc::SA_RESTART);
        (libc::sigaction(number, handler.map_or(std::ptr::null(), |_| &action), &mut old) == 0)
            .then_some(old.sa_sigaction)
    }
}

/// A failed write is to be an `IOException`. Unlike ignoring these signals, catching them is not inherited by children.
pub fn survive_failed_writes() {
    for number in [libc::SIGPIPE, libc::SIGXFSZ] {
        set_action(number, Some(do_nothing as extern "C" fn(i32) as usize));
    }
}

fn start_dispatcher() -> std::io::Result<i32> {
    let (mut reader, writer) = std::io::pipe()?;
    std::thread::Builder::new().name("Signal Dispatcher".into()).spawn(move || {
        let mut number = [0];
        while reader.read_exact(&mut number).is_ok() {
            if let Some(thread) = threads::attach(Handle::NULL, Some("Signal Dispatcher"), true) {
                if i32::from(number[0]) == libc::SIGQUIT {
                    let dump = snapshot::dump(thread).unwrap_or_default();
                    let _ = thread.blocking(|| writeln!(std::io::stdout(), "{dump}"));
                } else {
                    let _ = signal::DISPATCH.call::<()>(thread, &[i32::from(number[0]).into()]);
                }
                threads::detach(thread);
            }
        }
    })?;
    if !super::jdk().options.leaves_signals {
        set_action(libc::SIGQUIT, Some(on_signal as extern "C" fn(i32) as usize));
    }
    Ok(writer.into_raw_fd())
}

/// `Signal.handle0`: sets the action of a signal, and returns the old one.
pub fn handle(number: i32, action: i64) -> i64 {
    use libc::*;
    let handlers = [SIG_DFL, SIG_IGN, on_signal as extern "C" fn(i32) as usize];
    if matches!(number, SIGFPE | SIGILL | SIGSEGV | SIGBUS | SIGQUIT) {
        return REFUSED;
    }
    if matches!(number, SIGHUP | SIGINT | SIGTERM) && super::jdk().options.leaves_signals {
        return REFUSED;
    }
    // Under `nohup` and the like, these stay ignored.
    if matches!(number, SIGHUP | SIGINT | SIGTERM) && set_action(number, None) == Some(SIG_IGN) {
        return ACTIONS[1];
    }
    if *PIPE.get_or_init(|| start_dispatcher().unwrap_or(-1)) < 0 {
        return REFUSED;
    }
    let handler =
        ACTIONS.iter().position(|&known| known == action).map_or(action as usize, |position| handlers[position]);
    let Some(old) = set_action(number, Some(handler)) else { return REFUSED };
    handlers.iter().position(|&known| known == old).map_or(old as i64, |position| ACTIONS[position])
}
