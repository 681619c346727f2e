//! Showing a [`FormatError`] among the bytes around it.

use super::outline::{Content, Node, Outline};
use super::{FormatError, Span};
use crate::diagnostic::{Diagnostic, Excerpt, jvms_note};

/// How many items are shown before the one at fault, and how many bytes of each.
const ITEMS_BEFORE: usize = 3;
const BYTES_SHOWN: usize = 8;

fn outline_around<'a>(bytes: &'a [u8], spans: &[&Span]) -> Outline<'a> {
    Outline::focused(bytes, |node| spans.iter().any(|span| (node.start..=node.end).contains(&span.start)))
}

/// Such as `methods[1] add(I)V > attributes[0] Code > max_locals`.
fn structure(outline: &Outline<'_>, offset: usize) -> String {
    let path = outline.path_to(offset).into_iter().filter(|node| !matches!(node.content, Content::List(_)));
    let titles =
        path.filter(|node| node.name != "unread").map(|node| clipped(node.title(&outline.class.pool).to_string()));
    titles.collect::<Vec<_>>().join(" > ")
}

fn clipped(mut text: String) -> String {
    if let Some((end, _)) = text.char_indices().nth(60) {
        text.replace_range(end.., "...");
    }
    text
}

/// The items just before `span`, and those in it, each on a line with its offset and bytes. Also where `span` is on
/// each line of that text.
fn rows(outline: &Outline<'_>, span: &Span) -> (String, Vec<Span>) {
    let path = outline.path_to(span.start);
    let Some(&item) = path.last() else { return Default::default() };
    let siblings = path.iter().rev().nth(1).map_or(&outline.nodes[..], |parent| parent.children());
    let position = siblings.iter().position(|node| std::ptr::eq(node, item)).unwrap_or(0);
    let is_item = |node: &&Node<'_>| matches!(node.content, Content::Item(_));
    let before = siblings[..position].iter().rev().take(ITEMS_BEFORE).take_while(is_item).count();
    let after = siblings[position + 1..].iter().take_while(|node| is_item(node) && node.span.start < span.end).count();

    let (mut text, mut marked) = (String::new(), Vec::new());
    for (row, node) in siblings[position - before..=position + after].iter().enumerate() {
        // A long item is shown from a little before the fault.
        let is_far_in = node.span.contains(&span.start) && span.start >= node.span.start + BYTES_SHOWN;
        let start = if is_far_in { span.start - BYTES_SHOWN / 2 } else { node.span.start };
        let shown = start..node.span.end.min(start + BYTES_SHOWN);
        text += &format!("{start:06x}  ");
        let line_start = text.len();
        let column = |offset: usize| line_start + 3 * (offset.clamp(shown.start, shown.end) - shown.start);
        if row >= before {
            marked.push(column(span.start)..(column(span.end) - 1).max(column(span.start) + 2));
        }
        let bytes: String = outline.class.bytes[shown.clone()].iter().map(|byte| format!("{byte:02x} ")).collect();
        let (pool, more) = (&outline.class.pool, if shown.end < node.span.end { ".." } else { "" });
        let (title, value) = (node.title(pool), clipped(node.value(pool).to_string()));
        text += format!("{:width$} {title}  {value}", bytes + more, width = 3 * BYTES_SHOWN + 2).trim_end();
        text.push('\n');
    }
    (text, marked)
}

impl FormatError {
    /// Works out [`Self::structure`] from the class file.
    #[cold]
    #[must_use]
    pub(super) fn located(self, bytes: &[u8]) -> Self {
        let Some(mut span) = self.span() else { return self };
        let outline = outline_around(bytes, &[&span]);
        // The parser knows only that an attribute is cut off, and the outline knows which item of it.
        if let ("format.truncated", Some(item)) = (self.rule(), outline.path_to(bytes.len()).last()) {
            span = item.span.clone();
        }
        self.placed(structure(&outline, span.start), span)
    }

    /// The error as a person should see it. `origin` says where the class file `bytes` came from.
    pub fn diagnostic(&self, origin: &str, bytes: &[u8]) -> Diagnostic {
        let mut diagnostic = Diagnostic::error(self.rule(), self.message());
        let (span, first) = (self.span(), self.first());
        let outline = outline_around(bytes, &span.iter().chain(&first).collect::<Vec<_>>());
        let excerpt = |span: &Span| {
            let (text, marked) = rows(&outline, span);
            let place = Some(structure(&outline, span.start)).filter(|path| !path.is_empty());
            let place = place.map(|path| format!(", in {path}")).unwrap_or_default();
            (Excerpt::listing(format!("{origin}, byte {0} ({0:#x}){place}", span.start), text), marked)
        };
        diagnostic = diagnostic.excerpt(match span.as_ref().map(excerpt) {
            Some((excerpt, marked)) => marked.into_iter().fold(excerpt, |excerpt, span| excerpt.primary(span, "")),
            None => Excerpt::listing(origin, ""),
        });
        if let Some((excerpt, marked)) = first.as_ref().map(excerpt) {
            diagnostic = diagnostic.excerpt(
                marked.into_iter().fold(excerpt, |excerpt, span| excerpt.secondary(span, "the other is here")),
            );
        }
        diagnostic.help.extend(self.help().map(Into::into));
        diagnostic.note(jvms_note(self.section(), self.error_class().name()))
    }
}
