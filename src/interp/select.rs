//! Choosing an instruction's handler, and laying out its words.

use super::handlers::branch::*;
use super::handlers::call::*;
use super::handlers::compute::{self, Binary, Move, Unary};
use super::handlers::object::*;
use super::handlers::throw::{NullCheck, athrow};
use super::ir::{Condition, Instruction, Link, Mode, Op, Relation};
use super::registers::*;
use super::{linking, observe};
use crate::classfile::{Kind, Opcode};
use crate::frame::Reference;
use crate::runtime::Intrinsic;

/// An instruction's words, without the offset of a branch or the table of a switch.
pub struct Encoded {
    pub handler: Handler,
    pub fields: [u16; 4],
    pub third: Option<u64>,
}

impl Encoded {
    pub fn second(&self) -> u64 {
        self.fields.iter().rev().fold(0, |word, &field| word << 16 | u64::from(field))
    }

    pub fn set_cd(&mut self, value: u32) {
        [self.fields[2], self.fields[3]] = [value as u16, (value >> 16) as u16];
    }
}

/// Turns values into types: `pick!(T = value, { pattern => Type, ... }; ... => Operation<T, ...>)` is the handler.
macro_rules! pick {
    (=> $operation:ty) => { handler::<$operation> as Handler };
    ($name:ident = $value:expr, { $($pattern:pat => $type:ty),* }; $($rest:tt)*) => {
        pick!(@arms $name, $value, [$($pattern => $type),*], {$($rest)*})
    };
    // A result, or an operand that is never a constant, in this field.
    ($name:ident = $mode:expr, $field:literal; $($rest:tt)*) => {
        pick!($name = $mode, { Mode::Accumulator => Acc, _ => In<$field> }; $($rest)*)
    };
    ($name:ident = $mode:expr, $field:literal or $constant:ty; $($rest:tt)*) => {
        pick!($name = $mode, { Mode::Accumulator => Acc, Mode::Constant => $constant, _ => In<$field> }; $($rest)*)
    };
    ($name:ident = $flag:expr; $($rest:tt)*) => { pick!($name = $flag, { true => Yes, false => No }; $($rest)*) };
    (@arms $name:ident, $value:expr, [$($pattern:pat => $type:ty),*], $rest:tt) => {
        match $value { $($pattern => { type $name = $type; pick! $rest })* }
    };
}

/// The handler of an arithmetic instruction, and whether its second operand takes two slots.
fn function(op: Op, [a, b, c]: [Mode; 3]) -> Option<(Handler, bool)> {
    macro_rules! op {
        (Opcode::$name:ident) => {
            Op::Plain(Opcode::$name)
        };
        (Intrinsic::$name:ident) => {
            Op::Intrinsic(Intrinsic::$name)
        };
    }
    macro_rules! choose {
        ($(unary $unaries:ident { $($unary:ident: $ux:ty => $ur:ty = $uf:expr;)* })*
         $(binary $binaries:ident { $($binary:ident: $x:ty, $y:ty => $r:ty = $f:expr $(, $divides:ident)?;)* })*) => {
            Some(match op {
                $($(op!($unaries::$unary) => (pick!(To = a, 0; X = b, 1; => Unary<compute::$unary, To, X>), false),)*)*
                $($(op!($binaries::$binary) => {
                    let handler = match b {
                        Mode::Accumulator => pick!(To = a, 0; Y = c, { Mode::Constant => Constant, _ => In<2> };
                            => Binary<compute::$binary, To, Acc, Y>),
                        _ => pick!(To = a, 0; Y = c, 2 or Constant; => Binary<compute::$binary, To, In<1>, Y>),
                    };
                    (handler, size_of::<$y>() == 8)
                })*)*
                _ => return None,
            })
        };
    }
    compute::functions!(choose)
}

fn branch(kind: Kind, condition: Condition, [a, b, _]: [Mode; 3], is_backward: bool) -> Handler {
    use Relation as R;
    macro_rules! of {
        ($value:ty, $constant:ty, $condition:expr, $relations:tt) => {
            pick!(C = $condition.relation, $relations; Negated = $condition.negated; X = a, 0;
                  Y = b, { Mode::Constant => $constant, _ => In<1> }; Backward = is_backward;
                  => Branch<$value, C, Negated, X, Y, Backward>)
        };
    }
    // Integers need only three of the relations.
    let ordered =
        if matches!(condition.relation, R::Greater | R::GreaterOrEqual) { condition.restated() } else { condition };
    match kind {
        Kind::Long => of!(i64, Constant, ordered, { R::Equal => Equal, R::Less => Less, _ => LessOrEqual }),
        Kind::Double => of!(f64, Constant, condition, {
            R::Equal => Equal, R::Less => Less, R::LessOrEqual => LessOrEqual,
            R::Greater => Greater, _ => GreaterOrEqual
        }),
        _ => of!(i32, Short<1>, ordered, { R::Equal => Equal, R::Less => Less, _ => LessOrEqual }),
    }
}

fn plain(opcode: Opcode, [a, b, c]: [Mode; 3]) -> Handler {
    use Opcode::*;
    match opcode {
        Iaload | Laload | Faload | Daload | Aaload | Baload | Caload | Saload => pick!(
            S = opcode, { Laload => i64, Daload => f64, Baload => i8, Caload => u16, Saload => i16, _ => i32 };
            To = a, 0; Array = b, 1; Index = c, 2 or Short<2>; => ArrayLoad<S, To, Array, Index>
        ),
        Bastore => pick!(X = a, 0 or Short<0>; Array = b, 1; Index = c, 2 or Short<2>; => ByteStore<X, Array, Index>),
        Aastore => {
            pick!(X = a, 0 or Short<0>; Array = b, 1; Index = c, 2 or Short<2>; => ReferenceStore<X, Array, Index>)
        }
        Iastore | Lastore | Fastore | Dastore | Castore | Sastore => pick!(
            S = opcode, { Lastore => i64, Dastore => f64, Castore | Sastore => u16, _ => i32 };
            X = a, 0 or Short<0>; Array = b, 1; Index = c, 2 or Short<2>; => ArrayStore<S, X, Array, Index>
        ),
        Arraylength => pick!(To = a, 0; Array = b, 1; => ArrayLength<To, Array>),
        Monitorenter => pick!(X = a, 0; => MonitorEnter<X>),
        Monitorexit => pick!(X = a, 0; => MonitorExit<X>),
        Athrow => athrow,
        Ret => return_from_subroutine,
        _ => unreachable!("{opcode} is not translated under its own name"),
    }
}

fn field(opcode: Opcode, letter: u8, is_volatile: bool, [a, b, _]: [Mode; 3]) -> Handler {
    macro_rules! of {
        ($storage:tt; $($rest:tt)*) => {
            pick!(Plain = letter, $storage; S = is_volatile, { true => Volatile<Plain>, false => Plain }; $($rest)*)
        };
    }
    macro_rules! load {
        ($($rest:tt)*) => {
            of!({ b'Z' | b'B' => i8, b'C' => u16, b'S' => i16, b'J' => i64, b'D' => f64, _ => i32 }; $($rest)*)
        };
    }
    macro_rules! store {
        ($($rest:tt)*) => {
            of!({ b'Z' => bool, b'B' => i8, b'C' | b'S' => u16, b'J' => i64, b'D' => f64, b'L' => Reference, _ => i32 };
                $($rest)*)
        };
    }
    match opcode {
        Opcode::Getfield => load!(To = a, 0; Object = b, 1; => GetField<S, To, Object>),
        Opcode::Getstatic => load!(To = a, 0; => GetStatic<S, To>),
        Opcode::Putfield => store!(X = a, 0 or Short<0>; Object = b, 1; => PutField<S, X, Object>),
        _ => store!(X = a, 0 or Short<0>; => PutStatic<S, X>),
    }
}

fn symbolic(
    encoded: &mut Encoded,
    opcode: Opcode,
    link: Link,
    modes @ [a, b, _]: [Mode; 3],
    is_profiled: bool,
) -> Handler {
    let mut third = |word: usize| encoded.third = Some(word as u64);
    match link {
        Link::Field { letter, is_volatile, offset, mirror, .. } => {
            mirror.inspect(|mirror| third(mirror.address()));
            encoded.set_cd(offset);
            field(opcode, letter, is_volatile, modes)
        }
        Link::Cell(cell) => {
            third(cell.address());
            pick!(To = a, 0; => LoadCell<To>)
        }
        Link::Bits(kind, bits) => {
            encoded.third = Some(bits);
            pick!(V = kind, { Kind::Long => i64, Kind::Double => f64, _ => i32 }; => LoadBits<V>)
        }
        Link::Direct(method) => {
            third(method.address());
            if method.is_static() { handler::<InvokeStatic> } else { handler::<InvokeDirect> }
        }
        Link::Table(index) => {
            third(index as usize);
            encoded.fields[1] = 0;
            pick!(Profiled = is_profiled; => InvokeTable<Profiled>)
        }
        Link::Cached(selector) => {
            encoded.third = Some(selector);
            encoded.fields[1] = 0;
            pick!(Profiled = is_profiled; => InvokeCached<Profiled>)
        }
        Link::Linked(linked) => {
            third(linked.address());
            pick!(HasReceiver = !matches!(opcode, Opcode::Invokestatic | Opcode::Invokedynamic);
                => InvokeLinked<HasReceiver>)
        }
        Link::Class(class) => {
            encoded.set_cd(class.shape.id());
            match opcode {
                Opcode::Checkcast => {
                    pick!(Displayed = class.is_displayed(); To = a, 0; X = b, 1; => CheckCast<Displayed, To, X>)
                }
                Opcode::Instanceof => {
                    pick!(Displayed = class.is_displayed(); To = a, 0; X = b, 1; => InstanceOf<Displayed, To, X>)
                }
                Opcode::Multianewarray => new_arrays,
                Opcode::New => match u16::try_from(class.shape.size / 8) {
                    Ok(words) => {
                        encoded.fields[1] = words;
                        handler::<New>
                    }
                    _ => new_object,
                },
                _ => pick!(Length = b, 1 or Short<1>; => NewArray<Length>),
            }
        }
    }
}

/// `is_profiled` says that virtual calls are to note their receivers.
pub fn encode(instruction: &Instruction, is_backward: bool, is_profiled: bool) -> Encoded {
    let Instruction { op, operands, constant, .. } = *instruction;
    let (modes @ [a, b, c], [first, second, third]) =
        (operands.map(|operand| operand.mode), operands.map(|operand| operand.field));
    let mut encoded = Encoded { handler: athrow, fields: [first, second, third, 0], third: None };
    let mut put_constant = |mode, is_wide| match (mode, is_wide) {
        (Mode::Constant, true) => encoded.third = Some(constant),
        (Mode::Constant, false) => encoded.set_cd(constant as u32),
        _ => {}
    };
    encoded.handler = match op {
        Op::Move(kind) => {
            put_constant(b, kind.slots() == 2);
            pick!(V = (kind, b),
                { (Kind::Double, Mode::Accumulator) => f64, (Kind::Long | Kind::Double, _) => i64, _ => i32 };
                  X = b, 1 or Constant; => Move<V, X>)
        }
        Op::Return(Some(kind)) => {
            put_constant(a, kind.slots() == 2);
            pick!(V = kind, { Kind::Long => i64, Kind::Double => f64, _ => i32 }; X = a, 0 or Constant; => Return<V, X>)
        }
        Op::Plain(_) | Op::Intrinsic(_) => match (function(op, modes), op) {
            (Some((handler, is_wide)), _) => {
                put_constant(c, is_wide);
                handler
            }
            (None, Op::Plain(opcode)) => plain(opcode, modes),
            _ => unreachable!("every intrinsic is a function"),
        },
        Op::Branch { kind, condition, .. } => {
            if kind.slots() == 2 {
                put_constant(b, true);
            }
            branch(kind, condition, modes, is_backward)
        }
        Op::Symbolic(opcode, link) => {
            use Opcode::*;
            let is_short = matches!(
                opcode,
                Getfield | Putfield | New | Newarray | Anewarray | Multianewarray | Checkcast | Instanceof
            );
            encoded.third = (!is_short).then_some(0);
            match link {
                Some(link) => symbolic(&mut encoded, opcode, link, modes, is_profiled),
                None if matches!(opcode, Checkcast | Instanceof) => pick!(X = b, 1; => linking::UnresolvedTest<X>),
                None => linking::resolve,
            }
        }
        Op::Goto => pick!(Backward = is_backward; => Goto<Backward>),
        Op::Switch(_) => pick!(X = a, 0; => LookupSwitch<X>),
        Op::GuardClass(class) => {
            encoded.third = Some(class.shape.id().into());
            pick!(X = a, 0; => GuardClass<X>)
        }
        Op::GuardMethod(method) => {
            encoded.third = Some(method.address() as u64);
            pick!(X = a, 0; => GuardMethod<X>)
        }
        Op::TryLeaf(leaf) | Op::ReturnLeaf(leaf) => {
            encoded.third = Some(leaf as usize as u64);
            if let Op::TryLeaf(_) = op { handler::<TryLeaf> } else { handler::<ReturnLeaf> }
        }
        Op::Reserve | Op::Count => {
            put_constant(Mode::Constant, false);
            if let Op::Reserve = op { handler::<Reserve> } else { handler::<Count> }
        }
        Op::Constructed => pick!(X = a, 0; => Constructed<X>),
        Op::NullCheck => pick!(X = a, 0; => NullCheck<X>),
        Op::Return(None) => handler::<ReturnVoid>,
        Op::Lock { is_static } => pick!(Static = is_static; => Lock<Static>),
        Op::Unlock => handler::<Unlock>,
        Op::StackGuard => handler::<StackGuard>,
        Op::Probe => observe::probe,
        Op::Label => unreachable!("a label has no words"),
    };
    encoded
}

/// The handler of a switch whose keys are dense enough to index.
pub fn table_switch(key: Mode) -> Handler {
    pick!(X = key, 0; => TableSwitch<X>)
}
