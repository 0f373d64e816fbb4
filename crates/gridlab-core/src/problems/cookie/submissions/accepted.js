// The first star is the head. Count the stars in the heart's row and in three columns.
const rows = require("fs").readFileSync("/dev/stdin", "utf8").trim().split("\n").slice(1);
const row = rows.findIndex((line) => line.includes("*")) + 1;
const column = rows[row - 1].indexOf("*");
const below = (c) => rows.slice(row + 1).filter((line) => line[c] === "*").length;
const arms = [column - rows[row].indexOf("*"), rows[row].lastIndexOf("*") - column];
console.log(`${row + 1} ${column + 1}`);
console.log([...arms, below(column), below(column - 1), below(column + 1)].join(" "));
