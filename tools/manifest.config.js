// For the custom-elements manifest's analyzer.
import { FEATURE_OPTIONS, OPTION_DESCRIPTIONS } from "../build/options.js";

export default {
  globs: ["www/element/element.js"],
  outdir: "dist",
  packagejson: false,
  plugins: [
    {
      name: "published-paths",
      /** @param {{ customElementsManifest: { modules: any[] } }} context */
      packageLinkPhase({ customElementsManifest: { modules } }) {
        const [module] = modules;
        const declaration = { name: "SudokuStepper", module: "dist/index.js" };
        module.path = declaration.module;
        module.exports = [
          { kind: "js", name: "SudokuStepper", declaration },
          { kind: "custom-element-definition", name: "sudoku-stepper", declaration },
        ];
        const [element] = module.declarations;
        for (const [name, description] of Object.entries(OPTION_DESCRIPTIONS)) {
          const type = FEATURE_OPTIONS[name].isFlag && { type: { text: "boolean" } };
          element.attributes.push({ name, description, ...type });
        }
        element.members = element.members.filter(
          (/** @type {{ name: string }} */ { name }) => !name.startsWith("#"),
        );
      },
    },
  ],
};
