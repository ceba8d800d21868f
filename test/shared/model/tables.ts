/** Tables for the numeric core's tests. */
import { readFileSync } from 'node:fs';
import { weightedOf } from '@shared/effects/effects';
import { classScores } from '@shared/model/model';
import { termScores } from '@shared/model/term-scores';
import type { Training } from '@shared/model/training';
import { seededRandom } from '@shared/random/random';
import { readSheet } from '@shared/reading/read-sheet';
import { BLANK, type CategoryColumn, type InputColumn } from '@shared/table/column';
import { typeColumn } from '@shared/table/type-column';

export const numbers = (
  name: string,
  values: Iterable<number>,
  kind: 'number' | 'date' = 'number',
): InputColumn => ({
  kind,
  name,
  values: Float64Array.from(values),
});

/** Null is blank. */
export function coded(
  name: string,
  cells: (string | null)[],
  kind: 'category' | 'text' = 'category',
): InputColumn {
  const levels = [...new Set(cells.filter((cell) => cell !== null))];
  const places = new Map(levels.map((level, code) => [level, code]));
  return {
    kind,
    name,
    levels,
    codes: Int32Array.from(cells, (cell) => (cell === null ? BLANK : places.get(cell)!)),
  };
}

export const upTo = (length: number) => Int32Array.from({ length }, (_, at) => at);

/** On every row, with the classes in sorted order. */
export function trainingOf(columns: InputColumn[], labels: string[]): Training {
  const classes = [...new Set(labels)].sort();
  return {
    columns,
    classes,
    rows: upTo(labels.length),
    labels: Int32Array.from(labels, (label) => classes.indexOf(label)),
    weights: null,
  };
}

export async function readTraining(
  path: string,
  target: string,
  kinds: [string, InputColumn['kind']][],
): Promise<Training> {
  const sheet = await readSheet({ name: path, bytes: readFileSync(path) });
  const { codes, levels } = typeColumn(target, [sheet], { kind: 'category', keepSpellings: true })
    .column as CategoryColumn;
  const columns = kinds.map(([name, kind]) => typeColumn(name, [sheet], { kind }).column as InputColumn);
  return trainingOf(
    columns,
    Array.from(codes, (code) => levels[code]),
  );
}

const TOPICS = [
  'card lost stolen',
  'refund money back',
  'transfer late pending',
  'login password locked',
  'fee charged',
];

/** Made-up rows in which every kind of column tells a little about the class. */
export function mixedTraining(
  rows: number,
  classCount: number,
  seed: number,
  kinds = ['number', 'category'],
): Training {
  const random = seededRandom(seed);
  const pick = (count: number) => Math.floor(random() * count);
  const labels = Array.from({ length: rows }, (_, row) => (row < classCount ? row : pick(classCount)));
  const hint = (label: number) => (random() < 0.6 ? label : pick(classCount));
  const word = (label: number) => TOPICS[hint(label) % TOPICS.length].split(' ')[pick(2)];
  const columns = [
    numbers(
      'height',
      labels.map((label) => 170 + 4 * label + 12 * random()),
    ),
    numbers(
      'income',
      labels.map((label) => (random() < 0.1 ? NaN : 1e4 * ((hint(label) % 3) + 2 * random()))),
    ),
    coded(
      'region',
      labels.map((label) => (random() < 0.1 ? null : `region ${hint(label) % 4}`)),
    ),
    coded(
      'shift',
      labels.map(() => ['day', 'night'][pick(2)]),
    ),
    numbers(
      'joined',
      labels.map((label) => (random() < 0.05 ? NaN : 19_000 + 30 * hint(label) + pick(60))),
      'date',
    ),
    coded(
      'message',
      labels.map((label) => (random() < 0.05 ? null : `my ${word(label)} is ${word(label)}, ${word(label)}`)),
      'text',
    ),
  ];
  return trainingOf(
    columns.filter(({ kind }) => kinds.includes(kind)),
    labels.map((label) => `class ${label}`),
  );
}

export function largestGap(a: ArrayLike<number>, b: ArrayLike<number>): number {
  if (a.length !== b.length || a.length === 0) throw new Error(`Lengths ${a.length} and ${b.length}`);
  let gap = 0;
  for (let at = 0; at < a.length; at++) gap = Math.max(gap, Math.abs(a[at] - b[at]));
  return gap;
}

/** A row's class scores, added up from the intercepts and each term's contribution. */
export function scoresByTerms(workspace, model, columns, row: number): Float64Array {
  const terms = termScores(workspace, weightedOf(model), columns, Int32Array.of(row));
  return Float64Array.from(classScores(model), (source) =>
    source
      ? source.factor * terms.reduce((total, own) => total + own[source.score], model.weights[source.score])
      : 0,
  );
}
