//! Progress on standard error, drawn only on a terminal and cleared at the end.

use std::io;

use anstream::adapter::strip_str;
use anstream::{AutoStream, ColorChoice};
use gridlab_core::{Language, Text};
use gridlab_judge::Update;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::escape::printable;
use crate::wording;

pub struct Progress {
    bar: ProgressBar,
    language: Language,
}

impl Progress {
    pub fn new(language: Language) -> Self {
        Self { bar: ProgressBar::no_length().with_finish(ProgressFinish::AndClear), language }
    }

    pub fn show(&self, update: &Update) {
        match update {
            _ if self.bar.is_hidden() => {}
            Update::CaseStarted { done, total, name } => self.count(*done, *total, name),
            other => wording::step(other).iter().for_each(|step| self.say(step)),
        }
    }

    /// Keeps whole lines in view above the progress. `false` if no progress can be drawn.
    pub fn pin(&self, lines: &str) -> bool {
        let has_colour = AutoStream::choice(&io::stderr()) != ColorChoice::Never;
        self.bar.set_prefix(if has_colour { lines.into() } else { strip_str(lines).to_string() });
        self.bar.force_draw();
        !self.bar.is_hidden()
    }

    pub fn say(&self, message: &Text) {
        self.draw("{prefix}{wide_msg}", message.get(self.language).into());
    }

    pub fn count(&self, done: usize, total: usize, name: &str) {
        self.bar.update(|state| {
            state.set_len(total as u64);
            state.set_pos(done as u64);
        });
        self.draw("{prefix}[{bar:24}] {pos}/{len} {wide_msg}", printable(name));
    }

    fn draw(&self, template: &str, message: String) {
        let style = ProgressStyle::with_template(template).expect("the templates are constants");
        self.bar.set_style(style.progress_chars("=> "));
        self.bar.set_message(message);
    }
}
