import { describe, expect, it } from 'vitest';
import { madeUpMessages, messagesCsv } from '../../fixtures/made-up-messages';
import { edited, formats, projectOf } from './project-under-test';

const ours = 'id,note,topic\nA1,late,post\nA2,broken,goods\nA3,lost,\nA4,torn,\nA5,wet,\n';

describe('bringing in labels', () => {
  it('sorts them into new, agreeing, conflicting and unmatched, in one step of undo', async () => {
    const app = await projectOf(ours, 'topic');
    const before = app.session.project;
    const theirs = 'Topic,ID\npost,A9\nmail,A3\npost,A2\nPOST ,A1\nto do,A4\n';
    const result = await app.bring(theirs, { categories: [['mail', 'post']] });
    expect(result.labels).toEqual({
      new: 1,
      agreeing: 1,
      conflicting: 1,
      settled: 0,
      unmatched: 1,
      unclear: 0,
      dropped: 1,
    });
    expect(app.labels()).toEqual(['post', 'goods', 'post', '', '']);
    expect(app.disputes()).toEqual([[1, 'next.csv: post']]);
    await app.ask('project.move', { direction: 'undo' });
    expect(app.session.project).toEqual(before);
  });

  it('reads a label by the project’s renames, from a column of another name', async () => {
    const app = await projectOf(ours, 'topic');
    await app.ask('data.renameCategories', { column: 'topic', from: ['post'], to: 'delivery' });
    const theirs = 'note,outcome\nwet,post\nlost,delivery\ntorn,other\n';
    await expect(app.bring(theirs)).rejects.toThrow('has no column called “topic”');
    await app.bring(theirs, { columns: [['topic', 'outcome']], categories: [['other', 'other']] });
    expect(app.labels()).toEqual(['delivery', 'goods', 'delivery', 'other', 'delivery']);
  });

  it('places a label among equal rows only where it cannot matter which was meant', async () => {
    const app = await projectOf(
      'note,topic\nthanks,\nthanks,\nhelp,\nhelp,\nhi,\nhi,\nlate,a\nlost,b\n',
      'topic',
    );
    const { labels } = await app.bring('note,topic\nthanks,a\nthanks,a\nhelp,a\nhelp,b\nhi,a\n');
    expect(labels).toMatchObject({ new: 2, unclear: 3 });
    expect(app.labels()).toEqual(['a', 'a', '', '', '', '', 'a', 'b']);
  });
});

describe('an export of predictions', () => {
  async function exporting() {
    const app = await projectOf(messagesCsv(madeUpMessages(70), 50), 'topic');
    await app.fit();
    return { app, bytes: await app.exported('predict.export', formats[0]) };
  }
  const other = (topic: string) => (topic === 'Billing' ? 'Account' : 'Billing');

  it('brings what a person changed in it, and nothing else', async () => {
    const { app, bytes } = await exporting();
    const wanted = app.labels();
    const file = edited(bytes, (rows) => {
      wanted[50] = rows[50]['final category'] = other(rows[50].predicted);
      wanted[51] = rows[51].topic = rows[51].predicted;
      wanted[52] = rows[52].predicted;
      rows[52]['decided by'] = 'Person';
      rows[0]['final category'] = other(rows[0].topic);
      rows[1].topic = other(rows[1].topic);
      rows.reverse();
    });
    expect(await app.bring(file)).toMatchObject({
      unchecked: 17,
      labels: { new: 3, conflicting: 2, agreeing: 48 },
    });
    expect(app.labels()).toEqual(wanted);
    expect((await app.bring(file, { checked: true })).labels.new).toBe(17);
  });

  it('brings nothing to another label column than the one that was predicted', async () => {
    const { app, bytes } = await exporting();
    await app.ask('label.newColumn', { name: 'second topic', categories: ['Billing', 'Account'] });
    await expect(app.bring(bytes)).rejects.toThrow('has no column called “second topic”');
  });

  const drop =
    (...names: string[]) =>
    (row: Record<string, string>) =>
      names.forEach((name) => Reflect.deleteProperty(row, name));
  const paste = (row: Record<string, string>) => (row.topic = row['final category']);
  it.each([
    ['without “decided by”', [drop('decided by')]],
    ['without “predicted” and “confidence”', [drop('predicted', 'confidence')]],
    ['with “final category” alone', [drop('decided by', 'predicted', 'confidence')]],
    ['with its answers pasted over the labels', [paste]],
    ['with “final category” renamed as the labels', [paste, drop('final category')]],
  ])('brings none of the model’s answers %s', async (_, edits) => {
    const { app, bytes } = await exporting();
    const file = edited(bytes, (rows) => edits.forEach((edit) => rows.forEach(edit)));
    expect(await app.bring(file)).toMatchObject({
      unchecked: 20,
      labels: { new: 0, conflicting: 0, agreeing: 50 },
    });
    expect((await app.add(file, { present: 'add' })).rows.labelled).toBe(50);
  });
});
