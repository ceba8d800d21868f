import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { pigeonholeJson, pigeonholeProblem, scratchFolder } from './run';

const rows = (make: (at: number) => string, count = 40) => Array.from({ length: count }, (_, at) => make(at));
const label = (at: number) => 'ab'[at % 2];
const day = (at: number) => `${1 + (at % 11)}/${1 + (at % 7)}/2025`;

function fileOf(lines: string[]) {
  const path = join(scratchFolder(), 'sheet.csv');
  writeFileSync(path, lines.join('\n'), 'latin1');
  return path;
}

it.each([
  ['--date-order month-first', ['from,to,y', ...rows((at) => `${day(at)},${day(at + 3)},${label(at)}`)]],
  ['--decimal-mark comma', ['x;y', ...rows((at) => `${1 + (at % 9)}.${101 + at * 2};${label(at)}`)]],
  [
    '--encoding windows-1252',
    [
      'x,name,y',
      ...rows((at) => `${at * 7919},${['José García', 'Muñoz', 'Zoë'][at % 3]},${label(at)}`, 200),
    ],
  ],
  [
    '--range A33:B73',
    ['k,n', ...rows((at) => `K${at},${at}`, 30), '', 'x,y', ...rows((at) => `${at % 7},${label(at)}`)],
  ],
])('fit stops at a question, and %s settles it', (option, lines) => {
  const fit = ['fit', fileOf(lines), '--target', 'y', '--folds', '0'];
  expect(pigeonholeProblem(...fit)).toContain(option);
  expect(pigeonholeJson(...fit, ...option.split(' ')).notes.filter(({ question }) => question)).toEqual([]);
});

it('inspect reports a question, and fit needs no answer about a column that it leaves aside', () => {
  const path = fileOf(['day,x,pay,y', ...rows((at) => `${day(at)},${at % 7},"${1 + at},200",${label(at)}`)]);
  const asked = pigeonholeJson('inspect', path).notes.filter(({ question }) => question);
  expect(asked.map(({ column }) => column)).toEqual(['day']);
  pigeonholeJson('fit', path, '--target', 'y', '--feature', 'x', '--feature', 'pay', '--folds', '0');
});
