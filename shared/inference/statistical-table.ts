/** The statistical table: an unpenalised multinomial fit of its own, or Firth's where that has no maximum. */
import type { Workspace } from '../kernel/workspace';
import type { Note } from '../note';
import { Problem } from '../problem';
import { dateText } from '../table/dates';
import { quoted } from '../words/format';
import { averageChanges } from './average-change';
import { designOf, type Overlaps } from './study/design';
import { coefficientsOf, describeColumn, fitFigures, robustCovariance } from './figures';
import { firthFit } from './fit/firth';
import { Likelihood } from './fit/likelihood';
import { maximumLikelihood } from './fit/newton';
import { withoutRepeats } from './study/repeats';
import type { StatisticalTable, Test } from './result';
import { separationByCombination, separationByOneColumn } from './fit/separation';
import { requireComputable, stepCost } from './study/size';
import { isFactor, type Study, type StudyInput, studyOf } from './study/study';
import { dateScale, predictorsOf, type Term, termsOf } from './study/terms';
import { testOf } from './fit/tests';

export interface Watcher {
  progress?(fraction: number | null, detail: string): void;
  /** Hears the table as soon as all but its tests are known. Those refit it once for each column. */
  estimates?(table: StatisticalTable): void;
}

/** For one step of every column's refit together. */
const MOST_TEST_COST = 1e10;

const firthNote: Note = {
  code: 'firth',
  message:
    'Where a column rules a category in or out without fail (separation), the usual estimates are infinite. This table gives Firth’s bias-reduced fit instead. Take the odds ratios of those lines as “very large” or “very small”, not as exact.',
};
const surveyNote: Note = {
  code: 'survey-weights',
  message:
    'The weights are survey weights, so standard errors are robust (sandwich) ones and tests are Wald tests. Likelihood figures do not apply.',
};
const waldNote: Note = {
  code: 'wald-tests',
  message:
    'Some refits for likelihood-ratio tests were out of reach for a table this size, so those tests are Wald tests.',
};

function dateNotes(terms: Term[]): Note[] {
  return predictorsOf(terms).flatMap((predictor) => {
    if (isFactor(predictor) || predictor.kind !== 'date') return [];
    const { unit, firstDay } = dateScale(predictor);
    const message = `${quoted(predictor.name)} enters as a trend, in ${unit}s since ${dateText(firstDay)}. Its month and weekday stay out of this table.`;
    return { code: 'date-trend', message, column: predictor.name };
  });
}

function fit(study: Study, likelihood: Likelihood, overlaps: Overlaps, watcher: Watcher) {
  const { workspace, design } = likelihood;
  const separation = separationByOneColumn(study, design.terms);
  if (separation.length === 0) {
    const maximum = maximumLikelihood(likelihood);
    if (maximum.finite) return { estimate: maximum, separation };
    watcher.progress?.(null, 'Finding the columns that separate the categories');
    separation.push(separationByCombination(workspace, study, design.terms, overlaps, maximum.apart));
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
  const predictors = predictorsOf(terms);
  const survey = study.weighting === 'survey';

  return workspace.scoped(() => {
    const likelihood = new Likelihood(workspace, designOf(workspace, study, terms, overlaps));
    const { estimate: plain, separation } = fit(study, likelihood, overlaps, watcher);
    const separated = separation.length > 0;
    const estimate = survey
      ? { ...plain, covariance: robustCovariance(likelihood, plain, separated) }
      : plain;
    const table: StatisticalTable = {
      method: separated ? 'firth' : 'maximum-likelihood',
      target: input.target,
      classes: study.outcome.levels,
      reference: study.outcome.levels[study.outcome.baseline],
      columns: predictors.map(describeColumn),
      weighting: study.weighting,
      observations: study.observations,
      incompleteRows: study.incompleteRows,
      coefficients: coefficientsOf(study, likelihood.design, estimate),
      fit: survey ? null : fitFigures(study, likelihood, estimate.weights),
      modelTest: null,
      tests: [],
      averageChanges: averageChanges(study, likelihood, estimate.weights),
      notes: [
        ...(separated ? [firthNote, ...separation] : []),
        ...(survey ? [surveyNote] : []),
        ...[...study.notes, ...candidates.notes, ...repeatNotes, ...dateNotes(terms)],
      ],
    };
    watcher.estimates?.(table);

    const kind = testKind(study, likelihood, separated);
    const tests = predictors.map((predictor, at) => {
      watcher.progress?.(at / predictors.length, `Testing ${quoted(predictor.name)}`);
      const own = terms.filter((term) => term.predictor === predictor);
      return { column: predictor.name, ...testOf(likelihood, estimate, own, kind) };
    });
    const modelTest = testOf(likelihood, estimate, terms, kind);
    const fellBack = !survey && [modelTest, ...tests].some((test) => test.kind === 'wald');
    return { ...table, modelTest, tests, notes: fellBack ? [...table.notes, waldNote] : table.notes };
  });
}
