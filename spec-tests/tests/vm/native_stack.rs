//! The native stack is as deep after 101 of an instruction as after one.

use demitasse::asm::{Options, assemble};
use demitasse::classfile::{Opcode, StackKind};
use demitasse::embed::{Result, Value};

use crate::jvm::vm;

/// Gives each local a value: 0 to 5 are numbers, 6 is an object, and the arrays follow in the order of their opcodes.
const PROLOGUE: &str = "iconst_1 | istore_0 | lconst_1 | lstore_1 | fconst_1 | fstore_3 | dconst_1 | dstore 4
    new NativeStack | dup | invokespecial NativeStack/<init>()V | astore 6
    iconst_2 | newarray int | astore 7 | iconst_2 | newarray long | astore 8 | iconst_2 | newarray float | astore 9
    iconst_2 | newarray double | astore 10 | iconst_2 | anewarray java/lang/Runnable | astore 11
    iconst_2 | newarray byte | astore 12 | iconst_2 | newarray char | astore 13
    iconst_2 | newarray short | astore 14";

/// The instructions whose operands the opcode table does not give. `Next` is the instruction after.
const OTHERS: &[&str] = &[
    "iload_0 | istore 15 | lload_1 | lstore 15 | ldc 100000 | istore 15 | ldc2_w 0.5 | dstore 15 | iinc 0 0",
    "ldc \"text\" | astore 15 | ldc Class NativeStack | astore 15",
    "iload_0 | ineg | lload_1 | lneg | dup2_x1 | pop2 | dup | swap | pop2 | pop2",
    "iload_0 | tableswitch 0 | Next | Next | default : Other | Other: | nop",
    "iload_0 | lookupswitch | 1 : Next | 100000 : Next | default : Other | Other: | nop",
    "goto Other | Back: | goto Next | Other: | goto Back",
    "lload_1 | lconst_0 | lcmp | ifle Next | dload 4 | dconst_0 | dcmpg | ifgt Next | nop",
    "getstatic NativeStack/counter I | putstatic NativeStack/counter I",
    "getstatic NativeStack/shared Ljava/lang/Object; | putstatic NativeStack/shared Ljava/lang/Object;",
    "aload 6 | dup | getfield NativeStack/field J | putfield NativeStack/field J",
    "aload 6 | invokevirtual NativeStack/run()V",
    "aload 6 | invokeinterface java/lang/Runnable/run()V 1",
    "dload 4 | invokestatic NativeStack/locked(D)D | invokestatic java/lang/Math/sqrt(D)D | pop2",
    "aload 6 | invokevirtual java/lang/Object/hashCode()I | pop",
    "new java/lang/Object | invokespecial java/lang/Object/<init>()V",
    "iload_0 | newarray byte | arraylength | anewarray NativeStack | pop",
    "aload 6 | checkcast NativeStack | instanceof java/lang/Runnable | pop",
    "aload 6 | checkcast java/lang/Runnable | instanceof NativeStack | pop",
    "aload 6 | monitorenter | aload 6 | monitorexit",
];

/// Code that runs an arithmetic, array or branch instruction on values from the locals.
fn code_for(opcode: Opcode) -> Option<String> {
    use Opcode::*;
    let load = |kind: &StackKind| match kind {
        StackKind::Int => "iload_0 | ",
        StackKind::Long => "lload_1 | ",
        StackKind::Float => "fload_3 | ",
        StackKind::Double => "dload 4 | ",
        _ => "aload 6 | ",
    };
    let loads = |skipped: usize| opcode.pops()[skipped..].iter().map(load).collect::<String>();
    let on_array = |first: Opcode| format!("aload {} | {}{opcode}", 7 + opcode as u8 - first as u8, loads(1));
    let code = match opcode {
        _ if (Iadd..=Dcmpg).contains(&opcode) && opcode != Iinc => format!("{}{opcode}", loads(0)),
        _ if (Iaload..=Saload).contains(&opcode) => on_array(Iaload),
        _ if (Iastore..=Sastore).contains(&opcode) => on_array(Iastore),
        _ if (Ifeq..=IfAcmpne).contains(&opcode) || matches!(opcode, Ifnull | Ifnonnull) => {
            format!("{}{opcode} Next | iinc 0 0", loads(0))
        }
        _ => return None,
    };
    let drops = opcode.pushes().iter().map(|kind| if kind.slots() == Some(2) { " | pop2" } else { " | pop" });
    Some(code + &drops.collect::<String>())
}

fn method(name: &str, code: &str, times: usize) -> String {
    let copy = |number| {
        let labelled = format!("{code} | Next: | ");
        ["Next", "Other", "Back"].iter().fold(labelled, |text, label| text.replace(label, &format!("{label}{number}")))
    };
    let body: String = (0..times).map(copy).collect();
    format!(
        ".method static {name}()J | {PROLOGUE} | {body} invokestatic NativeStack/pointer()J | lreturn | .end method | "
    )
}

#[test]
fn no_instruction_grows_the_native_stack() -> Result<()> {
    let codes: Vec<String> = Opcode::ALL
        .iter()
        .filter_map(|&opcode| code_for(opcode))
        .chain(OTHERS.iter().map(|&code| code.into()))
        .collect();
    let methods = codes.iter().enumerate().map(|(number, code)| {
        method(&format!("once{number}"), code, 1) + &method(&format!("often{number}"), code, 101)
    });
    let text = format!(".class Repeated | {}", methods.collect::<String>()).replace('|', "\n");
    let class = assemble(&text, &Options::default()).unwrap_or_else(|fault| panic!("{}", fault.diagnostic("", &text)));

    vm().attach(|java| {
        java.register_native("NativeStack", "pointer", "()J", |_, _| {
            let local = 0_u8;
            Ok(Value::from(std::ptr::from_ref(std::hint::black_box(&local)).addr() as i64))
        })?;
        let bytes = java.new_bytes(&class[0].bytes)?;
        java.call_static::<()>("NativeStack", "define", "([B)V", &[bytes.into()])?;
        for (number, code) in codes.iter().enumerate() {
            let [once, often] =
                ["once", "often"].map(|name| java.method("Repeated", &format!("{name}{number}"), "()J"));
            let methods = [once?, often?];
            // The first calls resolve, which unwinds the native stack, and the last ones run optimised code.
            for call in 0..1100 {
                let [shallow, deep] = methods.map(|method| java.call::<i64>(method, &[]));
                assert_eq!(shallow?, deep?, "call {call} of {code}");
            }
        }
        Ok(())
    })
}
