/** Categories: one 0/1 feature for each value that training saw, blank included. */
import type { Design } from '../kernel/design';
import type { Workspace } from '../kernel/workspace';
import { sum } from '../sum';
import { BLANK, type CodedColumn, type DateColumn } from '../table/column';
import { calendar, calendarCodes } from './date';
import type { CategoryPart, Placed } from './encoding';

type Source = CodedColumn | DateColumn;

/** The cell at a position of `rows` is `codes[indexes[position]]`, an index into `levels`. */
function cellsOf(column: Source, aspect: CategoryPart['aspect'], rows: Int32Array) {
  if (column.kind !== 'date') return { codes: column.codes, indexes: rows, levels: column.levels };
  const period = aspect === 'month' ? 'month' : 'weekday';
  return {
    codes: calendarCodes(column, period, rows),
    indexes: rows.map((_, at) => at),
    levels: calendar[period],
  };
}

export function learnCategory(
  column: Source,
  aspect: CategoryPart['aspect'],
  rows: Int32Array,
  weights: Float64Array,
): CategoryPart {
  const { codes, indexes, levels } = cellsOf(column, aspect, rows);
  const totals = new Float64Array(levels.length + 1);
  for (let at = 0; at < rows.length; at++) {
    const code = codes[indexes[at]];
    totals[code === BLANK ? levels.length : code] += weights[at];
  }
  const total = sum(totals);
  return {
    column: column.name,
    aspect,
    values: [...levels, null].filter((_, level) => totals[level] > 0),
    shares: totals.filter((part) => part > 0).map((part) => part / total),
  };
}

/** Where each value stands among the part's features. */
export function valuePlaces(workspace: Workspace, part: CategoryPart): Map<string | null, number> {
  return workspace.remember(part, () => new Map(part.values.map((value, place) => [value, place])));
}

export function encodeCategory(
  workspace: Workspace,
  design: Design,
  { part, first }: Placed<CategoryPart>,
  position: number,
  column: Source,
  rows: Int32Array,
): void {
  const { codes, indexes, levels } = cellsOf(column, part.aspect, rows);
  const places = valuePlaces(workspace, part);
  const { codes: to, codeCount, featureCount } = design;
  // Filled on first use; 0 is the intercept and so never a value's feature.
  const features = new Int32Array(levels.length + 1);
  for (let at = 0; at < rows.length; at++) {
    const code = codes[indexes[at]];
    if (features[code + 1] === 0) {
      const place = places.get(code === BLANK ? null : levels[code]);
      features[code + 1] = place === undefined ? featureCount : first + place;
    }
    to[at * codeCount + position] = features[code + 1];
  }
}
