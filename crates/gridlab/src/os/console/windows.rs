//! The console on Windows.

#![allow(unsafe_code)]

use std::fs::File;
use std::io;
use std::os::windows::io::{AsHandle, AsRawHandle};
use std::time::Duration;

use windows_sys::Win32::Storage::FileSystem::{FILE_TYPE_PIPE, GetFileType};
use windows_sys::Win32::System::Console::{
    GetConsoleOutputCP, GetNumberOfConsoleInputEvents, INPUT_RECORD, KEY_EVENT, ReadConsoleInputW,
};

pub const END_OF_INPUT_KEYS: &str = "Ctrl-Z, Enter";

/// Standard output without the line buffer, which would cut each large write in two.
pub fn raw_stdout() -> io::Result<File> {
    Ok(File::from(io::stdout().as_handle().try_clone_to_owned()?))
}

/// How to encode text for `stream`, if not as UTF-8.
///
/// A console is written to in UTF-16, whatever its code page. But PowerShell, `more` and `findstr`
/// read a pipe in that code page. Git Bash, which sets `MSYSTEM`, reads UTF-8.
pub fn pipe_encoder(stream: &impl AsHandle) -> Option<fn(&str) -> Vec<u8>> {
    const KOREAN_CODE_PAGE: u32 = 949;
    // SAFETY: the handle is borrowed, and neither call takes a pointer.
    let (kind, code_page) =
        unsafe { (GetFileType(stream.as_handle().as_raw_handle()), GetConsoleOutputCP()) };
    let is_git_bash = std::env::var_os("MSYSTEM").is_some();
    (kind == FILE_TYPE_PIPE && code_page == KOREAN_CODE_PAGE && !is_git_bash).then_some(to_cp949)
}

fn to_cp949(text: &str) -> Vec<u8> {
    let mut bytes = Vec::new();
    for character in text.split_inclusive(|_| true) {
        // `EUC_KR` is CP949.
        let (encoded, _, is_missing) = encoding_rs::EUC_KR.encode(character);
        bytes.extend(if is_missing { b"?" } else { &*encoded });
    }
    bytes
}

/// Takes what is being pasted into the console, until it has been quiet for a tenth of a second,
/// and returns the first `limit` characters, as UTF-8.
pub fn drain_typed_input(limit: usize) -> Vec<u8> {
    let mut typed = Vec::new();
    loop {
        std::thread::sleep(Duration::from_millis(100));
        let events = waiting_events();
        if events.is_empty() {
            // The Enter key gives a carriage return.
            let text = String::from_utf16_lossy(&typed);
            return text.replace("\r\n", "\n").replace('\r', "\n").into_bytes();
        }
        let room = limit - typed.len();
        typed.extend(events.iter().filter_map(character).take(room));
    }
}

/// Removes the events from the console's queue, and does not wait for more.
fn waiting_events() -> Vec<INPUT_RECORD> {
    let console = io::stdin().as_raw_handle();
    let (mut waiting, mut read) = (0, 0);
    // SAFETY: `waiting` outlives the call, and a handle that is no console only fails it.
    if unsafe { GetNumberOfConsoleInputEvents(console, &mut waiting) } == 0 || waiting == 0 {
        return Vec::new();
    }
    let mut events = vec![INPUT_RECORD::default(); waiting as usize];
    // SAFETY: `events` has room for `waiting` records. On failure `read` stays 0.
    unsafe { ReadConsoleInputW(console, events.as_mut_ptr(), waiting, &mut read) };
    events.truncate(read as usize);
    events
}

/// The UTF-16 unit that a key press typed.
fn character(event: &INPUT_RECORD) -> Option<u16> {
    // SAFETY: both unions are initialised, and hold only integers.
    let (key, unit) = unsafe { (event.Event.KeyEvent, event.Event.KeyEvent.uChar.UnicodeChar) };
    (u32::from(event.EventType) == KEY_EVENT && key.bKeyDown != 0 && unit != 0).then_some(unit)
}

pub fn is_stdin_a_file() -> bool {
    use windows_sys::Win32::Storage::FileSystem::{FILE_TYPE_DISK, GetFileType};
    // SAFETY: it only asks about a handle, and may be given any.
    unsafe { GetFileType(io::stdin().as_raw_handle()) == FILE_TYPE_DISK }
}
