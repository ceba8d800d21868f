/** `pigeonhole add PROJECT FILE`: the file's rows join the project, less those that it has already. */
import { type Command, Option } from 'commander';
import type { IncomingFile } from '@engine/incoming/incoming-file';
import { type Alignment, columnsInQuestion, hasLabels } from '@shared/incoming/align';
import type { Choices } from '@shared/incoming/choices';
import type { RowsPreview } from '@shared/incoming/previews';
import { addedSentence, changedCellsWords, labelsLeftSentence } from '@shared/incoming/words';
import type { Note } from '@shared/note';
import { Problem } from '@shared/problem';
import { listed, plural, quoted } from '@shared/words/format';
import { addIncomingOptions, finish, type IncomingOptions, openBoth } from './incoming';
import { requireAnswered } from './options';

type AddOptions = IncomingOptions & Pick<Choices, 'present' | 'reusedIds' | 'update' | 'keepColumns'>;

export function define(command: Command): void {
  command
    .argument('<project>', 'a project, as saved by the window or by fit --save')
    .argument('<file>', 'a spreadsheet with more rows')
    .addOption(
      new Option(
        '--present <what>',
        "for rows that equal the project's (default: skip, unless chance explains them)",
      ).choices(['skip', 'add']),
    )
    .addOption(
      new Option(
        '--reused-ids <what>',
        "for rows that have the ID of one of the project's, and little else (default: stop)",
      ).choices(['skip', 'add']),
    )
    .option('--update', 'rows that the project has take the cells that have changed in the file')
    .option('--keep-columns', "also add the file's columns that the project lacks");
  addIncomingOptions(command).action(add);
}

function notesOn(
  target: string | null,
  alignment: Alignment,
  result: RowsPreview,
  options: AddOptions,
): Note[] {
  const { rows, changedCells } = result;
  const labelsLeft = labelsLeftSentence(rows);
  const { spare } = alignment;
  const asLabels =
    target === null || hasLabels(alignment) ? '' : ` If one holds the labels, add --column "${target}=NAME".`;
  const all: [boolean, string, string][] = [
    [
      spare.length > 0 && !options.keepColumns,
      'spare-columns',
      `Columns that the project lacks were left out: ${listed(spare.map(quoted))}. --keep-columns adds them.${asLabels}`,
    ],
    [
      rows.alike > 0 && !options.present,
      'alike-rows',
      `Equal rows are common in this project, so ${plural(rows.alike, 'equal row')} of the file counted as new. --present skip leaves them out.`,
    ],
    [
      rows.changed > 0 && !options.update,
      'changed-rows',
      `The file has changed ${changedCellsWords(changedCells)}. The project keeps its own cells; --update takes the file’s.`,
    ],
    [labelsLeft !== null, 'labels-left', `${labelsLeft} "pigeonhole labels" brings them in.`],
  ];
  return all.flatMap(([holds, code, message]) => (holds ? { code, message } : []));
}

/** Where the window would ask, the command stops and names the option that answers. */
async function addOrStop(incoming: IncomingFile, choices: Choices): Promise<RowsPreview> {
  return incoming.rows(choices, 'apply').catch(async (problem: unknown) => {
    if (!(problem instanceof Problem) || problem.code !== 'reused-ids') throw problem;
    const [{ id, ours, theirs }] = (await incoming.rows(choices, 'preview')).reusedIds;
    throw new Problem(
      problem.code,
      `${problem.message} ${quoted(id)} is ${quoted(ours)} in the project and ${quoted(theirs)} in the file. Nothing was added. ` +
        'If they are different rows, add --reused-ids add; if they are the same rows, add --reused-ids skip.',
    );
  });
}

async function add(projectPath: string, path: string, options: AddOptions): Promise<void> {
  const { session, incoming, ...opened } = await openBoth(projectPath, path, options);
  const { present, reusedIds, update, keepColumns } = options;
  const choices = { ...opened.choices, present, reusedIds, update, keepColumns };
  const alignment = incoming.align(choices);
  const open = columnsInQuestion(session.table, alignment, 'rows').filter(({ how }) => how === 'open');
  requireAnswered(alignment.file.fileName, open, alignment.spare);
  const result = await addOrStop(incoming, choices);
  const notes = [...result.notes, ...notesOn(session.project.target, alignment, result, options)];
  const total = session.table.rowCount;
  const lines = [addedSentence(result.rows, choices), `The project has ${plural(total, 'row')}.`];
  await finish(session, { ...result, rows: { ...result.rows, total }, notes }, choices, options, lines);
}
