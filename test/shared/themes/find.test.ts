import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createWorkspace } from '@shared/kernel/workspace';
import { distinctTexts, sampleOfTexts } from '@shared/likeness/distinct-texts';
import { pick, seededRandom } from '@shared/random/random';
import { findThemes } from '@shared/themes/find';
import { cut, wardMerges } from '@shared/themes/ward';
import { madeUpSubjects, purity } from '../../fixtures/made-up-subjects';
import { workspaceThatRead } from '../meaning/read';

function themesOf(workspace, texts: string[], count: number, { most = 5000, byMeaning = false } = {}) {
  const levels = [...new Set(texts)].filter((text) => text !== '');
  const codes = Int32Array.from(texts, (text) => levels.indexOf(text));
  const distinct = distinctTexts({ kind: 'text', name: 'text', codes, levels }, [...texts.keys()]);
  return findThemes(workspace, {
    ...distinct,
    sample: sampleOfTexts(distinct, most),
    range: [count, count],
    byMeaning,
  });
}

test('Ward’s merges are SciPy’s', () => {
  const values = Float32Array.of(0, 0, 0.1, 0.3, 1, 1.2, 1.3, 0.9, 4, 4, 4.5, 3, -2, 1, 0.4, 0.1);
  const merges = wardMerges(createWorkspace(), { count: 8, size: 2, values }, new Float64Array(8).fill(1));
  // Half the squared heights of scipy.cluster.hierarchy.linkage(points, 'ward').
  [0.05, 0.08333, 0.09, 0.625, 2.16867, 5.66967, 38.18083].forEach((cost, at) =>
    expect(merges[at].cost).toBeCloseTo(cost, 3),
  );
  expect([...cut(merges, 3)]).toEqual([0, 0, 0, 0, 1, 1, 2, 0]);
});

test('meaning finds subjects whose texts share few words, also for texts outside the sample', async () => {
  const rows = madeUpSubjects(60);
  const texts = rows.map(({ text }) => text);
  const workspace = await workspaceThatRead(texts);
  const purityBy = (options) =>
    purity(
      themesOf(workspace, texts, 5, options).map((theme) =>
        Array.from(theme.rows, (row) => rows[row].subject),
      ),
    );
  expect(purityBy({ byMeaning: true })).toBeGreaterThan(0.9);
  expect(purityBy({ byMeaning: true, most: 100 })).toBeGreaterThan(0.9);
  expect(purityBy({ byMeaning: false })).toBeLessThan(0.8);
});

test.each([
  [
    ['The exchange rate is', 'Why is my PIN', 'I cannot top up,'],
    ['wrong', 'odd', 'bad', 'slow', 'gone', 'broken'],
    ['Exchange rate', 'PIN', 'Top up'],
  ],
  [
    ['Die Rechnung ist', 'Das Paket ist', 'Mein Passwort ist'],
    ['falsch', 'weg', 'kaputt', 'schlecht', 'alt', 'leer'],
    ['Paket', 'Passwort', 'Rechnung'],
  ],
  [
    ['天气预报', '播放音乐', '电影时间'],
    ['好', '差', '慢', '快', '少', '贵'],
    ['天气预报', '电影时间', '播放音乐'],
  ],
])('words alone find and name %j', (starts, ends, names) => {
  const random = seededRandom(1);
  const texts = Array.from({ length: 90 }, (_, at) => `${starts[at % 3]} ${pick(ends, random)} ${at}`);
  const themes = themesOf(createWorkspace(), texts, 3);
  expect(themes.map(({ name }) => name.split(',')[0]).sort()).toEqual([...names].sort());
  expect(themes.map(({ rows }) => new Set(rows.map((row) => row % 3)).size)).toEqual([1, 1, 1]);
});

test('a word that every text has names no theme', () => {
  const texts = Array.from(
    { length: 40 },
    (_, at) => `where is my ${at % 2 ? 'parcel' : 'invoice'} Ref ${at}`,
  );
  expect(
    themesOf(createWorkspace(), texts, 2)
      .map(({ name }) => name)
      .sort(),
  ).toEqual(['Invoice', 'Parcel']);
});

test('an answer that many rows repeat is a theme of its own, by its own name', () => {
  const texts = [...madeUpSubjects(20).map(({ text }) => text), ...Array(80).fill('n/a')];
  const [largest] = themesOf(createWorkspace(), texts, 8);
  expect([largest.name, largest.rows.length]).toEqual(['N/a', 80]);
});

test('whatever the texts, each is in one named theme, and the order of the rows has no say', () => {
  const workspace = createWorkspace();
  const text = fc.oneof(
    fc.constantFrom('', '?', '…', 'a', 'the', '(x', '😀'),
    fc.string({ unit: 'grapheme' }),
    fc.lorem(),
  );
  fc.assert(
    fc.property(fc.array(text, { maxLength: 40 }), fc.integer({ min: 1, max: 12 }), (given, count) => {
      const texts = ['first', ...given.map((one) => one.trim())];
      const themes = themesOf(workspace, texts, count, { most: 25 });
      const rows = themes.flatMap((theme) => [...theme.rows]).sort((a, b) => a - b);
      expect(rows).toEqual([...texts.keys()].filter((row) => texts[row] !== ''));
      expect(themes).toHaveLength(Math.min(count, new Set(texts.filter(Boolean)).size));
      expect(themes.every(({ name, rows }) => name !== '' && rows.length > 0)).toBe(true);

      const contents = (all: string[]) =>
        themesOf(workspace, all, count, { most: 25 })
          .map((theme) =>
            Array.from(theme.rows, (row) => all[row])
              .sort()
              .join('|'),
          )
          .sort();
      expect(contents([...texts].reverse())).toEqual(contents(texts));
    }),
    { numRuns: 8, seed: 2 },
  );
});
