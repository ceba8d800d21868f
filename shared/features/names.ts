import { type Encoding, layoutOf } from './encoding';

export interface Feature {
  /** Null for the intercept. */
  column: string | null;
  kind: 'intercept' | 'number' | 'was-blank' | 'value' | 'month' | 'weekday' | 'word' | 'piece' | 'pair';
  /** The value, word, piece or pair. Null for a blank value and for the other kinds. */
  name: string | null;
}

/** Every feature, in the order of a model's weights. */
export function namedFeatures(encoding: Encoding): Feature[] {
  const { numbers, categories, texts } = layoutOf(encoding);
  const features: Feature[] = [{ column: null, kind: 'intercept', name: null }];
  for (const { part } of numbers) {
    features.push({ column: part.column, kind: 'number', name: null });
    if (part.blankShare > 0) features.push({ column: part.column, kind: 'was-blank', name: null });
  }
  for (const { part } of categories)
    for (const name of part.values) features.push({ column: part.column, kind: part.aspect, name });
  for (const { part } of texts) {
    const { column, words, pieces, pairs } = part;
    for (const name of words) features.push({ column, kind: 'word', name });
    for (const name of pieces) features.push({ column, kind: 'piece', name });
    for (let at = 0; at < pairs.length; at += 2)
      features.push({ column, kind: 'pair', name: `${words[pairs[at]]} ${words[pairs[at + 1]]}` });
  }
  return features;
}
