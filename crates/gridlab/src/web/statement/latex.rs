//! The LaTeX that statements use, as HTML that a parser has yet to tidy. An unknown command stays as it was written.

use super::{escaped, formula};
use crate::markdown::{Layout, MATHS};

const LIGATURES: [(&str, &str); 6] =
    [("---", "—"), ("--", "–"), ("``", "“"), ("''", "”"), ("<<", "«"), (">>", "»")];

pub fn to_html(latex: &str) -> String {
    let mut reader = Reader { rest: latex, html: "<p>".into(), groups: Vec::new(), tables: 0 };
    while let Some(character) = reader.rest.chars().next() {
        if !reader.maths() && !reader.ligature() {
            reader.rest = &reader.rest[character.len_utf8()..];
            reader.character(character);
        }
    }
    reader.html
}

/// What an open brace began.
#[derive(PartialEq)]
enum Group {
    Plain,
    Element(&'static str),
    /// An argument of an unknown command.
    Shown,
}

struct Reader<'a> {
    rest: &'a str,
    html: String,
    groups: Vec<Group>,
    tables: usize,
}

impl<'a> Reader<'a> {
    fn take(&mut self, start: &str) -> bool {
        self.rest.strip_prefix(start).map(|rest| self.rest = rest).is_some()
    }

    fn take_through(&mut self, end: &str) -> &'a str {
        let (inside, rest) = self.rest.split_once(end).unwrap_or((self.rest, ""));
        self.rest = rest;
        inside
    }

    fn skip_options(&mut self) {
        if self.take("[") {
            self.take_through("]");
        }
    }

    /// The next argument, unread.
    fn argument(&mut self) -> &'a str {
        self.skip_options();
        self.rest = self.rest.trim_start();
        if !self.take("{") {
            return "";
        }
        let mut depth = 1;
        let closes = |c| {
            depth += i32::from(c == '{') - i32::from(c == '}');
            depth == 0
        };
        let (inside, rest) = self.rest.split_once(closes).unwrap_or((self.rest, ""));
        self.rest = rest;
        inside
    }

    fn maths(&mut self) -> bool {
        let Some((_, end, layout)) = MATHS.into_iter().find(|(start, ..)| self.take(start)) else {
            return false;
        };
        let latex = self.take_through(end);
        self.html += &formula::to_html(latex, layout);
        true
    }

    /// Code has none, so that `--` in an input's format stays two hyphens.
    fn ligature(&mut self) -> bool {
        let is_code = self.groups.last() == Some(&Group::Element("code"));
        let found = LIGATURES.into_iter().find(|(typed, _)| !is_code && self.take(typed));
        found.map(|(_, printed)| self.html += printed).is_some()
    }

    fn character(&mut self, character: char) {
        match character {
            '\\' => self.command(),
            '%' => _ = self.take_through("\n"),
            '{' => self.groups.push(Group::Plain),
            '}' => match self.groups.pop() {
                Some(Group::Element(tag)) => self.html += &format!("</{tag}>"),
                Some(Group::Shown) => {
                    self.html += "}";
                    self.show_argument();
                }
                _ => {}
            },
            '~' => self.html += "&nbsp;",
            '&' if self.tables > 0 => self.html += "<td>",
            '\n' if self.tables == 0
                && self.rest.trim_start_matches([' ', '\t', '\r']).starts_with('\n') =>
            {
                self.rest = self.rest.trim_start();
                self.html += "<p>";
            }
            other => self.html += &escaped(other.encode_utf8(&mut [0; 4])),
        }
    }

    fn command(&mut self) {
        let letters = self.rest.find(|c: char| !c.is_ascii_alphabetic()).unwrap_or(self.rest.len());
        let first = self.rest.chars().next().map_or(0, char::len_utf8);
        let name;
        (name, self.rest) = self.rest.split_at(letters.max(first));
        if letters > 0 {
            self.take("*");
        }
        match name {
            "begin" => self.begin(),
            "end" => self.end(),
            "item" => self.html += "<li>",
            "\\" | "newline" => {
                self.skip_options();
                self.html += if name == "\\" && self.tables > 0 { "<tr><td>" } else { "<br>" };
            }
            "problemname" => self.open("h1"),
            "section" => self.open("h2"),
            "subsection" | "subsubsection" | "paragraph" => self.open("h3"),
            "textbf" | "bf" => self.open("b"),
            "textit" | "emph" | "it" | "em" => self.open("i"),
            "texttt" | "tt" | "t" => self.open("code"),
            "underline" => self.open("u"),
            "sout" => self.open("s"),
            "caption" => self.open("figcaption"),
            "footnote" => self.open("small"),
            "verb" => {
                let fence = self.rest.chars().next().map(String::from).unwrap_or_default();
                self.take(&fence);
                let code = self.take_through(&fence);
                self.html += &format!("<code>{}</code>", escaped(code));
            }
            "includegraphics" | "illustration" => {
                if name == "illustration" {
                    self.argument();
                }
                let file = escaped(self.argument());
                self.html += &format!("<div><img src=\"{file}\" alt=\"{file}\"></div>");
            }
            "href" | "url" => {
                let address = escaped(self.argument());
                self.html += &format!("<a href=\"{address}\">");
                match name == "href" && self.take("{") {
                    true => self.groups.push(Group::Element("a")),
                    false => self.html += &format!("{address}</a>"),
                }
            }
            "dots" | "ldots" => self.html += "…",
            "textbackslash" => self.html += "\\",
            "quad" | "qquad" | "," | ";" | " " | "\n" => self.html += " ",
            "#" | "$" | "%" | "&" | "_" | "{" | "}" => self.html += &escaped(name),
            "label" | "vspace" | "hspace" | "cline" => _ = self.argument(),
            "hline" | "toprule" | "midrule" | "bottomrule" | "centering" | "raggedleft"
            | "raggedright" | "noindent" | "small" | "footnotesize" | "smallskip" | "medskip"
            | "bigskip" | "newpage" | "clearpage" | "-" => {}
            _ => {
                self.html += &format!("\\{}", escaped(name));
                self.show_argument();
            }
        }
    }

    fn show_argument(&mut self) {
        if self.take("{") {
            self.html += "{";
            self.groups.push(Group::Shown);
        }
    }

    /// Around the argument, or else the rest of the group, as in `{\bf this}`.
    fn open(&mut self, tag: &'static str) {
        self.rest = self.rest.trim_start_matches(' ');
        if self.take("{") || self.groups.pop_if(|group| *group == Group::Plain).is_some() {
            self.html += &format!("<{tag}>");
            self.groups.push(Group::Element(tag));
        }
    }

    fn begin(&mut self) {
        let name = self.argument();
        let end = format!("\\end{{{name}}}");
        self.skip_options();
        let html = match name.trim_end_matches('*') {
            "verbatim" | "Verbatim" | "lstlisting" => {
                format!("<pre>{}</pre>", escaped(self.take_through(&end)))
            }
            "equation" | "displaymath" => formula::to_html(self.take_through(&end), Layout::Block),
            "align" | "gather" => {
                let latex = format!("\\begin{{{name}}}{}{end}", self.take_through(&end));
                formula::to_html(&latex, Layout::Block)
            }
            "tabular" => {
                self.argument();
                self.tables += 1;
                "<table><tr><td>".into()
            }
            other => format!("<{}>", element_of(other)),
        };
        self.html += &html;
    }

    fn end(&mut self) {
        let name = self.argument().trim_end_matches('*');
        if name != "tabular" {
            return self.html += &format!("</{}>", element_of(name));
        }
        // The last row ends in `\\` too.
        let kept = self.html.trim_end().trim_end_matches("<tr><td>").len();
        self.html.truncate(kept);
        self.html += "</table>";
        self.tables = self.tables.saturating_sub(1);
    }
}

fn element_of(environment: &str) -> &'static str {
    match environment {
        "itemize" | "description" => "ul",
        "enumerate" => "ol",
        "quote" | "quotation" => "blockquote",
        _ => "div",
    }
}
