//! Superinstructions: one handler for a run of instructions that often come together.
//!
//! The run's first instruction gets the joint handler, which reads each instruction's own fields. The others stay as
//! they are, so a jump, a slow path or an exception in the middle of a run needs no special case.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use super::handlers::branch::*;
use super::handlers::call::*;
use super::handlers::compute::*;
use super::handlers::object::*;
use super::handlers::throw::*;
use super::registers::*;
use crate::frame::Reference;

/// The runs, as a tree of handlers whose root is node 0.
#[derive(Default)]
struct Runs {
    children: FxHashMap<(u32, u64), u32>,
    /// The joint handler of the run that ends at a node.
    joint: FxHashMap<u32, u64>,
}

impl Runs {
    #[inline(never)]
    fn add(&mut self, parts: &[Handler], joint: Handler) {
        let end = parts.iter().fold(0, |node, &part| {
            let new = self.children.len() as u32 + 1;
            *self.children.entry((node, part as usize as u64)).or_insert(new)
        });
        self.joint.insert(end, joint as usize as u64);
    }
}

macro_rules! superinstructions {
    ($($($part:ty),+;)*) => {
        static RUNS: LazyLock<Runs> = LazyLock::new(|| {
            let mut runs = Runs::default();
            $(runs.add(&[$(handler::<$part>),+], handler::<superinstructions!(@joint $($part),+)>);)*
            runs
        });
    };
    (@joint $last:ty) => { $last };
    (@joint $first:ty, $($rest:ty),+) => { ($first, superinstructions!(@joint $($rest),+)) };
}

include!("superinstructions.rs");

/// Gives the first instruction of each known run the handler of the whole run. `starts` has every instruction.
///
/// Where runs overlap, it chooses those that reach the end in the fewest dispatches.
pub fn join(words: &mut [u64], starts: &[usize]) {
    // Counting is for choosing the runs, so it must see the instructions one by one.
    if starts.is_empty() || cfg!(feature = "count-instructions") {
        return;
    }
    let (runs, parts): (&Runs, Vec<u64>) = (&RUNS, starts.iter().map(|&start| words[start]).collect());
    let mut dispatches = vec![0_u32; starts.len() + 1];
    for first in (0..starts.len()).rev() {
        dispatches[first] = dispatches[first + 1] + 1;
        let mut node = 0;
        for (last, &part) in parts.iter().enumerate().skip(first) {
            let Some(&child) = runs.children.get(&(node, part)) else { break };
            node = child;
            if let Some(&joint) = runs.joint.get(&node).filter(|_| dispatches[last + 1] < dispatches[first]) {
                (dispatches[first], words[starts[first]]) = (dispatches[last + 1] + 1, joint);
            }
        }
    }
}
