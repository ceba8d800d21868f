import type { Project } from '../project/project';
import type { Fit } from '../project/schemas/fit';

/**
 * A column that may have given the answer away to the fit that `fit` was set against, and that `fit` does without.
 * The earlier fit's lead then says nothing about new rows.
 */
export function droppedLeak({ fits }: Project, { rematch, features }: Fit): string | undefined {
  const earlier = rematch && fits.get(rematch.against);
  return earlier?.notes.find(
    ({ code, column }) => code === 'predicts-alone' && column !== undefined && !features.includes(column),
  )?.column;
}
