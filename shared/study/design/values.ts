/** The values of a column at which odds ratios and probabilities are given, and made-up rows that hold them. */
import { crossTabulate } from '../../crosstab/crosstab';
import type { CategoryColumn, ValueColumn } from '../../table/column';
import { dateText } from '../../table/dates';
import { distinctValues, heldQuantile } from '../../terms/quantiles';
import { figure } from '../../words/format';
import { columnNamed, sortedColumn, type Study, type StudyColumn } from '../study';
import { type Regressor, type StudyTerm, termsOf } from './terms';

/** A number, a date's day, or a category's name. */
export type Value = number | string;
/** By column name. */
export type Setting = Map<string, Value>;

/** An interaction is shown at the quartiles of a number, or at so many of a category column's commonest values. */
const [QUARTILES, MOST_GIVEN] = [[0.25, 0.5, 0.75], 8];

export const mainEffects = (regressors: Regressor[]): StudyTerm[] =>
  termsOf(regressors).filter(({ column }) => column !== null);

export const hasCurve = (regressors: Regressor[], name: string): boolean =>
  regressors.some(({ term: { learned } }) => learned.shape === 'spline' && learned.columns[0] === name);

export function labelOf({ column }: StudyTerm, value: Value): string {
  if (typeof value === 'string') return value;
  if (column?.kind === 'date') return dateText(value);
  // A year has no separator of thousands.
  return Number.isInteger(value) && Math.abs(value) < 1e4 ? String(value) : figure(value, 12);
}

/** To about a fiftieth of a span or finer, and whole numbers stay whole. */
function rounded(value: number, span: number): number {
  const unit = 10 ** Math.floor(Math.log10(span / 20));
  return unit > 0 ? Number((Math.round(value / unit) * unit).toPrecision(15)) : value;
}

/** Round values near some quantiles of a number or date, rising. A column with about as few values gives them all. */
export function quantileValues(study: Study, name: string, shares: number[]): number[] {
  const all = sortedColumn(study, name);
  const lowest = distinctValues(all, shares.length + 1);
  if (lowest.length <= shares.length) return [...lowest];
  let held = shares.map((share) => heldQuantile(all, share));
  // Nearly all rows have one value, so each different value counts once.
  if (new Set(held).size < 2) {
    const distinct = distinctValues(all);
    held = shares.map((share) => distinct[Math.round(share * (distinct.length - 1))]);
  }
  const span = held[held.length - 1] - held[0];
  return [...new Set(held.map((value) => rounded(value, span)))];
}

/** A category column's baseline, or a number's median. */
export function typicalValue(study: Study, { name, baseline, featureNames }: StudyTerm): Value {
  if (baseline !== null) return featureNames[baseline] ?? '';
  const all = sortedColumn(study, name);
  return rounded(heldQuantile(all, 0.5), heldQuantile(all, 0.9) - heldQuantile(all, 0.1));
}

/** The baseline and the values that have a line, in their order. Past `most`, the commonest. */
export function categoryValues(term: StudyTerm, regressors: Regressor[], most = Infinity): string[] {
  const lines = new Set(
    regressors.flatMap((regressor) => (regressor.term === term ? regressor.feature : [])),
  );
  const shares = term.column?.kind === 'category' ? term.column.shares : [];
  return [...term.featureNames.keys()]
    .filter((feature) => lines.has(feature) || feature === term.baseline)
    .sort((a, b) => shares[b] - shares[a])
    .slice(0, most)
    .sort((a, b) => a - b)
    .map((feature) => term.featureNames[feature] ?? '');
}

/** One column of an interaction, seen at some values of the other. */
export interface Across {
  focus: StudyTerm;
  other: StudyTerm;
  values: Value[];
  /** Whether the rows can say anything of this value of the focus at this value of the other. */
  isSeen(own: Value, given: Value): boolean;
}

/** Two category columns need a row with both values. A number needs to vary among the rows of a value. */
function seenPairs({ rows }: Study, own: StudyColumn, other: StudyColumn): Across['isSeen'] {
  const placeOf = ({ levels }: CategoryColumn, value: Value) => levels.indexOf(String(value));
  function varyingIn(category: CategoryColumn, { values }: ValueColumn) {
    const firsts = new Map<number, number>();
    const varying = new Set<number>();
    for (const row of rows) {
      const code = category.codes[row];
      if (!firsts.has(code)) firsts.set(code, values[row]);
      else if (firsts.get(code) !== values[row]) varying.add(code);
    }
    return (value: Value) => varying.has(placeOf(category, value));
  }
  if (own.kind === 'category') {
    if (other.kind !== 'category') return varyingIn(own, other);
    const { counts } = crossTabulate(own, other, rows);
    return (value, given) => counts[placeOf(own, value)][placeOf(other, given)] > 0;
  }
  if (other.kind !== 'category') return () => true;
  const varies = varyingIn(other, own);
  return (_, given) => varies(given);
}

/** Each interaction both ways round. The first way has a number as its focus, if there is one. */
export function viewsAcross(study: Study, regressors: Regressor[]): [Across, Across][] {
  const mains = mainEffects(regressors);
  const view = (focus: StudyTerm, other: StudyTerm): Across => ({
    focus,
    other,
    values:
      other.baseline === null
        ? quantileValues(study, other.name, QUARTILES)
        : categoryValues(other, regressors, MOST_GIVEN),
    isSeen: seenPairs(study, columnNamed(study, focus.name), columnNamed(study, other.name)),
  });
  return termsOf(regressors).flatMap(({ learned }): [Across, Across][] => {
    if (learned.shape !== 'interaction') return [];
    const [a, b] = learned.columns.flatMap((name) => mains.filter((term) => term.name === name));
    const numberFirst = a.baseline !== null && b.baseline === null;
    return [numberFirst ? [view(b, a), view(a, b)] : [view(a, b), view(b, a)]];
  });
}

/** A column of so many rows, which hold the given values. */
export function columnOf(like: StudyColumn, length: number, valueAt: (row: number) => Value): StudyColumn {
  if (like.kind !== 'category') {
    const values = new Float64Array(length);
    for (let row = 0; row < length; row++) values[row] = valueAt(row) as number;
    return { ...like, values };
  }
  const codeOf = new Map<Value, number>(like.levels.map((level, code) => [level, code]));
  return { ...like, codes: new Int32Array(length).map((_, row) => codeOf.get(valueAt(row)) ?? 0) };
}
