import { limits } from '../limits';
import { sum } from '../sum';
import { BLANK, type ColumnKind } from '../table/column';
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
  target: { name: string; labelled: number; categories: CategorySummary[] } | null;
}

function summariseTarget({ target, project }: Table): ProjectSummary['target'] {
  if (!target) return null;
  const { name, codes, levels } = target;
  const counts = countCodes(target);
  for (const row of project.leftOut.keys()) if (codes[row] !== BLANK) counts[codes[row]]--;
  const categories = (levels.length > limits.categories ? [] : levels).map((level, code) => ({
    name: level,
    colour: project.colours.get(level) ?? code,
    rows: counts[code],
  }));
  return { name, labelled: sum(counts), categories };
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
