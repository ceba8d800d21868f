/** The categories that are totalled, and under which of them a cell counts. */
import type { Categories } from '../../fits/recoding';
import type { Ruled } from '../../rules/matches';
import type { CategoryColumn } from '../../table/column';
import { categoriesOf, splitPicks } from '../../table/picks';

export interface Totalled {
  /** The labels' categories, then any that only the model or a rule has. */
  names: string[];
  /** Where a row can count under several, so that the totals add up to more than the rows. */
  separator?: string;
}

export const placesIn = ({ names, separator }: Totalled, cell: string): number[] =>
  (separator ? splitPicks(cell, separator) : [cell]).map((name) => names.indexOf(name));

export function totalledOf(
  labels: CategoryColumn | null,
  categories: Categories,
  ruled: Ruled | null,
): Totalled {
  const separator = labels?.picks?.separator ?? categories.several?.separator;
  const ofRules = (ruled?.levels ?? []).flatMap((cell) => (separator ? splitPicks(cell, separator) : cell));
  return {
    names: [...new Set([...(labels ? categoriesOf(labels) : []), ...categories.names, ...ofRules])],
    separator,
  };
}
