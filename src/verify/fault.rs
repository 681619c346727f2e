//! The rules, and a broken one on its way out of the verifier.

use crate::classfile::FormatError;

macro_rules! rules {
    ($($name:ident $id:literal $section:literal $class:ident,)*) => {
        /// A rule that the verifier enforces. docs/verify.md says what each means.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Rule { $($name),* }

        impl Rule {
            pub const ALL: &[Rule] = &[$(Rule::$name),*];

            /// The stable id, such as `verify.operand-type`.
            pub fn id(self) -> &'static str {
                match self { $(Rule::$name => concat!("verify.", $id)),* }
            }

            /// The section of the JVMS that states it.
            pub fn section(self) -> &'static str {
                match self { $(Rule::$name => $section),* }
            }

            /// The internal name of the error that a JVM throws.
            pub fn java_class(self) -> &'static str {
                match self { $(Rule::$name => concat!("java/lang/", stringify!($class))),* }
            }
        }
    };
}

rules! {
    Instruction "instruction" "4.9.1" VerifyError,
    BranchTarget "branch-target" "4.9.1" VerifyError,
    Switch "switch" "4.9.1" VerifyError,
    Constant "constant" "4.9.1" VerifyError,
    Operand "operand" "4.9.1" VerifyError,
    MaxLocals "max-locals" "4.9.1" VerifyError,
    MaxStack "max-stack" "4.9.2" VerifyError,
    Underflow "stack-underflow" "4.9.2" VerifyError,
    FallsOffEnd "falls-off-end" "4.9.2" VerifyError,
    Invokespecial "invokespecial" "4.9.2" VerifyError,
    OperandType "operand-type" "4.10.1.9" VerifyError,
    SplitValue "split-value" "4.10.1.7" VerifyError,
    LocalType "local-type" "4.10.1.7" VerifyError,
    ReturnType "return-type" "4.10.1.9" VerifyError,
    Uninitialized "uninitialized" "4.10.2.4" VerifyError,
    Constructor "constructor" "4.10.1.9" VerifyError,
    Protected "protected" "4.10.1.8" VerifyError,
    CatchType "catch-type" "4.10.1.6" VerifyError,
    FrameMissing "frame-missing" "4.10.1.6" VerifyError,
    FrameMismatch "frame-mismatch" "4.10.1.4" VerifyError,
    FrameOffset "frame-offset" "4.7.4" VerifyError,
    Merge "merge" "4.10.2.2" VerifyError,
    Subroutine "subroutine" "4.10.2.5" VerifyError,
    Limit "limit" "4.11" VerifyError,
    FrameFormat "frame-format" "4.7.4" ClassFormatError,
    HandlerRange "handler-range" "4.7.3" ClassFormatError,
    VariableRange "variable-range" "4.7.13" ClassFormatError,
    Malformed "malformed" "4.8" ClassFormatError,
}

/// A part of a method that a diagnostic can point at. Places sort as a listing shows them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Place {
    /// The name and the descriptor.
    Method,
    MaxStack,
    MaxLocals,
    /// The instruction at this offset.
    Instruction(u16),
    /// This entry of the exception table.
    Handler(u16),
}

/// A remark on a place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Label {
    pub place: Place,
    pub text: String,
}

#[derive(Debug)]
pub(super) struct Fault {
    pub rule: Rule,
    pub message: String,
    /// Where it is, unless that is the current instruction.
    pub place: Option<Place>,
    /// What to say under that place.
    pub remark: String,
    pub causes: Vec<Label>,
    pub help: Option<String>,
    /// The local whose history would explain it.
    pub suspect: Option<usize>,
    /// Whether a class of version 50 is refused outright, with no second try by type inference.
    pub is_final: bool,
}

/// Why verification stopped.
#[derive(Debug)]
pub(super) enum Stop {
    Fault(Box<Fault>),
    /// The hierarchy failed, and holds the error.
    Lookup,
}

pub(super) type Result<T = ()> = std::result::Result<T, Stop>;

impl Fault {
    #[cold]
    pub fn new(rule: Rule, message: impl Into<String>) -> Box<Fault> {
        let (message, remark, causes) = (message.into(), String::new(), Vec::new());
        Box::new(Fault { rule, message, place: None, remark, causes, help: None, suspect: None, is_final: false })
    }

    pub fn at(mut self: Box<Self>, place: Place) -> Box<Self> {
        self.place = Some(place);
        self
    }

    pub fn remark(mut self: Box<Self>, text: impl Into<String>) -> Box<Self> {
        self.remark = text.into();
        self
    }

    pub fn cause(mut self: Box<Self>, place: Place, text: impl Into<String>) -> Box<Self> {
        self.causes.push(Label { place, text: text.into() });
        self
    }

    pub fn help(mut self: Box<Self>, text: impl Into<String>) -> Box<Self> {
        self.help = Some(text.into());
        self
    }

    /// Reports under `rule` what the class-file reader found.
    #[cold]
    pub fn unreadable(rule: Rule, error: &FormatError) -> Box<Fault> {
        let mut fault = Fault::new(rule, error.message()).at(Place::Method);
        fault.is_final = true;
        fault
    }
}

impl From<Box<Fault>> for Stop {
    fn from(fault: Box<Fault>) -> Stop {
        Stop::Fault(fault)
    }
}

/// The format checks come first, so only a tool that skips them gets here.
impl From<FormatError> for Stop {
    fn from(error: FormatError) -> Stop {
        Fault::unreadable(Rule::Malformed, &error).into()
    }
}

/// Returns a fault with a formatted message.
macro_rules! reject {
    ($rule:ident, $($message:tt)+) => {
        return Err($crate::verify::fault::Fault::new($crate::verify::Rule::$rule, format!($($message)+)).into())
    };
}
pub(super) use reject;
