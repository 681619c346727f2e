//! The output of one trace: its buffer, its limits and its end.

use std::fs::File;
use std::io::{self, IsTerminal, Write};

use super::frame::Frame;
use super::html::Html;
use super::json::Json;
use super::method::Method;
use super::record::{Field, Place, Record, Writer};
use super::sources::Sources;
use super::text::Text;
use super::{Format, Settings, Summary};

const BUFFER_SIZE: usize = 64 << 10;

pub struct Session {
    writer: Box<dyn Writer>,
    buffer: Vec<u8>,
    /// How much may wait in the buffer. On a terminal, nothing does.
    held_back: usize,
    output: File,
    shares_output: bool,
    error: Option<io::Error>,
    steps: u64,
    bytes: u64,
    max_steps: u64,
    max_bytes: u64,
    on_end: Box<dyn FnOnce(io::Result<Summary>) + Send>,
}

impl Session {
    pub fn new(settings: Settings) -> Self {
        let Settings { output, shares_output, max_steps, max_bytes, on_end, .. } = settings;
        let mut writer: Box<dyn Writer> = match settings.format {
            Format::Text => Box::new(Text::new(settings.colour)),
            Format::Json => Box::new(Json::default()),
            Format::Html => Box::new(Html::new(Sources { main: settings.source_file, roots: settings.source_path })),
        };
        let mut buffer = Vec::with_capacity(2 * BUFFER_SIZE);
        writer.begin(&mut buffer, &settings.title);
        let held_back = if output.is_terminal() { 0 } else { BUFFER_SIZE };
        let (error, steps, bytes) = (None, 0, 0);
        Self { writer, buffer, held_back, output, shares_output, error, steps, bytes, max_steps, max_bytes, on_end }
    }

    pub fn enter(&mut self, method: &Method) {
        self.writer.enter(&mut self.buffer, method);
    }

    pub fn step(&mut self, place: Place, frame: &Frame) {
        self.steps += 1;
        self.writer.step(&mut self.buffer, place, frame);
    }

    pub fn record(&mut self, record: Record) {
        self.writer.record(&mut self.buffer, &record);
    }

    pub fn has_room_for_step(&self) -> bool {
        self.steps < self.max_steps
    }

    /// Writes the buffer out if that is due, and returns whether the trace can go on.
    pub fn drain(&mut self) -> bool {
        if self.buffer.len() > self.held_back {
            self.flush();
        }
        self.error.is_none() && self.bytes < self.max_bytes
    }

    /// The program is about to write.
    pub fn give_way(&mut self) {
        if self.shares_output {
            self.flush();
        }
    }

    fn flush(&mut self) {
        self.bytes += self.buffer.len() as u64;
        if self.error.is_none() {
            self.error = self.output.write_all(&self.buffer).err();
        }
        self.buffer.clear();
    }

    /// Ends the trace, with the status that the program exits with or, with none, at a limit.
    pub fn end(mut self, status: Option<i32>) {
        let steps = self.steps;
        let counted = ("steps", Field::Number(steps as i64));
        match status {
            Some(status) => self.record(Record {
                event: "exit",
                place: None,
                fields: &[("status", Field::Number(status.into())), counted],
                sentence: format_args!("with status {status} after {steps} steps"),
            }),
            None => self.record(Record {
                event: "cut",
                place: None,
                fields: &[counted],
                sentence: format_args!("at the limit, after {steps} steps"),
            }),
        }
        self.writer.end(&mut self.buffer);
        self.flush();
        // Whoever reads a pipe then sees its end, even if the program runs on.
        drop(self.output);
        (self.on_end)(self.error.map_or(Ok(Summary { steps, is_cut: status.is_none() }), Err));
    }
}
