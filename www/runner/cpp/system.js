// The operating system that a compiled program sees. Every file that it reads holds the input, and all
// that it writes is output.
import { Fd, File, OpenFile, WASI, wasi as codes } from "@bjorn3/browser_wasi_shim";
import Alea from "alea";

/** @import { Memory } from "./memory.js" */

const START_OF_TIME = 1_700_000_000_000_000_000n;
const NANOSECONDS_PER_LOOK = 1000n;
const EVENT_BYTES = 32;

/**
 * @param {object} run
 * @param {string | null} run.input
 * @param {(text: string) => void} run.print
 * @param {() => void} run.onStarved It has asked for input, and none is left.
 * @param {() => never} run.exit
 * @param {() => Memory} run.memory
 */
export function makeSystem({ input, print, onStarved, exit, memory }) {
  const bytes = new TextEncoder().encode(input ?? "");
  class Input extends OpenFile {
    /** @param {number} size */
    fd_read(size) {
      if (this.file_pos >= bytes.length && size) onStarved();
      return super.fd_read(size);
    }
  }
  class Output extends Fd {
    #decoder = new TextDecoder();

    /** It passes for a terminal, so that each line is sent at once and none is lost in a crash. */
    fd_fdstat_get() {
      return { ret: 0, fdstat: new codes.Fdstat(codes.FILETYPE_CHARACTER_DEVICE, 0) };
    }

    /** @param {Uint8Array} data */
    fd_write(data) {
      print(this.#decoder.decode(data, { stream: true }));
      return { ret: 0, nwritten: data.length };
    }
  }
  class Folder extends Fd {
    fd_prestat_get() {
      return { ret: 0, prestat: codes.Prestat.dir("/") };
    }

    fd_fdstat_get() {
      const fdstat = new codes.Fdstat(codes.FILETYPE_DIRECTORY, 0);
      fdstat.fs_rights_inherited = 2n ** 29n - 1n;
      return { ret: 0, fdstat };
    }

    /** @type {Fd["path_open"]} */
    path_open(_, __, flags) {
      if (flags & codes.OFLAGS_CREAT) return { ret: 0, fd_obj: new Output() };
      if (input !== null) return { ret: 0, fd_obj: new Input(new File(bytes)) };
      onStarved();
      return { ret: codes.ERRNO_NOENT, fd_obj: null };
    }
  }
  const files = [new Input(new File(bytes)), new Output(), new Output(), new Folder()];
  const system = new WASI(["solver", ...(input === null ? [] : [input.trim()])], [], files, {
    debug: false,
  });
  const random = Alea("sudoku");
  let now = START_OF_TIME;
  // A run must repeat itself exactly, so the clock is a count and sleep takes no time.
  Object.assign(system.wasiImport, {
    proc_exit: exit,
    /** @type {(clock: number, precision: bigint, to: number) => number} */
    clock_time_get(_, __, to) {
      new DataView(memory().bytes.buffer).setBigUint64(to, (now += NANOSECONDS_PER_LOOK), true);
      return 0;
    },
    /** @type {(to: number, length: number) => number} */
    random_get(to, length) {
      for (let at = 0; at < length; at++) memory().bytes[to + at] = random.uint32();
      return 0;
    },
    /** @type {(from: number, to: number, count: number, told: number) => number} */
    poll_oneoff(_, to, count, told) {
      memory().bytes.fill(0, to, to + count * EVENT_BYTES);
      memory().write(told, 4, count);
      return 0;
    },
  });
  return system;
}
