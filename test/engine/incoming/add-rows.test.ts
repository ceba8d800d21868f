import { describe, expect, it } from 'vitest';
import { fairRows, randomOrder } from '@shared/sample/fair-set';
import { seededRandom } from '@shared/random/random';
import { madeUpMessages, messagesCsv } from '../../fixtures/made-up-messages';
import { openCsv } from '../engine-under-test';
import { csv, edited, formats, projectOf } from './project-under-test';

const crew =
  'name,height,joined,role\nAda,1.62,2024-03-04,pilot\nBo,1.8,2024-05-20,cook\nCy,1.755,2024-01-02,pilot\n';
const passengers = (count: number, seed: number) => {
  const random = seededRandom(seed);
  const pick = (...values: string[]) => values[Math.floor(random() * values.length)];
  return Array.from({ length: count }, () => [
    pick('woman', 'man'),
    pick('first', 'second', 'third'),
    pick('child', 'adult'),
    pick('yes', 'no'),
  ]);
};
const PASSENGERS = 'sex,class,age,survived';

describe('the question about a file', () => {
  it('is not asked where there is no work, or of a project', async () => {
    const app = await openCsv(crew);
    expect(await app.ask('incoming.offer', { file: app.drop('b.csv', crew) })).toBeNull();
    await app.ask('project.setTarget', { column: 'role' });
    expect(await app.ask('incoming.offer', { file: app.drop('b.pigeonhole', '') })).toBeNull();
  });

  it('offers only what can work', async () => {
    const app = await projectOf(crew, 'role');
    const offer = (text: string) => app.ask('incoming.offer', { file: app.drop('b.csv', text) });
    expect(await offer(crew)).toMatchObject({ canScore: false, canAdd: true, canBringLabels: true });
    expect(await offer('name,height\nDi,1.7\nEd,1.9\n')).toMatchObject({
      canAdd: true,
      canBringLabels: false,
    });
  });
});

describe('adding rows', () => {
  it('matches columns by name, keeps labels, and is one step of undo', async () => {
    const app = await projectOf(crew, 'role');
    await app.ask('label.give', { rows: [1], category: 'pilot', origin: 'corrected' });
    const before = app.session.project;
    const next =
      'Role,extra,tall,Name,joined\nmedic,x,1.9,Di,2024-06-01\nPilot ,y,1.5,Ed,2024-06-02\ncook,z,1.8,Bo,2024-05-20\n';
    const { rows } = await app.add(next, { columns: [['height', 'tall']] });
    expect(rows).toMatchObject({ added: 2, skipped: 1, labelled: 2 });
    expect(app.labels()).toEqual(['pilot', 'pilot', 'pilot', 'medic', 'pilot']);
    expect(await app.shown('height')).toEqual(['1.62', '1.8', '1.755', '1.9', '1.5']);
    expect(app.session.table.names).toEqual(['name', 'height', 'joined', 'role']);
    expect((await app.add(next)).rows.added).toBe(0);
    await app.ask('project.move', { direction: 'undo' });
    expect(app.session.project).toEqual(before);
  });

  it('knows the same rows from another locale, and before or after a correction', async () => {
    const app = await projectOf(crew, 'role');
    await app.ask('data.correct', { column: 'height', row: 1, text: '1.85' });
    const german =
      'name;height;joined;role\nCy;1,755;02.01.2024;pilot\nBo;1,80;20.05.2024;cook\nAda;1,62;04.03.2024;pilot\n';
    for (const file of [german, german.replace('1,80', '1,85')])
      expect((await app.add(file)).rows.added).toBe(0);
    expect((await app.add(german.replace('1,80', '1,81'))).rows.added).toBe(1);
  });

  it('reads 1,755 from another locale as the project’s numbers suggest', async () => {
    const app = await projectOf(crew, 'role');
    await app.add('name;height;joined;role\nDi;1,705;22.01.2024;pilot\nEd;1,815;23.01.2024;cook\n');
    expect([...(app.session.table.column('height') as any).values].slice(3)).toEqual([1.705, 1.815]);
  });

  it('fills a label column that was made in the project', async () => {
    const app = await projectOf(crew);
    await app.ask('label.newColumn', { name: 'shift', categories: ['day', 'night'] });
    await app.add('name,height,joined,role,shift\nDi,1.9,2024-06-01,cook,Night\nEd,1.5,2024-06-02,cook,\n');
    expect(app.labels()).toEqual(['', '', '', 'night', '']);
  });

  it('renames no category, however the new file spells it', async () => {
    const app = await projectOf('n,deck,role\n1.5,upper,pilot\n2.5,lower,cook\n3.5,upper,pilot\n', 'role');
    await app.add(
      csv(
        'n,deck,role',
        [4, 5, 6, 7].map((n) => [n + 0.5, 'UPPER', 'PILOT']),
      ),
    );
    expect(app.session.table.categories('deck').levels).toEqual(['lower', 'upper']);
    expect(app.session.table.target!.levels).toEqual(['cook', 'pilot']);
  });

  it('goes by an ID, but not by one that starts again in every file', async () => {
    const messages = madeUpMessages(60);
    const app = await projectOf(messagesCsv(messages, 0), 'topic');
    const reworded = messages.map((message, at) =>
      at === 3 ? { ...message, text: 'Never mind.' } : message,
    );
    const same = await app.add(messagesCsv(reworded, 60), { reusedIds: 'skip' });
    expect(same).toMatchObject({ id: 'ticket', rows: { added: 0, changed: 1, labelsLeft: 60 } });
    const others = messagesCsv(madeUpMessages(40, 2), 0);
    expect(await app.add(others)).toMatchObject({
      id: null,
      rows: { added: 40 },
      notes: [{ code: 'doubted-id' }],
    });
    expect((await app.add(others)).rows.added).toBe(0);
  });

  it('takes equal rows for different people where they are common, yet knows a file that it has', async () => {
    const [january, february, march] = [passengers(200, 1), passengers(80, 2), passengers(50, 3)];
    const app = await projectOf(csv(PASSENGERS, january), 'survived');
    expect((await app.add(csv(PASSENGERS, february))).rows).toMatchObject({
      added: 80,
      present: 0,
      alike: 80,
    });
    expect((await app.add(csv(PASSENGERS, [...january].reverse()))).rows.added).toBe(0);
    expect((await app.add(csv(PASSENGERS, [...march, ...february, ...january]))).rows.added).toBe(50);
    const { table } = app.session;
    const held = app.labels().map((_, row) => table.names.map((name) => table.text(name, row)));
    expect(held.sort()).toEqual([...january, ...february, ...march].sort());
    expect((await app.add(csv(PASSENGERS, [...january, ...february, ...march]))).rows.added).toBe(0);
    expect((await app.add(csv(PASSENGERS, passengers(9, 4)), { present: 'skip' })).rows.added).toBe(0);
    expect((await app.add(csv(PASSENGERS, march), { present: 'add' })).rows.added).toBe(50);
  });

  it('takes from a scored file’s export only the labels that a person gave', async () => {
    const app = await projectOf(messagesCsv(madeUpMessages(60), 60), 'topic');
    await app.fit();
    const next = csv(
      'ticket,message',
      madeUpMessages(8, 2).map(({ text }, at) => [`N-${at}`, text]),
    );
    await app.ask('predict.openFile', { file: app.drop('next.csv', next) });
    const file = edited(await app.exported('predict.export', formats[0], { of: 'file' }), (rows) => {
      rows[2]['final category'] = rows[2].predicted === 'Billing' ? 'Account' : 'Billing';
    });
    expect(await app.add(file)).toMatchObject({ unchecked: 7, rows: { added: 8, labelled: 1 } });
    expect(app.labels().slice(60).map(Boolean)).toEqual([
      false,
      false,
      true,
      false,
      false,
      false,
      false,
      false,
    ]);
    expect(app.session.table.names).toEqual(['ticket', 'message', 'topic']);
  });

  it('keeps the fair set fair, and can still test on the added file', async () => {
    const messages = madeUpMessages(600);
    const app = await projectOf(messagesCsv(messages.slice(0, 300), 0), 'topic');
    const give = async (rows: Iterable<number>) => {
      for (const row of rows)
        await app.ask('label.give', { rows: [row], category: messages[row].topic, origin: 'random' });
    };
    await give(randomOrder(app.session.table).subarray(0, 60));
    await app.fit();
    const before = fairRows(app.session.table);
    await app.add(messagesCsv(messages, 340));
    expect(fairRows(app.session.table)).toMatchObject({ standing: 'earlier-files', size: before.size });

    await app.ask('compare.changeSettings', { test: { kind: 'last-file' } });
    await app.fit();
    const fit = app.session.project.fits.get(2)!;
    expect([fit.comparison!.rows, fit.rematch!.rows]).toEqual([40, 40]);
    expect(fit.notes.map(({ message }) => message).join()).not.toContain('does not yet cover');

    await give(randomOrder(app.session.table).subarray(0, 100));
    const after = fairRows(app.session.table);
    expect(after.standing).toBe('fair');
    expect(after.flags!.subarray(300).filter(Boolean).length / after.size).toBeCloseTo(0.5, 0.5);
  });

  it('keeps the model in use, and a refit meets it on the new rows', async () => {
    const messages = madeUpMessages(160);
    const app = await projectOf(messagesCsv(messages.slice(0, 100), 100), 'topic');
    await app.fit();
    await app.add(messagesCsv(messages, 160));
    expect(app.session.project.fitInUse).toBe(1);
    await app.ask('compare.changeSettings', { test: { kind: 'last-file' } });
    await app.fit();
    const { fits, fitInUse } = app.session.project;
    expect(fitInUse).toBe(2);
    // One of the sixty is nearly a copy of an earlier message, and stays with it.
    expect(
      fits
        .get(2)!
        .notes.map(({ message }) => message)
        .join(),
    ).toMatch(/word for word or nearly/);
    expect(fits.get(2)!.rematch).toMatchObject({ against: 1, rows: 59, newRows: true });
    expect([...fits.get(2)!.detail!.heldOut!.rows].every((row) => row >= 100)).toBe(true);
  });
});
