//! Hints, in words for a beginner.

use gridlab_core::{Text, text};
use gridlab_judge::{Hint, SlowIo};

use super::Reader;
use crate::term::printable;
use crate::wording::{listed, plural};

pub fn words(hint: &Hint, reader: Reader) -> Text {
    match hint {
        Hint::PastedCharacter { line, character } => pasted(*line, *character),
        Hint::NoMain => text!(
            "There is no main function. Here a program starts at main, reads the input and prints the answer.",
            "main 함수가 없습니다. 여기서는 main에서 시작해 입력을 읽고 정답을 출력해야 합니다."
        ),
        Hint::HugeInitializedArray => text!(
            "A huge global array with an initializer, such as `= {{1}}`, is written into the program whole. Fill it in main.",
            "아주 큰 전역 배열에 `= {{1}}` 같은 초깃값을 주면 배열 전체가 실행 파일에 들어갑니다. main에서 채우세요."
        ),
        Hint::Unrepeatable => text!(
            "A second run on this input ended otherwise. Look for a variable that is never set, an index out of range, or randomness.",
            "같은 입력으로 다시 실행했더니 결과가 달랐습니다. 초기화하지 않은 변수, 범위를 벗어난 인덱스, 난수가 있는지 살펴보세요."
        ),
        Hint::ReadsFile(file) => text!(
            "The program seems to read the file {file}, which is not there. Read standard input.",
            "{file} 파일을 읽으려는 것 같은데, 채점할 때는 그 파일이 없습니다. 표준 입력에서 읽으세요.",
            file = printable(file),
        ),
        Hint::WritesFile(file) => text!(
            "The program seems to write to the file {file}. Print to standard output.",
            "{file} 파일에 출력하는 것 같습니다. 표준 출력으로 출력하세요.",
            file = printable(file),
        ),
        Hint::MustReadFile(file) => text!(
            "This problem gives its input in the file {file}, and none on standard input.",
            "이 문제는 입력을 표준 입력이 아니라 {file} 파일로 줍니다.",
            file = printable(file),
        ),
        Hint::MustWriteFile(file) => text!(
            "This problem takes the answer from the file {file}, and not from standard output.",
            "이 문제는 답을 표준 출력이 아니라 {file} 파일에 써야 합니다.",
            file = printable(file),
        ),
        Hint::Prompt(prompt) => text!(
            "The prompt `{prompt}` counts as output. Print nothing but the answer.",
            "`{prompt}` 안내 문구도 출력에 포함됩니다. 정답 외에는 아무것도 출력하지 마세요.",
            prompt = printable(prompt),
        ),
        Hint::NeverCalled(name) => text!(
            "The function `{name}` is never called. Call it yourself, and print the answer.",
            "`{name}` 함수를 정의만 하고 호출하지 않았습니다. 직접 호출하고 정답을 출력하세요.",
            name = printable(name),
        ),
        Hint::ExpectsSpaces => text!(
            "The program is right if the cells have spaces between them, but they have none. Read each row as one string.",
            "칸 사이에 공백이 있으면 맞는 코드인데, 입력에는 공백이 없습니다. 한 행을 문자열 하나로 읽으세요."
        ),
        Hint::ReadsPastEnd => text!(
            "The program reads more lines than the input has. Compare it with the input format.",
            "입력에 있는 것보다 많은 줄을 읽으려고 합니다. 입력 형식을 다시 확인하세요."
        ),
        Hint::MissingModule => text!(
            "A module was not found. A judge has only the standard library, and your own modules must lie beside the source.",
            "모듈을 찾지 못했습니다. 채점 사이트에는 표준 라이브러리만 있고, 직접 만든 모듈은 소스 파일과 같은 폴더에 있어야 합니다."
        ),
        Hint::Spacing => text!(
            "The words are right. Check the spaces and line breaks.",
            "출력한 내용은 맞습니다. 공백과 줄바꿈을 확인하세요."
        ),
        Hint::SpacedCells => text!(
            "The output is right but for the spaces between its cells. Print each row with none.",
            "칸 사이의 공백만 빼면 맞습니다. 각 행을 공백 없이 출력하세요."
        ),
        Hint::CountsFromZero => text!(
            "Each pair of numbers is 1 too small. If they are coordinates, count rows and columns from 1, not from 0.",
            "쌍으로 출력한 수가 모두 1씩 작습니다. 좌표라면 행과 열을 0이 아니라 1부터 세세요."
        ),
        Hint::SwappedPairs => text!(
            "The output is right if the two numbers of each pair change places. Check which comes first.",
            "쌍으로 출력한 두 수의 순서만 바꾸면 맞습니다. 어느 것을 먼저 출력하는지 확인하세요."
        ),
        Hint::LetterCase => {
            text!("The output is right but for capital and small letters.", "대소문자만 다릅니다.")
        }
        Hint::PrintsList => text!(
            "The output is right but for brackets, commas or quotes. Print the values, not the list that holds them.",
            "괄호, 쉼표, 따옴표만 빼면 맞습니다. 리스트를 통째로 출력하지 말고 값만 출력하세요."
        ),
        Hint::LineOrder => text!(
            "The output has the right lines in another order.",
            "출력한 줄은 모두 맞는데 순서가 다릅니다."
        ),
        Hint::ExtraLines => text!(
            "The output has the whole answer, and other lines too. Print debugging lines to standard error, which is shown here and never judged.",
            "정답 외에 다른 줄도 출력했습니다. 디버깅용 출력은 표준 에러로 보내세요. 표준 에러는 결과에 함께 나오지만 채점하지는 않습니다."
        ),
        Hint::DifferingTests(labels) => text!(
            "The tests that differ: {labels}.",
            "답이 다른 테스트: {labels}",
            labels = listed(labels),
        ),
        Hint::VoidMain => text!(
            "The output is right, but `void main` leaves the exit code to chance. Write `int main`, and return 0.",
            "출력은 맞지만, `void main` 함수는 종료 코드가 정해지지 않습니다. `int main` 함수에서 0을 반환하세요."
        ),
        Hint::RightButExitCode => text!(
            "The output is right, but a program must also end with the exit code 0.",
            "출력은 맞지만, 종료 코드도 0이어야 합니다."
        ),
        Hint::TrySanitizer => reader.choose([
            text!(
                "In C and C++, --sanitize names the line of a bad index.",
                "C와 C++에서는 --sanitize 옵션을 쓰면 잘못된 인덱스가 몇 번째 줄에 있는지 알 수 있습니다."
            ),
            text!(
                "To find the line of a bad index, choose the sanitizers under Options.",
                "잘못된 인덱스가 있는 줄을 찾으려면 옵션에서 새니타이저를 켜세요."
            ),
            text!("Look for an index out of range.", "범위를 벗어난 인덱스가 있는지 살펴보세요."),
        ]),
        Hint::StackOverflow => text!(
            "The recursion is very deep or never ends, and fills the stack. Check when it stops, and that it marks what it has visited.",
            "재귀가 너무 깊거나 끝나지 않아 스택이 가득 찹니다. 종료 조건과 방문 표시를 확인하세요."
        ),
        Hint::RecursionLimit => text!(
            "The recursion is too deep. Check that it ends; then use a stack of your own, or sys.setrecursionlimit.",
            "재귀가 너무 깊습니다. 재귀가 끝나는지 확인한 뒤, 스택을 직접 관리하거나 sys.setrecursionlimit 함수로 한도를 늘리세요."
        ),
        Hint::StackNotRaised { mib } if cfg!(windows) => text!(
            "On Windows the stack ends at {mib} MiB, though the memory limit allows more. If the recursion ends, it may be right.",
            "메모리 제한은 더 크지만, Windows에서는 스택을 {mib} MiB까지만 쓸 수 있습니다. 끝나는 재귀라면 틀리지 않았을 수도 있습니다."
        ),
        Hint::StackNotRaised { mib } => text!(
            "This machine would not raise the stack above {mib} MiB (see `ulimit -Hs`), though the memory limit allows more. The recursion may be right.",
            "메모리 제한은 더 크지만, 이 컴퓨터에서는 스택을 {mib} MiB보다 늘릴 수 없었습니다(`ulimit -Hs` 참고). 재귀 자체는 틀리지 않았을 수도 있습니다."
        ),
        Hint::FixedPythonStack => text!(
            "On macOS, Python's stack is fixed at 16 MiB, which deep recursion can fill though a judge would allow it. Try PyPy, or run the recursion in a thread after threading.stack_size.",
            "macOS에서는 Python의 스택이 16 MiB로 고정되어 있어, 채점 사이트에서는 통과할 깊은 재귀도 넘칠 수 있습니다. PyPy를 쓰거나, threading.stack_size 함수로 스택을 늘린 스레드에서 실행해 보세요."
        ),
        Hint::ConfinedMultiprocessing => text!(
            "Programs are confined while a class is graded, and multiprocessing needs shared memory that they may not have. Solve it in one process.",
            "수업 채점에서는 프로그램을 격리하므로, 공유 메모리가 필요한 multiprocessing 모듈을 쓸 수 없습니다. 프로세스 하나로 푸세요."
        ),
        Hint::Confined => text!(
            "Programs are confined while a class is graded: they may use only their own folder, and no network.",
            "수업 채점에서는 프로그램을 격리합니다. 자기 폴더만 쓸 수 있고, 네트워크는 쓸 수 없습니다."
        ),
        Hint::Rounding { digits } => text!(
            "The numbers differ only by rounding. Print as many decimals as the statement asks for.{step}",
            "반올림 차이만 있습니다. 소수점 아래 자릿수를 지문에 맞추세요.{step}",
            step = reader.choose([
                text!(
                    " If it allows an error, judge with that, as in --tolerance 1e-{digits}.",
                    " 지문에서 오차를 허용한다면 --tolerance 1e-{digits} 옵션처럼 허용 오차를 지정하세요."
                ),
                text!(
                    " If it allows an error, type that under Options, as in 1e-{digits}.",
                    " 지문에서 오차를 허용한다면 옵션에 1e-{digits}처럼 허용 오차를 적으세요."
                ),
                Text::default(),
            ]),
        ),
        Hint::Unflushed => text!(
            "The program and the interactor are waiting for each other. Flush the output after each line: print(…, flush=True), cout << endl, fflush(stdout) or System.out.flush(). And read only as much as has been sent.",
            "프로그램과 인터랙터가 서로를 기다리고 있습니다. 한 줄을 출력할 때마다 버퍼를 비우세요(flush): print(…, flush=True), cout << endl, fflush(stdout), System.out.flush(). 입력은 인터랙터가 보낸 만큼만 읽어야 합니다."
        ),
        Hint::HugeAllocation => text!(
            "The program asked for more memory at once than there is. Check the size of that request.",
            "한 번에 너무 많은 메모리를 요청했습니다. 배열의 크기를 확인하세요."
        ),
        Hint::EndlessOutput => text!(
            "Look for debugging output, or a loop that never ends.",
            "디버깅용 출력이나 끝나지 않는 반복문이 있는지 살펴보세요."
        ),
        Hint::TinyInput => text!(
            "It goes over the limit even on a tiny input, so look first for a loop or a search that never ends.",
            "아주 작은 입력에서도 제한을 넘습니다. 끝나지 않는 반복문이나 탐색이 있는지부터 살펴보세요."
        ),
        Hint::RepeatsItself => text!(
            "Its variables only come back to values that they had before, so this is very likely a loop that never ends.",
            "변수들이 이전과 같은 값으로만 되돌아옵니다. 끝나지 않는 반복문일 가능성이 높습니다."
        ),
        Hint::SlowButEnding => text!(
            "It ends on smaller inputs, and takes longer on each. So it is too slow, and not stuck in a loop.",
            "더 작은 입력에서는 끝나고, 입력이 커질수록 오래 걸립니다. 무한 반복이 아니라 풀이가 느린 것입니다."
        ),
        Hint::Slow(way) => slow(*way),
        Hint::FasterRuntime { runtime, others, cpu } => text!(
            "Under PyPy, the same source passes this input{others} in at most {seconds:.2} s. Submit it as PyPy{step}.",
            "같은 코드를 PyPy로 실행하면 이 입력{others}을 {seconds:.2}초 안에 통과합니다. PyPy로 제출해 보세요{step}.",
            others = match others {
                0 => Text::default(),
                _ => text!(
                    " and {others} large case{s}",
                    "과 큰 케이스 {others}개의 입력",
                    s = plural(*others)
                ),
            },
            seconds = cpu.as_secs_f64(),
            step = match reader {
                Reader::AtTerminal => text!(" (--runtime {runtime})", "(--runtime {runtime})"),
                Reader::OnPage | Reader::InClass => Text::default(),
            },
        ),
        Hint::WantsRuntime(name) => text!(
            "A command gets the limits of C++. For its language's extra time and memory, add --runtime {name}",
            "명령에는 C++ 기준의 제한이 적용됩니다. 언어별 추가 시간과 메모리를 받으려면 이 옵션을 붙이세요: --runtime {name}"
        ),
    }
}

fn pasted(line: usize, character: char) -> Text {
    let code = format!("U+{:04X}", u32::from(character));
    if character.is_whitespace() || character == '\u{200B}' {
        text!(
            "Line {line} has an invisible no-break space or the like ({code}), as code pasted from a web page does. Type its spaces again.",
            "{line}번째 줄에 눈에 보이지 않는 특수 공백({code})이 있습니다. 웹 페이지에서 복사한 코드에 흔히 섞입니다. 공백을 지우고 다시 입력하세요."
        )
    } else {
        text!(
            "Line {line} has the curly quote or dash {character} ({code}), as code pasted from a web page does. Type it again.",
            "{line}번째 줄에 둥근 따옴표나 긴 줄표({character}, {code})가 있습니다. 웹 페이지에서 복사한 코드에 흔히 섞입니다. 지우고 다시 입력하세요."
        )
    }
}

pub(super) fn slow(way: SlowIo) -> Text {
    match way {
        SlowIo::Scanner => text!(
            "This input is large, and Scanner is slow. Read with BufferedReader.",
            "입력이 큰데 Scanner는 느립니다. BufferedReader로 읽으세요."
        ),
        SlowIo::SystemOutPrint => text!(
            "This output is large, and each System.out.print is slow. Gather it in a StringBuilder, and print once.",
            "출력이 큰데 System.out.print는 호출할 때마다 느립니다. StringBuilder에 모아서 한 번에 출력하세요."
        ),
        SlowIo::Endl => text!(
            "This output is large, and each endl flushes it. Print '\\n'.",
            "출력이 큰데 endl은 매번 버퍼를 비웁니다. 대신 '\\n' 문자를 출력하세요."
        ),
        SlowIo::TiedCin => text!(
            "Each read from cin flushes cout. Put cin.tie(nullptr) at the start of main.",
            "cin으로 읽을 때마다 cout의 버퍼를 비웁니다. main 함수 맨 앞에 cin.tie(nullptr) 한 줄을 넣으세요."
        ),
        SlowIo::SyncedCin => text!(
            "This input is large. cin is faster after ios::sync_with_stdio(false) and cin.tie(nullptr).",
            "입력이 큽니다. ios::sync_with_stdio(false), cin.tie(nullptr) 두 줄을 넣으면 cin이 빨라집니다."
        ),
        SlowIo::InputPerLine => text!(
            "This input has many lines, and input() is slow. Read with sys.stdin.readline.",
            "입력 줄이 많은데 input() 함수는 느립니다. sys.stdin.readline 함수로 읽으세요."
        ),
        SlowIo::PrintPerCell => text!(
            "This output is large, and a print for each cell is slow. Join each row, and print that.",
            "출력이 큰데 칸마다 print를 호출하면 느립니다. 한 행을 join으로 이어 붙여서 출력하세요."
        ),
        SlowIo::Println => text!(
            "This output is large, and each print or println is slow. Gather it in a StringBuilder, and print once.",
            "출력이 큰데 print와 println은 호출할 때마다 느립니다. StringBuilder에 모아서 한 번에 출력하세요."
        ),
        SlowIo::ConsoleWrite => text!(
            "This output is large, and each Console.Write is slow. Gather it in a StringBuilder, and print once.",
            "출력이 큰데 Console.Write는 호출할 때마다 느립니다. StringBuilder에 모아서 한 번에 출력하세요."
        ),
        SlowIo::FmtScan => text!(
            "This input is large, and fmt.Scan has no buffer. Use fmt.Fscan on bufio.NewReader(os.Stdin).",
            "입력이 큰데 fmt.Scan에는 버퍼가 없습니다. bufio.NewReader(os.Stdin)에서 fmt.Fscan으로 읽으세요."
        ),
        SlowIo::FmtPrint => text!(
            "This output is large, and fmt.Print has no buffer. Use fmt.Fprint on bufio.NewWriter(os.Stdout), and call Flush at the end.",
            "출력이 큰데 fmt.Print에는 버퍼가 없습니다. bufio.NewWriter(os.Stdout)에 fmt.Fprint로 쓰고, 마지막에 Flush를 호출하세요."
        ),
        SlowIo::ConsoleLog => text!(
            "This output has many lines, and each console.log is slow. Join them, and print once.",
            "출력 줄이 많은데 console.log는 호출할 때마다 느립니다. join으로 이어 붙여서 한 번에 출력하세요."
        ),
    }
}
