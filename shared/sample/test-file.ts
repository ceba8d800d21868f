/** A separate test file, read in the kinds and under the rules of the project's columns. */
import { valuesAt } from '../arrays/positions';
import { limits } from '../limits';
import type { Training } from '../model/training';
import type { Note } from '../note';
import { readColumns } from '../matching/read-columns';
import { seenRows } from '../matching/seen-rows';
import { Problem } from '../problem';
import type { Table } from '../project/table';
import { type CategoryColumn, type Column } from '../table/column';
import { gapMarker } from '../table/gaps';
import { categoriesIn } from '../table/picks';
import type { Sheet } from '../table/sheet';
import { typeColumn, typeForScoring } from '../table/type-column';
import { listed, plural, quoted } from '../words/format';
import type { Sample } from './sample';
import { labelsAmong } from './several';

/** Finds the file's columns as scoring does. `has` and `read` take the project's names. */
function readerOf(table: Table, asRead: Sheet) {
  const { sheet, matches } = readColumns(table, asRead, table.names);
  const names = new Map(matches.map(({ column, inFile }) => [column, inFile]));
  function read<C extends Column>(column: C): C {
    const { name } = column;
    // A computed column needs all that it is made from.
    for (const source of table.sourcesOf([name])) if (source !== name) read(table.column(source));
    const inFile = names.get(name) ?? null;
    if (inFile === null) {
      const { doubt, how } = matches.find((match) => match.column === name) ?? {};
      if ((how === 'absent' || table.rule(name).computed) && name !== table.project.target)
        return typeColumn(name, [{ ...sheet, columns: [] }], { kind: column.kind, added: true }).column as C;
      if (doubt)
        throw new Problem(
          'unclear-unit',
          `${doubt} Convert it in the test file, or fit without that column.`,
        );
      const message = `The test file ${quoted(sheet.fileName)} has no column called ${quoted(name)}. Say which of its columns that is, or fit without that column.`;
      throw new Problem('test-column-missing', message);
    }
    const typed = typeForScoring(inFile, sheet, { column, rule: table.rule(name), guess: table.guess(name) });
    return { ...typed.column, name } as C;
  }
  return { read, has: (name: string) => names.get(name) !== null };
}

/**
 * The labelled rows of the file that repeat no training row. A category that only the file has joins the end of
 * `classes`: no model can answer with it, so its rows count as mistakes, as they would in use.
 */
export function readTestFile(
  table: Table,
  { training }: Sample,
  target: CategoryColumn,
): { test: Training; notes: Note[] } {
  const { testSheet: sheet, fitSettings } = table.project;
  if (!sheet)
    throw new Problem('no-test-file', 'Choose the test file under Options, or test in another way.');
  const file = quoted(sheet.fileName);
  const { read, has } = readerOf(table, sheet);
  const labelled = read(target);
  const { codes, levels, picks } = labelled;
  const { weight } = fitSettings;
  const weightColumn = weight !== null && has(weight) ? read(table.column(weight)) : null;
  const raw = weightColumn && 'values' in weightColumn ? weightColumn.values : null;
  const isLabel = levels.map((name, code) => code < target.levels.length || gapMarker(name) === undefined);
  const filled = codes.map((_, row) => row).filter((row) => isLabel[codes[row]] && (!raw || raw[row] > 0));
  if (filled.length === 0)
    throw new Problem(
      'test-file-unlabelled',
      `No row of the test file ${file} has a label in ${quoted(target.name)}. Choose a file with labels.`,
    );

  const columns = training.columns.map(read);
  const seen = seenRows(training, columns, codes.length);
  const rows = filled.filter((row) => !seen?.[row]);
  if (rows.length === 0)
    throw new Problem(
      'test-file-seen',
      `The sheet holds every labelled row of ${file}, so that file cannot test what is learned from the sheet. Choose another file, or test in another way.`,
    );

  const categoriesAt = (row: number) => categoriesIn(labelled, levels[codes[row]]);
  if (picks && !training.several && rows.some((row) => categoriesAt(row).length > 1))
    throw new Problem(
      'test-labels-unknown',
      `Rows of the test file ${file} have several categories, and no row of the sheet has. Label such rows in the sheet too, or choose another file.`,
    );
  const everyClass = new Set(training.classes);
  const learned = new Set(training.classes);
  let strangers = 0;
  for (const row of rows) {
    const unlearned = categoriesAt(row).filter((name) => !learned.has(name));
    for (const name of unlearned) everyClass.add(name);
    if (unlearned.length > 0) strangers++;
  }
  const classes = [...everyClass];
  const unknown = listed(classes.slice(training.classes.length).map(quoted));
  if (strangers > rows.length / 2 || classes.length > limits.categories)
    throw new Problem(
      'test-labels-unknown',
      `The test file ${file} has other categories than the sheet: ${unknown}. Spell them as the sheet does, or choose another file.`,
    );

  const notes: Note[] = [];
  const note = (code: string, message: string) => notes.push({ code, message });
  const absent = columns.filter(({ name }) => !has(name)).map(({ name }) => quoted(name));
  if (absent.length > 0)
    note(
      'test-column-absent',
      `The test file has no ${listed(absent)}, so the model was tested with blanks there.`,
    );
  if (strangers > 0)
    note(
      'test-labels-unknown',
      `Only the test file has ${unknown}, so ${plural(strangers, 'row')} of it could only be wrong.`,
    );
  if (filled.length < codes.length)
    note(
      'test-rows-unlabelled',
      `Passed over in the test file, for want of a label${raw ? ' or weight' : ''}: ${plural(codes.length - filled.length, 'row')}.`,
    );
  if (rows.length < filled.length)
    note(
      'test-rows-seen',
      `Passed over in the test file, for being among the rows learned from: ${plural(filled.length - rows.length, 'row')}.`,
    );
  return {
    test: {
      columns,
      classes,
      rows,
      ...labelsAmong(labelled, rows, classes, training.several !== undefined),
      weights: raw && valuesAt(raw, rows),
    },
    notes,
  };
}
