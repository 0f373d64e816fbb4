//! A report as web pages that need no other file and no network. The templates escape every value.

mod exhibit;
mod head;
mod index;
mod student;

pub use index::{index_page, page_path};
pub use student::student_page;
