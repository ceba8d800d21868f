/** What `add` and `labels` share: their options, and the way from two paths to a saved project. */
import { type Command, InvalidArgumentError, Option } from 'commander';
import { readSource } from '@engine/files/source';
import { IncomingFile } from '@engine/incoming/incoming-file';
import type { Session } from '@engine/session';
import { unclearDate } from '@shared/incoming/align';
import type { Choices, Purpose } from '@shared/incoming/choices';
import type { Preview } from '@shared/incoming/previews';
import { strangersSentence } from '@shared/incoming/words';
import type { Note } from '@shared/note';
import { sheetQuestion } from '@shared/project/questions';
import type { DateOrder } from '@shared/table/dates';
import { plural, quoted } from '@shared/words/format';
import { openProject } from './open-project';
import { columnOption, dateOrderOption, givenNames, jsonOption, repeatable } from './options';
import { overwriteOption, protectOtherWork } from './overwrite';
import { orderEdit, orderOption } from './order-option';
import { addReadingOptions, type ReadingOptions, readOptionsOf, stopAt } from './reading';
import { printNotes, printProgress, printResult } from './output';

export interface IncomingOptions extends ReadingOptions {
  order?: string[];
  column?: string[];
  dateOrder?: DateOrder;
  id?: string;
  byContent?: boolean;
  map?: [string, string][];
  checked?: boolean;
  save?: string;
  overwrite?: boolean;
  dryRun?: boolean;
  json?: boolean;
}

/** Splits at the first "=" that is no part of a band's name, such as ">= 10". */
function labelAndCategory(text: string): [string, string] {
  const split = text.search(/(?<![<>])=/);
  if (split > 0) return [text.slice(0, split), text.slice(split + 1)];
  throw new InvalidArgumentError('Write LABEL=CATEGORY, or LABEL= to leave the label out.');
}

export const addIncomingOptions = (command: Command): Command =>
  addReadingOptions(command)
    .addOption(columnOption())
    .addOption(dateOrderOption())
    .addOption(orderOption())
    .option('--id <column>', 'find rows by this column (default: an ID column if there is one, else content)')
    .addOption(new Option('--by-content', 'find rows by all the cells that both have').conflicts('id'))
    .option(
      '--map <label=category>',
      'the category for a label that the project does not know, which may be a new one; repeatable',
      repeatable(labelAndCategory),
    )
    .option('--checked', "a person has checked the model's answers in this export, so they count as labels")
    .option('--save <project>', 'write the result here (default: over the project)')
    .addOption(overwriteOption())
    .addOption(new Option('--dry-run', 'say what would happen, and save nothing').conflicts('save'))
    .addOption(jsonOption());

export async function openBoth(
  projectPath: string,
  path: string,
  options: IncomingOptions,
  purpose: Purpose = 'rows',
) {
  const session = await openProject(projectPath);
  const incoming = session.state(IncomingFile);
  await incoming[purpose === 'labels' ? 'openLabels' : 'open'](
    await readSource(path),
    readOptionsOf(options),
  );
  stopAt(sheetQuestion(incoming.file.sheet));
  const choices: Choices = {
    columns: [...givenNames(session.table.names, options.column)],
    id: options.byContent ? null : options.id,
    categories: options.map,
    checked: options.checked,
    dateOrder: options.dateOrder,
  };
  return { session, incoming, choices };
}

function fateOf(label: string, becomes: string): string {
  if (becomes === '') return 'is no category of the project, and was left out';
  return becomes === label ? 'is a new category' : `was read as ${quoted(becomes)}, as in an earlier file`;
}

/** In the window each of these is a control. */
function optionNotes(session: Session, preview: Preview, choices: Choices): Note[] {
  const { file, matches } = session.state(IncomingFile).align(choices);
  const date = unclearDate(session.table, file, matches);
  const mapped = new Set(choices.categories?.map(([name]) => name));
  const notes = preview.unknownLabels
    .filter(({ name }) => !mapped.has(name))
    .map(({ name, rows, becomes }) => ({
      code: 'unknown-label',
      message: `${quoted(name)} (${plural(rows, 'row')}) ${fateOf(name, becomes)}. To change that, add --map "${name}=CATEGORY".`,
    }));
  if (preview.unchecked > 0 && !choices.checked)
    notes.push({
      code: 'unchecked-predictions',
      message: `The model’s own answers for ${plural(preview.unchecked, 'row')} are not labels. If a person has checked them all, add --checked.`,
    });
  if (preview.strangers > 0)
    notes.push({
      code: 'unlike-rows',
      message: `${strangersSentence(preview)} If they are the same rows, add --id "${preview.id}".`,
    });
  if (date)
    notes.push({
      code: 'unclear-dates',
      message: `Dates such as ${quoted(date.example)} were read ${date.order}, like the project’s. --date-order changes that.`,
    });
  return notes;
}

/** Saves the project unless nothing has changed, and prints the result. */
export async function finish<Result extends Preview>(
  session: Session,
  result: Result,
  choices: Choices,
  options: IncomingOptions,
  lines: string[],
): Promise<void> {
  // The file may have brought a category that needs its place.
  session.edit(orderEdit(session.table, options.order));
  const saved = !options.dryRun && (session.unsaved || options.save !== undefined);
  await protectOtherWork(session, options);
  if (saved) await session.save(options.save === undefined ? undefined : { path: options.save });
  const notes = [...result.notes, ...optionNotes(session, result, choices)];
  const found = `Rows were found by ${result.id === null ? 'their content' : quoted(result.id)}.`;
  const ending = saved
    ? [`Saved ${quoted(session.name)}.`]
    : options.dryRun
      ? ['This was a dry run: nothing was saved.']
      : [];
  printProgress('');
  printResult({ ...result, notes, saved }, options.json, () => [...lines, found, ...ending]);
  if (!options.json) printNotes(notes);
}
