import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { withDraft } from '@engine/files/disk';
import { SentRows } from '@engine/labelling/sent-rows';
import { plainCsv } from '@shared/export/format';
import { giveLabels } from '@shared/labelling/give';
import { renameCategories } from '@shared/project/edits/categories';
import { correctCells, leaveOut } from '@shared/project/edits/cells';
import { changeRule } from '@shared/project/edits/rules';
import { scratchFolder } from '../scratch-folder';
import { openCsv, startEngine } from './engine-under-test';

const POST = readFileSync('test/fixtures/made-up-post.csv', 'utf8');
const reference = JSON.parse(readFileSync('test/fixtures/made-up-post.json', 'utf8'));
const parse = (csv) => Papa.parse(csv, { header: true, skipEmptyLines: true }).data;
const BLANK_ROWS = parse(POST).flatMap(({ service }, row) => (service ? [] : [row]));

async function fitted(csv = POST, target = 'service', prepare?) {
  const engine = await openCsv(csv);
  const { session } = engine.engine;
  const app = {
    ...engine,
    session,
    rule: (column, patch) =>
      session.edit({ description: '', changes: [changeRule(session.table, column, patch)] }),
    rename: (column, from, to) => session.edit(renameCategories(session.table, column, [from], to)),
    summary: (of = 'sheet') => engine.ask('predict.summary', { of }),
    async text(of = 'sheet', format = plainCsv) {
      await engine.ask('predict.export', { of, file: engine.fileAt('out.csv'), format, probabilities: true });
      return readFileSync(join(engine.folder, 'out.csv'), 'utf8');
    },
    exported: async (of = 'sheet') => parse(await app.text(of)),
    open: (text) => engine.ask('predict.openFile', { file: engine.drop('next.csv', text) }),
    async score(text) {
      await app.open(text);
      return app.exported('file');
    },
  };
  await app.ask('project.setTarget', { column: target });
  await app.ask('compare.changeSettings', { penalty: 1, plain: true });
  prepare?.(app);
  await app.ask('compare.use', { fit: await app.ask('compare.fit'), method: 'multinomial' });
  return app;
}

const confidences = (rows, name = 'confidence') => rows.map((row) => row[name]);
const noteCodes = ({ notes }) => notes.map(({ code }) => code);

describe('the project’s own rows', () => {
  test('get scikit-learn’s probabilities, and a label always outranks the model', async () => {
    const app = await fitted();
    const [accepted, leftOut] = BLANK_ROWS;
    app.session.edit(giveLabels(app.session.table, [[accepted, 'pallet']], 'accepted'));
    app.session.edit(leaveOut(app.session.table, [0, leftOut], true));
    const rows = await app.exported();
    expect(rows).toHaveLength(83);
    rows.forEach((row, at) => {
      const probabilities = reference.classes.map((name) => Number(row[`probability: ${name}`]));
      expect(probabilities).toEqual(reference.multinomial[at].map((share) => expect.closeTo(share, 5)));
      expect(row[`probability: ${row.predicted}`]).toBe(row.confidence);
      expect(Number(row.confidence)).toBe(Math.max(...probabilities));
      const isOpen = BLANK_ROWS.includes(at) && at !== accepted;
      expect([row['final category'], row['decided by']]).toEqual(
        isOpen ? [row.predicted, 'model'] : [row.service, 'person'],
      );
    });
    expect(rows[accepted]['final category']).toBe('pallet');
  });

  test('below the fill-in setting they need checking, in the totals, the export and Label alike', async () => {
    const app = await fitted(
      POST +
        POST.split('\n')
          .slice(1)
          .map((line) => line.replace(/[a-z]+$/, ''))
          .join('\n'),
    );
    await app.ask('predict.setFillIn', { accuracy: (await app.summary()).fillIn.best });
    const { totals, fillIn } = await app.summary();
    const rows = await app.exported();
    const unsure = rows.flatMap((row, at) =>
      !row.service && Number(row.confidence) < fillIn.cutoff ? [at] : [],
    );
    expect(Math.min(totals.model, unsure.length)).toBeGreaterThan(0);
    expect(
      rows.flatMap((row, at) =>
        row['decided by'] === 'needs checking' && !row['final category'] ? [at] : [],
      ),
    ).toEqual(unsure);
    for (const { name, person, model } of totals.categories)
      expect(person + model).toBe(rows.filter((row) => row['final category'] === name).length);

    await app.ask('predict.sendToLabel');
    expect([...app.session.state(SentRows).rows]).toEqual(
      unsure.sort((a, b) => rows[a].confidence - rows[b].confidence),
    );
  });

  test('the headline promises an accuracy only where the labelled rows stand for the rest', async () => {
    const [header, ...lines] = POST.trimEnd().split('\n');
    const unlabelled = lines.map((line) => line.replace(/[a-z]+$/, ''));
    const partly = await (await fitted([header, ...lines, ...unlabelled].join('\n'))).summary();
    expect(partly.message).toMatch(/^Fill in all \d+ unlabelled rows\.$/);
    expect(partly.basis[0]).toContain('the model was right');

    const whole = await fitted([header, ...lines.filter((line) => !line.endsWith(','))].join('\n'));
    await whole.open([header, ...unlabelled].join('\n'));
    expect((await whole.summary('file')).message).toMatch(/at about \d+% right/);
  });

  test('the screen follows a corrected cell', async () => {
    const app = await fitted();
    const first = async () =>
      (await app.ask('predict.rows', { of: 'sheet', show: 'all', category: null, start: 0 })).rows[0];
    expect((await first()).predicted).toBe('parcel');
    app.session.edit({
      description: 'correct',
      changes: correctCells(app.session.table, 'weight', [[0, '500']]),
    });
    expect(await first()).toMatchObject({
      predicted: 'pallet',
      label: 'parcel',
      note: expect.stringMatching(/far outside/),
    });
  });
});

describe('a model that is older than the project’s rules', () => {
  test.each([
    ['a value renamed', (app) => app.rename('wrapping', 'card', 'cardboard')],
    ['values merged', (app) => app.rename('wrapping', 'card', 'film')],
    ['a kind changed', (app) => app.rule('weight', { kind: 'text' })],
    ['bands cut', (app) => app.rule('length', { bands: [30] })],
    ['the target switched', (app) => app.ask('project.setTarget', { column: 'wrapping' })],
  ])('answers as before with %s', async (_, change) => {
    const app = await fitted();
    const before = [await app.exported(), await app.score(POST)];
    await change(app);
    expect([await app.exported(), await app.exported('file')]).toEqual(before);
  });

  test('knows a value by its new name, in a correction and in a file', async () => {
    const app = await fitted(POST, 'service', ({ session }) =>
      session.edit({
        description: 'correct',
        changes: correctCells(session.table, 'wrapping', [[2, 'card']]),
      }),
    );
    const before = confidences(await app.exported());
    app.rename('wrapping', 'card', 'cardboard');
    expect(confidences(await app.exported())).toEqual(before);
    expect(await app.score('weight,length,wrapping\n3.76,60,Cardboard\n')).toMatchObject([
      { confidence: before[0], notes: '' },
    ]);
  });

  test('answers in today’s names, through renames on both sides of the fit', async () => {
    const app = await fitted(POST, 'service', ({ rename }) => rename('service', 'parcel', 'box'));
    const before = await app.exported();
    app.rename('service', 'box', 'carton');
    app.rename('service', 'letter', 'box');
    const today = { box: 'carton', letter: 'box', pallet: 'pallet' };
    const after = await app.exported();
    for (const column of ['predicted', 'final category'])
      expect(after.map((row) => row[column])).toEqual(before.map((row) => today[row[column]]));
    expect(confidences(after, 'probability: box')).toEqual(confidences(before, 'probability: letter'));
  });

  test('names the same categories after they were put in another order', async () => {
    const app = await fitted();
    const answers = async () => (await app.exported()).map((row) => [row['final category'], row.predicted]);
    const before = await answers();
    await app.ask('data.moveCategory', { column: 'service', name: 'parcel', by: -2 });
    expect(await answers()).toEqual(before);
  });

  test('adds up the probabilities of merged categories', async () => {
    const app = await fitted();
    app.rename('service', 'pallet', 'parcel');
    (await app.exported()).forEach((row, at) => {
      const [letter, pallet, parcel] = reference.multinomial[at];
      expect(Number(row['probability: parcel'])).toBeCloseTo(pallet + parcel, 5);
      expect(row.predicted).toBe(letter > 0.5 ? 'letter' : 'parcel');
      expect(row).not.toHaveProperty('probability: pallet');
    });
  });

  test.each([
    ['deleted', 'service', () => {}, (app) => app.rename('service', 'letter', ''), ['pallet', 'parcel', '']],
    [
      'in bands that have moved',
      'length',
      (app) => app.rule('length', { bands: [40] }),
      (app) => app.rule('length', { bands: [50] }),
      [''],
    ],
  ])('never fills in a category that is %s', async (_, target, prepare, change, finals) => {
    const app = await fitted(POST, target, prepare);
    change(app);
    const unlabelled = parse(POST).map(({ [target]: _label, ...others }) => others);
    const rows = await app.score(Papa.unparse(unlabelled));
    expect(new Set(rows.map((row) => row['final category']))).toEqual(new Set(finals));
    expect(noteCodes(await app.summary('file'))).toContain('category-gone');
  });
});

describe('another file', () => {
  test('shuffling its columns and rows changes no answer', async () => {
    const texts = {
      letter: 'a thin card for you',
      parcel: 'a box of books',
      pallet: 'forty sacks of flour',
      '': 'a box for you',
    };
    const sheet = parse(POST).map((row, at) => ({
      ...row,
      sent: `${13 + (at % 15)}/0${1 + (at % 9)}/2024`,
      about: `${texts[row.service]} item ${at}`,
    }));
    const app = await fitted(Papa.unparse(sheet));
    const odd = [
      { wrapping: 'straw' },
      { wrapping: ' CARD' },
      { weight: '' },
      { length: '9000' },
      { about: 'zzz' },
      { sent: '' },
    ];
    const rows = sheet.slice(0, 24).map((row, at) => ({ ...row, ...odd[at], id: `r${at}` }));
    const expected = new Map((await app.score(Papa.unparse(rows))).map((row) => [row.id, row]));
    const columns = Object.keys(rows[0]);
    await fc.assert(
      fc.asyncProperty(
        fc.shuffledSubarray(rows, { minLength: 1 }),
        fc.shuffledSubarray(columns, { minLength: columns.length }),
        async (some, order) => {
          expect(await app.score(Papa.unparse(some, { columns: order }))).toEqual(
            some.map(({ id }) => expected.get(id)),
          );
        },
      ),
      { seed: 6, numRuns: 40 },
    );
  });

  test.each([
    ['other spellings', ' WEIGHT ,Length,wrapping\n3.76,60,Card \n'],
    ['another locale', 'weight;length;wrapping\n3,76;60,0;card\n'],
    ['another locale that its cells cannot show', 'weight;length;wrapping\n3,760;60;card\n'],
    ['a title above the header', 'June post\n\nweight,length,wrapping\n3.76,60,card\n'],
  ])('one row with %s scores as the clean row does', async (_, csv) => {
    const [row] = await (await fitted()).score(csv);
    expect(Number(row.confidence)).toBeCloseTo(reference.multinomial[0][2], 5);
  });

  test('the project’s merges, bands and codes for blank are replayed', async () => {
    const app = await fitted(POST, 'service', ({ rename, rule }) => {
      rename('wrapping', 'film', 'card');
      rule('length', { bands: [30, 50] });
      rule('weight', { blankCodes: ['999'] });
    });
    const [coded, plain] = await app.score('weight,length,wrapping\n999,31,Film\n,49,card\n');
    expect(coded).toMatchObject({
      weight: '999',
      confidence: plain.confidence,
      notes: expect.stringMatching(/^“weight” is blank/),
    });
  });

  test('numbers past all reason still get an answer and a note', async () => {
    for (const row of await (
      await fitted()
    ).score('weight,length,wrapping\n1e308,-1e308,card\n1e308,1e308,card\n')) {
      expect(row.confidence).toMatch(/^[01]\.\d{8}$/);
      expect(row.notes).toMatch(/far outside/);
    }
  });

  test('a renamed or missing column is asked about once, and the answer is saved', async () => {
    const app = await fitted();
    const csv = 'kg,length\n3.76,60\n';
    await app.open(csv);
    expect(await app.ask('predict.file')).toMatchObject({ isOpen: true, samples: [['kg', ['3.76']]] });
    await expect(app.exported('file')).rejects.toThrow(/“weight” and “wrapping”/);
    await app.ask('predict.answerColumns', {
      answers: [
        ['weight', 'kg'],
        ['wrapping', null],
      ],
    });
    await app.ask('project.save', { file: app.fileAt('post.pigeonhole') });

    const later = startEngine(app.folder);
    await later.ask('project.open', { file: later.fileAt('post.pigeonhole') });
    await later.ask('predict.openFile', { file: later.drop('july.csv', csv.replace('kg', 'KG')) });
    expect(noteCodes(await later.ask('predict.summary', { of: 'file' }))).toEqual([
      'renamed-columns',
      'absent-columns',
    ]);
  });

  test('two columns that could each be the model’s are asked about', async () => {
    const app = await fitted();
    await app.open('Weight,WEIGHT,length,wrapping\n1,2,3,card\n');
    expect(await app.ask('predict.file')).toMatchObject({ isOpen: true, spare: ['Weight', 'WEIGHT'] });
  });

  test.each([plainCsv, { type: 'csv', separator: ';', decimalMark: ',' }])(
    'our own export scores the same, and its predictions do not come back as labels (%j)',
    async (format) => {
      const app = await fitted(POST.replaceAll('film', '-film').replaceAll('letter', '=letter'));
      const first = await app.exported();
      const again = await app.score(await app.text('sheet', format));
      for (const name of ['confidence', 'decided by', 'final category', 'notes'])
        expect(confidences(again, `${name} (2)`)).toEqual(confidences(first, name));
      expect((await app.summary('file')).fileTest).toMatchObject({ rows: 0, seen: 78, score: null });
    },
  );

  test('its labels test the model, on rows that the model did not learn from', async () => {
    const app = await fitted();
    await app.open(
      'weight,length,wrapping,service\n3.76,60,card,parcel\n3.7,61,card,Parcel\n3.6,62,card,letter\n3.5,63,card,?\n',
    );
    const { fileTest, totals } = await app.summary('file');
    expect(fileTest).toMatchObject({
      rows: 2,
      seen: 1,
      score: { accuracy: 0.5 },
      details: expect.stringContaining('1 “letter” taken for “parcel” (100%)'),
    });
    expect(totals).toMatchObject({ person: 3, model: 1 });
  });

  test('a placeholder in the label column is no label', async () => {
    const app = await fitted();
    expect(await app.score('weight,length,wrapping,service\n3.7,61,card,to do\n')).toMatchObject([
      { 'final category': 'parcel' },
    ]);
  });

  test('it is said to be unlike the training rows only when it is', async () => {
    const app = await fitted();
    const said = async (change) => {
      await app.open(
        Papa.unparse(
          parse(POST)
            .slice(20, 60)
            .map((row) => ({ ...row, ...change(row) })),
        ),
      );
      return (await app.summary('file')).notes.find(({ code }) => code === 'unlike-training')?.message;
    };
    expect(await said(() => ({}))).toBeUndefined();
    expect(await said((row) => ({ weight: row.weight * 2.2 }))).toMatch(/“weight”/);
    expect(await said(() => ({ wrapping: 'film' }))).toMatch(/“wrapping” is “film” in 100%/);
    expect(await said(() => ({ wrapping: 'foil' }))).toMatch(/“wrapping” has values never seen/);
  });
});

describe('an export', () => {
  test('gives the rows of an added file their own labels and answers', async () => {
    const app = await fitted();
    const added = 'weight,length,wrapping,service\n480,150,film,\n0.011,21,card,pallet\n';
    await app.ask('incoming.open', { file: app.drop('added.csv', added) });
    await app.ask('incoming.addRows', { choices: {} });
    expect((await app.exported()).slice(-2)).toMatchObject([
      { 'final category': 'pallet', 'decided by': 'model' },
      { 'final category': 'pallet', 'decided by': 'person' },
    ]);
  });

  test.each(['sheet.csv', 'next.csv', 'post.pigeonhole'])('does not replace %s', async (name) => {
    const app = await fitted();
    await app.open(POST);
    writeFileSync(join(app.folder, name), 'kept');
    const order = { of: 'file', file: app.fileAt(name), format: plainCsv, probabilities: true };
    await expect(app.ask('predict.export', order)).rejects.toThrow(/would replace/);
    expect(readFileSync(join(app.folder, name), 'utf8')).toBe('kept');
  });

  test('that is stopped leaves no draft', async () => {
    const folder = scratchFolder();
    const stopped = withDraft(join(folder, 'out.csv'), async (draft) => {
      writeFileSync(draft, 'half');
      throw new Error('stopped');
    });
    await expect(stopped).rejects.toThrow('stopped');
    expect(readdirSync(folder)).toEqual([]);
  });
});
