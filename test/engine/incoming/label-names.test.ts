/** What a file's labels mean after the project's categories have changed. */
import { expect, it } from 'vitest';
import { csv, projectOf } from './project-under-test';

const ours =
  'id,note,topic\nA1,late,post\nA2,odd,Other\nA3,torn,goods\nA4,wet,\nA5,cold,\nA6,hot,\nA7,slow,\n';
const sheet = (labels: Record<string, string>) => csv('id,topic', Object.entries(labels));

async function afterRenames(...renames: [string, string][]) {
  const app = await projectOf(ours, 'topic');
  for (const [from, to] of renames)
    await app.ask('data.renameCategories', { column: 'topic', from: [from], to });
  return app;
}

it('gives a name that was renamed and made anew to the new category', async () => {
  const app = await afterRenames(['Other', 'Misc']);
  await app.ask('label.addCategories', { names: ['Other'] });
  await app.bring(sheet({ A4: 'other', A5: 'Misc' }));
  await app.add('id,note,topic\nA8,new,Other\nA9,newer,post\n');
  expect(app.labels()).toEqual(['post', 'Misc', 'goods', 'Other', 'Misc', '', '', 'Other', 'post']);
  expect((await app.bring(ours)).labels).toMatchObject({ agreeing: 3, conflicting: 0 });
});

it.each([
  ['today’s', { A4: 'Other', A5: 'post' }, ['Other', 'post']],
  ['the former ones, where it has one that is gone', { A4: 'Other', A5: 'goods' }, ['Misc', 'Other']],
])('reads the names of a file, after one category took another’s, as %s', async (_, labels, expected) => {
  const app = await afterRenames(['Other', 'Misc'], ['goods', 'Other']);
  await app.bring(sheet(labels));
  expect(app.labels().slice(3, 5)).toEqual(expected);
});

it('counts the labels of a deleted category and the marks for a gap, and takes them when told', async () => {
  const app = await afterRenames(['goods', '']);
  const theirs = sheet({ A1: 'post', A3: 'goods', A4: 'N/A', A5: 'n/a', A6: 'Nil', A7: '?' });
  const { labels, unknownLabels } = await app.bring(theirs);
  expect(labels).toMatchObject({ new: 0, agreeing: 1, dropped: 5 });
  expect(unknownLabels.map(({ name, rows, becomes }) => `${name} ${rows}${becomes}`)).toEqual([
    'N/A 2',
    'goods 1',
    'Nil 1',
    '? 1',
  ]);
  await app.bring(theirs, {
    categories: [
      ['Nil', 'Nil'],
      ['goods', 'post'],
    ],
  });
  expect(app.labels()).toEqual(['post', 'Other', 'post', '', '', 'Nil', '']);
});

it('makes no category of those when adding rows, and says so', async () => {
  const app = await afterRenames(['goods', '']);
  const { unknownLabels } = await app.add('id,note,topic\nB1,a,goods\nB2,b,?\nB3,c,post\nB4,d,staff\n');
  expect(app.labels().slice(7)).toEqual(['', '', 'post', 'staff']);
  expect(Object.fromEntries(unknownLabels.map(({ name, becomes }) => [name, becomes]))).toEqual({
    goods: '',
    '?': '',
    staff: 'staff',
  });
});

it('counts the conflicting labels of skipped rows until they are brought in', async () => {
  const app = await projectOf(ours, 'topic');
  const later = `${ours.replace('late,post', 'late,goods').replace('wet,', 'wet,post')}A8,new,post\n`;
  expect((await app.add(later)).rows).toMatchObject({ added: 1, labelsLeft: 1, labelsConflicting: 1 });
  await app.bring(later);
  expect((await app.add(later)).rows).toMatchObject({ labelsLeft: 0, labelsConflicting: 0 });
});
