//! Ten problems, each with a common mistake and the shortest input that shows it.

use std::collections::VecDeque;

pub struct Problem {
    /// `;` stands for the end of a line.
    pub spec: &'static str,
    /// The answer, or with `true` what the mistaken program prints.
    pub solve: fn(&mut Reader, bool) -> Vec<i64>,
    /// `|` stands for the end of a line.
    pub smallest: &'static str,
}

pub struct Reader<'a>(pub std::str::SplitAsciiWhitespace<'a>);

impl<'a> Reader<'a> {
    fn word(&mut self) -> &'a [u8] {
        self.0.next().unwrap().as_bytes()
    }

    fn number(&mut self) -> i64 {
        self.0.next().unwrap().parse().unwrap()
    }

    fn size(&mut self) -> usize {
        self.number() as usize
    }

    fn grid(&mut self) -> Vec<&'a [u8]> {
        let (rows, _) = (self.size(), self.size());
        (0..rows).map(|_| self.word()).collect()
    }

    /// The number of vertices, and each edge's weight and ends.
    fn graph(&mut self) -> (usize, Vec<(i64, usize, usize)>) {
        let (vertices, edges) = (self.size(), self.size());
        let edges = (0..edges).map(|_| (self.size(), self.size(), self.number()));
        (vertices, edges.map(|(from, to, weight)| (weight, from, to)).collect())
    }
}

pub const PROBLEMS: [Problem; 10] = [
    Problem {
        spec: "T;repeat T:;  N;  A[N];;1 <= T <= 20;1 <= N <= 1000;-1000 <= A <= 1000",
        solve: best_stretch_kept_between_tests,
        smallest: "2|1|1|1|0|",
    },
    Problem {
        spec: "N M;repeat N:;  row;Q;repeat Q:;  a b c d;;1 <= N, M, Q <= 100;row is [.#]{M};\
               1 <= a <= c <= N;1 <= b <= d <= M",
        solve: prefix_sums_without_the_corner,
        smallest: "2 2|#.|..|1|2 2 2 2|",
    },
    Problem {
        spec: "N;repeat N-1:;  u v;;2 <= N <= 1000;1 <= u, v <= N;tree u v",
        solve: diameter_through_the_root,
        smallest: "6|1 2|2 3|2 4|3 5|4 6|",
    },
    Problem {
        spec: "N M;repeat M:;  u v w;;2 <= N <= 100;1 <= M <= 1000;1 <= u, v <= N;1 <= w <= 10000;\
               simple u v",
        solve: dijkstra_that_never_relaxes_twice,
        smallest: "3 3|1 3 3|1 2 1|2 3 1|",
    },
    Problem {
        spec: "S;P;;S is [a-c]{1,1000};P is [a-c]{1,5}",
        solve: search_that_never_backs_up,
        smallest: "aab|ab|",
    },
    Problem {
        spec: "N M;repeat M:;  u v w;;2 <= N <= 100;1 <= M <= 1000;1 <= u, v <= N;1 <= w <= 10^6;\
               simple u v;connected u v",
        solve: spanning_tree_with_cycles,
        smallest: "4 4|1 2 1|2 3 1|1 3 1|3 4 2|",
    },
    Problem {
        spec: "S;;S is [()]{2,1000};balanced S",
        solve: depth_as_the_longest_opening,
        smallest: "(()(()))|",
    },
    Problem {
        spec: "Q;repeat Q:;  one of:;    \"push\" x;    \"pop\";    \"min\";;1 <= Q <= 1000;\
               1 <= x <= 10^9",
        solve: minimum_that_survives_a_pop,
        smallest: "3|push 1|pop|min|",
    },
    Problem {
        spec: "N;p[N-1];w[N];;2 <= N <= 1000;1 <= p <= i;0 <= w <= 10000",
        solve: greedy_way_down_a_tree,
        smallest: "4|1 1 2|0 0 0 1|",
    },
    Problem {
        spec: "N M;repeat N:;  row;;1 <= N, M <= 30;row is [.#]{M}",
        solve: maze_walked_right_and_down,
        smallest: "2 5|.#...|...#.|",
    },
];

fn best_stretch_kept_between_tests(input: &mut Reader, errs: bool) -> Vec<i64> {
    let (tests, mut best) = (input.size(), i64::MIN);
    let test = |_| {
        best = if errs { best } else { i64::MIN };
        let mut ending_here = 0;
        for _ in 0..input.size() {
            ending_here = ending_here.max(0) + input.number();
            best = best.max(ending_here);
        }
        best
    };
    (0..tests).map(test).collect()
}

fn prefix_sums_without_the_corner(input: &mut Reader, errs: bool) -> Vec<i64> {
    let grid = input.grid();
    let walls = |rows: usize, columns: usize| {
        grid[..rows].iter().flat_map(|row| &row[..columns]).filter(|&&cell| cell == b'#').count()
            as i64
    };
    let queries = (0..input.size()).map(|_| [(); 4].map(|()| input.size()));
    let count = |[a, b, c, d]: [usize; 4]| {
        walls(c, d) - walls(a - 1, d) - walls(c, b - 1) + if errs { 0 } else { walls(a - 1, b - 1) }
    };
    queries.map(count).collect()
}

fn diameter_through_the_root(input: &mut Reader, errs: bool) -> Vec<i64> {
    /// The height below `vertex`, and the longest path that turns at it and at any below.
    fn visit(edges: &[[usize; 2]], vertex: usize, parent: usize) -> [i64; 3] {
        let next = edges.iter().filter(|edge| edge.contains(&vertex)).map(|[a, b]| a + b - vertex);
        next.filter(|&next| next != parent).fold([0; 3], |[height, here, any], child| {
            let [below, _, inner] = visit(edges, child, vertex);
            let here = here.max(height + below + 1);
            [height.max(below + 1), here, any.max(inner).max(here)]
        })
    }
    let edges: Vec<_> = (1..input.size()).map(|_| [input.size(), input.size()]).collect();
    vec![visit(&edges, 1, 0)[if errs { 1 } else { 2 }]]
}

fn dijkstra_that_never_relaxes_twice(input: &mut Reader, errs: bool) -> Vec<i64> {
    let (vertices, edges) = input.graph();
    let (mut distance, mut open) = (vec![i64::MAX; vertices + 1], vec![1]);
    distance[1] = 0;
    while let Some(nearest) = (0..open.len()).min_by_key(|&nth| distance[open[nth]]) {
        let vertex = open.remove(nearest);
        for &(weight, _, to) in edges.iter().filter(|edge| edge.1 == vertex) {
            if distance[vertex] + weight < distance[to] && (!errs || distance[to] == i64::MAX) {
                distance[to] = distance[vertex] + weight;
                open.push(to);
            }
        }
    }
    distance
}

fn search_that_never_backs_up(input: &mut Reader, errs: bool) -> Vec<i64> {
    let (text, pattern, mut matched) = (input.word(), input.word(), 0);
    let completes = |&letter: &u8| {
        matched = if letter == pattern[matched] { matched + 1 } else { 0 };
        matched == pattern.len()
    };
    let is_found = match errs {
        true => text.iter().any(completes),
        false => text.windows(pattern.len()).any(|window| window == pattern),
    };
    vec![is_found.into()]
}

fn spanning_tree_with_cycles(input: &mut Reader, errs: bool) -> Vec<i64> {
    let (vertices, mut edges) = input.graph();
    edges.sort_unstable();
    let mut group: Vec<usize> = (0..=vertices).collect();
    let joins = |&(_, from, to): &(i64, usize, usize)| {
        let (old, new) = (group[from], group[to]);
        group.iter_mut().filter(|own| **own == old).for_each(|own| *own = new);
        errs || old != new
    };
    vec![edges.into_iter().filter(joins).take(vertices - 1).map(|edge| edge.0).sum()]
}

fn depth_as_the_longest_opening(input: &mut Reader, errs: bool) -> Vec<i64> {
    let depths = input.word().iter().scan(0, |depth, &bracket| {
        *depth = if bracket == b'(' { *depth + 1 } else { (*depth - 1) * i64::from(!errs) };
        Some(*depth)
    });
    depths.max().into_iter().collect()
}

fn minimum_that_survives_a_pop(input: &mut Reader, errs: bool) -> Vec<i64> {
    let (mut stack, mut answers) = (Vec::new(), Vec::new());
    for _ in 0..input.size() {
        match input.word() {
            b"push" => stack.push(input.number()),
            b"pop" => _ = stack.pop_if(|_| !errs),
            _ => answers.push(stack.iter().copied().min().unwrap_or(-1)),
        }
    }
    answers
}

fn greedy_way_down_a_tree(input: &mut Reader, errs: bool) -> Vec<i64> {
    let vertices = input.size();
    let parents: Vec<_> = (1..vertices).map(|_| input.size() - 1).collect();
    let weights: Vec<_> = (0..vertices).map(|_| input.number()).collect();
    let mut totals = weights.clone();
    for vertex in (0..vertices).rev() {
        let children = (1..vertices).filter(|child| parents[child - 1] == vertex);
        let chosen =
            children.max_by_key(|&child| if errs { weights[child] } else { totals[child] });
        totals[vertex] += chosen.map_or(0, |child| totals[child]);
    }
    vec![totals[0]]
}

fn maze_walked_right_and_down(input: &mut Reader, errs: bool) -> Vec<i64> {
    let grid = input.grid();
    let mut steps = vec![vec![-1; grid[0].len()]; grid.len()];
    let mut queue = VecDeque::from([(0usize, 0usize, 0)]);
    while let Some((row, column, taken)) = queue.pop_front() {
        if grid.get(row).and_then(|row| row.get(column)) == Some(&b'.') && steps[row][column] < 0 {
            steps[row][column] = taken;
            let moves =
                [(0, 1), (1, 0), (0, -1), (-1, 0)].into_iter().take(if errs { 2 } else { 4 });
            queue.extend(moves.map(|(down, right)| {
                (row.wrapping_add_signed(down), column.wrapping_add_signed(right), taken + 1)
            }));
        }
    }
    vec![steps[grid.len() - 1][grid[0].len() - 1]]
}
