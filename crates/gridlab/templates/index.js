// Sorts and filters the table of a class, and keeps the grid's rows in step with it.

const table = /** @type {HTMLTableElement} */ (document.getElementById("class"));
const matrix = /** @type {HTMLTableElement} */ (document.getElementById("matrix"));
const filters = /** @type {HTMLFormElement} */ (document.getElementById("filters"));
const words = /** @type {HTMLInputElement} */ (document.getElementById("words"));
const verdict = /** @type {HTMLSelectElement} */ (document.getElementById("verdict"));
const noMatch = /** @type {HTMLElement} */ (document.getElementById("no-match"));

const headings = [...table.rows[0].cells];
const students = [...table.tBodies[0].rows].map((row, nth) => ({
  row,
  gridRow: matrix.tBodies[0].rows[nth],
  text: `${row.querySelector("a")?.title} ${row.lastElementChild?.textContent}`.toLowerCase(),
}));
const collator = new Intl.Collator(document.documentElement.lang, { numeric: true });

function filter() {
  const wanted = words.value.normalize().toLowerCase().split(/\s+/);
  for (const { row, gridRow, text } of students) {
    const hasVerdict = verdict.value === "" || row.cells[1].textContent === verdict.value;
    row.hidden = !hasVerdict || !wanted.every((word) => text.includes(word));
    gridRow.hidden = row.hidden;
  }
  noMatch.hidden = students.some(({ row }) => !row.hidden);
}

/** @param {number} column */
function sortBy(column) {
  const sign = headings[column].ariaSort === "ascending" ? -1 : 1;
  for (const heading of headings) heading.ariaSort = null;
  headings[column].ariaSort = sign > 0 ? "ascending" : "descending";
  students.sort((first, second) => {
    const [a, b] = [first.row.cells[column], second.row.cells[column]];
    const order = a.dataset.value
      ? Number(a.dataset.value) - Number(b.dataset.value)
      : collator.compare(a.textContent ?? "", b.textContent ?? "");
    return sign * order;
  });
  table.tBodies[0].append(...students.map(({ row }) => row));
  matrix.tBodies[0].append(...students.map(({ gridRow }) => gridRow));
}

for (const [column, heading] of headings.entries()) {
  heading.addEventListener("click", () => sortBy(column));
}
filters.addEventListener("input", filter);
filters.addEventListener("submit", (event) => event.preventDefault());
filters.hidden = false;
