/** A fit ends whenever it is ready, which may be just after an undo. */
import { expect, test } from 'vitest';
import { csvOf, students } from '../shared/study/studies';
import { openCsv } from './engine-under-test';

async function openStudents() {
  const app = await openCsv(csvOf('income,writing,commute,programme', students));
  await app.ask('project.setTarget', { column: 'programme' });
  await app.ask('compare.changeSettings', { penalty: 1 });
  return {
    ...app,
    correct: (row: number) => app.ask('data.correct', { column: 'writing', row, text: '1' }),
    move: (direction: string) => app.ask('project.move', { direction }),
  };
}

test('what was undone during a fit can be redone after it, and is then unsaved', async () => {
  const app = await openStudents();
  await app.correct(0);
  await app.correct(1);
  await app.ask('project.save', { file: app.fileAt('saved.pigeonhole') });
  await Promise.all([app.ask('compare.fit'), app.move('undo'), app.move('undo')]);
  expect([await app.move('redo'), await app.move('redo')]).toEqual([
    'correct row 2 of “writing”',
    'correct row 3 of “writing”',
  ]);
  expect((await app.shown('writing')).slice(0, 2)).toEqual(['1', '1']);
  expect(await app.ask('compare.fits')).toHaveLength(1);
  expect((await app.ask('project.current')).status).toBe('unsaved');
});

test('an undone fit is not redone over the one that took its number', async () => {
  const app = await openStudents();
  await app.correct(0);
  await app.ask('compare.fit');
  await app.move('undo');
  await app.move('undo');
  await app.ask('compare.fit');
  expect([await app.move('redo'), await app.move('redo')]).toEqual(['correct row 2 of “writing”', null]);
});
