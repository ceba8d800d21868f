import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { measureSentences } from '@shared/chapter/measures';
import { handedIn, survey } from './hand-in';
import { projectOf } from './incoming/project-under-test';

const inR = JSON.parse(readFileSync('test/fixtures/study/survey.json', 'utf8'));

test('the chapter cites R’s figures, and points to each of its tables and figures', async () => {
  const { blocks, interactions } = inR['ill plain'].case;
  const { text, charts } = await handedIn(survey, 'ill', { blocks, interactions });
  const [, second] = inR['ill plain'].wanted.blocks;
  expect(text).toContain(`Δχ²(4) = ${second.chiSquare.toFixed(2)}, p = ${second.p.toFixed(3).slice(1)}.`);
  expect(text).toContain(
    '25 were excluded (9 with no value for “ill”; 16 with a missing predictor), which left 375',
  );
  const numbered = text.match(/^(Table|Figure) \d+$/gm)!;
  expect(
    numbered.filter((name) => !text.includes(`${name} gives`) && !text.includes(`${name} shows`)),
  ).toEqual([]);
  expect(numbered.filter((name) => name.startsWith('Figure'))).toHaveLength(charts.length);
  expect(charts).toHaveLength(3);
});

test('the methods say only what was done', async () => {
  const methodOf = ({ text }) => text.slice(0, text.indexOf('\nResults\n'));
  const extras = [
    /proportional-odds/,
    /spline with knots/,
    /interaction/,
    /blocks/,
    /cluster-robust/,
    /survey weights/,
    /Brant/,
    /Crude/,
    /complete-case/,
  ];
  const plain = methodOf(await handedIn(survey.replace(/\n.*,,.*/g, ''), 'ill', { blocks: [['sex']] }));
  expect(extras.filter((words) => words.test(plain))).toEqual([]);
  const plan = {
    blocks: [['age'], ['sex']],
    curves: ['age'],
    interactions: [['age', 'sex']],
    ordered: true,
    group: 'clinic',
    weight: 'weight',
  };
  const full = methodOf(await handedIn(survey, 'health', plan));
  expect(extras.filter((words) => !words.test(full))).toEqual([]);
  expect(full).not.toMatch(/Hosmer|likelihood-ratio|Firth|Welch/);
});

test('a curved link is not reported as none', async () => {
  const { text } = await handedIn(readFileSync('test/fixtures/study/u-shape.csv', 'utf8'), 'ill');
  expect(text).toContain('The association with “dose” was not linear');
  expect(text).not.toContain('no significant association');
});

test('what the sheet says stays text in the document, its charts, the code and the data', async () => {
  const csv = survey.replaceAll('north', '=1+1 <w:p>\u0007&').replace('region', '"x""); stop(""ran"');
  const region = 'x"); stop("ran';
  const { xml, charts, folder } = await handedIn(csv, 'ill', {
    blocks: [['age', region]],
    interactions: [['age', region]],
  });
  for (const part of [xml, ...charts]) expect(part).not.toMatch(/1\+1 <w:p>|[^\P{Cc}\r\n\t]/u);
  expect(readFileSync(join(folder, 'study.R'), 'utf8')).not.toContain('stop("ran');
  expect(readFileSync(join(folder, 'study-data.csv'), 'utf8')).not.toMatch(/(^|,)"?=/m);
});

test('the methods say how each computed column was made', async () => {
  const app = await projectOf('y,a,b,c\nno,1,5,2\nyes,2,3,2\nno,4,2,5\nyes,5,1,4\n');
  await app.ask('computed.define', {
    name: 'mood',
    definition: { is: 'scale', columns: ['a', 'b', 'c'], reversed: ['b'], total: 'mean', least: 2 },
  });
  await app.ask('computed.define', {
    name: 'logged',
    definition: { is: 'log', columns: ['mood'], base: 'e', plusOne: true },
  });
  // By hand: the items' sums of squares are 10, 8.75 and 6.75, and their total's is 69.
  expect(measureSentences(app.session.table, ['y', 'logged'])).toEqual([
    '“logged” was the natural logarithm of 1 + “mood”.',
    '“mood” was the mean of “a”, “b” and “c”, scored from 1 to 5, with “b” reversed. It needed at least 2 of the 3 answers. Cronbach’s α was .95, on 4 rows with every answer.',
  ]);
});
