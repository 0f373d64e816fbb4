//! Removes a folder in whatever state a program has left it.

use std::fs;
use std::path::Path;

/// Each inner folder is first moved to the top, so no path grows long and no call nests, however
/// deep the tree. What cannot be removed is left.
pub(crate) fn remove_tree(root: &Path) {
    let (mut pending, mut moved) = (vec![root.to_owned()], 0u64);
    open_up(root);
    while let Some(folder) = pending.pop() {
        let entries: Vec<_> = fs::read_dir(&folder).into_iter().flatten().flatten().collect();
        for entry in entries {
            let path = entry.path();
            if !entry.file_type().is_ok_and(|kind| kind.is_dir()) {
                // On Windows a link to a folder is removed as a folder is.
                let _ = fs::remove_file(&path).or_else(|_| fs::remove_dir(&path));
                continue;
            }
            open_up(&path);
            moved += 1;
            let top = root.join(format!(".{}-{moved}", std::process::id()));
            if folder == root {
                pending.push(path);
            } else if fs::rename(&path, &top).is_ok() {
                pending.push(top);
            }
        }
        if folder != root {
            let _ = fs::remove_dir(folder);
        }
    }
    let _ = fs::remove_dir(root);
}

/// Gives the owner back every permission on a folder.
pub(crate) fn open_up(folder: &Path) {
    #[cfg(unix)]
    let _ = fs::set_permissions(folder, std::os::unix::fs::PermissionsExt::from_mode(0o700));
    #[cfg(not(unix))]
    let _ = folder;
}

#[cfg(unix)]
#[test]
fn a_tree_goes_though_it_is_locked_and_deeper_than_any_path_and_a_link_is_not_followed() {
    use std::os::unix::fs::PermissionsExt;

    let outer = tempfile::tempdir().unwrap();
    let [root, new, kept] = ["root", "new", "kept"].map(|name| outer.path().join(name));
    fs::create_dir_all(kept.join("file")).unwrap();
    fs::create_dir(&root).unwrap();
    std::os::unix::fs::symlink(&kept, root.join("link")).unwrap();
    for _ in 0..3000 {
        fs::create_dir(&new).unwrap();
        fs::rename(&root, new.join("deeper")).unwrap();
        fs::set_permissions(new.join("deeper"), fs::Permissions::from_mode(0o0)).unwrap();
        fs::rename(&new, &root).unwrap();
    }
    remove_tree(&root);
    assert!(!root.exists() && kept.join("file").exists());
}
