/** How sure the model must be for its answers to be right as often as wanted, judged on held-out rows. */
import type { Scores } from '../project/schemas/comparison';
import type { HeldOut } from '../project/schemas/held-out';
import { estimateShare, type Interval } from '../evaluation/intervals';
import { weighingOf, wideningOf } from '../evaluation/scores';
import { decimalsFor } from '../evaluation/rounding';
import { sum } from '../sum';

/** The slider's stops. */
const ACCURACIES = [...Array.from({ length: 90 }, (_, step) => (10 + step) / 100), 0.995, 0.999];

/**
 * Rows are tallied by −log(1 − confidence) in steps this fine, which spares sorting them and still tells 99.9%
 * from 99.91%.
 */
const STEPS_PER_UNIT = 200;
const LAST_STEP = 15 * STEPS_PER_UNIT;
const stepOf = (confidence: number) =>
  Math.min(Math.floor(-Math.log1p(-confidence) * STEPS_PER_UNIT), LAST_STEP);
const confidenceAt = (step: number) => -Math.expm1(-step / STEPS_PER_UNIT);
const FEWEST_ROWS = 10;

export interface FillIn {
  wanted: number | null;
  /** The least confidence that is filled in. Above 1 where the wanted accuracy is out of reach or untested. */
  cutoff: number;
  /** How often held-out rows of at least that confidence were right, and their share of all held-out rows. */
  tested: (Interval & { accuracy: number; rows: number; share: number }) | null;
  /** How many decimals that accuracy is written with. */
  decimals: number;
  /** The stops above the accuracy of filling in every row, and the highest that can be reached. */
  stops: number[];
  best: number | null;
}

const NEVER = 2;

export const untestedFillIn = (wanted: number | null): FillIn => ({
  wanted,
  cutoff: wanted === null ? 0 : NEVER,
  tested: null,
  decimals: 0,
  stops: [],
  best: null,
});

export class FillInCurve {
  private readonly steps: Uint16Array;
  private readonly right: Uint8Array;
  /** For the rows from each step up. Zero where no row stands on the step itself, or too few from there up. */
  private readonly promised = new Float64Array(LAST_STEP + 1);
  private readonly overall: number;
  private readonly widening: number;
  private readonly scores: Scores[] | undefined;

  /** `scores` are Compare's, where these are its rows. A promise must hold by `caution` standard errors. */
  constructor(
    private readonly heldOut: HeldOut,
    /** The present name of each label and answer. */
    names: readonly string[],
    { folds, scores, caution = 0 }: { folds: number; scores?: Scores[]; caution?: number },
  ) {
    this.scores = scores;
    this.widening = wideningOf(heldOut, folds);
    const { labels, weights, counted, answers } = heldOut;
    const [{ predicted, confidence }] = answers;
    this.steps = new Uint16Array(labels.length).map((_, at) => stepOf(confidence[at]));
    this.right = new Uint8Array(labels.length).map((_, at) =>
      Number(names[labels[at]] === names[predicted[at]]),
    );
    const [weightAt, rightAt, squaresAt] = [0, 0, 0].map(() => new Float64Array(LAST_STEP + 1));
    this.steps.forEach((step, at) => {
      weightAt[step] += weights[at];
      rightAt[step] += weights[at] * this.right[at];
      squaresAt[step] += counted ? weights[at] : weights[at] ** 2;
    });

    let [weight, right, squares] = [0, 0, 0];
    for (let step = LAST_STEP; step >= 0; step--) {
      weight += weightAt[step];
      right += rightAt[step];
      squares += squaresAt[step];
      // One right and one wrong row are added (Laplace), so that 30 right of 30 cannot promise 99%.
      const rows = weight ** 2 / squares;
      const share = ((right / weight) * rows + 1) / (rows + 2);
      if (weightAt[step] > 0 && rows >= FEWEST_ROWS)
        this.promised[step] = share - caution * Math.sqrt((share * (1 - share)) / rows);
    }
    this.overall = right / weight;
  }

  /** Fills in as many rows as the wanted accuracy allows, and none below `leastCutoff`. */
  at(wanted: number | null, leastCutoff = 0): FillIn {
    const stops = ACCURACIES.filter((accuracy) => accuracy > this.overall);
    const highest = Math.max(...this.promised);
    const best = stops.filter((accuracy) => accuracy <= highest).at(-1) ?? null;
    const fillsAll = wanted === null || (wanted <= this.overall && leastCutoff === 0);
    const step = fillsAll
      ? 0
      : this.promised.findIndex((share, own) => share >= wanted && confidenceAt(own) >= leastCutoff);
    if (step < 0) return { ...untestedFillIn(wanted), stops, best };

    const all = weighingOf(this.heldOut);
    const weights = all.weights.map((weight, at) => (this.steps[at] >= step ? weight : 0));
    const {
      share: accuracy,
      low,
      high,
    } = estimateShare({ ...all, weights }, (at) => this.right[at], this.widening);
    const rows = this.heldOut.counted ? sum(weights) : weights.filter((weight) => weight > 0).length;
    const tested = { accuracy, low, high, rows, share: sum(weights) / sum(all.weights) };
    // With every row filled in, this is the accuracy that Compare shows.
    const decimals = decimalsFor((step === 0 && this.scores) || [tested]);
    return { wanted, cutoff: confidenceAt(step), tested, decimals, stops, best };
  }
}
