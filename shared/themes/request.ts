/** From a project to the texts whose themes are wanted. */
import { clamp } from '../clamp';
import { distinctTexts, type DistinctTexts } from '../likeness/distinct-texts';
import { Problem } from '../problem';
import type { Table } from '../project/table';
import type { CodedColumn } from '../table/column';
import { listed, quoted } from '../words/format';
import type { ClusterCountRange } from './clusters';

/** Clustering compares every pair of the sample. */
export const MOST_SAMPLED = 5000;
/** Fewer different texts than this are sooner read than sorted. */
export const FEWEST_TEXTS = 20;
export const MOST_THEMES = 500;
const [USUAL_FEWEST, USUAL_MOST] = [10, 20];
/** A small sheet has fewer themes, so that each still holds about this many texts. */
const [LARGE_THEME, SMALL_THEME] = [20, 10];

/** A column of short answers may have been taken for categories. */
export function columnOfTexts(table: Table, name: string): CodedColumn {
  const column = table.column(name);
  if ('levels' in column) return column;
  const texts = table.names.filter((other) => table.kind(other) === 'text').map(quoted);
  throw new Problem(
    'not-text',
    `${quoted(name)} holds ${column.kind}s, and themes are found in text.` +
      (texts.length > 0 ? ` Choose ${listed(texts, 12, 'or')}.` : ''),
  );
}

/** Of the rows that are not left out, or of those among them that `keep` wants. */
export function distinctTextsOf(
  table: Table,
  name: string,
  keep: (row: number) => boolean = () => true,
): DistinctTexts {
  const column = columnOfTexts(table, name);
  const { leftOut } = table.project;
  return distinctTexts(
    column,
    column.codes.map((_, row) => row).filter((row) => !leftOut.has(row) && keep(row)),
  );
}

/** `count` is the person's wish, if they have one. */
export function rangeOfThemes(texts: number, count: number | null): ClusterCountRange {
  if (count !== null) return [count, count];
  return [
    clamp(Math.round(texts / LARGE_THEME), 2, USUAL_FEWEST),
    clamp(Math.round(texts / SMALL_THEME), 2, USUAL_MOST),
  ];
}
