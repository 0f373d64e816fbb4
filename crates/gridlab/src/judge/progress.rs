//! One line of progress on standard error, drawn only on a terminal.

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

pub struct Progress(ProgressBar);

impl Progress {
    pub fn new() -> Self {
        Self(ProgressBar::no_length().with_finish(ProgressFinish::AndClear))
    }

    fn draw(&self, template: &str, message: String) {
        let style = ProgressStyle::with_template(template).expect("the templates are constants");
        self.0.set_style(style.progress_chars("=> "));
        self.0.set_message(message);
    }

    pub fn say(&self, message: String) {
        if !self.0.is_hidden() {
            self.draw("{wide_msg}", message);
        }
    }

    pub fn count(&self, done: usize, total: usize, name: &str) {
        if !self.0.is_hidden() {
            self.0.update(|state| {
                state.set_len(total as u64);
                state.set_pos(done as u64);
            });
            self.draw("[{bar:24}] {pos}/{len} {wide_msg}", name.into());
        }
    }
}
