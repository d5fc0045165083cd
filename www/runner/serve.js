/**
 * Answers the page from a worker, over the port that the frame hands on. A program can't reach the
 * port by name, and the frame listens to nothing that the worker posts.
 * @param {import("./protocol.js").Runtime} runtime
 */
export function serve(runtime) {
  /** @param {MessageEvent} event */
  function connect({ ports: [port] }) {
    const post = port.postMessage.bind(port);
    const send = (/** @type {import("./protocol.js").Reply} */ reply) =>
      post(reply, reply.type === "batch" ? [reply.changes.buffer] : []);
    port.onmessage = ({ data }) =>
      runtime(data, send).catch((error) => {
        const text = String(error?.message ?? error);
        const cause = /memory|alloc/i.test(text) ? "memory" : "lost";
        send({ type: "refusal", failure: { cause, text, line: null } });
      });
  }
  addEventListener("message", connect, { once: true });
}
