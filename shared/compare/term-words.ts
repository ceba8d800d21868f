/** What the automatic model made of the columns, in words. */
import { combinationPhrase, type Input } from '../effects/inputs';
import type { Design } from '../terms/design';
import { listed, plural, quoted } from '../words/format';

const MOST_NAMED = 3;

export const hasCombinations = ({ terms }: Design): boolean =>
  terms.some(({ shape }) => shape === 'combination');

/** Combinations are not counted, since most of a model's are slight. */
export function termsSentence(design: Design): string {
  const curved = [
    ...new Set(design.terms.flatMap(({ shape, columns }) => (shape === 'curve' ? columns : []))),
  ];
  const where = curved.length > MOST_NAMED ? plural(curved.length, 'column') : listed(curved.map(quoted));
  const found = [
    ...(curved.length > 0 ? [`${curved.length === 1 ? 'a curve' : 'curves'} in ${where}`] : []),
    ...(hasCombinations(design) ? ['columns that act together'] : []),
  ];
  return found.length > 0
    ? `The model found ${found.join(', and ')}.`
    : 'The model found no curve or combination that helps.';
}

/** For a model that has combinations. `mattering` are those that matter, strongest first. */
export function combinationsSentence(mattering: Input[][]): string {
  const named = mattering.slice(0, MOST_NAMED).map(combinationPhrase);
  if (named.length === 0) return 'No one combination stands out.';
  if (named.length === 1) return `The combination that matters is ${named[0]}.`;
  return `The strongest combinations are ${named.slice(0, -1).join('; ')}; and ${named.at(-1)}.`;
}
