//! Lets in the server's owner alone, and keeps what is sent from running or loading anything else.

use std::io;
use std::sync::Arc;

use axum::extract::{Request, State};
use axum::http::{HeaderMap, HeaderName, HeaderValue, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use subtle::ConstantTimeEq;

/// CodeMirror and the pictures set styles of their own.
const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; \
    img-src 'self' data:; connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";
const REFUSAL: &str = "Open the whole address that `gridlab serve` printed. It is new each time.\n\n\
    `gridlab serve` 명령이 출력한 주소 전체를 여세요. 주소는 실행할 때마다 바뀝니다.\n";

pub struct Access {
    port: u16,
    token: String,
}

impl Access {
    pub fn new(port: u16) -> io::Result<Self> {
        let mut secret = [0; 16];
        getrandom::fill(&mut secret).map_err(|cause| io::Error::other(cause.to_string()))?;
        Ok(Self { port, token: format!("{:032x}", u128::from_le_bytes(secret)) })
    }

    pub fn address(&self) -> String {
        format!("http://127.0.0.1:{}/?token={}", self.port, self.token)
    }

    /// A browser sends a host's cookies to all of its ports, so each server's has its own name.
    fn cookie_name(&self) -> String {
        format!("gridlab-{}", self.port)
    }

    fn is_own(&self, authority: &str) -> bool {
        let (host, port) = authority.rsplit_once(':').unwrap_or((authority, "80"));
        ["127.0.0.1", "localhost"].contains(&host) && port == self.port.to_string()
    }

    /// `pairs` are each `NAME=VALUE`.
    fn is_among<'a>(&self, name: &str, pairs: impl Iterator<Item = &'a str>) -> bool {
        let mut pairs = pairs.filter_map(|pair| pair.trim().split_once('='));
        pairs
            .any(|(own, value)| own == name && value.as_bytes().ct_eq(self.token.as_bytes()).into())
    }

    /// Gives whether the token is in the address, and not only in the cookie.
    fn admit(&self, request: &Request) -> Result<bool, StatusCode> {
        let all = |name| values(request.headers(), name);
        let is_own_origin =
            |origin: &str| origin.strip_prefix("http://").is_some_and(|rest| self.is_own(rest));
        let is_own_host = matches!(all(header::HOST)[..], [host] if self.is_own(host));
        if !is_own_host || !all(header::ORIGIN).into_iter().all(is_own_origin) {
            return Err(StatusCode::FORBIDDEN);
        }
        if self.is_among("token", request.uri().query().unwrap_or_default().split('&')) {
            return Ok(true);
        }
        if !self.is_among(
            &self.cookie_name(),
            all(header::COOKIE).into_iter().flat_map(|list| list.split(';')),
        ) {
            return Err(StatusCode::UNAUTHORIZED);
        }
        // A page on another port has the cookie sent for it, and an image's request has no origin.
        let sites = all(HeaderName::from_static("sec-fetch-site"));
        let is_foreign = sites.iter().any(|site| !["same-origin", "none"].contains(site));
        if is_foreign && request.uri().path() != "/" {
            Err(StatusCode::FORBIDDEN)
        } else {
            Ok(false)
        }
    }
}

/// One that is not ASCII is empty.
pub fn values(headers: &HeaderMap, name: HeaderName) -> Vec<&str> {
    headers.get_all(name).iter().map(|value| value.to_str().unwrap_or_default()).collect()
}

pub async fn guard(State(access): State<Arc<Access>>, request: Request, next: Next) -> Response {
    let mut response = match access.admit(&request) {
        Err(status) => (status, REFUSAL).into_response(),
        Ok(false) => next.run(request).await,
        Ok(true) => {
            let cookie = format!(
                "{}={}; Path=/; HttpOnly; SameSite=Strict",
                access.cookie_name(),
                access.token
            );
            ([(header::SET_COOKIE, cookie)], next.run(request).await).into_response()
        }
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
