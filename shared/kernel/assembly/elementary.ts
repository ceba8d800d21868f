/**
 * exp and log on runs of doubles, two at a time, right to the last digit or two.
 * Constants are read from memory, because V8 rebuilds a vector literal at every use.
 */
import { multiplyAdd } from './lanes';

const LN2_HIGH = 6.9314718036912381649e-1;
const LN2_LOW = 1.90821492927058770002e-10;
/** Adding 1.5 · 2^52 rounds to a whole number and leaves it in the low bits. 1023 is the exponent's bias. */
const ROUNDER = 6755399441055744.0 + 1023.0;

const EXP = memory.data<f64>([-700.0, 1.4426950408889634, ROUNDER, -LN2_HIGH, -LN2_LOW]);
/** 1 / n! for n from 0 to 12. */
const EXP_SERIES = memory.data<f64>([
  1.0,
  1.0,
  1.0 / 2,
  1.0 / 6,
  1.0 / 24,
  1.0 / 120,
  1.0 / 720,
  1.0 / 5040,
  1.0 / 40320,
  1.0 / 362880,
  1.0 / 3628800,
  1.0 / 39916800,
  1.0 / 479001600,
]);
const LOG = memory.data<f64>([1.0, 1.4142135623730951, 4503599627370496.0, 0.6931471805599453]);
/** 2 / n for odd n from 1 to 19. */
const LOG_SERIES = memory.data<f64>([
  2.0,
  2.0 / 3,
  2.0 / 5,
  2.0 / 7,
  2.0 / 9,
  2.0 / 11,
  2.0 / 13,
  2.0 / 15,
  2.0 / 17,
  2.0 / 19,
]);

function constant(table: usize, index: usize): v128 {
  return v128.load64_splat(table + (index << 3));
}

/** c[i] + c[i + 1] · x */
function twoTerms(table: usize, index: usize, x: v128): v128 {
  return multiplyAdd(constant(table, index), constant(table, index + 1), x);
}

/** c[i] + … + c[i + 3] · x³, as two halves that do not wait for each other. */
function fourTerms(table: usize, index: usize, x: v128, squared: v128): v128 {
  return multiplyAdd(twoTerms(table, index, x), twoTerms(table, index + 2, x), squared);
}

/** For x ≤ 0: exp x = 2^n · exp r with |r| ≤ ln 2 / 2. Below −700 it is 0. */
export function expInPlace(values: usize, count: usize): void {
  for (let at = values, end = values + (count << 3); at < end; at += 16) {
    const x = v128.load(at);
    const rounded = multiplyAdd(constant(EXP, 2), x, constant(EXP, 1));
    const n = f64x2.sub(rounded, constant(EXP, 2));
    const r = multiplyAdd(multiplyAdd(x, n, constant(EXP, 3)), n, constant(EXP, 4));
    const r2 = f64x2.mul(r, r);
    const r4 = f64x2.mul(r2, r2);
    let series = multiplyAdd(inline.always(fourTerms(EXP_SERIES, 8, r, r2)), constant(EXP_SERIES, 12), r4);
    series = multiplyAdd(inline.always(fourTerms(EXP_SERIES, 4, r, r2)), series, r4);
    series = multiplyAdd(inline.always(fourTerms(EXP_SERIES, 0, r, r2)), series, r4);
    const power = f64x2.mul(series, i64x2.shl(rounded, 52));
    v128.store(at, v128.andnot(power, f64x2.lt(x, constant(EXP, 0))));
  }
}

/** For x ≥ 1: log x = n · ln 2 + 2 · atanh((m − 1) / (m + 1)) with m = x / 2^n between √½ and √2. */
export function logInPlace(values: usize, count: usize): void {
  for (let at = values, end = values + (count << 3); at < end; at += 16) {
    const x = v128.load(at);
    const one = constant(LOG, 0);
    const exponent = i64x2.shr_u(i64x2.sub(f64x2.mul(x, constant(LOG, 1)), one), 52);
    const m = i64x2.sub(x, i64x2.shl(exponent, 52));
    const n = f64x2.sub(v128.or(exponent, constant(LOG, 2)), constant(LOG, 2));
    const s = f64x2.div(f64x2.sub(m, one), f64x2.add(m, one));
    const s2 = f64x2.mul(s, s);
    const s4 = f64x2.mul(s2, s2);
    const s8 = f64x2.mul(s4, s4);
    let series = multiplyAdd(
      inline.always(fourTerms(LOG_SERIES, 4, s2, s4)),
      twoTerms(LOG_SERIES, 8, s2),
      s8,
    );
    series = multiplyAdd(inline.always(fourTerms(LOG_SERIES, 0, s2, s4)), series, s8);
    v128.store(at, multiplyAdd(f64x2.mul(s, series), n, constant(LOG, 3)));
  }
}
