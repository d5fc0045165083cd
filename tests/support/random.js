/** Returns a function that gives whole numbers below a bound, the same ones for the same seed. */
export const seeded = (seed) => (bound) => (seed = (seed * 48271) % 2147483647) % bound;
