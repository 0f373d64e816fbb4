//! The phrases of statements, and what each means.

use crate::model::Relation;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Meaning {
    /// A bound that follows its number, as in Korean.
    After(Relation),
    /// A bound that comes before its number.
    Before(Relation),
    /// Between the ends of a range, and around them.
    To,
    And,
    Between,
    /// A kind of number, with its least value.
    From(i64),
    Remainder(i64),
    Multiple,
    Measure(Measure),
    /// What a number counts, where that is letters.
    Letters,
    Distinct,
    /// The letters of a word, as in a regular expression's class.
    Alphabet(&'static str),
    /// All the numbers of the input.
    Everything,
    Line,
    /// It says what the input has.
    Gives,
    /// It says what something means, or how it is written.
    Describes,
    /// It may restrict the input, if it stands where the input is described.
    Hints,
    /// Likewise, unless it only strengthens a fact of its sentence.
    Stresses,
    /// It may do so in the story too, in a sentence on what is given.
    Suggests,
    /// It may do so wherever it stands.
    Promises,
    /// It only looks like one of the others.
    Nothing,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) enum Measure {
    #[default]
    Value,
    Length,
    /// Of a number as it is written.
    Digits,
    Size,
    Absolute,
    Sum,
}

use Meaning::*;
use Relation::{Above, AtLeast, AtMost, Below};

/// The longest that fits counts. Korean ones are matched with no regard to spaces, and English ones
/// as whole words.
pub(super) const PHRASES: &[(Meaning, &str)] = &[
    (
        After(AtMost),
        "이하|이내|보다작거나같|보다같거나작|보다크지않|넘지않|넘어가지않|초과하지않|or less|or fewer",
    ),
    (After(AtLeast), "이상|보다크거나같|보다같거나크|보다작지않|or more"),
    (After(Below), "미만|보다작"),
    (After(Above), "초과|보다크|보다큰"),
    (
        Before(AtMost),
        "최대|많아야|길어야|at most|up to|no more than|not more than|not exceed|does not exceed|doesn't exceed|not exceeding|\
         not greater than|\
         no greater than|not larger than|no larger than|no longer than|not longer than|\
         less than or equal to|smaller than or equal to",
    ),
    (Before(AtLeast), "최소|적어도|at least|no less than|not less than|greater than or equal to"),
    (Before(Below), "less than|smaller than|fewer than"),
    (Before(Above), "greater than|larger than|more than"),
    (To, "부터|에서|에서부터|to|through"),
    (And, "and"),
    (Between, "사이|까지|between|from|range"),
    (From(1), "자연수|양의정수|양수|positive|natural"),
    (
        From(0),
        "음이아닌|음수가아닌|자연수또는0|0또는자연수|0또는양의정수|양의정수또는0|non-negative|nonnegative",
    ),
    (Remainder(0), "짝수|even"),
    (Remainder(1), "홀수|odd"),
    (Multiple, "의배수"),
    (Measure(Measure::Length), "길이|글자수|글자의수|length|lengths"),
    (Measure(Measure::Size), "개수|갯수|크기|number of"),
    (Measure(Measure::Absolute), "절댓값|절대값|absolute value"),
    (Measure(Measure::Sum), "의합|총합|의총합|sum of|total"),
    (Letters, "글자|characters"),
    (
        Distinct,
        "서로다르|서로다른|서로다릅|모두다르|모두다른|모두다릅|중복되지않|중복되는수는없|중복없|중복은없|중복이없|distinct|pairwise different",
    ),
    (Alphabet("a-z"), "소문자|lowercase|lower-case|lower case"),
    (Alphabet("A-Z"), "대문자|uppercase|upper-case|upper case|capital"),
    (Alphabet("A-Za-z"), "대소문자"),
    (Alphabet("0-9"), "와숫자|과숫자|숫자로만|숫자로이루|숫자로구성|digits"),
    (
        Everything,
        "모든문자열|모든수|모든숫자|모든입력|모든정수|모든값|입력으로주어지는수|입력되는수|입력으로주어지는숫자|입력으로주어지는정수|입력으로주어지는자연수|all numbers|all values|all integers",
    ),
    (Line, "줄|line|lines|only line"),
    (
        Gives,
        "주어진|주어지|주어집|입력된|입력되|입력한다|입력받|입력으로들어|들어온|들어오|이루어|구성|contain|contains|containing|\
         given|follow|follows|following|consist|consists|starts with|begins with|has|have",
    ),
    (
        Describes,
        "의미|나타낸|나타내|뜻|정수|구분|공백|빈칸|표준입력|종료|끝난|사용한다|이다|입니다|denote|denotes|denoting|\
         indicate|indicates|indicating|represent|represents|representing|describe|describes|describing|\
         means|separated|integer|integers|end of|terminated",
    ),
    (
        Hints,
        "없|않|못|아니|아닌|다르|다른|같은|같다|같고|보다|하나는|하나만|한번|정확히|정렬|차순|증가|감소|소수|배수|\
         형식|형태|와공백|과공백|공백까지|공백을포함|공백이포함|존재|연결되|가능|수있|int|no|not|never|only|each other|different|same|equal|exactly|\
         order|sorted|increasing|decreasing|prime|form|format|valid|connected|possible|fit|fits|either",
    ),
    (Stresses, "모두|범위|항상|반드시|always"),
    (
        Suggests,
        "가정|유일|중복|트리|순열|다각형|최대공약|최소공배|assume|unique|tree|permutation|polygon",
    ),
    (
        Promises,
        "보장|경우만|입력만|경우는없|경우가없|경우는주어|주어지지않|항상존재|항상가능|항상있|guarantee|guaranteed",
    ),
    (
        Nothing,
        "사이에두|사이에는|사이에빈|사이에공백|사이에하나|다음과같|아래와같|줄까지|줄부터|줄에서|모두정수|\
         항상정수|공백없이|띄어쓰기없이|빈문자열이아니|inclusive|한줄|in order|in this order|in that order|\
         following format|without leading zeros|not necessarily distinct",
    ),
];

/// Korean numbers, each with the digits that may stand before it.
pub(super) const MYRIADS: [(char, i128); 6] = [
    ('십', 10),
    ('백', 100),
    ('천', 1000),
    ('만', 10_000),
    ('억', 100_000_000),
    ('조', 10_i128.pow(12)),
];

/// After a name or a number, each shows that it counts or numbers something, and is not a value.
pub(super) const COUNTERS: [&str; 10] =
    ["개", "번", "째", "칸", "자리", "명", "행", "열", "차원", "인당"];

/// The English words that are as short as a name.
pub(super) const SHORT_WORDS: &str =
    "an as at be by do he if in is it me my no of on or so to up us we th st nd rd";

/// A subject that stands for whatever was last given.
pub(super) const PRONOUNS: [&str; 9] =
    ["수", "수들", "숫자", "정수", "정수들", "값", "값들", "원소", "입력"];

/// From the first. Each stands before a word for a line, and is matched with no regard to spaces.
pub(super) const ORDINALS: [&str; 6] = [
    "첫째|첫번째|첫|1번째|first",
    "둘째|두번째|2번째|second",
    "셋째|세번째|3번째|third",
    "넷째|네번째|4번째|fourth",
    "다섯째|다섯번째|fifth",
    "여섯째|여섯번째|sixth",
];

/// From two.
pub(super) const NUMERALS: [&str; 9] = [
    "두|2|two",
    "세|3|three",
    "네|4|four",
    "다섯|5|five",
    "여섯|6|six",
    "일곱|7|seven",
    "여덟|8|eight",
    "아홉|9|nine",
    "열|10|ten",
];
