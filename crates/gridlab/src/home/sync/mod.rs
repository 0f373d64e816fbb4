//! Gets and updates collections. A new clone replaces the old one only once it is whole.

mod changes;
mod git;
mod links;
mod replacement;

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;

use changes::{Changes, synced_tree};
use gridlab_core::{Text, text};

use super::Home;
use crate::errors::CommandError;
use crate::files::{self, Staging};
use crate::term::{printable, printable_path};
use crate::wording::{self, plural};

pub const DEFAULT_URL: &str = "https://github.com/testcase-ac/testcase-ac";

/// A collection that is now up to date.
pub struct Synced {
    pub folder: PathBuf,
    pub is_changed: bool,
    /// Where the user's work in old clones went.
    pub kept: Vec<PathBuf>,
}

impl Synced {
    pub fn summary(&self, problems: usize) -> Text {
        let name = printable(&self.folder.file_name().unwrap_or_default().to_string_lossy());
        let (folder, s) = (printable_path(&self.folder), plural(problems));
        let state = match self.is_changed {
            true => text!(
                "{name}: got {problems} problem{s}, in {folder}",
                "{name}: 문제 {problems}개를 받았습니다. 위치: {folder}"
            ),
            false => text!(
                "{name}: already up to date, with {problems} problem{s}",
                "{name}: 이미 최신입니다. 문제 {problems}개"
            ),
        };
        let kept = self.kept.iter().map(|kept| {
            text!(
                "What you had changed in the old copy is kept in {kept}. What `gridlab add` keeps stays in use.",
                "이전 사본에서 직접 고친 것은 {kept} 폴더에 남겨 두었습니다. `gridlab add` 명령으로 추가한 것은 계속 쓰입니다.",
                kept = printable_path(kept),
            )
        });
        wording::lines([state].into_iter().chain(kept))
    }
}

pub fn trust_notice() -> Text {
    text!(
        "Judging a collection's problem runs its programs on this computer, with your rights. Sync only what you trust.",
        "문제 모음의 문제로 채점하면 그 안의 프로그램이 이 컴퓨터에서 사용자 권한으로 실행됩니다. 믿을 수 있는 것만 받으세요."
    )
}

impl Home {
    /// What a sync with no address updates: every clone, or where there is none, testcase-ac.
    pub fn collection_urls(&self) -> Vec<String> {
        let places = [self.collections(), replacement::waiting_folder(self)];
        let mut folders = places.map(|place| files::folders_in(&place)).concat();
        folders.sort_by(|one, other| one.file_name().cmp(&other.file_name()));
        folders.dedup_by(|one, other| one.file_name() == other.file_name());
        let urls: Vec<_> = folders.iter().filter_map(|folder| origin(folder)).collect();
        let has_default = urls.iter().any(|url| is_same(url, DEFAULT_URL))
            || folders.iter().any(|folder| folder.join("testcase/boj").is_dir());
        urls.into_iter().chain((!has_default).then(|| DEFAULT_URL.into())).collect()
    }
}

/// `has_problems` looks at the new clone before it replaces anything.
pub fn sync(
    home: &Home,
    url: &str,
    has_problems: &dyn Fn(&Path) -> bool,
    on_progress: &dyn Fn(&str),
    cancel: &AtomicBool,
) -> Result<Synced, CommandError> {
    let local = std::path::absolute(url).ok().filter(|path| path.exists());
    let url = local.as_deref().and_then(Path::to_str).unwrap_or(url);
    let collections = home.collections();
    fs::create_dir_all(&collections).map_err(CommandError::writing(&collections))?;
    let _lock = lock(&collections.join(".lock"))?;
    let finish = || replacement::finish(home).map_err(CommandError::writing(&collections));
    let mut kept = finish()?;
    let folder = folder_for(&collections, url);
    let staging = Staging::new_in(&collections).map_err(CommandError::writing(&collections))?;
    let new = staging.content();
    git::clone(url, &new, on_progress, cancel)?;
    links::copy_targets(&new).map_err(CommandError::writing(&collections))?;
    if !has_problems(&new) {
        return Err(CommandError::Trouble(text!(
            "{url} has no problems that gridlab can read, so nothing was changed",
            "{url} 저장소에는 gridlab이 읽을 수 있는 문제가 없어서 아무것도 바꾸지 않았습니다",
            url = printable(url),
        )));
    }
    if !folder.exists() {
        fs::rename(&new, &folder).map_err(CommandError::writing(&folder))?;
        return Ok(Synced { folder, is_changed: true, kept });
    }
    let is_changed = synced_tree(&folder) != synced_tree(&new)
        || !Changes::of(&folder).is_some_and(|changes| changes.is_empty());
    if is_changed {
        replacement::swap(home, &folder, &new).map_err(CommandError::writing(&folder))?;
        kept.extend(finish()?);
    }
    Ok(Synced { folder, is_changed, kept })
}

fn lock(path: &Path) -> Result<File, CommandError> {
    let file = File::create(path).map_err(CommandError::writing(path))?;
    match file.try_lock() {
        Err(TryLockError::WouldBlock) => Err(CommandError::Trouble(text!(
            "another sync is running; wait for it to end",
            "다른 곳에서 문제 모음을 받는 중입니다. 끝날 때까지 기다리세요"
        ))),
        // Some file systems have no locks.
        _ => Ok(file),
    }
}

fn origin(clone: &Path) -> Option<String> {
    git::ask(clone, &["config", "--get", "remote.origin.url"])
}

fn bare(url: &str) -> &str {
    let separators = ['/', '\\'];
    let url = url.trim_end_matches(separators);
    url.strip_suffix(".git").unwrap_or(url).trim_end_matches(separators).trim_end_matches("/.")
}

fn is_same(one: &str, other: &str) -> bool {
    bare(one) == bare(other)
}

/// The clone of `url`, or a free folder that is named after it.
fn folder_for(collections: &Path, url: &str) -> PathBuf {
    let is_its_clone = |folder: &PathBuf| origin(folder).is_some_and(|own| is_same(&own, url));
    let name = files::safe_name(bare(url).rsplit(['/', '\\', ':']).next().unwrap_or_default());
    let found = files::folders_in(collections).into_iter().find(is_its_clone);
    found
        .or_else(|| numbered(collections, &name).find(|path| !path.exists()))
        .expect("the names do not end")
}

fn numbered(parent: &Path, name: &str) -> impl Iterator<Item = PathBuf> {
    files::numbered_names(name).map(|name| parent.join(name))
}
