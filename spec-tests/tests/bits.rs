//! Strategies for the bits of JVM values, which favour the edges of each type.

use proptest::prelude::*;
use proptest::sample::select;

/// The bits of an `int` or a `float`.
pub fn narrow() -> impl Strategy<Value = u32> {
    let floats = proptest::num::f32::ANY | proptest::num::f32::SIGNALING_NAN;
    let edges = [0, 1 << 31, 1 << 24, 0xFF << 23, 2f32.powi(31).to_bits(), 2f32.powi(63).to_bits(), 1f32.to_bits()];
    let near_edge = (select(edges.to_vec()), -2..=2, any::<bool>())
        .prop_map(|(edge, step, negates)| edge.wrapping_add_signed(step) ^ u32::from(negates) << 31);
    prop_oneof![
        (any::<i32>(), 0..32).prop_map(|(value, shift)| (value >> shift) as u32),
        (-1e10..1e10_f32).prop_map(f32::to_bits),
        floats.prop_map(f32::to_bits),
        near_edge,
    ]
}

/// The bits of a `long` or a `double`.
pub fn wide() -> impl Strategy<Value = u64> {
    let doubles = proptest::num::f64::ANY | proptest::num::f64::SIGNALING_NAN;
    let edges = [0, 1 << 31, 1 << 32, 1 << 53, 0x7FF << 52, 2f64.powi(31).to_bits(), 2f64.powi(63).to_bits()];
    let near_edge = (select(edges.to_vec()), -2..=2_i64, any::<bool>())
        .prop_map(|(edge, step, negates)| edge.wrapping_add_signed(step) ^ u64::from(negates) << 63);
    prop_oneof![
        (any::<i64>(), 0..64).prop_map(|(value, shift)| (value >> shift) as u64),
        (-1e19..1e19_f64).prop_map(f64::to_bits),
        doubles.prop_map(f64::to_bits),
        near_edge,
    ]
}
