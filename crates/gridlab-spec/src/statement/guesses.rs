//! Which of the samples' guesses stay beside what the statement says.

use super::draft::is_guessed_bound;
use super::rules::Writer;
use super::told;
use crate::model::FieldId;

const ORDERS: [&str; 4] = ["increasing", "nondecreasing", "decreasing", "nonincreasing"];
/// In the sentence that gives a value, each shows that it may go up to a count.
const INDEX_WORDS: &str =
    "번호|정점|번째|위치|좌표|구간|쿼리|관계|연결|index|vertex|node|position|quer";

impl Writer<'_, '_> {
    /// A guess stays for a bound that the statement lacks, or where the inputs or a sentence that
    /// was not read speak for it.
    pub fn drop_needless_guesses(&mut self) {
        if self.draft.passages.iter().all(|passage| passage.rules.is_empty()) {
            return;
        }
        // Bounds that are numbers go last, so that they do not stand in for a stated one.
        let mut guesses = self.draft.earlier.clone();
        guesses.retain(|line| line.contains('?') && !self.is_wanted(line));
        guesses.sort_by_key(|line| is_guessed_bound(line));
        guesses.iter().for_each(|line| self.draft.drop_guess(line));
    }

    fn is_wanted(&self, line: &str) -> bool {
        let Some(evident) = &self.draft.evident else { return !is_guessed_bound(line) };
        let words = Vec::from_iter(line.trim_start_matches("? ").split(' '));
        let slot = |name: &str| self.slots.iter().position(|slot| slot.name == name);
        if let [name, "<" | "<=", most] = words[..]
            && let Some(id) = slot(name)
        {
            let is_single = |id: FieldId| !self.slots[id].is_repeated;
            let is_by_single = slot(most.trim_end_matches("-1")).is_some_and(is_single);
            match (self.bounded.contains(&(id, true)), is_guessed_bound(line)) {
                (false, true) => return !self.may_be_index(id) && !self.is_below_another(id),
                // Nothing shows which count bounds an index, so it keeps below them all.
                (false, false) if is_by_single => return true,
                // The values of a sample are small, whatever their bound.
                (true, false)
                    if !is_single(id)
                        && (most == "i" || !self.slots[id].is_vertex && is_by_single) =>
                {
                    return false;
                }
                _ => {}
            }
        }
        let last = words.last().and_then(|name| slot(name));
        if words[0] == "distinct" && words.len() == 2 && last.is_some_and(|id| self.is_shuffle(id))
        {
            return true;
        }
        // Authors list the edges of a sample in order, and give them weights that look like vertices.
        let is_habit = last.filter(|&id| self.is_in_edge(id)).is_some_and(|id| {
            ORDERS.contains(&words[0])
                || words.len() == 3
                    && slot(words[0]).is_none()
                    && slot(words[1]).is_some()
                    && !self.slots[id].is_vertex
        });
        let has_unread = self.draft.passages.iter().any(|passage| passage.is_unread);
        let is_structure = !line.contains(['<', '>', '=']) || words[0] == "count";
        // Statements leave unsaid that points or edges differ, or that edges join everything.
        let is_of_rows = ["distinct", "simple", "connected"].contains(&words[0])
            && last.is_some_and(|id| self.is_in_row(id));
        let reasons = [evident.iter().any(|own| own == line), has_unread, is_structure, is_of_rows];
        !(is_guessed_bound(line) || is_habit)
            && (words[0] == "tree" || reasons.iter().filter(|reason| **reason).count() > 1)
    }

    /// Samples are often `1 2 3 4 5` where the values have a wide bound of their own.
    fn is_shuffle(&self, id: FieldId) -> bool {
        let counter = self.slots[id].counter.map(|counter| &self.slots[counter].name);
        let own = format!("{} <= ", self.slots[id].name);
        let mut rules = self.draft.rules();
        let is_counted =
            |rule: &String| counter.is_some_and(|name| rule.ends_with(&format!("{own}{name}")));
        self.slots[id].is_permutation
            && (!self.bounded.contains(&(id, true)) || rules.any(is_counted))
    }

    fn may_be_index(&self, id: FieldId) -> bool {
        let homes = self.places.homes[id].clone().filter_map(|at| self.readings.get(at));
        self.slots[id].is_vertex || homes.into_iter().any(|own| own.mentions(INDEX_WORDS))
    }

    /// Whether a stated rule speaks of it, and so may bound it, as `a + b <= 9` does.
    fn is_below_another(&self, id: FieldId) -> bool {
        let name = &self.slots[id].name;
        let rules = self.draft.rules();
        rules.into_iter().any(|rule| {
            rule.rsplit_once('<').is_some_and(|(lesser, _)| super::words::mentions(lesser, name))
        })
    }

    fn is_in_edge(&self, id: FieldId) -> bool {
        self.slots.iter().any(|other| other.line == self.slots[id].line && other.is_vertex)
    }

    /// Whether its line has several values, and is repeated within one test case.
    fn is_in_row(&self, id: FieldId) -> bool {
        let counts_tests = |id: FieldId| {
            let mut homes = self.places.homes[id].clone().filter_map(|at| self.readings.get(at));
            homes.any(told::counts_tests)
        };
        let slot = &self.slots[id];
        let is_shared = self.slots.iter().filter(|other| other.line == slot.line).count() > 1;
        slot.is_repeated && is_shared && slot.counter.is_some_and(|id| !counts_tests(id))
    }
}
