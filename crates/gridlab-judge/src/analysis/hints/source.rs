//! Causes that the source shows, together with what the run did.

use gridlab_core::Verdict;

use crate::analysis::slow_io::suffers_from;
use crate::grader::compare::compare;
use crate::grader::trial::Trial;
use crate::judgement::{Hint, Traffic};
use crate::machine::process::{Exit, Limit};
use crate::toolchain::lexer::Token::{self, Code, Literal};
use crate::toolchain::lexer::has_code;
use crate::toolchain::{CaseFiles, Pitfall, Source};

/// Only on the line that the compiler objects to, and not in a string or a comment.
pub(super) fn pasted_character(source: &Source, line: Option<usize>) -> Option<Hint> {
    let rejects_spaces = source.runtime.pitfalls.contains(&Pitfall::PastedSpaces);
    let is_pasted = |c: char| match c {
        '‘' | '’' | '“' | '”' | '–' | '—' | '−' | '\u{200B}' => true,
        '\u{A0}' | '\u{3000}' | '\u{2000}'..='\u{200A}' => rejects_spaces,
        _ => false,
    };
    source.tokens().into_iter().filter_map(Token::code).find_map(|code| {
        let character = code.chars().next().filter(|&c| is_pasted(c))?;
        let own_line = source.site_of(code).line;
        (Some(own_line) == line).then_some(Hint::PastedCharacter { line: own_line, character })
    })
}

pub(super) fn hints(source: &Source, trial: &Trial) -> Vec<Hint> {
    let evidence = Evidence { text: &source.text, tokens: source.tokens(), trial };
    let mut hints: Vec<_> =
        source.runtime.pitfalls.iter().filter_map(|&pitfall| evidence.of(pitfall)).collect();
    if hints.is_empty() {
        let output_file = || evidence.output_file().filter(|_| source.case_files.output.is_none());
        hints.extend(evidence.printed_prompt().or_else(output_file));
    }
    hints
}

/// For the files that the problem requires.
pub(super) fn unnamed_files(source: &Source) -> Vec<Hint> {
    let CaseFiles { input, output, are_required: true } = &source.case_files else {
        return Vec::new();
    };
    // The extension may be joined to the name as the program runs.
    let is_unnamed = |name: &String| {
        let extension = name.rfind('.').map_or(&**name, |dot| &name[dot..]);
        let mut literals = source.tokens().into_iter().filter_map(|token| token.literal());
        !literals.any(|literal| {
            literal.ends_with(name)
                || literal
                    .strip_suffix(extension)
                    .is_some_and(|stem| !stem.ends_with(char::is_alphanumeric))
        })
    };
    let [input, output] = [input, output].map(|name| name.clone().filter(is_unnamed));
    input.map(Hint::MustReadFile).into_iter().chain(output.map(Hint::MustWriteFile)).collect()
}

struct Evidence<'a> {
    text: &'a str,
    tokens: Vec<Token<'a>>,
    trial: &'a Trial,
}

impl Evidence<'_> {
    fn of(&self, pitfall: Pitfall) -> Option<Hint> {
        let (trial, test) = (self.trial, &self.trial.test);
        let is_slow = trial.exit == Exit::Killed(Limit::Cpu);
        match pitfall {
            Pitfall::PastedSpaces
            | Pitfall::ShellCommand
            | Pitfall::DeviceFile
            | Pitfall::CallPerLine(_)
            | Pitfall::FasterUnder(_) => None,
            Pitfall::InputPrompt => self.input_prompt(),
            Pitfall::UncalledFunction(keyword) => self.uncalled_function(keyword),
            Pitfall::VoidMain => {
                let is_right = compare(&test.answer, &trial.output).is_none();
                let applies = matches!(trial.exit, Exit::Code(1..)) && is_right;
                (applies && self.has(&["void", "main"])).then_some(Hint::VoidMain)
            }
            Pitfall::Slow(way) => {
                let code = is_slow.then(|| suffers_from(way, &self.tokens, Traffic::of(trial)))?;
                code.map(|_| Hint::Slow(way))
            }
        }
    }

    fn has(&self, code: &[&str]) -> bool {
        has_code(&self.tokens, code)
    }

    fn literals(&self) -> impl Iterator<Item = &str> {
        self.tokens.iter().filter_map(|token| token.literal())
    }

    fn is_silent(&self) -> bool {
        self.trial.verdict() == Verdict::WrongAnswer && self.trial.output.is_empty()
    }

    fn input_prompt(&self) -> Option<Hint> {
        let is_in = |text: &[u8], part: &str| memchr::memmem::find(text, part.as_bytes()).is_some();
        self.tokens.windows(3).find_map(|run| {
            let [Code("input"), Code("("), Literal(prompt)] = run else { return None };
            let shown = prompt.split('\\').next()?.trim();
            let is_printed =
                is_in(&self.trial.output, shown) && !is_in(&self.trial.test.answer, shown);
            (is_printed && self.trial.mismatch.is_some()).then(|| Hint::Prompt(shown.into()))
        })
    }

    /// The output is a string of the source, and then the answer.
    fn printed_prompt(&self) -> Option<Hint> {
        self.trial.mismatch.as_ref()?;
        let mut prompts =
            self.literals().filter_map(|literal| literal.split('\\').next()).map(str::trim);
        let prompt = prompts.find(|prompt| {
            let rest =
                self.trial.output.strip_prefix(prompt.as_bytes()).map(<[u8]>::trim_ascii_start);
            prompt.contains(char::is_alphabetic)
                && rest.is_some_and(|rest| compare(&self.trial.test.answer, rest).is_none())
        });
        prompt.map(|prompt| Hint::Prompt(prompt.into()))
    }

    /// The last function at the top level whose name stands nowhere else.
    fn uncalled_function(&self, keyword: &str) -> Option<Hint> {
        let prints = |code: &str| ["print", "write", "log"].iter().any(|word| code.contains(word));
        let lines = self.text.lines().rev().filter(|_| self.is_silent());
        let mut names = lines.filter_map(|line| {
            let name = line.strip_prefix(keyword)?.strip_prefix(' ')?.split('(').next()?.trim();
            // One that neither prints nor is the only thing that could is no cause of silence.
            let (_, body) = self.text.split_once(line)?;
            (prints(body) || !prints(self.text)).then_some(name)
        });
        let is_uncalled =
            |name: &&str| self.tokens.iter().filter(|&&token| token == Code(name)).count() == 1;
        names.find(is_uncalled).map(|name| Hint::NeverCalled(name.into()))
    }

    fn output_file(&self) -> Option<Hint> {
        let file = self.literals().find(|name| self.is_silent() && is_output_file(name))?;
        Some(Hint::WritesFile(file.into()))
    }
}

fn is_data_file(name: &str) -> bool {
    let suffix = name.rsplit_once('.').map(|(_, suffix)| suffix.to_lowercase());
    suffix.is_some_and(|suffix| ["txt", "in", "inp", "out", "ans"].contains(&&*suffix))
}

fn is_output_file(name: &str) -> bool {
    let file = name.rsplit(['/', '\\']).next().unwrap_or(name);
    is_data_file(name) && (file.contains("out") || file.ends_with(".ans"))
}

/// Many programs name a local file in a branch that the judge never takes, so the name alone is
/// no evidence. The program must have complained of the file, or left its input unread without
/// giving another reason.
pub(super) fn missing_file(source: Option<&Source>, trial: &Trial) -> Option<Hint> {
    let tokens = source.map(Source::tokens).unwrap_or_default();
    let literals = || tokens.iter().filter_map(|token| token.literal());
    let given = source.and_then(|source| source.case_files.input.as_deref());
    if literals().any(|name| Some(name) == given) {
        return None;
    }
    let in_source = || literals().filter(|name| is_data_file(name) && !is_output_file(name));
    let log = &trial.log;
    let complaints = ["No such file", "FileNotFound", "NoSuchFile", "ENOENT"];
    let file = if complaints.iter().any(|complaint| log.contains(complaint)) {
        let mut words = log.split(|c: char| c.is_whitespace() || "\"'`(),:".contains(c));
        let named = in_source().find(|name| log.contains(name));
        named.or_else(|| words.find(|word| is_data_file(word))).or(in_source().next())
    } else {
        let left_unread = !trial.read_input && !literals().any(|name| name.ends_with("dev/stdin"));
        in_source().next().filter(|_| left_unread && log.is_empty())
    };
    file.map(|file| Hint::ReadsFile(file.into()))
}
