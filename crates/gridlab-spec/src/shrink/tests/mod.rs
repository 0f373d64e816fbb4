mod describing;
mod properties;
mod shapes;

use crate::Spec;

/// `|` stands for the end of a line.
fn bytes(input: &str) -> Vec<u8> {
    input.replace('|', "\n").into()
}

fn text(input: &[u8]) -> String {
    String::from_utf8_lossy(input).replace('\n', "|")
}

/// `;` stands for the end of a line.
fn spec(text: &str) -> Spec {
    Spec::parse(&text.replace(';', "\n")).unwrap()
}

fn numbers(input: &str) -> Vec<Vec<i64>> {
    let line = |line: &str| line.split(' ').filter_map(|token| token.parse().ok()).collect();
    input.split_terminator('|').map(line).collect()
}

const LIST: &str = "N;A[N];;1 <= N <= 10^6;-10^9 <= A <= 10^9";
const GRID: &str = "N M;repeat N:;  row;;1 <= N, M <= 1000;row is [.xy]{M}";
const TREE: &str = "N;repeat N-1:;  u v;;1 <= N <= 10^5;1 <= u, v <= N;tree u v";
const GRAPH: &str = "N M;repeat M:;  u v;;1 <= N <= 10^5;0 <= M <= 10^5;1 <= u, v <= N";

fn list(values: impl IntoIterator<Item = i64>) -> String {
    let values: Vec<_> = values.into_iter().map(|value| value.to_string()).collect();
    format!("{}|{}|", values.len(), values.join(" "))
}

fn path(vertices: usize) -> String {
    (1..vertices).map(|vertex| format!("{vertex} {}|", vertex + 1)).collect()
}
