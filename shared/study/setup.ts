/** What Study's toolbar shows: the plan, and the columns that could join it. */
import { Problem } from '../problem';
import { categoryOrder } from '../project/category-order';
import type { StudyPlan } from '../project/schemas/study-plan';
import type { TableChoices } from '../project/schemas/table-choices';
import type { Table } from '../project/table';
import type { ColumnAdvice } from '../sample/advice';
import type { ColumnKind } from '../table/column';
import { adviceFor, holdsSeveral } from './plan';

export interface StudyColumnChoice extends ColumnAdvice {
  kind: ColumnKind;
  /** Whether it can be part of an interaction. */
  crosses: boolean;
}

export interface StudySetup {
  /** Null until there is an outcome. */
  plan: StudyPlan | null;
  choices: TableChoices;
  /** Whether the outcome has three categories or more that run from low to high. */
  looksOrdered: boolean;
  /** Empty where the outcome cannot be one. */
  columns: StudyColumnChoice[];
}

function columnsFor(table: Table, plan: StudyPlan): StudyColumnChoice[] {
  try {
    const ticked = new Set(plan.blocks.flat());
    return (
      adviceFor(table, plan)
        // The question that Compare asks of a strong column is about new rows, of which a study says nothing.
        .map(({ name, use, reason }): StudyColumnChoice => ({
          name,
          kind: table.kind(name),
          crosses: table.kind(name) !== 'text' && !holdsSeveral(table, name),
          ...(use === 'ask' ? { use: 'yes', reason: null } : { use, reason }),
        }))
        .filter(({ name, use, kind }) => ticked.has(name) || (use !== 'never' && kind !== 'text'))
    );
  } catch (problem) {
    if (problem instanceof Problem) return [];
    throw problem;
  }
}

export function studySetup(table: Table, plan: StudyPlan | null): StudySetup {
  const columns = plan ? columnsFor(table, plan) : [];
  const order = plan && columns.length > 0 ? categoryOrder(table, plan.outcome) : null;
  return {
    plan,
    choices: table.project.tableChoices,
    looksOrdered: (order?.levels.length ?? 0) > 2,
    columns,
  };
}
