/** Made-up populations whose true probabilities are known, so that a model's true accuracy can be worked out. */
import { sigmoid, softmax } from '@shared/model/probability';
import type { Random } from '@shared/random/random';
import { normal } from '@shared/random/random';
import type { NumberColumn } from '@shared/table/column';

export interface World {
  columns: number;
  classes: number;
  probabilities(row: number[]): ArrayLike<number>;
}

const between = (random: Random, low: number, high: number) => low + random() * (high - low);
const dot = (a: number[], b: number[]) => a.reduce((sum, value, at) => sum + value * b[at], 0);

function linear(
  random: Random,
  link: (scores: number[]) => ArrayLike<number>,
  intercept: number,
  fewest = 3,
): World {
  const [columns, classes] = [between(random, 2, 9), between(random, fewest, fewest + 4)].map(Math.floor);
  const strength = between(random, 0.8, 3) / Math.sqrt(columns);
  const slopes = Array.from({ length: classes }, () =>
    Array.from({ length: columns }, () => strength * normal(random)),
  );
  const intercepts = slopes.map(() => intercept + normal(random) / 2);
  return {
    columns,
    classes,
    probabilities: (row) => link(slopes.map((slope, at) => intercepts[at] + dot(slope, row))),
  };
}

function dividedSigmoids(scores: number[]): number[] {
  const answers = scores.map(sigmoid);
  const sum = answers.reduce((a, b) => a + b);
  return answers.map((answer) => answer / sum);
}

/** Categories in order along the first column. The sharper their borders, the more one-vs-rest loses. */
function ordered(random: Random): World {
  const classes = Math.floor(between(random, 4, 8));
  const sharpness = between(random, 1, 5);
  const centres = Array.from({ length: classes }, (_, at) => (3 * at) / (classes - 1) - 1.5);
  const scores = (place: number) => centres.map((centre) => -sharpness * (place - centre) ** 2);
  return { columns: 2, classes, probabilities: ([place]) => softmax(scores(place)) };
}

/** One favours multinomial a little, one one-vs-rest a little, and one multinomial by up to ten points. */
export const worldMakers: ((random: Random) => World)[] = [
  (random) => linear(random, softmax, 0),
  (random) => linear(random, dividedSigmoids, -1),
  ordered,
];

/** About twenty categories. */
export const crowded = (random: Random): World => linear(random, softmax, 0, 18);

export const noise: World = { columns: 10, classes: 3, probabilities: () => [1 / 3, 1 / 3, 1 / 3] };

/** Rows of standard normal numbers, each with its true probabilities (rows × classes) and a label drawn from them. */
export function draw(world: World, size: number, random: Random) {
  const columns = Array.from({ length: world.columns }, (_, at): NumberColumn => ({
    kind: 'number',
    name: `x${at}`,
    values: new Float64Array(size).map(() => normal(random)),
  }));
  const truth = new Float64Array(size * world.classes);
  const labels = new Int32Array(size).map((_, row) => {
    const chances = world.probabilities(columns.map(({ values }) => values[row]));
    truth.set(chances, row * world.classes);
    let [label, left] = [0, random()];
    while (label < world.classes - 1 && (left -= chances[label]) > 0) label++;
    return label;
  });
  return { columns, labels, truth };
}
