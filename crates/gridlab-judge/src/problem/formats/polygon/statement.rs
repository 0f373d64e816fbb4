//! Puts a statement together from Polygon's sections, whose text is LaTeX.

use gridlab_core::{Language, Text};

use crate::error::Result;
use crate::problem::contents::latex_block;
use crate::problem::formats::root::{Root, file_name};

/// Each section's file, and its heading.
pub(super) const STATEMENT: [(&str, Text); 7] = [
    ("name", Text::fixed("# ", "# ")),
    ("legend", Text::fixed("", "")),
    ("input", Text::fixed("## Input\n\n", "## 입력\n\n")),
    ("output", Text::fixed("## Output\n\n", "## 출력\n\n")),
    ("interaction", Text::fixed("## Interaction\n\n", "## 인터랙션\n\n")),
    ("scoring", Text::fixed("## Scoring\n\n", "## 배점\n\n")),
    ("notes", Text::fixed("## Notes\n\n", "## 노트\n\n")),
];
pub(super) const TUTORIAL: [(&str, Text); 1] = [("tutorial", Text::fixed("", ""))];

/// For each reader, in their own language if the package has that.
pub(super) fn read(root: &Root, sections: &[(&str, Text)]) -> Result<Option<Text>> {
    let mut written = Vec::new();
    for folder in
        root.entries("statement-sections", 1)?.iter().filter(|name| root.path(name).is_dir())
    {
        let language =
            if file_name(folder) == "korean" { Language::Korean } else { Language::English };
        let mut text = String::new();
        for (name, heading) in sections {
            if let Some(body) =
                root.text(&format!("{folder}/{name}.tex"))?.filter(|body| !body.trim().is_empty())
            {
                let body =
                    if *name == "name" { format!("{}\n", body.trim()) } else { latex_block(&body) };
                text += &format!("{}{body}\n", heading.get(language));
            }
        }
        written.extend((!text.is_empty()).then(|| (file_name(folder).to_owned(), text)));
    }
    let best = |language| {
        let wanted = if language == Language::Korean { "korean" } else { "english" };
        written
            .iter()
            .min_by_key(|(name, _)| (name != wanted, name != "english"))
            .map_or("", |(_, text)| text)
    };
    Ok((!written.is_empty()).then(|| Text::from_fn(best)))
}
