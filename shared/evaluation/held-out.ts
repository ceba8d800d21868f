/** Makes, joins and narrows the answers for held-out rows. */
import type { Model } from '../model/model';
import { chanceOfSet, decideSet, setFinder, type Sets } from '../model/sets';
import { joinPicks } from '../table/picks';
import type { Answers, HeldOut } from '../project/schemas/held-out';
import { type Decide, decider } from './decision';
import type { DecisionRule } from '../project/schemas/decision-rule';

/** A wrong answer that is surer than this counts as if it were not, so that one row cannot swallow the log loss. */
const LEAST_PROBABILITY = 1e-15;

/** `probabilities` is rows × categories, row-major. A label gets 0 only if it is none of the `learned` categories. */
function answersFrom(
  probabilities: Float64Array,
  labels: Int32Array,
  decide: Decide,
  learned?: readonly number[],
): Answers {
  const classCount = probabilities.length / labels.length;
  const least = new Float64Array(classCount).map((_, category) =>
    (learned?.includes(category) ?? true) ? LEAST_PROBABILITY : 0,
  );
  const predicted = new Int32Array(labels.length);
  const confidence = new Float32Array(labels.length);
  const labelProbability = new Float32Array(labels.length);
  for (let at = 0; at < labels.length; at++) {
    const offset = at * classCount;
    predicted[at] = decide(probabilities, offset);
    confidence[at] = probabilities[offset + predicted[at]];
    labelProbability[at] = Math.max(least[labels[at]], probabilities[offset + labels[at]]);
  }
  return { predicted, confidence, labelProbability };
}

/** As `answersFrom`, for a model that gives each row a set. A set that no label has is added to `sets`. */
function setAnswersFrom(
  probabilities: Float64Array,
  labels: Int32Array,
  sets: Sets,
  model: Model,
  threshold: number,
): Answers {
  const { classes } = model;
  const placeOf = setFinder(sets);
  const isLearned = new Set(model.learned);
  const predicted = new Int32Array(labels.length);
  const [confidence, labelProbability] = [new Float32Array(labels.length), new Float32Array(labels.length)];
  for (let at = 0; at < labels.length; at++) {
    const own = probabilities.subarray(at * classes.length, (at + 1) * classes.length);
    const [members, label] = [decideSet(own, classes, threshold), sets[labels[at]]];
    predicted[at] = placeOf(members);
    confidence[at] = chanceOfSet(own, members);
    if (label.every((member) => isLearned.has(member)))
      labelProbability[at] = Math.max(LEAST_PROBABILITY, chanceOfSet(own, label));
  }
  return { predicted, confidence, labelProbability };
}

/** A model that gives several categories has a threshold of its own, in place of `decide`. */
export function answersOf(
  model: Model,
  probabilities: Float64Array,
  { labels, sets }: Pick<HeldOut, 'labels' | 'sets'>,
  decide: Decide,
): Answers {
  if (model.several && sets)
    return setAnswersFrom(probabilities, labels, sets, model, model.several.threshold);
  return answersFrom(probabilities, labels, decide, model.learned);
}

/** The name of whatever labels and answers index: a class, or a set of them. */
export function answerNames(
  { sets }: Pick<HeldOut, 'sets'>,
  classes: string[],
  separator: string | undefined,
): string[] {
  if (!sets || !separator) return classes;
  return sets.map((members) =>
    joinPicks(
      members.map((member) => classes[member]),
      separator,
    ),
  );
}

/** With two categories, each row's probability of `category`. */
export function probabilityOf(category: number, labels: Int32Array, answers: Answers): Float64Array {
  return new Float64Array(answers.labelProbability).map((own, at) =>
    labels[at] === category ? own : 1 - own,
  );
}

/** A threshold is the one rule that can change after a fit. Answers under the others stand as they are. */
export function underRule(heldOut: HeldOut, rule: DecisionRule): HeldOut {
  if (rule.kind !== 'threshold') return heldOut;
  const { labels } = heldOut;
  // With two categories the methods are one model, so the first one's answers serve for both.
  const [{ labelProbability }] = heldOut.answers;
  const probabilities = new Float64Array(2 * labels.length);
  for (let at = 0; at < labels.length; at++) {
    probabilities[2 * at + labels[at]] = labelProbability[at];
    probabilities[2 * at + 1 - labels[at]] = 1 - labelProbability[at];
  }
  const decided = { ...answersFrom(probabilities, labels, decider(rule, 2)), labelProbability };
  return { ...heldOut, answers: heldOut.answers.map(() => decided) };
}

type Numbers = Int32Array | Uint8Array | Float32Array | Float64Array;

/** Builds each array of the result from the same array of all `parts`. */
function combine(parts: HeldOut[], build: <T extends Numbers>(arrays: T[]) => T): HeldOut {
  const [first] = parts;
  const from = <T extends Numbers>(pick: (part: HeldOut) => T | null) =>
    build(parts.flatMap((part) => [pick(part)].filter((array) => array !== null)));
  return {
    rows: from((part) => part.rows),
    labels: from((part) => part.labels),
    ...(first.sets && { sets: first.sets }),
    weights: from((part) => part.weights),
    counted: first.counted,
    groups: first.groups && from((part) => part.groups),
    fair: first.fair && from((part) => part.fair),
    answers: first.answers.map((_, index) => ({
      predicted: from((part) => part.answers[index].predicted),
      confidence: from((part) => part.answers[index].confidence),
      labelProbability: from((part) => part.answers[index].labelProbability),
    })),
  };
}

/** The folds of a round, one after another. */
export function joinFolds(folds: HeldOut[]): HeldOut {
  if (folds.length === 1) return folds[0];
  return combine(folds, <T extends Numbers>(arrays: T[]) => {
    const Type = arrays[0].constructor as new (length: number) => T;
    const joined = new Type(arrays.reduce((sum, array) => sum + array.length, 0));
    let offset = 0;
    for (const array of arrays) {
      joined.set(array, offset);
      offset += array.length;
    }
    return joined;
  });
}

/** Only the entries for which `keep` holds. */
export function narrow(heldOut: HeldOut, keep: (at: number) => boolean): HeldOut {
  return combine([heldOut], <T extends Numbers>([array]: T[]) => array.filter((_, at) => keep(at)) as T);
}

/** Only the answers of the candidates from `start` to before `end`. */
export const answeredBy = (heldOut: HeldOut, start: number, end = start + 1): HeldOut => ({
  ...heldOut,
  answers: heldOut.answers.slice(start, end),
});

/** The rows that the headline figures come from. */
export function headlineRows(heldOut: HeldOut): HeldOut {
  const { fair } = heldOut;
  return fair ? narrow(heldOut, (at) => fair[at] === 1) : heldOut;
}
