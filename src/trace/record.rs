//! What the recorder hands to a format.

use std::fmt::{self, Display};
use std::io::Write;

use super::frame::Frame;
use super::method::Method;
use super::slot::Slot;

/// The version of the JSON and of a page's data. Adding an event or a field keeps it.
pub const FORMAT: u32 = 1;

/// Where something happens.
#[derive(Clone, Copy)]
pub struct Place<'a> {
    /// Counts the threads of one trace from 0, since names need not differ.
    pub thread_id: usize,
    pub thread: &'a str,
    /// How many traced frames the thread has.
    pub depth: usize,
}

#[derive(Clone, Copy)]
pub enum Field<'a> {
    Null,
    Flag(bool),
    Number(i64),
    Text(&'a str),
    Slot(Slot),
    Slots(&'a [Slot]),
}

impl<'a> From<&'a str> for Field<'a> {
    fn from(text: &'a str) -> Self {
        Self::Text(text)
    }
}

impl<'a> From<&'a String> for Field<'a> {
    fn from(text: &'a String) -> Self {
        Self::Text(text)
    }
}

impl From<u16> for Field<'_> {
    fn from(number: u16) -> Self {
        Self::Number(number.into())
    }
}

impl From<usize> for Field<'_> {
    fn from(number: usize) -> Self {
        Self::Number(number as i64)
    }
}

impl<'a, T: Into<Field<'a>>> From<Option<T>> for Field<'a> {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::Null, Into::into)
    }
}

/// Anything but a step: once as data, and once as a person reads it.
pub struct Record<'a> {
    pub event: &'static str,
    pub place: Option<Place<'a>>,
    pub fields: &'a [(&'static str, Field<'a>)],
    /// What follows the name of the event in a line of text.
    pub sentence: fmt::Arguments<'a>,
}

/// A format. It appends to a buffer, which the session writes out.
pub trait Writer: Send {
    fn begin(&mut self, _out: &mut Vec<u8>, _title: &str) {}
    /// Comes just before each `call`.
    fn enter(&mut self, _out: &mut Vec<u8>, _method: &Method) {}
    fn step(&mut self, out: &mut Vec<u8>, place: Place, frame: &Frame);
    fn record(&mut self, out: &mut Vec<u8>, record: &Record);
    fn end(&mut self, _out: &mut Vec<u8>) {}
}

/// Appends text to a buffer, which cannot fail.
pub fn put(out: &mut Vec<u8>, text: impl Display) {
    write!(out, "{text}").expect("a vector takes all that is written");
}
