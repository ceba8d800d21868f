/** `pigeonhole share PROJECT --with NAME`: a workbook for each colleague. */
import { existsSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import type { Command } from 'commander';
import { explained } from '@engine/files/disk';
import { writeWorkbookTo } from '@engine/labelling/people';
import { MOST_SHARED_ROWS, previewShares, shareOut, usualShare, workbookName } from '@shared/people/shares';
import { Problem } from '@shared/problem';
import { plural, quoted } from '@shared/words/format';
import { openProject } from './open-project';
import { jsonOption, repeatable, wholeNumber } from './options';
import { printProgress, printResult, textTable } from './output';

interface Options {
  with: string[];
  rows: number;
  overlap: number;
  out: string;
  overwrite?: boolean;
  json?: boolean;
}

export function define(command: Command): void {
  const amount = wholeNumber(0, MOST_SHARED_ROWS);
  command
    .argument('<project>', 'a project, as saved by the window or by fit --save')
    .requiredOption('--with <name>', 'a colleague; repeatable', repeatable(String))
    .option('--rows <n>', 'unlabelled rows for each person alone', amount, usualShare.rows)
    .option('--overlap <n>', 'random rows that everyone labels', amount, usualShare.overlap)
    .option('--out <folder>', 'where the workbooks go', '.')
    .option('--overwrite', 'replace workbooks of the same names, and any labels in them')
    .addOption(jsonOption())
    .action(share);
}

async function share(path: string, options: Options): Promise<void> {
  const session = await openProject(path);
  const sharing = { people: options.with, rows: options.rows, overlap: options.overlap };
  const workbooks = previewShares(session.table, sharing)
    .filter(({ rows, back }) => rows > back)
    .map(({ person, rows, back }) => ({
      person,
      rows: rows - back,
      file: join(options.out, workbookName(session.name, person)),
    }));
  if (new Set(workbooks.map(({ file }) => file.toLowerCase())).size < workbooks.length)
    throw new Problem(
      'same-file-name',
      'Two of the names differ only in signs that no file’s name can have.',
    );
  const taken = workbooks.find(({ file }) => existsSync(file));
  if (taken && !options.overwrite)
    throw new Problem(
      'would-lose-work',
      `${quoted(taken.file)} is there already, and may hold labels. Choose another folder with --out, or add --overwrite.`,
    );

  session.edit(shareOut(session.table, sharing));
  await explained(options.out, 'saved', () => mkdir(options.out, { recursive: true }));
  for (const { person, file } of workbooks) await writeWorkbookTo(session, file, { person });
  await session.save();
  printProgress('');
  printResult({ workbooks }, options.json, () => [
    ...textTable(
      workbooks.map(({ person, rows, file }) => [person, plural(rows, 'row'), file]),
      'lrl',
    ),
    'When a workbook comes back: pigeonhole labels PROJECT WORKBOOK',
  ]);
}
