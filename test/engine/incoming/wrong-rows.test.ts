/** Files that look as if they matched the project in a way that they do not. */
import { describe, expect, it } from 'vitest';
import { times } from '../../fixtures/lists';
import { madeUpMessages, messagesCsv } from '../../fixtures/made-up-messages';
import { csv, formats, projectOf } from './project-under-test';

describe('an ID that two people numbered on from the same row', () => {
  const messages = madeUpMessages(40);
  const theirs = messagesCsv([...messages.slice(0, 34), ...madeUpMessages(6, 2)], 40);

  it('gives no label to the other person’s rows', async () => {
    const app = await projectOf(messagesCsv(messages, 20), 'topic');
    expect(await app.bring(theirs)).toMatchObject({
      id: 'ticket',
      strangers: 6,
      labels: { new: 14, unclear: 6 },
    });
    expect(app.labels()).toEqual(messages.map(({ topic }, at) => (at < 34 ? topic : '')));
  });

  it('adds and drops nothing until the person has said which rows they are', async () => {
    const app = await projectOf(messagesCsv(messages, 20), 'topic');
    await expect(app.add(theirs)).rejects.toThrow('6 rows of the file have the same “ticket”');
    expect((await app.add(theirs, { reusedIds: 'skip' })).rows).toMatchObject({ added: 0, skipped: 40 });
    expect((await app.add(theirs, { reusedIds: 'add' })).rows).toMatchObject({ added: 6, skipped: 34 });
    expect(await app.add(theirs)).toMatchObject({ id: 'ticket', rows: { added: 0, reused: 0 } });
  });

  it('is followed once the person names it', async () => {
    const app = await projectOf(messagesCsv(messages, 20), 'topic');
    expect(await app.bring(theirs, { id: 'ticket' })).toMatchObject({ strangers: 0, labels: { new: 20 } });
  });

  it('is followed where only a column that often changes has changed', async () => {
    const row = (at: number, stage: number, outcome: string) => [
      `C-${at}`,
      100 + at * 1.5,
      `stage ${stage}`,
      outcome,
    ];
    const header = 'case,amount,stage,outcome';
    const app = await projectOf(
      csv(
        header,
        times(40, (at) => row(at, at % 4, ['won', 'lost'][at] ?? '')),
      ),
      'outcome',
    );
    const later = times(40, (at) => row(at, at % 3 ? at % 4 : 9, at % 2 ? 'lost' : 'won'));
    expect(await app.bring(csv(header, later))).toMatchObject({ strangers: 0, labels: { new: 38 } });
  });
});

it.each([
  ['in scientific form', (id: string) => Number(id).toExponential(5).toUpperCase()],
  ['cut to 15 digits', (id: string) => `${id.slice(0, 15)}000`],
])('finds rows whose long IDs a spreadsheet saved %s', async (_, saved) => {
  const rows = times(30, (at) => [`4000123456789${10_001 + 37 * at}`, 10.25 + at, at % 2 ? 'rent' : 'food']);
  const app = await projectOf(
    csv(
      'id,amount,kind',
      rows.map(([id, amount, kind], at) => [id, amount, at < 10 ? kind : '']),
    ),
    'kind',
  );
  const file = csv('id,amount,kind', rows.map(([id, ...rest]) => [saved(id as string), ...rest]).reverse());
  expect(await app.add(file)).toMatchObject({
    id: null,
    rows: { added: 0 },
    notes: expect.arrayContaining([expect.objectContaining({ code: 'rounded-id' })]),
  });
  await app.bring(file);
  expect(app.labels()).toEqual(rows.map((row) => row[2]));
});

describe('a longer file that shows how the project’s own cells were meant', () => {
  it.each([
    ['dates', (at: number) => `01/${at + 1}/2024`],
    ['numbers', (at: number) => (at < 12 ? `${at + 1}.250` : `${at}.250,5`)],
  ])('adds only its new rows, by %s', async (_, cell) => {
    const rows = times(20, (at) => [cell(at), `shop ${at % 3}`, at % 2 ? 'rent' : 'food']);
    const app = await projectOf(csv('when,shop,kind', rows.slice(0, 12)), 'kind');
    expect((await app.add(csv('when,shop,kind', rows))).rows).toMatchObject({ added: 8, skipped: 12 });
  });
});

it('takes no label from an export of another column with the same categories', async () => {
  const rows = times(60, (at) => [
    `T-${at}`,
    at * 1.5,
    at < 30 ? 'yes' : 'no',
    at < 20 ? ['yes', 'no'][at % 2] : '',
  ]);
  const app = await projectOf(csv('ticket,size,spam,urgent', rows), 'spam');
  await app.fit();
  const aboutSpam = await app.exported('predict.export', formats[0]);
  await app.ask('project.setTarget', { column: 'urgent' });
  await app.ask('compare.use', { fit: await app.ask('compare.fit') });
  expect((await app.bring(aboutSpam)).labels).toMatchObject({ new: 0, conflicting: 0, agreeing: 20 });
});

describe('the category chosen for an unknown label', () => {
  const ours = 'id,note,topic\nA1,late,post\nA2,broken,goods\nA3,lost,\nA4,torn,\nA5,wet,\n';

  it('serves the next file, after a rename and a reopening', async () => {
    const app = await projectOf(ours, 'topic');
    await app.bring('id,topic\nA3,mail\n', { categories: [['mail', 'post']] });
    await app.ask('data.renameCategories', { column: 'topic', from: ['post'], to: 'delivery' });
    await app.ask('project.save', { file: app.fileAt('desk.pigeonhole') });
    await app.ask('project.open', { file: app.fileAt('desk.pigeonhole') });
    const { unknownLabels } = await app.bring('id,topic\nA4,Mail\n');
    expect(unknownLabels).toEqual([{ name: 'Mail', rows: 1, becomes: 'delivery' }]);
    await app.add('id,note,topic\nA6,slow,mail\n');
    expect(app.labels()).toEqual(['delivery', 'goods', 'delivery', 'delivery', '', 'delivery']);
  });

  it('gives way to a later answer, which may make a category', async () => {
    const app = await projectOf(ours, 'topic');
    await app.add('id,note,topic\nA6,slow,7\n', { categories: [['7', 'post']] });
    await app.bring('id,topic\nA3,7\n', { categories: [['7', 'other']] });
    await app.bring('id,topic\nA4,7\n');
    expect(app.labels()).toEqual(['post', 'goods', 'other', 'other', '', 'post']);
  });
});

describe('IDs typed in another case', () => {
  const sheet = (ids: string[], labelOf: (at: number) => string) =>
    csv(
      'ref,outcome',
      ids.map((id, at) => [id, labelOf(at)]),
    );
  const ids = times(20, (at) => `Ab-${at}`);
  const started = (at: number) => ['won', 'lost'][at] ?? '';

  it('are the same IDs', async () => {
    const app = await projectOf(sheet(ids, started), 'outcome');
    const lowered = ids.map((id) => id.toLowerCase()).slice(2);
    expect(await app.bring(sheet(lowered, () => 'won'))).toMatchObject({ labels: { new: 18, unmatched: 0 } });
  });

  it('stay apart where the project tells them apart', async () => {
    const app = await projectOf(sheet([...ids, 'aB-5'], started), 'outcome');
    await app.bring(sheet(['aB-5', 'ab-6'], () => 'won'));
    expect([5, 6, 20].map((row) => app.labels()[row])).toEqual(['', '', 'won']);
  });
});
