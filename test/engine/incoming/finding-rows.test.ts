import { expect, it } from 'vitest';
import { times } from '../../fixtures/lists';
import { csv, projectOf } from './project-under-test';

const topic = (at: number) => (at % 2 ? 'post' : 'goods');
const HEADER = 'id,size,topic';
/** The first two rows name the categories, and the others have no label. */
const started = (rows: unknown[][]) => rows.map((row, at) => (at < 2 ? row : [...row.slice(0, -1), '']));

it('finds rows without an ID by their content', async () => {
  const rows = times(30, (at) => [at % 10 === 5 || at === 6 ? '' : `R-${at}`, at + 0.5, topic(at)]);
  const app = await projectOf(csv(HEADER, started(rows)), 'topic');
  expect(await app.bring(csv(HEADER, [...rows].reverse()))).toMatchObject({
    id: 'id',
    labels: { unclear: 0 },
  });
  expect(app.labels()).toEqual(times(30, topic));
});

it('does not go by an ID that several of the project’s rows share', async () => {
  const rows = times(30, (at) => [`C-${at < 26 ? at : at - 26}`, at + 0.5, topic(at >> 1)]);
  const app = await projectOf(csv(HEADER, rows), 'topic');
  await app.ask('data.changeRule', { column: 'id', rule: { kind: 'id' } });
  expect(await app.add(csv(HEADER, rows.slice(4, 20)))).toMatchObject({ id: null, rows: { added: 0 } });
});

it.each([
  ['lost the leading zeros of its IDs', (at: number) => [at + 1, (at + 1) / 3]],
  ['kept 15 digits', (at: number) => [`00${at + 1}`, ((at + 1) / 3).toPrecision(15)]],
])('knows the rows of a file that has %s', async (_, saved) => {
  const app = await projectOf(
    csv(
      HEADER,
      times(20, (at) => [`00${at + 1}`, (at + 1) / 3, topic(at)]),
    ),
    'topic',
  );
  const file = csv(
    HEADER,
    times(20, (at) => [...saved(at), topic(at)]),
  );
  expect((await app.add(file, { id: null })).rows).toMatchObject({ added: 0, skipped: 20 });
});

/** A fifth of these repeat each other, as short messages do. */
const visits = times(100, (at) => [at < 20 ? at % 2 : at + 0.5, topic(at)]);

it('skips the rows that a later file overlaps with, although some rows repeat by chance', async () => {
  const app = await projectOf(csv('size,topic', visits), 'topic');
  const later = [...visits.slice(70), ...times(30, (at) => [200.5 + at, topic(at)])];
  expect((await app.add(csv('size,topic', later))).rows).toMatchObject({ added: 30, skipped: 30 });
});

it('gives no label for a row of a new file that equals one of the project’s by chance', async () => {
  const app = await projectOf(csv('size,topic', started(visits)), 'topic');
  const others = [[50.5, 'post'], ...times(60, (at) => [200.5 + at, topic(at)])];
  expect((await app.bring(csv('size,topic', others))).labels).toMatchObject({ new: 0, unclear: 1 });
});

const few = csv(
  HEADER,
  times(6, (at) => [`R-${at}`, at + 0.5, topic(at)]),
);

it('changes nothing when a conflict is brought in again', async () => {
  const app = await projectOf(few, 'topic');
  await app.bring('id,topic\nR-0,post\n');
  const { project } = app.session;
  await app.bring('id,topic\nR-0,post\n');
  expect(app.session.project).toBe(project);
});

it.each([
  ['a placeholder in most rows', ['to do', 'to do', 'post'], ['', '', 'post']],
  ['a mark for a gap', ['N/A', 'post', 'post'], ['', 'post', 'post']],
  ['a new name among known ones', ['other', 'post', 'post'], ['other', 'post', 'post']],
])('adds rows whose labels hold %s', async (_, labels, expected) => {
  const app = await projectOf(few, 'topic');
  await app.add(
    csv(
      HEADER,
      labels.map((label, at) => [`N-${at}`, at + 10.5, label]),
    ),
  );
  expect(app.labels().slice(6)).toEqual(expected);
});

it('fills a column that was made in the project and is not being labelled now', async () => {
  const app = await projectOf(few);
  await app.ask('label.newColumn', { name: 'shift', categories: ['day', 'night'] });
  await app.ask('project.setTarget', { column: 'topic' });
  await app.add(`${HEADER},shift\nN-1,9.5,post,night\nN-2,8.5,post,\n`);
  const { codes, levels } = app.session.table.categories('shift');
  expect([...codes.slice(6)].map((code) => levels[code])).toEqual(['night', undefined]);
});
