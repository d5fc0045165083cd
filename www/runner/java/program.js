// A Java program with its hooks, and the one file that runs it on the learner's own JDK.
import { strFromU8, strToU8, zlibSync } from "fflate";
import { checksum } from "../../storage/checksum.js";
import { Literals, codesOf } from "../typed/literals.js";
import { outlineOf } from "../typed/outline.js";
import { TypedSource, classNameOf } from "../typed/source.js";
import driver from "./Driver.java";
import { grammar } from "./grammar.js";
import hooks from "./Hooks.java";
import { instrument } from "./instrument.js";

/** @import { Job } from "../protocol.js" */

export const RESULTS_FILE = "sudoku-run.json";
/** Java allows no longer string constant than 65,535 bytes. */
const CHUNK = /.{1,8000}/g;

/** @type {import("../typed/outline.js").Traits} */
const TRAITS = {
  inputs: /^(Scanner|BufferedReader|Files|DataInputStream)$/,
  // An inner class that isn't static can't be made without its outer one.
  isCallable: ({ node: { parent } }) =>
    Boolean(
      parent?.is("class") && (!parent.around("class") || /^[\w\s]*\bstatic\b/.test(parent.text)),
    ),
  isStatic: ({ head }) => /\bstatic\b/.test(head),
  askedOf: ({ params }) => params,
};

/** @param {string} text Two checksums, since one would too often be the same for two of a thousand jobs. */
const hashOf = (text) => checksum(text) + checksum([...text].reverse().join(""));

export class JavaProgram {
  /** @param {string} text */
  constructor(text) {
    this.source = new TypedSource(text, grammar);
    this.literals = new Literals(this.source.root);
    this.outline = outlineOf(this.source, this.literals, TRAITS);
    const { text: hooked, sites } = instrument(this.source, this.literals);
    this.sites = sites;
    this.hooked = `${hooked}\n\n${hooks}\n${driver}`;
    this.checksum = hashOf(this.hooked);
  }

  /**
   * @param {Job} job
   * @returns {string} As `runOne` in Driver.java reads it. Jobs that Java can't tell apart have the same one.
   */
  #describe({ cells, call, board, earlierBoard, swaps, input, grid }) {
    const { name = "main", owner } = call ?? {};
    const routine = this.source.routines.find(
      (one) => one.name === name && (!call || one.owner === owner),
    );
    const classes = routine?.node.ancestors.filter((one) => one.is("class")).reverse() ?? [];
    const called = [
      classes.map(classNameOf).join("$"),
      name,
      call?.args,
      call?.ownerArgs ?? "static",
      grid,
    ];
    const boards = [board, earlierBoard].map((one) => (call && one ? codesOf(one) : ""));
    const rows = this.literals.rowsWith(swaps).join(";");
    return [cells, called.join(" "), ...boards, rows, input?.replaceAll("\n", "\\n")].join("\t");
  }

  /** @param {Job} job */
  keyOf(job) {
    return hashOf(this.#describe(job));
  }

  /** @param {{ job: Job, isMain: boolean }[][]} ways The jobs of each. */
  fileFor(ways) {
    const seen = new Set();
    const paragraphs = ways.map((jobs) =>
      jobs.flatMap(({ job, isMain }) => {
        const key = this.keyOf(job);
        return seen.has(key)
          ? []
          : (seen.add(key), [key, isMain ? "main" : "trial", this.#describe(job)].join("\t"));
      }),
    );
    const lines = paragraphs
      .filter(({ length }) => length)
      .map((one) => one.join("\n"))
      .join("\n\n");
    const packed = btoa(strFromU8(zlibSync(strToU8(lines)), true));
    /** @type {Record<string, string>} */
    const values = {
      CHECKSUM: this.checksum,
      RESULTS: RESULTS_FILE,
      JOBS: packed.match(CHUNK)?.join('",\n"') ?? "",
    };
    const text =
      this.hooked.slice(0, -driver.length) +
      driver.replace(/\$([A-Z]+)/g, (_, name) => values[name]);
    // `java` reads a file in the system's own encoding, which may not be UTF-8.
    return text.replace(
      /[^\0-\x7f]/g,
      (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`,
    );
  }
}
