/** The rows that may carry an estimate, and are worth a fit without them. Each is a position among the complete rows. */
import { BLOCK, numberPlace } from '../../kernel/design-matrix';
import { orderOfValues } from '../../table/value-order';
import { heldQuantile } from '../../terms/quantiles';
import { contrastOf, meanSquaresOf } from '../design/matrix';
import { mainEffects } from '../design/values';
import { standardErrorOf } from '../estimate/effects';
import { addScaled, applyContrast } from '../fit/algebra';
import type { Fitted } from '../fit/fit';
import { columnNamed, sortedColumn } from '../study';

export interface Suspect {
  positions: number[];
  /** The column in which they are wild, if they are. */
  column: string | null;
  /** So far out that they are worth naming even if no estimate rests on them. */
  isStray: boolean;
}

/** A wild value is so many interquartile ranges from the median, and so many times as far as the next. */
const [FAR, GAP] = [5, 2];
/** A stray one is so many times as far as the next. */
const STRAY_GAP = 20;
const [MOST_WILD, MOST_WILD_SHARE] = [20, 0.05];
/** So many rows get a first guess at their influence, and so many of those, if it is this large, a refit. */
const [MOST_GUESSED, MOST_REFITTED, WORTH_A_REFIT] = [100, 3, 0.5];

/** Several slips of one kind hide each other, so those of a column go together. */
export function wildRows({ study, likelihood }: Fitted): Suspect[] {
  return mainEffects(likelihood.matrix.regressors).flatMap(({ name, learned }) => {
    const column = columnNamed(study, name);
    if (column.kind === 'category' || learned.shape !== 'straight') return [];
    const all = sortedColumn(study, name);
    const median = heldQuantile(all, 0.5);
    const spread = heldQuantile(all, 0.75) - heldQuantile(all, 0.25);
    const most = Math.min(MOST_WILD, Math.ceil(MOST_WILD_SHARE * all.values.length));
    const ends = all.values.filter((_, at) => at <= most || at >= all.values.length - 1 - most);
    const distances = ends
      .map((value) => Math.abs(value - median))
      .sort()
      .reverse();
    let wild = 0;
    for (let at = 0; at < most; at++)
      if (distances[at] > FAR * spread && distances[at + 1] > 0 && distances[at] >= GAP * distances[at + 1])
        wild = at + 1;
    if (wild === 0) return [];
    const positions = [...study.rows.keys()].filter(
      (at) => Math.abs(column.values[study.rows[at]] - median) >= distances[wild - 1],
    );
    return { positions, column: name, isStray: distances[wild - 1] >= STRAY_GAP * distances[wild] };
  });
}

/** Surprise times rarity: a rough rank of each row's pull. */
function roughPulls({ study, likelihood, estimate }: Fitted): Float64Array {
  const { rows, labels, weights, numbers, numberCount, codes, codeCount, features } = likelihood.matrix;
  const meanSquares = meanSquaresOf(likelihood.matrix);
  const { values, width } = likelihood.probabilities(estimate.weights);
  const pulls = new Float64Array(rows);
  for (let row = 0; row < rows; row++) {
    // A count stands for several people, who are no one row.
    if (study.weighting === 'counts' && weights[row] > 1) continue;
    let rarity = 0;
    const first = numberPlace(numberCount, row, 0);
    for (let at = 0; at < numberCount; at++) rarity += numbers[first + at * BLOCK] ** 2 / meanSquares[at];
    for (let at = row * codeCount; at < (row + 1) * codeCount; at++)
      if (codes[at] < features) rarity += 1 / meanSquares[codes[at]];
    pulls[row] = rarity * (weights[row] * (1 - values[row * width + labels[row]])) ** 2;
  }
  return pulls;
}

/** Those that move some estimate most, by one Newton step without them (DFBETAS). */
export function pullingRows(fitted: Fitted): Suspect[] {
  const { likelihood, estimate } = fitted;
  const { matrix, size } = likelihood;
  const pulls = roughPulls(fitted);
  const guessed = [...orderOfValues(pulls).slice(-MOST_GUESSED)].filter((row) => pulls[row] > 0);
  const lines = matrix.regressors.flatMap((regressor) =>
    Array.from({ length: matrix.equations }, (_, equation) => contrastOf(matrix, regressor, equation)),
  );
  const standardErrors = lines.map((line) => standardErrorOf(fitted.covariance, line));
  likelihood.at(estimate.weights);
  return guessed
    .map((row) => {
      const [gradient, step] = [new Float64Array(size), new Float64Array(size)];
      likelihood.addRowGradient(row, gradient);
      for (let at = 0; at < size; at++)
        if (gradient[at] !== 0)
          addScaled(step, estimate.covariance.subarray(at * size, (at + 1) * size), gradient[at]);
      const shifts = lines.map((line, at) => Math.abs(applyContrast(line, step)) / standardErrors[at]);
      return { row, shift: Math.max(...shifts) };
    })
    .filter(({ shift }) => shift > WORTH_A_REFIT)
    .sort((a, b) => b.shift - a.shift)
    .slice(0, MOST_REFITTED)
    .map(({ row }) => ({ positions: [row], column: null, isStray: false }));
}
