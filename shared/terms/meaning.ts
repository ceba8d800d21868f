/** A text column, by what its texts mean: their vectors from a sentence encoder. */
import * as z from 'zod';
import { type EncoderName, encoderSchema, placeOf, Unread, writeVector } from '../meaning/meanings';
import { BLANK } from '../table/column';
import { quoted } from '../words/format';
import { oneColumn, type VectorsShape } from './shape';
import { growthOf, learnGrowth } from './words/growth';
import { textLength } from './words/words';

const schema = z.object({
  shape: z.literal('meaning'),
  columns: oneColumn,
  encoder: encoderSchema,
  /** The numbers in a vector. */
  size: z.int().positive().multipleOf(4),
  /** What each row is scaled to. */
  length: z.number().positive(),
  /** With this, a row's length grows with its words; see words/growth.ts. */
  usualWords: z.number().positive().optional(),
});

export type Meaning = z.infer<typeof schema>;

const shape: VectorsShape<Meaning> = {
  storage: 'vectors',

  learn(column, _, learning) {
    const { workspace, columns, meaningShares } = learning;
    const share = meaningShares?.get(column.name);
    if (!share || column.kind !== 'text') return [];
    const { encoder, size } = workspace.meanings[0];
    const length = textLength(columns, share);
    return [
      { shape: 'meaning', columns: [column.name], encoder, size, length, ...learnGrowth(column, learning) },
    ];
  },

  suits: ({ columns }, summaryOf) => summaryOf(columns[0])?.kind === 'text',
  size: ({ size }) => size,
  phrase: ({ columns }) => `the meaning of ${quoted(columns[0])}`,
  featureName: (_, feature) => `direction ${feature + 1}`,

  write({ columns, encoder, size, length, usualWords }, { first }, { workspace, column, rows }, to) {
    const texts = column<'text'>(columns[0]);
    const { codes, levels } = texts;
    const growth = growthOf(workspace, texts, usualWords);
    const meanings = workspace.meanings.find((each) => each.encoder.id === encoder.id);
    const find = (text: string) => (meanings ? placeOf(meanings, text) : -1);
    if (meanings?.count && meanings.size !== size) throw new RangeError('A term does not fit its encoder.');
    for (let at = 0; at < rows.length; at++) {
      const text = codes[rows[at]] === BLANK ? '' : levels[codes[rows[at]]];
      if (text === '') continue;
      const place = find(text);
      // Rows are scored a stretch at a time, so the whole column is asked for.
      if (!meanings || place < 0)
        throw new Unread(
          encoder,
          levels.filter((level) => find(level) < 0),
        );
      writeVector(
        meanings,
        place,
        to.values,
        at * to.count + first - to.firstFeature,
        length * growth(rows[at]),
      );
    }
  },

  carry(old, term, carry) {
    if (old.encoder.id !== term.encoder.id) return;
    for (let feature = 0; feature < term.size; feature++) carry(feature, feature, old.length / term.length);
  },
};

export const encodersOf = ({ terms }: { terms: readonly { shape: string }[] }): EncoderName[] =>
  terms.filter((term): term is Meaning => term.shape === 'meaning').map(({ encoder }) => encoder);

export const meaning = { schema, ...shape };
