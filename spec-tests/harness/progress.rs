//! The progress bar, which shows only on a terminal.

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

pub struct Progress(ProgressBar);

impl Progress {
    pub fn new(total: usize, unit: &str) -> Self {
        let template = format!("{{bar:40.cyan/dim}} {{pos}}/{{len}} {unit}, {{elapsed}}");
        let style = ProgressStyle::with_template(&template).expect("the template is well formed");
        let bar = ProgressBar::new(total as u64).with_style(style).with_finish(ProgressFinish::AndClear);
        bar.tick();
        Progress(bar)
    }

    pub fn hidden() -> Self {
        Progress(ProgressBar::hidden())
    }

    pub fn advance(&self, count: usize) {
        self.0.inc(count as u64);
    }

    pub fn warn(&self, message: &str) {
        self.0.suspend(|| warn(message));
    }
}

pub fn warn(message: &str) {
    demitasse::cli::print_message(format_args!("warning: {}", message.trim_end()));
}
