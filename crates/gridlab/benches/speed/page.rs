//! The page against the command line, and searching a large home.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Instant;

use serde_json::{Value, json};

use crate::support::{gridlab, save, save_edited, shipped};
use crate::timing::{alternate, compare, isolate, run};

const COUNT: usize = 10_000;

struct Server {
    process: Child,
    address: String,
    agent: ureq::Agent,
}

impl Server {
    /// With the cache and the home that lie beside `input`.
    fn start(input: &Path) -> Self {
        let mut command = gridlab(&["serve", "--no-open", "--companion-port", "0"]);
        let mut process = isolate(&mut command, input)
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        let address =
            BufReader::new(process.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self { process, address, agent: ureq::Agent::config_builder().proxy(None).build().into() }
    }

    /// The milliseconds until the last line of the reply, and that line.
    fn call(&self, route: &str, asked: Value) -> (f64, Value) {
        let (url, start) = (self.address.replace("/?", &format!("/api/{route}?")), Instant::now());
        let reply = self.agent.post(url).content_type("application/json").send(asked.to_string());
        let reply = reply.unwrap().into_body().read_to_string().unwrap();
        (
            start.elapsed().as_secs_f64() * 1000.0,
            serde_json::from_str(reply.lines().last().unwrap()).unwrap(),
        )
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill().and_then(|()| self.process.wait());
    }
}

pub fn verdict(folder: &Path) {
    let nothing = save(folder, "nothing.in", "");
    let server = Server::start(&nothing);
    println!("| an edited program | through the page | against `judge` |\n|---|---|---|");
    for (problem, name, runtime, verdict) in [
        ("cookie", "accepted.c", "c", "AC"),
        ("cookie", "accepted.cpp", "cpp", "AC"),
        ("cookie", "accepted.py", "python", "AC"),
        ("meteor", "fills_caves.py", "python", "WA"),
    ] {
        let edited = || save_edited(folder, name, shipped(problem, name));
        let on_page = || {
            let source = fs::read_to_string(edited()).unwrap();
            let attempt = json!({"problem": format!("built-in/{problem}"), "runtime": runtime, "source": source});
            let (milliseconds, reply) = server.call("judge", attempt);
            assert_eq!(reply["done"]["verdict"], verdict);
            milliseconds
        };
        let by_command = || run(gridlab(&["judge", problem, "--no-save"]).arg(edited()), &nothing);
        // It precompiles the header, which neither then does.
        by_command();
        let figures = alternate(7, on_page, by_command);
        println!(
            "| {problem}, `{name}`, {verdict} | {:.0} ms | {:.2}× |",
            figures.milliseconds, figures.ratio
        );
    }
}

pub fn search(folder: &Path) {
    let (nothing, collection) =
        (save(folder, "nothing.in", ""), folder.join("home/collections/large"));
    for number in 1000..1000 + COUNT {
        let problem = collection.join(format!("testcase/boj/{number}"));
        fs::create_dir_all(&problem).unwrap();
        let settings = format!(
            "title: \"토마토 상자 {}\"\ntimeLimitMs: 1000\nmemoryLimitMb: 256\n",
            number * 7
        );
        fs::write(problem.join("metadata.yaml"), settings).unwrap();
        for name in ["sample_1.in", "sample_1.out", "correct.cpp", "validator.cpp", "generator.cpp"]
        {
            fs::write(problem.join(name), "").unwrap();
        }
    }
    println!(
        "| with {COUNT} problems and submissions | time | against `find` on their files |\n|---|---|---|"
    );
    let row = |name: &str, subject: &dyn Fn() -> f64| {
        let figures = compare(subject, || run(Command::new("find").arg(&collection), &nothing));
        println!("| {name} | {:.0} ms | {:.2}× |", figures.milliseconds, figures.ratio);
    };
    let list = |words| run(&mut gridlab(&["list", words]), &nothing);
    row("`list`, with no index yet", &|| {
        let _ = fs::remove_dir_all(folder.join("cache"));
        list("777")
    });
    row("`list`, a few found", &|| list("777"));
    row("`list`, all found", &|| list("토마토"));

    let server = Server::start(&nothing);
    let wrong = json!({"problem": "built-in/meteor", "runtime": "python", "source": shipped("meteor", "fills_caves.py")});
    server.call("judge", wrong);
    let columns = "runtime, verdict, cpu_ms, peak_bytes, input, expected, actual, source, report";
    let copies = format!(
        "WITH RECURSIVE counted (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM counted WHERE n < {COUNT})
         INSERT INTO submissions (problem, {columns})
         SELECT 'boj/' || (1000 + n % 5000), {columns} FROM counted, submissions WHERE id = 1"
    );
    let history = rusqlite::Connection::open(folder.join("home/history.sqlite")).unwrap();
    assert_eq!(history.execute(&copies, []).unwrap(), COUNT);
    for (name, route, asked) in [
        ("the page's first list", "search", json!({})),
        ("the page's search, all found", "search", json!({"words": "토마토"})),
        ("the page's history", "submissions", json!({})),
        ("the page's history of one problem", "submissions", json!({"problem": "boj/1234"})),
        ("an old submission", "submission", json!({"submission": COUNT / 2})),
    ] {
        row(name, &|| server.call(route, asked.clone()).0);
    }
}
