//! A class file as a tree in which every byte belongs to one named item.
//!
//! It is a recording of the ordinary parser at work, so it cannot disagree with it. It gives errors their place, and
//! `inspect` its hex and JSON forms. A damaged file has an outline too.

use std::fmt::{self, Display};

use super::reader::{Event, Reader};
use super::{Attribute, AttributeBody, ClassFile, ConstantPool, Location, Span, Value, mutf8, shown};

/// A structure, a list or an item, under the JVMS's name.
#[derive(Clone, Debug)]
pub struct Node<'a> {
    /// An element of a list has the list's name.
    pub name: &'static str,
    /// For an element of a list, its position; for a constant, its index.
    pub position: Option<u32>,
    pub span: Span,
    pub content: Content<'a>,
}

#[derive(Clone, Debug)]
pub enum Content<'a> {
    Item(Value<'a>),
    Structure(Vec<Node<'a>>),
    List(Vec<Node<'a>>),
}

/// The outline of a class.
#[derive(Debug)]
pub struct Outline<'a> {
    /// As much of the class as could be parsed.
    pub class: ClassFile<'a>,
    pub nodes: Vec<Node<'a>>,
}

impl<'a> Outline<'a> {
    pub fn of(bytes: &'a [u8]) -> Self {
        Self::focused(bytes, |_| true)
    }

    /// Decodes only the attributes whose span is `wanted`.
    pub(super) fn focused(bytes: &'a [u8], wanted: impl Fn(&Span) -> bool) -> Self {
        let mut class = ClassFile { bytes, ..ClassFile::default() };
        let mut nodes = record(Reader::new(bytes, 0, None), |reader| _ = class.read(reader));
        expand(&mut nodes, Location::Class, &class, &wanted);
        Self { class, nodes }
    }

    /// The nodes that hold the byte at `offset`, outermost first. At the end of a cut-off file, what is missing.
    pub fn path_to(&self, offset: usize) -> Vec<&Node<'a>> {
        let (mut path, mut nodes) = (Vec::new(), &self.nodes[..]);
        while let Some(node) = nodes
            .iter()
            .find(|node| node.is_cut_at(offset))
            .or_else(|| nodes.iter().find(|node| node.span.contains(&offset)))
        {
            path.push(node);
            nodes = node.children();
        }
        path
    }
}

/// Runs `read` and turns what it did into nodes. Bytes that it left become a last item.
fn record<'a>(mut reader: Reader<'a>, read: impl FnOnce(&mut Reader<'a>)) -> Vec<Node<'a>> {
    reader.recording = Some(Vec::new());
    read(&mut reader);
    let (stop, rest) = (reader.offset(), reader.rest());
    let mut nodes = build(&mut reader.recording.unwrap_or_default().into_iter(), stop).0;
    if !rest.is_empty() {
        let content = Content::Item(Value::Bytes(rest));
        nodes.push(Node { name: "unread", position: None, span: stop..stop + rest.len(), content });
    }
    nodes
}

/// The nodes up to the next unmatched `Close`, and its offset. After an error, all that is open ends at `stop`.
fn build<'a>(events: &mut impl Iterator<Item = Event<'a>>, stop: usize) -> (Vec<Node<'a>>, usize) {
    let mut nodes = Vec::new();
    while let Some(event) = events.next() {
        let (name, span, content) = match event {
            Event::Close { offset } => return (nodes, offset),
            Event::Item { name, span, value } => (name, span, Content::Item(value)),
            Event::Open { name, is_list, offset } => {
                let (mut children, end) = build(events, stop);
                let mut position = u32::from(name == "constant_pool");
                for child in children.iter_mut().filter(|_| is_list) {
                    (child.name, child.position) = (name, Some(position));
                    position += 1 + u32::from(name == "constant_pool" && child.child("low_bytes").is_some());
                }
                (name, offset..end, if is_list { Content::List(children) } else { Content::Structure(children) })
            }
        };
        nodes.push(Node { name, position: None, span, content });
    }
    (nodes, stop)
}

/// Replaces the `info` of each predefined attribute by its items. An attribute out of its place is left as bytes,
/// which also bounds the depth.
fn expand<'a>(nodes: &mut [Node<'a>], location: Location, class: &ClassFile<'a>, wanted: &impl Fn(&Span) -> bool) {
    for node in nodes {
        let (Content::List(elements), name) = (&mut node.content, node.name) else { continue };
        for element in elements.iter_mut().filter(|element| wanted(&element.span)) {
            let name_index = element.index("attribute_name_index");
            let Content::Structure(items) = &mut element.content else { continue };
            match name {
                "fields" => expand(items, Location::Field, class, wanted),
                "methods" => expand(items, Location::Method, class, wanted),
                "components" => expand(items, Location::RecordComponent, class, wanted),
                "attributes" => {
                    let (Some(name_index), [_, _, info]) = (name_index, &items[..]) else { continue };
                    let is_whole = matches!(info.content, Content::Item(Value::Bytes(_)));
                    let attribute =
                        Attribute { name_index, info: &class.bytes[info.span.clone()], offset: info.span.start };
                    let Some(kind) = attribute.kind(&class.pool).filter(|kind| kind.belongs(location)) else {
                        continue;
                    };
                    let mut decoded = false;
                    let mut body =
                        record(attribute.reader(kind), |reader| decoded = AttributeBody::read(kind, reader).is_ok());
                    // If the contents are all there, it is the length that is wrong, and `info` shows that best.
                    if is_whole || !decoded && body.last().is_some_and(|last| last.is_cut_at(info.span.end)) {
                        expand(&mut body, Location::Code, class, wanted);
                        items.splice(2.., body);
                    }
                }
                _ => {}
            }
        }
    }
}

impl<'a> Node<'a> {
    pub fn children(&self) -> &[Self] {
        match &self.content {
            Content::Item(_) => &[],
            Content::Structure(children) | Content::List(children) => children,
        }
    }

    pub fn child(&self, name: &str) -> Option<&Self> {
        self.children().iter().find(|child| child.name == name)
    }

    /// The pool index in the item of this name.
    pub fn index(&self, name: &str) -> Option<u16> {
        if let Content::Item(Value::Index(index)) = self.child(name)?.content { Some(index) } else { None }
    }

    /// Whether the bytes ran out in this node, in an item that holds `offset` or should have started there.
    fn is_cut_at(&self, offset: usize) -> bool {
        match &self.content {
            Content::Item(Value::CutOff) => (self.span.start..=self.span.end).contains(&offset),
            _ => self.children().last().is_some_and(|last| last.is_cut_at(offset)),
        }
    }

    /// The name, and what tells the node apart: `constant_pool[7]`, `methods[1] add(I)V`, `attributes[0] Code`.
    pub fn title(&self, pool: &ConstantPool<'_>) -> impl Display {
        fmt::from_fn(move |f| {
            f.write_str(self.name)?;
            let Some(position) = self.position else { return Ok(()) };
            write!(f, "[{position}]")?;
            let text = |item| self.index(item).and_then(|index| pool.utf8(index).ok()).map(|text| shown(Ok(text)));
            match (self.name, text("attribute_name_index").or_else(|| text("name_index")), text("descriptor_index")) {
                ("methods", Some(name), Some(descriptor)) => write!(f, " {name}{descriptor}"),
                ("methods" | "fields" | "components" | "attributes", Some(name), _) => write!(f, " {name}"),
                _ => Ok(()),
            }
        })
    }

    /// An item's value, with an index followed. Empty for a structure, a list and plain bytes.
    pub fn value(&self, pool: &ConstantPool<'_>) -> impl Display {
        fmt::from_fn(move |f| match self.content {
            Content::Item(Value::Number(number)) => write!(f, "{number}"),
            Content::Item(Value::Count(count)) if self.name.ends_with("count") || self.name.ends_with("length") => {
                write!(f, "{count}")
            }
            Content::Item(Value::Count(count)) => write!(f, "{count} {}", if count == 1 { "entry" } else { "entries" }),
            Content::Item(Value::Index(index)) if pool.tag(index).is_some() => {
                write!(f, "#{index} {}", pool.describe(index))
            }
            Content::Item(Value::Index(index)) => write!(f, "#{index}"),
            Content::Item(Value::Named(number, name)) => write!(f, "{number} {name}"),
            Content::Item(Value::Flags(bits, names)) => {
                write!(f, "{bits:#06x}")?;
                names(bits).iter().try_for_each(|name| write!(f, " {name}"))
            }
            Content::Item(Value::Text(text)) => write!(f, "\"{}\"", mutf8::escaped(text)),
            Content::Item(Value::CutOff) => f.write_str("(cut off)"),
            _ => Ok(()),
        })
    }
}
