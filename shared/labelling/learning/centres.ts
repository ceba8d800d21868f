/**
 * Suggestions before the model can give good ones. Each category gets a centre among the sheet's texts: it starts at its
 * name, its description and its labelled texts, and is drawn to the texts that are nearest to it (soft k-means).
 * So a category needs no label to be suggested. It fades as labels come, and no stated accuracy counts it.
 */
import { indexOfLargest } from '../../arrays/positions';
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
import type { Model } from '../../model/model';
import type { TextMap } from './text-map';

const ROUNDS = 4;
/** How firmly a text belongs to its nearest centre. */
const FIRMNESS = 25;
/** What the unlabelled texts count for in a centre, beside one labelled text or name. */
const PULL = 2;
/** Before any label, the log odds between two categories are so many times the difference in likeness, give or take. */
const [USUAL_SHARPNESS, SHARPNESS_SPREAD] = [15, 5];
/** With so many labels for each category the centres count half. A model with meaning has the like of them built in. */
const HALF_LABELS = { withMeaning: 2, byWords: 4 };
const LEAST_SHARE = 0.25;

/** How much the centres count beside the model, from 1 down to 0. */
export function shareOfCentres(model: Model | null, labelsEach: number): number {
  const hasMeaning = model?.design.terms.some(({ shape }) => shape === 'meaning');
  const share = 1 / (1 + labelsEach / (hasMeaning ? HALF_LABELS.withMeaning : HALF_LABELS.byWords));
  return share < LEAST_SHARE ? 0 : share;
}

export interface Centres {
  points: Points;
  /** Times a text's likeness to a centre, it is added to the category's log probability. */
  weight: number;
}

/** In place, from scores to probabilities. */
export function softmaxInPlace(scores: Float32Array): Float32Array {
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
        fit + Math.log(softmaxInPlace(pointAt(likeness, at).map((value) => sharpness * value))[label]),
      -(((sharpness - USUAL_SHARPNESS) / SHARPNESS_SPREAD) ** 2) / 2,
    );
  const rungs = [0, 2, 4, 7, 10, 15, 20];
  const fits = rungs.map(fitOf);
  return rungs[indexOfLargest(fits)];
}

/** `wordings` say each category. `labels` index them, and are parallel to `rows`. */
export function findCentres(
  workspace: Workspace,
  map: TextMap,
  wordings: readonly string[],
  { rows, labels }: { rows: Int32Array; labels: Int32Array },
  share: number,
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
      softmaxInPlace(own);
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
  return { points: centres, weight: share * sharpnessOf(likeness, labels) };
}
