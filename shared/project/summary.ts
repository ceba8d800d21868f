import { limits } from '../limits';
import { sum } from '../sum';
import { BLANK, type ColumnKind } from '../table/column';
import { categoriesOf, countCategories } from '../table/picks';
import { countCodes } from '../table/type-codes';
import type { Table } from './table';

export interface CategorySummary {
  name: string;
  /** A place in the palette. */
  colour: number;
  /** Labelled rows, without those left out. */
  rows: number;
}

export interface ProjectSummary {
  rowCount: number;
  leftOut: number;
  columns: { name: string; kind: ColumnKind; label?: string; isComputed?: true }[];
  /** `categories` is empty where the column has too many values to be a target as it stands. */
  target: {
    name: string;
    labelled: number;
    categories: CategorySummary[];
    /** Where a row can have several categories. The last of them is then "None of these". */
    separator?: string;
  } | null;
}

function summariseTarget({ target, project }: Table): ProjectSummary['target'] {
  if (!target) return null;
  const { name, codes, picks } = target;
  const counts = countCodes(target);
  for (const row of project.leftOut.keys()) if (codes[row] !== BLANK) counts[codes[row]]--;
  const [names, rows] = [categoriesOf(target), countCategories(target, counts)];
  const categories = (names.length > limits.categories ? [] : names).map((level, code) => ({
    name: level,
    colour: project.colours.get(level) ?? code,
    rows: rows[code],
  }));
  return { name, labelled: sum(counts), categories, ...(picks && { separator: picks.separator }) };
}

export function summariseProject(table: Table): ProjectSummary {
  return {
    rowCount: table.rowCount,
    leftOut: table.project.leftOut.size,
    columns: table.names.map((name) => ({
      name,
      kind: table.kind(name),
      label: table.label(name),
      ...(table.rule(name).computed && { isComputed: true }),
    })),
    target: summariseTarget(table),
  };
}
