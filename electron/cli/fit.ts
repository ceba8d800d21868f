/** `pigeonhole fit FILE --target COLUMN`: fit, compare, and with --save keep a project. */
import type { Command } from 'commander';
import { Overviews } from '@engine/explain/overviews';
import { readSource } from '@engine/files/source';
import { fitProject } from '@engine/fit-project';
import { readOtherFile } from '@engine/other-file';
import { Session } from '@engine/session';
import { useFit } from '@shared/fits/edits';
import { answerColumns, matchColumns, requireGiven } from '@shared/matching/columns';
import { barred } from '@shared/sample/advice';
import type { Note } from '@shared/note';
import { setSeparator } from '@shared/project/edits/several';
import { Problem } from '@shared/problem';
import { setValue } from '@shared/project/change';
import { nextQuestion, sheetQuestion } from '@shared/project/questions';
import { quoted } from '@shared/words/format';
import { addEncoderOption, useEncoder } from './encoder';
import { addFitOptions, type FitOptions, chosenMethods, settingsOf, withSheetNames } from './fit-options';
import { fitLines, fitReport } from './fit-report';
import { applyColumnOptions } from './column-options';
import { commandJobs } from './jobs';
import { givenNames } from './options';
import { printMessage, printNotes, printProgress, printResult } from './output';
import { protectOtherWork } from './overwrite';
import { readOptionsOf, stopAt } from './reading';

export function define(command: Command): void {
  addEncoderOption(
    addFitOptions(command.argument('<file>', 'a spreadsheet, or a project to fit again')),
  ).action(fit);
}

/** A saved project goes on as it was read. */
const isNew = ({ place }: Session): boolean => place === undefined;

/** Unasked, a script's target has one category to a cell, whatever reading made of it. */
function answerSeveral(session: Session, target: string, separator: string | undefined): void {
  const isGuessed = isNew(session) && session.table.guess(target)?.separator !== undefined;
  if (separator !== undefined || isGuessed)
    session.edit(setSeparator(session.table, target, separator ?? null));
}

function severalNotes(session: Session, target: string): Note[] {
  const guessed = session.table.guess(target)?.separator;
  if (guessed === undefined || !isNew(session) || session.table.categories(target).picks) return [];
  const message = `Each different cell of ${quoted(target)} counts as one category. If a cell lists several, add --several "${guessed}".`;
  return [{ code: 'several-categories', message, column: target }];
}

function answerTestColumns(session: Session, pairs: string[]): void {
  const { table } = session;
  const { testSheet } = table.project;
  if (!testSheet)
    throw new Problem('no-test-file', '--column is for a test file. Name one with --test FILE.');
  const given = givenNames(table.names, pairs);
  requireGiven(testSheet, matchColumns(table, testSheet, table.names, given), given);
  session.edit(answerColumns(table, testSheet, [...given]));
}

/** Lays the options over the project's own settings, as edits in the window would. */
async function applyOptions(session: Session, options: FitOptions): Promise<string> {
  const target = options.target ?? session.project.target;
  if (target === null) throw new Problem('no-target', 'Name the column to predict with --target COLUMN.');
  session.table.require(target);

  const changes = [
    setValue('target', target),
    setValue('fitSettings', settingsOf(session.table, target, options)),
  ];
  if (options.test !== undefined)
    changes.push(setValue('testSheet', await readOtherFile(session, await readSource(options.test))));
  session.edit({ description: 'set the options', changes });
  answerSeveral(session, target, options.several);
  if (options.column) answerTestColumns(session, options.column);

  for (const name of options.feature ?? []) {
    const reason = barred(session.table, name);
    const step =
      session.table.kind(name) !== 'id'
        ? 'Leave it out of --feature.'
        : `Leave it out, or give it another kind with --as.`;
    if (reason)
      throw new Problem('unusable-column', `${quoted(name)} cannot be learned from. ${reason} ${step}`);
  }
  return target;
}

/** Types the columns that the fit will read, and gives what reading noticed in them. */
function readColumns(session: Session, target: string, { feature, weight, group }: FitOptions) {
  const { table } = session;
  const names = feature
    ? [target, ...feature, weight, group]
    : table.names.filter((name) => table.kind(name) !== 'id');
  const used = table.withInputs(names.flatMap((name) => name || []));
  if (isNew(session)) stopAt(nextQuestion(table, used));
  const columnNotes = used.flatMap((name) => table.notes(name));
  return [...table.sheets.flatMap((sheet) => sheet.notes), ...columnNotes, ...severalNotes(session, target)];
}

/** What answers a refusal here, where the window has a button. */
const nextSteps: Record<string, string> = {
  'numeric-target': 'Bands are cut in the window; a kind is set with --as COLUMN=category.',
  'test-column-missing':
    'If it was renamed, add --column "COLUMN=NEW NAME"; to take it as blank, add --column "COLUMN=".',
  'unclear-weights': 'Add --count-weights or --survey-weights.',
};

async function fit(path: string, given: FitOptions): Promise<void> {
  const began = performance.now();
  const session = await Session.open(await readSource(path), commandJobs(), readOptionsOf(given));
  if (isNew(session)) stopAt(sheetQuestion(session.table.sheets[0]));
  applyColumnOptions(session, given);
  const options = withSheetNames(session.table, given);
  const noticed = readColumns(session, await applyOptions(session, options), options);
  const read = (performance.now() - began) / 1000;
  await protectOtherWork(session, options);
  await useEncoder(session, options.encoder);

  const { fit, seconds } = await fitProject(session, { methods: chosenMethods(options) }).catch(
    (problem: unknown) => {
      if (!(problem instanceof Problem && problem.code in nextSteps)) throw problem;
      throw new Problem(problem.code, `${problem.message} ${nextSteps[problem.code]}`);
    },
  );
  printProgress('');
  if (options.use) session.edit(useFit(session.project, fit.number));
  const saveTo = options.save ?? (options.use ? session.place?.path : undefined);
  if (saveTo !== undefined) await session.save({ path: saveTo });

  const mattering = await session.state(Overviews).combinationsOf(fit);
  const report = fitReport(session.project, fit, mattering, noticed, { read, ...seconds });
  printResult(report, options.json, () => fitLines(session.project, fit, mattering));
  if (options.json) return;
  printNotes(report.notes);
  if (saveTo !== undefined) printMessage(`Saved ${quoted(options.save ?? session.name)}.`);
}
