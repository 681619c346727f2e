//! The listing of a Code attribute.

use std::fmt::{self, Display};

use super::listing::{ASIDE, DAMAGE, KEYWORD, Listing, commas, emit, style};
use crate::classfile::attribute::{LocalVariable, LocalVariableTable};
use crate::classfile::{
    Code, ConstantPool, Instruction, Location, MethodDescriptor, MethodFlags, Operands, StackMapFrame, VerificationType,
};

/// The names of a method's local variables, sorted by slot and start.
struct VariableNames(Vec<LocalVariable>);

impl VariableNames {
    fn of<'a>(code: &Code<'a>, pool: &ConstantPool<'a>) -> Self {
        let tables = code.attributes.all::<LocalVariableTable>(pool).flatten();
        let mut variables: Vec<_> = tables.flat_map(|table| table.local_variable_table).collect();
        variables.sort_by_key(|variable| (variable.index, variable.start_pc));
        Self(variables)
    }

    /// The index of the name of the variable that an instruction uses.
    fn used_by(&self, instruction: &Instruction<'_>) -> Option<u16> {
        let slot = instruction.local()?;
        // A variable's range starts only after the store that first sets it.
        let pc = if instruction.opcode.pops().is_empty() { instruction.pc } else { instruction.next_pc() };
        let after = self.0.partition_point(|variable| (variable.index, variable.start_pc.into()) <= (slot, pc));
        let variable = self.0[..after].last().filter(|variable| variable.index == slot)?;
        (instruction.pc < u32::from(variable.start_pc) + u32::from(variable.length)).then_some(variable.name_index)
    }
}

impl<'a> Listing<'_, 'a> {
    pub(super) fn code(&mut self, code: &Code<'a>) {
        let (class, method) = (self.subject.class, &self.subject.class.methods[self.method]);
        let receiver = usize::from(!class.effective_flags(method).contains(MethodFlags::STATIC));
        let descriptor = method.descriptor(self.pool).ok().and_then(MethodDescriptor::parse);
        let arguments = descriptor.map_or("?".into(), |parsed| (receiver + parsed.parameter_slots()).to_string());
        let (max_stack, max_locals, length) = (code.max_stack, code.max_locals, code.code.len());
        emit!(
            self,
            "Code: max_stack {max_stack}, max_locals {max_locals}, argument slots {arguments}, length {length}"
        );
        self.indented(|listing| {
            listing.instructions(code);
            if !code.exception_table.is_empty() {
                listing.table("Exception table", &code.exception_table, |listing, handler| {
                    let (start, end, target) = (handler.start_pc, handler.end_pc, handler.handler_pc);
                    match handler.catch_type {
                        0 => emit!(listing, "{start}..{end} -> {target}: any"),
                        class => emit!(listing, "{start}..{end} -> {target}: {}", listing.link(class)),
                    }
                });
            }
            listing.attributes(code.attributes, Location::Code);
        });
    }

    fn instructions(&mut self, code: &Code<'a>) {
        let (pool, names) = (self.pool, VariableNames::of(code, self.pool));
        let [keyword, aside, damage] = [KEYWORD, ASIDE, DAMAGE].map(|wanted| style(self.subject, wanted));
        for instruction in code.instructions() {
            let instruction = match instruction {
                Ok(instruction) => instruction,
                Err(error) => {
                    emit!(self, "{:5}: {damage}<{error}>{damage:#}", error.pc());
                    return self.indented(|listing| listing.bytes(&code.code[error.pc() as usize..]));
                }
            };
            let Instruction { pc, opcode, wide, operands, .. } = instruction;
            if let Some(frame) = self.subject.frames.before(self.method, pc) {
                let locals = fmt::from_fn(|f| match frame.locals.len() {
                    17.. if !frame.has_new_locals => f.write_str("unchanged"),
                    _ => write!(f, "[{}]", commas(frame.locals.iter())),
                });
                emit!(self, "{aside}{:9}stack [{}], locals {locals}{aside:#}", "", commas(frame.stack.iter()));
            }
            let (wide, width) = if wide { ("wide ", 10) } else { ("", 15) };
            let name = fmt::from_fn(|f| match (names.used_by(&instruction), operands) {
                (None, _) => Ok(()),
                (Some(name), Operands::None) => write!(f, "{aside}({}){aside:#}", pool.describe(name)),
                (Some(name), _) => write!(f, " {aside}({}){aside:#}", pool.describe(name)),
            });
            emit!(
                self,
                "{pc:5}: {keyword}{wide}{opcode:width$}{keyword:#} {}{name}",
                instruction.describe_operands(pool)
            );
            if let Operands::Switch(switch) = operands {
                switch.cases().for_each(|(key, target)| emit!(self, "{key:>18} -> {target}"));
            }
        }
    }

    pub(super) fn stack_map_frame(&mut self, pc: u32, frame: &StackMapFrame) {
        let pool = self.pool;
        let details = fmt::from_fn(|f| match frame {
            StackMapFrame::Same { .. } => Ok(()),
            StackMapFrame::SameLocals1StackItem { stack, .. } => write!(f, ", stack {}", types(pool, &[*stack])),
            StackMapFrame::Chop { count, .. } => write!(f, ", {count} fewer"),
            StackMapFrame::Append { locals, .. } => write!(f, ", locals {}", types(pool, locals)),
            StackMapFrame::Full { locals, stack, .. } => {
                write!(f, ", locals {}, stack {}", types(pool, locals), types(pool, stack))
            }
        });
        emit!(self, "{pc}: {} ({}){details}", frame.name(), frame.frame_type());
    }
}

fn types(pool: &ConstantPool<'_>, types: &[VerificationType]) -> impl Display {
    let one = move |&entry| {
        fmt::from_fn(move |f| match entry {
            VerificationType::Top => f.write_str("top"),
            VerificationType::Integer => f.write_str("int"),
            VerificationType::Float => f.write_str("float"),
            VerificationType::Double => f.write_str("double"),
            VerificationType::Long => f.write_str("long"),
            VerificationType::Null => f.write_str("null"),
            VerificationType::UninitializedThis => f.write_str("uninitializedThis"),
            VerificationType::Object(index) => write!(f, "#{index} {}", pool.describe(index)),
            VerificationType::Uninitialized(offset) => write!(f, "uninitialized({offset})"),
        })
    };
    fmt::from_fn(move |f| write!(f, "[{}]", commas(types.iter().map(one))))
}
