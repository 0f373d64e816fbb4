//! A compiler or an interpreter that cannot be used.

use gridlab_core::{Text, text};
use gridlab_judge::{ToolError, ToolFault};

use crate::term::printable;

pub fn tool(error: &ToolError) -> Text {
    let tool = printable(&error.tool);
    let products =
        Text::from_fn(|language| error.products.join(Text::fixed(" or ", " 또는 ").get(language)));
    match error.fault {
        ToolFault::Missing => text!(
            "`{tool}` is not on PATH; install {products}",
            "PATH에 `{tool}` 프로그램이 없습니다. 설치할 것: {products}",
            products = products,
        ),
        ToolFault::NoSanitizers => text!(
            "{tool} cannot sanitize; install its sanitizer libraries",
            "{tool}: 새니타이저를 쓸 수 없습니다. 새니타이저 라이브러리를 설치하세요"
        ),
        ToolFault::Broken => text!(
            "{tool} does not work; install {products}",
            "{tool}: 제대로 실행되지 않습니다. 설치할 것: {products}",
            products = products,
        ),
    }
}
