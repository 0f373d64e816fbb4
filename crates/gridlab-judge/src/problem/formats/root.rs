//! The files of a problem, by their names within it.

use std::cell::RefCell;
use std::fs;
use std::io::{ErrorKind, Read};
use std::path::{MAIN_SEPARATOR_STR, Path, PathBuf};

use gridlab_core::{Language, Text, clean};
use gridlab_spec::Spec;

use walkdir::WalkDir;

use crate::error::{Defect, Error, Result};
use crate::files::{is_hidden, name_within, open_regular, read_start};
use crate::machine::process::MIB;
use crate::problem::contents::{Input, WrittenSpec};
use crate::problem::{Omission, SPEC_FILE};

/// The most that an input or an answer may take.
const MAX_CASE_BYTES: u64 = 256 * MIB;
/// The most that settings or a statement may.
const MAX_TEXT_BYTES: u64 = 4 * MIB;
/// A longer file does not stand for a link.
const MAX_LINK_BYTES: u64 = 260;

/// A name has `/` between its parts on every system.
pub(super) struct Root {
    folder: PathBuf,
    /// What the user calls it, which for an archive is not where its files are.
    shown: PathBuf,
    unused: RefCell<Vec<Omission>>,
}

impl Root {
    pub fn new(folder: PathBuf, shown: &Path) -> Self {
        Self { folder, shown: shown.into(), unused: RefCell::default() }
    }

    pub fn note(&self, omission: Omission) {
        let mut unused = self.unused.borrow_mut();
        if !unused.contains(&omission) {
            unused.push(omission);
        }
    }

    /// All such files share one note.
    pub fn note_unused(&self, name: &str) {
        let (path, mut unused) = (self.shown(name), self.unused.borrow_mut());
        match unused
            .iter_mut()
            .find_map(|note| if let Omission::Files(paths) = note { Some(paths) } else { None })
        {
            Some(paths) if paths.contains(&path) => {}
            Some(paths) => paths.push(path),
            None => unused.push(Omission::Files(vec![path])),
        }
    }

    pub fn into_notes(self) -> Vec<Omission> {
        self.unused.into_inner()
    }

    /// The file at the top that is `STEM.yaml`, in any letter case and with either extension.
    pub fn yaml(&self, stem: &str) -> Result<Option<String>> {
        let usual = format!("{stem}.yaml");
        let is_it = |name: &String| {
            [&usual, &format!("{stem}.yml")].iter().any(|own| name.eq_ignore_ascii_case(own))
        };
        Ok(self.entries("", 1)?.into_iter().filter(is_it).min_by_key(|name| *name != usual))
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.join(name)
    }

    pub fn shown(&self, name: &str) -> PathBuf {
        let name = name.replace('/', MAIN_SEPARATOR_STR);
        if self.shown == Path::new(".") { name.into() } else { self.shown.join(name) }
    }

    pub fn error(&self, name: &str, defect: Defect) -> Error {
        Error::Problem(self.shown(name), defect)
    }

    pub fn bad_value(&self, name: &str, key: &str, value: impl ToString) -> Error {
        self.error(name, Defect::Value { key: key.into(), value: value.to_string() })
    }

    /// The files under `folder`, in order, down to `depth`. Hidden ones are passed over.
    pub fn files(&self, folder: &str, depth: usize) -> Result<Vec<String>> {
        let mut names = self.entries(folder, depth)?;
        // A link to nothing stays, so that reading it is an error.
        names.retain(|name| fs::metadata(self.path(name)).map_or(true, |about| about.is_file()));
        Ok(names)
    }

    /// As [`files`](Self::files), with the folders too. A link to a folder is followed if it stays in the
    /// problem, and is otherwise noted.
    pub fn entries(&self, folder: &str, depth: usize) -> Result<Vec<String>> {
        let mut names = Vec::new();
        self.walk(folder, depth, &mut |name| {
            names.push(name.into());
            true
        })?;
        Ok(names)
    }

    /// `visit` says whether to look inside.
    pub fn walk(
        &self,
        folder: &str,
        depth: usize,
        visit: &mut dyn FnMut(&str) -> bool,
    ) -> Result<()> {
        if !self.path(folder).is_dir() {
            return Ok(());
        }
        let mut walk = WalkDir::new(self.path(folder))
            .min_depth(1)
            .max_depth(depth)
            .follow_links(true)
            .sort_by_file_name()
            .into_iter();
        while let Some(entry) = walk.next() {
            let (path, is_folder) = match entry {
                Ok(entry) => (entry.path().to_owned(), entry.file_type().is_dir()),
                Err(cause) => match cause.path() {
                    Some(path) if path.is_symlink() && !path.exists() => (path.into(), false),
                    Some(path)
                        if cause.depth() > 0
                            && (cause.loop_ancestor().is_some() || folder.is_empty()) =>
                    {
                        self.note_unused(&name_within(&self.folder, path));
                        continue;
                    }
                    _ => return Err(Error::Read(self.shown(folder), cause.into())),
                },
            };
            let name = name_within(&self.folder, &path);
            let leads_out = is_folder && path.is_symlink() && !self.holds(&path);
            let is_entered = !is_hidden(&path) && visit(&name);
            if is_entered && leads_out && name.matches('/').count() + 1 < depth {
                self.note_unused(&name);
            }
            if is_folder && (leads_out || !is_entered) {
                walk.skip_current_dir();
            }
        }
        Ok(())
    }

    fn holds(&self, path: &Path) -> bool {
        fs::canonicalize(path).is_ok_and(|real| real.starts_with(&self.folder))
    }

    pub fn input(&self, name: &str) -> Result<Input> {
        self.case_file(name).map(|(path, bytes)| Input::File { path, bytes })
    }

    pub fn answer(&self, name: &str) -> Result<PathBuf> {
        Ok(self.case_file(name)?.0)
    }

    /// The path and the size of an input or an answer.
    fn case_file(&self, name: &str) -> Result<(PathBuf, u64)> {
        let size = |path: &Path| {
            let about = open_regular(path).and_then(|file| file.metadata());
            about.map(|about| about.len()).map_err(Error::reading(&self.shown(name)))
        };
        let mut path = self.path(name);
        if size(&path)? <= MAX_LINK_BYTES {
            path = self.written_link(&path).unwrap_or(path);
        }
        match size(&path)? {
            bytes @ ..=MAX_CASE_BYTES => Ok((path, bytes)),
            _ => Err(self.error(name, Defect::TooManyBytes(MAX_CASE_BYTES))),
        }
    }

    /// Git on Windows checks a link out as a file that holds its target.
    fn written_link(&self, path: &Path) -> Option<PathBuf> {
        let target = String::from_utf8(read_start(path, MAX_LINK_BYTES).ok()?).ok()?;
        let target = path.parent()?.join(Some(target).filter(|target| target.starts_with("../"))?);
        (target.extension() == path.extension() && target.is_file() && self.holds(&target))
            .then_some(target)
    }

    /// The problem's written spec, if it has one.
    pub fn spec(&self) -> Result<Option<WrittenSpec>> {
        let (Some(text), path) = (self.text(SPEC_FILE)?, self.shown(SPEC_FILE)) else {
            return Ok(None);
        };
        match Spec::parse(&text) {
            Ok(spec) => Ok(Some(WrittenSpec { path, spec })),
            Err(error) => Err(Error::Spec(path, Box::new(error))),
        }
    }

    /// `None` if there is no such file.
    pub fn text(&self, name: &str) -> Result<Option<String>> {
        match open_regular(&self.path(name)) {
            Err(cause) if cause.kind() == ErrorKind::NotFound => Ok(None),
            file => {
                let shown = self.shown(name);
                let mut file = file.map_err(Error::reading(&shown))?;
                Ok(Some(clean::text(&read_up_to(&shown, &mut file, MAX_TEXT_BYTES)?)))
            }
        }
    }

    /// For each reader `STEM.LANG.EXTENSION`, or else `STEM.EXTENSION`, or else another language.
    pub fn document(&self, folder: &str, stem: &str, extension: &str) -> Result<Option<Text>> {
        let mut found = Vec::new();
        for name in self.files(folder, 1)? {
            let code =
                file_name(&name).strip_prefix(stem).and_then(|rest| rest.strip_suffix(extension));
            if let Some(code) = code.filter(|code| code.starts_with('.') && code.ends_with('.')) {
                found.push((
                    code.trim_matches('.').to_owned(),
                    self.text(&name)?.unwrap_or_default(),
                ));
            }
        }
        let best = |language| {
            let order = [if language == Language::Korean { "ko" } else { "en" }, "", "en"];
            let rank = |code: &str| order.iter().take_while(|&&wanted| wanted != code).count();
            found.iter().min_by_key(|(code, _)| rank(code)).map_or("", |(_, text)| text)
        };
        Ok((!found.is_empty()).then(|| Text::from_fn(best)))
    }
}

pub(super) fn file_name(name: &str) -> &str {
    name.rsplit('/').next().unwrap_or(name)
}

/// All of an input or an answer.
pub fn read_case(name: &Path, source: &mut dyn Read) -> Result<Vec<u8>> {
    read_up_to(name, source, MAX_CASE_BYTES)
}

fn read_up_to(name: &Path, source: &mut dyn Read, max_bytes: u64) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(max_bytes + 1).read_to_end(&mut bytes).map_err(Error::reading(name))?;
    if bytes.len() as u64 > max_bytes {
        return Err(Error::Problem(name.into(), Defect::TooManyBytes(max_bytes)));
    }
    Ok(bytes)
}
