//! A hint to ext4 that speeds up the largest `solve`. It changes no result.

use std::fs::File;

use rustix::fs::{FallocateFlags, FsWord, fallocate, fstatfs};

/// From statfs(2).
const EXT4_SUPER_MAGIC: FsWord = 0xEF53;

/// Tells ext4 that `length` bytes will be appended, which spares it reserving them block by block.
/// Other file systems gain nothing or lose.
pub fn announce_length(file: &File, length: u64) {
    if let Ok(metadata) = file.metadata()
        && metadata.is_file()
        && fstatfs(file).is_ok_and(|system| system.f_type == EXT4_SUPER_MAGIC)
    {
        // If there is no room, the write reports it.
        let _ = fallocate(file, FallocateFlags::KEEP_SIZE, metadata.len(), length);
    }
}
