// No key passes a question that waits, and a digit can be typed.

/** @type {NonNullable<import("../feature.js").Feature<import("./round.js").Round>["onKey"]>} */
export function onKey({ scene, state: round, actions }, { key, target, defaultPrevented }) {
  if (!round || defaultPrevented || /** @type {Element} */ (target).matches("input, select"))
    return;
  const { question, firstOpen } = round;
  if (question && ["ArrowRight", "PageDown", "End"].includes(key))
    return () => actions.act(() => round.hold());
  if (firstOpen && key === "End") return () => actions.seek(firstOpen.at);

  const digit = key.length === 1 ? parseInt(key, 17) : NaN;
  if (question?.type === "return" && question.given.cell && digit <= scene.size)
    return () => actions.move(() => round.answer({ digit }));
}
