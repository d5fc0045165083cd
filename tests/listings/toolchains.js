// Runs programs with the real interpreters and compilers.
import { execFile } from "node:child_process";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { works } from "../../tools/shell.js";

const SEPARATOR = "--- next program ---";

const quotedRows = (puzzle) => puzzle.match(/.{9}/g).map((row) => `"${row}"`);

/**
 * For each language: the programs it `needs`; the commands that run one `file`; a statement that
 * logs a placement; and a `batch` of files that runs many programs in one go, each in a namespace
 * of its own. A job with an `exercise` has its solveSudoku called on that puzzle in place of main.
 */
const TOOLCHAINS = {
  python: {
    needs: ["python3"],
    file: "main.py",
    commands: [["python3", "main.py"]],
    log: (mark) => `; print("${mark}", row, col, digit)`,
    batch: (jobs) => ({
      ...filesOf(jobs, "py"),
      "main.py": lines(jobs, ({ exercise }, name) => [
        "from runpy import run_path",
        ...(exercise
          ? [
              `grid = [list(row) for row in [${quotedRows(exercise)}]]`,
              `run_path("${name}.py")["Solution"]().solveSudoku(grid)`,
              `print("".join(map("".join, grid)))`,
            ]
          : [`run_path("${name}.py", run_name="__main__")`]),
        `print("${SEPARATOR}")`,
      ]),
    }),
  },
  javascript: {
    needs: [],
    file: "main.mjs",
    commands: [[process.execPath, "main.mjs"]],
    log: (mark) => ` console.log("${mark} " + [row, col, digit].join(" "));`,
    batch: (jobs) => ({
      ...filesOf(jobs, "mjs"),
      "main.mjs": lines(jobs, (_, name) => [
        `await import("./${name}.mjs");`,
        `console.log("${SEPARATOR}");`,
      ]),
    }),
  },
  cpp: {
    needs: ["g++"],
    file: "main.cpp",
    commands: [["g++", "-std=c++17", "main.cpp", "-o", "main"], ["./main"]],
    log: (mark) => ` cout << "${mark} " << row << " " << col << " " << digit << "\\n";`,
    batch: (jobs) => ({
      ...filesOf(jobs, "cpp"),
      "main.cpp": [
        // Their include guards then keep the headers out of the namespaces.
        ...new Set(jobs.flatMap(({ text }) => text.match(/^#include.*/gm))),
        lines(jobs, (_, name) => [`namespace ${name} {`, `#include "${name}.cpp"`, "}"]),
        "using namespace std;",
        "int main() {",
        lines(jobs, ({ exercise }, name) => [
          ...(exercise
            ? [
                "{ vector<vector<char>> grid;",
                `for (string row : {${quotedRows(exercise)}})`,
                "grid.emplace_back(row.begin(), row.end());",
                `${name}::Solution().solveSudoku(grid);`,
                `for (auto& row : grid) for (char c : row) cout << c; cout << "\\n"; }`,
              ]
            : [`${name}::main();`]),
          `cout << "${SEPARATOR}\\n";`,
        ]),
        "}",
      ].join("\n"),
    }),
  },
  java: {
    needs: ["javac", "java"],
    file: "Main.java",
    commands: [["java", "Main.java"]],
    batchCommands: (files) => [
      ["javac", "-J-XX:TieredStopAtLevel=1", "-d", "classes", ...files],
      ["java", "-cp", "classes", "Main"],
    ],
    log: (mark) => ` System.out.println("${mark} " + row + " " + col + " " + digit);`,
    batch: (jobs) => ({
      ...filesOf(jobs, "java", ({ text }, name) => `package ${name};\n${text}`),
      "Main.java": `class Main {
        static void call(String name, String method, Object argument) throws Exception {
          var type = Class.forName(name + ".Solution");
          var constructor = type.getDeclaredConstructor();
          var entry = type.getMethod(method, argument.getClass());
          constructor.setAccessible(true);
          entry.setAccessible(true);
          entry.invoke(constructor.newInstance(), argument);
        }
        static void exercise(String name, String... rows) throws Exception {
          var grid = java.util.Arrays.stream(rows).map(String::toCharArray).toArray(char[][]::new);
          call(name, "solveSudoku", grid);
          for (char[] row : grid) System.out.print(row);
          System.out.println();
        }
        public static void main(String[] args) throws Exception {
          ${lines(jobs, ({ exercise }, name) => [
            exercise
              ? `exercise("${name}", ${quotedRows(exercise)});`
              : `call("${name}", "main", args);`,
            `System.out.println("${SEPARATOR}");`,
          ])}
        }
      }`,
    }),
  },
  rust: {
    needs: ["rustc"],
    file: "main.rs",
    commands: [["rustc", "main.rs"], ["./main"]],
    log: (mark) => ` println!("${mark} {row} {col} {digit}");`,
    batch: (jobs) => ({
      ...filesOf(jobs, "rs"),
      "main.rs": [
        "#![allow(warnings)]",
        lines(jobs, (_, name) => [
          `mod ${name} { include!("${name}.rs"); pub fn run() { main() } }`,
        ]),
        "fn main() {",
        lines(jobs, (_, name) => [`${name}::run();`, `println!("${SEPARATOR}");`]),
        "}",
      ].join("\n"),
    }),
  },
};

function filesOf(jobs, extension, textOf = (job) => job.text) {
  return Object.fromEntries(jobs.map((job, at) => [`p${at}.${extension}`, textOf(job, `p${at}`)]));
}

function lines(jobs, linesOf) {
  return jobs.flatMap((job, at) => linesOf(job, `p${at}`)).join("\n");
}

/** The `skip` option for a test of this language. CI never skips, so there the test fails. */
export function skipWithout(language) {
  const missing = TOOLCHAINS[language].needs.filter((name) => !works(name));
  return missing.length > 0 && !process.env.CI && `not installed: ${missing.join(", ")}`;
}

/** What to append to a line so that it prints its mark, the cell and the digit. */
export function logStatement(language, mark) {
  return TOOLCHAINS[language].log(mark);
}

/** The output of one program, run as a user would run it. */
export function runAlone(language, text) {
  const { file, commands } = TOOLCHAINS[language];
  return runFiles({ [file]: text }, commands);
}

/** The output of each job, from a single run of the compiler. */
export async function runTogether(language, jobs) {
  const { batch, commands, batchCommands } = TOOLCHAINS[language];
  const files = batch(jobs);
  const output = await runFiles(files, batchCommands?.(Object.keys(files)) ?? commands);
  return output.split(`${SEPARATOR}\n`).slice(0, -1);
}

/** Runs commands in a fresh folder that holds these files, and returns the last one's output. */
export async function runFiles(files, commands) {
  const cwd = await mkdtemp(join(tmpdir(), "sudoku-listings-"));
  try {
    for (const [name, text] of Object.entries(files)) await writeFile(join(cwd, name), text);
    let output;
    for (const [command, ...args] of commands) {
      const options = { cwd, maxBuffer: 2 ** 27, timeout: 600_000 };
      output = (await promisify(execFile)(command, args, options)).stdout;
    }
    return output.replaceAll("\r\n", "\n");
  } finally {
    await rm(cwd, { recursive: true });
  }
}
