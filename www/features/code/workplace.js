// This page's runtimes: one for each language, shared by its widgets and kept warm.
import { RuntimeConnection, Trouble } from "../../runner/connection.js";
import { ADAPTERS } from "../../runner/languages.js";
import { openSandbox } from "../../runner/sandbox.js";

const SCRIPT =
  /** @type {HTMLScriptElement | null} */ (globalThis.document?.currentScript)?.src ||
  import.meta.url;

/** @type {Map<string, RuntimeConnection>} */
const connections = new Map();

/**
 * @param {string} language
 * @param {Record<string, unknown> & { sandbox: string | null }} addresses Of the sandbox's page, and of each language's files by the language's name.
 * @param {{ signal: () => AbortSignal, onDownload: (share: number) => void }} watcher
 * @returns {import("../../runner/program.js").Workplace}
 */
export function workplaceFor(language, addresses, { signal, onDownload }) {
  const adapter = ADAPTERS[language];
  if (!adapter) throw new Trouble("language");
  const { sandbox, [language]: address } = addresses;
  const key = `${language} ${sandbox}`;
  const connection =
    connections.get(key) ??
    new RuntimeConnection(language, adapter, () => openSandbox(language, sandbox));
  connections.set(key, connection);
  const folder = () =>
    address
      ? new URL(String(address).replace(/\/?$/, "/"), document.baseURI)
      : new URL(`${language}/`, SCRIPT || document.baseURI);
  return {
    connection,
    supply: (part) => adapter.fetch(part, { folder, signal: signal(), onProgress: onDownload }),
  };
}
