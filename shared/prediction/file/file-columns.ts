/** Another file's columns, read as a model's training rows were. */
import type { ModelInUse } from '../../fits/in-use';
import type { Note } from '../../note';
import { applyChanges, setEntries } from '../../project/change';
import { newProject } from '../../project/project';
import { Table } from '../../project/table';
import { BLANK, type CategoryColumn, type Column } from '../../table/column';
import { gapMarker } from '../../table/gaps';
import type { ColumnRule } from '../../table/rule';
import { columnNamed, type Sheet } from '../../table/sheet';
import { sourceOf } from '../../table/source';
import { countCodes } from '../../table/type-codes';
import { type ColumnNote, typeColumn, typeForScoring } from '../../table/type-column';
import { listed, plural, quoted } from '../../words/format';
import type { ColumnMatch } from '../../matching/columns';

interface FileColumns {
  /** The model's columns, under the project's names. */
  columns: Column[];
  /** The file as a table of its own, which knows how its numbers were read. */
  table: Table;
  notes: ColumnNote[];
}

/** Less what only repeats how the project's column is read, and less the fixes that only Data can make. */
function aboutTheFile(notes: readonly ColumnNote[]): ColumnNote[] {
  return notes
    .filter(({ code }) => code !== 'durations' && code !== 'debits-and-credits')
    .map(({ fixes, ...note }) => (note.code.startsWith('unclear-') ? { ...note, fixes } : note));
}

/** `trained` are the project's columns as the model learned them, and `matches` stand in their order. */
export function fileColumns(
  project: Table,
  { fit }: ModelInUse,
  trained: readonly Column[],
  sheet: Sheet,
  matches: readonly ColumnMatch[],
): FileColumns {
  const rules = new Map(fit.rules);
  const notes: ColumnNote[] = [];
  const ownRules: [string, ColumnRule][] = [];

  const columns = trained.map((column, at): Column => {
    const { name, kind } = column;
    const own = columnNamed(sheet, matches[at].inFile ?? '');
    if (!own) return typeColumn(name, [sheet], { kind, added: true }).column;
    const rule = rules.get(name) ?? {};
    const guess = project.guess(name);
    if (rule.kind === 'number') {
      const { decimalMark } = sourceOf(own.name, [sheet], rule, undefined, guess).parts[0].guess;
      ownRules.push([own.name, { kind: 'number', decimalMark }]);
    }
    const typed = typeForScoring(own.name, sheet, { column, rule, guess });
    if (rule.kind === 'number' || rule.kind === 'date') notes.push(...aboutTheFile(typed.notes));
    return { ...typed.column, name };
  });
  const table = new Table(applyChanges(newProject(sheet), [setEntries('columnRules', ownRules)]).project);
  return { columns, table, notes };
}

/**
 * The labels that the file brings, under the current names. A mark for a gap is no label. Nor are values that the
 * project does not know where they are most of the column: it then holds "to do" or the like, or another coding.
 */
export function fileLabels(
  project: Table,
  sheet: Sheet,
  { column: target, inFile }: ColumnMatch,
): { labels: CategoryColumn | null; notes: Note[] } {
  if (inFile === null) return { labels: null, notes: [] };
  const known = project.categories(target);
  const like = { column: known, rule: project.rule(target), guess: project.guess(target) };
  const { codes, levels } = typeForScoring(inFile, sheet, like).column as CategoryColumn;
  const counts = countCodes({ codes, levels });
  const rowsIn = new Map(levels.map((name, code) => [name, counts[code]]));
  const rowsOf = (some: string[]) => some.reduce((sum, name) => sum + (rowsIn.get(name) ?? 0), 0);
  const strangers = levels.slice(known.levels.length).filter((name) => gapMarker(name) === undefined);
  const strangeRows = rowsOf(strangers);
  const areLabels = strangeRows <= rowsOf(known.levels);

  const kept = areLabels ? [...known.levels, ...strangers] : known.levels;
  const places = new Map(kept.map((name, place) => [name, place]));
  const keptCodes = levels.map((name) => places.get(name) ?? BLANK);
  const labels: CategoryColumn = {
    kind: 'category',
    name: target,
    levels: kept,
    codes: codes.map((code) => (code === BLANK ? BLANK : keptCodes[code])),
  };
  if (strangers.length === 0) return { labels, notes: [] };
  const found = `${quoted(inFile)} says ${listed(strangers.map(quoted), 3)} in ${plural(strangeRows, 'row')}`;
  const message = areLabels
    ? `${found}. The project has no such category, so the model cannot be right there.`
    : `${found}. The project has no such category, so those rows count as unlabelled.`;
  return { labels, notes: [{ code: 'unknown-labels', message, column: target }] };
}
