//! Tidying the jumps of an optimised translation.
//!
//! Inlining a method such as `isEmpty` leaves code that stores 0 or 1, jumps, and then branches on what it stored. This
//! sends each path straight to where that branch would go, and drops what nothing reaches any more.

use super::ir::{Instruction, Label, Mode, Op, Translation};
use crate::classfile::Kind;

pub fn simplify(translation: &mut Translation) {
    thread_constants(translation);
    thread_gotos(translation);
    drop_unreachable(translation);
    drop_short_jumps(translation);
}

fn positions(translation: &Translation) -> Vec<usize> {
    let mut positions = vec![usize::MAX; translation.labels.len()];
    for (position, instruction) in translation.instructions.iter().enumerate() {
        if let Op::Label = instruction.op {
            positions[instruction.target as usize] = position;
        }
    }
    positions
}

/// The position of the first instruction that does something, going on from `position`, and the last label before it.
fn follow(instructions: &[Instruction], positions: &[usize], mut position: usize) -> (usize, Option<Label>) {
    let mut label = None;
    // A bound, since a loop may be nothing but a `goto`.
    for _ in 0..16 {
        match instructions.get(position) {
            Some(&Instruction { op: Op::Label, .. }) => position += 1,
            Some(&Instruction { op: Op::Goto, target, .. }) => {
                (position, label) = (positions[target as usize], Some(target))
            }
            _ => break,
        }
    }
    (position, label)
}

fn thread_constants(translation: &mut Translation) {
    let positions = positions(translation);
    let instructions = &mut translation.instructions;
    for position in 0..instructions.len() {
        let Instruction { op: Op::Move(Kind::Int | Kind::Reference), operands: [to, from, _], constant, .. } =
            instructions[position]
        else {
            continue;
        };
        let (branch, _) = follow(instructions, &positions, position + 1);
        if let Some([test, next]) = instructions.get(branch..branch + 2)
            && let Op::Branch { kind: Kind::Int, condition, spends: true } = test.op
            && (from.mode, test.operands[0], test.operands[1].mode) == (Mode::Constant, to, Mode::Constant)
            // A branch ends its block, so what follows is the other way out.
            && matches!(next.op, Op::Label | Op::Goto)
        {
            let is_taken = condition.holds(constant as i32, (test.operands[1].field as i16).into());
            instructions[position] = Instruction::to(Op::Goto, if is_taken { test.target } else { next.target });
        }
    }
}

fn thread_gotos(translation: &mut Translation) {
    let positions = positions(translation);
    let instructions = &mut translation.instructions;
    for position in 0..instructions.len() {
        let Instruction { op: Op::Goto | Op::Branch { .. }, target, .. } = instructions[position] else { continue };
        instructions[position].target =
            follow(instructions, &positions, positions[target as usize]).1.unwrap_or(target);
    }
}

fn drop_unreachable(translation: &mut Translation) {
    let positions = positions(translation);
    let Translation { instructions, switches, entries, .. } = translation;
    let mut is_reached = vec![false; instructions.len()];
    let mut starts: Vec<usize> = entries.iter().map(|&(_, label)| positions[label as usize]).chain([0]).collect();
    while let Some(start) = starts.pop() {
        for (position, instruction) in instructions.iter().enumerate().skip(start) {
            if std::mem::replace(&mut is_reached[position], true) {
                break;
            }
            if instruction.has_target() {
                starts.push(positions[instruction.target as usize]);
            }
            if let Op::Switch(table) = instruction.op {
                starts.extend(switches[table as usize].iter().map(|&(_, label)| positions[label as usize]));
            }
            if !instruction.falls_through() {
                break;
            }
        }
    }
    let mut is_reached = is_reached.into_iter();
    instructions.retain(|_| is_reached.next() == Some(true));
}

/// Drops a `goto` to the next instruction, and turns a branch around a `goto` into one branch.
fn drop_short_jumps(translation: &mut Translation) {
    let mut is_target = vec![false; translation.labels.len()];
    let targets =
        translation.instructions.iter().filter(|instruction| instruction.has_target()).map(|jump| jump.target);
    let cases = translation.switches.iter().flatten().map(|&(_, label)| label);
    targets
        .chain(cases)
        .chain(translation.entries.iter().map(|&(_, label)| label))
        .for_each(|label| is_target[label as usize] = true);

    let mut kept: Vec<Instruction> = Vec::with_capacity(translation.instructions.len());
    for &instruction in &translation.instructions {
        if let Op::Label = instruction.op {
            if !is_target[instruction.target as usize] {
                continue;
            }
            kept.pop_if(|last| matches!(last.op, Op::Goto) && last.target == instruction.target);
            if let [
                ..,
                Instruction { op: Op::Branch { condition, .. }, target, .. },
                goto @ Instruction { op: Op::Goto, .. },
            ] = &mut kept[..]
                && *target == instruction.target
            {
                (*condition, *target) = (condition.inverted(), goto.target);
                kept.pop();
            }
        }
        kept.push(instruction);
    }
    translation.instructions = kept;
}
