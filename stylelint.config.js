// Checks the styles against the browsers that `browserslist` in package.json promises.

/** A browser that lacks one of these ignores it, and loses only polish. */
const POLISH = [
  "properties.-webkit-locale",
  "properties.accent-color",
  "properties.forced-color-adjust",
  "properties.justify-content.flex_context.safe_unsafe",
  "properties.scrollbar-width",
  "properties.text-size-adjust",
  "properties.text-wrap",
  "selectors.marker",
];

/** Each of these stands in a rule of its own, beside the other's. */
const ONE_ENGINE_EACH = ["selectors.-moz-range-thumb", "selectors.-webkit-slider-thumb"];

export default {
  plugins: ["stylelint-browser-compat"],
  rules: {
    "plugin/browser-compat": [true, { allow: { features: [...POLISH, ...ONE_ENGINE_EACH] } }],
  },
};
