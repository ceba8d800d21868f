import { execFileSync } from 'node:child_process';
import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, expect, test } from 'vitest';
import { otherEncoder } from '../encoder/other-encoder';
import { skipWithoutEncoder } from '../encoder/skip';
import { ticketRows, ticketsCsv } from '../shared/meaning/tickets';
import { pigeonhole, pigeonholeJson, pigeonholeProblem, scratchFolder } from './run';

beforeEach(skipWithoutEncoder);

function files() {
  const folder = scratchFolder();
  const [sheet, later, project] = ['sheet.csv', 'later.csv', 'saved.pigeonhole'].map((name) =>
    join(folder, name),
  );
  writeFileSync(sheet, ticketsCsv(ticketRows(0, 6)));
  writeFileSync(later, ticketsCsv(ticketRows(6)));
  return { folder, sheet, later, project };
}

const shapesOf = ({ terms }) => terms.map(({ shape }) => shape);

test('a project asks for its own encoder where new texts need it, and never answers with another', () => {
  const { folder, sheet, later, project } = files();
  const encoder = ['--encoder', otherEncoder(folder)];
  const fitted = pigeonholeJson('fit', sheet, '--target', 'topic', '--save', project, ...encoder);
  expect(shapesOf(fitted)).toEqual(['words', 'meaning']);
  expect(pigeonhole('predict', project)).toEqual({
    ...pigeonhole('predict', project, ...encoder),
    status: 0,
  });
  expect(pigeonholeProblem('predict', project, later)).toMatch(/“my-encoder”.*--encoder FOLDER.*fit again/);
  expect(pigeonhole('predict', project, later, ...encoder).stdout).toMatch(
    /reset link has expired,.*login.*login/,
  );
  expect(pigeonholeJson('fit', project).notes.map(({ code }) => code)).toContain('other-encoder');
});

test('--plain is words alone, and a wrong folder is refused', () => {
  const { folder, sheet } = files();
  expect(shapesOf(pigeonholeJson('fit', sheet, '--target', 'topic', '--plain'))).toEqual(['words']);
  expect(pigeonholeProblem('fit', sheet, '--target', 'topic', '--encoder', folder)).toMatch(
    /holds no encoder/,
  );
});

test.each([
  ['encoder', [], /built without its encoder/],
  ['runtime', ['encoder'], /does not run on this computer/],
])('a build without the %s fits by words and says so', (_, kept, message) => {
  const { folder, sheet } = files();
  for (const part of ['node', ...kept])
    cpSync(join('out', part), join(folder, 'out', part), { recursive: true });
  const words = [join(folder, 'out/node/cli.js'), 'fit', sheet, '--target', 'topic', '--json'];
  const fitted = JSON.parse(execFileSync(process.execPath, words, { encoding: 'utf8' }));
  expect(shapesOf(fitted)).toEqual(['words']);
  expect(fitted.notes).toContainEqual({ code: 'no-encoder', message: expect.stringMatching(message) });
});
