// Lets Node import what only a bundler would: JSX, a style sheet or Python as its text, and a build's own wasm.
import { readFile } from "node:fs/promises";
import { transform } from "esbuild";

let build;

export const initialize = (data) => (build ??= data?.build);

export const resolve = (specifier, context, nextResolve) =>
  nextResolve(specifier, { ...context, conditions: [...context.conditions, build ?? []].flat() });

export async function load(url, context, nextLoad) {
  const loader = { css: "text", py: "text", h: "text", java: "text", jsx: "jsx" }[
    url.split(".").at(-1)
  ];
  if (!loader) return nextLoad(url, context);
  const options = { loader, format: "esm", jsx: "automatic", jsxImportSource: "#views" };
  const { code } = await transform(await readFile(new URL(url), "utf8"), options);
  return { format: "module", source: code, shortCircuit: true };
}
