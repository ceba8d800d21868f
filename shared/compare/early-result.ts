import { headlineRows, joinFolds } from '../evaluation/held-out';
import type { HeldOut } from '../project/schemas/held-out';
import { type MethodResult, methodResults } from './result';

/** The held-out results of a fit that is still running. */
export interface EarlyResult {
  classes: string[];
  methods: MethodResult[];
  foldsDone: number;
  folds: number;
}

/** From those of a round's folds that have their answers. */
export function earlyResult(folds: HeldOut[], classes: string[]): EarlyResult | null {
  const done = folds.filter(({ answers }) => answers.length > 0);
  const heldOut = headlineRows(joinFolds(done));
  if (heldOut.rows.length === 0) return null;
  return {
    classes,
    methods: methodResults(heldOut, classes.length, folds.length),
    foldsDone: done.length,
    folds: folds.length,
  };
}
