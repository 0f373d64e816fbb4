//! What the other judge will object to in a package.

use std::path::Path;

use gridlab_core::{Text, Verdict, text};
use gridlab_judge::{Bundle, Problem, Runtime};

use super::kattis;
use crate::files::Written;

/// MariaDB's default `max_allowed_packet`. DOMjudge sends a case's input and answer in one packet.
const DEFAULT_PACKET_BYTES: u64 = 16 << 20;

/// For the package of these files at `path`.
pub fn on_package(problem: &Problem, bundle: &Bundle, path: &Path, files: &[Written]) -> Vec<Text> {
    let all = [
        name_advice(problem, path),
        packet_advice(files),
        parts_advice(problem, bundle),
        flags_advice(problem),
    ];
    all.into_iter().flatten().collect()
}

fn parts_advice(problem: &Problem, bundle: &Bundle) -> Option<Text> {
    let is_accepted = |(verdict, _): &(_, _)| *verdict == Some(Verdict::Accepted);
    let parts = [
        ("statement.md", problem.statement().is_some()),
        ("validator.py", !bundle.validators.is_empty()),
        ("correct.py", bundle.submissions.iter().any(is_accepted)),
    ];
    let missing: Vec<_> =
        parts.iter().filter(|(_, is_there)| !is_there).map(|(file, _)| *file).collect();
    (!missing.is_empty()).then(|| {
        text!(
            "Kattis wants a statement, a validator in C, C++ or Python, and a right program; add {files}",
            "Kattis에는 지문, 입력 검증기(C, C++, Python), 정답 코드가 모두 필요합니다. 추가할 파일: {files}",
            files = missing.join(", "),
        )
    })
}

fn flags_advice(problem: &Problem) -> Option<Text> {
    Runtime::all().iter().any(|runtime| problem.compiler_flags(runtime).is_some()).then(|| {
        text!(
            "a package cannot hold compilerFlags; set them in the other judge",
            "compilerFlags 설정은 패키지에 담을 수 없습니다. 가져가는 채점 시스템에서 따로 설정하세요"
        )
    })
}

fn name_advice(problem: &Problem, path: &Path) -> Option<Text> {
    let is_plain = |byte: &u8| byte.is_ascii_lowercase() || byte.is_ascii_digit();
    let name = problem.name().to_lowercase().replace(|c: char| !c.is_ascii_alphanumeric(), "");
    let name = if name.is_empty() { "problem" } else { &name };
    (!path.file_stem()?.as_encoded_bytes().iter().all(is_plain)).then(|| {
        text!(
            "Kattis takes only a-z and 0-9 in a package's name; rename it, say to `{name}`",
            "Kattis의 패키지 이름에는 a-z, 0-9만 쓸 수 있습니다. `{name}`처럼 바꾸세요"
        )
    })
}

fn packet_advice(files: &[Written]) -> Option<Text> {
    let largest = kattis::largest_case_bytes(files);
    let mib = largest as f64 / f64::from(1 << 20);
    // DOMjudge's own check of its configuration advises twice the largest size.
    let setting = (2 * largest).next_power_of_two() >> 20;
    (largest > DEFAULT_PACKET_BYTES).then(|| {
        text!(
            "the largest case's input and answer take {mib:.1} MiB, and DOMjudge stores them in one \
             row. Before importing, raise MariaDB's max_allowed_packet from 16M to {setting}M.",
            "가장 큰 케이스는 입력과 정답을 합쳐 {mib:.1} MiB이며, DOMjudge는 둘을 한 행에 저장합니다. \
             가져오기 전에 MariaDB의 max_allowed_packet 값을 16M에서 {setting}M까지 올리세요."
        )
    })
}
