/** Odds ratios that no one coefficient gives: each sets two made-up rows against each other. */
import { expandRow } from '../../kernel/design-matrix';
import { contrastOf, writeTerms } from '../design/matrix';
import { type StudyTerm, termsOf } from '../design/terms';
import { typicalStep, originAndUnitOf } from '../design/units';
import {
  type Across,
  categoryValues,
  columnOf,
  hasCurve,
  labelOf,
  mainEffects,
  quantileValues,
  type Setting,
  typicalValue,
  type Value,
  viewsAcross,
} from '../design/values';
import type { Contrast } from '../fit/algebra';
import type { Fitted } from '../fit/fit';
import type { Comparison } from '../result';
import { columnNamed } from '../study';
import type { Wanted } from './effects';

const ALONG_A_CURVE = [0.1, 0.25, 0.5, 0.75, 0.9];
/** A category column with more values is not the focus of its interaction. */
const MOST_FOCUS_VALUES = 12;

export type ComparisonLine = Pick<Comparison, 'column' | 'level' | 'against' | 'given'>;

/** A move of one column. `units` is how many of the line's units it spans. */
interface Move extends Pick<Comparison, 'level' | 'against'> {
  from: Value;
  to: Value;
  units: number;
}

function movesOf({ study, likelihood: { matrix } }: Fitted, term: StudyTerm): Move[] {
  const from = typicalValue(study, term);
  if (typeof from === 'number' && !hasCurve(matrix.regressors, term.name)) {
    const units = typicalStep(term);
    return [
      { from, to: from + units * originAndUnitOf(term.column).unit, units, level: null, against: null },
    ];
  }
  const values: Value[] =
    typeof from === 'string'
      ? categoryValues(term, matrix.regressors)
      : quantileValues(study, term.name, ALONG_A_CURVE);
  return values
    .filter((to) => to !== from)
    .map((to) => ({ from, to, units: 1, level: labelOf(term, to), against: labelOf(term, from) }));
}

/** For each equation. Columns that `setting` lacks are at their typical values. */
function contrastsOf(
  { study, likelihood }: Fitted,
  term: StudyTerm,
  move: Move,
  setting: Setting,
): Contrast[] {
  const { workspace, matrix } = likelihood;
  const moved = matrix.regressors.filter((each) => each.term.learned.columns.includes(term.name));
  const read = new Set(moved.flatMap((each) => each.term.learned.columns));
  const columns = mainEffects(matrix.regressors)
    .filter(({ name }) => read.has(name))
    .map((main) => {
      const held = setting.get(main.name) ?? typicalValue(study, main);
      const values = main === term ? [move.from, move.to] : [held, held];
      return columnOf(columnNamed(study, main.name), 2, (row) => values[row]);
    });
  const gains = workspace.scoped(() => {
    const { written, placeOf } = writeTerms(
      workspace,
      { columns, rows: Int32Array.of(0, 1) },
      termsOf(moved),
    );
    const [from, to] = [expandRow(written, 0), expandRow(written, 1)];
    return moved.map(placeOf).map((place) => ((to.get(place) ?? 0) - (from.get(place) ?? 0)) / move.units);
  });
  return Array.from({ length: matrix.equations }, (_, equation) => {
    const sums = new Map<number, number>();
    for (const [at, regressor] of moved.entries())
      for (const [place, factor] of gains[at] === 0
        ? []
        : contrastOf(matrix, regressor, equation, 'asWritten'))
        sums.set(place, (sums.get(place) ?? 0) + factor * gains[at]);
    return [...sums];
  });
}

/** Each line with what it wants of each equation. */
export function comparisonsOf(fitted: Fitted): { line: ComparisonLine; wanted: Wanted[] }[] {
  const { study, likelihood } = fitted;
  const { regressors } = likelihood.matrix;
  const compare = (term: StudyTerm, move: Move, setting: Setting, given: Comparison['given']) => ({
    line: { column: term.name, level: move.level, against: move.against, given },
    wanted: contrastsOf(fitted, term, move, setting).map((contrast) => ({ contrast, step: move.units })),
  });
  const across = ({ focus, other, values, isSeen }: Across) => {
    const moves = movesOf(fitted, focus);
    return (moves.length < MOST_FOCUS_VALUES ? moves : []).flatMap((move) =>
      values
        .filter((value) => isSeen(move.from, value) && isSeen(move.to, value))
        .map((value) =>
          compare(focus, move, new Map([[other.name, value]]), {
            column: other.name,
            value: labelOf(other, value),
          }),
        ),
    );
  };
  const curved = mainEffects(regressors).filter(({ name }) => hasCurve(regressors, name));
  return [
    ...curved.flatMap((term) => movesOf(fitted, term).map((move) => compare(term, move, new Map(), null))),
    ...viewsAcross(study, regressors).flat().flatMap(across),
  ];
}
