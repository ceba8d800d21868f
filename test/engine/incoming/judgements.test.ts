import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { decodeProject, decodeSnapshot } from '@engine/files/project-file';
import { Judgements } from '@shared/project/judgements';
import { Table } from '@shared/project/table';
import { csv, formats, projectOf } from './project-under-test';

const ours =
  'id,note,topic\nA1,late,post\nA2,broken,goods\nA3,rude,staff\nA4,torn,\nA5,wet,\nA6,slow,post\nA7,bent,goods\nA8,curt,staff\n';
const sheet = (labels: Record<string, string>) => csv('id,topic', Object.entries(labels));

describe('several people’s labels', () => {
  it('are all stored, whether they agree or not', async () => {
    const app = await projectOf(ours, 'topic');
    await app.bring(sheet({ A1: 'goods', A2: 'goods', A4: 'post' }), {}, 'ann.csv');
    await app.bring(sheet({ A1: 'staff', A2: 'goods', A4: 'goods' }), { by: 'Bob' });
    await app.ask('project.save', { file: app.fileAt('desk.pigeonhole') });
    await app.ask('project.open', { file: app.fileAt('desk.pigeonhole') });
    expect([0, 1, 2, 3, 4].map(app.judgementsOf)).toEqual([
      ['own: post', 'ann.csv: goods', 'Bob: staff'],
      ['own: goods', 'ann.csv: goods', 'Bob: goods'],
      ['own: staff'],
      ['ann.csv: post', 'Bob: goods'],
      [],
    ]);
    expect(app.labels()).toEqual(['post', 'goods', 'staff', 'post', '', 'post', 'goods', 'staff']);
    expect(app.disputes()).toEqual([
      [0, 'ann.csv: goods', 'Bob: staff'],
      [3, 'Bob: goods'],
    ]);
  });

  it.each([
    ['keeping the label', 'label.mark', { row: 0, mark: 'kept' }, 'post'],
    ['a third category', 'label.give', { rows: [0], category: 'staff', origin: 'corrected' }, 'staff'],
    ['taking the label off', 'label.give', { rows: [0], category: '', origin: 'corrected' }, ''],
  ])('stay settled after %s, however the file comes again', async (_, message, input, label) => {
    const app = await projectOf(ours, 'topic');
    await app.bring(sheet({ A1: 'goods' }), { by: 'Ann' }, 'theirs.csv');
    await app.ask(message, input);
    const { project } = app.session;
    for (const [choices, name] of [
      [{ by: ' ann' }, 'other.csv'],
      [{}, 'theirs.csv'],
      [{}, 'Theirs (1).csv'],
    ] as const)
      expect(await app.bring(sheet({ A1: 'goods' }), choices, name)).toMatchObject({
        by: 'Ann',
        labels: { new: 0, conflicting: 0, settled: 1 },
      });
    expect(app.session.project).toBe(project);
    expect([app.labels()[0], app.disputes(), app.judgementsOf(0)]).toEqual([
      label,
      [],
      ['own: post', 'Ann: goods'],
    ]);
  });

  it('open a settled row again for someone who has not been heard', async () => {
    const app = await projectOf(ours, 'topic');
    await app.bring(sheet({ A1: 'goods' }), { by: 'Ann' });
    await app.ask('label.mark', { row: 0, mark: 'kept' });
    await app.bring(sheet({ A1: 'goods' }), { by: 'Bob' });
    expect(app.disputes()).toEqual([[0, 'Bob: goods']]);
  });

  it('wait again when their settling is undone', async () => {
    const app = await projectOf(ours, 'topic');
    await app.bring(sheet({ A1: 'goods', A2: 'post' }), { by: 'Ann' });
    const waiting = () => app.disputes().map(([row]) => row);
    await app.ask('label.mark', { row: 0, mark: 'kept' });
    expect(waiting()).toEqual([1]);
    await app.ask('label.mark', { row: 1, mark: 'kept' });
    expect(waiting()).toEqual([]);
    for (const rows of [[1], [0, 1]]) {
      await app.ask('project.move', { direction: 'undo' });
      expect(waiting()).toEqual(rows);
    }
  });

  it('follow a rename, also of another column than the target, and go with a deleted category', async () => {
    const app = await projectOf(ours, 'topic');
    await app.bring(sheet({ A1: 'goods', A2: 'staff', A3: 'post' }), { by: 'Ann' });
    await app.ask('label.give', { rows: [1], category: 'post', origin: 'corrected' });
    await app.ask('project.setTarget', { column: 'note' });
    await app.ask('data.renameCategories', { column: 'topic', from: ['goods'], to: 'wares' });
    await app.ask('project.setTarget', { column: 'topic' });
    await app.ask('data.renameCategories', { column: 'topic', from: ['staff'], to: '' });
    expect([0, 1, 2].map(app.judgementsOf)).toEqual([
      ['own: post', 'Ann: wares'],
      ['own: wares'],
      ['Ann: post'],
    ]);
    expect(app.disputes().map(([row]) => row)).toEqual([0, 2]);
  });

  it('stay with their rows when the file is read another way', async () => {
    const app = await projectOf(ours, 'topic');
    await app.bring(sheet({ A1: 'goods', A3: 'post' }), { by: 'Ann' });
    await app.ask('data.reread', { options: { headerRow: null } });
    expect(app.disputes()).toEqual([
      [1, 'Ann: goods'],
      [3, 'Ann: post'],
    ]);
  });

  it('do not take the project’s own labels for a second person’s', async () => {
    const app = await projectOf(ours, 'topic');
    const { project } = app.session;
    expect((await app.bring(ours, {}, app.session.table.sheets[0].fileName)).by).toBeNull();
    const exported = await app.exported('label.export', formats[0]);
    await app.bring(exported);
    expect(app.session.project).toBe(project);
    expect((await app.bring(exported, { by: 'Ann' })).stored).toBe(6);
  });

  it('give the label and the disagreements that follow from all that was said', async () => {
    const category = fc.constantFrom('post', 'goods', 'staff');
    const step = fc.tuple(fc.constantFrom('Ann', 'Bob', null), fc.constantFrom(0, 3), category);
    const property = fc.asyncProperty(fc.array(step, { maxLength: 12, size: 'max' }), async (steps) => {
      const app = await projectOf(ours, 'topic');
      for (const [by, row, label] of steps)
        if (by) await app.bring(sheet({ [`A${row + 1}`]: label }), { by });
        else await app.ask('label.give', { rows: [row], category: label, origin: 'corrected' });

      for (const row of [0, 3]) {
        const said = [...(row === 0 ? [[null, 0, 'post']] : []), ...steps.filter((one) => one[1] === row)];
        const decided = said.findLastIndex(([by]) => by === null);
        const label = said[Math.max(decided, 0)]?.[2] ?? '';
        const latest = new Map(said.flatMap(([by, , given]) => (by ? [[by, given] as const] : [])));
        const heard = said.slice(0, Math.max(decided, 0)).map(([by, , given]) => `${by}: ${given}`);
        const open = [...latest].filter(([, given]) => given !== label).map((pair) => pair.join(': '));
        expect(app.labels()[row]).toBe(label);
        expect(
          app
            .disputes()
            .find(([own]) => own === row)
            ?.slice(1) ?? [],
        ).toEqual(open.filter((one) => !heard.includes(one)));
      }
    });
    await fc.assert(property, { seed: 1, numRuns: 40 });
  }, 60_000);
});

it.each([1, 2])('keeps the origins and conflicts of a project of version %i', (version) => {
  const name = `version-${version}.pigeonhole`;
  const source = { name, bytes: new Uint8Array(readFileSync(`test/fixtures/${name}`)) };
  const stored: any[] = decodeSnapshot(source).changes;
  const { cells } = stored.find(({ part }) => part === 'conflicts');
  expect(cells).toContainEqual([0, { label: 'returns', file: 'theirs.csv' }]);

  const judgements = new Judgements(new Table(decodeProject(source)));
  expect([...judgements.disputedRows()]).toEqual(cells.map(([row]) => row));
  expect(judgements.of(0)).toEqual([
    { row: 0, person: null, categories: ['billing'], origin: 'imported' },
    { row: 0, person: 'theirs.csv', categories: ['returns'], origin: 'corrected' },
  ]);
  expect(judgements.of(15)).toEqual([{ row: 15, person: null, categories: ['billing'], origin: 'random' }]);
});
