//! Finding the C function of a native method, and calling it.

use std::fmt::Write;
use std::sync::atomic::Ordering::{Acquire, Release};

use super::super::jdk;
use super::super::known::loader;
use super::super::string::{Text, new_string};
use super::calls::narrow;
use crate::classfile::{MethodFlags, mutf8};
use crate::runtime::exception::UNSATISFIED_LINK;
use crate::runtime::{Argument, Arguments, Handle, JavaThread, MethodRef, Result};

/// How many arguments of each kind go in registers. The rest share the stack, a word each, in order.
const INTEGER_REGISTERS: usize = if cfg!(target_arch = "aarch64") { 8 } else { 6 };
const FLOAT_REGISTERS: usize = 8;

fn mangle(name: &mut String, text: &[u8]) {
    for unit in mutf8::units(text) {
        let _ = match u8::try_from(unit).unwrap_or(0) {
            b'/' => name.write_char('_'),
            b'_' => name.write_str("_1"),
            b';' => name.write_str("_2"),
            b'[' => name.write_str("_3"),
            byte if byte.is_ascii_alphanumeric() => name.write_char(byte.into()),
            _ => write!(name, "_0{unit:04x}"),
        };
    }
}

/// The short name of the method's function, and the long one that tells overloads apart.
fn symbols(method: MethodRef) -> [String; 2] {
    let mut short = String::from("Java_");
    mangle(&mut short, &[method.class.name(), b"/", method.name].concat());
    let mut long = format!("{short}__");
    mangle(&mut long, method.descriptor[1..].split(|&byte| byte == b')').next().unwrap_or_default());
    [short, long]
}

fn find_in_loader(thread: &mut JavaThread, method: MethodRef, symbol: &str) -> Result<usize> {
    let (loader, symbol) = (method.class.loader.object().into(), new_string(thread, symbol)?.into());
    let address: i64 = if jdk().feature < 25 {
        loader::FIND_NATIVE.call(thread, &[loader, symbol])
    } else {
        let name = Text::from_mutf8(method.name).to_java(thread)?;
        loader::FIND_NATIVE.call(thread, &[loader, method.class.mirror().into(), symbol, name.into()])
    }?;
    Ok(address as usize)
}

/// The method's function, which is looked for by name unless it has been registered.
#[inline(always)]
pub fn bind(thread: &mut JavaThread, method: MethodRef) -> Result<usize> {
    match method.signature().native_address.load(Acquire) {
        0 => look_up(thread, method).inspect(|&address| method.signature().native_address.store(address, Release)),
        address => Ok(address),
    }
}

#[cold]
fn look_up(thread: &mut JavaThread, method: MethodRef) -> Result<usize> {
    let symbols = symbols(method);
    let in_libjava = |symbol: &String| {
        // SAFETY: only the address is taken.
        unsafe { jdk().libjava.get::<usize>(symbol.as_str()) }.ok().map(|symbol| symbol.into_raw() as usize)
    };
    if let Some(address) = method.class.loader.is_boot().then(|| symbols.iter().find_map(in_libjava)).flatten() {
        return Ok(address);
    }
    for symbol in &symbols {
        if let address @ 1.. = find_in_loader(thread, method, symbol)? {
            return Ok(address);
        }
    }
    Err(thread.throw(UNSATISFIED_LINK, format_args!("'{method}'")))
}

/// Two words, which both calling conventions put on the stack as they are once the registers are full.
#[derive(Clone, Copy)]
#[repr(C)]
struct Pair(u64, u64);

/// The arguments of a C function, where the calling convention wants them.
#[derive(Default)]
struct Call {
    integers: [u64; INTEGER_REGISTERS],
    floats: [f64; FLOAT_REGISTERS],
    integer_count: usize,
    float_count: usize,
    stack: Vec<u64>,
}

/// Calls `address` as a function of every register and of as many pairs as are listed. The callee reads what it needs.
macro_rules! call {
    ($call:ident, $address:ident, [$($integer:literal)*], [$($float:literal)*], [$($pair:literal)*]) => {{
        type Function<R> = extern "C" fn(
            $(call!(@type $float f64),)* $(call!(@type $integer u64),)* $(call!(@type $pair Pair),)*
        ) -> R;
        let _word = |index: usize| $call.stack.get(index).copied().unwrap_or(0);
        // SAFETY: the address is that of the method's function, whose parameters are where this puts them.
        let function = unsafe { std::mem::transmute::<usize, Function<R>>($address) };
        function(
            $($call.floats[$float],)* $($call.integers[$integer],)* $(Pair(_word(2 * $pair), _word(2 * $pair + 1)),)*
        )
    }};
    ($call:ident, $address:ident, $pairs:tt) => {{
        #[cfg(target_arch = "aarch64")]
        { call!($call, $address, [0 1 2 3 4 5 6 7], [0 1 2 3 4 5 6 7], $pairs) }
        #[cfg(not(target_arch = "aarch64"))]
        { call!($call, $address, [0 1 2 3 4 5], [0 1 2 3 4 5 6 7], $pairs) }
    }};
    (@type $_index:literal $type:ty) => { $type };
}

impl Call {
    #[inline(always)]
    fn push_integer(&mut self, word: u64) {
        match self.integers.get_mut(self.integer_count) {
            Some(register) => (*register, self.integer_count) = (word, self.integer_count + 1),
            None => self.stack.push(word),
        }
    }

    #[inline(always)]
    fn push_float(&mut self, word: u64) {
        match self.floats.get_mut(self.float_count) {
            Some(register) => (*register, self.float_count) = (f64::from_bits(word), self.float_count + 1),
            None => self.stack.push(word),
        }
    }

    #[inline(always)]
    fn make<R>(&self, address: usize) -> R {
        if self.stack.is_empty() { call!(self, address, []) } else { self.make_with_stack(address) }
    }

    #[inline(never)]
    fn make_with_stack<R>(&self, address: usize) -> R {
        if self.stack.len() <= 16 {
            return call!(self, address, [0 1 2 3 4 5 6 7]);
        }
        call!(self, address, [
            0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25 26 27 28 29 30 31 32 33 34 35 36 37 38
            39 40 41 42 43 44 45 46 47 48 49 50 51 52 53 54 55 56 57 58 59 60 61 62 63 64 65 66 67 68 69 70 71 72 73 74
            75 76 77 78 79 80 81 82 83 84 85 86 87 88 89 90 91 92 93 94 95 96 97 98 99 100 101 102 103 104 105 106 107
            108 109 110 111 112 113 114 115 116 117 118 119 120 121 122 123 124 125
        ])
    }
}

/// The body of every JNI method.
pub fn call_native(thread: &mut JavaThread, mut arguments: Arguments) -> Result<u64> {
    let method = thread.current_method();
    let (address, signature) = (bind(thread, method)?, method.signature());
    thread.check_native_stack()?;
    let class = method.is_static().then(|| thread.handle(method.class.mirror().reference()));
    // Native code may delete its own reference to the receiver.
    let lock = method
        .is(MethodFlags::SYNCHRONIZED)
        .then(|| thread.handle(class.unwrap_or_else(|| arguments.get(0)).reference()));

    let address_of = |object: Handle| object.cell().map_or(0, |cell| std::ptr::from_ref(cell) as u64);
    let mut call = Call::default();
    call.push_integer(std::ptr::from_mut(thread) as u64);
    class.inspect(|&class| call.push_integer(address_of(class)));
    for &letter in &signature.parameters {
        if letter == b'L' {
            call.push_integer(address_of(arguments.take()));
            continue;
        }
        let word = if matches!(letter, b'J' | b'D') { arguments.take::<i64>() } else { arguments.take::<i32>().into() };
        if matches!(letter, b'F' | b'D') { call.push_float(word as u64) } else { call.push_integer(word as u64) }
    }

    lock.inspect(|&lock| thread.monitor_enter(lock));
    let local_frames = thread.local_frames.len();
    let is_float = matches!(signature.result, b'F' | b'D');
    let bits = thread.blocking(|| if is_float { call.make::<f64>(address).to_bits() } else { call.make(address) });
    thread.local_frames.truncate(local_frames);
    if let Some(lock) = lock {
        thread.exit_if_owner(lock.reference());
    }
    thread.check_pending().map(|()| Argument::to_word(narrow(signature.result, bits)))
}
