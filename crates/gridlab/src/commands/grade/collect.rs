//! Finds the submissions in files, folders and zip archives. An archive is read, never unpacked.

use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::{self, BufReader, Cursor, Read, Seek};
use std::path::{Path, PathBuf};

use gridlab_core::decode_text;
use gridlab_core::{Text, text};
use gridlab_judge::{Error, Runtime, Source};
use unicode_normalization::UnicodeNormalization;
use walkdir::WalkDir;
use zip::ZipArchive;

use crate::errors::CommandError;
use crate::files::{Spool, Spooled};

/// A course system's archive may hold each student's own.
const MAX_NESTING: usize = 3;
const MAX_INNER_ARCHIVE_BYTES: u64 = 64 << 20;
/// For all that is read from one archive, with those inside it.
const MAX_UNPACKED_BYTES: u64 = 1 << 30;

pub struct Submission {
    pub path: String,
    pub runtime: Option<&'static Runtime>,
    /// Its bytes, or why it cannot be judged.
    pub content: Result<Spooled, Text>,
}

#[derive(Default)]
pub struct Collected {
    /// In the order of their paths.
    pub submissions: Vec<Submission>,
    /// How many files are no source.
    pub passed_over: usize,
}

pub fn collect(
    paths: &[PathBuf],
    runtime: Option<&'static Runtime>,
    spool: &Spool,
) -> Result<Collected, CommandError> {
    let mut collector =
        Collector { found: Collected::default(), runtime, spool, unpacked_bytes: 0 };
    for root in paths {
        if !fs::metadata(root).map_err(CommandError::reading(root))?.is_dir() {
            collector.file(root)?;
            continue;
        }
        let is_walked = |entry: &walkdir::DirEntry| {
            entry.depth() == 0 || !is_hidden(&decode_name(entry.file_name()))
        };
        for entry in WalkDir::new(root).into_iter().filter_entry(is_walked) {
            match entry {
                Ok(entry) if entry.file_type().is_file() => collector.file(entry.path())?,
                Ok(entry) if entry.file_type().is_dir() || entry.depth() == 0 => {}
                Ok(entry) => collector.link(name_of(entry.path())),
                Err(error) => {
                    let path = name_of(error.path().unwrap_or(root));
                    collector.unreadable(path, io::Error::other(error));
                }
            }
        }
    }
    let mut found = collector.found;
    found.submissions.sort_by(|a, b| a.path.cmp(&b.path));
    // A file may be named twice. An archive's two entries of one name are both kept.
    found.submissions.dedup_by(|a, b| a.path == b.path && Path::new(&a.path).exists());
    Ok(found)
}

/// What editors and archivers leave behind, which may have a source's extension.
fn is_hidden(name: &str) -> bool {
    name.starts_with('.') && !matches!(name, "." | "..") || name == "__MACOSX"
}

/// Windows in Korea writes names in CP949.
fn decode_name(name: impl AsRef<OsStr>) -> String {
    decode_text(name.as_ref().as_encoded_bytes()).into()
}

fn name_of(path: &Path) -> String {
    let path = path.strip_prefix(".").unwrap_or(path);
    path.iter().map(decode_name).collect::<PathBuf>().to_string_lossy().into()
}

fn is_archive(name: &str) -> bool {
    name.to_lowercase().ends_with(".zip")
}

struct Collector<'a> {
    found: Collected,
    runtime: Option<&'static Runtime>,
    spool: &'a Spool,
    unpacked_bytes: u64,
}

impl Collector<'_> {
    fn file(&mut self, path: &Path) -> Result<(), CommandError> {
        let name = name_of(path);
        if !is_archive(&name) {
            return self.source(name, || File::open(path));
        }
        self.unpacked_bytes = 0;
        match File::open(path) {
            Ok(file) => self.archive(name, BufReader::new(file), 1)?,
            Err(cause) => self.unreadable(name, cause),
        }
        Ok(())
    }

    /// `--runtime` applies to the sources of its own language, and to plain text.
    fn runtime_of(&self, name: &str) -> Option<&'static Runtime> {
        let path = Path::new(name);
        let is_plain_text = path.extension().is_none_or(|extension| extension == "txt");
        self.runtime.filter(|runtime| is_plain_text || runtime.takes(path))
    }

    /// Counts a file that is not.
    fn is_source(&mut self, name: &str) -> bool {
        let is_source =
            !matches!(Source::new(name, &[], self.runtime_of(name)), Err(Error::UnknownRuntime(_)));
        self.found.passed_over += usize::from(!is_source);
        is_source
    }

    fn source<R: Read>(
        &mut self,
        name: String,
        open: impl FnOnce() -> io::Result<R>,
    ) -> Result<(), CommandError> {
        if !self.is_source(&name) {
            return Ok(());
        }
        match open().and_then(|file| self.read(file, Source::MAX_BYTES + 1)) {
            Ok(bytes) => self.push(name, Ok(self.spool.push(&bytes)?)),
            Err(cause) => self.unreadable(name, cause),
        }
        Ok(())
    }

    fn read(&mut self, file: impl Read, max_bytes: u64) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        let length = file.take(max_bytes).read_to_end(&mut bytes);
        self.unpacked_bytes += bytes.len() as u64;
        length.map(|_| bytes)
    }

    fn archive(
        &mut self,
        name: String,
        file: impl Read + Seek,
        depth: usize,
    ) -> Result<(), CommandError> {
        let mut archive = match ZipArchive::new(file) {
            Ok(archive) => archive,
            Err(cause) => {
                self.unreadable(name, cause.into());
                return Ok(());
            }
        };
        for nth in 0..archive.len() {
            if self.unpacked_bytes > MAX_UNPACKED_BYTES {
                let reason =
                    text!("the archive unpacks to over 1 GiB", "압축을 풀면 1 GiB가 넘습니다");
                self.push(name, Err(reason));
                break;
            }
            let Ok(entry) = archive.by_index_data(nth) else { continue };
            // macOS decomposes Hangul, and some archivers write Windows' separator.
            let inner: String = decode_text(entry.name_raw()).replace('\\', "/").nfc().collect();
            let path = format!("{name}/{inner}");
            if inner.ends_with('/') || inner.split('/').any(is_hidden) {
                continue;
            } else if entry.is_symlink() {
                self.link(path);
            } else if is_archive(&inner) && depth < MAX_NESTING {
                let entry = archive.by_index(nth).map_err(io::Error::from);
                match entry.and_then(|entry| self.read(entry, MAX_INNER_ARCHIVE_BYTES)) {
                    Ok(bytes) => self.archive(path, Cursor::new(bytes), depth + 1)?,
                    Err(cause) => self.unreadable(path, cause),
                }
            } else {
                self.source(path, || Ok(archive.by_index(nth)?))?;
            }
        }
        Ok(())
    }

    /// A link could make a teacher's own file pass for a submission.
    fn link(&mut self, name: String) {
        if self.is_source(&name) {
            let reason = text!(
                "this is a link or a device, and not a file",
                "일반 파일이 아니라 링크나 장치입니다"
            );
            self.push(name, Err(reason));
        }
    }

    fn unreadable(&mut self, name: String, cause: io::Error) {
        let reason = CommandError::reading(name.as_ref())(cause).message();
        self.push(name, Err(reason));
    }

    fn push(&mut self, path: String, content: Result<Spooled, Text>) {
        let runtime = self.runtime_of(&path);
        self.found.submissions.push(Submission { path, runtime, content });
    }
}
