//! Starting the JVM under test, which may crash, hang, print noise or flood its output.

use std::collections::VecDeque;
use std::io::{BufRead, BufReader, Read};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::{Arc, Mutex, mpsc};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow, ensure};

use crate::interrupt;
use crate::text::{printable, quote};

/// The most that is read of one line; the rest counts as further lines.
const LINE_LIMIT: u64 = 1 << 20;
/// The most that a JVM may print, on each stream, between two results.
const FLOOD_LIMIT: usize = 64 << 20;
/// How long a JVM has to exit once it has said everything, and its pipes to close once it has exited.
const GRACE: Duration = Duration::from_secs(1);
const POLL: Duration = Duration::from_millis(50);

pub struct Vm {
    /// As the user wrote it.
    pub command: String,
    words: Vec<String>,
    timeout: Duration,
}

/// What a line of the JVM's output meant to its reader.
pub enum Heard {
    Nothing,
    /// Nothing to the harness, but perhaps a clue to a failure.
    Noise,
    /// A result, which restarts the clock.
    Progress,
    /// The last result.
    Finished,
}

/// How a JVM's process ended.
#[derive(Clone, Debug, Default, serde::Serialize)]
pub struct Ending {
    /// Completes "the JVM ...".
    pub how: String,
    pub command: String,
    /// The start and the end of its standard error, and the end of the noise in its standard output.
    pub output: String,
}

enum Event {
    Line(String),
    Closed,
}

/// The first and last lines of a stream.
#[derive(Default)]
struct Excerpt {
    lines: VecDeque<String>,
    bytes: usize,
}

impl Excerpt {
    const FIRST: usize = 8;
    const LAST: usize = 4;

    fn add(&mut self, line: &str) {
        self.bytes += line.len() + 1;
        if line.trim().is_empty() {
            return;
        }
        if self.lines.len() > Self::FIRST + Self::LAST {
            self.lines.remove(Self::FIRST + 1);
            self.lines[Self::FIRST] = "...".into();
        }
        self.lines.push_back(printable(line, 200));
    }
}

fn each_line(stream: impl Read, mut take: impl FnMut(String) -> bool) {
    let mut reader = BufReader::with_capacity(1 << 16, stream);
    let mut line = Vec::new();
    while reader.by_ref().take(LINE_LIMIT).read_until(b'\n', &mut line).is_ok_and(|read| read > 0)
        && take(String::from_utf8_lossy(&line).trim_end_matches(['\r', '\n']).to_owned())
    {
        line.clear();
    }
}

/// Ends the JVM and all that it started when dropped.
struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        #[cfg(unix)]
        // SAFETY: `kill` touches no memory. The group is the one that this child was started in.
        unsafe {
            libc::kill(-(self.0.id() as libc::pid_t), libc::SIGKILL);
        }
        // Both fail only if it has already gone.
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

impl Vm {
    pub fn new(command: &str, timeout: Duration) -> Result<Self> {
        let words = shlex::split(command).filter(|words| !words.is_empty());
        let words =
            words.with_context(|| format!("`{command}` is not a command: it is empty, or a quote is left open"))?;
        Ok(Vm { command: command.to_owned(), words, timeout })
    }

    fn arguments(&self, directory: &Path, class: &str, arguments: &[&str]) -> Vec<String> {
        let class_path = directory.display().to_string();
        let file = directory.join(format!("{class}.class")).display().to_string();
        let fill =
            |word: &String| word.replace("{classpath}", &class_path).replace("{class}", class).replace("{file}", &file);
        let mut words: Vec<_> = self.words.iter().map(fill).collect();
        if words == self.words {
            words.extend(["-cp".into(), class_path, class.into()]);
        }
        words.extend(arguments.iter().map(|&argument| argument.to_owned()));
        words
    }

    /// Runs a main class, and hands each line of its output to `hear`.
    pub fn launch(
        &self,
        directory: &Path,
        class: &str,
        arguments: &[&str],
        mut hear: impl FnMut(&str) -> Heard,
    ) -> Result<Ending> {
        let words = self.arguments(directory, class, arguments);
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]).stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped());
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        let mut process = Process(command.spawn().map_err(|error| {
            anyhow!(
                "cannot start `{}`: {error}\nhelp: a JVM's command starts with a program on PATH, such as the `java` \
                 of a JDK, or with the path of one, such as `./myvm`",
                words[0]
            )
        })?);

        let (sender, events) = mpsc::sync_channel(256);
        let errors = Arc::new(Mutex::new(Excerpt::default()));
        let (stdout, stderr) = process.0.stdout.take().zip(process.0.stderr.take()).expect("both are piped");
        let (error_sender, error_excerpt) = (sender.clone(), errors.clone());
        // Neither thread is joined: a process that left the group could hold its pipe open for ever.
        thread::spawn(move || {
            each_line(stdout, |line| sender.send(Event::Line(line)).is_ok());
            sender.send(Event::Closed)
        });
        thread::spawn(move || {
            each_line(stderr, |line| error_excerpt.lock().map(|mut excerpt| excerpt.add(&line)).is_ok());
            error_sender.send(Event::Closed)
        });
        let errors = || errors.lock().expect("adding a line does not panic");

        let mut noise = Excerpt::default();
        let mut deadline = Instant::now() + self.timeout;
        let (mut open_pipes, mut finished, mut status) = (2, false, None);
        let how = loop {
            ensure!(!interrupt::has_come(), "interrupted");
            let event = if open_pipes > 0 { events.recv_timeout(POLL).ok() } else { None };
            match &event {
                Some(Event::Line(_)) if finished => {}
                Some(Event::Line(line)) => match hear(line) {
                    Heard::Nothing => noise.bytes += line.len(),
                    Heard::Noise => noise.add(line),
                    Heard::Progress => (deadline, noise.bytes, errors().bytes) = (Instant::now() + self.timeout, 0, 0),
                    Heard::Finished => (deadline, finished) = (Instant::now() + GRACE, true),
                },
                Some(Event::Closed) => open_pipes -= 1,
                None if status.is_none() => {
                    status = process.0.try_wait()?;
                    match status {
                        Some(_) => deadline = Instant::now() + GRACE,
                        None => thread::sleep(Duration::from_micros(500)),
                    }
                }
                None => {}
            }
            let late = Instant::now() > deadline;
            match status {
                Some(status) if open_pipes == 0 || late => break format!("ended ({status})"),
                _ if late && finished => break "did not exit".into(),
                _ if late => break format!("gave no result for {:?}", self.timeout),
                _ if noise.bytes.max(errors().bytes) > FLOOD_LIMIT => break "flooded its output".into(),
                _ => {}
            }
        };
        drop(process);
        let mut output: Vec<_> = std::mem::take(&mut errors().lines).into();
        let skipped = if output.is_empty() { 0 } else { noise.lines.len().saturating_sub(Excerpt::LAST) };
        output.splice(0..0, noise.lines.into_iter().skip(skipped));
        Ok(Ending { how, command: quote(&words), output: output.join("\n") })
    }
}
