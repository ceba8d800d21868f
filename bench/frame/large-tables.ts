/** The tables on which Explain and Study are timed. */
import type { Training } from '@shared/model/training';
import { madeUpTraining } from './made-up';
import { publicTraining } from './tables';

export const largeTables: Record<string, () => Training | Promise<Training>> = {
  anes96: () => publicTraining('anes96'),
  adult_train: () => publicTraining('adult_train'),
  dry_bean: () => publicTraining('dry_bean'),
  letter_recognition: () => publicTraining('letter_recognition'),
  banking77_train: () => publicTraining('banking77_train'),
  '100000-rows': () => madeUpTraining({ rows: 100_000 }),
  '1000000-rows': () => madeUpTraining({ rows: 1_000_000 }),
  '77-categories': () => madeUpTraining({ rows: 10_000, numbers: 6, categories: [3], classes: 77 }),
  '2000-columns': () => madeUpTraining({ rows: 3000, numbers: 2000, categories: [], classes: 3 }),
};
