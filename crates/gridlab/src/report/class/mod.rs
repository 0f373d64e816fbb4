//! The results of a class: as a table, a spreadsheet, web pages and JSON.

mod pages;
mod results;
mod tables;

pub use pages::{index_page, student_page};
pub use results::{Results, Row, json};
pub use tables::{table, write_csv};
