//! A class file to text that assembles.
//!
//! The symbolic form leaves the pool to the assembler. The exact form lists the pool, and writes an operand by name
//! only if assembling that name finds the same index. What no directive can express is printed as raw bytes. Those may
//! hold pool indexes, so a class that needs them is printed in the exact form whichever was asked for.

mod annotation;
mod attribute;
mod code;
mod constant;
mod name;

use std::fmt::{Display, Write};

use bitflags::Flags;
use rustc_hash::FxHashSet;

use crate::classfile::attribute::{BootstrapMethod, BootstrapMethods, ConstantValue};
use crate::classfile::{AttributeKind, ClassFile, ClassFlags, Constant, ConstantPool, Field, Location, Method, Tag};

/// Appends a class as assembly. If `exact`, assembling the text gives back the same bytes.
pub fn print(class: &ClassFile<'_>, exact: bool, out: &mut String) {
    let start = out.len();
    let mut printer = Printer::new(class, exact, out);
    printer.class();
    if printer.needs_pool && !exact {
        out.truncate(start);
        print(class, true, out);
    }
}

struct Printer<'a> {
    class: &'a ClassFile<'a>,
    pool: &'a ConstantPool<'a>,
    exact: bool,
    out: &'a mut String,
    /// How many blocks the current line is in.
    depth: usize,
    /// The entries that have an equal one before them, which their names would find instead.
    duplicates: FxHashSet<u16>,
    /// The bootstrap methods, if they are printed where they are used.
    inline_bootstraps: Option<Vec<BootstrapMethod>>,
    /// Whether something was printed that holds only with the pool and the code's offsets as they are.
    needs_pool: bool,
    labels: code::Labels,
}

impl<'a> Printer<'a> {
    fn new(class: &'a ClassFile<'a>, exact: bool, out: &'a mut String) -> Self {
        let pool = &class.pool;
        // Equal dynamic constants are still distinct, and they may be one another's arguments.
        let is_numbered = exact || (1..pool.count()).any(|index| pool.tag(index) == Some(Tag::Dynamic));
        let (mut duplicates, mut inline_bootstraps) = (FxHashSet::default(), None);
        if is_numbered {
            let mut seen = FxHashSet::<Constant<'_>>::with_capacity_and_hasher(pool.count().into(), Default::default());
            duplicates.extend(pool.iter().filter(|&(_, constant)| !seen.insert(constant)).map(|(index, _)| index));
        } else if let Ok(mut tables) = class.attributes.all::<BootstrapMethods>(pool).collect::<Result<Vec<_>, _>>()
            && tables.len() == 1
        {
            inline_bootstraps = Some(tables.remove(0).bootstrap_methods);
        }
        let labels = code::Labels::default();
        Self { class, pool, exact, out, depth: 0, duplicates, inline_bootstraps, needs_pool: false, labels }
    }

    /// Starts a line.
    fn line(&mut self, start: &str) {
        self.out.push('\n');
        (0..self.depth).for_each(|_| self.out.push_str("    "));
        self.out.push_str(start);
    }

    fn continue_line(&mut self) {
        self.word("\\");
        self.line("   ");
    }

    fn word(&mut self, word: &str) {
        self.out.push(' ');
        self.out.push_str(word);
    }

    fn show(&mut self, value: impl Display) {
        // Writing to a string cannot fail.
        let _ = write!(self.out, " {value}");
    }

    fn hex(&mut self, bytes: &[u8]) {
        self.needs_pool |= !bytes.is_empty();
        for (position, chunk) in bytes.chunks(48).enumerate() {
            if position > 0 {
                self.continue_line();
            }
            self.word("hex ");
            let digits = chunk.iter().flat_map(|byte| [byte >> 4, byte & 15]);
            self.out.extend(digits.filter_map(|digit| char::from_digit(digit.into(), 16)));
        }
    }

    fn flags<F: Flags<Bits = u16>>(&mut self, flags: F) {
        for (name, _) in flags.iter_names() {
            self.out.push(' ');
            self.out.extend(name.chars().map(|letter| letter.to_ascii_lowercase()));
        }
        if let unnamed @ 1.. = flags.bits() & !F::all().bits() {
            self.show(format_args!("{unnamed:#06x}"));
        }
    }

    /// Prints the lines of `inside` one level deeper, and then `.end NAME`.
    fn block<T>(&mut self, name: &str, inside: impl FnOnce(&mut Self) -> T) -> T {
        self.depth += 1;
        let result = inside(self);
        self.depth -= 1;
        self.line(".end");
        self.word(name);
        result
    }

    fn class(&mut self) {
        let class = self.class;
        self.out.push_str(".bytecode");
        self.show(class.version);
        self.header();
        self.line(".super");
        self.operand(class.super_class, Tag::Class);
        for &interface in &class.interfaces {
            self.line(".implements");
            self.operand(interface, Tag::Class);
        }
        self.attributes(class.attributes.iter(), Location::Class);
        if !class.fields.is_empty() {
            self.line("");
        }
        class.fields.iter().for_each(|field| self.field(field));
        class.methods.iter().for_each(|method| self.method(method));
        if self.exact {
            self.line("");
            self.pool.iter().for_each(|(index, constant)| self.definition(index, constant));
        }
        self.line(".end class\n");
    }

    fn header(&mut self) {
        let flags = self.class.access_flags;
        let is_named = ClassFlags::all().contains(flags);
        let usual = if self.class.is_interface() {
            (".interface", ClassFlags::INTERFACE | ClassFlags::ABSTRACT)
        } else {
            (".class", ClassFlags::SUPER)
        };
        match Some(usual).filter(|&(_, implied)| is_named && flags.contains(implied)) {
            Some((directive, implied)) => {
                self.line(directive);
                self.flags(flags - implied);
            }
            None => {
                self.line(".class");
                self.flags(flags);
                if is_named {
                    self.word("0");
                }
            }
        }
        self.operand(self.class.this_class, Tag::Class);
    }

    fn field(&mut self, field: &Field<'a>) {
        self.line(".field");
        self.flags(field.access_flags);
        self.operand(field.name_index, Tag::Utf8);
        self.operand(field.descriptor_index, Tag::Utf8);
        let mut attributes = field.attributes.iter().peekable();
        let descriptor = self.pool.utf8(field.descriptor_index).unwrap_or_default();
        if let Some(first) = attributes.peek()
            && self.kind_of(first, Location::Field) == Some(AttributeKind::ConstantValue)
            && let Ok(ConstantValue { constantvalue_index }) = first.decode_as()
        {
            self.word("=");
            self.constant(constantvalue_index, !matches!(descriptor, b"J" | b"F" | b"D"));
            attributes.next();
        }
        if attributes.peek().is_some() {
            self.block("field", |printer| printer.attributes(attributes, Location::Field));
        }
    }

    fn method(&mut self, method: &Method<'a>) {
        self.line("");
        self.line(".method");
        self.flags(method.access_flags);
        self.name_and_descriptor(method.name_index, method.descriptor_index);
        let mut attributes: Vec<_> = method.attributes.iter().collect();
        if !self.exact {
            attributes.sort_by_key(|attribute| attribute.kind(self.pool) == Some(AttributeKind::Code));
        }
        self.block("method", |printer| printer.attributes(attributes.into_iter(), Location::Method));
    }
}
