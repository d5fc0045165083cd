// Where a widget keeps what its reader has made: moves by hand, a quiz's answers, or a program.
import { checksum } from "./checksum.js";
import { Store, webStorage } from "./store.js";

/** The number is the version of what slots hold. A later version uses other keys, and so never meets this one's. */
const PREFIX = "sudoku-stepper.work.1.";
/** Mail and social sites add these to an address, and the page is still the same page. */
const TRACKING_PARAMETER = /^(utm_\w+|fbclid|gclid)$/;
/** Widgets that agree in these and in their content are told apart by their order in the page. */
const IDENTIFYING_ATTRIBUTES = ["mode", "lesson", "puzzle", "reads"];

/** Each mode that keeps work declares this as its option `storage`. */
export const STORAGE_OPTION = {
  usual: "local",
  choices: ["local", "none"],
  description:
    "`local` keeps the reader's code, moves and answers in their browser, and `none` doesn't.",
};

/** @type {Store | undefined} */
let browserStore;
/** @type {WeakMap<object, Store>} By widget, for those that store nothing. */
const memoryStores = new WeakMap();

/** One value in storage, as JSON. */
export class Slot {
  #store;
  #key;
  /** @type {string | null} The text that this slot last read or wrote. */
  #seen = null;

  /**
   * @param {Store} store
   * @param {string} key
   * @param {boolean} isPersistent False if the author has switched storage off.
   */
  constructor(store, key, isPersistent) {
    this.#store = store;
    this.#key = key;
    this.isPersistent = isPersistent;
  }

  /** Whether the browser has refused to store the latest value. */
  get isRefused() {
    return this.isPersistent && this.#store.unstored.includes(this.#key);
  }

  /**
   * Hands over the value if it is new to this slot: on opening, or because another tab has changed it.
   * @param {(value: any) => void} load Gets null if there is none. It throws if the value is damaged,
   *   and is then called again with null.
   */
  sync(load) {
    this.#store.flush();
    const text = this.#store.read(this.#key);
    if (text === this.#seen) return;
    this.#seen = text;
    try {
      load(JSON.parse(text ?? "null"));
    } catch {
      load(null);
    }
  }

  /** @param {object | null} value */
  save(value) {
    this.#seen = value && JSON.stringify(value);
    if (this.#seen) this.#store.write(this.#key, this.#seen);
    else this.#store.remove(this.#key);
  }
}

/**
 * The slot of one piece of work in one widget of this page.
 * @param {{ host?: HTMLElement, attribute: unknown }} input
 * @param {string} storage The attribute of that name.
 * @param {unknown[]} task What the work is about. Other work in the same widget gets another slot.
 */
export function slotFor({ host, attribute }, storage, task) {
  if (host && storage !== "none") {
    const key = PREFIX + checksum(JSON.stringify([pageName(), widgetName(host), ...task]));
    return new Slot((browserStore ??= new Store(webStorage("localStorage"))), key, true);
  }
  const widget = host ?? Object(attribute);
  const store = memoryStores.get(widget) ?? new Store(null);
  memoryStores.set(widget, store);
  return new Slot(store, JSON.stringify(task), false);
}

/** The query counts, since course platforms tell their pages apart by it, as in `view.php?id=12`. */
function pageName() {
  const query = [...new URLSearchParams(location.search)];
  return [
    location.pathname.replace(/index\.html$/, ""),
    query.filter(([name]) => !TRACKING_PARAMETER.test(name)),
  ];
}

/** @param {HTMLElement} host */
function widgetName(host) {
  if (host.id) return host.id;
  const attributesOf = (/** @type {Element} */ widget) =>
    JSON.stringify(IDENTIFYING_ATTRIBUTES.map((name) => widget.getAttribute(name)));
  const root = /** @type {ParentNode} */ (host.getRootNode());
  const twins = [...root.querySelectorAll("sudoku-stepper")].filter(
    (one) => attributesOf(one) === attributesOf(host) && one.textContent === host.textContent,
  );
  return [attributesOf(host), Math.max(0, twins.indexOf(host))];
}
