// What share links and the addresses of embed.html have in common: packed text, and a checksum.
import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import { failure } from "../errors.js";
import { checksum } from "../storage/checksum.js";

/** A few bytes can be made to inflate without end, so unpacking stops here. */
const MOST_BYTES = 4_000_000;
/** Firefox opens no address of more than 1,048,576 characters. */
const MOST_CHARACTERS = 1_000_000;

/**
 * Deflated, in the URL's own alphabet of base 64.
 * @param {string} text
 * @throws If `unpackText` or a browser would refuse it.
 */
export function packText(text) {
  const bytes = strToU8(text);
  if (bytes.length >= MOST_BYTES)
    throw failure("too-large", "It is over the limit of 4 MB for an address.");
  const base64 = btoa(strFromU8(deflateSync(bytes), true));
  if (base64.length > MOST_CHARACTERS)
    throw failure("too-large", "Even when packed, it is over the limit of 1 MB for an address.");
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** @param {string} packed */
export function unpackText(packed) {
  let bytes;
  try {
    const deflated = strToU8(atob(packed.replaceAll("-", "+").replaceAll("_", "/")), true);
    bytes = inflateSync(deflated, { out: new Uint8Array(MOST_BYTES) });
  } catch {
    throw failure("parse", "What it holds is damaged.");
  }
  if (bytes.length >= MOST_BYTES) throw failure("too-large", "What it holds is too long.");
  return strFromU8(bytes);
}

/**
 * It covers the fields as they are after decoding, so an app may escape them in another way.
 * @param {string[][]} pairs
 */
const checkOf = (pairs) =>
  checksum(String(new URLSearchParams(pairs.filter(([name]) => name !== "check" && name !== "v"))));

/**
 * Writes fields as a fragment, without its "#".
 * @param {Record<string, string>} fields
 * @param {number} [version] It goes last, so that a link that was cut short is known by its absence.
 */
export function seal(fields, version) {
  const check = checkOf(Object.entries(fields));
  return String(new URLSearchParams({ ...fields, check, ...(version && { v: `${version}` }) }));
}

/**
 * @param {string[][]} pairs The fields of a fragment that `seal` wrote.
 * @throws If they are not as they were.
 */
export function verify(pairs) {
  if (Object.fromEntries(pairs).check !== checkOf(pairs))
    throw failure(
      "parse",
      "It has been changed or cut since it was made, so ask for a fresh copy.",
    );
}
