//! What the driver is told to do for one case: the loaders to make, and the checks to run in them.

use std::fmt::Write;

use anyhow::{Context, Result};
use demitasse::classfile::mutf8;

use crate::case::outcome::Phase;
use crate::case::{Action, Case, Row, Step};
use crate::check::{Check, Form, slots, write_local, write_stores};
use crate::class::version_directive;
use crate::world::World;

/// The orders of a plan, in the order of the switch in `driver.j`.
#[derive(Clone, Copy)]
pub enum Order {
    Flush,
    World,
    NewLoader,
    UseLoader,
    Define,
    Delegation,
    NewProbe,
    Check,
    End,
}

impl Order {
    pub fn bytes(self) -> [u8; 4] {
        (self as i32).to_be_bytes()
    }
}

/// More would strain a probe's constant pool, and turn a table's `ldc` into `ldc_w`.
const ROWS_PER_PROBE: usize = 40;

#[derive(Default)]
pub struct Plan<'a> {
    pub checks: Vec<Check<'a>>,
    /// The orders for each check, with those that prepare for it.
    pub orders: Vec<Vec<u8>>,
    pending: Vec<u8>,
}

impl<'a> Plan<'a> {
    pub fn new(case: &'a Case, worlds: &[World<'a>]) -> Result<Self> {
        let mut plan = Plan::default();
        for world in worlds {
            plan.order(Order::World, &[]);
            for &loader in &world.loaders {
                plan.order(Order::NewLoader, &[loader]);
                for (_, class) in world.classes.iter().filter(|(owner, _)| *owner == loader) {
                    plan.define(&class.name, &class.bytes);
                }
                for to in case.delegations.iter().filter(|delegation| delegation.loader == loader) {
                    plan.order(Order::Delegation, &[&dotted(&to.class), &to.source, &dotted(&to.source_class)]);
                }
            }
            for step in &world.steps {
                plan.order(Order::UseLoader, &[&step.loader]);
                plan.step(world, step).with_context(|| format!("{}:{}", case.file, step.rows[0].line))?;
            }
        }
        Ok(plan)
    }

    fn order(&mut self, order: Order, texts: &[&str]) {
        self.pending.extend(order.bytes());
        texts.iter().for_each(|text| self.text(text));
    }

    fn text(&mut self, text: &str) {
        let bytes = mutf8::from_str(text);
        let length = u16::try_from(bytes.len()).unwrap_or(u16::MAX);
        self.pending.extend(length.to_be_bytes());
        self.pending.extend(&bytes[..length.into()]);
    }

    fn number(&mut self, number: i32) {
        self.pending.extend(number.to_be_bytes());
    }

    fn define(&mut self, name: &str, bytes: &[u8]) {
        self.order(Order::Define, &[&dotted(name)]);
        self.number(bytes.len() as i32);
        self.pending.extend(bytes);
    }

    fn check(&mut self, check: Check<'a>, class: &str, what: i32) {
        self.order(Order::Check, &[]);
        self.number(self.checks.len() as i32);
        self.text(&dotted(class));
        self.number(what);
        self.checks.push(check);
        self.orders.push(std::mem::take(&mut self.pending));
    }

    fn step(&mut self, world: &World, step: &'a Step) -> Result<()> {
        if let Action::Class { phase, name } = &step.action {
            for row in &step.rows {
                self.check(
                    Check { step, row, form: Form::Constants },
                    name,
                    if *phase == Phase::Load { -2 } else { -1 },
                );
            }
            return Ok(());
        }
        for version in world.versions(step) {
            for rows in step.rows.chunks(ROWS_PER_PROBE) {
                let name = format!("ConformProbe{}", self.checks.len());
                let (text, checks) = probe(world, step, rows, &name, version);
                self.define(&name, &world.assemble(&text)?.bytes);
                self.order(Order::NewProbe, &[]);
                checks.into_iter().zip(0..).for_each(|(check, number)| self.check(check, &name, number));
            }
        }
        Ok(())
    }
}

fn dotted(name: &str) -> String {
    name.replace('/', ".")
}

fn forms(step: &Step) -> Vec<Form> {
    let count = step.signature().operands.len();
    let mut forms = vec![Form::Constants];
    if matches!(step.action, Action::Table { .. }) && count > 0 {
        forms.extend([Form::Locals, Form::Arguments, Form::StaticFields, Form::InstanceFields]);
        if count > 1 {
            forms.extend([Form::Mixed(0), Form::Mixed(count - 1)]);
        }
    }
    forms
}

/// The text of a class whose `run(I)V` runs one of the returned checks, and reports its results from the top down.
fn probe<'a>(world: &World, step: &'a Step, rows: &'a [Row], name: &str, version: u16) -> (String, Vec<Check<'a>>) {
    let forms = forms(step);
    let checks: Vec<_> = rows.iter().flat_map(|row| forms.iter().map(move |&form| Check { step, row, form })).collect();
    let signature = step.signature();
    let fields = || signature.descriptors.iter().enumerate();
    let parameters = signature.descriptors.concat();

    let mut body = String::new();
    world.write_body(&mut body, step, "");
    // One form passes the results through locals, since a translator may write them there directly.
    let mut stored = body.clone();
    write_stores(&mut stored, &signature.results);
    for (&kind, slot) in signature.results.iter().zip(slots(&signature.results)).rev() {
        write_local(&mut stored, kind, "load", slot);
        for out in [&mut body, &mut stored] {
            emit!(out, "invokestatic Conform/result({})V", kind.descriptor());
        }
    }
    let has_limits = body.contains(".limit");

    let mut text = String::new();
    let out = &mut text;
    emit!(out, "{}\n.class public {name}\n.super Conform", version_directive(version));
    emit!(out, ".method <init>()V\naload_0\ninvokespecial Conform/<init>()V\n{END}");
    emit!(out, ".method static <clinit>()V\nnew {name}\ndup\ninvokespecial {name}/<init>()V");
    emit!(out, "putstatic Conform/probe LConform;\n{END}");
    if forms.len() > 1 {
        fields().for_each(|(n, descriptor)| emit!(out, ".field static s{n} {descriptor}\n.field i{n} {descriptor}"));
        emit!(out, ".method static arguments({parameters})V");
        signature
            .operands
            .iter()
            .zip(slots(&signature.operands))
            .for_each(|(&kind, slot)| write_local(out, kind, "load", slot));
        emit!(out, "{body}{END}\n.method static statics()V");
        fields().for_each(|(n, descriptor)| emit!(out, "getstatic {name}/s{n} {descriptor}"));
        emit!(out, "{body}{END}\n.method static fields(L{name};)V");
        fields().for_each(|(n, descriptor)| emit!(out, "aload_0\ngetfield {name}/i{n} {descriptor}"));
        emit!(out, "{body}{END}");
    }

    let mut run = String::from(".method public run(I)V\niload_1\ntableswitch 0\n");
    (0..checks.len()).for_each(|number| emit!(run, "C{number}"));
    emit!(run, "default : C0");
    for (number, check) in checks.iter().enumerate() {
        emit!(run, "C{number}:");
        let operands = || check.row.operands.iter().map(|value| value.push()).zip(fields());
        match check.form {
            Form::Arguments => {
                operands().for_each(|(push, _)| emit!(run, "{push}"));
                emit!(run, "invokestatic {name}/arguments({parameters})V");
            }
            Form::StaticFields => {
                operands().for_each(|(push, (n, descriptor))| emit!(run, "{push}\nputstatic {name}/s{n} {descriptor}"));
                emit!(run, "invokestatic {name}/statics()V");
            }
            Form::InstanceFields => {
                operands().for_each(|(push, (n, descriptor))| {
                    emit!(run, "aload_0\n{push}\nputfield {name}/i{n} {descriptor}")
                });
                emit!(run, "aload_0\ninvokestatic {name}/fields(L{name};)V");
            }
            form => {
                emit!(out, ".method static check{number}()V");
                check.write_operands(out);
                emit!(out, "{}{END}", if form == Form::Locals && !has_limits { &stored } else { &body });
                emit!(run, "invokestatic {name}/check{number}()V");
            }
        }
        emit!(run, "return");
    }
    emit!(out, "{run}.end method");
    (text, checks)
}

const END: &str = "return\n.end method";
