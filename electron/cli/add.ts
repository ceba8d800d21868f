/** `pigeonhole add PROJECT FILE`: the file's rows join the project, less those that it has already. */
import { type Command, Option } from 'commander';
import { type Alignment, columnsInQuestion, hasLabels } from '@shared/incoming/align';
import type { RowCounts } from '@shared/incoming/add-rows';
import type { Choices } from '@shared/incoming/choices';
import { addedSentence } from '@shared/incoming/words';
import type { Note } from '@shared/note';
import { listed, plural, quoted } from '@shared/words/format';
import { addIncomingOptions, finish, type IncomingOptions, openBoth } from './incoming';
import { requireAnswered } from './options';

type AddOptions = IncomingOptions & Pick<Choices, 'present' | 'keepColumns'>;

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
    .option('--keep-columns', "also add the file's columns that the project lacks");
  addIncomingOptions(command).action(add);
}

function notesOn(target: string | null, alignment: Alignment, rows: RowCounts, options: AddOptions): Note[] {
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
      rows.labelsLeft > 0,
      'labels-left',
      `The file has labels for ${plural(rows.labelsLeft, 'skipped row')} that the project has not labelled. "pigeonhole labels" brings them in.`,
    ],
  ];
  return all.flatMap(([holds, code, message]) => (holds ? { code, message } : []));
}

async function add(projectPath: string, path: string, options: AddOptions): Promise<void> {
  const { session, incoming, ...opened } = await openBoth(projectPath, path, options);
  const choices = { ...opened.choices, present: options.present, keepColumns: options.keepColumns };
  const alignment = incoming.align(choices);
  const open = columnsInQuestion(session.table, alignment, 'rows').filter(({ how }) => how === 'open');
  requireAnswered(alignment.file.fileName, open, alignment.spare);
  const result = await incoming.rows(choices, 'apply');
  const notes = [...result.notes, ...notesOn(session.project.target, alignment, result.rows, options)];
  const total = session.table.rowCount;
  const lines = [addedSentence(result.rows), `The project has ${plural(total, 'row')}.`];
  await finish(session, { ...result, rows: { ...result.rows, total }, notes }, choices, options, lines);
}
