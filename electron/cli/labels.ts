/** `pigeonhole labels PROJECT FILE`: the file's labels go to the project's rows, and conflicts wait for review. */
import type { Command } from 'commander';
import { hasLabels } from '@shared/incoming/align';
import { broughtSentence, verdicts, verdictWords } from '@shared/incoming/words';
import { labelColumn } from '@shared/project/label-setup';
import { Problem } from '@shared/problem';
import { count, listed, quoted } from '@shared/words/format';
import { addIncomingOptions, finish, type IncomingOptions, openBoth } from './incoming';
import { textTable } from './output';

export function define(command: Command): void {
  command
    .argument('<project>', 'a project, as saved by the window or by fit --save')
    .argument(
      '<file>',
      "a colleague's workbook, sheet or copy of the project, a corrected export or the real outcomes",
    )
    .option(
      '--by <name>',
      "whose labels they are (default: whom the workbook was for, or else the file's name)",
    );
  addIncomingOptions(command).action(labels);
}

async function labels(
  projectPath: string,
  path: string,
  options: IncomingOptions & { by?: string },
): Promise<void> {
  const { session, incoming, ...opened } = await openBoth(projectPath, path, options, 'labels');
  const choices = { ...opened.choices, by: options.by };
  const { name } = labelColumn(session.table);
  const alignment = incoming.align(choices);
  if (!hasLabels(alignment) && alignment.spare.length > 0)
    throw new Problem(
      'no-label-column',
      `${quoted(alignment.file.fileName)} has no column called ${quoted(name)}. If the labels are in ` +
        `${listed(alignment.spare.map(quoted), 12, 'or')}, add --column "${name}=NAME".`,
    );
  const result = await incoming.labels(choices, 'apply');
  const table = verdicts
    .filter((verdict) => result.labels[verdict] > 0)
    .map((verdict) => [
      verdictWords[verdict].title,
      count(result.labels[verdict]),
      verdictWords[verdict].about,
    ]);
  await finish(session, result, choices, options, [
    broughtSentence(result),
    ...textTable(table, 'lrl'),
    ...(result.stored > 0 ? [`They are stored as the labels of ${quoted(result.by ?? '')}.`] : []),
  ]);
}
