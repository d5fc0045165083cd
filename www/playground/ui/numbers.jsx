const whole = new Intl.NumberFormat("en");
const rough = new Intl.NumberFormat("en", { maximumSignificantDigits: 2 });

/** @param {number} number */
export const count = (number) => whole.format(number);

/** @param {number} number */
export const roughly = (number) => rough.format(number);

/**
 * @param {number} number
 * @param {string} one
 * @param {string} [many]
 */
export const counted = (number, one, many = `${one}s`) =>
  `${count(number)} ${number === 1 ? one : many}`;

/**
 * A power, with its value in full while that is short. It may be far beyond what a number holds.
 * @param {number} base
 * @param {number} exponent
 */
export function power(base, exponent) {
  const value = BigInt(base) ** BigInt(exponent);
  const digits = String(value);
  if (digits.length <= 12) return [base, <sup>{exponent}</sup>, ` = ${whole.format(value)}`];
  const [lead, carry] = Number(`${digits[0]}.${digits.slice(1, 6)}`)
    .toExponential(1)
    .split("e");
  return [
    base,
    <sup>{exponent}</sup>,
    ` ≈ ${lead} × 10`,
    <sup>{digits.length - 1 + Number(carry)}</sup>,
  ];
}
