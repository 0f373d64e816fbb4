use gridlab_core::Problem;

use crate::support::Workspace;

#[test]
fn the_seed_that_is_reported_makes_the_same_board_again() {
    let workspace = Workspace::new();
    let first = workspace.run("gen meteor --size 9x7");
    let seed = first.err.strip_prefix("seed: ").unwrap().trim();
    let again = workspace.run(&format!("gen meteor --size 9x7 --seed {seed}"));
    assert!(first.out.starts_with("9 7\n") && again.out == first.out && again.err.is_empty());
}

#[test]
fn every_listed_family_can_be_asked_for() {
    let workspace = Workspace::new();
    for name in Problem::all().map(Problem::name) {
        for line in workspace.run(&format!("gen {name} --list")).success().lines() {
            let family = line.split(' ').next().unwrap();
            let board = workspace.run(&format!("gen {name} --family {family} --seed 5")).success();
            workspace.feed(&format!("validate {name}"), board).success();
        }
    }
}

#[test]
fn what_cannot_be_made_is_refused() {
    let workspace = Workspace::new();
    workspace.run("gen cookie --size 4").fails(2, "a side must be from 5 to 1000");
    workspace.run("gen meteor --size 3x3001").fails(2, "a side must be from 3 to 3000");
    workspace.run("gen cookie --size 5x6").fails(2, "must be square");
    workspace.run("gen cookie --size big").fails(2, "expected a size such as");
    workspace.run("gen meteor --family hooks").fails(2, "did you mean `hook`?");
    workspace.run("gen chocolate --family two-hubs --size 6").fails(2, "at least 7x7");
}
