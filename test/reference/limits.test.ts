/** The built command at and past each limit, under the system's caps on memory and processor time. Needs Linux. */
import { spawnSync } from 'node:child_process';
import { appendFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { limits } from '@shared/limits';
import { scramble } from '@shared/random/random';
import { commandPath } from '../cli/run';
import { times } from '../fixtures/lists';
import { scratchFolder } from '../scratch-folder';

/** What a laptop with 8 GB has to spare. Processor time is summed over threads, and is not lengthened by other work. */
const caps = ['--data=4000000000', '--cpu=60', '--core=0'];

type Make = (path: string) => void;

function capped(name: string, make: Make, [command, ...words]: string[]) {
  const path = join(scratchFolder(), name);
  make(path);
  return spawnSync(
    'prlimit',
    [...caps, process.execPath, '--max-old-space-size=2048', commandPath, command, path, ...words],
    { encoding: 'utf8', maxBuffer: 2 ** 30, env: { ...process.env, LC_ALL: 'en_US.UTF-8' } },
  );
}

const sheet =
  (header: string, rows: number, line: (row: number) => string): Make =>
  (path) => {
    writeFileSync(path, `${header}\n`);
    for (let first = 0; first < rows; first += 10_000)
      appendFileSync(path, times(Math.min(10_000, rows - first), (at) => `${line(first + at)}\n`).join(''));
  };

const wide = (columns: number, rows: number) =>
  sheet(times(columns, (at) => `c${at}`).join(), rows, (row) =>
    times(columns, (at) => (scramble(row * columns + at) >>> 0) % 7).join(),
  );

/** Takes no room on disk. */
const hollow =
  (start: string, bytes: number): Make =>
  (path) => {
    writeFileSync(path, start, 'latin1');
    truncateSync(path, bytes);
  };

/** A workbook whose one sheet claims to unpack to `claimed` bytes, or else tells the truth. */
const workbook =
  (sheetXml: () => Uint8Array, claimed = 0): Make =>
  (path) => {
    const text = (xml: string) => new TextEncoder().encode(xml);
    const link = (type: string, target: string) =>
      text(
        `<Relationships><Relationship Id="r" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/${type}" Target="${target}"/></Relationships>`,
      );
    const zip = Buffer.from(
      zipSync(
        {
          'xl/s.xml': sheetXml(),
          '[Content_Types].xml': text(
            '<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types"/>',
          ),
          '_rels/.rels': link('officeDocument', 'xl/workbook.xml'),
          'xl/workbook.xml': text(
            '<workbook xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"><sheets><sheet name="s" sheetId="1" r:id="r"/></sheets></workbook>',
          ),
          'xl/_rels/workbook.xml.rels': link('worksheet', 's.xml'),
        },
        { level: claimed > limits.unpackedBytes ? 0 : 1 },
      ),
    );
    if (claimed) zip.writeUInt32LE(claimed, zip.indexOf('PK\x01\x02') + 24);
    writeFileSync(path, zip);
  };

const oneCell = (characters: number) => () =>
  Buffer.concat([
    Buffer.from('<worksheet><sheetData><row r="1"><c r="A1"><v>1</v></c></row>'),
    Buffer.from('<row r="2"><c r="A2" t="inlineStr"><is><t>'),
    Buffer.alloc(characters, 'x'),
    Buffer.from('</t></is></c></row></sheetData></worksheet>'),
  ]);

const inspect = ['inspect'];
const fit = ['fit', '--target', 'y'];

test.each<[string, string, Make, string[], RegExp]>([
  ['file size', 'a.csv', hollow('a,b\n', limits.fileBytes + 1), inspect, /more than 1,000 MB/],
  ['project size', 'a.pigeonhole', hollow('', limits.projectBytes + 1), fit, /larger than 3,000 MB/],
  [
    'the size of an xls file',
    'a.xls',
    hollow('\xd0\xcf\x11\xe0', limits.unstreamedBytes + 1),
    inspect,
    /MB of content/,
  ],
  ['unpacked size', 'a.xlsx', workbook(oneCell(3e6), limits.unpackedBytes + 1), inspect, /once unpacked/],
  [
    'cell length, in a workbook that lies about its size',
    'a.xlsx',
    workbook(oneCell(6e8), 1000),
    inspect,
    /a\.xlsx/,
  ],
  ['cell length, in a workbook', 'a.xlsx', workbook(oneCell(6e8)), inspect, /characters|too large|past what/],
  ['rows', 'a.csv', sheet('a,b', limits.rows + 1, (row) => `${row},x`), inspect, /5,000,000 rows/],
  ['columns', 'a.csv', wide(limits.columns + 1, 5), inspect, /20,000 columns/],
  [
    'cells',
    'a.csv',
    sheet(times(50, (at) => `c${at}`).join(), limits.cells / 50 + 1, () => `${'1,'.repeat(49)}1`),
    inspect,
    /150,000,000 cells/,
  ],
  [
    'different texts',
    'a.csv',
    sheet('a,b,c,d', limits.texts / 4 + 1, (row) => `a${row},b${row},c${row},d${row}`),
    inspect,
    /different texts/,
  ],
  [
    'cell length',
    'a.csv',
    sheet('a,b', 1, () => `${'x'.repeat(limits.cellCharacters + 1)},1`),
    inspect,
    /row 2/,
  ],
  [
    'line length',
    'a.csv',
    sheet('a,b', 1, () => ','.repeat(limits.lineBytes + 2)),
    inspect,
    /a line of more/,
  ],
  [
    'categories',
    'a.csv',
    sheet('y,x', 5005, (row) => `kind ${row % (limits.categories + 1)},${row % 13}`),
    fit,
    /1,000/,
  ],
  [
    'a fit’s memory',
    'a.csv',
    sheet('y,a,b', 400_000, (row) => `kind ${row % 997},shop ${row % 100_003},town ${row % 99_991}`),
    [...fit, '--feature', 'a', '--feature', 'b'],
    /GB of memory/,
  ],
])('past the limit on %s, the refusal is in words', (_, name, make, words, refusal) => {
  const { status, signal, stderr } = capped(name, make, words);
  expect({ status, signal }, stderr).toEqual({ status: 1, signal: null });
  expect(stderr).toMatch(refusal);
  expect(stderr).not.toMatch(/fault of its own|^\s+at /m);
});

test.each<[string, Make, string[]]>([
  [
    'Excel’s rows',
    sheet('y,a,b', 1_048_576, (row) => `kind ${row % 3},${row % 101},${(row % 3) + (row % 7)}`),
    fit,
  ],
  ['Excel’s columns', wide(16_384, 30), ['fit', '--target', 'c0', '--folds', '0', '--penalty', '1']],
  ['the most rows', sheet('a,b', limits.rows - 1, (row) => `${row},x`), inspect],
  ['the longest cell', sheet('a,b', 2, () => `${'x'.repeat(limits.cellCharacters)},1`), inspect],
  ['the longest cell, in a workbook', workbook(oneCell(limits.cellCharacters)), inspect],
  [
    'the most categories',
    sheet('y,x', 5000, (row) => `kind ${row % limits.categories},${row % 13}`),
    [...fit, '--folds', '0', '--penalty', '1'],
  ],
])('a sheet with %s works', (_, make, words) => {
  const { status, signal, stderr } = capped('a.csv', make, words);
  expect({ status, signal }, stderr).toEqual({ status: 0, signal: null });
});
