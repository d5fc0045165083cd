/**
 * Answers the page from a worker, over the port that the frame hands on. A program can't reach the
 * port by name, and the frame listens to nothing that the worker posts.
 * @param {import("./protocol.js").Runtime} runtime
 */
export function serve(runtime) {
  /** @param {MessageEvent} event */
  function connect({ ports: [port] }) {
    const send = port.postMessage.bind(port);
    port.onmessage = ({ data }) =>
      runtime(data, send).catch((error) => {
        const failure = { cause: "lost", text: String(error?.message ?? error), line: null };
        send({ type: "refusal", failure });
      });
  }
  addEventListener("message", connect, { once: true });
}
