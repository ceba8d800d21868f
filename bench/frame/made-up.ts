/** Seeded made-up tables: correlated numbers on different scales, skewed categories, and a label drawn from a softmax. */
import { closeSync, openSync, writeSync } from 'node:fs';
import { softmax } from '@shared/model/probability';
import type { Training } from '@shared/model/training';
import { normal, type Random, seededRandom } from '@shared/random/random';
import type { CategoryColumn, NumberColumn } from '@shared/table/column';
import { cachedFile } from './files';

export interface Shape {
  rows: number;
  numbers?: number;
  /** The number of values of each category column. */
  categories?: number[];
  classes?: number;
  /** The share of each number's variance that it has to itself. */
  ownShare?: number;
  seed?: number;
}

export const MADE_UP_TARGET = 'label';
const FACTORS = 5;

export function draw(chances: number[], random: Random): number {
  let left = random();
  const found = chances.findIndex((chance) => (left -= chance) < 0);
  return found < 0 ? chances.length - 1 : found;
}

/** By default 20 numbers, 6 category columns and 7 classes. A shorter table is the start of a longer one. */
export function madeUpTraining(shape: Shape): Training & { columns: (NumberColumn | CategoryColumn)[] } {
  const {
    rows,
    numbers = 20,
    categories = [3, 4, 6, 8, 12, 20],
    classes = 7,
    ownShare = 0.15,
    seed = 1,
  } = shape;
  const random = seededRandom(seed);
  const normals = (length: number, scale: number) => Array.from({ length }, () => scale * normal(random));
  const measures = Array.from({ length: numbers }, (_, at) => ({
    column: { kind: 'number', name: `measure_${at + 1}`, values: new Float64Array(rows) } as NumberColumn,
    loadings: normals(FACTORS, Math.sqrt((1 - ownShare) / FACTORS)),
    effects: normals(classes, 2 / Math.sqrt(numbers)),
    digits: (at % 5) - 1,
    centre: 3 * normal(random),
  }));
  const groups = categories.map((size, at) => {
    const levels = Array.from(
      { length: size },
      (_, level) => `${String.fromCharCode(97 + (at % 26))}${level + 1}`,
    );
    const column: CategoryColumn = {
      kind: 'category',
      name: `group_${at + 1}`,
      codes: new Int32Array(rows),
      levels,
    };
    return { column, effects: levels.map(() => normals(classes, 0.4)) };
  });

  const labels = new Int32Array(rows);
  for (let row = 0; row < rows; row++) {
    const factors = normals(FACTORS, 1);
    const scores = new Array<number>(classes).fill(0);
    for (const { column, loadings, effects, digits, centre } of measures) {
      let value = Math.sqrt(ownShare) * normal(random);
      for (let at = 0; at < FACTORS; at++) value += loadings[at] * factors[at];
      column.values[row] = Math.round((value + centre) * 1e5) / 10 ** (5 - digits);
      for (let at = 0; at < classes; at++) scores[at] += effects[at] * value;
    }
    for (const { column, effects } of groups) {
      const code = (column.codes[row] = Math.floor(random() ** 2 * effects.length));
      for (let at = 0; at < classes; at++) scores[at] += effects[code][at];
    }
    labels[row] = draw(softmax(scores), random);
  }
  return {
    columns: [...measures, ...groups].map(({ column }) => column),
    classes: Array.from({ length: classes }, (_, at) => `class_${at + 1}`),
    rows: labels.map((_, row) => row),
    labels,
    weights: null,
  };
}

/** The path of the default table as CSV, with `MADE_UP_TARGET` last. A million rows are about 200 MB. */
export function madeUpCsv(rows: number): string {
  return cachedFile(`made-up-${rows}.csv`, (path) => {
    const { columns, classes, labels } = madeUpTraining({ rows });
    const file = openSync(path, 'w');
    let lines = `${columns.map(({ name }) => name).join(',')},${MADE_UP_TARGET}\n`;
    for (let row = 0; row < rows; row++) {
      const cells = columns.map((column) =>
        'values' in column ? column.values[row] : column.levels[column.codes[row]],
      );
      lines += `${cells.join(',')},${classes[labels[row]]}\n`;
      if (lines.length < 1e6 && row < rows - 1) continue;
      writeSync(file, lines);
      lines = '';
    }
    closeSync(file);
  });
}
