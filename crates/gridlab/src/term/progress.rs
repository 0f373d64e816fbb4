//! One line of progress on standard error, drawn only on a terminal.

use gridlab_core::{Language, Text, text};
use gridlab_judge::Event;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::escape::printable;

pub struct Progress {
    bar: ProgressBar,
    language: Language,
}

impl Progress {
    pub fn new(language: Language) -> Self {
        Self { bar: ProgressBar::no_length().with_finish(ProgressFinish::AndClear), language }
    }

    pub fn show(&self, event: Event<'_>) {
        match event {
            _ if self.bar.is_hidden() => {}
            Event::Case { done, total, name } => self.count(done, total, name),
            Event::Building => self.say(&text!("Building", "컴파일 중")),
            Event::Stress { done } => {
                self.say(&text!(
                    "Stress: {done} random cases so far",
                    "스트레스 테스트: 랜덤 케이스 {done}개째"
                ));
            }
            Event::Shrinking { verdict, bytes } => self.say(&text!(
                "{code}. Looking for an input of fewer than {bytes} bytes",
                "{code}. {bytes}바이트보다 작은 반례를 찾는 중",
                code = verdict.code(),
            )),
            _ => {}
        }
    }

    fn say(&self, message: &Text) {
        self.draw("{wide_msg}", message.get(self.language).into());
    }

    pub fn count(&self, done: usize, total: usize, name: &str) {
        self.bar.update(|state| {
            state.set_len(total as u64);
            state.set_pos(done as u64);
        });
        self.draw("[{bar:24}] {pos}/{len} {wide_msg}", printable(name));
    }

    fn draw(&self, template: &str, message: String) {
        let style = ProgressStyle::with_template(template).expect("the templates are constants");
        self.bar.set_style(style.progress_chars("=> "));
        self.bar.set_message(message);
    }
}
