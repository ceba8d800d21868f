import fc from 'fast-check';
import { expect, it } from 'vitest';
import { csv, formats, projectOf } from './project-under-test';

const notes = ['late', 'two\nlines', '=1+1', '-lost in post', 'café', '__proto__', 'a "b", c', ''];
const row = (kinds: number) =>
  fc.tuple(
    fc.integer({ min: 0, max: kinds }).map((n) => n / 4),
    fc.constantFrom(...notes.slice(0, kinds + 1)),
    fc.constantFrom('post', 'goods', '+other', ''),
  );
/** From sheets in which nearly all rows repeat to those in which none does. */
const sheets = fc.constantFrom(1, 4, 5000).chain((kinds) => {
  const rows = fc.array(row(kinds), { minLength: 3, maxLength: 40, size: 'max' });
  return fc.record({ first: rows, next: rows, overlap: fc.nat(10), withId: fc.boolean() });
});
const anchors = [1, 2, 3, 4, 5, 6].map((n) => [n + 0.5, 'late', n % 2 ? 'post' : 'goods']);
const fileOf = (rows: unknown[][], withId: boolean, from = 0) =>
  withId
    ? csv(
        'id,size,note,topic',
        rows.map((cells, at) => [`R-${from + at}`, ...cells]),
      )
    : csv('size,note,topic', rows);

it('adds nothing when the same file is added twice', async () => {
  await fc.assert(
    fc.asyncProperty(sheets, async ({ first, next, overlap, withId }) => {
      const ours = [...anchors, ...first];
      const app = await projectOf(fileOf(ours, withId), 'topic');
      const from = Math.max(0, ours.length - overlap);
      const file = fileOf([...ours.slice(from), ...next], withId, from);
      const { rows } = await app.add(file);
      if (withId) expect(rows.added).toBe(next.length);
      const { project } = app.session;
      await app.add(file);
      await app.add(fileOf(ours, withId));
      expect(app.session.project).toBe(project);
    }),
    { seed: 1, numRuns: 60 },
  );
});

it('changes nothing when an export is brought back in', async () => {
  await fc.assert(
    fc.asyncProperty(sheets, fc.constantFrom(...formats), async ({ first, next, withId }, format) => {
      const app = await projectOf(fileOf([...anchors, ...first], withId), 'topic');
      await app.add(fileOf(next, withId, 100));
      await app.ask('data.correct', { column: 'size', row: 7, text: '9.25' });
      await app.ask('label.give', { rows: [6], category: 'goods', origin: 'corrected' });
      await app.ask('data.renameCategories', { column: 'topic', from: ['post'], to: 'mail' });
      await app.ask('data.renameCategories', { column: 'topic', from: ['goods'], to: 'post' });
      await app.fit();
      const { project } = app.session;
      for (const message of ['predict.export', 'label.export'] as const) {
        const bytes = await app.exported(message, format);
        const name = format.type === 'xlsx' ? 'back.xlsx' : 'back.csv';
        expect((await app.bring(bytes, {}, name)).labels).toMatchObject({
          new: 0,
          conflicting: 0,
          unmatched: 0,
          unclear: 0,
          dropped: 0,
        });
        expect((await app.add(bytes, {}, name)).rows.added).toBe(0);
      }
      expect(app.session.project).toBe(project);
    }),
    { seed: 1, numRuns: 25 },
  );
});
