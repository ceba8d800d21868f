import { expect, it } from 'vitest';
import { lostWork } from '@shared/project/lost-work';
import { projectOf } from './incoming/project-under-test';

const crew = 'name,height,deck,role\nAda,1.62,upper,pilot\nBo,1.8,lower,cook\nCy,1.75,upper,\n';

it.each([
  ['label.give', { rows: [2], category: 'cook', origin: 'sheet' }, '1 label'],
  ['label.mark', { row: 2, mark: 'unsure' }, 'flagged rows'],
  ['data.correct', { column: 'height', row: 1, text: '1.85' }, '1 corrected cell'],
  ['data.leaveOut', { view: {}, from: 0, to: 1, out: true }, '2 left-out rows'],
  ['data.renameCategories', { column: 'deck', from: ['upper'], to: 'top' }, '1 changed column'],
  ['data.changeRule', { column: 'height', rule: { kind: 'category' } }, '1 changed column'],
  ['label.changeCategory', { name: 'cook', description: 'Feeds us' }, 'the categories’ settings'],
  ['predict.setFillIn', { accuracy: 0.9 }, 'other choices'],
])('names the work of %s, where the next project lacks it', async (message, input, words) => {
  const app = await projectOf(crew, 'role');
  const before = app.session.project;
  await app.ask(message, input);
  const after = app.session.project;
  expect(lostWork(after, before)).toContain(words);
  expect([lostWork(before, after), lostWork(after, structuredClone(after))]).toEqual([[], []]);
});
