import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readXlsx } from 'hucre/xlsx';
import { describe, expect, it } from 'vitest';
import { fairRows, randomOrder } from '@shared/sample/fair-set';
import { csv, edited, formats, projectOf } from './project-under-test';
import { filledIn, type Line, linesOf, workbookOf } from './workbooks';

const topics = ['post', 'goods', 'staff'];
const truthOf = ({ note }: Line) => note.split(' ')[1];
const noteOf = (row: number) => `about ${topics[row % 3]} and order number ${row} of this year`;

/** 120 rows without an ID, of which the first six are labelled. */
async function backlog(note = noteOf) {
  const rows = Array.from({ length: 120 }, (_, row) => [
    note(row),
    `£${row}`,
    row < 6 ? topics[row % 3] : '',
  ]);
  const app = await projectOf(csv('note,secret,topic', rows), 'topic');
  await app.ask('label.showColumns', { columns: ['note'] });
  const written = async (message: string, name: string, input = {}) => {
    await app.ask(message, { ...input, file: app.fileAt(name) });
    return new Uint8Array(readFileSync(join(app.folder, name)));
  };
  const cards = async (kind: string, count = 100) =>
    (await app.ask('label.cards', { queue: { kind }, count })).next;
  return {
    ...app,
    cards,
    share: (people: string[], rows = 20, overlap = 10) =>
      app.ask('people.shareOut', { people, rows, overlap }),
    workbook: (person: string) => written('people.writeWorkbook', `${person}.xlsx`, { person }),
    saved: () => written('project.save', 'desk.pigeonhole'),
    async answer(kind: string, count: number, labelOf = (row: number) => topics[row % 3]) {
      for (const { row, origin } of await cards(kind, count))
        await app.ask('label.answer', { row, origin, category: labelOf(row), withIdentical: false });
    },
  };
}

describe('sharing out', () => {
  it('gives each their own rows and the same overlap, with no label and no further column', async () => {
    const app = await backlog();
    await app.ask('label.changeCategory', { name: 'post', description: '=Late or lost' });
    expect((await app.ask('label.overview')).hasPeople).toBe(false);
    await app.share(['Ann', ' ann', 'Bob', '']);
    const [ann, bob] = [await linesOf(await app.workbook('Ann')), await linesOf(await app.workbook('Bob'))];
    expect(Object.keys(ann[0])).toEqual(['topic', 'note', 'labelled by', 'pigeonhole key']);
    expect([ann.length, bob.length]).toEqual([30, 30]);
    expect(ann.filter(({ note }) => bob.some((line) => line.note === note))).toHaveLength(10);
    expect(ann.filter(({ topic }) => topic !== null)).toEqual([]);
    expect((await readXlsx(await app.workbook('Ann'))).sheets[1].rows).toContainEqual([
      'post',
      '=Late or lost',
    ]);
    expect((await app.ask('label.overview')).hasPeople).toBe(true);
  });

  it('comes back under each name, whatever the file is called, and lengthens the fair set', async () => {
    const app = await backlog();
    await app.share(['Ann', 'Bob']);
    for (const person of ['Ann', 'Bob'])
      expect(
        await app.bring(await filledIn(await app.workbook(person), truthOf), {}, 'done.xlsx'),
      ).toMatchObject({
        by: person,
        stored: 30,
        labels: { unmatched: 0, unclear: 0, conflicting: 0 },
      });
    expect(app.labels().filter((label, row) => label !== '' && label !== topics[row % 3])).toEqual([]);
    expect(fairRows(app.session.table).size).toBeGreaterThanOrEqual(50);
    expect(await app.ask('people.shares')).toEqual(
      ['Ann', 'Bob'].map((person) => ({ person, rows: 30, back: 30 })),
    );
    expect((await app.ask('people.agreement')).pairs.at(-1)).toMatchObject({
      people: ['Ann', 'Bob'],
      rows: 10,
      kappa: 1,
    });
  });

  it('has wholesale labels checked on the way, so that they do not end the fair set', async () => {
    const app = await backlog();
    const order = [...randomOrder(app.session.table)].filter((row) => row >= 6);
    const [inOverlap, right, wrong] = [order[2], order[15], order[40]];
    for (const row of [inOverlap, right, wrong])
      await app.ask('label.give', {
        rows: [row],
        category: topics[(row + Number(row === wrong)) % 3],
        origin: 'searched',
      });
    await app.share(['Ann'], 50);
    expect(await app.bring(await filledIn(await app.workbook('Ann'), truthOf), {}, 'a.xlsx')).toMatchObject({
      stored: 62,
      labels: { conflicting: 1 },
    });
    const isFair = (row: number) => fairRows(app.session.table).flags?.[row] === 1;
    expect([inOverlap, right, wrong].map(isFair)).toEqual([true, true, false]);
    const [pair] = (await app.ask('people.agreement')).pairs;
    expect(pair.agreed).toBe(pair.rows);
    await app.ask('people.settle', { row: wrong, categories: [topics[wrong % 3]] });
    expect(fairRows(app.session.table).size).toBeGreaterThanOrEqual(62);
    expect(await app.cards('overlap')).toContainEqual(
      expect.objectContaining({ row: inOverlap, label: null }),
    );
  });

  it('tells equal rows apart, and finds a row that was corrected meanwhile', async () => {
    const app = await backlog(() => 'thank you very much for all of your help');
    await app.share(['Ann'], 30, 0);
    const back = await filledIn(await app.workbook('Ann'), (_, at) => topics[at % 3]);
    const wanted = (await linesOf(back)).map((line) => [
      parseInt(line['pigeonhole key'].slice(3)) - 2,
      line.topic,
    ]);
    await app.ask('data.correct', { column: 'note', row: wanted[0][0], text: 'thanks' });
    expect((await app.bring(back, {}, 'a.xlsx')).labels.new).toBe(30);
    expect(wanted.map(([row]) => [row, app.labels()[row]])).toEqual(wanted);
  });

  it('is known again under headers in capitals', async () => {
    const app = await backlog();
    await app.share(['Ann']);
    const lines = await linesOf(await filledIn(await app.workbook('Ann'), truthOf));
    const back = csv(Object.keys(lines[0]).join().toUpperCase(), lines.map(Object.values));
    expect(await app.bring(back)).toMatchObject({ by: 'Ann', id: 'pigeonhole key', stored: 30 });
  });

  it('leaves out rows that were sorted without their keys', async () => {
    const app = await backlog();
    await app.share(['Ann'], 10, 0);
    const lines = await linesOf(await filledIn(await app.workbook('Ann'), truthOf));
    const back = await workbookOf(
      lines.map((line, at) => ({ ...line, 'pigeonhole key': lines[9 - at]['pigeonhole key'] })),
    );
    expect(await app.bring(back, {}, 'a.xlsx')).toMatchObject({ stored: 0, strangers: 10 });
    expect(await app.bring(back, { id: null }, 'a.xlsx')).toMatchObject({ stored: 10, by: 'Ann' });
  });

  it('puts no label of another sheet’s workbook on these rows', async () => {
    const other = await backlog((row) => `about post in quite another backlog, ${row}`);
    await other.share(['Ann']);
    const back = await filledIn(await other.workbook('Ann'), truthOf);
    expect(await (await backlog()).bring(back, {}, 'a.xlsx')).toMatchObject({
      stored: 0,
      labels: { unmatched: 30 },
    });
  });

  it('takes workbooks that were pasted together one person at a time', async () => {
    const app = await backlog();
    await app.share(['Ann', 'Bob']);
    const sheets = [await app.workbook('Ann'), await app.workbook('Bob')];
    const lines = (await Promise.all(sheets.map(linesOf))).flat();
    const both = await workbookOf(lines.map((line) => ({ ...line, topic: truthOf(line) })));
    await expect(app.bring(both, {}, 'a.xlsx')).rejects.toThrow('“Ann” and “Bob”');
    expect(await app.bring(both, { by: 'bob' }, 'a.xlsx')).toMatchObject({ by: 'Bob', stored: 30 });
  });

  it('gives a newcomer the same overlap and nobody else’s rows, and a second round new rows', async () => {
    const app = await backlog();
    const notesOf = async (person: string) =>
      (await linesOf(await app.workbook(person))).map(({ note }) => note);
    await app.share(['Ann']);
    await app.share(['Bob']);
    const [ann, bob] = [await notesOf('Ann'), await notesOf('Bob')];
    expect(ann.filter((note) => bob.includes(note))).toHaveLength(10);
    await app.bring(await filledIn(await app.workbook('Ann'), truthOf), {}, 'a.xlsx');
    await app.share(['Ann'], 20, 0);
    expect((await notesOf('Ann')).filter((note) => ![...ann, ...bob].includes(note))).toHaveLength(20);
  });

  it('lets the project’s own person label the overlap blind after the others, and settles nothing by it', async () => {
    const app = await backlog();
    await app.share(['Ann']);
    await app.bring(await filledIn(await app.workbook('Ann'), truthOf), {}, 'a.xlsx');
    expect(app.disputes()).toEqual([]);
    const cards = await app.cards('overlap');
    expect(cards.length).toBeGreaterThan(7);
    for (const card of cards) expect(card).toMatchObject({ label: null, judgements: [], suggestions: [] });
    await app.answer('overlap', 100, () => 'post');
    const differing = cards.filter(({ row }) => row % 3 > 0).map(({ row }) => row);
    expect(app.disputes().map(([row]) => row)).toEqual(differing.sort((a, b) => a - b));
    expect(await app.cards('overlap')).toEqual([]);
    expect(await app.ask('people.agreement')).toMatchObject({
      people: ['You', 'Ann'],
      rows: 10,
      agreed: 10 - differing.length,
      blind: null,
    });
  });
});

describe('a colleague’s copy of the project', () => {
  it('brings what they labelled in it, also where both gave the same, and not what it was copied with', async () => {
    const [app, theirs] = [await backlog(), await backlog()];
    await app.answer('random', 15);
    await theirs.ask('project.open', {
      file: theirs.engine.chosenFiles.grant({ name: 'desk.pigeonhole', bytes: await app.saved() }),
    });
    await app.answer('random', 8);
    await theirs.answer('random', 12);
    await theirs.answer('useful', 3);
    await theirs.ask('label.give', { rows: [0], category: 'staff', origin: 'corrected' });
    await app.ask('label.give', { rows: [1], category: 'staff', origin: 'corrected' });
    await app.ask('data.renameCategories', { column: 'topic', from: ['post'], to: 'delivery' });

    const copy = await theirs.saved();
    expect(await app.bring(copy, { by: 'Ann' }, 'desk.pigeonhole')).toMatchObject({
      labels: { new: 7, agreeing: 8, conflicting: 1, unmatched: 0 },
    });
    expect(app.disputes()).toEqual([[0, 'Ann: staff']]);
    expect(await app.ask('people.agreement')).toMatchObject({ rows: 8, alpha: 1 });
    expect((await app.bring(copy, { by: 'Ann' }, 'desk.pigeonhole')).stored).toBe(0);
  });

  it('is refused where nothing was labelled in it', async () => {
    const app = await backlog();
    await app.answer('random', 5);
    await expect(app.bring(await app.saved(), {}, 'desk.pigeonhole')).rejects.toThrow(
      'no labels in “topic” beyond',
    );
  });
});

describe('agreement in a project', () => {
  const sheetOf = (rows: number, labelOf: (row: number) => string) =>
    csv(
      'note,topic',
      Array.from({ length: rows }, (_, row) => [noteOf(row), labelOf(row)]),
    );
  const erring = (every: number) => (row: number) => topics[(row + Number(row % every === 0)) % 3];

  it('stays what it was when rows are settled, one by one or by majority', async () => {
    const app = await backlog();
    await app.bring(sheetOf(30, erring(4)), { by: 'Ann' });
    await app.bring(sheetOf(30, erring(7)), { by: 'Bob' });
    await app.bring(sheetOf(20, erring(11)), { by: 'Cy' });
    const before = await app.ask('people.agreement');
    expect(before.people).toEqual([app.session.table.sheets[0].fileName, 'Ann', 'Bob', 'Cy']);
    await app.ask('people.settleByMajority');
    expect([0, 4, 7, 8, 11].map((row) => app.labels()[row])).toEqual([
      'goods',
      'goods',
      'goods',
      'staff',
      'staff',
    ]);
    const page = await app.ask('people.disagreements', { withSettled: false, start: 0 });
    expect(page.rows.map(({ row }) => row)).toEqual([20, 21, 24]);
    expect([page.people, page.rows[0].answers]).toEqual([
      ['Ann', 'Bob'],
      [['post'], ['staff']],
    ]);
    await app.ask('people.settle', { row: 20, categories: ['staff'] });
    await app.ask('people.settle', { row: 21, categories: ['post'] });
    expect([app.labels()[20], app.disputes().length]).toEqual(['staff', 1]);
    expect(await app.ask('people.agreement')).toEqual(before);
  });

  it('tells labels that were given beside a suggestion from blind ones', async () => {
    const app = await backlog();
    await app.answer('sheet', 10);
    await app.bring(sheetOf(16, erring(5)), { by: 'Ann' });
    expect(await app.ask('people.agreement')).toMatchObject({
      rows: 16,
      blind: { rows: 6 },
      notBlind: { rows: 10 },
    });
  });

  it('leaves out the corrections in an export, and takes two people’s labels in its blank rows', async () => {
    const app = await backlog();
    const exported = await app.exported('label.export', formats[0]);
    const filled = edited(exported, (rows) =>
      rows.slice(5, 20).forEach((row, at) => (row.topic = topics[at % 3])),
    );
    await app.bring(filled, {}, 'ann.csv');
    expect([await app.ask('people.agreement'), app.disputes()]).toEqual([null, [[5, 'ann.csv: post']]]);
    await app.bring(filled, {}, 'bob.csv');
    expect(await app.ask('people.agreement')).toMatchObject({ rows: 14, agreed: 14, blind: null });
  });
});
