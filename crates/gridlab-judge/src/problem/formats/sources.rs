//! Reads a problem's programs, each with the files that it needs beside it.

use std::path::{Component, Path, PathBuf};

use super::root::{Root, file_name};
use crate::error::{Error, Result, Role};
use crate::files::{decode, read_start};
use crate::part::Part;
use crate::toolchain::{Runtime, Source};

const HEADER_EXTENSIONS: [&str; 5] = ["h", "hh", "hpp", "hxx", "inc"];

/// The program in the file `name`. `tag` is a language with perhaps a version, such as `cpp17`.
pub(super) fn file(root: &Root, name: &str, role: Role, tag: Option<&str>) -> Result<Part> {
    let runtime = match tag {
        Some(tag) => runtime_of_tag(tag),
        None => Runtime::of_file(name.as_ref()),
    };
    let source = runtime.map(|runtime| read(root, name, runtime, tag)).transpose()?;
    Ok(Part::new(role, root.shown(name), source))
}

/// The program in the file or the folder `name`, as a Kattis package has them.
pub(super) fn file_or_folder(root: &Root, name: &str, role: Role) -> Result<Part> {
    if !root.path(name).is_dir() {
        return file(root, name, role, name.ends_with(".py3").then_some("python3"));
    }
    let files = root.files(name, usize::MAX)?;
    let mut sources = Vec::new();
    for file in &files {
        if let Some(runtime) = Runtime::of_file(file.as_ref()) {
            sources.push((file, read(root, file, runtime, None)?));
        }
    }
    sources.sort_by_cached_key(|(file, source)| {
        let stem = file_name(file).split('.').next().unwrap_or_default().to_lowercase();
        let has_main = source.tokens().iter().any(|token| token.code() == Some("main"));
        (stem != "__main__", stem != "main", !has_main)
    });
    let mut sources = sources.into_iter();
    let Some((main, mut source)) = sources.next() else {
        return Ok(Part::new(role, root.shown(name), None));
    };
    let inside = |file: &str| file[name.len() + 1..].to_owned();
    for file in files.iter().filter(|&file| file != main) {
        if source.companions.iter().all(|(known, _)| *known != inside(file)) {
            source.companions.push((inside(file), read_file(&root.path(file))?));
        }
    }
    // A compiler is given one file, so that includes the other units.
    for (file, other) in sources {
        let directive = format!("#include \"{}\"", inside(file));
        if is_c_family(other.runtime)
            && is_c_family(source.runtime)
            && !source.text.contains(&directive)
        {
            source.text += &format!("\n{directive}\n");
        }
    }
    Ok(Part::new(role, root.shown(name), Some(source)))
}

fn runtime_of_tag(tag: &str) -> Option<&'static Runtime> {
    // Python 2 is another language, where C++14 is only another dialect.
    let language = tag.trim_end_matches(|c: char| c.is_ascii_digit());
    Runtime::named(tag).or_else(|| Runtime::named(language).filter(|_| !tag.starts_with("py")))
}

fn is_c_family(runtime: &Runtime) -> bool {
    matches!(runtime.name(), "c" | "cpp")
}

fn read(
    root: &Root,
    name: &str,
    runtime: &'static Runtime,
    dialect: Option<&str>,
) -> Result<Source> {
    let (path, shown) = (root.path(name), root.shown(name));
    let bytes = read_start(&path, Source::MAX_BYTES + 1).map_err(Error::reading(&shown))?;
    let mut source = Source::new(&shown.to_string_lossy(), &bytes, Some(runtime))?;
    source.dialect = dialect.map(String::from);
    let needs = if is_c_family(runtime) { header } else { module };
    source.text = gather(&path, &source.text, needs, &mut source.companions)?;
    Ok(source)
}

fn read_file(path: &Path) -> Result<Vec<u8>> {
    read_start(path, Source::MAX_BYTES).map_err(Error::reading(path))
}

/// Finds the file that a line of a source in some folder needs: its name there, and its path.
type Needs = fn(&str, &Path) -> Option<(String, PathBuf)>;

/// Adds what `text` needs to `companions`, and so on for those. Gives `text` as it must then read.
fn gather(
    path: &Path,
    text: &str,
    needs: Needs,
    companions: &mut Vec<(String, Vec<u8>)>,
) -> Result<String> {
    let mut gathered = String::with_capacity(text.len());
    for line in text.split_inclusive('\n') {
        let Some((written, found)) = path.parent().and_then(|folder| needs(line, folder)) else {
            gathered += line;
            continue;
        };
        // `../testlib.h` has to be copied within the folder of the build.
        let is_inside =
            Path::new(&written).components().all(|part| matches!(part, Component::Normal(_)));
        let name = if is_inside {
            &written
        } else {
            written.rsplit(['/', '\\']).next().unwrap_or_default()
        };
        gathered += &line.replace(&written, name);
        if companions.iter().all(|(known, _)| known != name) {
            let nth = companions.len();
            companions.push((name.into(), Vec::new()));
            companions[nth].1 =
                gather(&found, &decode(&read_file(&found)?), needs, companions)?.into();
        }
    }
    Ok(gathered)
}

/// Looks in the folder and in each above it, and in their `third_party/testlib`.
fn header(line: &str, folder: &Path) -> Option<(String, PathBuf)> {
    let rest = line.trim_start().strip_prefix('#')?.trim_start().strip_prefix("include")?;
    let name = rest.trim_start().strip_prefix(['"', '<'])?.split(['"', '>']).next()?;
    HEADER_EXTENSIONS.contains(&name.rsplit_once('.')?.1).then_some(())?;
    let places =
        folder.ancestors().flat_map(|above| [above.into(), above.join("third_party/testlib")]);
    Some((name.into(), places.map(|place| place.join(name)).find(|path| path.is_file())?))
}

/// A Python module in the same folder.
fn module(line: &str, folder: &Path) -> Option<(String, PathBuf)> {
    let mut words =
        line.split(|c: char| c.is_whitespace() || c == ',').filter(|word| !word.is_empty());
    words.next().filter(|word| matches!(*word, "import" | "from"))?;
    let name = words.next().filter(|word| word.chars().all(|c| c.is_alphanumeric() || c == '_'))?;
    let name = format!("{name}.py");
    Some(folder.join(&name)).filter(|path| path.is_file()).map(|path| (name, path))
}
