//! The table of languages, and building and running a program in any of them.

mod build;
mod companions;
mod compiler;
mod dependencies;
mod diagnosis;
mod environment;
mod executable;
mod fallback;
mod header;
mod languages;
pub(crate) mod lexer;
mod linker;
mod pitfall;
mod prebuilt;
pub(crate) mod program;
mod run_folder;
mod runtime;
mod sandbox;
mod source;
mod template;

pub use build::BuildFailure;
pub(crate) use build::{build, build_in, build_sanitized};
pub use companions::ReadNeighbour;
pub use diagnosis::Diagnosis;
pub(crate) use diagnosis::Symptom;
pub(crate) use executable::{Executable, Outcome, Request};
pub use header::MissingHeader;
pub(crate) use header::build_part;
pub(crate) use pitfall::Pitfall;
pub use pitfall::SlowIo;
pub(crate) use run_folder::path_argument;
pub(crate) use runtime::Profile;
pub use runtime::Runtime;
pub(crate) use sandbox::Sandbox;
pub use source::Source;
