//! Judges a source on a built-in problem, and reads the judgement as data:
//!
//! ```text
//! cargo run --example judge_source -- cookie examples/my_cookie.py
//! ```

use gridlab_core::Problem;
use gridlab_judge::{BuiltIn, Failure, Machine, Options, Plan, Program, Source};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    gridlab_judge::supervise_if_asked();
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [problem, path] = &arguments[..] else { return Err("give a problem and a source".into()) };

    let machine = Machine::start(Options::default())?;
    let task = BuiltIn(Problem::find(problem).ok_or("there is no such problem")?);
    let program = Program::from_source(Source::read(path.as_ref(), None)?);
    let judgement = gridlab_judge::judge(&machine, &task, &program, &Plan::default(), &|_| ())?;

    println!("{} after {} cases", judgement.verdict().code(), judgement.cases.len());
    match &judgement.failure {
        Some(Failure::Build(failure)) => println!("{}", failure.log),
        Some(Failure::Case(failed)) => {
            let trial = &failed.trial;
            print!("{}", String::from_utf8_lossy(&trial.test.input));
            println!("{:?}, {:?}, {:?}", trial.exit, trial.mismatch, judgement.hints);
        }
        None => {}
    }
    Ok(())
}
