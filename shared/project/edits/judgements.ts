/** The changes that store other people's judgements, settle them, and keep them with their rows and categories. */
import { BLANK } from '../../table/column';
import { categoriesIn } from '../../table/picks';
import { type Change, setCells, setEntries } from '../change';
import { Judgements, judgementSets, nextSetNumber, sameCategories } from '../judgements';
import { labelColumn } from '../label-setup';
import type { Project } from '../project';
import type { JudgementSet, Settlement } from '../schemas/judgements';
import type { Table } from '../table';

/** A set's two arrays, from a code for every row, which is BLANK for those that were not judged. */
export function judgedRows(byRow: Int32Array): Pick<JudgementSet, 'rows' | 'codes'> {
  const rows = byRow.map((_, row) => row).filter((row) => byRow[row] !== BLANK);
  return { rows, codes: rows.map((row) => byRow[row]) };
}

export function addJudgements(project: Project, sets: readonly JudgementSet[]): Change[] {
  const first = nextSetNumber(project);
  const entries = sets.filter(({ rows }) => rows.length > 0).map((set, at) => [first + at, set] as const);
  return entries.length > 0 ? [setEntries('judgements', entries)] : [];
}

/** Goes with the person's every decision about the target's `rows`, and counts for those that others have judged. */
export function settle(table: Table, rows: readonly number[]): Change[] {
  const judgements = new Judgements(table);
  const heard = nextSetNumber(table.project);
  const cells = rows
    .filter((row) => judgements.isJudgedByOthers(row))
    .map((row) => [row, { heard, own: judgements.ownOf(row) }] as const);
  return cells.length > 0 ? [setCells('settlements', labelColumn(table).name, cells)] : [];
}

/** In place of `settle`, for labels that were given blind: they are the person's judgement, and decide no dispute. */
export function judgeBlind(
  table: Table,
  labels: readonly (readonly [row: number, category: string])[],
): Change[] {
  const judgements = new Judgements(table);
  const cells = labels
    .filter(([row]) => judgements.isJudgedByOthers(row))
    .map(([row, category]): [number, Settlement] => [
      row,
      {
        heard: 0,
        own:
          category === ''
            ? null
            : { categories: categoriesIn(labelColumn(table), category), origin: 'random' },
      },
    ]);
  return cells.length > 0 ? [setCells('settlements', labelColumn(table).name, cells)] : [];
}

/** A judgement goes when its last category is deleted. A set stays even if empty, since settlements count them. */
export function rewriteJudgements(
  project: Project,
  column: string,
  renamed: (categories: readonly string[]) => string[],
): Change[] {
  const isRenamed = (categories: readonly string[]) => !sameCategories(categories, renamed(categories));

  const sets = judgementSets(project, column)
    .filter(({ answers }) => answers.some(isRenamed))
    .map(({ number, ...set }) => {
      const answers = set.answers.map((categories) => renamed(categories));
      const isDeleted = answers.map((names, code) => names.length === 0 && set.answers[code].length > 0);
      const stays = (_: number, at: number) => !isDeleted[set.codes[at]];
      return [
        number,
        { ...set, answers, rows: set.rows.filter(stays), codes: set.codes.filter(stays) },
      ] as const;
    });
  const settlements = [...(project.settlements.get(column) ?? [])].flatMap(([row, { heard, own }]) => {
    if (!own || !isRenamed(own.categories)) return [];
    const categories = renamed(own.categories);
    return [[row, { heard, own: categories.length > 0 ? { ...own, categories } : null }] as const];
  });
  return [setEntries('judgements', sets), setCells('settlements', column, settlements)];
}
