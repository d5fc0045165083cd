import assert from "node:assert/strict";
import axe from "axe-core";

const OPTIONS = {
  resultTypes: ["violations"],
  rules: { "target-size": { enabled: true } },
};

/** Fails on whatever axe finds in this part of the page. */
export async function audit(page, scope = "html", options = {}) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  const { violations } = await page.evaluate(
    (args) => window.axe.run(...args),
    [scope, { ...OPTIONS, ...options }],
  );
  assert.deepEqual(
    violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id} ${node.target} ${node.failureSummary}`),
    ),
    [],
  );
}
