import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { indexOfLargest } from '@shared/arrays/positions';
import { answersAt, countRight, relativeTo, scoresAt } from '@shared/explanation/walk/picture';
import { regionsOf } from '@shared/explanation/walk/regions';
import { softmax } from '@shared/model/probability';
import { normal, seededRandom } from '@shared/random/random';
import { sum } from '@shared/sum';
import { openCsv } from '../../engine/engine-under-test';

async function walkOf(csv: string, target: string, chosen = {}) {
  const app = await openCsv(csv);
  await app.ask('project.setTarget', { column: target });
  await app.ask('compare.changeSettings', { penalty: 1 });
  await app.ask('compare.fit');
  return app.ask('explain.walk', { categories: [], columns: [], ...chosen });
}

function madeUp(header: string, rows: number, cells: (random: () => number) => unknown[]) {
  const random = seededRandom(5);
  return [header, ...Array.from({ length: rows }, () => cells(random).join())].join('\n');
}

test('the replay climbs from even chances to the maximum that statsmodels finds', async () => {
  const csv = readFileSync('electron/engine/examples/astronauts.csv', 'utf8');
  const { picture, frames } = await walkOf(csv, 'aptitude');
  const heights = frames.map((frame: any) => frame.logLikelihood);
  expect(picture.basis).toBe('one');
  expect(heights[0]).toBeCloseTo(20 * Math.log(0.5), 10);
  heights
    .slice(1)
    .forEach((height: number, at: number) => expect(height).toBeGreaterThan(heights[at] - 1e-12));
  expect(heights.at(-1)).toBeCloseTo(-7.992873631976691, 8);
  const [fit] = relativeTo(frames.at(-1).equations, 1);
  expect(fit).toEqual({ start: expect.closeTo(-6.69913, 4), x: expect.closeTo(2.098218, 4), y: 0 });
});

test('each frame’s equations have the log-likelihood that it states, on the two telling columns', async () => {
  const csv = madeUp('noise,a,b,kind', 200, (random) => {
    const kind = Math.floor(3 * random());
    return [
      normal(random),
      5000 + 100 * (normal(random) + kind),
      (normal(random) + 2 * (kind % 2)) / 1000,
      'pqr'[kind],
    ];
  });
  const { picture, frames, whole } = await walkOf(csv, 'kind');
  expect(picture.axes.map(({ name }: any) => name).sort()).toEqual(['a', 'b']);
  expect(whole).toBeNull();
  for (const { equations, logLikelihood } of frames) {
    const logs = picture.points.map((point: any) =>
      Math.log(softmax(scoresAt(equations, point))[point.label]),
    );
    expect(sum(logs)).toBeCloseTo(logLikelihood, 6);
  }
  const totals = picture.points.map((point: any) => sum(answersAt(picture, point).raw));
  expect(Math.max(...totals) - Math.min(...totals)).toBeGreaterThan(0.2);
});

test('among seven ordered bands, one-vs-rest loses as many rows as it does in scikit-learn', async () => {
  const csv = [
    'x,band',
    ...Array.from({ length: 420 }, (_, at) => `${at / 8},${'abcdefg'[Math.floor(at / 60)]}`),
  ].join('\n');
  const { picture, whole } = await walkOf(csv, 'band', { categories: ['g', 'gone', 'a'] });
  expect(picture.categories.slice(0, 2)).toEqual(['g', 'a']);
  expect(
    ['multinomial', 'oneVsRest'].map((method) => countRight(whole.points, whole.equations[method])),
  ).toEqual([388, 352]);
});

test('without number columns, the main directions of the features part the categories', async () => {
  const csv = madeUp('shape,colour,sweet', 90, (random) => {
    const kind = Math.floor(3 * random());
    return [['round', 'flat', 'long'][kind], ['red', 'green', 'brown'][kind], ['drop', 'mint', 'bar'][kind]];
  }).replace('sweet\n', 'sweet\nround,green,drop\nflat,brown,bar\nlong,red,mint\n');
  const { picture } = await walkOf(csv, 'sweet');
  expect(picture.basis).toBe('directions');
  expect(sum(picture.points.map(({ x, y }: any) => x * y))).toBeCloseTo(0, 6);
  expect(countRight(picture.points, picture.equations.multinomial)).toBeGreaterThanOrEqual(90);
});

test('the regions tile the plane, each where its score is highest', () => {
  const weight = fc.integer({ min: -50, max: 50 });
  const equations = fc.uniqueArray(fc.record({ start: weight, x: weight, y: weight }), {
    minLength: 2,
    maxLength: 6,
    selector: JSON.stringify,
  });
  const axis = { name: '', min: -2, max: 3 };
  fc.assert(
    fc.property(equations, (all) => {
      const areas = regionsOf(all, [axis, axis]).map((corners, category) => {
        const area =
          sum(
            corners.map(
              (a, at) =>
                a.x * corners[(at + 1) % corners.length].y - a.y * corners[(at + 1) % corners.length].x,
            ),
          ) / 2;
        const middle = {
          x: sum(corners.map(({ x }) => x)) / corners.length,
          y: sum(corners.map(({ y }) => y)) / corners.length,
        };
        if (area > 1e-6) expect(indexOfLargest(scoresAt(all, middle))).toBe(category);
        return area;
      });
      expect(sum(areas)).toBeCloseTo(25, 8);
    }),
    { seed: 4 },
  );
});

test('a row with several categories is no point of the picture', async () => {
  const cells = ['Bill', 'Speed', 'Staff', 'Bill; Speed', 'Speed; Staff'];
  const lines = Array.from({ length: 50 }, (_, row) => `${(row % 5) + row / 70},${cells[row % 5]}`);
  const { picture } = await walkOf(['size,topic', ...lines].join('\n'), 'topic');
  expect(picture.points).toHaveLength(30);
  for (const { row, label } of picture.points) expect(picture.categories[label]).toBe(cells[row % 5]);
});
