/** What Study's toolbar shows: the plan, and the columns that could join it. */
import { Problem } from '../problem';
import type { StudyPlan } from '../project/schemas/study-plan';
import type { TableChoices } from '../project/schemas/table-choices';
import type { Table } from '../project/table';
import type { ColumnAdvice } from '../sample/advice';
import type { ColumnKind } from '../table/column';
import { adviceFor } from './plan';

export interface StudyColumnChoice extends ColumnAdvice {
  kind: ColumnKind;
}

export interface StudySetup {
  /** Null until there is an outcome. */
  plan: StudyPlan | null;
  choices: TableChoices;
  /** Empty where the outcome cannot be one. */
  columns: StudyColumnChoice[];
}

function columnsFor(table: Table, plan: StudyPlan): StudyColumnChoice[] {
  try {
    return adviceFor(table, plan).map((advice) => ({ ...advice, kind: table.kind(advice.name) }));
  } catch (problem) {
    if (problem instanceof Problem) return [];
    throw problem;
  }
}

export function studySetup(table: Table, plan: StudyPlan | null): StudySetup {
  return { plan, choices: table.project.tableChoices, columns: plan ? columnsFor(table, plan) : [] };
}
