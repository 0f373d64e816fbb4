//! Finds the names in a Java source that `javac` and `java` insist on.

use super::lexer::{self, SLASH_COMMENTS, Token, is_name_part};

#[derive(Debug, PartialEq, Eq)]
pub struct Names {
    /// `javac` wants a public class in a file of its name.
    pub file: String,
    /// The class with `main`, as `java` takes it.
    pub class: String,
}

pub fn names(source: &str) -> Names {
    let tokens = lexer::tokens(source, SLASH_COMMENTS);
    let tokens: Vec<_> = tokens.into_iter().filter_map(Token::code).collect();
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
