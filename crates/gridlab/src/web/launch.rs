//! Starts the server, tells the user where it is, and serves until Ctrl-C.

use gridlab_core::text;

use super::Server;
use crate::app::Serving;
use crate::errors::CommandError;
use crate::home::Home;
use crate::os::Interruption;
use crate::{machine, term};

pub fn launch(
    Serving { port, companion_port, opens_browser, language }: Serving,
) -> Result<(), CommandError> {
    let interruption = Interruption::defer();
    let machine = machine::start(None, &interruption)?;
    let server = Server::bind(Home::require()?, machine, port, companion_port, language)?;
    term::print(&format!("{}\n", server.address()))?;
    let welcome = text!(
        "The page is at the address above, for as long as this runs. Ctrl-C ends it.",
        "이 프로그램이 실행되는 동안 위 주소에서 페이지를 쓸 수 있습니다. 끝내려면 Ctrl-C 키를 누르세요."
    );
    for line in [&welcome, server.companion_notice()] {
        term::note(&term::fit_to_stderr(line.get(language)));
    }
    if opens_browser {
        let address = server.one_use_address();
        // Some browsers do not return until they are closed.
        std::thread::spawn(move || {
            let advice = text!(
                "no browser could be opened; paste the address into one",
                "브라우저를 열지 못했습니다. 주소를 브라우저에 붙여 넣으세요"
            );
            opener::open_browser(address).unwrap_or_else(|_| term::advise(&advice, language));
        });
    }
    server.run_until(|| interruption.has_come())?;
    Ok(())
}
