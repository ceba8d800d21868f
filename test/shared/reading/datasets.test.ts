/** Made-up SPSS and Stata files, against what pyreadstat reads from them. */
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Problem } from '@shared/problem';
import { sheetSchema } from '@shared/table/sheet';
import expected from '../../fixtures/surveys/expected.json';
import { fuzzing } from './fuzzing';
import { namesOf, read, typed } from './read';

const bytesOf = (name: string) => new Uint8Array(readFileSync(`test/fixtures/surveys/${name}`));
const spss = ['plain.sav', 'compressed.sav', 'zlib.zsav'];
const stata = [114, 117, 118, 119].map((release) => `release-${release}.dta`);

function replaced(bytes: Uint8Array, from: string, to: string) {
  const text = Buffer.from(bytes).toString('latin1');
  expect(text).toContain(from);
  return Buffer.from(text.replace(from, to), 'latin1');
}

describe.each([...spss, ...stata])('%s', (file) => {
  const columns = Object.entries<any>(spss.includes(file) ? expected.spss : expected.stata).filter(
    ([name]) => name !== 'essay' || file !== 'release-114.dta',
  );

  test('has every value, as a code and as a label', async () => {
    const sheet = sheetSchema.parse(await read(bytesOf(file), {}, file));
    expect(namesOf(sheet)).toEqual(columns.map(([name]) => name));
    expect([...sheet.rowNumbers]).toEqual([1, 2, 3, 4, 5, 6]);
    columns.forEach(([name, { label, values, valueLabels }], at) => {
      expect(sheet.columns[at].guess.declared?.label ?? null).toBe(label);
      const labels = new Map(valueLabels);
      if (labels.size > 0)
        expect(typed(name, [sheet], { kind: 'category' }).values).toEqual(
          values.map((value) => String(labels.get(value) ?? value ?? '')),
        );
      if (name === 'single') {
        expect(typed(name, [sheet]).values.map((text) => (text ? Math.fround(+text) : null))).toEqual(values);
        expect(typed(name, [sheet]).values[0]).toBe('1.1');
      } else if (values.some((value) => typeof value === 'number'))
        expect(typed(name, [sheet], { kind: 'number' }).values).toEqual(values.map((v) => String(v ?? '')));
      else if (labels.size === 0) expect(typed(name, [sheet]).values).toEqual(values.map((v) => v ?? ''));
    });
    const kinds = ['score', 'opinion', 'ends', 'children', 'born'].map((name) => typed(name, [sheet]).kind);
    expect(kinds).toEqual(['number', 'category', 'number', 'category', 'date']);
    expect(typed('opinion', [sheet]).levels.slice(0, 3)).toEqual(['Strongly disagree', 'Disagree', 'Agree']);
  });

  test('is refused wherever it is cut off within its data', async () => {
    const bytes = bytesOf(file);
    // The oldest release has no mark at its end, so it may lose whole sets of labels. The others lose only that mark.
    const end = bytes.length - (file === 'release-114.dta' ? 500 : 13);
    for (let length = 12; length < end; length += 97)
      await expect(read(bytes.subarray(0, length), {}, file)).rejects.toThrow('cut off or damaged');
  });

  test('gives a sound sheet or a refusal in words, whatever bytes are changed', async () => {
    const bytes = bytesOf(file);
    const filled = [...bytes.keys()].filter((at) => bytes[at] !== bytes[at + 4]);
    const place = fc.nat(filled.length - 1).map((at) => filled[at]);
    const change = fc.tuple(place, fc.oneof(fc.constantFrom(0, 0x7f, 0x80, 0xff), fc.nat(255)), fc.nat(3));
    const holds = fc.asyncProperty(fc.array(change, { minLength: 1, maxLength: 4 }), async (changes) => {
      const changed = bytes.slice();
      for (const [at, value, more] of changes) changed.fill(value, at, at + 1 + more);
      const sheet = await read(changed, {}, file).catch(
        (error) => void expect(error).toBeInstanceOf(Problem),
      );
      if (!sheet) return;
      sheetSchema.parse(sheet);
      for (const name of namesOf(sheet))
        for (const kind of [undefined, 'number', 'category'] as const) typed(name, [sheet], { kind });
    });
    await fc.assert(holds, fuzzing(40));
  }, 600_000);
});

test('nothing is guessed: 99 among small numbers is a number unless the file says otherwise', async () => {
  const sheet = await read(bytesOf('release-118.dta'));
  expect(typed('score', [sheet]).values[3]).toBe('99');
  expect(sheet.columns.flatMap(({ name }) => typed(name, [sheet]).notes)).toEqual([]);
});

test('declared missing codes can be kept, and others added by code or by label', async () => {
  const sheet = await read(bytesOf('plain.sav'));
  expect(typed('opinion', [sheet], { keepMissingCodes: true }).levels.at(-1)).toBe("Don't know");
  expect(typed('score', [sheet], { keepMissingCodes: true }).values[3]).toBe('99');
  for (const kind of ['category', 'number'] as const) {
    const { values } = typed('opinion', [sheet], { kind, blankCodes: ['5', 'disagree'] });
    expect(values.map(Boolean)).toEqual([false, true, false, false, false, true]);
  }
});

test('long strings are found as R’s haven and pyreadstat refer to them', async () => {
  const sheet = await read(bytesOf('by-readstat.dta'));
  expect(typed('essay', [sheet]).values).toEqual(['short', 'é'.repeat(1500), '']);
});

test('codes that share a label stay apart', async () => {
  const sheet = await read(replaced(bytesOf('plain.sav'), 'Strongly agree', 'agree         '));
  expect(typed('opinion', [sheet]).levels).toEqual([
    'Strongly disagree',
    'Disagree',
    'Agree (4)',
    'agree (5)',
  ]);
});

test('a file that names no encoding can be read in another', async () => {
  const sheet = await read(bytesOf('release-117.dta'), { encoding: 'windows-1251' });
  expect(typed('town', [sheet]).values[0]).toBe('Kцln');
});

test('Stata’s survey weight is found among its characteristics', async () => {
  const entry = `${'_dta'.padEnd(129, '\0')}${'_svy_wvar'.padEnd(129, '\0')}wide\0`;
  const tagged = `<characteristics><ch>\x07\x01\0\0${entry}</ch>`;
  const sheet = await read(replaced(bytesOf('release-118.dta'), '<characteristics>', tagged));
  expect(sheet.columns.filter(({ guess }) => guess.declared?.isWeight).map(({ name }) => name)).toEqual([
    'wide',
  ]);
});

test.each([
  ['\x6e\x02\x01\0 an old release', 'saveold'],
  ['\x1c\0\0\0\0\0\0\0ENCRYPTEDSAV', 'Open it in SPSS'],
])('%j is refused with the way out', (start, words) => expect(read(start)).rejects.toThrow(words));
