//! A method's instructions in memory, with the tables that lead from them back to its bytecode.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, Ordering::Acquire};

use super::VERIFIED;
use super::flow::{Blocks, Body, LocalSet, references_in_locals};
use super::ir::{Inlined, Instruction, Mode, Op, References, Stop, Translation};
use super::registers::Ip;
use super::{fuse, select};
use crate::classfile::{self, ExceptionHandler, Kind};
use crate::runtime::{Activation, Meta, Method, MethodRef};

/// How many instructions may run without a look at the stack guard.
const GUARD_INTERVAL: usize = 256;

/// An instruction at which a thread may stop or throw.
#[derive(Clone, Copy)]
pub struct Site {
    /// In words.
    offset: u32,
    references: References,
    pub pc: u16,
    scope: u8,
    /// Two bits each for the modes of `a` and `b`, and [`Self::SYMBOLIC`].
    flags: u8,
}

impl Site {
    const SYMBOLIC: u8 = 1 << 4;
    const MODES: [Mode; 4] = [Mode::Unused, Mode::Slot, Mode::Accumulator, Mode::Constant];

    pub fn modes(self) -> [Mode; 2] {
        [self.flags, self.flags >> 2].map(|bits| Self::MODES[usize::from(bits & 3)])
    }
}

/// What most methods do without.
#[derive(Default)]
struct Tables {
    handlers: Vec<ExceptionHandler>,
    /// Bytecode offsets in order, with offsets in words.
    entries: Vec<(u16, u32)>,
    inlined: Vec<Inlined>,
    deep_references: Vec<(u16, References)>,
    renamed: Option<Vec<(u16, Kind, u16)>>,
}

#[derive(Default)]
pub struct Code {
    words: Box<[AtomicU64]>,
    bytecode: &'static [u8],
    sites: Box<[Site]>,
    tables: Option<Box<Tables>>,
    /// For each site, the outermost method's locals that hold references. Worked out when a collection first asks.
    local_references: OnceLock<Box<[LocalSet]>>,
    pub stack_base: u16,
    pub lock_slot: Option<u16>,
    pub is_profiled: bool,
    /// The code that this replaces, in which frames may still be running.
    pub previous: Option<Box<Code>>,
}

/// The method's bytecode, unless it is abstract or native.
pub fn body_of(method: MethodRef) -> Option<Body<'static>> {
    let (pool, descriptor) = (&method.class.get().file.pool, method.method_descriptor());
    let is_root_constructor = method.class.super_class.is_none() && method.is_constructor();
    Some(Body { pool, code: method.bytecode()?, flags: method.flags, descriptor, is_root_constructor })
}

impl Code {
    /// Code that is these words and no more.
    pub fn of_words(words: impl IntoIterator<Item = u64>) -> Self {
        Self { words: words.into_iter().map(AtomicU64::new).collect(), ..Self::default() }
    }

    /// Lays out a translation. `is_optimized` joins instructions into superinstructions.
    pub fn assemble(
        translation: Translation,
        bytecode: classfile::Code<'static>,
        is_profiled: bool,
        is_optimized: bool,
    ) -> Self {
        let Translation { instructions, labels, switches, entries, inlined, deep_references, renamed, .. } =
            translation;
        let mut words: Vec<u64> = Vec::with_capacity(3 * instructions.len());
        let mut sites = Vec::with_capacity(instructions.len());
        let mut placed = vec![u32::MAX; labels.len()];
        // Where each offset goes, in half-words; the instruction that it is counted from; and its label.
        let mut jumps: Vec<(usize, usize, u32)> = Vec::new();
        let mut starts = Vec::new();
        let mut unguarded = 0;
        let guard = Instruction::new(Op::StackGuard, []);
        for original in &instructions {
            if let Op::Label = original.op {
                placed[original.target as usize] = words.len() as u32;
                continue;
            }
            unguarded += 1;
            // A leaf must stay next to its call.
            let is_guarded = unguarded > GUARD_INTERVAL && !matches!(original.op, Op::Symbolic(..));
            for &instruction in &[&guard, original][usize::from(!is_guarded)..] {
                let Instruction { op, operands, target, .. } = *instruction;
                let (start, is_backward) =
                    (words.len(), instruction.has_target() && placed[target as usize] != u32::MAX);
                let encoded = select::encode(instruction, is_backward, is_profiled);
                words.extend([encoded.handler as usize as u64, encoded.second()]);
                words.extend(encoded.third);
                if let Some(Stop { references, pc, scope }) =
                    if is_backward { Some(labels[target as usize]) } else { instruction.stop }
                {
                    let symbolic = if let Op::Symbolic(..) = op { Site::SYMBOLIC } else { 0 };
                    let flags = operands[0].mode as u8 | (operands[1].mode as u8) << 2 | symbolic;
                    sites.push(Site { offset: start as u32, references, pc, scope, flags });
                }
                if instruction.has_target() {
                    jumps.push((2 * start + 3, start, target));
                }
                if let Op::Switch(table) = op {
                    lay_out_switch(&mut words, &mut jumps, &switches[table as usize], instruction);
                }
                if is_optimized {
                    starts.push(start);
                }
            }
            if is_guarded {
                unguarded = 0;
            }
        }
        for (half, start, label) in jumps {
            let bytes = 8 * (placed[label as usize] as i32 - start as i32);
            words[half / 2] |= u64::from(bytes as u32) << (half % 2 * 32);
        }
        fuse::join(&mut words, &starts);

        let handlers = bytecode.exception_table;
        let mut entries: Vec<_> = entries.into_iter().map(|(pc, label)| (pc, placed[label as usize])).collect();
        entries.sort_unstable();
        let is_plain = handlers.is_empty()
            && entries.is_empty()
            && inlined.is_empty()
            && deep_references.is_empty()
            && renamed.is_none();
        Self {
            bytecode: bytecode.code,
            sites: sites.as_slice().into(),
            tables: (!is_plain).then(|| Box::new(Tables { handlers, entries, inlined, deep_references, renamed })),
            stack_base: translation.stack_base as u16,
            lock_slot: translation.lock_slot,
            is_profiled,
            ..Self::of_words(words.iter().copied())
        }
    }

    /// The method's newest code.
    #[inline]
    pub fn of(method: &Method) -> Option<&'static Self> {
        Meta::<Self>::from_address(method.code.load(Acquire)).map(Meta::get)
    }

    /// The code of `method` that `ip` is in.
    #[inline]
    pub fn containing(method: MethodRef, ip: Ip) -> &'static Self {
        let mut versions = std::iter::successors(Self::of(&method), |code| code.previous.as_deref());
        versions
            .find(|code| code.words.as_ptr_range().contains(&(ip.0 as *const AtomicU64)))
            .expect("a frame is in its method's code")
    }

    pub fn start(&self) -> Ip {
        Ip(self.words.as_ptr() as usize)
    }

    fn at(&self, offset: u32) -> Ip {
        Ip(self.start().0 + 8 * offset as usize)
    }

    /// Where to enter the block at bytecode offset `pc`.
    pub fn entry(&self, pc: u16) -> Option<Ip> {
        let entries = &self.tables.as_ref()?.entries;
        entries.binary_search_by_key(&pc, |&(pc, _)| pc).ok().map(|index| self.at(entries[index].1))
    }

    pub fn handlers(&self) -> &[ExceptionHandler] {
        self.tables.as_ref().map_or(&[], |tables| &tables.handlers)
    }

    /// Each local, kind and slot, if the locals are renamed.
    pub fn renamed_locals(&self) -> Option<&[(u16, Kind, u16)]> {
        self.tables.as_ref()?.renamed.as_deref()
    }

    #[inline]
    fn site_index(&self, ip: Ip) -> usize {
        let offset = ((ip.0 - self.start().0) / 8) as u32;
        self.sites.binary_search_by_key(&offset, |site| site.offset).expect("a thread stops only at a site")
    }

    #[inline]
    pub fn site(&self, ip: Ip) -> Site {
        self.sites[self.site_index(ip)]
    }

    /// The bytecode offset and address of each instruction that has a symbolic reference.
    pub fn symbolic_instructions(&self) -> impl Iterator<Item = (u16, Ip)> {
        self.sites.iter().filter(|site| site.flags & Site::SYMBOLIC != 0).map(|site| (site.pc, self.at(site.offset)))
    }

    /// What is running at `site` of `method`, innermost first.
    #[inline]
    pub fn activations(&self, method: MethodRef, site: Site) -> impl Iterator<Item = Activation> {
        let inlined = move |scope: u8| Some(self.tables.as_ref()?.inlined[usize::from(scope.checked_sub(1)?)]);
        let places = std::iter::successors(Some((site.scope, site.pc)), move |&(scope, _)| {
            inlined(scope).map(|call| (call.caller, call.pc))
        });
        places.map(move |(scope, pc)| Activation {
            method: inlined(scope).map_or(method, |call| call.method),
            pc,
            locals: None,
        })
    }

    /// The offset in the bytecode of `method` itself, whatever is inlined there.
    pub fn outermost_pc(&self, method: MethodRef, site: Site) -> u16 {
        self.activations(method, site).last().expect("there is the method itself").pc
    }

    /// The bytecode that the instruction at `site` came from, and the method that it is in.
    pub fn instruction_at(&self, method: MethodRef, site: Site) -> (MethodRef, classfile::Instruction<'static>) {
        let Activation { method, pc, .. } = self.activations(method, site).next().expect("there is the method itself");
        let bytecode = if site.scope == 0 { self.bytecode } else { method.code_bytes() };
        (method, classfile::Instruction::decode(bytecode, pc.into()).expect(VERIFIED))
    }

    /// Visits the slots that hold references at `ip`.
    pub fn for_each_reference(&self, method: MethodRef, ip: Ip, with_stack: bool, mut visit: impl FnMut(u16)) {
        let index = self.site_index(ip);
        match self.renamed_locals() {
            Some(renamed) => {
                renamed.iter().filter(|&&(_, kind, _)| kind == Kind::Reference).for_each(|&(.., slot)| visit(slot))
            }
            None => for_each_bit(self.local_references(method)[index], &mut visit),
        }
        self.lock_slot.inspect(|&slot| visit(slot));
        let mut references = if with_stack { self.sites[index].references } else { References::default() };
        while let (deep @ References::DEEP.., Some(tables)) = (references.0, &self.tables) {
            let (slot, rest) = tables.deep_references[(deep - References::DEEP) as usize];
            visit(slot);
            references = rest;
        }
        for_each_bit(references.0.into(), |bit| visit(self.stack_base + bit));
    }

    fn local_references(&self, method: MethodRef) -> &[LocalSet] {
        self.local_references.get_or_init(|| {
            let body = body_of(method).expect("code with sites has bytecode");
            let by_pc = references_in_locals(&body, &Blocks::of(&body, false));
            self.sites.iter().map(|&site| by_pc[usize::from(self.outermost_pc(method, site))]).collect()
        })
    }
}

#[inline]
fn for_each_bit(mut bits: LocalSet, mut visit: impl FnMut(u16)) {
    while bits != 0 {
        visit(bits.trailing_zeros() as u16);
        bits &= bits - 1;
    }
}

/// Appends the table of the switch whose first two words have just been added.
fn lay_out_switch(
    words: &mut Vec<u64>,
    jumps: &mut Vec<(usize, usize, u32)>,
    cases: &[(i32, u32)],
    switch: &Instruction,
) {
    let (start, low, high) = (words.len() - 2, cases[0].0, cases[cases.len() - 1].0);
    let span = high.abs_diff(low) as usize + 1;
    if span <= 8 * cases.len() + 128 {
        words[start] = select::table_switch(switch.operands[0].mode) as usize as u64;
        words.push(u64::from(low as u32) | (span as u64) << 32);
        let mut cases = cases.iter().peekable();
        for (half, key) in (2 * words.len()..).zip(low..=high) {
            jumps.push((
                half,
                start,
                cases.next_if(|&&(case, _)| case == key).map_or(switch.target, |&(_, label)| label),
            ));
        }
        words.resize(words.len() + span.div_ceil(2), 0);
    } else {
        words.push(cases.len() as u64);
        for &(key, label) in cases {
            jumps.push((2 * words.len() + 1, start, label));
            words.push((key as u32).into());
        }
    }
}
