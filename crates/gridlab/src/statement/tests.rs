use unicode_normalization::UnicodeNormalization;

use super::Statement;

const BAEKJOON: &str = r#"<!DOCTYPE html><meta name="problem-id" content="12"><div class="page-header"><h1>
<span id="problem_title">Pairs</span> <span>성공</span></h1></div>
<table id="problem-info"><tr><th>시간 제한<th>메모리 제한<th>제출<tr><td>1.5 초 (추가 시간 없음)<td>128 MB<td>77</table>
<div id="problem-body"><h2>문제</h2><p>a*b &lt;c&gt; [x]</p><h2>입력</h2><p>1 ≤ <mjx-container><mjx-math>?</mjx-math>
<span class="mjx-copytext">\(N\)</span></mjx-container></p><section style="display:none;"><h2>제한</h2></section>
<h2>예제 입력 1 <button>복사</button></h2><pre>2
 a  &lt;
</pre><h2>예제 출력 1</h2><pre>```
</pre></div>"#;

const ATCODER: &str = r#"<html><meta property="og:url" content="https://atcoder.jp/x"><div id="main-container"><div class="col-sm-12">
<span class="h2">Pairs <a class="btn">Editorial</a></span><p>Time Limit: 1.5 sec / Memory Limit: 128 MiB</p>
<div id="task-statement"><span class="lang-ja"><h3>入力</h3></span><span class="lang-en"><h3>Constraints</h3><ul><li>1 ≤ <var>N</var></ul>
<h3>Sample Input 1 <span class="btn">Copy</span></h3><pre>2
 a  &lt;</pre><p>Why.</p><h3>Sample Output 1</h3><pre>```</pre>"#;

const CODEFORCES: &str = r#"<div class="problem-statement"><div class="header"><div class="title">Pairs</div>
<div><div>time limit per test</div>1.5 seconds</div><div><div>memory limit per test</div>128 megabytes</div></div>
<div><p>Story.</p></div><div class="section-title">Input</div><p>1 ≤ $$$N$$$</p><div class="section-title">Examples</div>
<div class="sample-test"><div class="title">Input<div class="input-output-copier">Copy</div></div>
<pre><div>2</div><div> a  &lt;</div></pre><div class="title">Output</div><pre>```<br></pre></div></div>"#;

const KATTIS: &str = r#"<body><h1 class="book-page-heading">Pairs</h1><div class="metadata-grid">CPU Time limit 1.5 seconds
Memory limit 128 MB</div><div class="problembody"><h2>Input</h2><p>1 ≤ <script type="math/tex">N</script></p>
<table class="sample"><tr><th>Sample Input 1<th>Sample Output 1<tr><td><pre>2
 a  &lt;</pre><td><pre>```</pre></table></div>"#;

const COPIED: &str = "12번\n제출\nPairs 성공다국어\n시간 제한\t메모리 제한\n1.5 초\t128 MB\n문제\nStory.\n입력\n1 ≤ \\(N\\)\n\n\
                      예제 입력 1 복사\n2\n a  <\n\n예제 출력 1 복사\n```\n출처\nSomewhere";

#[test]
fn every_kind_of_page_gives_the_same_facts_and_so_does_its_markdown() {
    for page in [BAEKJOON, ATCODER, CODEFORCES, KATTIS, COPIED, &String::from_iter(COPIED.nfd())] {
        let statement = Statement::of_bytes(page.as_bytes()).unwrap();
        let head = &statement.head;
        assert_eq!(
            (head.title.as_deref(), head.seconds, head.memory_mib),
            (Some("Pairs"), Some(1.5), Some(128)),
            "{page}"
        );
        assert_eq!(head.has_no_extra_time, page == BAEKJOON);
        assert_eq!(statement.samples, [("2\n a  <\n".into(), "```\n".into())], "{page}");
        let markdown = statement.markdown();
        assert!(markdown.contains("1 ≤ $N$\n"), "{markdown}");
        assert_eq!(Statement::of_text(&markdown), statement, "{markdown}");
    }
}

#[test]
fn a_deep_page_does_not_overflow_the_stack() {
    let page = format!("<h2>Input</h2>N{}", "<sup>".repeat(5000));
    assert!(Statement::of_text(&page).markdown().starts_with("## Input\n\nN"));
}

#[test]
fn a_number_in_a_table_may_group_its_thousands() {
    let table =
        "## 입출력 예\n\n| a | n | result |\n|---|---|---|\n| [1,200] | 5,000 | -124,000 |\n";
    let call = ("[1, 200]\n5000\n".into(), "-124000\n".into());
    assert_eq!(Statement::of_text(table).samples, [call]);
}

#[test]
fn digits_with_no_quotes_are_a_string_where_the_statement_or_their_column_says_so() {
    let table = "## 입출력 예\n\n| s | codes | n | result |\n|---|---|---|---|\n\
                 | 12 | [[7], [8, 9]] | 3 | 5 |\n| 34 | [[007]] | 4 | 6 |\n";
    let read = |task: &str| Statement::of_text(&format!("## 문제 설명\n\n{task}\n\n{table}"));
    let statement = read("문자열 `s`와 문자열 `n`개로 만든 문자열의 길이를 return 하세요.");
    assert_eq!(
        statement.samples[0],
        ("\"12\"\n[[\"7\"], [\"8\", \"9\"]]\n3\n".into(), "5\n".into())
    );
    assert!(!statement.calls.unwrap().may_return_digits);
    let statement = read("`s`를 바꾼 값을 return 하세요.");
    assert_eq!(statement.samples[1].0, "34\n[[\"007\"]]\n4\n");
    assert!(statement.calls.unwrap().may_return_digits);
}

#[test]
fn kattis_has_its_title_and_limits_outside_the_statement() {
    let page = "<div class=sidebar-info><p><strong>CPU Time limit: </strong> 3 seconds<p><strong>Memory limit: </strong> 64 MB</div>\
                <div class=headline-wrapper><h1>Problem A<br>Twice</h1></div>\
                <div class=problembody><p>Double it.<h2>Input</h2><p>A digit.</div>";
    let statement = Statement::of_text(page);
    assert_eq!(statement.head.title.as_deref(), Some("Twice"));
    assert_eq!(statement.limits(), (Some(3.0), Some(64)));
}

#[test]
fn a_column_that_numbers_or_explains_the_examples_is_no_argument() {
    let text =
        "## 입출력 예\n\n| No | n | result | 설명 |\n|---|---|---|---|\n| 예1 | 3 | 6 | 3 × 2 |\n";
    assert_eq!(Statement::of_text(text).samples, [("3\n".into(), "6\n".into())]);
}
