//! Remembers what a problem's programs have said, from one run to the next.

use std::collections::HashMap;
use std::fs;
use std::io::Write;
use std::sync::{Arc, Mutex};

use super::archive::{Cache, Key, touch};
use crate::error::Result;
use crate::parallel::lock;

/// A larger value is an entry of its own in the cache.
const MAX_LISTED_BYTES: usize = 16 << 10;
/// The list keeps what was used in this run, and then older values up to this size.
const MAX_LIST_BYTES: usize = 4 << 20;

type Digest = [u8; 32];

/// Values by all that they depend on. The small ones share one entry, which is written on drop.
pub(crate) struct Memo {
    cache: Option<Arc<Cache>>,
    list_key: Key,
    list: Mutex<Option<List>>,
}

#[derive(Default)]
struct List {
    used: HashMap<Digest, Vec<u8>>,
    older: HashMap<Digest, Vec<u8>>,
    has_grown: bool,
}

impl Memo {
    /// `list_key` only says which values are kept together.
    pub fn new(cache: Option<Arc<Cache>>, list_key: Key) -> Self {
        Self { cache, list_key, list: Mutex::default() }
    }

    pub fn get(&self, key: &Key) -> Option<Vec<u8>> {
        let listed = self.with_list(|list| {
            let digest = key.digest();
            list.used.extend(list.older.remove_entry(&digest));
            list.used.get(&digest).cloned()
        });
        listed.or_else(|| self.cache.as_ref()?.read(key))
    }

    pub fn put(&self, key: &Key, value: &[u8]) {
        if value.len() <= MAX_LISTED_BYTES {
            self.with_list(|list| {
                list.used.insert(key.digest(), value.into());
                list.has_grown = true;
            });
        } else if let Some(cache) = &self.cache {
            cache.write(key, value);
        }
    }

    /// An error is not remembered.
    pub fn get_or_make(
        &self,
        key: &Key,
        make: impl FnOnce() -> Result<Vec<u8>>,
    ) -> Result<Vec<u8>> {
        self.get(key).map_or_else(|| make().inspect(|value| self.put(key, value)), Ok)
    }

    fn with_list<T>(&self, work: impl FnOnce(&mut List) -> T) -> T {
        work(lock(&self.list).get_or_insert_with(|| {
            let stored = self.cache.as_ref().and_then(|cache| cache.read(&self.list_key));
            List { older: records(&stored.unwrap_or_default()).collect(), ..List::default() }
        }))
    }
}

impl Drop for Memo {
    fn drop(&mut self) {
        let list = lock(&self.list).take().filter(|list| list.has_grown);
        let (Some(cache), Some(mut list)) = (&self.cache, list) else { return };
        // Another run may have added to the list since it was read.
        let stored = cache.read(&self.list_key).unwrap_or_default();
        list.older.extend(records(&stored).filter(|(digest, _)| !list.used.contains_key(digest)));
        let mut bytes = Vec::new();
        for (digest, value) in list.used.iter().chain(&list.older) {
            if bytes.len() >= MAX_LIST_BYTES {
                break;
            }
            bytes.extend([&digest[..], &(value.len() as u32).to_le_bytes(), value].concat());
        }
        cache.write(&self.list_key, &bytes);
    }
}

fn records(mut bytes: &[u8]) -> impl Iterator<Item = (Digest, Vec<u8>)> {
    std::iter::from_fn(move || {
        let (digest, rest) = bytes.split_first_chunk()?;
        let (length, rest) = rest.split_first_chunk()?;
        let value;
        (value, bytes) = rest.split_at_checked(u32::from_le_bytes(*length) as usize)?;
        Some((*digest, value.into()))
    })
}

impl Cache {
    /// An entry that is plain bytes, with their checksum after them.
    pub fn read(&self, key: &Key) -> Option<Vec<u8>> {
        let path = self.folder.join(key.name());
        let mut bytes = fs::read(&path).ok()?;
        let checksum = bytes.split_off(bytes.len().checked_sub(4)?);
        touch(&path);
        (checksum == crc32fast::hash(&bytes).to_le_bytes()).then_some(bytes)
    }

    pub fn write(&self, key: &Key, bytes: &[u8]) {
        let _ = self.put(&self.folder.join(key.name()), |file| {
            file.write_all(bytes)?;
            file.write_all(&crc32fast::hash(bytes).to_le_bytes())
        });
    }
}

#[test]
fn values_of_any_size_outlast_the_run_and_damaged_ones_are_forgotten() {
    let root = tempfile::tempdir().unwrap();
    let cache = Arc::new(Cache::new(root.path()).unwrap());
    let open = || Memo::new(Some(Arc::clone(&cache)), Key::default());
    let values = [0, 3, MAX_LISTED_BYTES + 1].map(|size| vec![7; size]);
    let key = |value: &[u8]| Key::default().with(value.len().to_string());
    for value in &values {
        open().put(&key(value), value);
    }
    assert!(values.iter().all(|value| open().get(&key(value)).as_ref() == Some(value)));

    for key in [Key::default(), key(&values[2])] {
        let path = cache.folder.join(key.name());
        let mut bytes = fs::read(&path).unwrap();
        bytes[33] ^= 1;
        fs::write(path, bytes).unwrap();
    }
    assert!(values.iter().all(|value| open().get(&key(value)).is_none()));
}

#[test]
fn two_runs_at_once_keep_each_other_s_values() {
    let root = tempfile::tempdir().unwrap();
    let cache = Arc::new(Cache::new(root.path()).unwrap());
    let open = || Memo::new(Some(Arc::clone(&cache)), Key::default());
    let keys = ["one", "other"].map(|name| Key::default().with(name));
    let runs = [open(), open()];
    runs.iter().zip(&keys).for_each(|(run, key)| run.put(key, b"value"));
    drop(runs);
    assert!(keys.iter().all(|key| open().get(key).is_some()));
}
