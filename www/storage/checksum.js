import CRC32 from "crc-32";

/**
 * The CRC-32 of a text, as seven letters and digits.
 * @param {string} text
 */
export const checksum = (text) => (CRC32.str(text) >>> 0).toString(36).padStart(7, "0");
