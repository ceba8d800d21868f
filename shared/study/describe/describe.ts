/** Table 1: each column by the outcome's categories, over all rows that have an outcome, and what became of the rest. */
import { type Coded, crossTabulate } from '../../crosstab/crosstab';
import { sum } from '../../sum';
import { BLANK, type CategoryColumn, type ValueColumn } from '../../table/column';
import { categoriesIn, categoriesOf } from '../../table/picks';
import { distinctValues, quantile, type Sorted, sorted } from '../../terms/quantiles';
import { figure } from '../../words/format';
import type { Study, StudyInput } from '../study';
import type {
  DescribedCategory,
  DescribedColumn,
  Description,
  LineTest,
  NumberFigures,
  RowStep,
} from './result';
import { countsTest, rankTest, welchTest } from './tests';

/** Past this skewness within the categories, a mean misleads. */
const SKEWED = 1;

interface Subjects {
  rows: Int32Array;
  /** By row of the project. */
  outcome: Coded;
  /** Parallel to `rows`. */
  weights: Float64Array;
  isSurvey: boolean;
}

const withTotal = (byCategory: number[]) => [...byCategory, sum(byCategory)];

function describeCategory(
  name: string,
  column: Coded,
  { rows, outcome, weights }: Subjects,
): DescribedCategory {
  const { counts, lineTotals } = crossTabulate(column, outcome, rows, weights);
  const lines = counts.map((line) => withTotal(line.slice(0, -1)));
  const held = [...column.levels.keys()].filter((code) => lineTotals[code] > 0);
  return {
    column: name,
    kind: 'category',
    levels: held.map((code) => column.levels[code]),
    counts: held.map((code) => lines[code]),
    blanks: lines[column.levels.length],
    test: null,
  };
}

/** A row counts under each of its picks, so the lines add up to more than all rows. */
function byPick(line: DescribedCategory, column: CategoryColumn): DescribedCategory {
  const totals = new Map(categoriesOf(column).map((pick) => [pick, line.blanks.map(() => 0)]));
  for (const [at, cell] of line.levels.entries())
    for (const pick of categoriesIn(column, cell))
      totals.set(
        pick,
        line.counts[at].map((amount, category) => amount + (totals.get(pick)?.[category] ?? 0)),
      );
  const held = [...totals].filter(([, counts]) => sum(counts) > 0);
  return { ...line, levels: held.map(([pick]) => pick), counts: held.map(([, counts]) => counts) };
}

/** The filled cells of one category, or of all. Survey weights are made to average 1 among them. */
function sortedCells(
  { values }: ValueColumn,
  { rows, weights, isSurvey }: Subjects,
  positions: number[],
): Sorted {
  const filled = positions.filter((at) => !Number.isNaN(values[rows[at]]));
  const [cells, own] = [new Float64Array(filled.length), new Float64Array(filled.length)];
  for (let at = 0; at < filled.length; at++) {
    cells[at] = values[rows[filled[at]]];
    own[at] = weights[filled[at]];
  }
  const mean = isSurvey ? sum(own) / own.length : 1;
  return sorted(
    cells,
    own.map((weight) => weight / mean),
  );
}

/** With the sums of squares and cubes about the mean. */
function momentsOf({ values, reached }: Sorted) {
  const observations = reached[reached.length - 1] ?? 0;
  const weightAt = (at: number) => reached[at] - (at > 0 ? reached[at - 1] : 0);
  const middle = values[values.length >> 1];
  let [gaps, squares, cubes] = [0, 0, 0];
  for (let at = 0; at < values.length; at++) gaps += weightAt(at) * (values[at] - middle);
  const mean = middle + gaps / observations;
  for (let at = 0; at < values.length; at++) {
    const gap = values[at] - mean;
    squares += weightAt(at) * gap * gap;
    cubes += weightAt(at) * gap * gap * gap;
  }
  return { observations, mean, squares, cubes };
}

function describeNumber(
  column: ValueColumn,
  subjects: Subjects,
  members: number[][],
  tested: boolean,
): DescribedColumn {
  const { name, kind, values } = column;
  const { rows, weights } = subjects;
  const all = sortedCells(column, subjects, members.flat());
  const distinct = [...distinctValues(all).subarray(0, 3)];
  if (kind === 'number' && distinct.length <= 2) {
    const codes = new Int32Array(values.length).map((_, row) => distinct.indexOf(values[row]));
    return describeCategory(name, { codes, levels: distinct.map((value) => figure(value, 12)) }, subjects);
  }

  const groups = members.map((positions) => sortedCells(column, subjects, positions));
  const moments = [...groups, all].map(momentsOf);
  const figures = [...groups, all].map((group, at): NumberFigures => {
    const { observations, mean, squares } = moments[at];
    const [lowerQuartile, median, upperQuartile] = [0.25, 0.5, 0.75].map((share) => quantile(group, share));
    const sd = observations > 1 ? Math.sqrt(squares / (observations - 1)) : NaN;
    return { observations, mean, sd, median, lowerQuartile, upperQuartile };
  });
  const filled = [...groups.keys()].filter((at) => groups[at].values.length > 0);
  const pooled = (part: 'squares' | 'cubes') =>
    sum(filled.map((at) => moments[at][part])) / moments[groups.length].observations;
  const isSkewed = kind === 'date' || Math.abs(pooled('cubes') / pooled('squares') ** 1.5) > SKEWED;
  const testOf = () =>
    (isSkewed ? null : welchTest(filled.map((at) => figures[at]))) ??
    rankTest(
      filled.map((at) => groups[at]),
      all,
    );
  const blanks = members.map((positions) =>
    sum(positions.filter((at) => Number.isNaN(values[rows[at]])).map((at) => weights[at])),
  );
  return {
    column: name,
    kind,
    summary: isSkewed ? 'median' : 'mean',
    figures,
    blanks: withTotal(blanks),
    test: tested && filled.length > 1 ? testOf() : null,
  };
}

function rowSteps({ unused }: StudyInput, study: Study, sheetRows: number): RowStep[] {
  const noWeight = sheetRows - unused.leftOut - unused.noOutcome - study.incompleteRows - study.rows.length;
  const steps: RowStep[] = [
    { reason: 'left-out', column: null, rows: unused.leftOut },
    { reason: 'no-outcome', column: null, rows: unused.noOutcome },
    { reason: 'no-weight', column: null, rows: noWeight },
    ...study.columns.map(({ name }, at) => ({
      reason: 'blank' as const,
      column: name,
      rows: study.lostRows[at],
    })),
  ];
  return steps.filter(({ rows }) => rows > 0);
}

/** `givenTests`, by column, stand in for the usual ones, which take rows as independent and equal. */
export function describe(
  input: StudyInput,
  study: Study,
  givenTests: Map<string, LineTest> | null,
): Description {
  const { classes, rows, labels } = input.training;
  const sheetRows = sum(input.files.map(({ rowNumbers }) => rowNumbers.length));
  const weights = input.training.weights ?? new Float64Array(rows.length).fill(1);
  const outcome = { levels: classes, codes: new Int32Array(sheetRows).fill(BLANK) };
  const members = classes.map((): number[] => []);
  for (let at = 0; at < rows.length; at++) {
    outcome.codes[rows[at]] = labels[at];
    if (weights[at] > 0) members[labels[at]].push(at);
  }
  const subjects = { rows, outcome, weights, isSurvey: input.weighting === 'survey' };

  const columns = study.columns.map((column): DescribedColumn => {
    const line =
      column.kind === 'category'
        ? describeCategory(column.name, column, subjects)
        : describeNumber(column, subjects, members, !givenTests);
    if (line.kind === 'category' && column.kind === 'category' && column.picks) return byPick(line, column);
    if (givenTests) return { ...line, test: givenTests.get(column.name) ?? null };
    return line.kind === 'category'
      ? { ...line, test: countsTest(line.counts.map((counts) => counts.slice(0, -1))) }
      : line;
  });
  return {
    classes,
    observations: withTotal(members.map((positions) => sum(positions.map((at) => weights[at])))),
    columns,
    sheetRows,
    steps: rowSteps(input, study, sheetRows),
  };
}
