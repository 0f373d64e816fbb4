//! Lets in the server's owner alone, and keeps what is sent from running or loading anything else.
//!
//! There is no cookie, since a browser would send it to every port of the host. The page is given the
//! token when it is opened, keeps it in its origin's storage, and sends it in a header.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};

use axum::extract::{Request, State};
use axum::http::{HeaderMap, HeaderName, HeaderValue, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use subtle::ConstantTimeEq;

use super::assets;

/// CodeMirror and the pictures set styles of their own.
const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; \
    img-src 'self' data: blob:; connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";
const REFUSAL: &str = "Open the whole address that `gridlab serve` printed. It is new each time.\n\n\
    `gridlab serve` 명령이 출력한 주소 전체를 여세요. 주소는 실행할 때마다 바뀝니다.\n";

pub struct Access {
    port: u16,
    token: String,
    /// Stands for the token once, to open the page.
    ticket: String,
    is_ticket_used: AtomicBool,
}

enum Admission {
    /// To the page, which is then given the token.
    Welcome,
    Plain,
}

impl Access {
    pub fn new(port: u16) -> io::Result<Self> {
        Ok(Self { port, token: secret()?, ticket: secret()?, is_ticket_used: false.into() })
    }

    /// Good for as long as the server runs.
    pub fn address(&self) -> String {
        self.address_with(&self.token)
    }

    /// For a browser's command line, which other users can read.
    pub fn one_use_address(&self) -> String {
        self.address_with(&self.ticket)
    }

    fn address_with(&self, secret: &str) -> String {
        format!("http://127.0.0.1:{}/?token={secret}", self.port)
    }

    fn is_own(&self, authority: &str) -> bool {
        let (host, port) = authority.rsplit_once(':').unwrap_or((authority, "80"));
        ["127.0.0.1", "localhost"].contains(&host) && port == self.port.to_string()
    }

    fn admit(&self, request: &Request) -> Result<Admission, StatusCode> {
        let all = |name| values(request.headers(), name);
        let is_own_origin =
            |origin: &str| origin.strip_prefix("http://").is_some_and(|rest| self.is_own(rest));
        let is_own_host = matches!(all(header::HOST)[..], [host] if self.is_own(host));
        if !is_own_host || !all(header::ORIGIN).into_iter().all(is_own_origin) {
            return Err(StatusCode::FORBIDDEN);
        }
        let (path, query) = (request.uri().path(), request.uri().query().unwrap_or_default());
        let in_query = query.split('&').find_map(|pair| pair.strip_prefix("token="));
        let in_header = || all(header::AUTHORIZATION).first()?.strip_prefix("Bearer ");
        let Some(shown) = in_query.or_else(in_header) else {
            // A reload has no token. The page's own files hold nothing of the user's.
            return assets::has(path).then_some(Admission::Plain).ok_or(StatusCode::UNAUTHORIZED);
        };
        let is = |secret: &str| bool::from(shown.as_bytes().ct_eq(secret.as_bytes()));
        match path {
            "/" if is(&self.token) => Ok(Admission::Welcome),
            "/" if is(&self.ticket) && !self.is_ticket_used.swap(true, SeqCst) => {
                Ok(Admission::Welcome)
            }
            _ if is(&self.token) => Ok(Admission::Plain),
            _ => Err(StatusCode::UNAUTHORIZED),
        }
    }
}

fn secret() -> io::Result<String> {
    let mut bytes = [0; 16];
    getrandom::fill(&mut bytes).map_err(|cause| io::Error::other(cause.to_string()))?;
    Ok(format!("{:032x}", u128::from_le_bytes(bytes)))
}

/// One that is not ASCII is empty.
pub fn values(headers: &HeaderMap, name: HeaderName) -> Vec<&str> {
    headers.get_all(name).iter().map(|value| value.to_str().unwrap_or_default()).collect()
}

pub async fn guard(State(access): State<Arc<Access>>, request: Request, next: Next) -> Response {
    let mut response = match access.admit(&request) {
        Err(status) => (status, REFUSAL).into_response(),
        Ok(Admission::Welcome) => assets::page_with(&access.token).into_response(),
        Ok(Admission::Plain) => next.run(request).await,
    };
    for (name, value) in [
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::REFERRER_POLICY, "same-origin"),
        (header::CACHE_CONTROL, "no-store"),
    ] {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}
