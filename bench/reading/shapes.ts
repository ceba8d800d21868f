/** Made-up files in the shapes that reading is timed on, each with what pandas must be told to type it. */
import { execFileSync } from 'node:child_process';
import { appendFileSync } from 'node:fs';
import { seededRandom, type Random } from '@shared/random/random';

import { cachedFile } from '../frame/files';
import { madeUpCsv } from '../frame/made-up';
import { python } from '../frame/peer';

interface FileShape {
  title: string;
  path: () => string;
  /** A call on the variable `path`. */
  pandas: string;
  target?: number;
}

export function written(
  name: string,
  rows: number,
  header: string,
  lineOf: (random: Random) => string,
): () => string {
  return () =>
    cachedFile(name, (path) => {
      const random = seededRandom(1);
      appendFileSync(path, `${header}\n`);
      for (let row = 0; row < rows; row += 1000) {
        appendFileSync(path, Array.from({ length: 1000 }, () => `${lineOf(random)}\n`).join(''));
      }
    });
}

const several = (count: number, cellOf: (at: number) => string | number, separator = ','): string =>
  Array.from({ length: count }, (_, at) => cellOf(at)).join(separator);
export const below = (random: Random, limit: number): number => Math.floor(random() * limit);
const word = (random: Random): string => (40 + below(random, 200) ** 3).toString(36);

const asWorkbook = (path: string): void =>
  void execFileSync(python, [
    '-c',
    'import sys, pandas; pandas.read_csv(sys.argv[1]).to_excel(sys.argv[2], index=False)',
    madeUpCsv(100_000),
    path,
  ]);

export const shapes: Record<string, FileShape> = {
  million: {
    title: 'CSV, 1,000,000 rows × 27',
    path: () => madeUpCsv(1_000_000),
    pandas: 'read_csv(path)',
    target: 2,
  },
  small: { title: 'CSV, 100,000 rows × 27', path: () => madeUpCsv(100_000), pandas: 'read_csv(path)' },
  xlsx: {
    title: 'xlsx, 100,000 rows × 27',
    path: () => cachedFile('made-up-100000.xlsx', asWorkbook),
    pandas: 'read_excel(path)',
    target: 4,
  },
  wide: {
    title: 'CSV, 10,000 rows × 2,000',
    path: written(
      'wide.csv',
      10_000,
      several(2000, (at) => `x${at}`),
      (random) => several(2000, () => random().toFixed(2)),
    ),
    pandas: 'read_csv(path)',
  },
  precise: {
    title: 'CSV, 200,000 rows × 20 numbers of 17 digits',
    path: written(
      'precise.csv',
      200_000,
      several(20, (at) => `x${at}`),
      (random) => several(20, () => random() / 0.3),
    ),
    pandas: 'read_csv(path, float_precision="round_trip")',
  },
  texts: {
    title: 'CSV, 500,000 quoted messages with line breaks',
    path: written(
      'texts.csv',
      500_000,
      'text,label',
      (random) => `"${several(2, () => several(10, () => word(random), ' '), ',\n')}",c${below(random, 77)}`,
    ),
    pandas: 'read_csv(path)',
  },
  bank: {
    title: 'CSV, 1,000,000 rows of IDs, times and 1.234,56',
    path: written('bank.csv', 1_000_000, 'id;time;amount;kind', (random) => {
      const amount = `${1 + below(random, 999)}.${100 + below(random, 900)},${10 + below(random, 90)}`;
      const time = new Date(1.5e12 + random() * 2e11).toISOString().slice(0, 19);
      return [`T${below(random, 1e9)}`, time, amount, `c${below(random, 9)}`].join(';');
    }),
    pandas: 'read_csv(path, sep=";", decimal=",", thousands=".", parse_dates=["time"])',
  },
};
