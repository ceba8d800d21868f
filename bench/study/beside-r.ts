/** Each kind of model beside R's, from typed columns to estimates with their covariance, and the whole study around it. */
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { threadedWorkspace } from '@engine/threads/workspace';
import { seededRandom } from '@shared/random/random';
import { fitStudy } from '@shared/study/estimate/table';
import type { StudyInput } from '@shared/study/study';
import { wholeStudy } from '@shared/study/whole-study';
import { cachedFile } from '../frame/files';
import { duration, printTable, ratio } from '../frame/report';
import { fastest } from '../frame/timing';
import { drawStudy, type World } from './worlds';

/** With ordinal, nnet and sandwich. */
const rscript = process.env.PEER_RSCRIPT ?? 'Rscript';
const TIMES_FASTER = 5;
const RUNS = 50;
const SHEET = { rows: 5000, numbers: 10, categories: [2, 2, 3, 4, 6], strength: 0.2 };

interface Case extends Omit<World, 'rows'> {
  /** In models.R. */
  kind: 'binary' | 'groups' | 'multinomial' | 'ordered';
  peer: string;
  shaped?: boolean;
}

const cases: Record<string, Case> = {
  '2 categories': { classes: 2, kind: 'binary', peer: 'glm' },
  '2 categories, a curve and an interaction': { classes: 2, shaped: true, kind: 'binary', peer: 'glm' },
  '2 categories, 100 groups': { classes: 2, groups: 100, kind: 'groups', peer: 'glm, vcovCL' },
  '3 categories': { classes: 3, kind: 'multinomial', peer: 'multinom' },
  '7 categories': { classes: 7, kind: 'multinomial', peer: 'multinom' },
  '7 ordered categories': { classes: 7, ordered: true, kind: 'ordered', peer: 'clm' },
};

function csvOf({ training, group }: StudyInput): string {
  const columns = [...training.columns, ...(group ? [group] : [])];
  const lines = Array.from(training.rows, (row) => [
    ...columns.map((column) => ('values' in column ? column.values[row] : column.levels[column.codes[row]])),
    training.classes[training.labels[row]],
  ]);
  return [[...columns.map(({ name }) => name), 'label'], ...lines].map((cells) => cells.join(',')).join('\n');
}

function secondsInR(input: StudyInput, kind: Case['kind'], seed: number): number {
  const path = cachedFile(`study-${seed}.csv`, (to) => writeFileSync(to, `${csvOf(input)}\n`));
  const terms = [
    ...input.blocks.flat().map((name) => (input.curves.includes(name) ? `ns(${name}, 3)` : name)),
    ...input.interactions.map((pair) => pair.join(':')),
  ];
  const given = [resolve('bench/study/models.R'), path, `label ~ ${terms.join(' + ')}`, kind, String(RUNS)];
  return Number(execFileSync(rscript, given).toString());
}

export async function run(): Promise<void> {
  const workspace = threadedWorkspace();
  const results = [];
  for (const [seed, [name, { kind, peer, shaped, ...world }]] of Object.entries(cases).entries()) {
    const plain = drawStudy({ ...SHEET, ...world }, seededRandom(seed));
    const input: StudyInput = shaped
      ? { ...plain, curves: ['number_1'], interactions: [['number_2', 'category_3']] }
      : plain;
    const whole = await fastest(() => wholeStudy(workspace, input));
    const model = await fastest(() => workspace.scoped(() => void fitStudy(workspace, input)), RUNS);
    const theirs = secondsInR(input, kind, seed);
    results.push({
      '5,000 rows, 15 columns': name,
      Model: duration(model.seconds),
      R: `${duration(theirs)} (${peer})`,
      Faster: ratio(theirs, model.seconds, TIMES_FASTER),
      'Whole study (under 1 s)': `${duration(whole.seconds)}${whole.seconds < 1 ? '' : ', missed'}`,
    });
  }
  printTable(results);
}
