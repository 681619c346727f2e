#[derive(Default)]
pub(super) struct Frames;
