import { expect, test } from 'vitest';
import { chiSquareP, normalP, Z_95 } from '@shared/study/p-values';

test('tiny p-values keep their digits', () => {
  // From SciPy's chi2.sf and norm.sf.
  expect(chiSquareP(478.10117931788955, 6) / 4.377549952439337e-100).toBeCloseTo(1, 10);
  expect(normalP(-10) / 1.523970604832094e-23).toBeCloseTo(1, 10);
});

test('the interval and the test agree at 5%', () => {
  expect(normalP(Z_95)).toBeCloseTo(0.05, 14);
  expect(normalP(0)).toBe(1);
});
