//! Reads every entry of a zip, even one whose name another entry has too.

use std::collections::HashSet;
use std::fs::File;
use std::io::{self, BufReader, Read, Seek, SeekFrom};

use zip::ZipArchive;

const RECORD_SIGNATURE: &[u8] = b"PK\x01\x02";
/// The fixed part of a record of the central directory, which its name follows.
const RECORD_BYTES: usize = 46;
const MAX_DIRECTORY_BYTES: u64 = 256 << 20;

/// The archive, and the name of each entry as it is stored.
pub fn open(file: File) -> io::Result<(ZipArchive<Patched>, Vec<Vec<u8>>)> {
    let archive = ZipArchive::new(Patched {
        file: BufReader::new(file),
        start: u64::MAX,
        directory: Vec::new(),
    })?;
    if !archive.has_duplicate_names() {
        let names = archive.file_names_raw().map(Vec::from).collect();
        return Ok((archive, names));
    }
    // The library keeps one entry for each name, so it is shown a directory in which they all differ.
    let (start, mut directory) = (archive.central_directory_start(), Vec::new());
    let mut file = archive.into_inner().file;
    file.seek(SeekFrom::Start(start))?;
    file.by_ref().take(MAX_DIRECTORY_BYTES).read_to_end(&mut directory)?;
    let names = make_names_distinct(&mut directory);
    let archive = ZipArchive::new(Patched { file, start, directory })?;
    if archive.len() == names.len() {
        Ok((archive, names))
    } else {
        Err(io::ErrorKind::InvalidData.into())
    }
}

/// Gives the names as they were.
fn make_names_distinct(mut directory: &mut [u8]) -> Vec<Vec<u8>> {
    let (mut names, mut seen) = (Vec::new(), HashSet::new());
    while directory.starts_with(RECORD_SIGNATURE) && directory.len() >= RECORD_BYTES {
        let [name, extra, comment] = [28, 30, 32]
            .map(|at| usize::from(u16::from_le_bytes([directory[at], directory[at + 1]])));
        let Some((record, rest)) =
            directory.split_at_mut_checked(RECORD_BYTES + name + extra + comment)
        else {
            break;
        };
        let name = &mut record[RECORD_BYTES..RECORD_BYTES + name];
        names.push(name.to_vec());
        if !seen.insert(name.to_vec()) {
            // Control characters, which no real name has.
            for (place, byte) in name.iter_mut().take(4).enumerate() {
                *byte = 1 + (names.len() >> (4 * place) & 0xF) as u8;
            }
        }
        directory = rest;
    }
    names
}

/// A file whose bytes from `start` on are `directory`.
pub struct Patched {
    file: BufReader<File>,
    start: u64,
    directory: Vec<u8>,
}

impl Read for Patched {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.directory.is_empty() {
            return self.file.read(buffer);
        }
        let (position, length) = (self.file.stream_position()?, self.file.read(buffer)?);
        for (byte, at) in buffer[..length].iter_mut().zip(position..) {
            *byte = at
                .checked_sub(self.start)
                .and_then(|at| self.directory.get(at as usize))
                .map_or(*byte, |patch| *patch);
        }
        Ok(length)
    }
}

impl Seek for Patched {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.file.seek(to)
    }
}
