/** `pigeonhole export PROJECT`: the sheet as Data shows it. */
import type { Command } from 'commander';
import { exportSheetTo } from '@engine/export-sheet';
import { sheetContent } from '@engine/jobs/export-sheet';
import { csvPieces } from '@shared/export/csv';
import { Problem } from '@shared/problem';
import { plural, quoted } from '@shared/words/format';
import {
  addExportOptions,
  cleaningOf,
  columnForEachOption,
  type ExportOptions,
  formatOf,
} from './export-options';
import { openProject } from './open-project';
import { jsonOption } from './options';
import { printMessage, printPieces, printProgress, printResult } from './output';

interface Options extends ExportOptions {
  labels?: boolean;
  columnForEach?: boolean;
  json?: boolean;
}

export function define(command: Command): void {
  command.argument('<project>', 'a project, as saved by the window or by fit --save');
  addExportOptions(command)
    .option('--labels', 'add how each label was given, and its flag')
    .addOption(columnForEachOption().implies({ labels: true }))
    .addOption(jsonOption())
    .action(exportProject);
}

async function exportProject(path: string, options: Options): Promise<void> {
  const { out, json, markLeftOut, columnForEach } = options;
  if (json && out === undefined)
    throw new Problem('no-destination', 'With --json the rows need a file of their own. Add --out FILE.');
  const format = formatOf(options);
  const wanted = {
    format,
    cleaning: cleaningOf(options),
    withLabels: options.labels ?? false,
    columnForEach,
  };
  const session = await openProject(path);
  if (out !== undefined) await exportSheetTo(session, { path: out, name: out }, wanted);
  else if (format.type === 'csv') await printPieces(csvPieces(sheetContent(session.table, wanted), format));
  printProgress('');

  const leftOut = session.project.leftOut.size;
  const rows = session.table.rowCount - (markLeftOut ? 0 : leftOut);
  if (json) return printResult({ rows, leftOut }, true, () => []);
  const where = out === undefined ? '' : ` to ${quoted(out)}`;
  const others =
    leftOut === 0 ? '' : `, ${markLeftOut ? 'marking' : 'without'} ${plural(leftOut, 'left-out row')}`;
  printMessage(`Wrote ${plural(rows, 'row')}${where}${others}.`);
}
