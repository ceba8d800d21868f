/** What the automatic model made of the columns, in words. */
import type { Design } from '../terms/design';
import { listed, plural, quoted } from '../words/format';

const MOST_NAMED = 3;

export function termsSentence({ terms }: Design): string {
  const curved = [...new Set(terms.flatMap(({ shape, columns }) => (shape === 'curve' ? columns : [])))];
  const combinations = terms.filter(({ shape }) => shape === 'combination').length;
  const where = curved.length > MOST_NAMED ? plural(curved.length, 'column') : listed(curved.map(quoted));
  const found = [
    ...(curved.length > 0 ? [`${curved.length === 1 ? 'a curve' : 'curves'} in ${where}`] : []),
    ...(combinations > 0 ? [`${plural(combinations, 'combination')} of columns`] : []),
  ];
  return found.length > 0
    ? `The model found ${found.join(', and ')}.`
    : 'No curve or combination earned a place.';
}
