//! A format and its expressions as a spec writes them.

use super::{Expr, Format, Op, Part, ScopeId, Times, parse_number};

impl Format {
    /// Adds the lines of `id` to `lines`, and notes in the format which line has each part.
    pub fn print(&mut self, id: ScopeId, indent: usize, lines: &mut Vec<String>) {
        let (margin, mut words) = (" ".repeat(indent), Vec::new());
        self.scopes[id].spec_lines.clear();
        for part in self.scopes[id].parts.clone() {
            let spec_line = lines.len() + 1;
            self.scopes[id].spec_lines.push(spec_line);
            match part {
                Part::Value(field) => {
                    self.fields[field].spec_line = spec_line;
                    words.push(self.fields[field].name.clone());
                }
                Part::Fixed(word) => words.push(fixed(&word)),
                Part::EndOfLine if words.is_empty() => lines.push(format!("{margin}\"\"")),
                Part::EndOfLine => {
                    lines.push(margin.clone() + &std::mem::take(&mut words).join(" "))
                }
                Part::Repeat(list) if self.scopes[list].is_list => {
                    self.scopes[list].spec_line = spec_line;
                    self.print(list, 0, lines);
                    let count = self.scopes[list].count().map(|count| self.expr_text(count));
                    let names = self.scopes[list].fields().map(|item| &self.fields[item].name);
                    words.extend(
                        names.map(|name| format!("{name}[{}]", count.as_deref().unwrap_or(""))),
                    );
                }
                Part::Repeat(inner) => {
                    let times = match &self.scopes[inner].times {
                        Times::Counted(count) => self.expr_text(count),
                        Times::Until(last) => format!(
                            "until {}",
                            Vec::from_iter(last.iter().map(|word| fixed(word))).join(" ")
                        ),
                        _ => "to end".to_owned(),
                    };
                    lines.push(format!("{margin}repeat {times}:"));
                    self.scopes[inner].spec_line = spec_line;
                    self.print(inner, indent + 4, lines);
                }
                Part::OneOf { options, .. } => {
                    lines.push(format!("{margin}one of:"));
                    for option in options {
                        self.scopes[option].spec_line = lines.len() + 1;
                        self.print(option, indent + 4, lines);
                    }
                }
            }
        }
    }

    /// Of integers. A decimal's places are not shown.
    pub fn expr_text(&self, expr: &Expr) -> String {
        self.operand_text(expr, 0)
    }

    /// In brackets if it binds more loosely than `least`.
    fn operand_text(&self, expr: &Expr, least: u8) -> String {
        let (op, a, b) = match expr {
            Expr::Number(number @ ..0) if least > 1 => return format!("({number})"),
            Expr::Number(number) => return number.to_string(),
            Expr::Field(id) if self.fields[*id].is_number() => {
                return self.fields[*id].name.clone();
            }
            Expr::Field(id) => return format!("len({})", self.fields[*id].name),
            Expr::Place(_) => return "i".to_owned(),
            Expr::Abs(inner) => return format!("abs({})", self.expr_text(inner)),
            Expr::Binary(op, a, b) => (op, a, b),
        };
        let (sign, binding) = match op {
            Op::Add => ("+", 1),
            Op::Subtract => ("-", 1),
            Op::Multiply => ("*", 2),
            Op::Divide => ("/", 2),
            Op::Remainder => (" % ", 2),
            Op::Power => ("^", 3),
            Op::Min => return format!("min({}, {})", self.expr_text(a), self.expr_text(b)),
            Op::Max => return format!("max({}, {})", self.expr_text(a), self.expr_text(b)),
        };
        let left = match (op, &**a) {
            (Op::Subtract, Expr::Number(0)) => String::new(),
            _ => self.operand_text(a, binding + u8::from(*op == Op::Power)),
        };
        let text = format!("{left}{sign}{}", self.operand_text(b, binding + 1));
        if binding < least { format!("({text})") } else { text }
    }
}

fn fixed(word: &str) -> String {
    if parse_number(word.as_bytes(), 0).is_some() { word.to_owned() } else { format!("\"{word}\"") }
}
