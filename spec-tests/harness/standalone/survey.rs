//! Telling a program's stage from its classes.

use demitasse::classfile::{ClassFile, FormatError, MethodFlags, Opcode, Tag, mutf8};

use crate::case::outcome::short_name;
use crate::class::Class;
use crate::stage::Stage;

impl Stage {
    /// The stage at which a JVM raises this `java.lang` exception by itself.
    pub fn raising(class: &str) -> Option<Stage> {
        Some(match short_name(class) {
            "ArithmeticException"
            | "ArrayIndexOutOfBoundsException"
            | "IndexOutOfBoundsException"
            | "ArrayStoreException"
            | "ClassCastException"
            | "NegativeArraySizeException"
            | "NullPointerException"
            | "StackOverflowError"
            | "OutOfMemoryError"
            | "VirtualMachineError" => Stage::Exceptions,
            "IllegalMonitorStateException" => Stage::Monitors,
            "LinkageError"
            | "ClassCircularityError"
            | "ExceptionInInitializerError"
            | "IncompatibleClassChangeError"
            | "AbstractMethodError"
            | "IllegalAccessError"
            | "InstantiationError"
            | "NoSuchFieldError"
            | "NoSuchMethodError"
            | "NoClassDefFoundError"
            | "UnsatisfiedLinkError" => Stage::Linking,
            "VerifyError" | "ClassFormatError" | "UnsupportedClassVersionError" => Stage::Verification,
            "BootstrapMethodError" => Stage::Modern,
            _ => return None,
        })
    }

    /// The first stage that has everything that these classes use.
    pub fn of(classes: &[&Class]) -> Stage {
        let mut survey = Survey { classes, stage: Stage::Instructions, catches: false, throws: false };
        for class in classes {
            if ClassFile::parse(&class.bytes).and_then(|class| survey.class(&class)).is_err() {
                survey.needs(Stage::Verification);
            }
        }
        if survey.catches {
            survey.needs(if survey.throws { Stage::Throw } else { Stage::Exceptions });
        }
        survey.stage
    }
}

struct Survey<'a> {
    classes: &'a [&'a Class],
    stage: Stage,
    catches: bool,
    throws: bool,
}

impl Survey<'_> {
    fn needs(&mut self, stage: Stage) {
        self.stage = self.stage.max(stage);
    }

    fn class(&mut self, class: &ClassFile) -> Result<(), FormatError> {
        let pool = &class.pool;
        if class.version.major > 52 {
            self.needs(Stage::Modern);
        }
        for name in class.super_name()?.map(Ok).into_iter().chain(class.interface_names()) {
            self.uses_class(name?, true);
        }
        for method in &class.methods {
            let is_initialiser = method.name(pool)? == b"<clinit>";
            let code = method.code(pool)?;
            let features = [
                (is_initialiser, Stage::Initialisation),
                (class.is_interface() && code.is_some() && !is_initialiser, Stage::Defaults),
                (method.access_flags.contains(MethodFlags::SYNCHRONIZED), Stage::Monitors),
            ];
            features.into_iter().filter(|&(used, _)| used).for_each(|(_, stage)| self.needs(stage));
            let Some(code) = code else { continue };
            for handler in &code.exception_table {
                self.catches = true;
                if handler.catch_type != 0 {
                    self.uses_class(pool.class_name(handler.catch_type)?, false);
                }
            }
            for instruction in code.instructions() {
                match instruction {
                    Ok(instruction) => self.instruction(class, instruction.opcode, instruction.pool_index())?,
                    Err(_) => self.needs(Stage::Verification),
                }
            }
        }
        Ok(())
    }

    fn instruction(&mut self, class: &ClassFile, opcode: Opcode, index: Option<u16>) -> Result<(), FormatError> {
        use Opcode::*;
        let pool = &class.pool;
        match index.and_then(|index| Some((index, pool.tag(index)?))) {
            Some((index, Tag::Fieldref | Tag::Methodref | Tag::InterfaceMethodref)) => {
                let member = pool.member_ref(index)?;
                match (member.class, member.name) {
                    (b"java/lang/System", b"out") | (b"java/io/PrintStream", b"println") => return Ok(()),
                    (b"java/lang/String", b"equals" | b"length" | b"charAt") | (_, b"<init>") => {}
                    (owner, _) if owner.starts_with(b"java/") || owner.starts_with(b"[") => self.needs(Stage::Library),
                    _ => {}
                }
                self.uses_class(member.class, true);
            }
            Some((_, Tag::Class)) if matches!(opcode, Ldc | LdcW) => self.needs(Stage::Library),
            Some((index, Tag::Class)) => self.uses_class(pool.class_name(index)?, opcode == New),
            Some((_, Tag::String)) => self.needs(Stage::Strings),
            Some((_, Tag::MethodHandle | Tag::MethodType | Tag::Dynamic | Tag::InvokeDynamic)) => {
                self.needs(Stage::Modern)
            }
            _ => {}
        }
        self.throws |= opcode == Athrow;
        self.needs(match opcode {
            Getstatic | Putstatic => Stage::Statics,
            Invokestatic => Stage::Calls,
            New | Getfield | Putfield | Invokevirtual | Invokespecial | Invokeinterface | Checkcast | Instanceof => {
                Stage::Objects
            }
            Newarray | Anewarray | Multianewarray | Arraylength => Stage::Arrays,
            _ if (Iaload..=Saload).contains(&opcode) || (Iastore..=Sastore).contains(&opcode) => Stage::Arrays,
            Athrow => Stage::Throw,
            Jsr | JsrW | Ret => Stage::Subroutines,
            Monitorenter | Monitorexit => Stage::Monitors,
            _ => Stage::Instructions,
        });
        Ok(())
    }

    /// An exception class that a program makes is its own to throw. One that it only tests for comes from the JVM.
    fn uses_class(&mut self, name: &[u8], makes_it: bool) {
        let name = mutf8::lossy(name);
        let element = name.trim_start_matches('[');
        if element.len() < name.len() {
            self.needs(Stage::Arrays);
            if let Some(class) = element.strip_prefix('L').and_then(|rest| rest.strip_suffix(';')) {
                self.uses_class(class.as_bytes(), false);
            }
            return;
        }
        let is_throwable = ["Exception", "Error", "Throwable"].iter().any(|end| name.ends_with(end));
        self.needs(match &*name {
            _ if self.classes.iter().any(|class| class.name == name) => Stage::Instructions,
            "java/lang/Object" => Stage::Instructions,
            "java/lang/Cloneable" | "java/io/Serializable" => Stage::Arrays,
            "java/lang/String" => Stage::Strings,
            _ if name.starts_with("java/lang/invoke/") => Stage::Modern,
            _ if name.starts_with("java/lang/") && is_throwable => {
                Stage::raising(&name).filter(|_| !makes_it).unwrap_or(Stage::Throw)
            }
            _ if name.starts_with("java/") => Stage::Library,
            // The class is missing on purpose.
            _ => Stage::Linking,
        });
    }
}
