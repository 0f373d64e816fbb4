//! The input validator of an exported package, which has to run where gridlab is not installed.

use super::Problem;

const SHARED: &str = include_str!("exact_format.py");

impl Problem {
    /// A Python 3 program that needs no other file. It reads an input from standard input, and
    /// exits 42 if that keeps the exact format and every guarantee, or else 43.
    pub fn standalone_validator(self) -> String {
        let own = self.facts().guarantees_in_python.lines();
        // The problem's file imports the shared one, which here comes just before it.
        let own: Vec<_> = own.skip_while(|line| !line.starts_with("def ")).collect();
        let (least, most) = self.sides().into_inner();
        format!(
            "{SHARED}\n\n{}\n\n\nvalidate(check, {:?}, {}, range({least}, {most} + 1))\n",
            own.join("\n"),
            self.symbols().collect::<String>(),
            self.format().shape.header_numbers(),
        )
    }
}
