//! Writes to standard output and standard error.

use std::fs::File;
use std::io::{self, ErrorKind, Write};

use anstream::stream::{AsLockedWrite, RawStream};
use gridlab_core::{Language, Text, text};

use super::width::fit_to_stderr;
use crate::os;

/// Standard output could not be written to.
#[derive(Debug)]
pub struct OutputError(pub io::Error);

/// A reader that has left, as `head` does, is no error: the command keeps its own exit code.
fn unless_reader_left(written: io::Result<()>) -> Result<(), OutputError> {
    match written {
        Err(cause) if cause.kind() != ErrorKind::BrokenPipe => Err(OutputError(cause)),
        _ => Ok(()),
    }
}

/// Prints styled text to standard output, without the styles unless that is a terminal.
pub fn print(text: &str) -> Result<(), OutputError> {
    unless_reader_left(write(io::stdout(), os::pipe_encoder(&io::stdout()), text))
}

/// Prints an input, an answer or the text of a file exactly as it is.
pub fn print_bytes(bytes: &[u8]) -> Result<(), OutputError> {
    let mut out = io::stdout();
    unless_reader_left(out.write_all(bytes).and_then(|()| out.flush()))
}

/// For bytes that are made as they are written. The file is not buffered.
pub fn stream(write: impl FnOnce(File) -> io::Result<()>) -> Result<(), OutputError> {
    unless_reader_left(os::raw_stdout().and_then(write))
}

/// Prints a line of progress or advice to standard error.
pub fn note(text: &str) {
    // Advice that cannot be shown is no reason to stop.
    let _ = write(io::stderr(), os::pipe_encoder(&io::stderr()), &format!("{text}\n"));
}

fn write(
    mut stream: impl RawStream + AsLockedWrite,
    encoder: Option<fn(&str) -> Vec<u8>>,
    text: &str,
) -> io::Result<()> {
    if let Some(encode) = encoder {
        stream.write_all(&encode(&anstream::adapter::strip_str(text).to_string()))?;
        return stream.flush();
    }
    let mut stream = anstream::AutoStream::auto(stream);
    stream.write_all(text.as_bytes())?;
    stream.flush()
}

/// Prints advice to standard error, marked as a note.
pub fn advise(advice: &Text, language: Language) {
    let line = text!("note: {advice}", "참고: {advice}", advice = advice);
    note(&fit_to_stderr(line.get(language)));
}
