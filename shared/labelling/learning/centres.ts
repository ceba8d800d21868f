/**
 * What the unlabelled rows add to suggestions. Each category gets a centre among the sheet's texts: it starts at its
 * name, its description and its labelled texts, and is drawn to the texts that are nearest to it (soft k-means).
 * This is enough to suggest from names alone. It fades as labels come, and no stated accuracy counts it.
 */
import type { Workspace } from '../../kernel/workspace';
import {
  dotProduct,
  normalise,
  pointAt,
  type Points,
  productsOf,
  sumsOf,
  transposed,
} from '../../likeness/points';
import type { TextMap } from './text-map';

const ROUNDS = 4;
/** How firmly a text belongs to its nearest centre. */
const FIRMNESS = 25;
/** What the unlabelled texts count for in a centre, beside one labelled text or name. */
const PULL = 2;
/** Before any label, the log odds between two categories are so many times the difference in likeness, give or take. */
const [USUAL_SHARPNESS, SHARPNESS_SPREAD] = [15, 5];
/** With so many labels for each category the centres count half. With `ENOUGH_LABELS` they add nothing. */
const HALF_LABELS = 4;
export const ENOUGH_LABELS = 25;

export interface Centres {
  points: Points;
  /** Times a text's likeness to a centre, it is added to the category's log probability. */
  weight: number;
}

/** In place, from scores to probabilities. */
export function softmax(scores: Float32Array): Float32Array {
  let [most, total] = [-Infinity, 0];
  for (const score of scores) most = Math.max(most, score);
  for (let at = 0; at < scores.length; at++) total += scores[at] = Math.exp(scores[at] - most);
  for (let at = 0; at < scores.length; at++) scores[at] /= total;
  return scores;
}

const blend = (drawn: Float32Array, anchor: Float32Array, evidence: number): Float32Array =>
  drawn.map((part, axis) => PULL * part + anchor[axis] / Math.sqrt(evidence));

/** The sharpness under which the labels are likeliest. Where categories do not go by subject, that is near 0. */
function sharpnessOf(likeness: Points, labels: Int32Array): number {
  const fitOf = (sharpness: number) =>
    labels.reduce(
      (fit, label, at) =>
        fit + Math.log(softmax(pointAt(likeness, at).map((value) => sharpness * value))[label]),
      -(((sharpness - USUAL_SHARPNESS) / SHARPNESS_SPREAD) ** 2) / 2,
    );
  const rungs = [0, 2, 4, 7, 10, 15, 20];
  const fits = rungs.map(fitOf);
  return rungs[fits.indexOf(Math.max(...fits))];
}

/** `wordings` say each category. `labels` index them, and are parallel to `rows`. */
export function findCentres(
  workspace: Workspace,
  map: TextMap,
  wordings: readonly string[],
  { rows, labels }: { rows: Int32Array; labels: Int32Array },
): Centres {
  const labelled = map.placeRows(rows);
  const anchors = sumsOf(labelled, labels, wordings.length);
  map.place(wordings).values.forEach((part, at) => (anchors.values[at] += part));
  const evidence = new Float64Array(wordings.length).fill(1);
  for (const label of labels) evidence[label]++;
  // A name in words that no text has gives its category nowhere to start from.
  const isPlaced = evidence.map((_, at) =>
    Number(dotProduct(pointAt(anchors, at), pointAt(anchors, at)) > 1e-6),
  );

  const parts = transposed(map.points);
  const centres = normalise({ ...anchors, values: anchors.values.slice() });
  let drawn = centres;
  for (let round = 0; round < ROUNDS; round++) {
    const shares = productsOf(workspace, map.points, centres);
    for (let at = 0; at < shares.count; at++) {
      const own = pointAt(shares, at);
      for (let category = 0; category < own.length; category++) own[category] *= FIRMNESS;
      softmax(own);
      for (let category = 0; category < own.length; category++) own[category] *= isPlaced[category];
    }
    drawn = normalise(productsOf(workspace, transposed(shares), parts));
    evidence.forEach((own, at) =>
      pointAt(centres, at).set(blend(pointAt(drawn, at), pointAt(anchors, at), own)),
    );
    normalise(centres);
  }

  // A labelled text is judged by its category's centre without itself.
  const likeness = productsOf(workspace, labelled, centres);
  labels.forEach((label, at) => {
    const point = pointAt(labelled, at);
    const others = pointAt(anchors, label).map((part, axis) => part - point[axis]);
    const centre = blend(pointAt(drawn, label), others, evidence[label] - 1);
    pointAt(likeness, at)[label] = dotProduct(point, centre) / Math.sqrt(dotProduct(centre, centre) + 1e-9);
  });
  const fading = 1 + labels.length / (HALF_LABELS * wordings.length);
  return { points: centres, weight: sharpnessOf(likeness, labels) / fading };
}
