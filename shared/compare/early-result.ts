import { headlineRows, joinFolds } from '../evaluation/held-out';
import type { HeldOut } from '../project/schemas/held-out';
import { scoresOf } from '../evaluation/scores';
import type { Method } from '../model/model';
import { type MethodResult, methodScores, withMatrices } from './result';

/** The held-out results of a fit that is still running. */
export interface EarlyResult {
  classes: string[];
  methods: MethodResult[];
  foldsDone: number;
  folds: number;
}

/** From those of a round's folds that have their answers. */
export function earlyResult(
  folds: HeldOut[],
  classes: string[],
  methods: readonly Method[],
): EarlyResult | null {
  const done = folds.filter(({ answers }) => answers.length > 0);
  const heldOut = headlineRows(joinFolds(done));
  if (heldOut.rows.length === 0 || heldOut.sets) return null;
  const scores = methodScores(scoresOf(heldOut, classes.length, folds.length), methods);
  return {
    classes,
    methods: withMatrices(scores, heldOut, classes.length),
    foldsDone: done.length,
    folds: folds.length,
  };
}
