import { expect, test } from 'vitest';
import { tellingWords } from '@shared/explanation/telling-words';
import { expandRow } from '@shared/kernel/design-matrix';
import { encodeTraining } from '@shared/model/encoded';
import { fitModels } from '@shared/model/fit';
import { predictHeldOut } from '@shared/model/held-out';
import { modelSchema } from '@shared/model/model';
import { Objective } from '@shared/model/objective';
import { predictProbabilities, predictScores } from '@shared/model/predict';
import { setFinder, singletons } from '@shared/model/sets';
import { solve } from '@shared/model/solve';
import { termScores } from '@shared/model/term-scores';
import { writeStartFromMultinomial } from '@shared/model/texts/rest-start';
import { withMeaning } from '@shared/model/texts/with-meaning';
import { reweighted } from '@shared/model/training';
import { seededRandom } from '@shared/random/random';
import { foldRounds } from '@shared/sample/splits';
import { categoryInWords } from '@shared/sample/texts';
import { designMatrix } from '@shared/terms/matrix';
import { workspaceThatRead } from '../meaning/read';
import { ticketRows } from '../meaning/tickets';

const options = { methods: ['multinomial'], penalty: 'auto' } as const;
const upTo = (count: number, first = 0) => Int32Array.from({ length: count }, (_, at) => first + at);

/** The first `labelled` rows are learned from. */
async function setUp(rows: string[][], labelled = rows.length, { named = true, unlabelled = false } = {}) {
  const classes = [...new Set(rows.map(([, label]) => label))];
  const column = { kind: 'text', name: 'text', codes: upTo(rows.length), levels: rows.map(([text]) => text) };
  const labels = Int32Array.from(rows, ([, label]) => classes.indexOf(label));
  const others = upTo(rows.length - labelled, labelled);
  const descriptions = classes.map((name) => (named ? categoryInWords(name) : ''));
  const texts = { byMeaning: true, descriptions, unlabelled: unlabelled ? others : upTo(0) };
  const training = {
    columns: [column],
    classes,
    rows: upTo(labelled),
    labels: labels.slice(0, labelled),
    weights: null,
    texts,
  };
  const workspace = await workspaceThatRead([...column.levels, ...descriptions]);
  const chances = (model) => {
    const all = predictProbabilities(workspace, model, training.columns, others);
    return Array.from(others, (row, at) => all[at * classes.length + labels[row]]);
  };
  return { workspace, training, chances };
}

const mean = (values: number[]) => values.reduce((total, value) => total + value) / values.length;
const shapesOf = (model) => model.design.terms.map(({ shape }) => shape);

test('texts that share no word with the labelled ones are sorted by their meaning', async () => {
  const { workspace, training, chances } = await setUp([...ticketRows(0, 3), ...ticketRows(3)], 9, {
    named: false,
  });
  const [model] = fitModels(workspace, training, options);
  const [plain] = fitModels(workspace, { ...training, texts: undefined }, options);
  expect([shapesOf(model), shapesOf(plain)]).toEqual([['words', 'meaning'], ['words']]);
  expect(chances(model).filter((chance) => chance > 0.5).length).toBeGreaterThanOrEqual(13);
  expect(chances(plain).filter((chance) => chance > 0.5).length).toBeLessThan(9);
  expect(modelSchema.safeParse(model).success).toBe(true);
});

test('the categories’ names are evidence, and so are unlabelled rows', async () => {
  const sureness = async (given) => {
    const { workspace, training, chances } = await setUp([...ticketRows(0, 1), ...ticketRows(1)], 3, given);
    return mean(chances(fitModels(workspace, training, options)[0]));
  };
  const [bare, named] = [await sureness({ named: false }), await sureness({})];
  expect(named).toBeGreaterThan(bare + 0.05);
  expect(await sureness({ unlabelled: true })).toBeGreaterThan(named + 0.02);
});

test('a name stands as words, and a code as nothing', () => {
  expect(['card_arrival', 'LostCard', 'B2', '7'].map((name) => categoryInWords(name))).toEqual([
    'card arrival',
    'Lost Card',
    '',
    '',
  ]);
  expect(categoryInWords('B2', 'late parcels')).toBe('late parcels');
});

test('a script that the encoder does not know gets exactly the model of its words', async () => {
  const random = seededRandom(1);
  const word = (first: number) => String.fromCodePoint(0x1200 + first + Math.floor(8 * random())).repeat(3);
  const rows = Array.from({ length: 60 }, (_, row) => [
    `${word(8 * (row % 3))} ${word(30)} ${word(40)}`,
    `k${row % 3}`,
  ]);
  const { workspace, training } = await setUp(rows);
  expect(fitModels(workspace, training, options)).toEqual(
    fitModels(workspace, { ...training, texts: undefined }, options),
  );
});

test('with labels dealt at random, held-out rows are only guessed', async () => {
  const random = seededRandom(2);
  const said = ticketRows().map(([text]) => text);
  const rows = said.flatMap((first, at) =>
    said.slice(0, at).map((second) => [`${first}, and ${second}`, `topic ${Math.floor(30 * random())}`]),
  );
  const { workspace, training } = await setUp(rows);
  const [splits] = foldRounds({ training, groups: null, counted: false }, 5, 1, 1);
  // A model that has seen every row, as Possible mistakes offers one to start from.
  const start = fitModels(workspace, training, { ...options, penalty: 0.01 });
  const chances = [
    ...predictHeldOut(workspace, training, splits, { ...options, penalty: 0.01, start }),
  ].flatMap(({ split, probabilities }) =>
    Array.from(splits[split].test, (row, at) => probabilities[30 * at + training.labels[row]]),
  );
  expect(chances).toHaveLength(rows.length);
  expect(mean(chances)).toBeLessThan(2 / 30);
});

test.each([2, 3, 10])(
  'with %i categories and two texts, the kernel’s scores and gradient are right',
  async (classCount) => {
    const rows = [...ticketRows(), ...ticketRows(), ...ticketRows()].map(([text], row) => [
      text,
      `k${row % classCount}`,
    ]);
    const { workspace, training } = await setUp(rows);
    const [text] = training.columns;
    const columns = [text, { ...text, name: 'other', codes: text.codes.slice().reverse().fill(-1, 0, 5) }];
    const shares = new Map(columns.map(({ name }) => [name, 0.6]));
    const added = new Float64Array(384 * classCount);
    const pulls = new Map(columns.map(({ name }) => [name, { strength: 3, added }]));
    const encoded = encodeTraining(workspace, {
      ...reweighted({ ...training, columns }, null),
      meaningShares: shares,
      pulls,
    });
    const objective = new Objective(encoded, 'multinomial', 0.5);
    const { width } = objective.pass;
    const random = seededRandom(3);
    const [weights, gradient, spare] = [objective.vector(), objective.vector(), objective.vector()];
    weights.forEach((_, at) => (weights[at] = random() - 0.5));

    objective.pass.predict('scores', weights);
    for (const row of [0, 33, 71]) {
      const products = [...expandRow(encoded.matrix, row)].map(
        ([feature, value]) => value * weights[feature * width],
      );
      expect(objective.pass.answers[row * width]).toBeCloseTo(mean(products) * products.length, 5);
    }
    objective.evaluate(weights, gradient);
    const lastScore = classCount === 2 ? 0 : classCount - 1;
    for (const feature of [1, 384, 385, 768].map((back) => encoded.matrix.featureCount - back)) {
      const at = feature * width + lastScore;
      const valueAt = (step: number) => {
        weights[at] += step;
        const value = objective.evaluate(weights, spare);
        weights[at] -= step;
        return value;
      };
      expect(gradient[at]).toBeCloseTo((valueAt(0.1) - valueAt(-0.1)) / 0.2, 3);
    }
  },
);

test('beside other columns, the terms add up to the scores', async () => {
  const { workspace, training } = await setUp(ticketRows());
  const amount = {
    kind: 'number',
    name: 'amount',
    values: Float64Array.from(training.rows, (row) => row % 5),
  };
  const columns = [amount, ...training.columns];
  const [model] = fitModels(workspace, { ...training, columns }, { ...options, automatic: true });
  expect(shapesOf(model)).toContain('meaning');
  const terms = termScores(workspace, { ...model, width: 3 }, columns, training.rows);
  predictScores(workspace, model, columns).forEach((score, at) =>
    expect(terms.reduce((total, scores) => total + scores[at], model.weights[at % 3])).toBeCloseTo(score, 4),
  );
});

/** Each row is about two of the three topics, and every other row is asked as a question. */
async function withSeveralCategories() {
  const tickets = ticketRows();
  const pairs = tickets.flatMap((first, at) =>
    [8, 11, 13].map((apart) => [first, tickets[(at + apart) % 24]]),
  );
  const isAsked = (row: number) => row % 2 === 0;
  const rows = pairs.map(([[first, topic], [second]], row) => [
    `${first} and ${second}${isAsked(row) ? '?' : '.'}`,
    topic,
  ]);
  const tried = ['my parcel is late?', 'my parcel is late.', 'my parcel is late '.repeat(50)];
  const { workspace, training } = await setUp(
    [...rows, ...tried.map((text) => [text, 'delivery'])],
    rows.length,
  );
  const classes = [...training.classes, 'question'];
  const sets = singletons(classes.length);
  const placeOf = setFinder(sets);
  const codes = Int32Array.from(pairs, (pair, row) =>
    placeOf([...pair.map(([, topic]) => classes.indexOf(topic)).sort(), ...(isAsked(row) ? [3] : [])]),
  );
  const texts = { ...training.texts, descriptions: classes.map(() => '') };
  const several = { ...training, classes, texts, several: { codes, sets } };
  const [model] = fitModels(workspace, several, { methods: ['oneVsRest'], penalty: 0.01 });
  return { workspace, model, columns: training.columns, tried: upTo(tried.length, rows.length) };
}

test('with several categories to a row, a question mark can tell one of them', async () => {
  const { workspace, model, columns, tried } = await withSeveralCategories();
  const chances = predictProbabilities(workspace, modelSchema.parse(model), columns, tried);
  expect(chances[3]).toBeGreaterThan(chances[4 + 3] + 0.3);
  const [{ categories }] = tellingWords(workspace, model);
  expect(categories[3].words[0]).toBe('?');
  expect(categories.flatMap(({ words }) => words).join()).not.toContain('^');
});

test('with several categories to a row, a longer text has longer features, up to a limit', async () => {
  const { workspace, model, columns, tried } = await withSeveralCategories();
  const { length, usualWords } = model.design.terms[1];
  const { values } = designMatrix(workspace, model.design, columns, tried).text.vectors;
  const growth = (row: number) => Math.hypot(...values.subarray(384 * row, 384 * (row + 1))) / length;
  // Four words, the opening and the question mark.
  expect(growth(0)).toBeCloseTo((6 / usualWords) ** 0.25, 5);
  expect(growth(2)).toBeCloseTo(1.5, 5);
});

test('one-vs-rest starts near its optimum from multinomial’s weights, and ends there', async () => {
  const { workspace, training } = await setUp(ticketRows());
  const encoded = encodeTraining(workspace, withMeaning(workspace, reweighted(training, null), 0));
  const multinomial = solve(encoded, 'multinomial', 0.01, undefined, {});
  const cold = solve(encoded, 'oneVsRest', 0.01, undefined, {});
  expect(solve(encoded, 'oneVsRest', 0.01, multinomial, {}).objective).toBeCloseTo(cold.objective, 3);

  const objective = new Objective(encoded, 'oneVsRest', 0.01);
  const weights = objective.vector();
  writeStartFromMultinomial(objective, multinomial, weights);
  expect(objective.evaluate(weights, objective.vector())).toBeLessThan(1.2 * cold.objective);
});
