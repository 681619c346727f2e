//! Where the parts of an assembled class are in its text.

use super::Span;
use crate::classfile::ClassFile;
use crate::verify::Place;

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
    /// The `.limit stack` line.
    pub max_stack: Option<Span>,
    /// The `.limit locals` line.
    pub max_locals: Option<Span>,
    /// The `.catch` line of each entry of the exception table.
    pub handlers: Vec<Span>,
}

impl SourceMap {
    /// The statement that wrote the byte at `pc` in the method with this index.
    pub fn span(&self, method: usize, pc: u32) -> Option<Span> {
        self.methods.get(method)?.span(pc)
    }

    /// The statement behind a place that the verifier names. A computed limit has none.
    pub fn place(&self, method: usize, place: Place) -> Option<Span> {
        let method = self.methods.get(method)?;
        match place {
            Place::Method => Some(method.header.clone()),
            Place::MaxStack => method.max_stack.clone(),
            Place::MaxLocals => method.max_locals.clone(),
            Place::Instruction(pc) => method.span(pc.into()),
            Place::Handler(index) => method.handlers.get(usize::from(index)).cloned(),
        }
    }

    /// The statement nearest to the byte at `offset` in the class file `bytes`: the first line of the field or method
    /// that holds it, the first instruction that uses the constant that holds it, or else the `.class` line.
    pub fn declaration(&self, bytes: &[u8], offset: usize) -> Span {
        let class = ClassFile::parse_partly(bytes).0;
        let field = || self.fields.get(class.fields.iter().position(|field| field.span().contains(&offset))?).cloned();
        let method =
            || self.place(class.methods.iter().position(|method| method.span().contains(&offset))?, Place::Method);
        let instruction = || {
            let holds = |index| class.pool.span(index).is_some_and(|span| span.contains(&offset));
            let uses = |index| {
                let member = class.pool.get(index).ok().and_then(|constant| constant.member_indexes());
                holds(index) || member.is_some_and(|(class, name_and_type)| holds(class) || holds(name_and_type))
            };
            class.methods.iter().enumerate().find_map(|(index, method)| {
                let mut instructions = method.code(&class.pool).ok()??.instructions().flatten();
                self.span(index, instructions.find(|instruction| instruction.pool_index().is_some_and(uses))?.pc)
            })
        };
        field().or_else(method).or_else(instruction).unwrap_or_else(|| self.header.clone())
    }
}

impl MethodMap {
    /// The statement that wrote the byte at `pc`. Past the end of the code, that is the last one.
    pub fn span(&self, pc: u32) -> Option<Span> {
        let after = self.instructions.partition_point(|&(start, _)| start <= pc);
        Some(self.instructions[..after].last()?.1.clone())
    }
}
