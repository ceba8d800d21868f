import { requireRoomForFit } from '@shared/fits/run/room';
import { seededRandom } from '@shared/random/random';
import { expect, test } from 'vitest';
import { openCsv } from '../../engine/engine-under-test';

const upTo = (length: number) => Int32Array.from({ length }, (_, at) => at);
const names = (count: number) => Array.from({ length: count }, (_, at) => `v${at.toString(26)}`);
const number = (rows: number) => ({ kind: 'number', name: 'size', values: Float64Array.from(upTo(rows)) });
const category = (rows: number, values: number) => ({
  kind: 'category',
  name: 'customer',
  codes: upTo(rows).map((row) => row % values),
  levels: names(values),
});

function text(rows: number, vocabulary: number) {
  const random = seededRandom(1);
  const word = () => (7919 * Math.ceil(vocabulary ** random())).toString(36);
  const levels = Array.from({ length: rows }, () => Array.from({ length: 20 }, word).join(' '));
  return { kind: 'text', name: 'message', codes: upTo(rows), levels };
}

const checking = (rows: number, classes: number, columns: any[]) => () =>
  requireRoomForFit({
    columns,
    classes: names(classes),
    rows: upTo(rows),
    labels: upTo(rows).map((row) => row % classes),
    weights: null,
  });

test('a column of very many values is named, and only values that the labelled rows hold count', () => {
  const columns = [number(50_000), category(50_000, 50_000)];
  expect(checking(50_000, 1000, columns)).toThrow(
    'about 4.8 GB of memory, and Pigeonhole can use 3 GB. The most goes to the 50,000 values of “customer”. Untick that column, or merge some of the 1,000 categories.',
  );
  expect(checking(20_000, 1000, columns)).not.toThrow();
});

test('texts count by their vocabulary', () => {
  expect(checking(20_000, 1000, [number(20_000), text(20_000, 50_000)])).toThrow(
    'The most goes to the texts of “message”.',
  );
  expect(checking(20_000, 1000, [text(20_000, 100)])).not.toThrow();
});

test('no column is blamed where rows times categories are too many', () => {
  expect(checking(500_000, 1000, [number(500_000)])).toThrow(
    'It has 500,000 rows and 1 column. Leave out some rows, or merge some of the 1,000 categories.',
  );
});

test('Fit refuses before it starts a job', async () => {
  const lines = Array.from(
    { length: 80_000 },
    (_, row) => `c${(row >> 1).toString(36)}x,${row % 7},kind ${row % 1000}`,
  );
  const app = await openCsv(`customer,size,label\n${lines.join('\n')}\n`);
  await app.ask('data.changeRule', { column: 'customer', rule: { kind: 'category' } });
  await app.ask('project.setTarget', { column: 'label' });
  await expect(app.ask('compare.fit')).rejects.toThrow('the 40,000 values of “customer”');
});
