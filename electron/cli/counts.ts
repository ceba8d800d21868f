/** `pigeonhole counts PROJECT [FILE]`: the categories' totals by month, by a column's values or by bands. */
import { extname } from 'node:path';
import { type Command, InvalidArgumentError, Option } from 'commander';
import Papa from 'papaparse';
import { writeAtomically } from '@engine/files/disk';
import { protectOriginals } from '@engine/files/originals';
import { Predictions } from '@engine/prediction/predictions';
import { guarded } from '@shared/export/formulas';
import { Staleness } from '@shared/fits/staleness';
import { modelWarnings } from '@shared/fits/warnings';
import { countableColumns, type Counts } from '@shared/prediction/counts/counts';
import { countsSection, countsSentences, countsTitle } from '@shared/prediction/counts/words';
import type { Subject } from '@shared/prediction/subject';
import { Problem } from '@shared/problem';
import { type CountsChoice, MOST_CUTS, type Period, periods } from '@shared/project/schemas/predicting';
import { paragraphs } from '@shared/report/blocks';
import { countsHtml, countsSvg } from '@shared/report/counts';
import { htmlPage } from '@shared/report/page';
import { quoted } from '@shared/words/format';
import { addEncoderOption, useEncoder } from './encoder';
import { openProject } from './open-project';
import { columnOption, dateOrderOption, jsonOption } from './options';
import { printMessage, printNotes, printProgress, printResult, textTable } from './output';
import { addReadingOptions } from './reading';
import { type FileOptions, openScoredFile } from './scored-file';

interface Options extends FileOptions {
  by?: string;
  period?: Period;
  cuts?: number[];
  shares?: boolean;
  sum?: string;
  encoder?: string;
  out?: string;
  json?: boolean;
}

function parseCuts(text: string): number[] {
  const cuts = text.split(',').map((cut) => (cut.trim() === '' ? NaN : Number(cut)));
  if (cuts.every(Number.isFinite) && cuts.length <= MOST_CUTS) return cuts;
  throw new InvalidArgumentError(
    `Give up to ${MOST_CUTS} numbers with commas between them, such as 100,500.`,
  );
}

export function define(command: Command): void {
  command
    .argument('<project>', 'a project with a model, as saved by the window or by fit --save')
    .argument('[file]', "a spreadsheet to score and count (default: the project's own rows)")
    .option(
      '--by <column>',
      'a date, category or number column (default: as in the project, or the first date)',
    )
    .addOption(new Option('--period <name>', 'for a date (default: months, if they suit)').choices(periods))
    .option('--cuts <numbers>', 'for a number: where its bands are cut', parseCuts)
    .addOption(new Option('--shares', 'each line’s shares, in place of its counts').conflicts('sum'))
    .option('--sum <column>', 'add up this column, in place of counting rows')
    .option('--out <file>', 'write the chart and table (.html), the chart (.svg) or the figures (.csv)');
  addEncoderOption(addReadingOptions(command))
    .addOption(columnOption())
    .addOption(dateOrderOption())
    .addOption(jsonOption())
    .action(run);
}

function choiceOf(saved: CountsChoice | null, subject: Subject, options: Options): CountsChoice {
  const by = options.by ?? saved?.by ?? countableColumns(subject).find(({ kind }) => kind === 'date')?.name;
  if (by === undefined)
    throw new Problem('no-column', 'These rows have no date. Name a column with --by COLUMN.');
  const before = options.by === undefined ? saved : null;
  return {
    by,
    period: options.period ?? before?.period ?? null,
    cuts: options.cuts ?? before?.cuts ?? null,
    measure: options.sum !== undefined ? 'sum' : options.shares ? 'share' : (before?.measure ?? 'count'),
    amount: options.sum ?? before?.amount ?? null,
  };
}

function csvOf({ by, target, categories, lines }: Counts): string {
  const data = lines.flatMap(({ name, cells }) =>
    cells.map(({ estimate, low, high, change }, at) => [
      ...[name, categories[at].name].map(guarded),
      ...[estimate, low, high].map((value) => Number(value.toPrecision(10))),
      change,
    ]),
  );
  const fields = [guarded(by), guarded(target), 'estimate', 'low', 'high', 'change'];
  return `\uFEFF${Papa.unparse({ fields, data })}\r\n`;
}

const writers: Record<string, ((counts: Counts, warnings: string[]) => string) | undefined> = {
  '.html': (counts, warnings) =>
    htmlPage(countsTitle(counts), [paragraphs(warnings, 'warning'), ...countsHtml(counts)]),
  '.svg': countsSvg,
  '.csv': csvOf,
};

function countsLines(counts: Counts): string[] {
  const { title, headings, rows, footnote } = countsSection(counts);
  return [
    ...countsSentences(counts),
    '',
    title,
    ...textTable([headings, ...rows]),
    ...(footnote ? ['', footnote] : []),
  ];
}

async function run(projectPath: string, path: string | undefined, options: Options): Promise<void> {
  const { out, json } = options;
  const write = out === undefined ? null : writers[extname(out).toLowerCase()];
  if (write === undefined)
    throw new Problem('unknown-format', 'End the name after --out in .html, .svg or .csv.');
  const session = await openProject(projectPath);
  await useEncoder(session, options.encoder);
  const predictions = session.state(Predictions);
  const file = await openScoredFile(session, path, options);
  if (out !== undefined) await protectOriginals(session, out, file?.source);

  const of = file ? 'file' : 'sheet';
  const subject = predictions.subject(of);
  const counts = await predictions.counts(of, choiceOf(session.project.counts, subject, options));
  printProgress('');
  if ((options.period && !counts.period) ?? (options.cuts && !counts.cuts))
    throw new Problem(
      'idle-option',
      `--period is for a date and --cuts for a number, which ${quoted(counts.by)} is not.`,
    );
  const notes = [
    ...modelWarnings(session.table, session.state(Staleness)),
    ...(file?.sheet.notes ?? []),
    ...subject.notes,
  ];
  if (write && out !== undefined)
    await writeAtomically(out, [
      Buffer.from(
        write(
          counts,
          notes.map(({ message }) => message),
        ),
      ),
    ]);

  const result = {
    ...counts,
    categories: counts.categories.map(({ name }) => name),
    message: countsSentences(counts).join(' '),
    notes: notes.map(({ code, message, column }) => ({ code, message, column })),
  };
  printResult(result, json, () => countsLines(counts));
  if (json) return;
  printNotes(notes);
  if (out !== undefined) printMessage(`Wrote ${quoted(out)}.`);
}
