//! The one table of opcodes (JVMS 6.5). Decoder, encoder, assembler, listing and coverage all expand from it.

use std::fmt;

/// What follows an opcode in the code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum OperandFormat {
    None,
    /// A local variable's index: one byte, or two after `wide`.
    Local,
    /// A local variable's index and a signed amount: one byte each, or two after `wide`.
    Increment,
    Byte,
    Short,
    /// A pool index of one byte.
    PoolByte,
    /// A pool index of two bytes.
    Pool,
    /// A signed offset of two bytes.
    Branch,
    /// A signed offset of four bytes.
    BranchWide,
    InvokeInterface,
    InvokeDynamic,
    NewArray,
    MultiANewArray,
    TableSwitch,
    LookupSwitch,
    Wide,
}

impl OperandFormat {
    /// The length of an instruction of this format, opcode included, unless that varies.
    #[inline]
    pub const fn fixed_length(self) -> Option<usize> {
        Some(match self {
            Self::None => 1,
            Self::Local | Self::Byte | Self::PoolByte | Self::NewArray => 2,
            Self::Increment | Self::Short | Self::Pool | Self::Branch => 3,
            Self::MultiANewArray => 4,
            Self::BranchWide | Self::InvokeInterface | Self::InvokeDynamic => 5,
            Self::TableSwitch | Self::LookupSwitch | Self::Wide => return None,
        })
    }
}

/// What an instruction takes from the operand stack or leaves there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum StackKind {
    Int,
    Long,
    Float,
    Double,
    Reference,
    ReturnAddress,
    /// One slot of any type, which may be half of a long or a double.
    Slot,
    /// Any number of values, as the instruction's operands decide.
    Varies,
}

impl StackKind {
    /// `None` for [`Self::Varies`].
    #[inline]
    pub fn slots(self) -> Option<usize> {
        match self {
            Self::Long | Self::Double => Some(2),
            Self::Varies => None,
            _ => Some(1),
        }
    }
}

const I: StackKind = StackKind::Int;
const J: StackKind = StackKind::Long;
const F: StackKind = StackKind::Float;
const D: StackKind = StackKind::Double;
const A: StackKind = StackKind::Reference;
const R: StackKind = StackKind::ReturnAddress;
const X: StackKind = StackKind::Slot;
const V: StackKind = StackKind::Varies;

const ARITHMETIC: &str = "java/lang/ArithmeticException";
const BOUNDS: &str = "java/lang/ArrayIndexOutOfBoundsException";
const CAST: &str = "java/lang/ClassCastException";
const MONITOR: &str = "java/lang/IllegalMonitorStateException";
const NULL: &str = "java/lang/NullPointerException";
const SIZE: &str = "java/lang/NegativeArraySizeException";
const STORE: &str = "java/lang/ArrayStoreException";

struct Row {
    mnemonic: &'static str,
    /// The mnemonic, then the JVMS's heading if several opcodes share one.
    headings: &'static [&'static str],
    pops: &'static [StackKind],
    pushes: &'static [StackKind],
    throws: &'static [&'static str],
    explanation: &'static str,
}

macro_rules! opcodes {
    ($($number:literal $name:ident $mnemonic:literal $(/ $heading:literal)? $format:ident
       [$($pop:ident)* -> $($push:ident)*] $(throws($($exception:ident)*))? $explanation:literal)*) => {
        /// An opcode. `opcode as u8` is its number.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[repr(u8)]
        pub enum Opcode { $(#[doc = $explanation] $name = $number),* }

        static ROWS: [Row; Opcode::ALL.len()] = [$(Row {
            mnemonic: $mnemonic,
            headings: &[$mnemonic $(, $heading)?],
            pops: &[$($pop),*],
            pushes: &[$($push),*],
            throws: &[$($($exception),*)?],
            explanation: $explanation,
        }),*];

        impl Opcode {
            /// Every opcode, by number.
            pub const ALL: &[Self] = &[$(Self::$name),*];

            /// `None` for an unassigned or reserved number.
            #[inline]
            pub const fn from_u8(number: u8) -> Option<Self> {
                // Tables, since a `match` this large is not inlined. The numbers have no gaps.
                if (number as usize) < Self::ALL.len() { Some(Self::ALL[number as usize]) } else { None }
            }

            pub fn from_mnemonic(mnemonic: &str) -> Option<Self> {
                match mnemonic { $($mnemonic => Some(Self::$name),)* _ => None }
            }

            #[inline]
            pub const fn format(self) -> OperandFormat {
                (const { &[$(OperandFormat::$format),*] })[self as usize]
            }
        }
    };
}

impl Opcode {
    #[inline]
    pub fn mnemonic(self) -> &'static str {
        ROWS[self as usize].mnemonic
    }

    /// What the instruction takes from the stack, with the top last.
    #[inline]
    pub fn pops(self) -> &'static [StackKind] {
        ROWS[self as usize].pops
    }

    /// What the instruction leaves on the stack, with the top last.
    #[inline]
    pub fn pushes(self) -> &'static [StackKind] {
        ROWS[self as usize].pushes
    }

    /// The run-time exceptions that the instruction itself may throw. Errors of linking are not listed.
    pub fn throws(self) -> &'static [&'static str] {
        ROWS[self as usize].throws
    }

    /// The section of the JVMS, as its anchors spell it: `6.5.iload_n`.
    pub fn section(self) -> String {
        let headings = ROWS[self as usize].headings;
        format!("6.5.{}", headings[headings.len() - 1])
    }

    /// One sentence on what the instruction does.
    pub fn explanation(self) -> &'static str {
        ROWS[self as usize].explanation
    }

    /// For the likes of `iload_2`, the general opcode and the local variable: `(Iload, 2)`.
    #[inline]
    pub fn implicit_local(self) -> Option<(Self, u16)> {
        let (general, first) = match self {
            _ if (Self::Iload0..=Self::Aload3).contains(&self) => (Self::Iload, Self::Iload0),
            _ if (Self::Istore0..=Self::Astore3).contains(&self) => (Self::Istore, Self::Istore0),
            _ => return None,
        };
        let position = self as u8 - first as u8;
        Some((Self::from_u8(general as u8 + position / 4)?, u16::from(position % 4)))
    }

    /// Whether `wide` may come before the opcode.
    #[inline]
    pub fn is_widenable(self) -> bool {
        matches!(self.format(), OperandFormat::Local | OperandFormat::Increment)
    }

    #[inline]
    pub fn is_return(self) -> bool {
        (Self::Ireturn..=Self::Return).contains(&self)
    }

    /// Whether the next instruction may run straight after this one. After a `jsr` it runs only by way of a `ret`.
    #[inline]
    pub fn falls_through(self) -> bool {
        use Opcode::*;
        !self.is_return() && !matches!(self, Goto | GotoW | Jsr | JsrW | Ret | Tableswitch | Lookupswitch | Athrow)
    }
}

impl fmt::Display for Opcode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.mnemonic())
    }
}

// The stack effects use the descriptor letters, with A for a reference, R for a return address, X for any one slot and
// V for whatever the operands decide. `astore` also takes a return address, and `athrow` clears the stack.
opcodes! {
    0x00 Nop "nop" None [->] "Do nothing."
    0x01 AconstNull "aconst_null" None [-> A] "Push null."
    0x02 IconstM1 "iconst_m1" / "iconst_i" None [-> I] "Push the int -1."
    0x03 Iconst0 "iconst_0" / "iconst_i" None [-> I] "Push the int 0."
    0x04 Iconst1 "iconst_1" / "iconst_i" None [-> I] "Push the int 1."
    0x05 Iconst2 "iconst_2" / "iconst_i" None [-> I] "Push the int 2."
    0x06 Iconst3 "iconst_3" / "iconst_i" None [-> I] "Push the int 3."
    0x07 Iconst4 "iconst_4" / "iconst_i" None [-> I] "Push the int 4."
    0x08 Iconst5 "iconst_5" / "iconst_i" None [-> I] "Push the int 5."
    0x09 Lconst0 "lconst_0" / "lconst_l" None [-> J] "Push the long 0."
    0x0a Lconst1 "lconst_1" / "lconst_l" None [-> J] "Push the long 1."
    0x0b Fconst0 "fconst_0" / "fconst_f" None [-> F] "Push the float 0."
    0x0c Fconst1 "fconst_1" / "fconst_f" None [-> F] "Push the float 1."
    0x0d Fconst2 "fconst_2" / "fconst_f" None [-> F] "Push the float 2."
    0x0e Dconst0 "dconst_0" / "dconst_d" None [-> D] "Push the double 0."
    0x0f Dconst1 "dconst_1" / "dconst_d" None [-> D] "Push the double 1."
    0x10 Bipush "bipush" Byte [-> I] "Push a signed byte as an int."
    0x11 Sipush "sipush" Short [-> I] "Push a signed short as an int."
    0x12 Ldc "ldc" PoolByte [-> V] "Push a one-slot constant from the pool."
    0x13 LdcW "ldc_w" Pool [-> V] "Push a one-slot constant, by a two-byte index."
    0x14 Ldc2W "ldc2_w" Pool [-> V] "Push a long or a double from the pool."
    0x15 Iload "iload" Local [-> I] "Push the int in a local variable."
    0x16 Lload "lload" Local [-> J] "Push the long in a local variable."
    0x17 Fload "fload" Local [-> F] "Push the float in a local variable."
    0x18 Dload "dload" Local [-> D] "Push the double in a local variable."
    0x19 Aload "aload" Local [-> A] "Push the reference in a local variable."
    0x1a Iload0 "iload_0" / "iload_n" None [-> I] "Push the int in local 0."
    0x1b Iload1 "iload_1" / "iload_n" None [-> I] "Push the int in local 1."
    0x1c Iload2 "iload_2" / "iload_n" None [-> I] "Push the int in local 2."
    0x1d Iload3 "iload_3" / "iload_n" None [-> I] "Push the int in local 3."
    0x1e Lload0 "lload_0" / "lload_n" None [-> J] "Push the long in local 0."
    0x1f Lload1 "lload_1" / "lload_n" None [-> J] "Push the long in local 1."
    0x20 Lload2 "lload_2" / "lload_n" None [-> J] "Push the long in local 2."
    0x21 Lload3 "lload_3" / "lload_n" None [-> J] "Push the long in local 3."
    0x22 Fload0 "fload_0" / "fload_n" None [-> F] "Push the float in local 0."
    0x23 Fload1 "fload_1" / "fload_n" None [-> F] "Push the float in local 1."
    0x24 Fload2 "fload_2" / "fload_n" None [-> F] "Push the float in local 2."
    0x25 Fload3 "fload_3" / "fload_n" None [-> F] "Push the float in local 3."
    0x26 Dload0 "dload_0" / "dload_n" None [-> D] "Push the double in local 0."
    0x27 Dload1 "dload_1" / "dload_n" None [-> D] "Push the double in local 1."
    0x28 Dload2 "dload_2" / "dload_n" None [-> D] "Push the double in local 2."
    0x29 Dload3 "dload_3" / "dload_n" None [-> D] "Push the double in local 3."
    0x2a Aload0 "aload_0" / "aload_n" None [-> A] "Push the reference in local 0."
    0x2b Aload1 "aload_1" / "aload_n" None [-> A] "Push the reference in local 1."
    0x2c Aload2 "aload_2" / "aload_n" None [-> A] "Push the reference in local 2."
    0x2d Aload3 "aload_3" / "aload_n" None [-> A] "Push the reference in local 3."
    0x2e Iaload "iaload" None [A I -> I] throws(NULL BOUNDS) "Read an element of an int array."
    0x2f Laload "laload" None [A I -> J] throws(NULL BOUNDS) "Read an element of a long array."
    0x30 Faload "faload" None [A I -> F] throws(NULL BOUNDS) "Read an element of a float array."
    0x31 Daload "daload" None [A I -> D] throws(NULL BOUNDS) "Read an element of a double array."
    0x32 Aaload "aaload" None [A I -> A] throws(NULL BOUNDS) "Read an element of a reference array."
    0x33 Baload "baload" None [A I -> I] throws(NULL BOUNDS) "Read an element of a byte or boolean array."
    0x34 Caload "caload" None [A I -> I] throws(NULL BOUNDS) "Read an element of a char array."
    0x35 Saload "saload" None [A I -> I] throws(NULL BOUNDS) "Read an element of a short array."
    0x36 Istore "istore" Local [I ->] "Pop an int into a local variable."
    0x37 Lstore "lstore" Local [J ->] "Pop a long into a local variable."
    0x38 Fstore "fstore" Local [F ->] "Pop a float into a local variable."
    0x39 Dstore "dstore" Local [D ->] "Pop a double into a local variable."
    0x3a Astore "astore" Local [A ->] "Pop a reference or return address into a local variable."
    0x3b Istore0 "istore_0" / "istore_n" None [I ->] "Pop an int into local 0."
    0x3c Istore1 "istore_1" / "istore_n" None [I ->] "Pop an int into local 1."
    0x3d Istore2 "istore_2" / "istore_n" None [I ->] "Pop an int into local 2."
    0x3e Istore3 "istore_3" / "istore_n" None [I ->] "Pop an int into local 3."
    0x3f Lstore0 "lstore_0" / "lstore_n" None [J ->] "Pop a long into local 0."
    0x40 Lstore1 "lstore_1" / "lstore_n" None [J ->] "Pop a long into local 1."
    0x41 Lstore2 "lstore_2" / "lstore_n" None [J ->] "Pop a long into local 2."
    0x42 Lstore3 "lstore_3" / "lstore_n" None [J ->] "Pop a long into local 3."
    0x43 Fstore0 "fstore_0" / "fstore_n" None [F ->] "Pop a float into local 0."
    0x44 Fstore1 "fstore_1" / "fstore_n" None [F ->] "Pop a float into local 1."
    0x45 Fstore2 "fstore_2" / "fstore_n" None [F ->] "Pop a float into local 2."
    0x46 Fstore3 "fstore_3" / "fstore_n" None [F ->] "Pop a float into local 3."
    0x47 Dstore0 "dstore_0" / "dstore_n" None [D ->] "Pop a double into local 0."
    0x48 Dstore1 "dstore_1" / "dstore_n" None [D ->] "Pop a double into local 1."
    0x49 Dstore2 "dstore_2" / "dstore_n" None [D ->] "Pop a double into local 2."
    0x4a Dstore3 "dstore_3" / "dstore_n" None [D ->] "Pop a double into local 3."
    0x4b Astore0 "astore_0" / "astore_n" None [A ->] "Pop a reference into local 0."
    0x4c Astore1 "astore_1" / "astore_n" None [A ->] "Pop a reference into local 1."
    0x4d Astore2 "astore_2" / "astore_n" None [A ->] "Pop a reference into local 2."
    0x4e Astore3 "astore_3" / "astore_n" None [A ->] "Pop a reference into local 3."
    0x4f Iastore "iastore" None [A I I ->] throws(NULL BOUNDS) "Write an element of an int array."
    0x50 Lastore "lastore" None [A I J ->] throws(NULL BOUNDS) "Write an element of a long array."
    0x51 Fastore "fastore" None [A I F ->] throws(NULL BOUNDS) "Write an element of a float array."
    0x52 Dastore "dastore" None [A I D ->] throws(NULL BOUNDS) "Write an element of a double array."
    0x53 Aastore "aastore" None [A I A ->] throws(NULL BOUNDS STORE) "Write an element of a reference array."
    0x54 Bastore "bastore" None [A I I ->] throws(NULL BOUNDS) "Write an element of a byte or boolean array."
    0x55 Castore "castore" None [A I I ->] throws(NULL BOUNDS) "Write an element of a char array."
    0x56 Sastore "sastore" None [A I I ->] throws(NULL BOUNDS) "Write an element of a short array."
    0x57 Pop "pop" None [X ->] "Drop the top slot."
    0x58 Pop2 "pop2" None [X X ->] "Drop the top two slots."
    0x59 Dup "dup" None [X -> X X] "Copy the top slot."
    0x5a DupX1 "dup_x1" None [X X -> X X X] "Copy the top slot to below the top two."
    0x5b DupX2 "dup_x2" None [X X X -> X X X X] "Copy the top slot to below the top three."
    0x5c Dup2 "dup2" None [X X -> X X X X] "Copy the top two slots."
    0x5d Dup2X1 "dup2_x1" None [X X X -> X X X X X] "Copy the top two slots to below the top three."
    0x5e Dup2X2 "dup2_x2" None [X X X X -> X X X X X X] "Copy the top two slots to below the top four."
    0x5f Swap "swap" None [X X -> X X] "Exchange the top two slots."
    0x60 Iadd "iadd" None [I I -> I] "Add two ints, wrapping on overflow."
    0x61 Ladd "ladd" None [J J -> J] "Add two longs, wrapping on overflow."
    0x62 Fadd "fadd" None [F F -> F] "Add two floats."
    0x63 Dadd "dadd" None [D D -> D] "Add two doubles."
    0x64 Isub "isub" None [I I -> I] "Subtract the top int from the one below, wrapping."
    0x65 Lsub "lsub" None [J J -> J] "Subtract the top long from the one below, wrapping."
    0x66 Fsub "fsub" None [F F -> F] "Subtract the top float from the one below."
    0x67 Dsub "dsub" None [D D -> D] "Subtract the top double from the one below."
    0x68 Imul "imul" None [I I -> I] "Multiply two ints, wrapping on overflow."
    0x69 Lmul "lmul" None [J J -> J] "Multiply two longs, wrapping on overflow."
    0x6a Fmul "fmul" None [F F -> F] "Multiply two floats."
    0x6b Dmul "dmul" None [D D -> D] "Multiply two doubles."
    0x6c Idiv "idiv" None [I I -> I] throws(ARITHMETIC) "Divide by the top int, rounding toward zero."
    0x6d Ldiv "ldiv" None [J J -> J] throws(ARITHMETIC) "Divide by the top long, rounding toward zero."
    0x6e Fdiv "fdiv" None [F F -> F] "Divide by the top float."
    0x6f Ddiv "ddiv" None [D D -> D] "Divide by the top double."
    0x70 Irem "irem" None [I I -> I] throws(ARITHMETIC) "Take the remainder by the top int, signed as the dividend."
    0x71 Lrem "lrem" None [J J -> J] throws(ARITHMETIC) "Take the remainder by the top long, signed as the dividend."
    0x72 Frem "frem" None [F F -> F] "Take the remainder by the top float, signed as the dividend."
    0x73 Drem "drem" None [D D -> D] "Take the remainder by the top double, signed as the dividend."
    0x74 Ineg "ineg" None [I -> I] "Negate an int."
    0x75 Lneg "lneg" None [J -> J] "Negate a long."
    0x76 Fneg "fneg" None [F -> F] "Negate a float."
    0x77 Dneg "dneg" None [D -> D] "Negate a double."
    0x78 Ishl "ishl" None [I I -> I] "Shift an int left by a count modulo 32."
    0x79 Lshl "lshl" None [J I -> J] "Shift a long left by a count modulo 64."
    0x7a Ishr "ishr" None [I I -> I] "Shift an int right, keeping its sign, by a count modulo 32."
    0x7b Lshr "lshr" None [J I -> J] "Shift a long right, keeping its sign, by a count modulo 64."
    0x7c Iushr "iushr" None [I I -> I] "Shift an int right, filling with zeros, by a count modulo 32."
    0x7d Lushr "lushr" None [J I -> J] "Shift a long right, filling with zeros, by a count modulo 64."
    0x7e Iand "iand" None [I I -> I] "Take the bitwise and of two ints."
    0x7f Land "land" None [J J -> J] "Take the bitwise and of two longs."
    0x80 Ior "ior" None [I I -> I] "Take the bitwise or of two ints."
    0x81 Lor "lor" None [J J -> J] "Take the bitwise or of two longs."
    0x82 Ixor "ixor" None [I I -> I] "Take the bitwise exclusive or of two ints."
    0x83 Lxor "lxor" None [J J -> J] "Take the bitwise exclusive or of two longs."
    0x84 Iinc "iinc" Increment [->] "Add a constant to the int in a local variable."
    0x85 I2l "i2l" None [I -> J] "Widen an int to a long, exactly."
    0x86 I2f "i2f" None [I -> F] "Round an int to the nearest float."
    0x87 I2d "i2d" None [I -> D] "Widen an int to a double, exactly."
    0x88 L2i "l2i" None [J -> I] "Keep the low 32 bits of a long."
    0x89 L2f "l2f" None [J -> F] "Round a long to the nearest float."
    0x8a L2d "l2d" None [J -> D] "Round a long to the nearest double."
    0x8b F2i "f2i" None [F -> I] "Truncate a float to an int, saturating; NaN gives 0."
    0x8c F2l "f2l" None [F -> J] "Truncate a float to a long, saturating; NaN gives 0."
    0x8d F2d "f2d" None [F -> D] "Widen a float to a double, exactly."
    0x8e D2i "d2i" None [D -> I] "Truncate a double to an int, saturating; NaN gives 0."
    0x8f D2l "d2l" None [D -> J] "Truncate a double to a long, saturating; NaN gives 0."
    0x90 D2f "d2f" None [D -> F] "Round a double to the nearest float."
    0x91 I2b "i2b" None [I -> I] "Sign-extend the low 8 bits of an int."
    0x92 I2c "i2c" None [I -> I] "Zero-extend the low 16 bits of an int."
    0x93 I2s "i2s" None [I -> I] "Sign-extend the low 16 bits of an int."
    0x94 Lcmp "lcmp" None [J J -> I] "Compare two longs, giving -1, 0 or 1."
    0x95 Fcmpl "fcmpl" / "fcmp_op" None [F F -> I] "Compare two floats, giving -1, 0 or 1; NaN gives -1."
    0x96 Fcmpg "fcmpg" / "fcmp_op" None [F F -> I] "Compare two floats, giving -1, 0 or 1; NaN gives 1."
    0x97 Dcmpl "dcmpl" / "dcmp_op" None [D D -> I] "Compare two doubles, giving -1, 0 or 1; NaN gives -1."
    0x98 Dcmpg "dcmpg" / "dcmp_op" None [D D -> I] "Compare two doubles, giving -1, 0 or 1; NaN gives 1."
    0x99 Ifeq "ifeq" / "if_cond" Branch [I ->] "Branch if an int equals zero."
    0x9a Ifne "ifne" / "if_cond" Branch [I ->] "Branch if an int differs from zero."
    0x9b Iflt "iflt" / "if_cond" Branch [I ->] "Branch if an int is less than zero."
    0x9c Ifge "ifge" / "if_cond" Branch [I ->] "Branch if an int is at least zero."
    0x9d Ifgt "ifgt" / "if_cond" Branch [I ->] "Branch if an int is greater than zero."
    0x9e Ifle "ifle" / "if_cond" Branch [I ->] "Branch if an int is at most zero."
    0x9f IfIcmpeq "if_icmpeq" / "if_icmp_cond" Branch [I I ->] "Branch if an int equals the one on top."
    0xa0 IfIcmpne "if_icmpne" / "if_icmp_cond" Branch [I I ->] "Branch if an int differs from the one on top."
    0xa1 IfIcmplt "if_icmplt" / "if_icmp_cond" Branch [I I ->] "Branch if an int is less than the one on top."
    0xa2 IfIcmpge "if_icmpge" / "if_icmp_cond" Branch [I I ->] "Branch if an int is at least the one on top."
    0xa3 IfIcmpgt "if_icmpgt" / "if_icmp_cond" Branch [I I ->] "Branch if an int is greater than the one on top."
    0xa4 IfIcmple "if_icmple" / "if_icmp_cond" Branch [I I ->] "Branch if an int is at most the one on top."
    0xa5 IfAcmpeq "if_acmpeq" / "if_acmp_cond" Branch [A A ->] "Branch if two references are the same."
    0xa6 IfAcmpne "if_acmpne" / "if_acmp_cond" Branch [A A ->] "Branch if two references differ."
    0xa7 Goto "goto" Branch [->] "Branch always."
    0xa8 Jsr "jsr" Branch [-> R] "Push a return address and enter a subroutine."
    0xa9 Ret "ret" Local [->] "Go to the return address in a local variable."
    0xaa Tableswitch "tableswitch" TableSwitch [I ->] "Branch through a table of consecutive keys."
    0xab Lookupswitch "lookupswitch" LookupSwitch [I ->] "Branch through a sorted list of keys."
    0xac Ireturn "ireturn" None [I ->] throws(MONITOR) "Return an int."
    0xad Lreturn "lreturn" None [J ->] throws(MONITOR) "Return a long."
    0xae Freturn "freturn" None [F ->] throws(MONITOR) "Return a float."
    0xaf Dreturn "dreturn" None [D ->] throws(MONITOR) "Return a double."
    0xb0 Areturn "areturn" None [A ->] throws(MONITOR) "Return a reference."
    0xb1 Return "return" None [->] throws(MONITOR) "Return from a void method."
    0xb2 Getstatic "getstatic" Pool [-> V] "Read a static field."
    0xb3 Putstatic "putstatic" Pool [V ->] "Write a static field."
    0xb4 Getfield "getfield" Pool [A -> V] throws(NULL) "Read a field of an object."
    0xb5 Putfield "putfield" Pool [A V ->] throws(NULL) "Write a field of an object."
    0xb6 Invokevirtual "invokevirtual" Pool [A V -> V] throws(NULL) "Call the method that the receiver's class selects."
    0xb7 Invokespecial "invokespecial" Pool [A V -> V] throws(NULL)
        "Call a constructor, or a method of this class or a supertype."
    0xb8 Invokestatic "invokestatic" Pool [V -> V] "Call a static method."
    0xb9 Invokeinterface "invokeinterface" InvokeInterface [A V -> V] throws(NULL)
        "Call an interface method on the receiver."
    0xba Invokedynamic "invokedynamic" InvokeDynamic [V -> V] "Call the target that a bootstrap method links here."
    0xbb New "new" Pool [-> A] "Make an object, which a constructor must then initialise."
    0xbc Newarray "newarray" NewArray [I -> A] throws(SIZE) "Make an array of a primitive type."
    0xbd Anewarray "anewarray" Pool [I -> A] throws(SIZE) "Make an array of references."
    0xbe Arraylength "arraylength" None [A -> I] throws(NULL) "Push the length of an array."
    0xbf Athrow "athrow" None [A ->] throws(NULL MONITOR) "Throw an exception."
    0xc0 Checkcast "checkcast" Pool [A -> A] throws(CAST) "Throw unless a reference is null or of a type."
    0xc1 Instanceof "instanceof" Pool [A -> I] "Push 1 if a reference is to an object of a type, or else 0."
    0xc2 Monitorenter "monitorenter" None [A ->] throws(NULL) "Take an object's lock, waiting if need be."
    0xc3 Monitorexit "monitorexit" None [A ->] throws(NULL MONITOR) "Release an object's lock once."
    0xc4 Wide "wide" Wide [V -> V] "Give the next instruction two-byte operands."
    0xc5 Multianewarray "multianewarray" MultiANewArray [V -> A] throws(SIZE)
        "Make an array of arrays from several lengths."
    0xc6 Ifnull "ifnull" Branch [A ->] "Branch if a reference is null."
    0xc7 Ifnonnull "ifnonnull" Branch [A ->] "Branch if a reference is not null."
    0xc8 GotoW "goto_w" BranchWide [->] "Branch always, by a four-byte offset."
    0xc9 JsrW "jsr_w" BranchWide [-> R] "Enter a subroutine, by a four-byte offset."
}
