//! A solution that is a function, as on Programmers. A harness at the end of its copy reads the
//! arguments as JSON, calls it, and prints what it returns.

mod harness;
mod signature;
mod values;

pub(super) use harness::{add_to_cpp, add_to_java, add_to_javascript, add_to_python};
pub use signature::Signature;
pub use values::{call_text, value_text, values_in};

use super::lexer::{Token, has_code};
use super::source::Source;
use crate::error::{Error, Rejection, Result};

/// What a harness prints before the value, after all that the function printed.
const RETURNED: &[u8] = b"\nreturned ";
/// The end of what it printed is shown.
const MAX_PRINTED_BYTES: usize = 8 << 10;
/// A program that has none of these takes no input.
const READERS: [&str; 12] = [
    "stdin",
    "input (",
    "open ( 0",
    "cin",
    "scanf",
    "getchar",
    "fread",
    "System . in",
    "readline",
    "readFileSync",
    "gets",
    "read ( 0",
];

impl Source {
    /// Whether it has a `solution` with a parameter, in a language that can call one.
    pub(crate) fn has_solution(&self) -> bool {
        let tokens = Vec::from_iter(self.tokens().into_iter().filter_map(Token::code));
        let is_it = |own: &[&str]| {
            own[0] == "solution" && (own[1] == "=" || own[1] == "(" && own[2] != ")")
        };
        self.runtime.add_harness.is_some() && tokens.windows(3).any(is_it)
    }

    /// Whether it is judged by what its `solution` returns: because the problem says so, or since it
    /// is no whole program.
    pub fn is_function(&self) -> bool {
        let is_whole = || {
            let tokens = self.tokens();
            self.runtime.is_compiled && self.has_main()
                || READERS
                    .iter()
                    .any(|reader| has_code(&tokens, &Vec::from_iter(reader.split(' '))))
        };
        !self.must_be_whole
            && self.text.contains("solution")
            && self.has_solution()
            && (self.signature.is_some() || !is_whole())
    }

    /// What its harness reads. `None` if `input` is no call.
    pub(crate) fn arguments(&self, input: &[u8]) -> Option<Vec<u8>> {
        let by_signature = self.signature.as_ref().and_then(|signature| signature.arguments(input));
        let values = by_signature.or_else(|| values_in(str::from_utf8(input).ok()?))?;
        serde_json::to_vec(&values).ok()
    }

    /// The same for an input that the user gave.
    pub(crate) fn require_arguments(&self, input: &[u8]) -> Result<Vec<u8>> {
        let input = gridlab_core::clean::tidied(input.into());
        self.arguments(&input).ok_or(Error::InvalidInput(String::new(), Rejection::NoCall(None)))
    }
}

/// What the function printed, and what it returned as answers are written.
pub fn split_output(output: &[u8]) -> (String, Vec<u8>) {
    let (printed, returned) = match memchr::memmem::rfind(output, RETURNED) {
        Some(at) => (&output[..at], &output[at + RETURNED.len()..]),
        None => (output, &[][..]),
    };
    let printed = &printed[printed.len().saturating_sub(MAX_PRINTED_BYTES)..];
    (String::from_utf8_lossy(printed).into(), as_answer(returned.into()))
}

/// One value in the one way that it is compared in. Anything else stays as it is.
pub fn as_answer(text: Vec<u8>) -> Vec<u8> {
    match str::from_utf8(&text).ok().and_then(values_in).as_deref() {
        Some([value]) => (value_text(value) + "\n").into(),
        _ => text,
    }
}
