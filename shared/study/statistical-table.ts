/** The statistical table: an unpenalised multinomial fit of its own, or Firth's where that has no maximum. */
import type { Workspace } from '../kernel/workspace';
import type { Note } from '../note';
import { Problem } from '../problem';
import { averageChanges } from './changes/average-changes';
import { reducedMatrix, studyMatrix } from './design/matrix';
import { withoutRepeats } from './design/repeats';
import type { Overlaps } from './design/residualise';
import { requireComputable, sizeOf, stepCost } from './design/size';
import { learnRegressors, termsOf } from './design/terms';
import { coefficientsOf, describeTerm, fitFigures, robustCovariance } from './figures';
import { firthFit } from './fit/firth';
import { Likelihood } from './fit/likelihood';
import { type Estimate, maximumLikelihood } from './fit/newton';
import { separationByCombination, separationByOneTerm } from './fit/separation';
import { testOf, withNullValue } from './fit/tests';
import { dateNotes, firthNote, sharedColumnNotes, surveyNote, waldNote } from './notes';
import type { ColumnTest, StatisticalTable, Test } from './result';
import { type Study, type StudyInput, studyOf } from './study';

interface Watcher {
  progress?(fraction: number | null, detail: string): void;
  /** Hears the table as soon as all but its tests are known. Those refit it once for each term. */
  estimates?(table: StatisticalTable): void;
}

/** For one step of every term's refit together. */
const MOST_TEST_COST = 1e10;

function fit(study: Study, likelihood: Likelihood, overlaps: Overlaps, watcher: Watcher) {
  const { workspace, matrix } = likelihood;
  const separation = separationByOneTerm(workspace, study, termsOf(matrix.regressors));
  if (separation.length === 0) {
    const maximum = maximumLikelihood(likelihood);
    if (maximum.finite) return { estimate: maximum, separation };
    watcher.progress?.(null, 'Finding the columns that separate the categories');
    separation.push(separationByCombination(study, likelihood, overlaps, maximum));
  }
  requireComputable(
    study,
    matrix.regressors,
    'firth',
    `${separation[0].message} That calls for Firth’s slower fit.`,
  );
  watcher.progress?.(null, 'Firth’s fit');
  return { estimate: firthFit(likelihood), separation };
}

function testKind(study: Study, { matrix, size }: Likelihood, separated: boolean): Test['kind'] {
  const { rows, numberCount, codeCount, equations, regressors } = matrix;
  const pass = rows * (numberCount + codeCount) * (equations + 1) + size ** 2;
  const cost = termsOf(regressors).length * (separated ? stepCost(study, sizeOf(regressors)) : pass);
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
  const { response, weighting } = study;
  return {
    method: separated ? 'firth' : 'maximum-likelihood',
    target: response.name,
    classes: response.levels,
    reference: response.levels[response.reference],
    columns: termsOf(likelihood.matrix.regressors).map((term) => describeTerm(study, term)),
    weighting,
    observations: study.observations,
    completeRows: study.weights.length,
    incompleteRows: study.incompleteRows,
    coefficients: coefficientsOf(study, likelihood.matrix, estimate),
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
  maximum: Estimate,
  separated: boolean,
  notes: Note[],
  watcher: Watcher,
): StatisticalTable {
  const survey = study.weighting === 'survey';
  const estimate = survey
    ? { ...maximum, covariance: robustCovariance(likelihood, maximum, separated) }
    : maximum;
  const table = estimatesOf(study, likelihood, estimate, separated, notes);
  watcher.estimates?.(table);

  const { regressors } = likelihood.matrix;
  const terms = termsOf(regressors);
  const kind = testKind(study, likelihood, separated);
  const whole = withNullValue(likelihood, estimate, separated);
  const tests: ColumnTest[] = [];
  for (const [at, term] of terms.entries()) {
    watcher.progress?.(at / terms.length, `Testing ${term.phrase}`);
    const own = regressors.filter((regressor) => regressor.term === term);
    const { test, higher } = testOf(likelihood, whole, own, kind);
    if (separated && higher)
      return tableAt(study, likelihood, firthFit(likelihood, higher), separated, notes, watcher);
    tests.push({ column: term.name, ...test });
  }
  const modelTest = testOf(likelihood, whole, regressors, kind).test;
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
  const candidates = learnRegressors(workspace, study, input.choices);
  if (candidates.regressors.length === 0)
    throw new Problem(
      'no-varying-column',
      'No ticked column varies among the complete rows. Tick other columns and fit again.',
    );
  requireComputable(study, candidates.regressors, 'maximum-likelihood');

  return workspace.scoped(() => {
    const whole = studyMatrix(workspace, study, candidates.regressors);
    const { regressors, overlaps, notes: repeatNotes } = withoutRepeats(workspace, whole);
    const likelihood = new Likelihood(workspace, reducedMatrix(whole, regressors, overlaps));
    const { estimate, separation } = fit(study, likelihood, overlaps, watcher);
    const separated = separation.length > 0;
    const terms = termsOf(regressors);
    const notes = [
      ...(separated ? [firthNote, ...separation] : []),
      ...(study.weighting === 'survey' ? [surveyNote] : []),
      ...study.notes,
      ...candidates.notes,
      ...repeatNotes,
      ...dateNotes(terms),
      ...sharedColumnNotes(terms),
    ];
    return tableAt(study, likelihood, estimate, separated, notes, watcher);
  });
}
