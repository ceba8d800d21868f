/** Seeded made-up sheets of awkward shapes. Each category has its own centre among the numbers, and its own words. */
import { closeSync, openSync, writeSync } from 'node:fs';
import { normal, seededRandom } from '@shared/random/random';
import { cachedFile } from '../frame/files';
import { MADE_UP_TARGET } from '../frame/made-up';

export interface AwkwardSheet {
  rows: number;
  classes: number;
  numbers?: number;
  /** How far the centres lie from the middle, in a number's standard deviations. */
  apart?: number;
  /** The number of values of each category column. */
  categories?: number[];
  /** The number of words in a cell of each text column. */
  texts?: number[];
}

const VOCABULARY = 50_000;

const times = <T>(length: number, make: (at: number) => T): T[] =>
  Array.from({ length }, (_, at) => make(at));

/** Letters alone, which no reader takes for a number or an ID. */
const wordFor = (index: number) =>
  (7919 * (index + 3)).toString(26).replace(/\d/g, (digit) => 'qrstuvwxyz'[Number(digit)]);

/** The path of the sheet as CSV, with `MADE_UP_TARGET` last. */
export function awkwardCsv(sheet: AwkwardSheet): string {
  const { rows, classes, numbers = 0, apart = 0.5, categories = [], texts = [] } = sheet;
  const name = [rows, classes, numbers, apart, categories.join('+'), texts.join('+')].join('-');
  return cachedFile(`awkward-${name}.csv`, (path) => {
    const random = seededRandom(1);
    const below = (count: number) => Math.floor(random() * count);
    const centres = times(classes, () => times(numbers, () => apart * normal(random)));
    const words = times(VOCABULARY, wordFor);
    // By Zipf's law, but for one word in five.
    const word = (label: number) =>
      words[
        random() < 0.2 ? (500 + 10 * label + below(10)) % VOCABULARY : Math.floor(VOCABULARY ** random())
      ];
    const names = [
      ...times(numbers, (at) => `measure_${at + 1}`),
      ...categories.map((_, at) => `group_${at + 1}`),
      ...texts.map((_, at) => `text_${at + 1}`),
    ];
    const file = openSync(path, 'w');
    let lines = `${names.join(',')},${MADE_UP_TARGET}\n`;
    for (let row = 0; row < rows; row++) {
      const label = below(classes);
      const cells = [
        ...centres[label].map((centre) => (centre + normal(random)).toFixed(3)),
        ...categories.map((size) => wordFor(below(size))),
        ...texts.map((length) => times(length, () => word(label)).join(' ')),
      ];
      lines += `${cells.join(',')},class ${wordFor(label)}\n`;
      if (lines.length < 1e6 && row < rows - 1) continue;
      writeSync(file, lines);
      lines = '';
    }
    closeSync(file);
  });
}
