/** `pigeonhole predict PROJECT [FILE]`: the rows with their predictions, as the window exports them. */
import type { Command } from 'commander';
import { writeAtomically } from '@engine/files/disk';
import { protectOriginals } from '@engine/files/originals';
import { Predictions } from '@engine/prediction/predictions';
import { RowLists } from '@engine/prediction/row-lists';
import type { Session } from '@engine/session';
import { threadedWorkspace } from '@engine/threads/workspace';
import { methodsCalled } from '@shared/evaluation/methods';
import { useFit } from '@shared/fits/edits';
import { requireModel } from '@shared/fits/in-use';
import { Staleness } from '@shared/fits/staleness';
import { modelWarnings } from '@shared/fits/warnings';
import { contentOf } from '@shared/export/content';
import { csvPieces } from '@shared/export/csv';
import { filePieces } from '@engine/files/export-file';
import { predictionColumns } from '@shared/prediction/exported';
import { FinalCategories } from '@shared/prediction/final-categories';
import { Reasons } from '@shared/prediction/reasons';
import { Scorer } from '@shared/prediction/scoring/scorer';
import { countingOf, estimatesOf } from '@shared/prediction/totals/evidence';
import { Adder } from '@shared/prediction/totals/sums';
import { summaryOf } from '@shared/prediction/views/summary';
import { setValue } from '@shared/project/change';
import { percent, quoted } from '@shared/words/format';
import { addEncoderOption, useEncoder } from './encoder';
import { cleaningOf, formatOf } from './export-options';
import { openProject } from './open-project';
import { printMessage, printNotes, printPieces, printProgress, printResult } from './output';
import { addPredictOptions, type PredictOptions, refuseIdleOptions } from './predict-options';
import { jsonPieces, predictReport, reportLines } from './predict-report';
import { openScoredFile } from './scored-file';

export function define(command: Command): void {
  command
    .argument('<project>', 'a project with a model, as saved by the window or by fit --save')
    .argument('[file]', "a spreadsheet to score (default: the project's own rows)");
  addEncoderOption(addPredictOptions(command)).action(predict);
}

/** The options are laid over the project in memory. Its file is never written. */
async function openWithOptions(path: string, options: PredictOptions): Promise<Session> {
  const session = await openProject(path);
  await useEncoder(session, options.encoder);
  const { fit } = requireModel(session.project);
  if (options.method) session.edit(useFit(session.project, fit.number, methodsCalled(options.method)[0]));
  if (options.fillIn !== undefined) {
    const changes = [setValue('wantedAccuracy', options.fillIn === 'all' ? null : options.fillIn)];
    session.edit({ description: 'set the options', changes });
  }
  return session;
}

async function predict(
  projectPath: string,
  path: string | undefined,
  options: PredictOptions,
): Promise<void> {
  const { out, json } = options;
  refuseIdleOptions(options);
  const format = formatOf(options);
  const cleaning = (options.cleaned ?? options.markLeftOut) ? cleaningOf(options) : undefined;
  const session = await openWithOptions(projectPath, options);
  const predictions = session.state(Predictions);
  const file = await openScoredFile(session, path, options);
  if (out !== undefined) await protectOriginals(session, out, file?.source);

  const rows = file ? 'file' : 'sheet';
  const promise = await predictions.promise(rows);
  const { subject, retested, filling } = promise;
  const { table, scoring, labels } = subject;
  const workspace = threadedWorkspace();
  workspace.meanings = session.meanings.all;
  const source = options.reasons && (await session.state(RowLists).reasonSource(subject));
  const reasons = source ? new Reasons(workspace, table, scoring, source) : null;
  const scorer = new Scorer(workspace, scoring, (share) => {
    if (out !== undefined || !process.stdout.isTTY) printProgress(`Predicting: ${percent(share)}`);
  });
  const finals = new FinalCategories(
    labels,
    scoring.categories,
    scorer.answers,
    filling.cutoffs,
    subject.ruling.rows,
  );
  const adder = new Adder(countingOf(subject, retested), scoring.categories);
  scorer.onScored = (scored, probabilities) => adder.add(scored, probabilities);
  const content = contentOf(table, predictionColumns(scorer, finals, scoring.categories, options, reasons), {
    cleaning,
    shownColumns: cleaning && predictions.cleanedColumns(rows),
  });
  const finish = () => {
    printProgress('');
    const notes = [...modelWarnings(session.table, session.state(Staleness)), ...(file?.sheet.notes ?? [])];
    const estimates = estimatesOf(requireModel(session.project), promise, adder.summed);
    const summary = summaryOf({ ...promise, scored: scorer.finish(retested), finals }, estimates);
    return predictReport(session.project, summary, notes);
  };

  if (out !== undefined) await writeAtomically(out, filePieces(content, format));
  else if (json)
    return printPieces(jsonPieces(subject, scorer, finals, options.probabilities, reasons, finish));
  else if (format.type === 'csv') await printPieces(csvPieces(content, format));

  const report = finish();
  if (json) return printResult(report, true, reportLines);
  printNotes(report.notes);
  printMessage([...reportLines(report), ...(out === undefined ? [] : [`Wrote ${quoted(out)}.`])].join('\n'));
}
