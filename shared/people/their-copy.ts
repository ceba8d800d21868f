/** A colleague's copy of the project, as a sheet of the labels that they gave in it. */
import { cardColumns } from '../labelling/card-columns';
import { NO_ROW } from '../matching/pairs';
import { Problem } from '../problem';
import { Judgements, sameCategories } from '../project/judgements';
import { labelColumn } from '../project/label-setup';
import type { Project } from '../project/project';
import type { Origin } from '../project/schemas/labels';
import { Table } from '../project/table';
import { guessColumns } from '../reading/guessing/guess-columns';
import { CellsBuilder } from '../table/cells-builder';
import type { Sheet } from '../table/sheet';
import { quoted } from '../words/format';
import { answerText } from './disagreements';
import { handoutNames, rowKey, rowOfKey } from './row-keys';

interface TheirLabel {
  row: number;
  categories: string[];
  origin: Origin;
}

/**
 * A copy also holds the labels that were there when it was made, and those would pass for perfect agreement. A label
 * from a card is told by its sitting. Any other is theirs where it is no label that this project has, or had.
 */
function labelsGivenIn(copy: Table, table: Table): TheirLabel[] {
  const { name } = labelColumn(table);
  const [theirs, ours] = [new Judgements(copy), new Judgements(table)];
  const theirSittings = copy.project.sittings.get(labelColumn(copy).name);
  const ourSittings = new Set(table.project.sittings.get(name)?.values());
  const renames = new Map(table.rule(name).renames);

  /** Null for a label that came with the copy. */
  function originOf({ row, categories, origin }: TheirLabel): Origin | null {
    const sitting = theirSittings?.get(row);
    if (sitting !== undefined && ourSittings.has(sitting)) return null;
    if (sitting !== undefined && origin !== 'corrected') return origin;
    const ownRow = rowOfKey(table, rowKey(copy, row));
    const own = ownRow === NO_ROW ? null : ours.ownOf(ownRow);
    if (!own) {
      if (table.project.corrections.get(name)?.get(ownRow) === '') return null;
      return origin === 'corrected' ? 'queue' : origin;
    }
    const renamed = categories.map((category) => renames.get(category) ?? category);
    if (sameCategories(own.categories, categories) || sameCategories(own.categories, renamed)) return null;
    return own.origin === 'corrected' && origin !== 'corrected' ? null : 'corrected';
  }

  const labels: TheirLabel[] = [];
  for (let row = 0; row < copy.rowCount; row++) {
    const label = theirs.ownOf(row);
    const origin = label && originOf({ row, ...label });
    if (label && origin) labels.push({ row, categories: label.categories, origin });
  }
  return labels;
}

export function sheetOfCopy(table: Table, project: Project, fileName: string): Sheet {
  const { name } = labelColumn(table);
  const copy = new Table({ ...project, target: new Table(project).has(name) ? name : project.target });
  const labels = copy.target ? labelsGivenIn(copy, table) : [];
  if (labels.length === 0)
    throw new Problem(
      'no-own-labels',
      `${quoted(fileName)} has no labels in ${quoted(name)} beyond those of this project. Was it saved after labelling?`,
    );

  function column(header: string, textOf: (label: TheirLabel) => string) {
    const cells = new CellsBuilder(labels.length);
    labels.forEach((label, at) => cells.setText(at, textOf(label)));
    return { header, cells: cells.finish(labels.length) };
  }
  const ids = copy.names.filter((other) => copy.kind(other) === 'id');
  const telling = [...new Set([...ids, ...cardColumns(copy)])].filter(
    (other) => other !== name && !Object.values(handoutNames).includes(other),
  );
  const columns = [
    ...telling.map((other) => column(other, ({ row }) => copy.text(other, row))),
    column(name, ({ categories }) => answerText(categories)),
    column(handoutNames.key, ({ row }) => rowKey(copy, row)),
    column(handoutNames.origin, ({ origin }) => origin),
  ];
  const { guesses } = guessColumns(columns, null, undefined);
  return {
    fileName,
    reading: { ...copy.sheets[0].reading, sheet: null, sheetNames: [], setAside: [] },
    rowNumbers: Int32Array.from(labels, ({ row }) => copy.rowNumber(row)),
    columns: columns.map(({ header, cells }, at) => ({ name: header, cells, guess: guesses[at] })),
    notes: [],
  };
}
