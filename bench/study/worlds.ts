/** Seeded studies in which the model is true, so that every alarm is a false one. */
import { softmax } from '@shared/model/probability';
import { normal, type Random } from '@shared/random/random';
import type { StudyInput } from '@shared/study/study';
import type { CategoryColumn, InputColumn } from '@shared/table/column';
import { draw } from '../frame/made-up';
import { studyInputOf } from '../frame/study-input';

export interface World {
  rows: number;
  classes: number;
  ordered?: boolean;
  /** Bell-shaped, skewed and five-point columns in turn. */
  numbers?: number;
  /** The number of values of each category column. */
  categories?: number[];
  /** The spread of the true log odds ratios, for a typical step of a column. */
  strength?: number;
  survey?: boolean;
  /** So many groups, whose rows resemble each other in their columns and their outcome. */
  groups?: number;
}

const times = <T>(length: number, make: (at: number) => T): T[] =>
  Array.from({ length }, (_, at) => make(at));
const logit = (share: number) => Math.log(share / (1 - share));

/** Each from a standard normal value. */
const shapes = [
  (value: number) => value,
  (value: number) => Math.exp(0.7 * value),
  (value: number) => Math.max(-2, Math.min(2, Math.round(value))),
];

export function drawStudy(world: World, random: Random): StudyInput {
  const { rows, classes, ordered = false, numbers = 3, categories = [3], strength = 0.4, groups } = world;
  const equations = ordered ? 1 : classes;
  const effects = () => times(equations, () => strength * normal(random));
  const measures = times(numbers, (at) => ({
    values: new Float64Array(rows),
    effects: effects(),
    shape: shapes[at % 3],
  }));
  const factors = categories.map((size) => ({ codes: new Int32Array(rows), effects: times(size, effects) }));
  const shared = times(groups ?? 0, () => ({ columns: normal(random), outcome: random() }));
  const groupCodes = new Int32Array(rows).map(() => Math.floor(random() * shared.length));

  const labels = new Int32Array(rows).map((_, row) => {
    const group = shared.at(groupCodes[row]);
    const common = group?.columns ?? normal(random);
    const scores = times(equations, () => 0);
    for (const { values, effects, shape } of measures) {
      values[row] = shape(0.6 * common + 0.8 * normal(random));
      effects.forEach((effect, at) => (scores[at] += effect * values[row]));
    }
    for (const { codes, effects } of factors) {
      codes[row] = Math.floor(random() ** 1.3 * effects.length);
      effects[codes[row]].forEach((effect, at) => (scores[at] += effect));
    }
    // A third of a group's rows share their luck, which leaves each row's own probabilities as they were.
    const luck = group && random() < 1 / 3 ? group.outcome : random();
    if (!ordered) return draw(softmax(scores), () => luck);
    return times(classes - 1, (cut) => logit((cut + 1) / classes)).filter(
      (cut) => scores[0] + logit(luck) > cut,
    ).length;
  });

  const categoryColumn = (name: string, codes: Int32Array, size: number): CategoryColumn => ({
    kind: 'category',
    name,
    codes,
    levels: times(size, (at) => `v${at + 1}`),
  });
  const columns: InputColumn[] = [
    ...measures.map(({ values }, at): InputColumn => ({ kind: 'number', name: `number_${at + 1}`, values })),
    ...factors.map(({ codes, effects }, at) => categoryColumn(`category_${at + 1}`, codes, effects.length)),
  ];
  const weights = world.survey ? new Float64Array(rows).map(() => Math.exp(0.5 * normal(random))) : null;
  return studyInputOf(
    {
      columns,
      classes: times(classes, (at) => `class_${at + 1}`),
      rows: labels.map((_, row) => row),
      labels,
      weights,
    },
    {
      ordered,
      weighting: world.survey ? 'survey' : 'none',
      group: groups ? categoryColumn('group', groupCodes, groups) : null,
    },
  );
}
