/** Table 1: each column by the outcome's categories, over all rows that have an outcome, and what became of the rest. */
import { upTo, valuesAt } from '../../arrays/positions';
import { type Coded, crossTabulate } from '../../crosstab/crosstab';
import { reweighted } from '../../model/training';
import { sum } from '../../sum';
import { BLANK, type CategoryColumn, type ValueColumn } from '../../table/column';
import { categoriesIn, categoriesOf } from '../../table/picks';
import { distinctValues, quantile, type Ranked, type Sorted, sorted } from '../../terms/quantiles';
import { figure } from '../../words/format';
import { sortedColumn, type Study, type StudyInput } from '../study';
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

/** The rows that have an outcome and a weight. */
interface Subjects {
  rows: Int32Array;
  /** By row of the project. */
  outcome: Coded;
  /** Parallel to `rows`, as the weights are. */
  labels: Int32Array;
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

/** The subjects that have a value in a column, and those values in order. The study may have sorted them already. */
function filledCells(study: Study, { name, values }: ValueColumn, subjects: Subjects) {
  const { rows, labels, weights } = subjects;
  if (study.incompleteRows === 0) return { all: sortedColumn(study, name), labels, weights };
  const positions = upTo(rows.length).filter((at) => !Number.isNaN(values[rows[at]]));
  const own = valuesAt(weights, positions);
  const cells = valuesAt(
    values,
    positions.map((at) => rows[at]),
  );
  return { all: sorted(cells, own), labels: positions.map((at) => labels[at]), weights: own };
}

/** Each category's values, still in order. */
function dealt(
  { values, order }: Ranked,
  labels: Int32Array,
  weights: Float64Array,
  count: number,
): Sorted[] {
  const sizes = new Int32Array(count);
  for (let at = 0; at < labels.length; at++) sizes[labels[at]]++;
  const groups = Array.from(sizes, (size) => ({
    values: new Float64Array(size),
    reached: new Float64Array(size),
  }));
  const [places, totals] = [new Int32Array(count), new Float64Array(count)];
  for (let at = 0; at < order.length; at++) {
    const label = labels[order[at]];
    const place = places[label]++;
    groups[label].values[place] = values[at];
    groups[label].reached[place] = totals[label] += weights[order[at]];
  }
  return groups;
}

/** Survey weights are made to average 1 among the values. */
function withMeanWeight1({ values, reached }: Sorted): Sorted {
  const mean = reached[reached.length - 1] / reached.length;
  return { values, reached: reached.map((weight) => weight / mean) };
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
  study: Study,
  column: ValueColumn,
  subjects: Subjects,
  tested: boolean,
): DescribedColumn {
  const { name, kind, values } = column;
  const { rows, labels, weights, outcome, isSurvey } = subjects;
  const cells = filledCells(study, column, subjects);
  const distinct = [...distinctValues(cells.all, 3)];
  if (kind === 'number' && distinct.length <= 2) {
    const codes = new Int32Array(values.length).map((_, row) => distinct.indexOf(values[row]));
    return describeCategory(name, { codes, levels: distinct.map((value) => figure(value, 12)) }, subjects);
  }

  const scaled = (group: Sorted) => (isSurvey ? withMeanWeight1(group) : group);
  const all = scaled(cells.all);
  const groups = dealt(cells.all, cells.labels, cells.weights, outcome.levels.length).map(scaled);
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
    rankTest(cells.all, cells.labels, cells.weights, groups.length);
  const blanks = groups.map(() => 0);
  if (cells.labels.length < rows.length)
    for (let at = 0; at < rows.length; at++)
      if (Number.isNaN(values[rows[at]])) blanks[labels[at]] += weights[at];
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
  const { classes, rows, labels, weights } = reweighted(input.training, null);
  const sheetRows = sum(input.files.map(({ rowNumbers }) => rowNumbers.length));
  const outcome = { levels: classes, codes: new Int32Array(sheetRows).fill(BLANK) };
  const totals = classes.map(() => 0);
  for (let at = 0; at < rows.length; at++) {
    outcome.codes[rows[at]] = labels[at];
    totals[labels[at]] += weights[at];
  }
  const subjects = { rows, outcome, labels, weights, isSurvey: input.weighting === 'survey' };

  const columns = study.columns.map((column): DescribedColumn => {
    const line =
      column.kind === 'category'
        ? describeCategory(column.name, column, subjects)
        : describeNumber(study, column, subjects, !givenTests);
    if (line.kind === 'category' && column.kind === 'category' && column.picks) return byPick(line, column);
    if (givenTests) return { ...line, test: givenTests.get(column.name) ?? null };
    return line.kind === 'category'
      ? { ...line, test: countsTest(line.counts.map((counts) => counts.slice(0, -1))) }
      : line;
  });
  return {
    classes,
    observations: withTotal(totals),
    columns,
    sheetRows,
    steps: rowSteps(input, study, sheetRows),
  };
}
