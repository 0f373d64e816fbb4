//! A layout as the first part of a spec.

use super::{Block, Item, Layout, Times};
use crate::infer::token::integer;

impl Layout {
    pub fn text(&self, names: &[String]) -> String {
        let mut lines = Vec::new();
        print(&self.blocks, names, "", &mut lines);
        lines.join("\n") + "\n"
    }
}

fn print(blocks: &[Block], names: &[String], indent: &str, lines: &mut Vec<String>) {
    let deeper = format!("{indent}    ");
    for block in blocks {
        match block {
            Block::Line(forms) if forms.len() == 1 => {
                lines.push(indent.to_owned() + &form_text(&forms[0], names))
            }
            Block::Line(forms) => {
                lines.push(format!("{indent}one of:"));
                lines.extend(forms.iter().map(|form| deeper.clone() + &form_text(form, names)));
            }
            Block::Repeat(times, body) => {
                let times = match times {
                    Times::Counted(term) => term.text(names),
                    Times::Until(last) => {
                        format!(
                            "until {}",
                            Vec::from_iter(last.split_whitespace().map(fixed)).join(" ")
                        )
                    }
                    Times::ToEnd => "to end".to_owned(),
                };
                lines.push(format!("{indent}repeat {times}:"));
                print(body, names, &deeper, lines);
            }
        }
    }
}

fn form_text(items: &[Item], names: &[String]) -> String {
    let text = |item: &Item| match item {
        Item::Fixed(word) => fixed(word),
        Item::Value(id) => names[*id].clone(),
        Item::List(id, Times::Counted(term)) => format!("{}[{}]", names[*id], term.text(names)),
        Item::List(id, _) => format!("{}[]", names[*id]),
    };
    if items.is_empty() {
        "\"\"".to_owned()
    } else {
        Vec::from_iter(items.iter().map(text)).join(" ")
    }
}

fn fixed(word: &str) -> String {
    if integer(word.as_bytes()).is_some() { word.to_owned() } else { format!("\"{word}\"") }
}
