// Makes each run of a program start as the first did.

const CHANGEABLE = [Object, Array, String, Number, Set, Map, Function].flatMap((type) => [
  type,
  type.prototype,
]);

/**
 * Programs add methods to prototypes, and leave variables that they never declared.
 * @returns {() => boolean} Undoes that. False if something can't be undone.
 */
export function rememberRealm() {
  const saved = [...CHANGEABLE, Math, JSON].map(
    (object) => /** @type {const} */ ([object, Object.getOwnPropertyDescriptors(object)]),
  );
  const globals = new Set(Reflect.ownKeys(globalThis));
  return () => {
    const undone = saved.flatMap(([object, members]) => [
      ...Reflect.ownKeys(object).map(
        (key) => Object.hasOwn(members, key) || Reflect.deleteProperty(object, key),
      ),
      ...Object.entries(members).map(
        ([key, member]) =>
          !member.writable ||
          Reflect.get(object, key) === member.value ||
          Reflect.defineProperty(object, key, member),
      ),
    ]);
    for (const name of Object.keys(globalThis))
      if (!globals.has(name)) Reflect.deleteProperty(globalThis, name);
    return undone.every(Boolean);
  };
}

/** The same numbers in every run, so that a run repeats. */
export function seedRandom() {
  let state = 1;
  const random = () => ((state = (state * 48_271) % 0x7fff_ffff) - 1) / 0x7fff_fffe;
  Math.random = random;
  crypto.getRandomValues = (/** @type {any} */ list) => {
    const bytes = new Uint8Array(list.buffer, list.byteOffset, list.byteLength);
    bytes.set(bytes.map(() => random() * 256));
    return list;
  };
  crypto.randomUUID = () =>
    /** @type {any} */ (
      "xxxxxxxx-xxxx-4xxx-8xxx-xxxxxxxxxxxx".replace(/x/g, () => ((random() * 16) | 0).toString(16))
    );
}
