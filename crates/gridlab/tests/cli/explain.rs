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
fn an_svg_under_another_formats_name_gets_a_note() {
    let workspace = Workspace::new();
    let note = |name| workspace.feed(&format!("explain cookie --svg {name}"), lines(COOKIE)).err;
    assert!(note("m.png").contains("m.png holds an SVG, whatever its name says. Name it m.svg"));
    assert_eq!([note("m.SVG"), note("m")], ["", ""]);
}

#[cfg(unix)]
#[test]
fn running_out_of_room_keeps_the_earlier_picture() {
    let workspace = Workspace::new();
    workspace.write("c.in", lines(COOKIE));
    workspace.run("explain cookie c.in --svg c.svg").success();
    let earlier = workspace.read("c.svg");
    let script = "ulimit -f 1; exec \"$0\" explain cookie c.in --svg c.svg";
    let output = workspace.command("sh").args(["-c", script, crate::support::GRIDLAB]).output();
    Outcome::from(output.unwrap()).fails(2, "cannot write c.svg");
    assert_eq!(workspace.read("c.svg"), earlier);
    assert_eq!(crate::support::names_in(&workspace.path("")), ["c.in", "c.svg"]);
}

#[cfg(unix)]
#[test]
fn a_replaced_picture_keeps_its_link_and_its_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let workspace = Workspace::new();
    let picture = workspace.path("real.svg");
    workspace.write("real.svg", "");
    std::fs::set_permissions(&picture, PermissionsExt::from_mode(0o640)).unwrap();
    symlink("real.svg", workspace.path("link.svg")).unwrap();
    workspace.feed("explain cookie --svg link.svg", lines(COOKIE)).success();
    assert!(workspace.path("link.svg").is_symlink() && workspace.read("real.svg").contains("<svg"));
    assert_eq!(picture.metadata().unwrap().permissions().mode() & 0o777, 0o640);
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
