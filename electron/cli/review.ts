/** `pigeonhole review PROJECT`: rows to label next, and possible mistakes. */
import type { Command } from 'commander';
import { readSource } from '@engine/files/source';
import { type Review, reviewProject } from '@engine/labelling/review';
import { Session } from '@engine/session';
import { Problem } from '@shared/problem';
import { isPlain } from '@shared/project/schemas/fit-settings';
import { percent, quoted } from '@shared/words/format';
import { addEncoderOption, useEncoder } from './encoder';
import { commandJobs } from './jobs';
import { jsonOption, wholeNumber } from './options';
import { printNotes, printProgress, printResult, textTable } from './output';

export function define(command: Command): void {
  addEncoderOption(command)
    .argument('<project>', 'a .pigeonhole file')
    .option('--count <n>', 'length of each list', wholeNumber(1), 20)
    .addOption(jsonOption())
    .action(review);
}

const placeOf = ({ row, file }: { row: number; file?: string }) => (file ? `${row} of ${file}` : String(row));

function reviewLines({ next, suspects }: Review): string[] {
  const nextRows = next.map((entry) => [
    placeOf(entry),
    entry.suggestion ?? '',
    entry.confidence === null ? '' : percent(entry.confidence),
  ]);
  const suspectRows = suspects.map((entry) => [
    placeOf(entry),
    entry.label,
    percent(entry.labelProbability, 1),
    entry.suggestion === entry.label ? '(the same)' : entry.suggestion,
  ]);
  return [
    'Most useful to label next',
    ...(next.length > 0
      ? textTable([['row', 'suggestion', 'sure'], ...nextRows], 'rlr')
      : ['No row is waiting for a label.']),
    '',
    'Possible mistakes, least likely label first',
    ...(suspects.length > 0
      ? textTable([['row', 'label', 'its chance', 'suggestion'], ...suspectRows], 'rlrl')
      : ['No label is waiting for review.']),
  ];
}

async function review(
  path: string,
  options: { count: number; json?: boolean; encoder?: string },
): Promise<void> {
  const session = await Session.open(await readSource(path), commandJobs());
  if (session.project.target === null)
    throw new Problem(
      'no-target',
      `${quoted(session.name)} is not a project with a label column. Make one in the window, or with “pigeonhole fit FILE --target COLUMN --save PROJECT”.`,
    );
  await useEncoder(session, options.encoder);
  if (!isPlain(session.project.fitSettings)) await session.meanings.readAll();
  const result = await reviewProject(session, options.count);
  printProgress('');
  printResult(result, options.json, reviewLines);
  if (!options.json) printNotes(result.notes);
}
