//! What is worked out once about a traced method. It borrows nothing, so it may outlast the method's class.

use std::ops::Range;
use std::sync::OnceLock;

use super::slot::{Kind, intern};
use crate::classfile::attribute::{LocalVariableTable, SourceFile};
use crate::classfile::{
    self, ClassFile, Code, ConstantPool, ExceptionHandler, MethodDescriptor, MethodFlags, Opcode, Operands, StackKind,
    Tag, mutf8, shown,
};
use crate::runtime::{Class, MethodRef};

const VERIFIED: &str = "the method has been verified";
/// How many bytes of a constant an instruction shows.
const LONGEST_OPERAND: usize = 60;

pub struct Method {
    /// Counts the methods of one trace from 0.
    pub id: usize,
    /// `pkg.Seed.add()I`.
    pub name: String,
    /// `Seed.add`.
    pub short_name: String,
    pub class: String,
    /// The directory of the class's package, and the name of its source file.
    pub source: Option<(String, String)>,
    pub is_native: bool,
    pub is_synchronized: bool,
    pub parameters: Vec<Kind>,
    /// The first letter of the result's descriptor.
    pub result: u8,
    pub max_locals: u16,
    pub max_stack: u16,
    pub instructions: Vec<Instruction>,
    pub variables: Vec<Variable>,
    /// Each with the name of the class that it catches.
    pub handlers: Vec<(ExceptionHandler, Option<String>)>,
}

pub struct Instruction {
    pub pc: u16,
    pub line: Option<u16>,
    pub opcode: Opcode,
    /// In short: `System.out`.
    pub operands: String,
    /// In full, as `inspect` lists them.
    pub details: String,
    pub local: Option<u16>,
    /// In slots.
    pub pops: usize,
    /// Empty for the instructions that move slots of any kind.
    pub pushes: &'static [Kind],
    /// What a format writes for each step at this instruction.
    pub written: OnceLock<Vec<u8>>,
}

pub struct Variable {
    pub index: u16,
    pub range: Range<u32>,
    pub name: &'static str,
}

/// As `Class.getName` gives it, but safe on a terminal.
pub fn class_name(class: &Class) -> String {
    mutf8::escaped(&class.binary_name()).into_owned()
}

/// A class's name without its package, and without its outer class unless it is anonymous.
fn unqualified(name: &[u8]) -> &[u8] {
    let is_start = |pair: &[u8]| pair[0] == b'/' || pair[0] == b'$' && pair[1].is_ascii_alphabetic();
    let start = name.windows(2).rposition(is_start).filter(|_| !name.starts_with(b"["));
    &name[start.map_or(0, |before| before + 1)..]
}

impl Method {
    pub fn of(method: MethodRef, id: usize) -> Self {
        let (class, file) = (class_name(&method.class), &method.class.get().file);
        let (name, signature) = (mutf8::escaped(method.name), method.signature());
        let source =
            method.class.attribute::<SourceFile>().and_then(|found| file.pool.utf8(found.sourcefile_index).ok());
        let mut described = Self {
            id,
            name: format!("{class}.{name}{}", mutf8::escaped(method.descriptor)),
            short_name: format!("{}.{name}", mutf8::escaped(unqualified(method.class.name()))),
            class,
            source: source.map(|name| (mutf8::lossy(method.class.package()).into(), mutf8::lossy(name).into())),
            is_native: method.is(MethodFlags::NATIVE),
            is_synchronized: method.is(MethodFlags::SYNCHRONIZED) && method.name != b"<clinit>",
            parameters: signature.parameters.iter().flat_map(|&letter| Kind::of_letter(letter)).copied().collect(),
            result: signature.result,
            max_locals: signature.slots as u16,
            max_stack: 0,
            instructions: Vec::new(),
            variables: Vec::new(),
            handlers: Vec::new(),
        };
        if let Some(code) = method.bytecode() {
            described.read_code(file, &code);
        }
        described
    }

    fn read_code<'a>(&mut self, file: &ClassFile<'a>, code: &Code<'a>) {
        let pool = &file.pool;
        (self.max_locals, self.max_stack) = (code.max_locals, code.max_stack);
        let mut lines = code.line_numbers(pool).unwrap_or_default();
        lines.sort_by_key(|line| line.start_pc);
        let describe = |instruction: classfile::Instruction| Instruction {
            pc: instruction.pc as u16,
            line: lines[..lines.partition_point(|line| u32::from(line.start_pc) <= instruction.pc)]
                .last()
                .map(|line| line.line_number),
            opcode: instruction.opcode,
            operands: short_operands(pool, &instruction),
            details: instruction.describe_operands(pool).to_string(),
            local: instruction.local(),
            pops: instruction.stack_effect(pool).0,
            pushes: pushed_by(pool, &instruction),
            written: OnceLock::new(),
        };
        self.instructions = code.instructions().flatten().map(describe).collect();
        let tables = code.attributes.all::<LocalVariableTable>(pool).flatten();
        self.variables.extend(tables.flat_map(|table| table.local_variable_table).map(|variable| Variable {
            index: variable.index,
            range: variable.start_pc.into()..u32::from(variable.start_pc) + u32::from(variable.length),
            name: intern(&shown(pool.utf8(variable.name_index)).to_string()),
        }));
        self.handlers.extend(code.exception_table.iter().map(|&handler| {
            let caught = Some(handler.catch_type).filter(|&index| index != 0);
            (handler, caught.map(|index| pool.describe(index).to_string().replace('/', ".")))
        }));
    }

    /// The index of the instruction at `pc`, which is most often the one after `previous`.
    #[inline]
    pub fn index_of(&self, pc: u16, previous: usize) -> usize {
        if self.instructions.get(previous + 1).is_some_and(|next| next.pc == pc) {
            return previous + 1;
        }
        self.instructions.binary_search_by_key(&pc, |instruction| instruction.pc).expect(VERIFIED)
    }
}

impl Instruction {
    pub fn is_call(&self) -> bool {
        (Opcode::Invokevirtual..=Opcode::Invokedynamic).contains(&self.opcode)
    }

    /// The local that the instruction pops a value into.
    pub fn stored_local(&self) -> Option<usize> {
        self.local.filter(|_| self.pops > 0).map(usize::from)
    }
}

fn short_operands(pool: &ConstantPool<'_>, instruction: &classfile::Instruction) -> String {
    let Some(index) = instruction.pool_index() else { return instruction.describe_operands(pool).to_string() };
    let mut text = match pool.tag(index) {
        Some(Tag::Class) => shown(pool.class_name(index).map(unqualified)).to_string(),
        Some(Tag::Dynamic | Tag::InvokeDynamic) => shown(pool.dynamic(index).map(|site| site.name)).to_string(),
        _ => match pool.member_ref(index) {
            Ok(member) => {
                format!("{}.{}", shown(pool.class_name(member.class_index).map(unqualified)), shown(Ok(member.name)))
            }
            Err(_) => pool.describe(index).to_string(),
        },
    };
    if text.len() > LONGEST_OPERAND {
        text.replace_range(text.floor_char_boundary(LONGEST_OPERAND).., "...");
    }
    if let Operands::MultiANewArray { dimensions, .. } = instruction.operands {
        text += &format!(", {dimensions}");
    }
    text
}

fn pushed_by(pool: &ConstantPool<'_>, instruction: &classfile::Instruction) -> &'static [Kind] {
    let index = instruction.pool_index().unwrap_or(0);
    let result_of = |descriptor: &[u8]| match MethodDescriptor::parse(descriptor) {
        Some(method) => method.return_type().map_or(b'V', |result| result.letter()),
        None => descriptor[0],
    };
    Kind::of_letter(match instruction.opcode.pushes() {
        [StackKind::ReturnAddress] => return &[Kind::ReturnAddress],
        &[kind @ (StackKind::Int | StackKind::Long | StackKind::Float | StackKind::Double | StackKind::Reference)] => {
            return Kind::of(classfile::Kind::of_stack(kind));
        }
        [StackKind::Varies] => match pool.tag(index) {
            Some(Tag::Integer) => b'I',
            Some(Tag::Long) => b'J',
            Some(Tag::Float) => b'F',
            Some(Tag::Double) => b'D',
            Some(Tag::Dynamic | Tag::InvokeDynamic) => result_of(pool.dynamic(index).expect(VERIFIED).descriptor),
            _ => pool.member_ref(index).map_or(b'L', |member| result_of(member.descriptor)),
        },
        _ => b'V',
    })
}
