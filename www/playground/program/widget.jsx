// The widget of the open program. It holds the last run and its report, so it is kept while the user looks elsewhere.
import { useLayoutEffect, useRef } from "preact/hooks";
import { mayBeResults } from "../../runner/catalogue.js";
import { PROGRAM_FIELDS } from "../formats/program.js";
import { chooseViewOption, viewOptionsOf } from "../place.js";
import { VIEW_OPTIONS } from "../settings.js";
import { Driver } from "../ui/stepper.jsx";
import { reviseProgram } from "./programs.js";

/** A run's recording may take tens of megabytes, so only those of the last few programs are kept. */
const MOST_KEPT = 4;
/** @type {Map<string, Driver>} By the id of the program, with the one last shown at the end. */
const drivers = new Map();

/** @param {string} id */
function driverOf(id) {
  const driver = drivers.get(id) ?? newDriver(id);
  drivers.delete(id);
  drivers.set(id, driver);
  for (const old of [...drivers.keys()].slice(0, -MOST_KEPT)) drivers.delete(old);
  return driver;
}

/** @param {string} id */
function newDriver(id) {
  const element = document.createElement("sudoku-stepper");
  element.addEventListener("sudoku-edit", (event) =>
    reviseProgram({ code: /** @type {CustomEvent} */ (event).detail.code }),
  );
  return new Driver(element, `code-${id}`, {
    choose(name, value) {
      if (VIEW_OPTIONS.includes(name)) chooseViewOption("code", name, value);
      else if (name !== "speed") reviseProgram({ [name]: value });
    },
  });
}

/**
 * @param {File} file
 * @returns {boolean} Whether it was taken for the results of the open program's run on the user's computer.
 */
export function offerResults(file) {
  const stepper = [...drivers.values()].at(-1)?.stepper;
  const isResults = mayBeResults(stepper?.getAttribute("language") ?? "", file);
  if (isResults) stepper?.run({ results: file });
  return isResults;
}

/** @param {{ program: import("../formats/documents.js").ProgramDocument }} props */
export function ProgramWidget({ program }) {
  const box = useRef(/** @type {HTMLDivElement | null} */ (null));
  const driver = driverOf(program.id);
  useLayoutEffect(() => {
    box.current?.append(driver.stepper);
    return () => driver.stepper.stop();
  }, [driver]);
  useLayoutEffect(() => {
    const attributes = {
      mode: "code",
      // The shelf keeps the program.
      storage: "none",
      speed: "auto",
      panels: "",
      ...Object.fromEntries(PROGRAM_FIELDS.map((name) => [name, program[name]])),
      ...(program.reads !== "answer" && viewOptionsOf("code")),
    };
    driver.show({ attributes, captions: [], code: program.code });
  });
  return <div ref={box} />;
}
