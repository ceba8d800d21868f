import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { clipboardRows, clipboardText } from '@shared/grid/clipboard';
import { openCsv } from './engine-under-test';

const crew = `name,role,hours
Ada,pilot,50
Bo,cook,10
Cy,pilot,40
Di,,20
Ed,pilot,60
Flo,cook,70
`;
const range = (top, left, bottom = top, right = left) => ({ top, left, bottom, right });
const undoable = async (app) => (await app.ask('project.current')).undoable;

describe('the clipboard', () => {
  test.each([
    [
      'a\tb\r\nc\t\r\n',
      [
        ['a', 'b'],
        ['c', ''],
      ],
    ],
    ['1,5', [['1,5']]],
    ['\r\n', [['']]],
    ['a\n\nb\n', [['a'], [''], ['b']]],
    ['"two\nlines, ""quoted"""\tx\r\n', [['two\nlines, "quoted"', 'x']]],
    [
      '"Great" service\t5" nail\n"open\tend',
      [
        ['"Great" service', '5" nail'],
        ['"open', 'end'],
      ],
    ],
  ])('reads %j', (text, rows) => expect(clipboardRows(text)).toEqual(rows));

  test('gives back any cells, and holds no formula', () => {
    const cell = fc.string({ unit: fc.constantFrom(...'a1 "\t\n\r=,'), maxLength: 5 });
    const rows = fc.array(fc.array(cell, { minLength: 1, maxLength: 3 }), { minLength: 1, maxLength: 3 });
    fc.assert(
      fc.property(rows, (cells) => void expect(clipboardRows(clipboardText(cells))).toEqual(cells)),
      { seed: 1, numRuns: 2000 },
    );
    expect(clipboardText([['=A1', '-3.5']])).toBe("'=A1\t-3.5");
  });
});

describe('a held view', () => {
  test.each([
    { sort: { column: 'role', descending: true } },
    { search: 'pilot' },
    { filters: [{ column: 'role', is: 'one-of', values: ['pilot'] }] },
  ])('keeps its rows through edits and undo: %j', async (live) => {
    const app = await openCsv(crew);
    await app.ask('project.setTarget', { column: 'role' });
    const view = { ...live, heldFrom: 0 };
    const before = await app.shown('name', view);
    for (const top of [0, 1]) {
      await app.ask('data.fill', { view, range: range(top, 1), text: 'artist' });
      expect(await app.shown('name', live)).not.toEqual(before);
    }
    expect((await app.shown('role')).join()).toBe('artist,cook,artist,,pilot,cook');
    await app.ask('project.move', { direction: 'undo' });
    expect(await app.shown('name', view)).toEqual(before);
    expect((await app.ask('data.page', { view, start: 0, count: 1, columns: [] })).outdated).toBe(true);
    expect(await app.shown('name', { ...view, heldFrom: 4 })).toEqual(await app.shown('name', live));
  });
});

describe('a paste', () => {
  test('lands on the rows in view, repeats to fill the selection, and undoes at once', async () => {
    const app = await openCsv(crew);
    const view = { search: 'pilot' };
    const covered = await app.ask('data.paste', {
      view,
      range: range(0, 1, 2, 1),
      clipboard: 'COOK\tNA\r\n',
    });
    expect(covered).toEqual(range(0, 1, 2, 2));
    expect((await app.shown('role')).join()).toBe('cook,cook,cook,,cook,cook');
    expect((await app.shown('hours')).join()).toBe('NA,10,NA,20,NA,70');
    expect(await app.ask('project.move', { direction: 'undo' })).toBe('paste 6 cells');
    expect(app.engine.session.unsaved).toBe(false);
  });

  test.each([
    [range(0, 1), 'cook\t5\ncook\tmany', /“many” is not a number.*No cell was changed/],
    [range(5, 2), '5\nmany', /“many” is not a number/],
    [range(0, 2), '1\t2', /2 columns, and there is room for 1/],
  ])('is refused whole: %j %j', async (range, clipboard, message) => {
    const app = await openCsv(crew);
    await expect(app.ask('data.paste', { view: {}, range, clipboard })).rejects.toThrow(message);
    expect(app.engine.session.unsaved).toBe(false);
  });

  test('past the last row adds rows, in one undo', async () => {
    const app = await openCsv(crew);
    await app.ask('project.setTarget', { column: 'role' });
    const paste = { range: range(5, 0), clipboard: 'Flo\tcook\t70\nGus\tPilot\t5\nHal\t\t6\n\t\t\n' };
    const sorted = { sort: { column: 'hours', descending: false } };
    await expect(app.ask('data.paste', { ...paste, view: sorted })).rejects.toThrow(/room for 1.*sorting/);
    expect(await app.ask('data.paste', { ...paste, view: {} })).toEqual(range(5, 0, 7, 2));
    expect((await app.shown('role')).slice(5)).toEqual(['cook', 'pilot', '']);
    expect((await app.shown('hours')).slice(5)).toEqual(['70', '5', '6']);
    await app.ask('project.move', { direction: 'undo' });
    expect(await app.shown('name')).toHaveLength(6);
  });

  test('of what is already there changes nothing', async () => {
    const app = await openCsv(crew);
    const whole = { view: {}, range: range(0, 0, 5, 2) };
    const clipboard = await app.ask('data.copy', { ...whole, cut: false });
    expect(clipboard).toBe(crew.trim().split('\n').slice(1).join('\r\n').replaceAll(',', '\t'));
    await app.ask('data.paste', { ...whole, clipboard: `${clipboard}\r\n\t\t\r\n` });
    expect(await undoable(app)).toBeNull();
  });

  test('of a cell that counts as blank is a blank', async () => {
    const app = await openCsv(crew);
    await app.ask('data.changeRule', { column: 'role', rule: { markersAreBlank: true } });
    await app.ask('data.changeRule', { column: 'hours', rule: { blankCodes: ['70'] } });
    await app.ask('data.paste', { view: {}, range: range(0, 1), clipboard: 'N/A\t70.0' });
    expect(await app.ask('data.profiles', { columns: ['role', 'hours'] })).toMatchObject([
      { blanks: 2 },
      { blanks: 2 },
    ]);
  });

  test('gives labels, and makes each new category once', async () => {
    const app = await openCsv(crew);
    await app.ask('project.setTarget', { column: 'role' });
    await app.ask('data.paste', { view: {}, range: range(1, 1), clipboard: 'nurse\nMedic\nmedic\nNURSE' });
    expect((await app.shown('role')).join()).toBe('pilot,nurse,Medic,Medic,nurse,cook');
    const { categories } = (await app.ask('project.current')).target;
    expect(categories.map(({ rows }) => rows)).toEqual([1, 2, 2, 1]);
    expect(new Set(categories.map(({ colour }) => colour)).size).toBe(4);
  });
});

test('undo names each edit', async () => {
  const app = await openCsv(crew);
  const rule = (rule, reset = []) => ['data.changeRule', { column: 'hours', rule, reset }];
  for (const [[name, input], words] of [
    [['data.fill', { view: {}, range: range(0, 2, 1), text: '' }], 'clear 2 cells in “hours”'],
    [['data.copy', { view: {}, range: range(2, 0), cut: true }], 'cut row 4 of “name”'],
    [rule({ blankCodes: ['70'] }), 'change what else is blank in “hours”'],
    [rule({ kind: 'number', bands: [30] }), 'cut “hours” into bands'],
    [rule({ kind: 'text' }, ['bands']), 'read “hours” as text'],
  ]) {
    await app.ask(name, input);
    expect(await undoable(app)).toBe(words);
  }
});

test('words that were renamed to numbers are shown and exported as those', async () => {
  const app = await openCsv(crew);
  await app.ask('data.renameCategories', { column: 'role', from: ['pilot'], to: '5' });
  await app.ask('data.renameCategories', { column: 'role', from: ['cook'], to: '1' });
  await app.ask('data.changeRule', { column: 'role', rule: { kind: 'number' } });
  expect((await app.shown('role')).join()).toBe('5,1,5,,5,1');
  await app.ask('data.export', {
    file: app.fileAt('out.csv'),
    format: { type: 'csv', separator: ',', decimalMark: '.' },
  });
  expect(readFileSync(join(app.folder, 'out.csv'), 'utf8').slice(1).replaceAll('\r', '')).toBe(
    crew.replaceAll('pilot', '5').replaceAll('cook', '1'),
  );
});

test('means and counts leave out the left-out rows', async () => {
  const app = await openCsv(crew);
  await app.ask('data.leaveOut', { view: {}, from: 3, to: 5, out: true });
  const [role, hours] = await app.ask('data.profiles', { columns: ['role', 'hours'] });
  expect(role).toMatchObject({ blanks: 0, bars: [1, 2] });
  expect(hours.range).toEqual({ min: 10, max: 50, mean: 100 / 3 });
  const counts = (levels) => levels.map(({ rows }) => rows);
  expect(counts((await app.ask('data.levels', { column: 'role', search: '' })).levels)).toEqual([1, 2]);
  expect(counts((await app.ask('data.previewBands', { column: 'hours', cuts: [30] })).bands)).toEqual([1, 2]);
});
