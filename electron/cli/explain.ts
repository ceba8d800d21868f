/** `pigeonhole explain PROJECT`: the study of the project's outcome. */
import type { Command } from 'commander';
import { handIn } from '@engine/study/hand-in';
import { Studies } from '@engine/study/studies';
import { handInFiles } from '@shared/messages/study';
import { setValue } from '@shared/project/change';
import { headline } from '@shared/study/print/headline';
import { lineSentence } from '@shared/study/print/lines';
import { sectionsOf } from '@shared/study/print/sections';
import type { StudyResult } from '@shared/study/result';
import { addExplainOptions, choicesWith, type ExplainOptions, planWith } from './explain-options';
import { openProject } from './open-project';
import { applyColumnOptions } from './column-options';
import { printNotes, printProgress, printResult, textTable } from './output';

export function define(command: Command): void {
  addExplainOptions(command.argument('<project>', 'a .pigeonhole file')).action(explain);
}

function linesOf(study: StudyResult): string[] {
  const sections = sectionsOf(study).flatMap(({ title, headings, rows, nameCount, footnote }) => [
    ...['', title, ...textTable([headings, ...rows], 'l'.repeat(nameCount))],
    ...(footnote ? [footnote] : []),
  ]);
  return [...Object.values(headline(study)), ...sections];
}

function reportOf(study: StudyResult) {
  const { fit, coefficients, ...rest } = study;
  const none = { logLikelihood: null, nullLogLikelihood: null, aic: null, bic: null };
  const worded = coefficients.map((line) => ({ ...line, sentence: lineSentence(study, line) }));
  return { headline: headline(study).lead, ...rest, ...(fit ?? none), coefficients: worded };
}

async function explain(path: string, options: ExplainOptions): Promise<void> {
  const session = await openProject(path);
  const studies = session.state(Studies);
  applyColumnOptions(session, options);
  const plan = planWith(session.table, studies.requirePlan(), options);
  session.edit({
    description: 'set the options',
    changes: [
      setValue('studyPlan', plan),
      setValue('tableChoices', choicesWith(session.table, plan, options)),
    ],
  });
  const study = await studies.result();
  const paths = { chapter: options.out, code: options.code, data: options.data };
  for (const what of handInFiles) if (paths[what] !== undefined) await handIn(session, what, paths[what]);
  printProgress('');
  printResult(reportOf(study), options.json, () => linesOf(study));
  if (!options.json) printNotes(study.notes);
}
