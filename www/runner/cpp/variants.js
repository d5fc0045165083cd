// Compiles many changed copies of a program at once, for the search for a fix. Each changed function is
// added under a new name, and the original hands over to whichever copy the host has switched on.
import { resultOf } from "../typed/source.js";
import { Unit, partsIn } from "./build.js";
import { TRAITS, memberOf } from "./driver.js";

/**
 * @import { Routine } from "../typed/source.js"
 * @import { Build, Settings } from "./build.js"
 * @import { Toolchain } from "./clang.js"
 * @import { Site } from "./instrument.js"
 *
 * @typedef {{ text: string, sites: Site[], copies: { slot: number, name: string, body: string }[] }} Variant
 */

/** Each leaves out the copies that the last one refused. */
const MOST_COMPILES = 10;
/** Where the stand-ins begin in `__state`. */
export const FIRST_SLOT = 2;

/** @param {Unit} unit All of its text but the bodies of its functions. */
const frameOf = ({ source: { text, routines } }) =>
  [...routines, null]
    .map((one, at) => text.slice(routines[at - 1]?.body.to ?? 0, one?.body.from))
    .join();

/** @param {Routine} routine */
const canHandOver = (routine) =>
  !/^(auto|)$/.test(resultOf(routine)) &&
  routine.node.parent?.type !== "TemplateDeclaration" &&
  routine.params.length ===
    routine.title.sibling(1)?.parts.filter(({ text }) => text !== "void").length;

/** @param {Routine} routine Its parameters, with no default values. */
const paramsOf = ({ params }) =>
  params.map(({ node }) => node.parent?.text.replace(/=[^]*/, "")).join();

/**
 * @param {Unit} base
 * @param {string} text
 * @param {number} number
 * @param {number} firstSite
 * @returns {Variant | undefined} Nothing if it differs in more than the bodies of plain functions.
 */
function variantOf(base, text, number, firstSite) {
  const unit = new Unit(text, base.settings);
  const { routines } = unit.source;
  if (frameOf(unit) !== frameOf(base) || unit.literals.rows.length !== base.literals.rows.length)
    return;
  const changed = routines.filter(
    ({ body }, at) => body.text !== base.source.routines[at].body.text,
  );
  if (!changed.every(canHandOver)) return;
  const hooked = unit.instrumenter(firstSite);
  const copies = changed.map((routine) => {
    const { from, to } = routine.body;
    const body = hooked.addFewHooks(routine).text.slice(from, to);
    const slot = routines.indexOf(routine);
    // Only the real `main` may end with no return.
    return {
      slot,
      name: `__copy${number}_${slot}`,
      body: routine.name === "main" ? `{${body}return 0;}` : body,
    };
  });
  return { text, sites: hooked.sites, copies };
}

/**
 * @param {Unit} base
 * @param {Map<number, Variant>} variants
 */
function textWith(base, variants) {
  const { source } = base;
  const { text } = base.instrumenter().addHooks(source.root);
  /** @type {(at: number, number: number, code: string) => void} */
  const add = (at, number, code) =>
    void text.appendLeft(
      at,
      `\n#line 1 "variant${number}"\n${code}\n#line ${source.lineAt(at)} "solver"\n`,
    );
  const slots = new Set();
  for (const [number, { copies }] of variants)
    for (const { slot, name, body } of copies) {
      const routine = source.routines[slot];
      const member = memberOf(routine);
      const [list, isStatic] = [routine.title.sibling(1), TRAITS.isStatic(routine)];
      const signature = `${name}(${paramsOf(routine)})${source.text.slice(list?.to, routine.body.from).match(/\bconst\b/) ?? ""}`;
      const head = `__EXPORT("${name}")${isStatic ? "static " : ""}${resultOf(routine)} `;
      const isApart = member?.parent && member !== routine.node;
      if (isApart)
        add(/** @type {number} */ (member.parent?.to) - 1, number, `${head}${signature};`);
      add(
        routine.node.to,
        number,
        `${isApart ? `${resultOf(routine)} ${routine.owner}::` : head}${signature}${body}`,
      );
      slots.add(slot);
    }
  for (const slot of slots) {
    const routine = source.routines[slot];
    const self = routine.owner && !TRAITS.isStatic(routine) ? [["const void*", "this"]] : [];
    const types =
      [...self.map(([type]) => type), paramsOf(routine)].filter(Boolean).join() || "void";
    const args = [...self.map(([, name]) => name), ...routine.params.map(({ name }) => name)];
    const copy = `__state[${FIRST_SLOT + slot}]`;
    text.prependLeft(
      routine.body.from + 1,
      `if(${copy})return((${resultOf(routine)}(*)(${types}))${copy})(${args});`,
    );
  }
  return base.whole(`${text}`);
}

/**
 * @param {Toolchain} toolchain
 * @param {string} source
 * @param {Settings} settings
 * @param {string[]} texts
 * @returns {Promise<Map<string, Build | null>>} Null for one that doesn't compile. One that has to be
 *   compiled by itself is left out.
 */
export async function buildVariants(toolchain, source, settings, texts) {
  const base = new Unit(source, settings);
  const { sites } = base.instrumenter().addHooks(base.source.root);
  /** @type {Map<number, Variant>} */
  const variants = new Map();
  for (const [number, text] of texts.entries()) {
    const variant = variantOf(base, text, number, sites.length);
    if (variant) variants.set(number, variant);
  }
  /** @type {Map<string, Build | null>} */
  const builds = new Map([...variants.values()].map(({ text }) => [text, null]));
  const options = { isC: settings.isC, hasMain: base.hasMain };
  const batches = [{ batch: variants, tries: 0 }];
  let compiles = 0;
  for (const { batch, tries } of batches) {
    if (!batch.size || compiles++ >= MOST_COMPILES) break;
    const { output, messages } = await toolchain.compile(textWith(base, batch), options);
    if (output) {
      const module = await WebAssembly.compile(/** @type {BufferSource} */ (output));
      for (const { text, copies, sites: own } of batch.values()) {
        /** @type {Build["standIns"]} */
        const standIns = copies.map(({ slot, name }) => [slot, name]);
        builds.set(text, {
          module,
          sites: [...sites, ...own],
          literals: base.literals,
          settings,
          standIns,
        });
      }
      continue;
    }
    const refused = partsIn(messages, "variant");
    const left = [...batch].filter(([number]) => !refused.includes(number));
    // Some errors hide others, or name no copy. Halves then keep most of the copies clear of them.
    const half = refused.length && tries < 2 ? left.length : Math.ceil(left.length / 2);
    for (const part of [left.slice(0, half), left.slice(half)].filter(({ length }) => length))
      batches.push({ batch: new Map(part), tries: tries + 1 });
  }
  return builds;
}
