/** What a model reads of a row, as a person would name it: a column with its twins, or one side of a date. */
import type { Axis } from '../terms/axis';
import type { Design } from '../terms/design';
import type { Term } from '../terms/shapes';
import { listed, quoted } from '../words/format';

/** A date is read in all four ways. Any other column has just its value. */
export const readings = ['value', 'time of day', 'weekday', 'month'] as const;
export type Reading = (typeof readings)[number];

export interface Input {
  column: string;
  reads: Reading;
  /** Later columns that say the same. */
  twins: string[];
}

export const readingOf = ({ reads }: Axis): Reading => (reads === 'category' ? 'value' : reads);

/** “age”, or the weekday of “opened” */
export const inputPhrase = ({ column, reads }: Pick<Input, 'column' | 'reads'>): string =>
  reads === 'value' ? quoted(column) : `the ${reads} of ${quoted(column)}`;

/** For an axis of a chart or a list of choices. */
export const inputTitle = ({ column, reads }: Pick<Input, 'column' | 'reads'>): string =>
  reads === 'value' ? column : `${column} (${reads})`;

/** “age” with “plan” and “calls” */
export const combinationPhrase = ([first, ...others]: Pick<Input, 'column' | 'reads'>[]): string =>
  `${inputPhrase(first)} with ${listed(others.map(inputPhrase))}`;

export const risingOnce = (places: number[]): number[] => [...new Set(places)].sort((a, b) => a - b);

/** The inputs of a design. `twins` gives, for a column that repeats another, that one's name. */
export function inputsOf({ terms, axes }: Design, twins: ReadonlyMap<string, string>) {
  const inputs: Input[] = [];
  const places = new Map<string, number>();
  function placeOf(name: string, reads: Reading): number {
    const column = twins.get(name) ?? name;
    const key = `${reads} ${column}`;
    if (!places.has(key)) {
      const own = [...twins].flatMap(([twin, first]) => (first === column ? twin : []));
      places.set(key, inputs.push({ column, reads, twins: own }) - 1);
    }
    return places.get(key) ?? 0;
  }
  const ofAxis = axes.map((axis) => placeOf(axis.column, readingOf(axis)));
  function placesOf(term: Term): number[] {
    if (term.shape === 'combination') return risingOnce(term.axes.map((axis) => ofAxis[axis]));
    if (term.shape === 'curve') return [ofAxis[term.axis]];
    return [placeOf(term.columns[0], term.shape === 'date-part' ? term.period : 'value')];
  }
  return { inputs, ofAxis, ofTerm: terms.map(placesOf) };
}
