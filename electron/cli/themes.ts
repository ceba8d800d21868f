/** `pigeonhole themes FILE`: what a text column is about, and the way from there to labels. */
import { type Command, Option } from 'commander';
import { writeAtomically } from '@engine/files/disk';
import { protectOriginals } from '@engine/files/originals';
import { readSource } from '@engine/files/source';
import { Predictions } from '@engine/prediction/predictions';
import { Session } from '@engine/session';
import { NewThemes } from '@engine/themes/new-themes';
import { Themes } from '@engine/themes/themes';
import { filePieces } from '@engine/files/export-file';
import { textColumnOf } from '@shared/labelling/text-column';
import { summaryOf } from '@shared/labelling/themes/board';
import { checkSheet } from '@shared/labelling/themes/check-sheet';
import { makeCategories } from '@shared/labelling/themes/edits';
import type { Note } from '@shared/note';
import { Problem } from '@shared/problem';
import { labelColumn } from '@shared/project/label-setup';
import { sheetQuestion } from '@shared/project/questions';
import type { ThemeSet } from '@shared/project/schemas/themes';
import type { Table } from '@shared/project/table';
import type { FoundTheme } from '@shared/themes/find';
import { MOST_THEMES } from '@shared/themes/request';
import { count, listed, plural, quoted, shortened } from '@shared/words/format';
import { addEncoderOption, useEncoder } from './encoder';
import { formatOf } from './export-options';
import { commandJobs } from './jobs';
import { jsonOption, wholeNumber } from './options';
import { printMessage, printNotes, printProgress, printResult } from './output';
import { overwriteOption, protectOtherWork } from './overwrite';
import { addReadingOptions, type ReadingOptions, readOptionsOf, stopAt } from './reading';

const EXAMPLES = 3;
const EXAMPLE_CHARACTERS = 100;

interface Options extends ReadingOptions {
  column?: string;
  count?: number;
  new?: string | true;
  save?: string;
  out?: string;
  overwrite?: boolean;
  encoder?: string;
  json?: boolean;
}

export function define(command: Command): void {
  command
    .argument('<file>', 'a spreadsheet or a project')
    .option('--column <column>', 'the column of texts (default: the one with most text)')
    .option('--count <n>', 'how many themes (default: chosen from the texts)', wholeNumber(1, MOST_THEMES))
    .option('--save <project>', 'keep a project that has a category for each theme')
    .option('--out <file>', "with --save: some of each theme's rows, to check and bring back with “labels”")
    .addOption(overwriteOption())
    .addOption(
      new Option(
        '--new [file]',
        "only possible new categories: among a project's unlabelled rows, or in a file that its model would score",
      ).conflicts(['column', 'count', 'save', 'out']),
    );
  addReadingOptions(addEncoderOption(command)).addOption(jsonOption()).action(themes);
}

function printThemes(
  table: Table,
  column: string,
  list: readonly FoundTheme[],
  notes: Note[],
  json?: boolean,
) {
  const several = table.sheets.length > 1;
  const shown = list.map(({ name, phrases, rows }) => ({
    name,
    size: rows.length,
    phrases,
    examples: summaryOf(table, column, { name, rows })
      .examples.slice(0, EXAMPLES)
      .map(({ cells }) => cells[0]),
    rows: Array.from(rows, (row) => table.rowNumber(row)),
    files: several ? Array.from(rows, (row) => table.sheets[table.locate(row).sheet].fileName) : undefined,
  }));
  printProgress('');
  printResult({ column, themes: shown, notes }, json, () =>
    shown.length === 0
      ? ['No group of rows stands apart from the labelled ones.']
      : shown.flatMap(({ name, size, examples }, at) => [
          ...(at > 0 ? [''] : []),
          `${name} (${plural(size, 'row')})`,
          ...examples.map((text) => `  ${shortened(text, EXAMPLE_CHARACTERS)}`),
        ]),
  );
  if (!json) printNotes(notes);
}

function notesOn({ basis, list }: ThemeSet, wanted: number | undefined): Note[] {
  const notes: Note[] = [];
  if (basis === 'words')
    notes.push({
      code: 'words-alone',
      message:
        'These themes go by words alone: there is no encoder here for the texts’ language. --encoder FOLDER gives another.',
    });
  if (wanted !== undefined && list.length < wanted)
    notes.push({
      code: 'fewer-themes',
      message: `There are too few different texts for ${count(wanted)} themes.`,
    });
  return notes;
}

async function printNewThemes(session: Session, options: Options): Promise<void> {
  labelColumn(session.table);
  if (typeof options.new === 'string')
    await session.state(Predictions).openFile(await readSource(options.new), readOptionsOf(options));
  const found = await session.state(NewThemes).of(options.new === true ? 'sheet' : 'file');
  if (!found)
    throw new Problem(
      'no-text',
      'New categories are found in the text that the project learns from, and there is none here.',
    );
  printThemes(found.table, found.column, found.themes, [], options.json);
}

/** Only people give labels, so the project gets categories, and the rows go out to be read first. */
async function saveCategories(
  session: Session,
  set: ThemeSet,
  save: string,
  options: Options,
): Promise<string[]> {
  session.edit(makeCategories(session.table, set, set.list));
  await protectOtherWork(session, options);
  const { out } = options;
  if (out !== undefined) await protectOriginals(session, out);
  await session.save({ path: save });
  const column = quoted(labelColumn(session.table).name);
  const saved = `Saved ${quoted(save)}, with a category in ${column} for each theme. No row has been labelled.`;
  if (out === undefined) return [saved];
  await protectOriginals(session, out);
  const { content, proposed, blank } = checkSheet(session.table, session.project.themes ?? set);
  await writeAtomically(out, filePieces(content, formatOf(options)));
  return [
    saved,
    `Wrote ${quoted(out)}. Read its ${plural(proposed, 'row')} with a category, and correct or empty ${column} where it is wrong. ` +
      `Fill in the other ${count(blank)}, which test the model. Then:`,
    `  pigeonhole labels "${save}" "${out}"`,
    `  pigeonhole fit "${save}" --use`,
    `  pigeonhole predict "${save}" --out filled.xlsx`,
  ];
}

function columnFor(table: Table, wanted: string | undefined): string {
  const name = wanted ?? textColumnOf(table)?.name;
  if (name !== undefined) return name;
  throw new Problem(
    'no-text',
    `No column was read as text. Name one with --column: ${listed(table.names.map(quoted), 12, 'or')}.`,
  );
}

async function themes(path: string, options: Options): Promise<void> {
  if (options.out !== undefined && options.save === undefined)
    throw new Problem(
      'no-project',
      'The checked rows need a project to go back to. Add --save PROJECT.pigeonhole.',
    );
  formatOf(options);
  const session = await Session.open(await readSource(path), commandJobs(), readOptionsOf(options));
  if (session.place === undefined) stopAt(sheetQuestion(session.table.sheets[0]));
  await useEncoder(session, options.encoder);
  if (options.new !== undefined) return printNewThemes(session, options);

  const column = columnFor(session.table, options.column);
  const set = await session.state(Themes).find(column, options.count ?? null);
  const steps = options.save === undefined ? [] : await saveCategories(session, set, options.save, options);
  printThemes(session.table, column, set.list, notesOn(set, options.count), options.json);
  if (!options.json && steps.length > 0) printMessage(steps.join('\n'));
}
