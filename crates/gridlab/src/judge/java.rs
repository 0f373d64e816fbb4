//! Finds the names in a Java source that `javac` and `java` insist on.

#[derive(Debug, PartialEq, Eq)]
pub struct Names {
    /// `javac` wants a public class in a file of its name.
    pub file: String,
    /// The class with `main`, as `java` takes it.
    pub class: String,
}

pub fn names(source: &str) -> Names {
    let tokens = tokens(source);
    let (mut package, mut public, mut mains) = (String::new(), None, Vec::new());
    // For each open brace, the class that it begins, if it begins one.
    let mut scopes: Vec<Option<&str>> = Vec::new();
    let (mut declared, mut is_public) = (None, false);
    for (i, &token) in tokens.iter().enumerate() {
        let next = tokens.get(i + 1).copied().unwrap_or_default();
        match token {
            "package" => {
                package =
                    tokens[i + 1..].iter().take_while(|&&token| token != ";").copied().collect();
                package.push('.');
            }
            "public" => is_public = true,
            "class" | "interface" | "enum" | "record" if next.starts_with(is_name_part) => {
                declared = Some(next);
                if is_public && scopes.is_empty() {
                    public = declared;
                }
            }
            "void" if next == "main" => {
                mains.push(scopes.iter().flatten().copied().collect::<Vec<_>>().join("$"));
            }
            "{" => scopes.push(declared.take()),
            "}" => (_, is_public) = (scopes.pop(), false),
            ";" => declared = None,
            _ => {}
        }
    }
    let outer = public.unwrap_or("Main");
    let main = mains.iter().find(|&class| class == outer).or(mains.first());
    let main = main.filter(|class| !class.is_empty()).map_or(outer, String::as_str);
    Names { file: format!("{outer}.java"), class: package + main }
}

fn is_name_part(c: char) -> bool {
    c.is_alphanumeric() || c == '_' || c == '$'
}

/// Names and single marks, without comments, strings and characters.
fn tokens(mut rest: &str) -> Vec<&str> {
    const SKIPPED: [(&str, &str); 5] =
        [("//", "\n"), ("/*", "*/"), ("\"\"\"", "\"\"\""), ("\"", "\""), ("'", "'")];
    let mut tokens = Vec::new();
    while let Some(first) = rest.chars().next() {
        if let Some((open, close)) = SKIPPED.iter().find(|(open, _)| rest.starts_with(open)) {
            rest = after(&rest[open.len()..], close, open == close);
            continue;
        }
        let name_end = rest.find(|c| !is_name_part(c)).unwrap_or(rest.len());
        let token;
        (token, rest) = rest.split_at(name_end.max(first.len_utf8()));
        if !first.is_whitespace() {
            tokens.push(token);
        }
    }
    tokens
}

fn after<'a>(text: &'a str, close: &str, has_escapes: bool) -> &'a str {
    let mut chars = text.chars();
    loop {
        if let Some(rest) = chars.as_str().strip_prefix(close) {
            return rest;
        }
        match chars.next() {
            Some('\\') if has_escapes => drop(chars.next()),
            Some(_) => {}
            None => return "",
        }
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_file_follows_the_public_class_and_the_run_follows_main() {
        let main = "public static void main(String[] a) {}";
        for (source, file, class) in [
            (format!("class Main {{ {main} }}"), "Main.java", "Main"),
            (
                format!("package a . b;\npublic final class 쿠키 {{ {main} }}"),
                "쿠키.java",
                "a.b.쿠키",
            ),
            (format!("class P {{ public int x; }} class Sol {{ {main} }}"), "Main.java", "Sol"),
            (format!("class T {{ {main} }} public class B {{ {main} }}"), "B.java", "B"),
            (format!("public class A {{ public static class B {{ {main} }} }}"), "A.java", "A$B"),
            (
                format!(
                    "// public class X {{\n/* package y; */ public class Z {{ \
                     char c = '}}', q = '\\''; String s = \"\\\" class W {{\"; Object o = Z.class; {main} }}"
                ),
                "Z.java",
                "Z",
            ),
            ("not java /*".into(), "Main.java", "Main"),
        ] {
            let names = super::names(&source);
            assert_eq!((&*names.file, &*names.class), (file, class), "{source}");
        }
    }
}
