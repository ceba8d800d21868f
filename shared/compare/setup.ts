/** What Compare shows before Fit is pressed: the columns with their advice, and anything in the way. */
import { type Failure, Problem } from '../problem';
import type { Table } from '../project/table';
import type { ColumnKind } from '../table/column';
import { adviseColumns, type ColumnAdvice, isAdvised, tickedByHand } from '../sample/advice';
import type { RowCounts, Weighting } from '../project/schemas/fit';
import { requireTwoCategories, usedRows } from '../sample/sample';
import { learnedLabels } from '../sample/several';
import type { FitSettings } from '../project/schemas/fit-settings';

export interface ColumnChoice extends ColumnAdvice {
  kind: ColumnKind;
  ticked: boolean;
}

export interface Setup {
  settings: FitSettings;
  /** The name of the separate test file, once one is chosen. */
  testFile: string | null;
  /** The name of the file that joined last, where the project has several. */
  lastFile: string | null;
  /** Why nothing can be fitted yet. The fields below are then empty. */
  obstacle: Failure | null;
  columns: ColumnChoice[];
  counts: RowCounts | null;
  categories: number;
  weighting: Weighting;
}

export function setupOf(table: Table): Setup {
  const { fitSettings: settings, testSheet } = table.project;
  const { sheets } = table;
  const files = {
    testFile: testSheet?.fileName ?? null,
    lastFile: sheets.length > 1 ? sheets[sheets.length - 1].fileName : null,
  };
  try {
    const used = usedRows(table, settings);
    requireTwoCategories(used);
    const names = tickedByHand(table, settings);
    const byHand = names && new Set(names);
    const columns = adviseColumns(table, settings, used).map((advice) => ({
      ...advice,
      kind: table.kind(advice.name),
      ticked: advice.use !== 'never' && (byHand?.has(advice.name) ?? isAdvised(advice)),
    }));
    const { counts, weighting } = used;
    const { classes } = learnedLabels(table.categories(used.target), used);
    return { settings, ...files, obstacle: null, columns, counts, categories: classes.length, weighting };
  } catch (problem) {
    if (!(problem instanceof Problem)) throw problem;
    const obstacle = { code: problem.code, message: problem.message };
    return { settings, ...files, obstacle, columns: [], counts: null, categories: 0, weighting: 'none' };
  }
}
