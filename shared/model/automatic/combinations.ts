/** Finds the axes that act together. Sure splits come first, and weaker ones only while held-out rows gain by them. */
import type { Boosting, Checkpoint, Ensemble } from './ensemble';
import { BATCH, type Stage, type Trees } from './trees';

/** What curves have left for single axes, such as a spike or a steep tail, must not pass for a combination. */
const ALONE: Stage = {
  leastGain: 6,
  axisFee: Infinity,
  patience: 1,
  tolerance: 0.002,
  mostBatches: 12,
};
const SURE: Stage = {
  leastGain: 4,
  axisFee: 10,
  patience: 2,
  tolerance: 0.004,
  mostBatches: 12,
};
const WEAK: Stage = {
  leastGain: 0,
  axisFee: 0,
  patience: 2,
  tolerance: 0.002,
  mostBatches: Infinity,
};
/** The held-out loss must fall by so many standard errors, or the model has no combination. */
const LEAD = 1.5;
/**
 * Lines and curves that were fitted first have taken the credit for what combinations do. So trees also try from those
 * terms at a share of their strength. That start pays off late, and wins unless it is behind by more than the allowance.
 */
const SECOND_START = { share: 0.4, allowance: 0.02 };
/** The first start is given up after so many batches, if the second ends ahead of that by this share of the loss. */
const GLIMPSE = { batches: 2, lead: 0.03 };
/** Weak splits must gain this share of the loss. */
const SLIGHT = 0.005;
/** At the end the held-out rows join in, for this share of the trees again. */
const FINISH = 0.3;

function* bestStart(ensemble: Ensemble, start: Checkpoint, trees: Trees): Boosting<Checkpoint> {
  const glimpse = yield* trees.grow(start, { ...SURE, mostBatches: GLIMPSE.batches });
  yield* ensemble.restore(start, SECOND_START.share);
  const second = yield* trees.grow(ensemble.checkpoint(), SURE);
  if (second.loss < glimpse.loss * (1 - GLIMPSE.lead)) return second;
  yield* ensemble.restore(glimpse);
  const rest = { ...SURE, mostBatches: SURE.mostBatches - GLIMPSE.batches };
  const first = glimpse === start ? start : yield* trees.grow(glimpse, rest);
  return second.loss < first.loss * (1 + SECOND_START.allowance) ? second : first;
}

/** `curved` is where the ensemble stands. */
export function* boostCombinations(ensemble: Ensemble, curved: Checkpoint, trees: Trees): Boosting<void> {
  const alone = yield* trees.grow(curved, ALONE);
  const start = ensemble.lead(curved, alone) < 1.5 ? curved : alone;
  yield* ensemble.restore(start);
  const batchesIn = ({ steps }: Checkpoint) => (steps[0].length - start.steps[0].length) / BATCH;
  const sure = yield* bestStart(ensemble, start, trees);
  yield* ensemble.restore(sure);
  const weak = yield* trees.grow(sure, WEAK);
  const stage = weak.loss < sure.loss * (1 - SLIGHT) && ensemble.lead(sure, weak) > 1 ? WEAK : SURE;
  let best = stage === WEAK ? weak : sure;
  if (stage === SURE && batchesIn(sure) >= SURE.mostBatches - SURE.patience) {
    // The sure splits were cut short while they still gained.
    yield* ensemble.restore(sure);
    best = yield* trees.grow(sure, { ...SURE, mostBatches: Infinity });
  }
  if (ensemble.lead(start, best) < LEAD) return yield* ensemble.restore(start);

  yield* ensemble.restore(best);
  ensemble.trainOnAllRows();
  for (let batch = 0; batch < Math.round(FINISH * batchesIn(best)); batch++) yield* trees.batch(stage);
}
