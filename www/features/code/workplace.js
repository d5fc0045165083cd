// This page's runtimes: one for each worker, shared by its widgets and kept warm.
import { RuntimeConnection, Trouble } from "../../runner/connection.js";
import { ADAPTERS } from "../../runner/languages.js";
import { channelTo } from "../../runner/offline.js";
import { openSandbox } from "../../runner/sandbox.js";

const SCRIPT =
  /** @type {HTMLScriptElement | null} */ (globalThis.document?.currentScript)?.src ||
  import.meta.url;

/** @type {Map<string, RuntimeConnection>} */
const connections = new Map();

/**
 * @param {string} language
 * @param {Record<string, unknown> & { sandbox: string | null }} addresses Of the sandbox's page, and of each runtime's files by their folder's name.
 * @param {{ owner: object, signal: () => AbortSignal, onDownload: (received: number, total: number) => void }} watcher
 * @returns {import("../../runner/program.js").Workplace}
 */
export function workplaceFor(language, addresses, { owner, signal, onDownload }) {
  const adapter = ADAPTERS[language];
  if (!adapter) throw new Trouble("language");
  const { sandbox, [adapter.folder ?? ""]: address } = addresses;
  const key = `${adapter.worker} ${sandbox}`;
  const connection =
    connections.get(key) ??
    new RuntimeConnection(adapter, () =>
      adapter.offline ? channelTo(adapter.offline.runtime()) : openSandbox(adapter.worker, sandbox),
    );
  connections.set(key, connection);
  const folder = () =>
    address
      ? new URL(String(address).replace(/\/?$/, "/"), document.baseURI)
      : new URL(`${adapter.folder}/`, SCRIPT || document.baseURI);
  return {
    language,
    owner,
    adapter,
    connection,
    supply: (part) => adapter.fetch(part, { folder, signal: signal(), onProgress: onDownload }),
  };
}
