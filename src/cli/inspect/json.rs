//! A class as one line of JSON. It follows the outline, so its keys are the JVMS's names.

use std::fmt::{self, Display};

use serde::ser::{Serialize, SerializeMap, Serializer};
use serde_json::json;

use super::Subject;
use crate::classfile::outline::{Content, Node, Outline};
use crate::classfile::{
    ArrayType, Constant, ConstantPool, FormatError, Instruction, Instructions, MAX_SHOWN_LENGTH, Operands, Value, mutf8,
};
use crate::diagnostic::Diagnostic;

/// The version of this form. Keys may be added without a new one.
const FORMAT: u32 = 1;

pub(super) fn write(
    out: &mut String,
    subject: &Subject<'_>,
    outline: &Outline<'_>,
    error: Option<&FormatError>,
    diagnostics: &[Diagnostic],
) {
    let class = Class { subject, outline, error, diagnostics };
    *out = serde_json::to_string(&class).expect("every key is a string") + "\n";
}

struct Class<'a> {
    subject: &'a Subject<'a>,
    outline: &'a Outline<'a>,
    error: Option<&'a FormatError>,
    diagnostics: &'a [Diagnostic],
}

impl Serialize for Class<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (subject, class) = (self.subject, self.subject.class);
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("format", &FORMAT)?;
        map.serialize_entry("origin", subject.origin)?;
        map.serialize_entry("size", &class.bytes.len())?;
        map.serialize_entry("name", &class.name().ok().map(mutf8::lossy))?;
        Context { subject, method: 0 }.entries(&mut map, &self.outline.nodes)?;
        if let Some(diagnostic) = self.diagnostics.first() {
            let mut fault = json!({ "rule": diagnostic.rule, "message": diagnostic.message });
            if let Some(error) = self.error {
                fault["offset"] = json!(error.span().map(|span| span.start));
                fault["structure"] = json!(error.structure());
                fault["java_class"] = json!(error.error_class().name().replace('/', "."));
            }
            map.serialize_entry(if diagnostic.is_warning { "warning" } else { "error" }, &fault)?;
        }
        map.end()
    }
}

#[derive(Clone, Copy)]
struct Context<'a> {
    subject: &'a Subject<'a>,
    /// The position of the method being written.
    method: usize,
}

/// A value with what is needed to write it.
struct In<'a, T>(Context<'a>, T);

/// Text that is written straight into the output.
struct Text<T>(T);

impl<T: Display> Serialize for Text<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}

fn hex(bytes: &[u8]) -> Text<impl Display> {
    Text(fmt::from_fn(move |f| bytes.iter().try_for_each(|byte| write!(f, "{byte:02x}"))))
}

/// What an entry stands for. A name or a string is its very text, since JSON has its own escapes.
fn meaning(pool: &ConstantPool<'_>, index: u16) -> Text<impl Display> {
    let text = match pool.get(index) {
        Ok(Constant::Utf8(text)) => Some(text),
        Ok(Constant::Class { name_index: text } | Constant::String { string_index: text }) => pool.utf8(text).ok(),
        _ => None,
    };
    Text(fmt::from_fn(move |f| match text {
        Some(text) if text.len() > MAX_SHOWN_LENGTH => {
            write!(f, "{}...", mutf8::lossy(mutf8::prefix(text, MAX_SHOWN_LENGTH)))
        }
        Some(text) => f.write_str(&mutf8::lossy(text)),
        None => pool.describe(index).fmt(f),
    }))
}

impl Context<'_> {
    /// Writes nodes as the entries of an object. Counts are left out, since arrays have lengths of their own.
    fn entries<M: SerializeMap>(self, map: &mut M, nodes: &[Node<'_>]) -> Result<(), M::Error> {
        for node in nodes {
            match node.content {
                Content::Item(Value::Count(_)) if !node.name.ends_with("_length") => {}
                Content::Item(Value::CutOff) => {}
                // A lone surrogate or a malformed byte is lost in the text, so the bytes come too.
                Content::Item(Value::Text(text)) if *mutf8::from_str(&mutf8::lossy(text)) != *text => {
                    map.serialize_entry(node.name, &In(self, node))?;
                    map.serialize_entry("hex", &hex(text))?;
                }
                _ => map.serialize_entry(node.name, &In(self, node))?,
            }
        }
        Ok(())
    }
}

impl Serialize for In<'_, &Node<'_>> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self(mut context, node) = *self;
        let pool = &context.subject.class.pool;
        match node.content {
            Content::List(ref elements) => serializer.collect_seq(elements.iter().map(|element| In(context, element))),
            Content::Structure(ref items) => {
                let mut map = serializer.serialize_map(None)?;
                match (node.name, node.position) {
                    ("methods", Some(position)) => context.method = position as usize,
                    ("constant_pool", Some(index)) => {
                        map.serialize_entry("index", &index)?;
                        map.serialize_entry("value", &pool.tag(index as u16).map(|_| meaning(pool, index as u16)))?;
                    }
                    _ => {}
                }
                context.entries(&mut map, items)?;
                map.end()
            }
            Content::Item(Value::Number(number)) => number.serialize(serializer),
            Content::Item(Value::Count(count)) => count.serialize(serializer),
            Content::Item(Value::Index(index)) => In(context, Index(index)).serialize(serializer),
            Content::Item(Value::Named(number, name)) => Named { number, name }.serialize(serializer),
            Content::Item(Value::Flags(bits, names)) => Flags { bits, names: names(bits) }.serialize(serializer),
            Content::Item(Value::Text(text)) => mutf8::lossy(text).serialize(serializer),
            Content::Item(Value::Bytes(bytes)) => hex(bytes).serialize(serializer),
            Content::Item(Value::Code(code)) => {
                serializer.collect_seq(Instructions::new(code).flatten().map(|instruction| In(context, instruction)))
            }
            Content::Item(Value::CutOff) => serializer.serialize_none(),
        }
    }
}

#[derive(serde::Serialize)]
struct Named {
    number: u8,
    name: &'static str,
}

#[derive(serde::Serialize)]
struct Flags {
    bits: u16,
    names: Vec<&'static str>,
}

#[derive(serde::Serialize)]
struct Case {
    key: i32,
    target: i32,
}

#[derive(Clone, Copy)]
struct Index(u16);

impl Serialize for In<'_, Index> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (pool, Index(index)) = (&self.0.subject.class.pool, self.1);
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("index", &index)?;
        map.serialize_entry("kind", &pool.tag(index).map(|tag| tag.name()))?;
        map.serialize_entry("value", &pool.tag(index).map(|_| meaning(pool, index)))?;
        map.end()
    }
}

impl Serialize for In<'_, Instruction<'_>> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self(context, instruction) = *self;
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("pc", &instruction.pc)?;
        map.serialize_entry("op", instruction.opcode.mnemonic())?;
        if let Some(frame) = context.subject.frames.before(context.method, instruction.pc) {
            map.serialize_entry("stack", &frame.stack.iter().map(Text).collect::<Vec<_>>())?;
            map.serialize_entry("locals", &frame.locals.iter().map(Text).collect::<Vec<_>>())?;
        }
        if instruction.wide {
            map.serialize_entry("wide", &true)?;
        }
        if let Some(local) = instruction.local() {
            map.serialize_entry("local", &local)?;
        }
        if let Some(index) = instruction.pool_index() {
            map.serialize_entry("constant", &In(context, Index(index)))?;
        }
        match instruction.operands {
            Operands::None | Operands::Local(_) | Operands::Pool(_) | Operands::InvokeDynamic { .. } => {}
            Operands::Increment { delta, .. } => map.serialize_entry("value", &delta)?,
            Operands::Int(value) => map.serialize_entry("value", &value)?,
            Operands::Branch(target) => map.serialize_entry("target", &target)?,
            Operands::InvokeInterface { count, .. } => map.serialize_entry("count", &count)?,
            Operands::NewArray(atype) => map.serialize_entry("type", &ArrayType::element(atype).map(Text))?,
            Operands::MultiANewArray { dimensions, .. } => map.serialize_entry("dimensions", &dimensions)?,
            Operands::Switch(switch) => {
                map.serialize_entry("default", &switch.default)?;
                map.serialize_entry(
                    "cases",
                    &switch.cases().map(|(key, target)| Case { key, target }).collect::<Vec<_>>(),
                )?;
            }
        }
        map.end()
    }
}
