//! The server behind the page. The page itself is in the crate's `page` folder.
//!
//! Every request passes [`access`]. A route in [`api`] is a plain function on a thread of its own,
//! which [`calls`] adapts.

mod access;
mod api;
mod app;
mod assets;
mod calls;
mod companion;
mod jobs;
mod launch;
mod statement;

use std::io;
use std::net::{Ipv4Addr, TcpListener};
use std::sync::Arc;
use std::time::Duration;

use access::Access;
use app::App;
use axum::extract::DefaultBodyLimit;
use axum::serve::ListenerExt;
use axum::{Router, middleware};
use gridlab_core::{Language, Text, text};
use gridlab_judge::Machine;
pub use launch::launch;

use crate::errors::CommandError;
use crate::home::Home;

/// On either port.
const MAX_BODY_BYTES: usize = 16 << 20;
const POLL: Duration = Duration::from_millis(50);

struct Server {
    app: Arc<App>,
    access: Arc<Access>,
    page: TcpListener,
    companion: Vec<TcpListener>,
}

impl Server {
    /// A port of 0 is any free one. Only the page's must be free.
    pub fn bind(
        home: Home,
        machine: Machine,
        port: u16,
        companion_port: u16,
        language: Language,
    ) -> Result<Self, CommandError> {
        let unbound = |cause| CommandError::Io {
            summary: text!(
                "cannot listen on port {port}; choose another with --port",
                "{port}번 포트를 열 수 없습니다. --port 옵션으로 다른 포트를 고르세요"
            ),
            cause,
        };
        let page = TcpListener::bind((Ipv4Addr::LOCALHOST, port)).map_err(unbound)?;
        let access = Access::new(page.local_addr().map_err(unbound)?.port()).map_err(unstarted)?;
        let (companion, status) = companion::bind(companion_port);
        let app = App::new(home, machine, language, status)?;
        Ok(Self { app: Arc::new(app), access: Arc::new(access), page, companion })
    }

    /// With the token.
    pub fn address(&self) -> String {
        self.access.address()
    }

    /// To hand to a browser.
    pub fn one_use_address(&self) -> String {
        self.access.one_use_address()
    }

    pub fn companion_notice(&self) -> &Text {
        &self.app.companion.notice
    }

    /// Returns once every job has ended, and every program with it.
    pub fn run_until(self, is_over: impl Fn() -> bool) -> Result<(), CommandError> {
        let Self { app, access, page, companion } = self;
        let routes = api::routes().merge(assets::routes()).with_state(Arc::clone(&app));
        let routes = routes.layer(middleware::from_fn_with_state(access, access::guard));
        let runtime = tokio::runtime::Builder::new_current_thread()
            .enable_all()
            .build()
            .map_err(unstarted)?;
        let served = runtime.block_on(async {
            serve(page, routes)?;
            for listener in companion {
                serve(listener, companion::routes().with_state(Arc::clone(&app)))?;
            }
            while !is_over() {
                tokio::time::sleep(POLL).await;
            }
            Ok(())
        });
        app.jobs.cancel(|_| true);
        served.map_err(unstarted)
    }
}

fn serve(listener: TcpListener, routes: Router) -> io::Result<()> {
    listener.set_nonblocking(true)?;
    // Or each line of progress would wait for the last to be acknowledged.
    let listener =
        tokio::net::TcpListener::from_std(listener)?.tap_io(|stream| _ = stream.set_nodelay(true));
    tokio::spawn(
        axum::serve(listener, routes.layer(DefaultBodyLimit::max(MAX_BODY_BYTES))).into_future(),
    );
    Ok(())
}

fn unstarted(cause: io::Error) -> CommandError {
    CommandError::Io {
        summary: text!("cannot start the server", "서버를 시작할 수 없습니다"),
        cause,
    }
}
