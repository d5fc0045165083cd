// A worker in a sandboxed frame. It has no origin, so it can't reach the page or its storage, and its
// policy allows no request.
import { SANDBOX_PAGE, WORKERS } from "../../build/runner.js";

/** @import { Channel } from "./connection.js" */

/**
 * @param {string} worker
 * @param {string | null} address Of sandbox.html. Without it the frame takes on the page's own policy too.
 * @returns {Channel}
 */
export function openSandbox(worker, address) {
  const frame = document.createElement("iframe");
  const [talk, alarm] = [new MessageChannel(), new MessageChannel()];
  frame.setAttribute("sandbox", "allow-scripts");
  frame.style.setProperty("display", "none", "important");
  Object.assign(frame, address ? { src: address } : { srcdoc: SANDBOX_PAGE });
  const start = () =>
    frame.contentWindow?.postMessage(WORKERS[worker], "*", [talk.port2, alarm.port2]);
  frame.addEventListener("load", start, { once: true });
  // Not in the body, which a framework may replace.
  document.documentElement.append(frame);
  return {
    port: talk.port1,
    close() {
      talk.port1.close();
      alarm.port1.postMessage(null);
      setTimeout(() => frame.remove(), 100);
    },
  };
}
