// Sorts and filters the table of the class. The learners' sections follow it, also in print.
"use strict";
const table = document.querySelector("table.overview");
const rows = [...table.tBodies[0].rows];
const sectionOf = (row) => document.getElementById(row.dataset.learner);

const filters = document.getElementById("filters");
const [search, choice, count] = ["input", "select", "output"].map((tag) => filters.querySelector(tag));
filters.hidden = false;
filters.addEventListener("input", () => {
  const wanted = search.value.trim().toLowerCase();
  for (const row of rows) {
    const hasName = row.querySelector("a").textContent.toLowerCase().includes(wanted);
    const hasMark = choice.value === "" || row.dataset.marks.split(" ").includes(choice.value);
    row.hidden = sectionOf(row).hidden = !(hasName && hasMark);
  }
  count.value = `${rows.filter((row) => !row.hidden).length} / ${rows.length}`;
});

const headings = [...table.tHead.rows[0].cells];
headings.forEach((heading, column) => {
  const button = document.createElement("button");
  button.append(...heading.childNodes);
  heading.append(button);
  button.addEventListener("click", () => {
    const direction = heading.getAttribute("aria-sort") === "ascending" ? -1 : 1;
    headings.forEach((other) => other.removeAttribute("aria-sort"));
    heading.setAttribute("aria-sort", direction > 0 ? "ascending" : "descending");
    const compare = (one, other) =>
      "key" in one.dataset ? one.dataset.key - other.dataset.key : one.textContent.localeCompare(other.textContent);
    const sorted = [...rows].sort((one, other) => direction * compare(one.cells[column], other.cells[column]));
    table.tBodies[0].append(...sorted);
    document.getElementById("learners").append(...sorted.map(sectionOf));
  });
});

// A link must also lead to a learner whom the filter hides.
document.addEventListener("click", (event) => {
  const target = event.target.closest("a[href^='#learner']");
  if (target) document.getElementById(target.hash.slice(1)).hidden = false;
});
