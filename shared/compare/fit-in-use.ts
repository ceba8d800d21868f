/** The bar above every screen that works from the model in use. */
import { modelName } from '../evaluation/methods';
import { writtenAccuracy } from '../evaluation/rounding';
import { methodsOf, modelInUse, candidateIndexOf } from '../fits/in-use';
import type { Staleness } from '../fits/staleness';
import { type ModelWarning, modelWarnings, newerFit } from '../fits/warnings';
import type { Table } from '../project/table';
import { dateAndTime, percent, plural, quoted } from '../words/format';
import { columnChange } from './fit-words';
import { comparisonOf, methodScores } from './result';
import { accuracyWithRules } from './with-rules';

export interface FitInUse {
  number: number;
  target: string;
  description: string;
  warnings: ModelWarning[];
  /** The fit that the warning `newer-fit` is about. */
  newer: { number: number; columnChange: string | null } | null;
}

/** Null before the first fit. */
export function fitInUse(table: Table, staleness: Staleness): FitInUse | null {
  const { project } = table;
  const inUse = modelInUse(project);
  if (!inUse) return null;
  const { fit, model } = inUse;
  const comparison = comparisonOf(project, fit);
  const scores =
    comparison && methodScores(comparison.scores, methodsOf(fit))[candidateIndexOf(fit, model.method)];
  const newest = comparison?.newest;
  const onNewest = newest?.isLower ? `, but ${percent(newest.scores.accuracy)} on the newest rows` : '';
  const together = accuracyWithRules(table, fit);
  const right = together
    ? `${writtenAccuracy(together).accuracy} right with the rules`
    : scores && `${scores.written.accuracy} right`;
  const newer = newerFit(project, fit);
  return {
    number: fit.number,
    target: fit.target,
    description: [
      `${modelName(model.method, fit.classes.length)} for ${quoted(fit.target)}`,
      `${plural(fit.features.length, 'column')}, ${plural(fit.counts.used, 'row')}`,
      right ? `${right}${onNewest}` : 'not tested',
      dateAndTime(fit.date),
    ].join(' · '),
    warnings: modelWarnings(table, staleness),
    newer: newer && { number: newer.number, columnChange: columnChange(newer, fit) },
  };
}
