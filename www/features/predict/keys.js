// No key passes a question that waits, and a digit can be typed.

/** @type {NonNullable<import("../../model/feature.js").Feature<import("./quiz-state.js").QuizState>["onKey"]>} */
export function onKey({ scene, state: state, actions }, { key, target, defaultPrevented }) {
  if (!state || defaultPrevented || /** @type {Element} */ (target).matches("input, select"))
    return;
  const { question, firstOpen } = state;
  if (question && ["ArrowRight", "PageDown", "End"].includes(key))
    return () => actions.act(() => state.hold());
  if (firstOpen && key === "End") return () => actions.seek(firstOpen.at);

  const digit = key.length === 1 ? parseInt(key, 17) : NaN;
  if (question?.type === "return" && question.given.cell && digit <= scene.size)
    return () => actions.move(() => state.answer({ digit }));
}
