//! Each adversarial case costs the code that it is named for many times what a random one does.

use std::collections::{HashMap, HashSet, VecDeque};

use super::{numbers, spec};

const LIST: &str = "N\nA[N]\n\n1 <= N <= 9000\n1 <= A <= 10^9";
const GRAPH: &str = "N M\nrepeat M:\n  u v w\n\n2 <= N <= 1000\n1 <= M <= 3000\n1 <= u, v <= N\n\
                     1 <= w <= 10^6\nsimple u v";

/// `steps` is given the input's numbers after the first.
#[track_caller]
fn assert_slows(text: &str, name: &str, steps: impl Fn(&[i64]) -> usize) {
    let spec = spec(text);
    let cases = [spec.adversarial_cases(), spec.limit_cases()].concat();
    let [slow, usual] = [name, "largest-random"].map(|name| {
        let input =
            spec.limit_input(cases.iter().find(|case| case.name() == name).expect(name)).unwrap();
        assert_eq!(spec.validate(&input), Ok(()));
        steps(&numbers(&input)[1..])
    });
    assert!(slow > 20 * usual, "{name}: {slow} steps against {usual}");
}

/// The items that Hoare's partitions go through.
fn quicksort(items: &[i64], pivot: fn(&[i64]) -> i64) -> usize {
    let (mut items, mut parts, mut steps) = (items.to_vec(), vec![(0, items.len())], 0);
    while let Some((start, end)) = parts.pop() {
        if end - start < 4 {
            continue;
        }
        let (pivot, mut left, mut right) = (pivot(&items[start..end]), start, end);
        loop {
            left += items[left..].iter().take_while(|&&item| item < pivot).count();
            right -= 1 + items[..right].iter().rev().take_while(|&&item| item > pivot).count();
            if left >= right {
                break;
            }
            items.swap(left, right);
            left += 1;
        }
        let middle = left.max(start + 1);
        parts.extend([(start, middle), (middle, end)]);
        steps += end - start;
    }
    steps
}

#[test]
fn lists_slow_the_quicksort_that_they_are_for() {
    assert_slows(LIST, "sorted", |items| quicksort(items, |part| part[0]));
    assert_slows(LIST, "reversed", |items| quicksort(items, |part| part[0]));
    assert_slows(LIST, "middle-pivot-killer", |items| {
        quicksort(items, |part| part[(part.len() - 1) / 2])
    });
    let median = |part: &[i64]| {
        let mut three = [part[0], part[part.len() / 2], part[part.len() - 1]];
        three.sort_unstable();
        three[1]
    };
    assert_slows(LIST, "median-of-three-killer", |items| quicksort(items, median));
    assert_slows(LIST, "organ-pipe", |items| {
        let (mut parts, mut steps) = (vec![items.to_vec()], 0);
        while let Some(part) = parts.pop() {
            let Some(&pivot) = part.get(part.len() / 2) else { continue };
            let (less, more) =
                part.iter().filter(|&&item| item != pivot).partition(|&&item| item < pivot);
            parts.extend([less, more]);
            steps += part.len();
        }
        steps
    });
}

/// The pairs of keys that share a bucket.
fn collisions(keys: &[i64], bucket: fn(i64) -> i64) -> usize {
    let mut sizes = HashMap::new();
    keys.iter().for_each(|&key| *sizes.entry(bucket(key)).or_insert(0) += 1);
    sizes.values().map(|size| size * size).sum()
}

/// The probes into a table of the size that the keys end in, as in CPython's `dictobject.c` and
/// `setobject.c`.
fn probes(keys: &[i64], linear_probes: usize) -> usize {
    let bits = if HashSet::<&i64>::from_iter(keys).len() < 4900 { 13 } else { 14 };
    let (mut slots, mask, mut steps) = (vec![None; 1 << bits], (1 << bits) - 1, 0);
    for &key in keys {
        let (mut at, mut perturb) = (key as usize & mask, key as usize);
        loop {
            let run =
                &mut slots[at..=if at + linear_probes <= mask { at + linear_probes } else { at }];
            steps += run.len();
            if let Some(slot) = run.iter_mut().find(|slot| slot.is_none_or(|other| other == key)) {
                *slot = Some(key);
                break;
            }
            perturb >>= 5;
            at = (5 * at + 1 + perturb) & mask;
        }
    }
    steps
}

#[test]
fn keys_collide_in_the_table_that_they_are_for() {
    let distinct = &format!("{LIST}\ndistinct A");
    for list in [LIST, distinct] {
        assert_slows(list, "collisions-unordered-map", |keys| {
            collisions(keys, |key| key % 10273).max(collisions(keys, |key| key % 5087))
        });
        assert_slows(list, "collisions-java-hash-map", |keys| {
            collisions(keys, |key| (key ^ key >> 16) % 16384)
        });
    }
    assert_slows(distinct, "collisions-python-dict", |keys| probes(keys, 0));
    assert_slows(LIST, "collisions-python-dict", |keys| probes(keys, 0));
    assert_slows(LIST, "collisions-python-set", |keys| probes(keys, 9));
}

#[test]
fn a_graph_slows_spfa_with_or_without_directions() {
    for ways in [1, 2] {
        assert_slows(GRAPH, "slow-for-spfa", |numbers| {
            let mut next = vec![Vec::new(); 1001];
            for edge in numbers[1..].chunks(3) {
                for way in 0..ways {
                    next[edge[way] as usize].push((edge[1 - way] as usize, edge[2]));
                }
            }
            let (mut distances, mut queue, mut steps) =
                (vec![i64::MAX; 1001], VecDeque::from([1]), 0);
            distances[1] = 0;
            while let Some(from) = queue.pop_front() {
                for &(to, weight) in &next[from] {
                    steps += 1;
                    if distances[from] + weight < distances[to] {
                        distances[to] = distances[from] + weight;
                        queue.extend((!queue.contains(&to)).then_some(to));
                    }
                }
            }
            steps
        });
    }
}

#[test]
fn repeated_edges_slow_a_dijkstra_that_follows_stale_entries() {
    assert_slows(&GRAPH.replace("simple u v", ""), "slow-for-dijkstra", |numbers| {
        let mut next = vec![Vec::new(); 1001];
        numbers[1..]
            .chunks(3)
            .for_each(|edge| next[edge[0] as usize].push((edge[1] as usize, edge[2])));
        let (mut distances, mut steps) = (vec![i64::MAX; 1001], 0);
        let mut heap = std::collections::BinaryHeap::from([(0, 1)]);
        while let Some((negated, from)) = heap.pop() {
            for &(to, weight) in &next[from] {
                steps += 1;
                if weight - negated < distances[to] {
                    distances[to] = weight - negated;
                    heap.push((-distances[to], to));
                }
            }
        }
        steps
    });
}

#[test]
fn a_spec_gets_only_the_cases_that_it_has_the_shape_for() {
    let names = |text: &str| {
        let cases = spec(text).adversarial_cases();
        cases.iter().map(|case| case.name()).collect::<Vec<_>>().join(" ")
    };
    for more in ["N <= 100", "A <= 9", "increasing A"] {
        assert_eq!(names(&format!("{LIST}\n{more}")), "");
    }
    assert_eq!(
        names(&format!("{LIST}\nA <= N\ndistinct A")),
        "sorted reversed organ-pipe middle-pivot-killer median-of-three-killer"
    );
    assert!(!names(&format!("{GRAPH}\nw <= 5")).contains("spfa") && !names(LIST).contains("spfa"));
    assert!(
        !names("N\nrepeat N-1:\n  u v w\n\n2 <= N, w <= 9000\n1 <= u, v <= N").contains("spfa")
    );
}
