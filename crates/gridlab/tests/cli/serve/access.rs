//! Who can reach the page.

use std::fs;
use std::net::TcpListener;

use serde_json::json;

use super::{Server, send};
use crate::support::Workspace;

#[test]
fn all_but_the_pages_own_files_need_the_token_and_no_cookie_stands_for_it() {
    let workspace = Workspace::new();
    let [server, other] = [(); 2].map(|()| Server::start(&workspace));
    let cookie = format!("gridlab-{}={}", server.port, server.token);
    for (method, path, with_token, without) in [
        ("GET", "/", 200, 200),
        ("GET", "/main.js", 200, 200),
        ("POST", "/api/start", 200, 401),
        ("GET", "/api/input", 400, 401),
        ("GET", "/nothing", 404, 401),
    ] {
        for (token, status) in [(&*server.token, with_token), (&other.token, 401), ("0", 401)] {
            let in_query = send(method, &server.url(&format!("{path}?token={token}")), &[], "{}");
            let bearer = format!("Bearer {token}");
            let in_header = send(method, &server.url(path), &[("authorization", &bearer)], "{}");
            assert_eq!([in_query.status(), in_header.status()], [status; 2], "{path}");
            assert!(!in_query.headers().contains_key("set-cookie"));
        }
        let mut reply = send(method, &server.url(path), &[("cookie", &cookie)], "{}");
        assert_eq!(reply.status(), without, "{path}");
        assert!(!reply.body_mut().read_to_string().unwrap().contains(&server.token));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn the_address_that_the_browser_is_handed_opens_the_page_once_and_nothing_else() {
    use std::os::unix::fs::PermissionsExt;

    use crate::support::{Running, wait_until};

    let workspace = Workspace::new();
    workspace.write("browser", "#!/bin/sh\nprintf %s \"$1\" > part && mv part handed");
    fs::set_permissions(workspace.path("browser"), PermissionsExt::from_mode(0o755)).unwrap();
    let mut serve = workspace.gridlab("serve --companion-port 0");
    serve.env("BROWSER", workspace.path("browser")).stderr(std::process::Stdio::null());
    let server = Running::start(&mut serve);
    let printed = server.line();
    let token = printed.split_once("?token=").unwrap().1;
    wait_until(|| workspace.path("handed").exists());
    let handed = workspace.read("handed");
    assert!(!handed.contains(token));

    assert_eq!(send("POST", &handed.replace("/?", "/api/start?"), &[], "{}").status(), 401);
    assert!(send("GET", &handed, &[], "").body_mut().read_to_string().unwrap().contains(token));
    assert_eq!(send("GET", &handed, &[], "").status(), 401);
    assert_eq!(send("GET", &printed, &[], "").status(), 200);
}

#[test]
fn a_foreign_host_or_origin_is_refused_even_with_the_token() {
    let workspace = Workspace::new();
    let server = Server::start(&workspace);
    let (url, port) = (server.url(&format!("/api/start?token={}", server.token)), server.port);
    for (name, value, status) in [
        ("host", format!("localhost:{port}"), 200),
        ("origin", format!("http://127.0.0.1:{port}"), 200),
        ("host", format!("example.com:{port}"), 403),
        ("host", format!("localhost.example.com:{port}"), 403),
        ("origin", "https://example.com".into(), 403),
        ("origin", format!("http://127.0.0.1:{}", port ^ 1), 403),
        ("origin", "null".into(), 403),
    ] {
        assert_eq!(send("POST", &url, &[(name, &value)], "{}").status(), status, "{name}: {value}");
    }
}

#[test]
fn a_name_from_the_page_reaches_nothing_outside_its_problem() {
    let workspace = Workspace::new();
    let server = Server::start(&workspace);
    let key = server.create_sum();
    for path in ["outside.png", "problems/sum/inside.png"] {
        fs::write(workspace.home().join(path), "picture").unwrap();
    }
    let outside = workspace.home().join("outside.png");
    for (name, status) in [("inside.png", 200), ("../../outside.png", 422), ("sample_1.in", 422)] {
        let path = format!("/api/figure?problem=problems/sum&name={name}&token={}", server.token);
        assert_eq!(send("GET", &server.url(&path), &[], "").status(), status, "{name}");
    }
    for content in [json!(null), json!({"input": "1", "output": "1"})] {
        let edits = json!([{"kind": "sample", "name": outside, "content": content}]);
        server.call("change", json!({"problem": key, "edits": edits}));
    }
    assert!(server.call("restore", json!({"name": "../problems"}))["error"].is_string());
    assert_eq!(fs::read(outside).unwrap(), b"picture");
    assert!(
        server.call("problem", json!({"problem": "problems/../problems/sum"}))["error"].is_string()
    );
}

#[test]
fn a_source_over_its_limit_is_refused() {
    let workspace = Workspace::new();
    let code =
        json!({"problem": "built-in/cookie", "runtime": "c", "source": "x".repeat((1 << 20) + 1)});
    let server = Server::start(&workspace);
    for route in ["judge", "save-draft"] {
        assert!(server.call(route, code.clone())["error"].as_str().unwrap().contains("1 MiB"));
    }
}

#[test]
fn only_the_pages_own_port_has_to_be_free() {
    let (workspace, taken) = (Workspace::new(), TcpListener::bind("127.0.0.1:0").unwrap());
    let port = taken.local_addr().unwrap().port();
    workspace.run(&format!("serve --port {port} --companion-port 0 --no-open")).fails(2, "--port");
    let companion =
        &Server::with_companion_port(&workspace, port).call("start", json!({}))["companion"];
    assert!(
        companion["port"].is_null()
            && companion["notice"][0].as_str().unwrap().contains("is taken")
    );
}

/// Only a position-independent program is loaded at a random address.
#[cfg(target_os = "linux")]
#[test]
fn the_server_is_built_for_address_randomisation() {
    use std::io::Read;

    // From elf(5): `e_type` follows the 16 bytes of `e_ident`.
    const ET_DYN: u16 = 3;
    let mut header = [0; 18];
    std::fs::File::open(crate::support::GRIDLAB).unwrap().read_exact(&mut header).unwrap();
    assert_eq!(u16::from_ne_bytes([header[16], header[17]]), ET_DYN);
}
