// The code for a column is usually the code for a row with two things changed. This makes one from the other.
import { applyEdits } from "./layout.js";

/**
 * @import { Code } from "./code.js"
 * @import { Node } from "../tree.js"
 */

/**
 * What a statement or a term would be for another unit, where the program has no such thing yet.
 * @param {Node} node
 * @param {Code} code
 * @returns {{ text: string, cost: number }[]}
 */
export function twinsOf(node, code) {
  /** @type {(cost: number, swaps: [Node, string][]) => { text: string, cost: number }} */
  function twin(cost, swaps) {
    const edits = swaps.map(([{ from, to }, insert]) => ({
      from: from - node.from,
      to: to - node.from,
      insert,
    }));
    return { cost, text: applyEdits(node.text, edits) ?? node.text };
  }
  const indices = node.find("index").filter(({ parent }) => !parent?.is("index"));
  const [first] = indices;
  const twins = [];
  if (indices.length === 1 && first.parts[0].is("index")) {
    const [row, col] = [first.parts[0].parts[1], first.parts[1]];
    for (const name of row && col ? code.numbersAt(node) : [])
      twins.push(
        twin(5.5, [
          [row, col.text],
          [col, name],
        ]),
        twin(5.5, [
          [row, name],
          [col, row.text],
        ]),
      );
  }
  const [table] = node.find("index").filter(({ parts }) => !parts[0].is("index"));
  const others = code.root
    .find("index")
    .filter(({ parts }) => !parts[0].is("index") && parts[0].text !== table?.parts[0].text);
  for (const text of table ? new Set(others.map((other) => other.text)) : [])
    twins.push(twin(5.5, [[table, text]]));

  const call = node.find("call").find(({ callee }) => code.functionNamed(callee));
  const name = call?.parts[0].find("name", "property").at(-1);
  for (const routine of call ? code.uncalledAt(node) : []) {
    if (!call || !name) break;
    const lists = [call.args.map(({ text }) => text), code.paramsOf(routine)];
    for (const list of lists)
      twins.push(
        twin(3, [
          [name, code.nameOf(routine)],
          [call.parts[1], `(${list.join(", ")})`],
        ]),
      );
  }
  return twins.filter(({ text }) => !node.scope.text.includes(text));
}
