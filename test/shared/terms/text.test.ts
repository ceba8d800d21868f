import { designMatrix } from '@shared/terms/matrix';
import { learnDesign } from '@shared/terms/design';
import { expandRow } from '@shared/kernel/design-matrix';
import { createWorkspace } from '@shared/kernel/workspace';
import { wordEffects } from '@shared/model/word-effects';
import { fitModels } from '@shared/model/fit';
import { predictProbabilities } from '@shared/model/predict';
import { expect, test } from 'vitest';
import { coded, trainingOf, upTo } from '../model/tables';

const workspace = createWorkspace();
const text = (cells: (string | null)[], name = 'text') => coded(name, cells, 'text');
const learn = (columns, rows: number) =>
  learnDesign({ workspace, columns, rows: upTo(rows), weights: new Float64Array(rows).fill(1) });

test.each([
  ['My CARD, it’s “lost”!', ['my', 'card', "it's", 'lost']],
  ['Ｗie heiß?\n5,50€ 👍', ['wie', 'heiß', '5,50', '€', '👍']],
  ['今天天气', ['今天', '天气']],
  ['constructor __proto__ ...', ['constructor', '__proto__']],
])('%j is cut into words', (cell, words) => {
  expect(learn([text([cell])], 1).terms[0].words).toEqual(words);
});

/** The formula of docs/methods/model.md, with a column for every word, pair and piece. */
function plainFeatures(training: string[], cell: string): Map<string, number> {
  const wordsOf = (line: string) => line.split(' ');
  const pairsOf = (line: string) =>
    wordsOf(line)
      .slice(1)
      .map((word, at) => `${wordsOf(line)[at]}+${word}`);
  const piecesOf = (word: string) =>
    new Set(
      [2, 3, 4, 5].flatMap((size) =>
        [...` ${word} `]
          .map((_, at) => `#${` ${word} `.slice(at, at + size)}`)
          .filter((piece) => piece.length > size),
      ),
    );
  const held = (term: string) =>
    training
      .flatMap((line) => [...new Set([...wordsOf(line), ...pairsOf(line)])])
      .filter((own) => own === term || (!own.includes('+') && piecesOf(own).has(term))).length;
  const rarity = (term: string) =>
    held(term) < (term.includes('+') ? 2 : 1)
      ? 0
      : 1 + Math.log((1 + training.length) / (1 + Math.min(held(term), training.length)));

  const uses = [...wordsOf(cell), ...pairsOf(cell)];
  const features = new Map<string, number>();
  let squares = 0;
  for (const use of new Set(uses)) {
    for (const term of use.includes('+') ? [use] : [use, ...piecesOf(use)]) {
      const value =
        (1 + Math.log(uses.filter((other) => other === use).length)) *
        (term === use ? 1 : 0.6) *
        rarity(term);
      features.set(term, (features.get(term) ?? 0) + value);
      squares += value * value;
    }
  }
  return new Map([...features].map(([term, value]) => [term, value / Math.sqrt(squares)]));
}

test('rows meet training rows as they would with every feature written out, which is all that a ridge fit sees', () => {
  const training = [
    'my card is lost',
    'lost cards lost my card',
    'the transfer is late',
    'is my transfer lost',
  ];
  const cells = [...training, 'transferring my cart', 'my card my card'];
  const columns = [text(cells)];
  const matrix = designMatrix(workspace, learn(columns, 4), columns, upTo(cells.length));
  const product = (a, b) => [...a].reduce((sum, [feature, value]) => sum + value * (b.get(feature) ?? 0), 0);
  cells.forEach((cell, row) =>
    training.forEach((other, at) => {
      const expected = product(plainFeatures(training, cell), plainFeatures(training, other));
      expect(product(expandRow(matrix, row), expandRow(matrix, at)) - 1).toBeCloseTo(expected, 12);
    }),
  );
});

test('two text columns keep their words apart, and a misspelt word counts by its pieces', () => {
  const columns = [
    text(['refund', 'delivery', null, '?!'], 'subject'),
    text(['delivery', 'refund', 'hello', 'hello'], 'body'),
  ];
  const [model] = fitModels(workspace, trainingOf(columns, [...'abcc']), {
    methods: ['multinomial'],
    penalty: 0.03,
  });
  const found = predictProbabilities(workspace, model, [
    text(['refunnd', null], 'subject'),
    text([null, 'refunnd'], 'body'),
  ]);
  expect(Math.min(found[0], found[4])).toBeGreaterThan(0.5);
  const [subject, body] = wordEffects(workspace, model);
  expect(subject.effects[3 * subject.ngrams.indexOf('refund')]).toBeGreaterThan(0);
  expect(body.effects[3 * body.ngrams.indexOf('refund')]).toBeLessThan(0);
});
