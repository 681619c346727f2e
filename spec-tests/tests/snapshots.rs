//! Snapshots, which all live in the top-level `snapshots/`.

/// Asserts that `text` is what `snapshots/DIRECTORY/NAME.snap` holds.
pub fn assert_snapshot(directory: &str, name: &str, text: &str) {
    let mut settings = insta::Settings::clone_current();
    settings.set_snapshot_path(format!("{}/snapshots/{directory}", env!("CARGO_MANIFEST_DIR")));
    settings.set_prepend_module_to_snapshot(false);
    settings.set_omit_expression(true);
    settings.bind(|| insta::assert_snapshot!(name, text));
}
