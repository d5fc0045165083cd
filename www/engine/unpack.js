// Unpacks the inlined wasm. It is stored as LZMA, which is a tenth smaller than gzip; browsers have
// no decoder for that, and the libraries that do are larger than the saving.

/** Probabilities are in 2048ths, and move a 32nd of the way towards each bit seen. */
const CERTAIN = 2048;
const RANGE = 0;
const CODE = 1;

/**
 * Decodes an .lzma file whose header states its length, made with the usual lc=3, lp=0 and pb=2.
 * @param {Uint8Array} input
 */
export function unpack(input) {
  const header = new DataView(input.buffer, input.byteOffset);
  const output = new Uint8Array(header.getUint32(5, true));
  // In plain variables, numbers this large are boxed at every change.
  const coder = Uint32Array.of(2 ** 32 - 1, header.getUint32(14));
  let read = 18;

  /**
   * Splits the range at `bound`, and says which side the code is on.
   * @param {number} bound
   * @param {number} above The size of the upper side.
   */
  function split(bound, above) {
    const bit = coder[CODE] < bound ? 0 : 1;
    coder[CODE] -= bit * bound;
    coder[RANGE] = bit ? above : bound;
    if (coder[RANGE] >>> 24 === 0) {
      coder[RANGE] <<= 8;
      coder[CODE] = (coder[CODE] << 8) | input[read++];
    }
    return bit;
  }

  /** @type {(odds: Uint16Array, context: number) => number} */
  const bit = (odds, context) => {
    const bound = (coder[RANGE] >>> 11) * odds[context];
    const found = split(bound, coder[RANGE] - bound);
    odds[context] += found ? -(odds[context] >> 5) : (CERTAIN - odds[context]) >> 5;
    return found;
  };

  /** @type {(odds: Uint16Array, base: number, count: number, lowFirst?: boolean) => number} */
  const bits = (odds, base, count, lowFirst) => {
    let [node, reversed] = [1, 0];
    for (let at = 0; at < count; at++) {
      node = 2 * node + bit(odds, base + node);
      reversed |= (node & 1) << at;
    }
    return lowFirst ? reversed : node - (1 << count);
  };

  /** @type {(odds: Uint16Array, phase: number) => number} */
  const lengthFrom = (odds, phase) => {
    if (!bit(odds, 0)) return 2 + bits(odds, 8 + 8 * phase, 3);
    return bit(odds, 1) ? 18 + bits(odds, 256, 8) : 10 + bits(odds, 40 + 8 * phase, 3);
  };

  const tables = Array.from({ length: 10 }, () => new Uint16Array(8 * 768).fill(CERTAIN / 2));
  const [isMatch, isRepeat, whichRepeat, isLong, literals, lengths, repeatLengths] = tables;
  const [slots, nearBits, lowBits] = tables.slice(7);

  /** @param {number} length */
  function newDistance(length) {
    const slot = bits(slots, 64 * Math.min(length - 2, 3), 6);
    if (slot < 4) return slot;
    const extra = (slot >> 1) - 1;
    let distance = (2 + (slot & 1)) << extra;
    if (slot < 14) return distance + bits(nearBits, distance - slot, extra, true);
    for (let at = extra - 1; at >= 4; at--)
      distance += split(coder[RANGE] >>> 1, coder[RANGE] >>> 1) << at;
    return distance + bits(lowBits, 0, 4, true);
  }

  /** The latest four distances, less one each. */
  const recent = [0, 0, 0, 0];
  /** Sums up the last few packets: below 7, the very last was a literal. */
  let state = 0;
  for (let at = 0; at < output.length;) {
    const phase = at & 3;
    if (!bit(isMatch, 4 * state + phase)) {
      const base = 768 * ((output[at - 1] ?? 0) >> 5);
      // Just after a match, the byte that it would have gone on with is a clue, until they differ.
      let agrees = state >= 7;
      let node = 1;
      for (let place = 7; place >= 0; place--) {
        const clue = agrees ? (output[at - recent[0] - 1] >> place) & 1 : -1;
        node = 2 * node + bit(literals, base + 256 * (clue + 1) + node);
        agrees = clue === (node & 1);
      }
      output[at++] = node;
      state = Math.max(0, state - (state < 10 ? 3 : 6));
      continue;
    }

    let length;
    if (bit(isRepeat, state)) {
      let which = 0;
      while (which < 3 && bit(whichRepeat, 3 * state + which)) which++;
      recent.unshift(...recent.splice(which, 1));
      length = which || bit(isLong, 4 * state + phase) ? lengthFrom(repeatLengths, phase) : 1;
      state = state >= 7 ? 11 : length > 1 ? 8 : 9;
    } else {
      length = lengthFrom(lengths, phase);
      recent.pop();
      recent.unshift(newDistance(length));
      state = state >= 7 ? 10 : 7;
    }
    for (; length > 0; length--, at++) output[at] = output[at - recent[0] - 1];
  }
  return output;
}
