//! One trace: its format, its limits and its end.

use std::io;

use super::frame::Frame;
use super::html::Html;
use super::json::Json;
use super::method::Method;
use super::output::Output;
use super::record::{Field, Place, Record, Writer};
use super::settings::{Format, Settings, Summary};
use super::sources::Sources;
use super::text::Text;

pub struct Session {
    writer: Box<dyn Writer>,
    output: Output,
    steps: u64,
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
        let mut output = Output::new(output, shares_output);
        writer.begin(&mut output.block, &settings.title);
        Self { writer, output, steps: 0, max_steps, max_bytes, on_end }
    }

    pub fn enter(&mut self, method: &Method) {
        self.writer.enter(&mut self.output.block, method);
    }

    pub fn step(&mut self, place: Place, frame: &Frame) {
        self.steps += 1;
        self.writer.step(&mut self.output.block, place, frame);
    }

    pub fn record(&mut self, record: Record) {
        self.writer.record(&mut self.output.block, &record);
    }

    pub fn has_room_for_step(&self) -> bool {
        self.steps < self.max_steps
    }

    /// Writes out what is due, and returns whether the trace can go on.
    pub fn drain(&mut self) -> bool {
        self.output.drain() && self.output.length < self.max_bytes
    }

    /// The program is about to write.
    pub fn give_way(&mut self) {
        self.output.give_way();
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
        self.writer.end(&mut self.output.block);
        (self.on_end)(self.output.close().map(|()| Summary { steps, is_cut: status.is_none() }));
    }
}
