// A browser ends a whole process that runs out of memory, so a program is stopped well short of that.

export const LONGEST_LIST = 5_000_000;
/** In large lists and buffers, over one run. */
export const MOST_BYTES = 400e6;
/** An allocation this small is not counted, since a long search makes and drops millions of them. */
const FEW_BYTES = 80_000;
const BYTES_PER_ITEM = 8;
const BUFFER = /^(ArrayBuffer|(Big)?(Int|Uint|Float)\d+(Clamped)?Array)$/;
const BUFFERS = Object.getOwnPropertyNames(globalThis).filter((name) => BUFFER.test(name));

/**
 * Tells of each long list before it takes its memory.
 * @param {(bytes: number) => void} onAllocate
 */
export function watchLongLists(onAllocate) {
  const { from, prototype } = Array;
  const { fill } = prototype;
  /** @param {any} list */
  function note(list) {
    if (list?.length * BYTES_PER_ITEM > FEW_BYTES) onAllocate(list.length * BYTES_PER_ITEM);
  }
  Object.assign(prototype, {
    /** @type {(this: unknown[], ...args: [any]) => unknown} */
    fill(...args) {
      note(this);
      return fill.apply(this, args);
    },
  });
  Object.assign(Array, {
    /** @type {(this: unknown, ...args: [any]) => unknown} */
    from(...args) {
      note(args[0]);
      return Reflect.apply(from, this, args);
    },
  });
}

/**
 * The constructors of buffers and typed arrays, by name. Each tells of a large one before it makes it.
 * @param {(bytes: number) => void} onAllocate
 */
export function watchedBuffers(onAllocate) {
  /** @type {ProxyHandler<any>} */
  const handler = {
    construct(type, args, subclass) {
      const bytes = Number(args[0]?.length ?? args[0]) * (type.BYTES_PER_ELEMENT ?? 1);
      if (bytes > FEW_BYTES) onAllocate(bytes);
      return Reflect.construct(type, args, subclass.prototype === type.prototype ? type : subclass);
    },
  };
  return Object.fromEntries(
    BUFFERS.map((name) => [name, new Proxy(Reflect.get(globalThis, name), handler)]),
  );
}
