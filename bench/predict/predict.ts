/** From a file to exported predictions: `fit --save` and then `predict --out`, each a whole process. */
import { createReadStream, statSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import Papa from 'papaparse';
import { count } from '@shared/words/format';
import { pigeonhole } from '../frame/command';
import { inFreshFolder } from '../frame/engine';
import { MADE_UP_TARGET, madeUpCsv } from '../frame/made-up';
import { askPeer } from '../frame/peer';
import { duration, printTable, ratio } from '../frame/report';
import { fastest } from '../frame/timing';

const SIZES = [100_000, 1_000_000];
const TARGET = 5;
const CHECKED_ROWS = 1000;

interface Peer {
  fit: number;
  export: number;
  solver: string;
  confidence: number[];
}

async function largestGap(path: string, expected: number[]): Promise<number> {
  const start = await text(createReadStream(path, { end: 1000 * CHECKED_ROWS }));
  const { data } = Papa.parse<{ confidence: string }>(start, { header: true });
  return Math.max(...expected.map((confidence, row) => Math.abs(Number(data[row].confidence) - confidence)));
}

async function race(rows: number, folder: string) {
  const path = madeUpCsv(rows);
  const [project, out] = [join(folder, 'made-up.pigeonhole'), join(folder, 'ours.csv')];
  const options = [
    '--target',
    MADE_UP_TARGET,
    '--plain',
    '--method',
    'multinomial',
    '--penalty',
    '1',
    '--folds',
    '0',
  ];
  const fit = await fastest(() => pigeonhole('fit', path, ...options, '--save', project));
  const predict = await fastest(() => pigeonhole('predict', project, '--out', out));
  const request = { path, target: MADE_UP_TARGET, out: join(folder, 'peer.csv'), checked: CHECKED_ROWS };
  const peer = askPeer<Peer>('predict/pipeline.py', request);
  return {
    Rows: `${count(rows)} (${Math.round(statSync(out).size / 1e6)} MB written)`,
    'Pigeonhole: fit + export': `${duration(fit.seconds)} + ${duration(predict.seconds)}`,
    'pandas and scikit-learn': `${duration(peer.fit)} (${peer.solver}) + ${duration(peer.export)}`,
    'Ratio (target)': ratio(
      peer.fit + peer.export,
      fit.seconds + predict.seconds,
      rows === SIZES.at(-1) ? TARGET : undefined,
    ),
    'Peak memory of export': `${predict.value} MB`,
    'Largest gap in confidence': (await largestGap(out, peer.confidence)).toExponential(0),
  };
}

export async function run(only: string[]): Promise<void> {
  const results = [];
  for (const rows of only.length > 0 ? only.map(Number) : SIZES)
    results.push(await inFreshFolder((folder) => race(rows, folder)));
  printTable(results);
}
