/** A file from another locale whose numbers all look like 1,234 reads alike, whatever it is brought for. */
import { describe, expect, test } from 'vitest';
import { Predictions } from '@engine/prediction/predictions';
import { planFit } from '@shared/fits/run/plan';
import { csv, projectOf } from './incoming/project-under-test';

const people = Array.from({ length: 60 }, (_, at) => [
  (1.5 + at / 100).toFixed(2),
  at % 2 ? 0 : 2000 + 100 * (at % 7),
  at < 30 ? 'short' : 'tall',
]);
const german = 'height;bonus;build\n1,555;2.150;short\n2,055;0;tall\n1,605;0;short\n1,995;2.450;tall\n';

describe.each([[[]], [[1.8]]])('with height cut at %j', (bands) => {
  async function project() {
    const app = await projectOf(csv('height,bonus,build', people), 'build');
    if (bands.length > 0) await app.ask('data.changeRule', { column: 'height', rule: { bands } });
    await app.ask('compare.tick', { columns: ['height', 'bonus'], ticked: true });
    return app;
  }

  test('as a test file', async () => {
    const app = await project();
    await app.ask('compare.chooseTestFile', { file: app.drop('test.csv', german) });
    await app.ask('compare.changeSettings', { test: { kind: 'file' } });
    const { testFile } = planFit(app.session.table, ['multinomial']);
    expect(readings(testFile!.columns)).toEqual(expected(app));
  });

  test('as a file to score', async () => {
    const app = await project();
    await app.fit();
    await app.ask('predict.openFile', { file: app.drop('next.csv', german) });
    expect(readings(app.session.state(Predictions).subject('file').scoring.columns)).toEqual(expected(app));
  });

  test('as rows to add', async () => {
    const app = await project();
    await app.add(german, { present: 'add' });
    const columns = ['height', 'bonus'].map((name) => app.session.table.column(name));
    expect(readings(columns).map((cells) => cells.slice(60))).toEqual(expected(app));
  });

  function expected({ session }) {
    const [low, high] = session.table.column('height').levels ?? [];
    return [bands.length > 0 ? [low, high, low, high] : [1.555, 2.055, 1.605, 1.995], [2150, 0, 0, 2450]];
  }
});

const readings = (columns: readonly any[]) =>
  columns.map(({ values, codes, levels }) => (values ? [...values] : [...codes].map((code) => levels[code])));
