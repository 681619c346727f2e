//! Actions that do not branch.

use demitasse::classfile::{Kind, Opcode, StackKind};

use super::{Builder, DOUBLE, FLOAT, INT, LOCALS, LONG, Local, Type};

/// The types of fields and of array elements.
const LETTERS: [char; 9] = ['Z', 'B', 'C', 'S', 'I', 'J', 'F', 'D', 'P'];

fn descriptor(letter: char) -> String {
    if letter == 'P' { "LP;".into() } else { letter.into() }
}

fn type_of(letter: char) -> Type {
    match letter {
        'J' => LONG,
        'F' => FLOAT,
        'D' => DOUBLE,
        'P' => Type::Instance,
        _ => INT,
    }
}

fn array_prefix(letter: char) -> char {
    match letter {
        'Z' | 'B' => 'b',
        'C' | 'S' => letter.to_ascii_lowercase(),
        _ => type_of(letter).kind().prefix(),
    }
}

fn numbers(kinds: &[StackKind]) -> Vec<Type> {
    let number = |kind: &StackKind| match kind {
        StackKind::Long => LONG,
        StackKind::Float => FLOAT,
        StackKind::Double => DOUBLE,
        _ => INT,
    };
    kinds.iter().map(number).collect()
}

impl Builder<'_> {
    pub(super) fn action(&mut self) {
        match self.dice.below(32) {
            _ if self.stack.len() > 8 => self.consume(),
            0..=9 => self.arithmetic(),
            10..=13 => {
                let of = self.any_type();
                self.produce(of);
            }
            14..=18 => self.store(),
            19..=22 => self.shuffle(),
            23 => self.increment(),
            24 | 25 => self.field(),
            26 | 27 => self.array(),
            28 => self.call(),
            29 => self.reference(),
            _ => self.consume(),
        }
    }

    pub(super) fn any_type(&mut self) -> Type {
        let array = Type::Array(self.dice.pick(&LETTERS));
        self.dice.pick(&[INT, INT, INT, LONG, LONG, FLOAT, DOUBLE, Type::Instance, Type::Object, array])
    }

    /// Whether to leave out a guard against an exception. With no handler, one would cut the method short.
    fn dares(&mut self) -> bool {
        self.dice.one_in(if self.context.is_guarded { 3 } else { 40 })
    }

    fn pick_local(&mut self, of: Type) -> Option<usize> {
        let slots: Vec<_> = (0..LOCALS).filter(|&slot| self.locals[slot].is_some_and(|local| local.of == of)).collect();
        (!slots.is_empty()).then(|| self.dice.pick(&slots))
    }

    /// Pushes a value: a local, a constant, a field or a new object.
    fn produce(&mut self, of: Type) {
        self.stack.push(of);
        if let Some(slot) = self.pick_local(of).filter(|_| !self.dice.one_in(3)) {
            return self.access(of.kind(), "load", slot);
        }
        let code = match of {
            Type::Number(kind) if self.dice.one_in(8) => format!("getstatic P/s{0} {0}", kind.descriptor()),
            Type::Number(kind) => self.dice.number(kind).push().replace("ldc ", self.dice.pick(&["ldc ", "ldc_w "])),
            _ if self.dares() => "aconst_null".into(),
            Type::Instance if self.dice.one_in(2) => "getstatic P/sP LP;".into(),
            Type::Instance => {
                let (class, value) = (self.dice.pick(&["P", "Q"]), self.dice.number(Kind::Int).push());
                format!("new {class} | dup | {value} | invokespecial {class}/<init>(I)V")
            }
            Type::Array(letter) => format!("getstatic P/a{letter} [{}", descriptor(letter)),
            Type::Object => self
                .dice
                .pick(&["ldc \"text\"", "ldc Class P", "getstatic P/aJ [J", "getstatic P/sP LP;", "aconst_null"])
                .into(),
        };
        self.op(&code);
    }

    /// Takes values of these types off the stack's model, using what is on top if it fits and pushing the rest.
    pub(super) fn take(&mut self, wanted: &[Type]) {
        let present = (0..=wanted.len()).rev().find(|&count| self.stack.ends_with(&wanted[..count])).unwrap_or(0);
        wanted[present..].iter().for_each(|&of| self.produce(of));
        self.stack.truncate(self.stack.len() - wanted.len());
    }

    fn apply(&mut self, operands: &[Type], code: &str, result: Option<Type>) {
        self.take(operands);
        self.op(code);
        self.stack.extend(result);
    }

    fn arithmetic(&mut self) {
        let top = self.stack.last().copied().filter(|top| top.kind() != Kind::Reference && !self.dice.one_in(5));
        let all = Opcode::ALL
            .iter()
            .copied()
            .filter(|&opcode| (Opcode::Iadd..=Opcode::Dcmpg).contains(&opcode) && opcode != Opcode::Iinc);
        let fitting: Vec<_> =
            all.filter(|opcode| top.is_none_or(|top| numbers(opcode.pops()).contains(&top))).collect();
        let opcode = self.dice.pick(&fitting);
        let guard = match opcode {
            Opcode::Idiv | Opcode::Irem if !self.dares() => "iconst_1 | ior | ",
            Opcode::Ldiv | Opcode::Lrem if !self.dares() => "lconst_1 | lor | ",
            _ => "",
        };
        self.apply(&numbers(opcode.pops()), &format!("{guard}{opcode}"), numbers(opcode.pushes()).pop());
    }

    /// Stores over whatever is in the way, even half of a long or a double, unless it is pinned.
    fn store(&mut self) {
        let of = self.stack.last().copied().unwrap_or_else(|| self.any_type());
        self.take(&[of]);
        let size = of.kind().slots() as usize;
        let slot = self.dice.below(LOCALS + 1 - size);
        let overlaps =
            |other: usize, local: Local| other < slot + size && slot < other + local.of.kind().slots() as usize;
        let in_the_way: Vec<_> =
            (0..LOCALS).filter(|&other| self.locals[other].is_some_and(|local| overlaps(other, local))).collect();
        let slot = if in_the_way.iter().any(|&other| self.locals[other].is_some_and(|local| local.pinned)) {
            let Some(slot) = self.pick_local(of) else { return self.stack.push(of) };
            slot
        } else {
            in_the_way.iter().for_each(|&other| self.locals[other] = None);
            self.locals[slot] = Some(Local { of, pinned: false });
            slot
        };
        self.access(of.kind(), "store", slot);
    }

    fn increment(&mut self) {
        let amount = self.dice.pick(&[1, -1, 127, -128, 128, 32767, -32768]);
        match self.pick_local(INT) {
            Some(slot) => self.op(&format!("iinc {} {amount}", self.base + slot)),
            None => self.op("nop"),
        }
    }

    /// Where the stack's model splits if this many slots are taken from below `end`, unless that halves a value.
    fn boundary(&self, end: usize, slots: usize) -> Option<usize> {
        (0..=end)
            .rev()
            .find(|&start| self.stack[start..end].iter().map(|of| of.kind().slots() as usize).sum::<usize>() == slots)
    }

    fn shuffle(&mut self) {
        // Each moves, copies or drops its first number of slots, past its second.
        const SHUFFLES: [(&str, usize, usize); 9] = [
            ("pop", 1, 0),
            ("pop2", 2, 0),
            ("swap", 1, 1),
            ("dup", 1, 0),
            ("dup_x1", 1, 1),
            ("dup_x2", 1, 2),
            ("dup2", 2, 0),
            ("dup2_x1", 2, 1),
            ("dup2_x2", 2, 2),
        ];
        let (name, moved, passed) = self.dice.pick(&SHUFFLES);
        for _ in 0..4 {
            let top = self.boundary(self.stack.len(), moved);
            let Some((top, under)) = top.and_then(|top| Some((top, self.boundary(top, passed)?))) else {
                let of = self.any_type();
                self.produce(of);
                continue;
            };
            let values = if name.starts_with("dup") { self.stack[top..].to_vec() } else { self.stack.split_off(top) };
            if !name.starts_with("pop") {
                self.stack.splice(under..under, values);
            }
            return self.op(name);
        }
    }

    fn field(&mut self) {
        let letter = self.dice.pick(&LETTERS);
        let (of, field) = (type_of(letter), format!("{letter} {}", descriptor(letter)));
        match self.dice.below(4) {
            0 => self.apply(&[], &format!("getstatic P/s{field}"), Some(of)),
            1 => self.apply(&[of], &format!("putstatic P/s{field}"), None),
            2 => self.apply(&[Type::Instance], &format!("getfield P/i{field}"), Some(of)),
            _ => self.apply(&[Type::Instance, of], &format!("putfield P/i{field}"), None),
        }
    }

    fn array(&mut self) {
        let letter = if let Some(&Type::Array(letter)) = self.stack.last() { letter } else { self.dice.pick(&LETTERS) };
        let (array, element, prefix) = (Type::Array(letter), type_of(letter), array_prefix(letter));
        // Arrays have at least four elements, and are never large.
        let (index, length) = match self.dares() {
            true => ("bipush 6 | irem", "bipush 9 | irem"),
            false => ("iconst_3 | iand", "iconst_3 | iand | iconst_4 | iadd"),
        };
        match self.dice.below(9) {
            0..=2 => self.apply(&[array, INT], &format!("{index} | {prefix}aload"), Some(element)),
            3..=5 => {
                self.take(&[array, INT]);
                self.op(index);
                self.produce(element);
                self.apply(&[element], &format!("{prefix}astore"), None);
            }
            6 => self.apply(&[array], "arraylength", Some(INT)),
            7 => {
                let names = ["boolean", "byte", "char", "short", "int", "long", "float", "double"];
                let name = LETTERS.iter().zip(names).find(|(other, _)| **other == letter);
                let make = name.map_or(format!("anewarray {}", if self.dares() { "Q" } else { "P" }), |(_, name)| {
                    format!("newarray {name}")
                });
                self.apply(&[INT], &format!("{length} | {make}"), Some(array));
            }
            _ => {
                let make = format!("iconst_2 | swap | multianewarray [[{} 2 | iconst_1 | aaload", descriptor(letter));
                self.apply(&[INT], &format!("{length} | {make}"), Some(array));
            }
        }
    }

    fn call(&mut self) {
        match self.dice.below(7) {
            0 => {
                self.apply(&[INT, LONG, FLOAT, DOUBLE, Type::Instance], "invokestatic P/spread(IJFDLP;)D", Some(DOUBLE))
            }
            1 => self.apply(&[Type::Instance, INT, LONG], "invokevirtual P/virtual(IJ)J", Some(LONG)),
            2 => self.apply(&[Type::Instance, LONG, INT], "invokeinterface I/face(JI)I", Some(INT)),
            3 => self.apply(&[Type::Instance], "invokevirtual P/self()LP;", Some(Type::Instance)),
            4 if self.context.is_guarded => self.apply(&[INT], "invokestatic P/check(I)I", Some(INT)),
            5 if self.version > 50 && self.dice.one_in(4) => {
                let link =
                    "P/link(Ljava/lang/Object;Ljava/lang/Object;Ljava/lang/Object;Ljava/lang/invoke/MethodHandle;)";
                let site = format!(
                    "third(F)F invokestatic {link}Ljava/lang/invoke/CallSite; {{MethodHandle invokestatic P/third(F)F}}"
                );
                self.apply(&[FLOAT], &format!("invokedynamic {site}"), Some(FLOAT));
            }
            _ => self.apply(&[FLOAT], "invokestatic P/third(F)F", Some(FLOAT)),
        }
    }

    fn reference(&mut self) {
        let of = self.stack.last().copied().filter(|top| top.kind() == Kind::Reference).unwrap_or(Type::Object);
        if of == Type::Instance || self.dares() {
            let class = if self.dares() { "Q" } else { "P" };
            self.apply(&[of], &format!("checkcast {class}"), Some(Type::Instance));
        } else {
            let class = self.dice.pick(&["P", "Q", "I", "[J", "[LI;", "java/lang/String", "java/lang/Cloneable"]);
            self.apply(&[of], &format!("instanceof {class}"), Some(INT));
        }
    }
}
