//! What every test binary shares.

use proptest::test_runner::{Config, FileFailurePersistence, RngSeed};

/// The settings of a property test: a fixed seed, unless `PROPTEST_RNG_SEED` gives another.
///
/// Shrunk failures are appended to `spec-tests/tests/regressions.txt`, which is committed and replayed first.
pub fn proptest_config(cases: u32) -> Config {
    let from_environment = Config::default();
    let rng_seed = match from_environment.rng_seed {
        RngSeed::Random => RngSeed::Fixed(0xCAFE_BABE),
        chosen => chosen,
    };
    let regressions = concat!(env!("CARGO_MANIFEST_DIR"), "/spec-tests/tests/regressions.txt");
    let failure_persistence = Some(Box::new(FileFailurePersistence::Direct(regressions)) as _);
    Config { cases, rng_seed, failure_persistence, ..from_environment }
}
