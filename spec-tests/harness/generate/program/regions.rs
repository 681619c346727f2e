//! Actions that hold other actions: branches, loops, switches, handlers, monitors and subroutines.
//!
//! A region leaves the stack below it alone and keeps the types of the locals that were set before it, so that all
//! paths agree where they meet. It may reuse the other locals as it likes, and they are dead afterwards.

use std::mem::{replace, take};

use demitasse::classfile::Kind;

use super::{Builder, INT, LOCALS, Type};

const MAX_DEPTH: usize = 4;

/// What the regions around the current one allow.
#[derive(Clone, Copy, Default)]
pub struct Context {
    depth: usize,
    /// They have values on the stack, which a handler would lose.
    holds_values: bool,
    /// One is an uninitialised object, which the older verifier forbids at a backward branch.
    holds_new: bool,
    /// Leaving early would skip a `monitorexit` or a `ret`.
    is_confined: bool,
    /// A label that may be jumped to with the region's part of the stack empty.
    exit: Option<usize>,
    pub is_guarded: bool,
}

impl Builder<'_> {
    pub(super) fn region(&mut self) {
        let Context { depth, holds_values, holds_new, .. } = self.context;
        // Ending some locals' lives lets the region give them other types.
        for slot in 0..LOCALS {
            if self.dice.one_in(8) {
                self.locals[slot].take_if(|local| !local.pinned);
            }
        }
        match self.dice.below(16) {
            _ if depth == MAX_DEPTH => self.leave(),
            0..=2 if !holds_new => self.repeat(),
            3..=5 if !holds_values => self.guard(),
            6 if !holds_values => self.synchronize(),
            7 | 8 if !holds_new && self.version < 51 => self.subroutine(),
            9 | 10 => self.switch(),
            11 => self.construct(),
            12 => self.leave(),
            _ => self.choose(),
        }
    }

    fn label(&mut self) -> usize {
        self.labels += 1;
        self.labels
    }

    /// A local that belongs to the current region's own control flow.
    fn private_slot(&self) -> usize {
        LOCALS + self.context.depth
    }

    fn goto(&mut self, label: usize) {
        let goto = if self.dice.one_in(6) { "goto_w" } else { "goto" };
        self.op(&format!("{goto} L{label}"));
    }

    fn place(&mut self, label: usize) {
        self.op(&format!("L{label}:"));
    }

    /// Writes some actions that leave only `result` on the stack.
    fn body(&mut self, result: Option<Type>, adjust: impl FnOnce(&mut Context)) {
        let (stack, locals) = (take(&mut self.stack), self.locals);
        let mut inner = Context { depth: self.context.depth + 1, ..self.context };
        if !stack.is_empty() {
            (inner.holds_values, inner.exit) = (true, None);
        }
        adjust(&mut inner);
        let outer = replace(&mut self.context, inner);
        self.locals.iter_mut().flatten().for_each(|local| local.pinned = true);
        let length = self.dice.below(9);
        let dice = take(&mut self.dice);
        self.block(length);
        self.dice = dice;
        while !self.stack.is_empty() && self.stack != result.as_slice() {
            self.consume();
        }
        self.take(result.as_slice());
        (self.stack, self.locals, self.context) = (stack, locals, outer);
    }

    /// Takes the operands of a conditional branch, and gives its name.
    fn condition(&mut self) -> String {
        let relation = self.dice.pick(&["eq", "ne", "lt", "ge", "gt", "le"]);
        let of = self.stack.last().copied().filter(|_| !self.dice.one_in(4)).unwrap_or_else(|| self.any_type());
        let is_pair = self.dice.one_in(2);
        let (count, code) = match of.kind() {
            Kind::Int if is_pair => (2, format!("if_icmp{relation}")),
            Kind::Int => (1, format!("if{relation}")),
            Kind::Long => (2, format!("lcmp | if{relation}")),
            Kind::Reference if is_pair => (2, self.dice.pick(&["if_acmpeq", "if_acmpne"]).into()),
            Kind::Reference => (1, self.dice.pick(&["ifnull", "ifnonnull"]).into()),
            kind => (2, format!("{}cmp{} | if{relation}", kind.prefix(), self.dice.pick(&['l', 'g']))),
        };
        self.take(&[of, of][..count]);
        code
    }

    fn choose(&mut self) {
        let (otherwise, end, condition) = (self.label(), self.label(), self.condition());
        let result = self.dice.one_in(2).then(|| self.any_type());
        self.op(&format!("{condition} L{otherwise}"));
        self.body(result, |_| {});
        if result.is_none() && self.dice.one_in(2) {
            return self.place(otherwise);
        }
        self.goto(end);
        self.place(otherwise);
        self.body(result, |_| {});
        self.place(end);
        self.stack.extend(result);
    }

    /// Perhaps breaks out of a loop, returns or throws.
    fn leave(&mut self) {
        let Context { exit, is_confined, is_guarded, .. } = self.context;
        if let Some(exit) = exit {
            self.drain();
            let condition = self.condition();
            return self.op(&format!("{condition} L{exit}"));
        }
        let code = if is_guarded {
            "new java/lang/ArithmeticException | dup | invokespecial java/lang/ArithmeticException/<init>()V | athrow"
        } else if !is_confined && self.dice.one_in(3) {
            "getstatic P/sum J | lreturn"
        } else {
            return;
        };
        let (stay, condition) = (self.label(), self.condition());
        self.op(&format!("{condition} L{stay} | {code}"));
        self.place(stay);
    }

    fn repeat(&mut self) {
        let (start, test, end) = (self.label(), self.label(), self.label());
        let (counter, count, exit) = (self.private_slot(), 1 + self.dice.below(4), self.dice.pick(&[test, end]));
        self.op(&format!("iconst_{count}"));
        self.access(Kind::Int, "store", counter);
        if self.dice.one_in(2) {
            self.goto(test);
        }
        self.place(start);
        self.body(None, |context| context.exit = Some(exit));
        self.place(test);
        self.op(&format!("iinc {} -1", self.base + counter));
        self.access(Kind::Int, "load", counter);
        self.op(&format!("ifgt L{start}"));
        self.place(end);
    }

    fn switch(&mut self) {
        let arms: Vec<_> = (0..1 + self.dice.below(3)).map(|_| self.label()).collect();
        let (end, low) = (self.label(), self.dice.pick(&[-2, 0, 1, i32::MIN, i32::MAX - 3]));
        let (is_table, default) = (self.dice.one_in(2), self.dice.pick(&[end, arms[0]]));
        self.take(&[INT]);
        if self.dice.one_in(2) {
            self.op("iconst_3 | irem");
        }
        self.op(&if is_table { format!("tableswitch {low}") } else { "lookupswitch".into() });
        for (arm, position) in arms.iter().chain([&end]).zip(0..) {
            self.op(&if is_table {
                format!("    L{arm}")
            } else {
                format!("    {} : L{arm}", low.wrapping_add(2 * position))
            });
        }
        self.op(&format!("    default : L{default}"));
        for arm in arms {
            self.place(arm);
            self.body(None, |_| {});
            if !self.dice.one_in(3) {
                self.goto(end);
            }
        }
        self.place(end);
    }

    fn guard(&mut self) {
        const CLASSES: [&str; 6] = [
            "java/lang/ArithmeticException",
            "java/lang/NullPointerException",
            "java/lang/IndexOutOfBoundsException",
            "java/lang/RuntimeException",
            "java/lang/RuntimeException",
            "all",
        ];
        let (start, stop, end) = (self.label(), self.label(), self.label());
        self.drain();
        self.place(start);
        self.body(None, |context| context.is_guarded = true);
        self.goto(end);
        self.place(stop);
        for _ in 0..1 + self.dice.below(2) {
            let (handler, class) = (self.label(), self.dice.pick(&CLASSES));
            self.op(&format!(".catch {class} from L{start} to L{stop} using L{handler}"));
            self.place(handler);
            self.op("invokevirtual java/lang/Object/getClass()Ljava/lang/Class;");
            self.op("invokevirtual java/lang/Class/getName()Ljava/lang/String;");
            self.op("invokevirtual java/lang/String/hashCode()I | invokestatic P/mix(I)V");
            self.body(None, |_| {});
            self.goto(end);
        }
        self.place(end);
    }

    fn synchronize(&mut self) {
        let (start, handler, end, lock) = (self.label(), self.label(), self.label(), self.private_slot());
        self.drain();
        self.take(&[Type::Instance]);
        self.op("dup");
        self.access(Kind::Reference, "store", lock);
        self.op("monitorenter");
        self.place(start);
        self.body(None, |context| (context.is_confined, context.exit) = (true, None));
        self.access(Kind::Reference, "load", lock);
        self.op("monitorexit");
        self.goto(end);
        self.op(&format!(".catch all from L{start} to L{handler} using L{handler}"));
        self.place(handler);
        self.access(Kind::Reference, "load", lock);
        self.op("monitorexit | athrow");
        self.place(end);
    }

    fn subroutine(&mut self) {
        let (start, end, address) = (self.label(), self.label(), self.private_slot());
        for _ in 0..1 + self.dice.below(2) {
            let jsr = self.dice.pick(&["jsr", "jsr", "jsr_w"]);
            self.op(&format!("{jsr} L{start}"));
        }
        self.goto(end);
        self.place(start);
        self.access(Kind::Reference, "store", address);
        self.body(None, |context| (context.is_confined, context.exit) = (true, None));
        self.op(&format!("ret {}", self.base + address));
        self.place(end);
    }

    /// Computes a constructor's argument with the new object waiting on the stack.
    fn construct(&mut self) {
        self.op("new Q | dup");
        self.body(Some(INT), |context| (context.holds_values, context.holds_new, context.exit) = (true, true, None));
        self.op("invokespecial Q/<init>(I)V");
        self.stack.push(Type::Instance);
    }
}
