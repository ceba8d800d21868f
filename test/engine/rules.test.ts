import fc from 'fast-check';
import Papa from 'papaparse';
import { describe, expect, it } from 'vitest';
import { pick, seededRandom } from '@shared/random/random';
import { csv, edited, formats, projectOf } from './incoming/project-under-test';

const SHOPS =
  'note,town,amount,topic\nTesco Extra 1,Leeds,12,food\nTESCO petrol 2,York,60,car\nAldi 3,Leeds,8,\ntesco petrol 4,York,55,\ncorner shop 5,Hull,3,\nshop on the corner 6,Hull,900,home\nTesco Metro 7,York,5,\nrent 8,Leeds,700,\n';

async function shops() {
  const app = await projectOf(SHOPS, 'topic');
  await app.ask('data.changeRule', { column: 'note', rule: { kind: 'text' } });
  await app.ask('data.changeRule', { column: 'town', rule: { kind: 'category' } });
  const found = async (view: object) =>
    (await app.ask('label.matches', { view, withLabelled: true, start: 0 })).rows.map(({ row }) => row);
  const add = (condition: object, category: string) => app.ask('rules.add', { condition, category });
  return { ...app, found, add };
}

describe('a search', () => {
  it('takes any of some words, and none of others', async () => {
    const { found } = await shops();
    expect(await found({ anyOf: 'tesco aldi', noneOf: 'petrol' })).toEqual([0, 2, 6]);
    expect(await found({ anyOf: 'aldi, corner shop' })).toEqual([2, 4]);
    expect(await found({ search: 'york', noneOf: '"tesco petrol"' })).toEqual([6]);
    expect(await found({ noneOf: 'tesco; corner;' })).toEqual([2, 7]);
  });

  it('finds as a rule the rows that it lists', async () => {
    const app = await shops();
    const words = fc
      .subarray(['tesco', 'petrol', 'york', 'shop', 'etro', 'nowhere'], { maxLength: 2 })
      .map((some) => some.join(' '));
    const searches = fc.record({ search: words, anyOf: words, noneOf: words, wordStarts: fc.boolean() });
    const property = fc.asyncProperty(searches, async (condition) => {
      fc.pre(condition.search + condition.anyOf + condition.noneOf !== '');
      const { matches } = await app.ask('rules.preview', { condition, category: 'food' });
      expect(matches).toBe((await app.found(condition)).length);
    });
    await fc.assert(property, { seed: 19, numRuns: 60 });
  });
});

describe('a rule', () => {
  it('says before it is saved what it matches, and how the labels bear it out', async () => {
    const app = await shops();
    await app.ask('label.give', { rows: [6], category: 'food', origin: 'searched' });
    expect(
      await app.ask('rules.preview', { condition: { search: 'tesco' }, category: 'food' }),
    ).toMatchObject({
      words: 'note has “tesco”',
      matches: 4,
      decides: 1,
      labelled: 2,
      agreeing: 1,
      rival: { category: 'car', rows: 1 },
    });
    expect(await app.ask('rules.list')).toEqual([]);
  });

  it('gives way to an earlier one, and changes no label', async () => {
    const app = await shops();
    const before = app.labels();
    await app.add({ search: 'tesco' }, 'food');
    await app.add({ search: 'petrol' }, 'car');
    const decided = async () =>
      (await app.ask('rules.list')).map(({ category, decides }) => [category, decides]);
    expect(await decided()).toEqual([
      ['food', 2],
      ['car', 0],
    ]);
    await app.ask('rules.move', { from: 1, to: 0 });
    expect(await decided()).toEqual([
      ['car', 1],
      ['food', 1],
    ]);
    expect(app.labels()).toEqual(before);
  });

  it('never reads the labels', async () => {
    const app = await shops();
    expect(
      (await app.ask('rules.preview', { condition: { search: 'food' }, category: 'food' })).matches,
    ).toBe(0);
    await expect(app.add({ filters: [{ column: 'topic', is: 'blank' }] }, 'food')).rejects.toThrow(
      'cannot go by',
    );
    await expect(app.add({ anyOf: ' , ' }, 'food')).rejects.toThrow('needs words');
  });

  it('follows renamed categories and values, and goes with its category', async () => {
    const app = await shops();
    await app.add({ filters: [{ column: 'town', is: 'one-of', values: ['York'] }] }, 'car');
    await app.ask('data.renameCategories', { column: 'town', from: ['York'], to: 'Jorvik' });
    await app.ask('data.renameCategories', { column: 'topic', from: ['car'], to: 'travel' });
    expect(await app.ask('rules.list')).toMatchObject([
      { category: 'travel', words: 'town is “Jorvik”', matches: 3 },
    ]);
    await app.ask('data.renameCategories', { column: 'topic', from: ['travel'], to: '' });
    expect(await app.ask('rules.list')).toEqual([]);
  });
});

/** Made-up rows. The model learns from a noisy hint alone, while three in ten name a shop that nearly always tells. */
function madeUp(count: number, seed: number) {
  const random = seededRandom(seed);
  return Array.from({ length: count }, (_, row) => {
    const shop = random() < 0.3 ? 'tesco' : 'other';
    const topic = shop === 'tesco' && random() < 0.9 ? 'food' : pick(['food', 'car', 'home'], random);
    const hint = random() < 0.55 ? topic : pick(['food', 'car', 'home'], random);
    return { id: `R${seed}-${row}`, shop, hint: `${hint}-like`, size: Math.round(1e4 * random()), topic };
  });
}

async function backlog(count: number, checked: number) {
  const rows = madeUp(count, 1);
  const app = await projectOf(
    csv(
      'id,shop,hint,size',
      rows.map(({ id, shop, hint, size }) => [id, shop, hint, size]),
    ),
  );
  await app.ask('label.newColumn', { name: 'topic', categories: ['food', 'car', 'home'] });
  for (let given = 0; given < checked; given += 100) {
    const { next } = await app.ask('label.cards', {
      queue: { kind: 'random' },
      count: Math.min(100, checked - given),
    });
    for (const category of ['food', 'car', 'home'])
      await app.ask('label.give', {
        rows: next.map(({ row }) => row).filter((row) => rows[row].topic === category),
        category,
        origin: 'random',
      });
  }
  await app.ask('compare.tick', { columns: ['shop', 'size'], ticked: false });
  const predicted = async (of = 'sheet') =>
    Papa.parse<any>(new TextDecoder().decode(await app.exported('predict.export', formats[0], { of })), {
      header: true,
      skipEmptyLines: true,
    }).data;
  const addRule = (category = 'food') => app.ask('rules.add', { condition: { search: 'tesco' }, category });
  return { ...app, rows, predicted, addRule };
}

describe('rules and the model together', () => {
  it.each(['food', 'home'])(
    'are what Label, Compare and Predict state, for a rule that says %s',
    async (category) => {
      const app = await backlog(4000, 800);
      await app.fit();
      const alone = (await app.ask('predict.summary', { of: 'sheet' })).fillIn.tested;
      await app.addRule(category);
      const filled = (await app.predicted())
        .map((line, row) => ({ ...line, truth: app.rows[row].topic }))
        .filter((line) => line['decided by'] !== 'person');
      expect(filled).toHaveLength(3200);
      expect(filled.filter((line) => (line.shop === 'tesco') !== (line['decided by'] === 'rule'))).toEqual(
        [],
      );
      const truth = filled.filter((line) => line['final category'] === line.truth).length / filled.length;
      expect(truth < alone.low || truth > alone.high).toBe(true);

      const { fillIn, totals } = await app.ask('predict.summary', { of: 'sheet' });
      const result = await app.ask('compare.result', { fit: 1, allRows: false });
      const onLabel = (await app.ask('label.progress')).points.at(-1);
      for (const { low, high } of [fillIn.tested, result.together, onLabel])
        expect([low < truth, truth < high]).toEqual([true, true]);
      expect(result.together.accuracy).toBeCloseTo(fillIn.tested.accuracy, 12);
      expect(result.sentences.headline).toMatch(/^The rule and the model together/);
      for (const { name, low, high } of totals.categories) {
        const total = app.rows.filter(({ topic }) => topic === name).length;
        expect([name, low < total && total < high]).toEqual([name, true]);
      }
    },
  );

  it('keep the accuracy that was aimed for', async () => {
    const app = await backlog(4000, 800);
    await app.fit();
    await app.addRule();
    await app.ask('predict.setFillIn', { accuracy: 0.85 });
    const lines = await app.predicted();
    const filled = [...lines.keys()].filter((row) => ['rule', 'model'].includes(lines[row]['decided by']));
    const right = filled.filter((row) => lines[row]['final category'] === app.rows[row].topic);
    expect(filled.length).toBeLessThan(3200);
    expect(right.length / filled.length).toBeGreaterThan(0.83);
  });

  it('apply to a later file, and a rule whose column it lacks is passed over and not counted', async () => {
    const app = await backlog(600, 300);
    await app.fit();
    const alone = (await app.ask('predict.summary', { of: 'sheet' })).fillIn.tested.accuracy;
    await app.ask('label.addCategories', { names: ['fuel'] });
    await app.addRule('fuel');
    const later = madeUp(200, 2);
    const open = (header: string, cells: (row: any) => unknown[]) =>
      app.ask('predict.openFile', { file: app.drop('later.csv', csv(header, later.map(cells))) });

    await open('hint,Shop', ({ hint, shop }) => [hint, shop.toUpperCase()]);
    expect((await app.predicted('file')).map((line) => line['final category'] === 'fuel')).toEqual(
      later.map(({ shop }) => shop === 'tesco'),
    );
    await open('id,hint', ({ id, hint }) => [id, hint]);
    const { totals, notes, fillIn } = await app.ask('predict.summary', { of: 'file' });
    expect([totals.rule, fillIn.tested.accuracy]).toEqual([0, alone]);
    expect(notes.map(({ code }) => code)).toContain('idle-rules');
  });

  it('promise nothing where a later file is full of rows for a rule that no label tested', async () => {
    const app = await backlog(600, 300);
    await app.fit();
    await app.ask('rules.add', {
      condition: { filters: [{ column: 'size', is: 'between', from: 20_000, to: null }] },
      category: 'car',
    });
    expect((await app.ask('predict.summary', { of: 'sheet' })).message).toContain('right');
    const later = madeUp(200, 2).map(({ hint, size }) => [hint, 4 * size]);
    await app.ask('predict.openFile', { file: app.drop('later.csv', csv('hint,size', later)) });
    const { message, basis } = await app.ask('predict.summary', { of: 'file' });
    expect([message, basis.at(-1)]).toEqual(['Fill in all 200 rows.', expect.stringContaining('untested')]);
  });

  it('give no label by way of an export, unless a person changed the answer', async () => {
    const app = await backlog(400, 100);
    await app.fit();
    await app.addRule('home');
    const exported = await app.exported('predict.export', formats[0]);
    expect(await app.bring(exported, {}, 'out.csv')).toMatchObject({ stored: 0, unchecked: 300 });
    const changed = edited(exported, (lines) => {
      const line = lines.find((each) => each['decided by'] === 'rule' && each.predicted !== 'home')!;
      line['final category'] = line.predicted;
    });
    expect((await app.bring(changed)).labels.new).toBe(1);
  });
});

describe('labelling a search’s matches', () => {
  const labelMatches = async (app: Awaited<ReturnType<typeof backlog>>) => {
    const asked = { view: { search: 'tesco food-like' }, withLabelled: false };
    const { total } = await app.ask('label.matches', { ...asked, start: 0 });
    await app.ask('label.giveMatches', { ...asked, total, except: [], category: 'food' });
  };

  it.each([25, 60])('adds no row to those that judge the model, after %i random checks', async (checked) => {
    const app = await backlog(1500, checked);
    await labelMatches(app);
    await app.fit();
    const { comparison } = await app.ask('compare.result', { fit: 1, allRows: false });
    expect(comparison.rows).toBe(checked);
  });

  it('lets those labels vouch for no rule, where hardly any row was labelled one by one', async () => {
    const app = await backlog(500, 6);
    await labelMatches(app);
    await app.addRule();
    await app.fit();
    expect((await app.ask('compare.result', { fit: 1, allRows: false })).together).toBeNull();
    const { message, basis, caveat } = await app.ask('predict.summary', { of: 'sheet' });
    expect([message, ...basis].join(' ')).not.toMatch(/at about|do not count here|right on \d+ of their/);
    expect(caveat.message).toContain('Such rows are the easiest');
  });

  it('states no accuracy from those labels, and no range narrower than they allow', async () => {
    const app = await backlog(500, 6);
    await labelMatches(app);
    await app.fit();
    const { sentences } = await app.ask('compare.result', { fit: 1, allRows: false });
    expect(Object.values(sentences).join(' ')).not.toMatch(/\d/);
    const { totals } = await app.ask('predict.summary', { of: 'sheet' });
    expect(totals.categories.length).toBeGreaterThan(1);
    for (const { low, high } of totals.categories) expect(high - low).toBeCloseTo(500 - totals.person);
  });

  it('promises of the rest what holds for the rest, though the easy rows are gone', async () => {
    const app = await backlog(6000, 1500);
    await app.fit();
    const before = (await app.ask('predict.summary', { of: 'sheet' })).fillIn.tested;
    const asked = { view: { search: 'food-like' }, withLabelled: false };
    const { total } = await app.ask('label.matches', { ...asked, start: 0 });
    await app.ask('label.giveMatches', { ...asked, total, except: [], category: 'food' });
    const lines = await app.predicted();
    const filled = [...lines.keys()].filter((row) => lines[row]['decided by'] === 'model');
    const truth =
      filled.filter((row) => lines[row]['final category'] === app.rows[row].topic).length / filled.length;
    expect(truth).toBeLessThan(before.low);
    // The model follows the hint in every fold, so its accuracy on the checked rows can be counted.
    const alike = app.rows.filter(
      ({ hint }, row) => hint !== 'food-like' && lines[row]['decided by'] === 'person',
    );
    const { accuracy, rows } = (await app.ask('predict.summary', { of: 'sheet' })).fillIn.tested;
    expect(rows).toBe(alike.length);
    expect(accuracy).toBeCloseTo(
      alike.filter(({ hint, topic }) => hint === `${topic}-like`).length / rows,
      12,
    );
    await app.ask('project.move', { direction: 'undo' });
    expect((await app.ask('predict.summary', { of: 'sheet' })).fillIn.tested).toEqual(before);
  });

  it('leaves them for the random check to ask about, without their label', async () => {
    const app = await backlog(500, 0);
    await labelMatches(app);
    const { next } = await app.ask('label.cards', { queue: { kind: 'random' }, count: 40 });
    expect(next.some(({ row }) => app.labels()[row] === 'food')).toBe(true);
    expect(next.filter(({ label }) => label !== null)).toEqual([]);
  });
});
