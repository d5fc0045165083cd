// A compiled program's memory, and where the cells of a board lie in it.

/** @typedef {{ addresses: Int32Array, size: number }} Layout The address of each cell, and the bytes in one. */

const LONGEST_TEXT = 200;

export class Memory {
  #memory;
  #bytes = new Int8Array();
  #words = new Int32Array();

  /** @param {WebAssembly.Memory} memory */
  constructor(memory) {
    this.#memory = memory;
  }

  /** A view goes empty when the memory grows. */
  get bytes() {
    if (!this.#bytes.length) this.#bytes = new Int8Array(this.#memory.buffer);
    return this.#bytes;
  }

  get words() {
    if (!this.#words.length) this.#words = new Int32Array(this.#memory.buffer);
    return this.#words;
  }

  /**
   * @param {number} address
   * @param {number} size Of a longer number, only the low part is read.
   * @returns {number | undefined} Undefined outside the memory.
   */
  read(address, size) {
    if (size === 1) return this.bytes[address];
    const word = this.words[address >> 2];
    return size === 2 ? (word << (address & 2 ? 0 : 16)) >> 16 : word;
  }

  /** @type {(address: number, size: number, value: number) => void} */
  write(address, size, value) {
    for (let at = 0; at < size; at++) this.bytes[address + at] = value >> Math.min(8 * at, 31);
  }

  /** @param {number} address Of a string that ends with a zero. */
  textAt(address) {
    const bytes = this.bytes.slice(address, address + LONGEST_TEXT);
    return new TextDecoder().decode(bytes.subarray(0, Math.max(0, bytes.indexOf(0))));
  }
}
