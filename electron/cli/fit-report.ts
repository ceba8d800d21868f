/** What `pigeonhole fit` prints, as JSON and as text. */
import { commonestMixUps, reportOf } from '@shared/evaluation/confusion';
import { methodNames } from '@shared/evaluation/methods';
import { mixUpWords } from '@shared/evaluation/sentences';
import { decidingLead, verdictCode } from '@shared/evaluation/verdict';
import { methodsOf, modelOf } from '@shared/fits/in-use';
import type { Fit } from '@shared/project/schemas/fit';
import type { MethodResult } from '@shared/compare/result';
import { tallyHeadings, tallyLines } from '@shared/compare/several';
import { resultWithRules } from '@shared/compare/with-rules';
import { Table } from '@shared/project/table';
import { combinationsSentence } from '@shared/compare/term-words';
import type { Input } from '@shared/effects/inputs';
import type { Note } from '@shared/note';
import type { Project } from '@shared/project/project';
import { count, figure, fixed, listed, quoted, shortened } from '@shared/words/format';
import { textTable } from './output';

/** A matrix of more categories than this would not fit a terminal. */
const MOST_PRINTED = 10;

/** Of a model's combinations, only those that matter. */
function termsOf(project: Project, fit: Fit, mattering: Input[][]) {
  const terms = modelOf(project, fit)?.model.design.terms ?? [];
  return [
    ...terms.filter(({ shape }) => shape !== 'combination').map(({ columns, shape }) => ({ columns, shape })),
    ...mattering.map((inputs) => ({
      columns: [...new Set(inputs.map(({ column }) => column))],
      shape: 'combination',
    })),
  ];
}

/** `mattering` are the combinations that matter, or null if the model has none. */
export function fitReport(
  project: Project,
  fit: Fit,
  mattering: Input[][] | null,
  noticed: Note[],
  seconds: Record<string, number>,
) {
  const { comparison, sentences, methods, rematch, together, several } = resultWithRules(
    new Table(project),
    fit,
  );
  const lead = comparison && decidingLead(comparison);
  const heldOutOf = (wanted: string) => {
    const found = methods.find(({ method }) => method === wanted);
    if (!found) return null;
    const { method, written, ...figures } = found;
    if (!several) return { ...figures, report: reportOf(figures.confusion) };
    const { accuracy, low, high, logLoss } = figures;
    const { microF1, macroF1, threshold, categories } = several;
    return { accuracy, low, high, logLoss, microF1, macroF1, threshold, categories };
  };
  return {
    rows: fit.counts,
    classes: fit.classes,
    features: fit.features,
    unusedColumns: fit.unusedColumns,
    terms: termsOf(project, fit, mattering ?? []),
    models: Object.fromEntries(
      fit.candidates.map(({ method, ...ending }) => [method, { ...ending, heldOut: heldOutOf(method) }]),
    ),
    comparison: comparison && {
      verdict: verdictCode(comparison, methodsOf(fit)),
      baselineAccuracy: comparison.guessing.accuracy,
      beatsGuessing: comparison.guessing.beaten,
      message: Object.values(sentences ?? {})
        .filter(Boolean)
        .join(' '),
      lead: lead && { accuracy: lead.accuracy, logLoss: lead.logLoss },
      rows: comparison.rows,
      folds: comparison.folds,
      rounds: comparison.rounds,
      newest: comparison.newest,
    },
    withRules: together ?? undefined,
    fit: fit.number,
    fitInUse: project.fitInUse,
    rematch: fit.rematch && { ...fit.rematch, message: rematch?.sentence },
    notes: [...fit.notes, ...noticed].map(({ code, message, column }) => ({ code, message, column })),
    seconds,
  };
}

function matrixLines({ method, confusion }: MethodResult, classes: string[]): string[] {
  if (classes.length > MOST_PRINTED) {
    const mixUps = commonestMixUps(confusion, 5).map((mixUp) => `  ${mixUpWords(mixUp, classes)}`);
    return mixUps.length > 0 ? ['', `${methodNames[method]}’s commonest mix-ups`, ...mixUps] : [];
  }
  const rows = confusion.map((row, actual) => [classes[actual], ...row.map(count)]);
  return [
    '',
    `${methodNames[method]}: labels down, predictions across`,
    ...textTable([['', ...classes.map((name) => shortened(name, 12))], ...rows]),
  ];
}

export function fitLines(project: Project, fit: Fit, mattering: Input[][] | null): string[] {
  const { sentences, terms, account, methods, rematch, classes, several } = resultWithRules(
    new Table(project),
    fit,
  );
  const table = fit.candidates.map(({ method, penalty, converged }, index) => {
    const scores = methods.at(index);
    const tested = scores
      ? [scores.written.accuracy, scores.written.interval, fixed(scores.logLoss, 3)]
      : ['–', '–', '–'];
    return [methodNames[method], ...tested, figure(penalty), converged ? 'yes' : 'NO'];
  });
  const waiting =
    project.fitInUse !== fit.number &&
    `Fit ${project.fitInUse} stays in use. Add --use to switch to the new one.`;
  return [
    ...[
      ...Object.values(sentences ?? {}),
      terms,
      mattering && combinationsSentence(mattering),
      rematch?.sentence,
      waiting,
    ].filter((line) => typeof line === 'string'),
    ...(sentences || waiting ? [''] : []),
    ...textTable([['Method', 'Accuracy', '95% interval', 'Log loss', 'Penalty', 'Converged'], ...table]),
    ...(several
      ? ['', ...textTable([tallyHeadings, ...tallyLines(several, classes)])]
      : methods
          .slice(0, classes.length === 2 ? 1 : undefined)
          .flatMap((result) => matrixLines(result, classes))),
    '',
    ...account,
    `Learned ${quoted(fit.target)} from ${listed(fit.features.map(quoted), 20)}.`,
    ...fit.unusedColumns.slice(0, 20).map(({ column, reason }) => `Not from ${quoted(column)}. ${reason}`),
  ];
}
