//! Random control flow against a model that follows every path, and damaged classes against a panic.

use std::collections::HashSet;

use demitasse::classfile::ClassFile;
use demitasse::verify::{self, Failure, NoClasses, Rule, Window};
use proptest::prelude::*;

use super::{assemble, broken_rule, class_with, library};
use crate::support::proptest_config;

const LOCALS: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Value {
    Int,
    Reference,
    Long,
    High,
    Return(usize),
}

/// Each leaves the stack empty. A target is the index of a statement, modulo their number.
#[derive(Clone, Copy, Debug)]
enum Statement {
    Store(Value, usize),
    Load(Value, usize),
    If(usize),
    Goto(usize),
    /// Enters a subroutine that keeps its return address in a local and goes on at the target.
    Call(usize, usize),
    Ret(usize),
}

#[derive(Clone, Debug)]
struct Program {
    statements: Vec<Statement>,
    /// The first and last statement covered, and where the handler goes on.
    handlers: Vec<(usize, usize, usize)>,
    /// The index of the first local. The larger ones put the locals across the verifier's chunks.
    base: usize,
}

fn program(with_subroutines: bool) -> impl Strategy<Value = Program> {
    let value = || prop_oneof![6 => Just(Value::Int), 1 => Just(Value::Reference), 1 => Just(Value::Long)];
    let (local, target) = (0..LOCALS - 1, 0..64usize);
    let subroutines = if with_subroutines { 3 } else { 0 };
    let statement = prop_oneof![
        6 => (value(), local.clone()).prop_map(|(value, local)| Statement::Store(value, local)),
        4 => (value(), local.clone()).prop_map(|(value, local)| Statement::Load(value, local)),
        4 => target.clone().prop_map(Statement::If),
        1 => target.clone().prop_map(Statement::Goto),
        subroutines => (2..LOCALS, 0..2usize).prop_map(|(local, target)| Statement::Call(local, 5 + 3 * target)),
        subroutines => (2..LOCALS).prop_map(Statement::Ret),
    ];
    let handlers = prop::collection::vec((target.clone(), target.clone(), target), 0..8);
    let base = prop::sample::select(vec![0, 126, 254, 1000]);
    (prop::collection::vec(statement, 1..12), handlers, base).prop_map(|(statements, handlers, base)| {
        let count = statements.len();
        let order =
            |(a, b, to): (usize, usize, usize)| ((a % count).min(b % count), (a % count).max(b % count), to % count);
        Program { statements, handlers: handlers.into_iter().map(order).collect(), base }
    })
}

impl Program {
    fn text(&self, version: u16) -> String {
        let (count, base) = (self.statements.len(), self.base);
        let mut body: String = (base..base + LOCALS).map(|local| format!("iconst_0|istore {local}|")).collect();
        let mut entries = std::collections::BTreeSet::new();
        let words = |value| match value {
            Value::Int => ("iconst_0", 'i', "pop"),
            Value::Long => ("lconst_0", 'l', "pop2"),
            _ => ("aconst_null", 'a', "pop"),
        };
        for (index, &statement) in self.statements.iter().enumerate() {
            let text = match statement {
                Statement::Store(value, local) => {
                    format!("{}|{}store {}", words(value).0, words(value).1, base + local)
                }
                Statement::Load(value, local) => format!("{}load {}|{}", words(value).1, base + local, words(value).2),
                Statement::If(target) => format!("iconst_0|ifeq S{}", target % count),
                Statement::Goto(target) => format!("goto S{}", target % count),
                Statement::Call(local, target) => {
                    entries.insert((local, target % count));
                    format!("jsr Sub{local}_{}", target % count)
                }
                Statement::Ret(local) => format!("ret {}", base + local),
            };
            body += &format!("S{index}:|{text}|");
        }
        body += &format!("S{count}:|return|");
        for (local, target) in entries {
            body += &format!("Sub{local}_{target}:|astore {}|goto S{target}|", base + local);
        }
        for (index, (first, last, target)) in self.handlers.iter().enumerate() {
            body += &format!("H{index}:|pop|goto S{target}|.catch all from S{first} to S{} using H{index}|", last + 1);
        }
        class_with(version, "static m()V", &body)
    }

    /// Follows every path. Gives the number of statements reached, or `None` if one uses a local wrongly.
    fn model(&self) -> Option<usize> {
        let count = self.statements.len();
        let (mut seen, mut pending) = (HashSet::new(), vec![(0, [Value::Int; LOCALS])]);
        while let Some((index, mut locals)) = pending.pop() {
            if index == count || !seen.insert((index, locals)) {
                continue;
            }
            let covering = self.handlers.iter().filter(|handler| (handler.0..=handler.1).contains(&index));
            pending.extend(covering.map(|handler| (handler.2, locals)));
            let mut next = index + 1;
            match self.statements[index] {
                Statement::Store(Value::Long, local) => (locals[local], locals[local + 1]) = (Value::Long, Value::High),
                Statement::Store(value, local) => locals[local] = value,
                Statement::Load(value, local) if locals[local] != value => return None,
                Statement::Load(Value::Long, local) if locals[local + 1] != Value::High => return None,
                Statement::Load(..) => {}
                Statement::If(target) => pending.push((target % count, locals)),
                Statement::Goto(target) => next = target % count,
                Statement::Call(local, target) => (locals[local], next) = (Value::Return(next), target % count),
                Statement::Ret(local) => match locals[local] {
                    Value::Return(address) => next = address,
                    _ => return None,
                },
            }
            pending.push((next, locals));
        }
        Some(seen.iter().map(|(index, _)| index).collect::<HashSet<_>>().len())
    }
}

proptest! {
    #![proptest_config(proptest_config(1500))]

    #[test]
    fn both_verifiers_agree_with_the_model(program in program(false)) {
        let model = program.model();
        prop_assert_eq!(broken_rule(&program.text(49)), model.is_none().then_some(Rule::LocalType));
        // Type checking also looks at dead code, which the model does not.
        if model.is_none_or(|reached| reached == program.statements.len()) {
            prop_assert_eq!(broken_rule(&program.text(61)).is_none(), model.is_some());
        }
    }

    #[test]
    fn no_path_through_accepted_subroutines_goes_wrong(program in program(true)) {
        let rule = broken_rule(&program.text(49));
        prop_assert!(rule.is_some() || program.model().is_some());
        prop_assert_eq!(rule.is_some(), broken_rule(&Program { base: 0, ..program }.text(49)).is_some());
    }

    #[test]
    fn computed_limits_are_the_least_that_verify(program in program(false)) {
        let text = program.text(61);
        if broken_rule(&text).is_none() {
            let needed = verify::limits(&ClassFile::parse(&assemble(&text)[0].bytes).unwrap(), 0);
            for limit in [format!("stack {}", needed.max_stack - 1), format!("locals {}", needed.max_locals - 1)] {
                let smaller = text.replace("m()V\n", &format!("m()V\n.limit {limit}\n"));
                prop_assert!(broken_rule(&smaller).is_some(), "{}", limit);
            }
        }
    }

    /// There are no format checks first, as in `inspect` and `asm`.
    #[test]
    fn damage_causes_no_panic(
        program in program(true),
        version in prop::sample::select(vec![49, 50, 61]),
        damage in prop::collection::vec(any::<(prop::sample::Index, u8)>(), 1..4),
    ) {
        let mut bytes = assemble(&(program.text(version) + OBJECTS)).remove(0).bytes;
        for (index, byte) in damage {
            *index.get_mut(&mut bytes) = byte;
        }
        let Ok(class) = ClassFile::parse(&bytes) else { return Ok(()) };
        let library = library(&[]);
        let outcome = verify::verify(&class, &mut library.lenient(&class));
        prop_assert!(!matches!(outcome, Err(Failure::Lookup(_))));
        for method in 0..class.methods.len() {
            verify::limits(&class, method);
            prop_assert!(verify::stack_map(&class, method, &mut library.lenient(&class)).is_ok());
            let outcome = verify::each_frame(&class, method, &mut NoClasses, Window::ALL, |_, _| {});
            if let Err(Failure::Rejected(error)) = outcome {
                prop_assert!(error.diagnostic().to_string().starts_with("error[verify."));
            }
        }
    }
}

/// A second method, so that damage also reaches constants, objects and arrays.
const OBJECTS: &str = "
.field f [J
.method <init>(ZLlib/Left;Llib/Right;)V
    aload_0
    dup
    iconst_1
    newarray long
    putfield A/f [J
    invokespecial java/lang/Object/<init>()V
    new lib/Left
    dup
    iload_1
    lookupswitch
        1 : Left
        default : Right
Left:
    aload_2
    goto Join
Right:
    aload_3
Join:
    invokespecial lib/Left/<init>(Llib/Base;)V
    getfield lib/Base/secret I
    ldc 2
    multianewarray [[Llib/Base; 2
    return
.end method
";
