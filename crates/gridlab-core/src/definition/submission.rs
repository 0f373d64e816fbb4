//! Verdicts, and the programs that ship with each problem to show that its suite gives them.

use crate::Language;

/// What a judge says of a program.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Verdict {
    /// AC
    Accepted,
    /// PE: the right tokens, laid out differently.
    PresentationError,
    /// WA
    WrongAnswer,
    /// TLE
    TimeLimitExceeded,
    /// MLE
    MemoryLimitExceeded,
    /// OLE
    OutputLimitExceeded,
    /// RE: a signal, or an exit code other than 0.
    RuntimeError,
    /// CE
    CompileError,
    /// DIFF: it fails on an input that was made from a guess, which the statement may forbid.
    Diff,
}

impl Verdict {
    fn names(self) -> (&'static str, [&'static str; 2]) {
        match self {
            Self::Accepted => ("AC", ["Accepted", "맞았습니다!!"]),
            Self::PresentationError => ("PE", ["Presentation error", "출력 형식이 잘못되었습니다"]),
            Self::WrongAnswer => ("WA", ["Wrong answer", "틀렸습니다"]),
            Self::TimeLimitExceeded => ("TLE", ["Time limit exceeded", "시간 초과"]),
            Self::MemoryLimitExceeded => ("MLE", ["Memory limit exceeded", "메모리 초과"]),
            Self::OutputLimitExceeded => ("OLE", ["Output limit exceeded", "출력 초과"]),
            Self::RuntimeError => ("RE", ["Runtime error", "런타임 에러"]),
            Self::CompileError => ("CE", ["Compile error", "컴파일 에러"]),
            Self::Diff => (
                "DIFF",
                ["Differs on an unchecked input", "확인이 필요한 입력에서 결과가 다릅니다"],
            ),
        }
    }

    /// Such as `AC` or `TLE`.
    pub fn code(self) -> &'static str {
        self.names().0
    }

    /// The verdict spelled out. The Korean words are those that Baekjoon Online Judge used.
    pub fn words(self, language: Language) -> &'static str {
        self.names().1[language as usize]
    }
}

/// A program that ships with a problem, right or wrong in a known way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Submission {
    /// Its extension tells the language.
    pub file_name: &'static str,
    /// The whole program.
    pub source: &'static str,
    /// The verdict that it gets on the problem's suite.
    pub verdict: Verdict,
}

/// Lists files in the folder of the file that calls this, each with its verdict.
macro_rules! submissions {
    ($($file:literal => $verdict:expr),* $(,)?) => {
        &[$(crate::Submission { file_name: $file, source: include_str!($file), verdict: $verdict }),*]
    };
}
pub(crate) use submissions;
