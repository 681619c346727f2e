//! Working on many inputs at once, with the output in their order.

use rayon::prelude::*;

/// Runs `work` on each item on all cores, and gives the results to `consume` in order, until it fails. Only a few
/// results are held at a time.
pub fn in_order<T: Sync, R: Send, E>(
    items: &[T],
    work: impl Fn(&T) -> R + Sync,
    mut consume: impl FnMut(&T, R) -> Result<(), E>,
) -> Result<(), E> {
    const BATCH: usize = 256;
    if let [only] = items {
        return consume(only, work(only));
    }
    let mut batches = items.chunks(BATCH);
    let mut done: (&[T], Vec<R>) = (&[], Vec::new());
    loop {
        // The pool works on the next batch while this thread hands out the last.
        let batch = batches.next().unwrap_or_default();
        let mut results = Vec::new();
        rayon::in_place_scope(|scope| {
            scope.spawn(|_| batch.par_iter().map(&work).collect_into_vec(&mut results));
            done.0.iter().zip(done.1).try_for_each(|(item, result)| consume(item, result))
        })?;
        if batch.is_empty() {
            return Ok(());
        }
        done = (batch, results);
    }
}
