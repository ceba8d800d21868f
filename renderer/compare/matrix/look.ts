import { commonestMixUps, type Confusion } from '@shared/evaluation/confusion';

/** Past this many categories, two whole matrices cannot be read side by side. */
export const MANY_CATEGORIES = 30;
export const MIXED_UP_CATEGORIES = 12;

export interface MatrixLook {
  values: 'counts' | 'shares';
  categories: 'mixed-up' | 'all';
}

export const defaultLook = (classCount: number): MatrixLook => ({
  values: 'counts',
  categories: classCount > MANY_CATEGORIES ? 'mixed-up' : 'all',
});

/** The categories of the commonest mix-ups, with each pair side by side. */
export function mostMixedUp(matrix: Confusion): number[] {
  const mixed = commonestMixUps(matrix, 4 * MIXED_UP_CATEGORIES).flatMap(({ actual, predicted }) => [
    actual,
    predicted,
  ]);
  return [...new Set([...mixed, ...matrix.keys()])].slice(0, MIXED_UP_CATEGORIES);
}
