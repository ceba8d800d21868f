/** The statistical table: an unpenalised multinomial fit of its own, or Firth's where that has no maximum. */
import type { Workspace } from '../kernel/workspace';
import type { Note } from '../note';
import { Problem } from '../problem';

import { quoted } from '../words/format';
import { averageChanges } from './average-change';
import { designOf, type Overlaps } from './study/design';
import { coefficientsOf, describeColumn, fitFigures, robustCovariance } from './figures';
import { firthFit } from './fit/firth';
import { Likelihood } from './fit/likelihood';
import { type Estimate, maximumLikelihood } from './fit/newton';
import { withoutRepeats } from './study/repeats';
import { dateNotes, firthNote, surveyNote, waldNote } from './notes';
import type { ColumnTest, StatisticalTable, Test } from './result';
import { separationByCombination, separationByOneColumn } from './fit/separation';
import { requireComputable, stepCost } from './study/size';
import { type Study, type StudyInput, studyOf } from './study/study';
import { predictorsOf, termsOf } from './study/terms';
import { testOf, withFloor } from './fit/tests';

interface Watcher {
  progress?(fraction: number | null, detail: string): void;
  /** Hears the table as soon as all but its tests are known. Those refit it once for each column. */
  estimates?(table: StatisticalTable): void;
}

/** For one step of every column's refit together. */
const MOST_TEST_COST = 1e10;

function fit(study: Study, likelihood: Likelihood, overlaps: Overlaps, watcher: Watcher) {
  const { design } = likelihood;
  const separation = separationByOneColumn(study, design.terms);
  if (separation.length === 0) {
    const maximum = maximumLikelihood(likelihood);
    if (maximum.finite) return { estimate: maximum, separation };
    watcher.progress?.(null, 'Finding the columns that separate the categories');
    separation.push(separationByCombination(study, likelihood, overlaps, maximum));
  }
  requireComputable(
    study,
    design.terms,
    'firth',
    `${separation[0].message} That calls for Firth’s slower fit.`,
  );
  watcher.progress?.(null, 'Firth’s fit');
  return { estimate: firthFit(likelihood), separation };
}

function testKind(study: Study, { design, size }: Likelihood, separated: boolean): Test['kind'] {
  const columns = predictorsOf(design.terms).length;
  const pass = design.rows * (columns + 1) * (design.equations + 1) + size ** 2;
  const cost = columns * (separated ? stepCost(study, columns, design.terms.length) : pass);
  if (study.weighting === 'survey' || cost > MOST_TEST_COST) return 'wald';
  return separated ? 'penalised-likelihood-ratio' : 'likelihood-ratio';
}

function estimatesOf(
  study: Study,
  likelihood: Likelihood,
  estimate: Estimate,
  separated: boolean,
  notes: Note[],
): StatisticalTable {
  const { outcome, weighting } = study;
  return {
    method: separated ? 'firth' : 'maximum-likelihood',
    target: outcome.name,
    classes: outcome.levels,
    reference: outcome.levels[outcome.baseline],
    columns: predictorsOf(likelihood.design.terms).map(describeColumn),
    weighting,
    observations: study.observations,
    completeRows: study.weights.length,
    incompleteRows: study.incompleteRows,
    coefficients: coefficientsOf(study, likelihood.design, estimate),
    fit: weighting === 'survey' ? null : fitFigures(study, likelihood, estimate.weights),
    modelTest: null,
    tests: [],
    averageChanges: averageChanges(study, likelihood, estimate.weights),
    notes,
  };
}

function tableAt(
  study: Study,
  likelihood: Likelihood,
  top: Estimate,
  separated: boolean,
  notes: Note[],
  watcher: Watcher,
): StatisticalTable {
  const survey = study.weighting === 'survey';
  const estimate = survey ? { ...top, covariance: robustCovariance(likelihood, top, separated) } : top;
  const table = estimatesOf(study, likelihood, estimate, separated, notes);
  watcher.estimates?.(table);

  const { terms } = likelihood.design;
  const predictors = predictorsOf(terms);
  const kind = testKind(study, likelihood, separated);
  const whole = withFloor(likelihood, estimate, separated);
  const tests: ColumnTest[] = [];
  for (const [at, predictor] of predictors.entries()) {
    watcher.progress?.(at / predictors.length, `Testing ${quoted(predictor.name)}`);
    const { test, higher } = testOf(
      likelihood,
      whole,
      terms.filter((term) => term.predictor === predictor),
      kind,
    );
    if (separated && higher)
      return tableAt(study, likelihood, firthFit(likelihood, higher), separated, notes, watcher);
    tests.push({ column: predictor.name, ...test });
  }
  const modelTest = testOf(likelihood, whole, terms, kind).test;
  const fellBack = !survey && [modelTest, ...tests].some((test) => test.kind === 'wald');
  return { ...table, modelTest, tests, notes: fellBack ? [...notes, waldNote] : notes };
}

export function statisticalTable(
  workspace: Workspace,
  input: StudyInput,
  watcher: Watcher = {},
): StatisticalTable {
  watcher.progress?.(null, 'Fitting');
  const study = studyOf(input);
  const candidates = termsOf(study.predictors);
  if (candidates.terms.length === 0)
    throw new Problem(
      'no-varying-column',
      'No ticked column varies among the complete rows. Tick other columns and fit again.',
    );
  requireComputable(study, candidates.terms, 'maximum-likelihood');
  const { terms, overlaps, notes: repeatNotes } = withoutRepeats(workspace, study, candidates.terms);

  return workspace.scoped(() => {
    const likelihood = new Likelihood(workspace, designOf(workspace, study, terms, overlaps));
    const { estimate, separation } = fit(study, likelihood, overlaps, watcher);
    const separated = separation.length > 0;
    const notes = [
      ...(separated ? [firthNote, ...separation] : []),
      ...(study.weighting === 'survey' ? [surveyNote] : []),
      ...[...study.notes, ...candidates.notes, ...repeatNotes, ...dateNotes(terms)],
    ];
    return tableAt(study, likelihood, estimate, separated, notes, watcher);
  });
}
