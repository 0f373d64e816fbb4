use gridlab_core::Problem;

use crate::support::{COOKIE, Desk, Outcome, lines};

#[test]
fn it_refuses_what_solve_refuses_in_the_same_words() {
    let desk = Desk::new();
    for (name, board) in
        [("cookie", "4/____/_*__/____/____"), ("meteor", "1 1/#"), ("chocolate", "2/#")]
    {
        let solved = desk.feed(&format!("solve {name}"), lines(board));
        solved.fails(1, "line");
        desk.feed(&format!("explain {name} --svg a.svg"), lines(board)).fails(1, &solved.err);
        assert!(!desk.path("a.svg").exists());
    }
}

#[test]
fn the_text_fits_the_width_and_has_no_colour_off_a_terminal() {
    let desk = Desk::new();
    desk.write("m.in", desk.run("gen meteor --size 200 --seed 1").success());
    let outcome =
        Outcome::from(desk.gridlab("explain meteor m.in").env("COLUMNS", "50").output().unwrap());
    let text = outcome.success();
    assert!(
        text.contains("Folded")
            && !text.contains('\x1B')
            && text.lines().all(|line| line.len() <= 50)
    );
}

#[test]
fn the_svg_is_well_formed_and_refers_only_to_itself() {
    let desk = Desk::new();
    for problem in Problem::all() {
        for side in [8, *problem.sides().end()] {
            let board =
                desk.run(&format!("gen {} --size {side} --seed 3", problem.name())).success();
            let svg = desk.feed(&format!("explain {} --svg -", problem.name()), board).success();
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
    let desk = Desk::new();
    desk.write("c.in", lines(COOKIE));
    for _ in 0..2 {
        assert!(desk.run("explain cookie c.in --svg c.svg").success().contains("left arm"));
    }
    desk.run("explain cookie c.in --svg c.in").fails(2, "not a picture that gridlab made");
    assert_eq!(desk.read("c.in"), lines(COOKIE));
    desk.run("explain cookie c.in --svg no/folder.svg").fails(2, "cannot write");
}

#[test]
fn a_cell_must_be_on_a_chocolate_board() {
    let (desk, board) = (Desk::new(), lines("2/##/##"));
    assert!(
        desk.feed("explain chocolate --cell 2,1", &board)
            .success()
            .contains("column 1 can be taken")
    );
    desk.feed("explain chocolate --cell 3,1", &board).fails(2, "not on this 2x2 board");
    desk.feed("explain chocolate --cell 0,1", &board).fails(2, "count from 1");
    desk.feed("explain chocolate --cell 1", &board).fails(2, "such as 2,3");
    desk.feed("explain cookie --cell 1,1", lines(COOKIE)).fails(2, "does not apply to cookie");
}
