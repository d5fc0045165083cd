// The submissions and their marks, in IndexedDB. A class is too large for localStorage, where it
// would crowd out the user's own work. Each row has a key of its own, so no tab writes over another's.
import { createStore, delMany, setMany, values } from "idb-keyval";

/** @import { Row } from "./table.js" */

/** The number is the version of what a row holds. A later version uses another database. */
const DATABASE = "sudoku-stepper.marks.1";

/** @type {import("idb-keyval").UseStore | undefined} */
let opened;
const store = () => (opened ??= createStore(DATABASE, "rows"));

/** @returns {Promise<Row[]>} */
export const loadRows = async () => values(store());

/** @param {Row[]} rows */
export const saveRows = async (rows) =>
  setMany(
    rows.map((row) => [row.id, row]),
    store(),
  );

/** @param {Row[]} rows */
export const deleteRows = async (rows) =>
  delMany(
    rows.map(({ id }) => id),
    store(),
  );
