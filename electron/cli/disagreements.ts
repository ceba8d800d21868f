/** `pigeonhole disagreements PROJECT`: everyone's label side by side, and two ways to settle them. */
import type { Command } from 'commander';
import { readSource } from '@engine/files/source';
import { IncomingFile } from '@engine/incoming/incoming-file';
import { writeWorkbookTo } from '@engine/labelling/people';
import type { Session } from '@engine/session';
import type { Note } from '@shared/note';
import {
  AGREED_LABEL,
  answerText,
  majorities,
  openDisagreements,
  settleAs,
  sideBySide,
} from '@shared/people/disagreements';
import { Problem } from '@shared/problem';
import { labelColumn } from '@shared/project/label-setup';
import { columnNamed } from '@shared/table/sheet';
import { plural, quoted, shortened } from '@shared/words/format';
import { openProject } from './open-project';
import { jsonOption } from './options';
import { printNotes, printProgress, printResult, textTable } from './output';

interface Options {
  majority?: boolean;
  settle?: string;
  out?: string;
  json?: boolean;
}

export function define(command: Command): void {
  command
    .argument('<project>', 'a project into which labels were brought')
    .option('--out <file.xlsx>', `write the open ones to a workbook, with a column for the ${AGREED_LABEL}`)
    .option('--settle <file>', 'take the labels of that workbook, or of any sheet, as agreed')
    .option('--majority', 'settle the rows on which more than half of the people agree')
    .addOption(jsonOption())
    .action(disagreements);
}

async function settleFrom(session: Session, path: string): Promise<Note[]> {
  const incoming = session.state(IncomingFile);
  await incoming.open(await readSource(path));
  const columns: [string, string][] = columnNamed(incoming.file.sheet, AGREED_LABEL)
    ? [[labelColumn(session.table).name, AGREED_LABEL]]
    : [];
  const { labels, unknownLabels } = await incoming.labels({ columns }, 'settle');
  const unplaced = labels.unmatched + labels.unclear;
  const notes = unknownLabels
    .filter(({ becomes }) => becomes === '')
    .map(({ name, rows }) => ({
      code: 'unknown-label',
      message: `${quoted(name)} (${plural(rows, 'row')}) is no category of the project, and was left out.`,
    }));
  const message = `Left out: ${plural(unplaced, 'label')} whose row could not be found for sure.`;
  return unplaced > 0 ? [...notes, { code: 'unplaced-labels', message }] : notes;
}

async function disagreements(path: string, { majority, settle, out, json }: Options): Promise<void> {
  if (out !== undefined && !/\.xlsx$/i.test(out))
    throw new Problem('unknown-format', 'Give --out a name that ends in .xlsx.');
  const session = await openProject(path);
  const before = openDisagreements(session.table).length;
  const notes = settle === undefined ? [] : await settleFrom(session, settle);
  if (majority) session.edit(settleAs(session.table, majorities(session.table)));
  if (session.unsaved) await session.save();

  const { people, rows } = sideBySide(session.table, openDisagreements(session.table));
  const isWritten = out !== undefined && rows.length > 0;
  if (isWritten) await writeWorkbookTo(session, out, 'disagreements');
  const open = rows.map(({ number, file, label, answers }) => ({ row: number, file, label, answers }));
  const table = rows.map(({ number, file, answers, cells }) => [
    file ? `${number} of ${file}` : String(number),
    ...answers.map((answer) => answerText(answer ?? [])),
    shortened(cells.join(' · '), 60),
  ]);
  const settled = before - open.length;
  printProgress('');
  printResult({ settled, people, open, notes }, json, () => [
    ...(settled > 0 ? [`Settled ${plural(settled, 'disagreement')}.`] : []),
    `${plural(open.length, 'disagreement')} still open.`,
    ...(isWritten ? [`Wrote them to ${quoted(out)}.`] : []),
    ...(isWritten || open.length === 0
      ? []
      : textTable([['row', ...people, ''], ...table], `r${'l'.repeat(people.length + 1)}`)),
  ]);
  if (!json) printNotes(notes);
}
