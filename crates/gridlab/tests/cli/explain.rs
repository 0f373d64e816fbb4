use gridlab_core::Problem;

use crate::support::{COOKIE, Outcome, Workspace, lines};

#[test]
fn it_refuses_what_solve_refuses_in_the_same_words() {
    let workspace = Workspace::new();
    for (name, board) in
        [("cookie", "4/____/_*__/____/____"), ("meteor", "1 1/#"), ("chocolate", "2/#")]
    {
        let solved = workspace.feed(&format!("solve {name}"), lines(board));
        solved.fails(1, "line");
        workspace.feed(&format!("explain {name} --svg a.svg"), lines(board)).fails(1, &solved.err);
        assert!(!workspace.path("a.svg").exists());
    }
}

#[test]
fn the_text_fits_the_width_and_has_no_colour_off_a_terminal() {
    let workspace = Workspace::new();
    workspace.write("m.in", workspace.run("gen meteor --size 200 --seed 1").success());
    let outcome = Outcome::from(
        workspace.gridlab("explain meteor m.in").env("COLUMNS", "50").output().unwrap(),
    );
    let text = outcome.success();
    assert!(
        text.contains("Folded")
            && !text.contains('\x1B')
            && text.lines().all(|line| line.len() <= 50)
    );
}

#[test]
fn the_svg_is_well_formed_and_refers_only_to_itself() {
    let workspace = Workspace::new();
    for problem in Problem::all() {
        for side in [8, *problem.sides().end()] {
            let board =
                workspace.run(&format!("gen {} --size {side} --seed 3", problem.name())).success();
            let svg =
                workspace.feed(&format!("explain {} --svg -", problem.name()), board).success();
            let document = roxmltree::Document::parse(&svg).unwrap();
            let ids: Vec<_> =
                document.descendants().filter_map(|node| node.attribute("id")).collect();
            let mut links =
                document.descendants().filter_map(|node| node.attribute("href")).peekable();
            assert!(links.peek().is_some());
            assert!(links.all(|link| link.strip_prefix('#').is_some_and(|id| ids.contains(&id))));
        }
    }
}

#[test]
fn the_svg_replaces_only_an_earlier_picture() {
    let workspace = Workspace::new();
    workspace.write("c.in", lines(COOKIE));
    for _ in 0..2 {
        assert!(workspace.run("explain cookie c.in --svg c.svg").success().contains("left arm"));
    }
    workspace.run("explain cookie c.in --svg c.in").fails(2, "not a picture that gridlab made");
    assert_eq!(workspace.read("c.in"), lines(COOKIE));
    workspace.run("explain cookie c.in --svg no/folder.svg").fails(2, "cannot write");
}

#[test]
fn a_cell_must_be_on_a_chocolate_board() {
    let (workspace, board) = (Workspace::new(), lines("2/##/##"));
    assert!(
        workspace
            .feed("explain chocolate --cell 2,1", &board)
            .success()
            .contains("column 1 can be taken")
    );
    workspace.feed("explain chocolate --cell 3,1", &board).fails(2, "not on this 2x2 board");
    workspace.feed("explain chocolate --cell 0,1", &board).fails(2, "count from 1");
    workspace.feed("explain chocolate --cell 1", &board).fails(2, "such as 2,3");
    workspace.feed("explain cookie --cell 1,1", lines(COOKIE)).fails(2, "does not apply to cookie");
}
