use super::read_statement;
use crate::Spec;

fn read(input_section: &str, samples: &[&str]) -> Spec {
    let samples = Vec::from_iter(samples.iter().map(|sample| sample.as_bytes()));
    read_statement(&format!("## 입력\n\n{input_section}"), &samples, None)
        .expect(input_section)
        .spec
}

#[track_caller]
fn assert_allows(spec: &Spec, valid: &[&str], invalid: &[&str]) {
    assert!(!spec.is_guess(), "{spec}");
    for (inputs, is_valid) in [(valid, true), (invalid, false)] {
        for input in inputs {
            assert_eq!(spec.validate(input.as_bytes()).is_ok(), is_valid, "{input:?}\n{spec}");
        }
    }
}

#[test]
fn a_bound_reads_the_same_in_signs_latex_and_words() {
    for bound in [
        "첫째 줄에 N(1 ≤ N ≤ 200,000)이 주어진다.",
        "첫째 줄에 N이 주어진다. (0 &lt; N &lt;= 2×10<sup>5</sup>)",
        r"첫째 줄에 $N$이 주어진다. $(1 \le N \leq 2 \times 10^{5})$",
        r"첫째 줄에 $N$이 주어진다. ($1\le N\le 200\,000$)",
        "첫째 줄에 N이 주어진다.\n\n## 제한\n\n- １ ≦ N ≦ 2·10⁵",
        "첫째 줄에 N이 주어진다. N은 200,000보다 작거나 같은 자연수이다.",
        "첫째 줄에 N이 주어진다. N은 1 이상 20만 이하의 정수이다.",
        "첫째 줄에 200001보다 작은 양의 정수 N이 주어진다.",
        "첫째 줄에 돌의 수가 주어진다. 이 수는 200,000을 넘지 않는 자연수이다.",
        "The only line contains an integer N between 1 and 200000.",
        "The only line contains a positive integer N, which is at most 200 000.",
    ] {
        assert_allows(&read(bound, &["7\n"]), &["1\n", "200000\n"], &["0\n", "200001\n"]);
    }
}

#[test]
fn each_name_finds_its_value_and_each_rule_its_sentence() {
    let statement = "첫째 줄에 마을 G의 집의 수 N과 길의 수 M이 주어진다. (2 ≤ N ≤ 50, 1 ≤ M ≤ 99)\n\n\
                     다음 M개의 줄에 u, v, w가 주어진다. (1 ≤ u, v ≤ N, u ≠ v) w의 절댓값은 9 이하이다.";
    // By this sample alone, either number could count the lines.
    let spec = read(statement, &["3 3\n1 2 5\n1 2 5\n2 1 -1\n"]);
    let text = spec.to_string();
    assert!(text.starts_with("N M\nrepeat M:\n    u v w\n\n"), "{text}");
    assert!(text.contains("# w의 절댓값은 9 이하이다.\nabs(w) <= 9\n"), "{text}");
    assert_allows(&spec, &["50 1\n50 1 -9\n"], &["2 1\n1 1 0\n", "2 1\n1 3 0\n", "2 1\n1 2 10\n"]);
}

#[test]
fn words_lists_and_tests_get_their_rules() {
    let words = "첫째 줄에 N이 주어진다. (1 ≤ N ≤ 9) 다음 N개의 줄에 단어가 주어진다. \
                 단어는 알파벳 소문자로만 이루어져 있고, 길이는 최대 4이다. 모든 단어는 서로 다르다.";
    let invalid = ["1\nabcde\n", "1\nA\n", "2\na\na\n"];
    assert_allows(&read(words, &["3\nab\ncat\nox\n"]), &["2\nzzzz\nq\n"], &invalid);

    let tests = "첫째 줄에 테스트 케이스의 개수 T(1 ≤ T ≤ 5)가 주어진다. 각 케이스의 첫째 줄에 짝수 N(2 ≤ N ≤ 8)이 \
                 주어진다. 둘째 줄에 A_1, …, A_N이 주어진다. (0 ≤ A_i ≤ 9)";
    let invalid = ["1\n3\n1 1 1\n", "2\n2\n1 1\n"];
    assert_allows(&read(tests, &["1\n4\n3 1 3 0\n"]), &["2\n2\n9 9\n2\n0 0\n"], &invalid);
}

#[test]
fn a_sentence_that_is_not_understood_stays_and_makes_a_guess() {
    for sentence in [
        "N은 소수이다.",
        "N의 각 자리의 합은 7이다.",
        "N은 5 이하이다.",
        "Wejście zawsze ma rozwiązanie.",
        "\n\n## 출력\n\n답이 항상 존재한다.",
    ] {
        let spec = read(&format!("첫째 줄에 N(1 ≤ N ≤ 99)이 주어진다. {sentence}"), &["7\n"]);
        let line = format!("? # {}\n", sentence.lines().last().unwrap());
        assert!(spec.is_guess() && spec.to_string().contains(&line), "{spec}");
    }
    // No sample has a point twice, though the statement does not say so.
    let points =
        "첫째 줄에 N(1 ≤ N ≤ 9)이 주어진다. 다음 N개의 줄에 x, y가 주어진다. (0 ≤ x, y ≤ 3)";
    assert!(read(points, &["5\n0 0\n0 1\n1 0\n1 1\n3 3\n"]).to_string().contains("? distinct x y"));
    // Nor is any sample in pieces.
    let roads =
        "첫째 줄에 N, M(1 ≤ N, M ≤ 9)이 주어진다. 다음 M개의 줄에 u, v가 주어진다. (1 ≤ u, v ≤ N)";
    assert!(read(roads, &["5 4\n1 2\n2 3\n5 3\n4 1\n"]).is_guess());
    // Copied text has 105 for 10⁵.
    assert!(read("첫째 줄에 N(1 ≤ N ≤ 105)이 주어진다.", &["7\n"]).is_guess());
}

#[test]
fn a_bound_with_no_name_finds_its_value_by_its_line_or_its_word() {
    let by_line = "첫째 줄에는 학생의 수가 주어진다. 학생의 수는 9 이하의 자연수이다. \
                   둘째 줄에는 500 이하의 자연수가 주어진다.";
    assert_allows(&read(by_line, &["3\n7\n"]), &["9\n500\n"], &["10\n1\n", "1\n501\n"]);

    let in_signs =
        "첫째 줄에 N(1 ≤ N ≤ 9)이 주어진다. 다음 N개의 줄에 금액이 주어진다. (5 ≤ 금액 < 100)";
    assert_allows(&read(in_signs, &["2\n70\n8\n"]), &["1\n99\n"], &["1\n100\n", "1\n4\n"]);

    let edges = "첫째 줄에 N(2 ≤ N ≤ 9)과 M(1 ≤ M ≤ 20)이 주어진다. 다음 M개의 줄에 도로가 주어진다. \
                 도로의 길이는 1 이상 1000 이하이다.";
    let text = read(edges, &["4 5\n1 2 9\n2 3 7\n3 4 20\n4 1 7\n1 3 8\n"]).to_string();
    assert!(text.contains("\n1 <= c <= 1000\n") && !text.contains("a <= 1000"), "{text}");
}

#[test]
fn a_condition_is_no_bound_and_a_weight_is_no_vertex() {
    let hours = "첫째 줄에 T(0 ≤ T ≤ 23)가 주어진다. T가 11 이하이면 아침을 뜻한다.";
    assert_allows(&read(hours, &["9\n"]), &["23\n"], &["24\n"]);

    let roads = "첫째 줄에 N(2 ≤ N ≤ 9)과 M(1 ≤ M ≤ 20)이 주어진다. \
                 다음 M개의 줄에 시작점, 끝점, 시간 T가 주어진다. (1 ≤ T ≤ 100)";
    let text = read(roads, &["4 5\n1 2 9\n2 3 7\n3 4 20\n4 1 7\n1 3 8\n"]).to_string();
    assert!(text.contains("    a b T\n"), "{text}");
}

#[test]
fn letters_and_digits_are_counted() {
    let word =
        read("길이가 3인 문자열 S가 주어진다. S는 알파벳 소문자로 이루어져 있다.", &["abc\n"]);
    assert_allows(&word, &["xyz\n"], &["xy\n", "wxyz\n"]);
    let capitals = read("첫째 줄에 2 이상 4 이하의 대문자로 이루어진 이름이 주어진다.", &["JOE\n"]);
    assert_allows(&capitals, &["AB\n", "WXYZ\n"], &["A\n", "ABCDE\n"]);
    assert_allows(
        &read("첫째 줄에 3자리 이하의 자연수가 주어진다.", &["7\n"]),
        &["999\n"],
        &["1000\n"],
    );

    let stick = read("첫째 줄에 막대의 길이가 주어진다. 길이는 100,000 이하이다.", &["1234\n"]);
    assert!(stick.validate(b"100000\n").is_ok() && stick.validate(b"100001\n").is_err(), "{stick}");
    let long = read("첫째 줄에 N이 주어진다. N은 50자리를 넘지 않는다.", &["1234\n"]);
    assert!(long.validate(&[b'9'; 50]).is_ok() && long.validate(&[b'9'; 51]).is_err(), "{long}");
}

#[test]
fn the_usual_wording_of_other_judges_is_understood() {
    let drawn = "Input is given from Standard Input in the following format:\n\n```\nN\nx_1\n\\vdots\nx_N\n```\n\n\
                 ## Constraints\n\n- $1 \\le N \\le 5$\n- $0 \\le x_1 < x_2 < \\dots < x_N \\le 9$";
    let invalid = ["2\n3 \n3\n", "1\n10\n", "1\n-1\n"];
    assert_allows(&read(drawn, &["3\n1\n4\n6\n"]), &["2\n0\n9\n"], &invalid);

    let tests = |sums: &str| {
        let statement = format!(
            "The first line contains t (1 ≤ t ≤ 9), the number of test cases. The first line of each \
             contains n and q (1 ≤ n, q ≤ 5). The second line contains p_1, …, p_n (1 ≤ p_i ≤ 9, \
             p_i ≠ p_j if i ≠ j). It is guaranteed that {sums} over all test cases does not exceed 5."
        );
        read(&statement, &["2\n3 1\n4 1 2\n2 3\n1 9\n"])
    };
    let invalid = ["2\n3 1\n1 2 3\n3 1\n1 2 3\n", "2\n1 3\n1\n1 3\n1\n", "1\n2 1\n7 7\n"];
    assert_allows(&tests("the sum of n and the sum of q"), &["1\n1 5\n9\n"], &invalid);
    assert!(tests("the sum of the cubes of q").is_guess());
}

#[test]
fn the_statement_outranks_what_the_samples_have_by_chance() {
    // The sample's rows are as long as they are many.
    let rows = "첫째 줄에 N(1 ≤ N ≤ 9)이 주어진다. 다음 N개의 줄에 숫자가 세 개씩 주어진다. 숫자는 0 이상 9 이하이다.";
    let spec = read(rows, &["3\n1 2 3\n4 5 6\n4 9 0\n"]);
    assert!(spec.validate(b"1\n1 2 3\n").is_ok() && spec.validate(b"1\n1\n").is_err(), "{spec}");

    let lines = "첫 줄과 둘째 줄과 셋째 줄에 문자열이 주어진다. 각 문자열은 알파벳 소문자로 이루어져 있고, 길이는 9 이하이다.";
    let spec = read(lines, &["abcdefg\nbdefg\nefg\n"]);
    assert!(spec.is_guess() || spec.validate(b"a\n").is_err(), "{spec}");

    // Fifty values of at most 9 cannot all differ.
    let list = "첫째 줄에 N(1 ≤ N ≤ 50)이 주어진다. 둘째 줄에 A_1, …, A_N(1 ≤ A_i ≤ 9)이 주어진다. 답은 소수이다.";
    assert_eq!(read(list, &["7\n3 1 7 4 9 2 6\n"]).unbounded(), [""; 0]);
}

#[test]
fn a_sentence_that_is_not_understood_may_still_suggest_a_guess() {
    let weights = "첫째 줄에 N(1 ≤ N ≤ 9), 둘째 줄에 g_1, …, g_N(1 ≤ g_i ≤ 99)이 주어진다.\n\n## 문제\n\n무게가 서로 다른 추가 있다.";
    assert!(read(weights, &["3\n1 5 7\n"]).to_string().ends_with("? distinct g\n"));
    assert!(!read(weights, &["3\n1 5 5\n"]).is_guess());

    let sorted = weights.replace("서로 다른", "정렬된");
    assert!(read(&sorted, &["3\n1 5 5\n"]).to_string().ends_with("? nondecreasing g\n"));

    let maze = "첫째 줄에 N, M(2 ≤ N, M ≤ 9)이 주어진다. 다음 N개의 줄에 0과 1로 된 지도가 주어진다. \
                (1, 1)과 (N, M)은 항상 0이다.";
    let text = read(maze, &["3 4\n0000\n0010\n0000\n"]).to_string();
    assert!(text.contains("? # (1, 1)과 (N, M)은 항상 0이다.\n"), "{text}");
    assert!(text.contains("? first row = \"0\"\n? last row = \"0\""), "{text}");
}

#[test]
fn a_statement_narrows_what_a_validator_allows() {
    let learnt = Spec::parse("t\nrepeat t:\n    x\n\n1 <= t <= 100000\n0 <= x <= 50").unwrap();
    let narrowed = |bound: &str| {
        let statement = format!(
            "## Input\n\nThe first line has T{bound}. Each of the next T lines has n (1 ≤ n ≤ 99)."
        );
        read_statement(&statement, &[b"2\n5\n8\n"], Some(&learnt)).unwrap()
    };
    let stated = narrowed(" (1 ≤ T ≤ 2)");
    assert_allows(&stated.spec, &["2\n1\n50\n"], &["3\n1\n1\n1\n", "1\n0\n", "1\n51\n"]);
    assert!(stated.spec.to_string().ends_with("\n\nx <= 50\n"), "{}", stated.spec);
    assert!(stated.bounds_counts && !narrowed("").bounds_counts);
}

#[test]
fn no_text_makes_it_panic() {
    let pieces = Vec::from_iter("N|A_|[i]|(|)|≤|,|-|^|1|10만|99999999999999999999999|0.5|은|이하|의 합|길이|개의 줄|주어진다|.| |$|\\|{|\n|between|and|é|\u{7c}".split('|'));
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..300 {
        let text = String::from_iter((0..40).map(|_| pieces[random.usize(..pieces.len())]));
        let sample: &[u8] = b"2\n3 4\n";
        let read = read_statement(&format!("## 입력\n{text}"), &[sample], None);
        assert!(read.is_none_or(|read| read.spec.validate(sample).is_ok()), "{text}");
    }
}

#[test]
fn a_range_may_have_units_or_be_a_list() {
    for bound in ["1원부터 3원까지이다", "1원과 3원 사이이다", "1, 2, 3 중 하나이다"]
    {
        let spec = read(&format!("첫째 줄에 금액 K가 주어진다. K는 {bound}."), &["2\n"]);
        assert_allows(&spec, &["1\n", "3\n"], &["0\n", "4\n"]);
    }
    let even = read("첫째 줄에 K가 주어진다. K는 2, 4, 8 중 하나이다.", &["2\n"]);
    assert_allows(&even, &["8\n"], &["6\n"]);
    assert_allows(
        &read(r"첫째 줄에 $N$이 주어진다. ($1 \le N \le 100~000$)", &["7\n"]),
        &["100000\n"],
        &["0\n"],
    );
}

#[test]
fn a_shuffled_sample_suggests_a_permutation_and_an_example_bounds_nothing() {
    let queue = "첫째 줄에 N(1 ≤ N ≤ 99)이 주어진다. 둘째 줄에 A_1, …, A_N이 주어진다.\n\n\
                 ## 문제\n\n예를 들어, 1 ≤ A_i ≤ 5일 수 있다.";
    let spec = read(queue, &["5\n5 2 4 1 3\n"]);
    assert!(spec.to_string().contains("? distinct A"), "{spec}");
    assert!(spec.validate(b"6\n6 5 4 3 2 1\n").is_ok(), "{spec}");
}

#[test]
fn lines_that_are_given_together_share_their_bounds_as_a_guess() {
    let two = "첫 두 줄에 각각 단어가 주어진다. 첫 단어 S는 알파벳 소문자이고, 1 ≤ |S| ≤ 9이다.";
    assert!(read(two, &["abc\nde\n"]).validate(b"a\nb\n").is_ok());
    let points = "두 줄에 점의 좌표 x, y가 각각 주어진다. (0 ≤ x, y ≤ 50)";
    let spec = read(points, &["1 7\n4 2\n"]);
    assert!(
        spec.validate(b"0 50\n50 0\n").is_ok() && spec.validate(b"0 0\n51 0\n").is_err(),
        "{spec}"
    );
}

#[test]
fn lines_that_are_alike_go_by_the_order_of_the_statement_or_else_of_their_counts() {
    let opening = "첫째 줄에 N, M(1 ≤ N, M ≤ 9)이 주어진다.";
    for (rest, first) in [
        ("다음 M개의 줄에 단어가 주어진다. 다음 N개의 줄에 단어가 주어진다.", "M"),
        ("다음 N개의 줄에 단어가 주어진다. 다음 M개의 줄에 단어가 주어진다.", "N"),
        ("이어서 단어들이 주어진다.", "N"),
    ] {
        let text =
            read(&format!("{opening} {rest}"), &["3 4\nabc\nde\nfghi\njk\nlmnop\nqr\nstu\n"])
                .to_string();
        assert!(text.starts_with(&format!("N M\nrepeat {first}")), "{text}");
    }
}

#[test]
fn listed_words_and_binary_strings_keep_their_form() {
    let units =
        read("첫째 줄에 단위가 주어진다. 단위는 kg, lb, g 중 하나이다.", &["kg\n", "lb\n", "g\n"]);
    assert!(units.validate(b"lb\n").is_ok() && units.validate(b"bk\n").is_err(), "{units}");
    let bits = read("첫째 줄에 A가 주어진다. 문자열 A의 길이는 30을 넘지 않는다.", &["101\n"]);
    assert!(bits.validate(&[b'1'; 30]).is_ok() && bits.validate(b"12\n").is_err(), "{bits}");
}
