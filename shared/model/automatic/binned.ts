/** The training rows as bins along every axis that a curve or a combination might read. */
import { type BinnedTable, binnedRows, boosterWidth } from '../../kernel/booster';
import { type Axis, binCountOf, isOrdered, learnAxes, writeBins } from '../../terms/axis';
import { columnsRead } from '../../terms/design';
import { columnFinder } from '../../terms/matrix';
import { scoreCountOf, scoresOfSets } from '../model';
import type { Encoded } from '../objective';
import { labelSets, setsOf, type WeightedTraining } from '../training';

/** Of a wider table, the columns that have a term already come first. */
const MOST_COLUMNS = 128;

export function axesOf({ workspace, design }: Encoded, training: WeightedTraining): Axis[] {
  const learning = { ...training, workspace };
  const columnOf = columnFinder(workspace, design, training.columns);
  const used = columnsRead(design);
  const isUsed = ({ name }: { name: string }) => Number(used.has(name));
  const offered = design.columns.filter(({ kind }) => kind !== 'text');
  const tried = new Set([...offered].sort((a, b) => isUsed(b) - isUsed(a)).slice(0, MOST_COLUMNS));
  return offered.flatMap((summary) =>
    tried.has(summary) ? learnAxes(columnOf(summary.name), summary, learning) : [],
  );
}

export function binnedTable(
  { workspace, design, learned }: Encoded,
  training: WeightedTraining,
  axes: Axis[],
): BinnedTable {
  const rows = binnedRows(training.rows.length);
  const writing = {
    workspace,
    rows: training.rows,
    column: columnFinder(workspace, design, training.columns),
  };
  const scoreCount = scoreCountOf(learned);
  const width = boosterWidth(scoreCount);
  const scoresOfLabel = scoresOfSets(training, setsOf(training), learned);
  const table: BinnedTable = {
    rows,
    binsByAxis: workspace.bytes(rows * axes.length),
    binsByRow: workspace.bytes(rows * axes.length),
    binCounts: workspace.integers(axes.length),
    unordered: workspace.integers(axes.length),
    labels: workspace.integers(rows),
    targets: workspace.singles(scoresOfLabel.length * width),
    scoreCount,
  };
  const { binsByRow } = table;
  for (const [at, axis] of axes.entries()) {
    const bins = writeBins(axis, writing, table.binsByAxis.subarray(at * rows, (at + 1) * rows));
    for (let row = 0, to = at; row < rows; row++, to += axes.length) binsByRow[to] = bins[row];
    table.binCounts[at] = binCountOf(axis);
    table.unordered[at] = Number(!isOrdered(axis));
  }
  table.labels.set(labelSets(training));
  for (const [label, scores] of scoresOfLabel.entries())
    for (const score of scores) table.targets[label * width + score] = 1;
  return table;
}
