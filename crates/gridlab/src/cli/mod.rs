//! What the commands' arguments share: options, value parsers, and help in both languages.

pub mod arguments;
pub mod fresh;
pub mod help;
pub mod language;
pub mod limit_cases;
pub mod run_options;
pub mod usage;
