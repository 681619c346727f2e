//! Where the parts of an assembled class are in its text.

use super::Span;

/// The places of one class.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SourceMap {
    /// The `.class` line.
    pub header: Span,
    /// The `.field` line of each field.
    pub fields: Vec<Span>,
    /// In the order of the class's methods.
    pub methods: Vec<MethodMap>,
}

/// The places of one method.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct MethodMap {
    /// The `.method` line.
    pub header: Span,
    /// Each instruction and `.bytes` directive, by rising pc.
    pub instructions: Vec<(u32, Span)>,
    /// Each label, by rising pc.
    pub labels: Vec<(u32, String)>,
    /// The `.limit stack` line.
    pub max_stack: Option<Span>,
    /// The `.limit locals` line.
    pub max_locals: Option<Span>,
    /// The `.catch` line of each entry of the exception table.
    pub handlers: Vec<Span>,
    /// Each `.stack` directive, by the pc that it describes.
    pub frames: Vec<(u32, Span)>,
}

impl SourceMap {
    /// The statement that wrote the byte at `pc` in the method with this index.
    pub fn span(&self, method: usize, pc: u32) -> Option<Span> {
        self.methods.get(method)?.span(pc)
    }
}

impl MethodMap {
    /// The statement that wrote the byte at `pc`. Past the end of the code, that is the last one.
    pub fn span(&self, pc: u32) -> Option<Span> {
        let after = self.instructions.partition_point(|&(start, _)| start <= pc);
        Some(self.instructions[..after].last()?.1.clone())
    }

    /// The first label at `pc`.
    pub fn label(&self, pc: u32) -> Option<&str> {
        let (found, label) = self.labels.get(self.labels.partition_point(|&(start, _)| start < pc))?;
        (*found == pc).then_some(label)
    }
}
