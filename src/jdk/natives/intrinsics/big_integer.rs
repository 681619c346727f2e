//! The inner loops of `BigInteger`, whose magnitudes are arrays of 32-bit words, most significant first.

use super::{natives, part, part_mut, viewed, viewed_mut};
use crate::frame::Reference;

fn words<'a>(array: Reference, start: i32, count: i32) -> Option<&'a [u32]> {
    part(viewed::<i32, u32>(array)?, start, count)
}

fn words_mut<'a>(array: Reference, start: i32, count: i32) -> Option<&'a mut [u32]> {
    part_mut(viewed_mut::<i32, u32>(array)?, start, count)
}

/// Adds `factor` times `number` to `sum`, which is as long, and returns the carry.
#[inline]
fn multiply_add(sum: &mut [u32], number: &[u32], factor: u32) -> u32 {
    sum.iter_mut().zip(number).rev().fold(0, |carry, (sum, &word)| {
        let (low, high) = word.carrying_mul_add(factor, *sum, carry);
        *sum = low;
        high
    })
}

/// Subtracts `factor` times `number` from `difference`, which is as long, and returns the borrow.
fn multiply_subtract(difference: &mut [u32], number: &[u32], factor: u32) -> u32 {
    difference.iter_mut().zip(number).rev().fold(0, |borrow, (difference, &word)| {
        let (low, high) = word.carrying_mul(factor, borrow);
        let (rest, borrows) = difference.overflowing_sub(low);
        *difference = rest;
        high.wrapping_add(borrows.into())
    })
}

fn multiply((x, x_length): (Reference, i32), (y, y_length): (Reference, i32), z: Reference) -> Option<Reference> {
    if z == x || z == y || x_length.min(y_length) < 1 {
        return None;
    }
    let (x, y, product) =
        (words(x, 0, x_length)?, words(y, 0, y_length)?, words_mut(z, 0, x_length.checked_add(y_length)?)?);
    product.fill(0);
    for (index, &word) in x.iter().enumerate().rev() {
        product[index] = multiply_add(&mut product[index + 1..=index + y.len()], y, word);
    }
    Some(z)
}

natives! {
    "java/math/BigInteger" {
        leaf "implMultiplyToLen" (_, x: Reference, x_length: i32, y: Reference, y_length: i32, z: Reference)
            multiply((x, x_length), (y, y_length), z);
        leaf "implSquareToLen" (_, x: Reference, length: i32, z: Reference, z_length: i32)
            (Some(z_length) == length.checked_mul(2)).then(|| multiply((x, length), (x, length), z))?;
        leaf "implMulAdd" (_, sum: Reference, number: Reference, offset: i32, count: i32, factor: i32) {
            let length = (!sum.is_null() && sum != number).then(|| sum.length() as i32)?;
            let start = length.checked_sub(offset)?.checked_sub(count)?;
            Some(multiply_add(words_mut(sum, start, count)?, words(number, 0, count)?, factor as u32) as i32)
        };
    }
    "java/math/MutableBigInteger" {
        leaf "mulsub"
            (_, _: Reference, difference: Reference, number: Reference, factor: i32, count: i32, offset: i32) {
            let start = offset.checked_add(1).filter(|_| difference != number)?;
            let (difference, number) = (words_mut(difference, start, count)?, words(number, 0, count)?);
            Some(multiply_subtract(difference, number, factor as u32) as i32)
        };
    }
}
