/** The whole model: its fit, its table of estimates and the test of each term. */
import type { Workspace } from '../../kernel/workspace';
import type { Note } from '../../note';
import { Problem } from '../../problem';
import { requireComputable } from '../design/size';
import {
  isInteraction,
  isOwnTerm,
  learnRegressors,
  regressorsOf,
  type StudyTerm,
  termsOf,
} from '../design/terms';
import { firthFit } from '../fit/firth';
import { fitModel, type Fitted, withEstimate } from '../fit/fit';
import { Tester } from '../fit/tests';
import { dateNotes, firthNote, sharedColumnNotes, surveyNote } from '../notes';
import type { ColumnTest, StatisticalTable, Test } from '../result';
import { type StudyInput, studyOf } from '../study';
import { describeTerm, estimatesOf, fitFigures, thresholdsOf } from './figures';

/** Multiplications for the likelihood intervals of the whole model. The crude models get as many, and so do the blocks. */
const INTERVAL_BUDGET = { 'maximum-likelihood': 1e8, firth: 2e9 };

export function intervalBudget({ firth }: Fitted, { choices }: StudyInput): number {
  if (firth) return INTERVAL_BUDGET.firth;
  // SPSS gives Wald's intervals however poor they are.
  return choices.convention === 'last' ? 0 : INTERVAL_BUDGET['maximum-likelihood'];
}

/** Call it inside `workspace.scoped`. */
export function fitStudy(
  workspace: Workspace,
  input: StudyInput,
  onStep?: (step: string) => void,
): { fitted: Fitted; notes: Note[] } {
  const study = studyOf(input);
  const candidates = learnRegressors(workspace, study, input);
  if (candidates.regressors.length === 0)
    throw new Problem(
      'no-varying-column',
      'No ticked column varies among the complete rows. Tick other columns.',
    );
  requireComputable(study, candidates.regressors, 'maximum-likelihood');
  const fitted = fitModel(workspace, study, candidates.regressors, onStep);
  const terms = termsOf(fitted.likelihood.matrix.regressors);
  const notes = [
    ...(fitted.firth ? [firthNote, ...fitted.separation] : []),
    ...(study.weighting === 'survey' ? [surveyNote] : []),
    ...study.notes,
    ...candidates.notes,
    ...fitted.repeats,
    ...dateNotes(terms),
    ...sharedColumnNotes(terms),
  ];
  return { fitted, notes };
}

/** `budget` is the multiplications that likelihood intervals may take. */
export function tableOf(
  fitted: Fitted,
  { weight }: StudyInput,
  notes: Note[],
  budget: number,
): StatisticalTable {
  const { study, likelihood } = fitted;
  const { response, groups } = study;
  return {
    ...estimatesOf(fitted, budget),
    target: response.name,
    classes: response.levels,
    ordered: response.ordered,
    reference: response.ordered ? null : response.levels[response.reference],
    columns: termsOf(likelihood.matrix.regressors).map((term) => describeTerm(study, term)),
    weighting: study.weighting,
    weight,
    group: groups && { column: groups.name, count: groups.count },
    observations: study.observations,
    completeRows: study.weights.length,
    incompleteRows: study.incompleteRows,
    thresholds: thresholdsOf(fitted),
    fit: fitFigures(fitted),
    notes,
  };
}

/** A test of type II: a column is tested with its curve, in the model that lacks its interactions. */
export function testOfTerm({ likelihood: { matrix } }: Fitted, tester: Tester, term: StudyTerm): Test {
  const { regressors } = matrix;
  if (!term.column) return tester.test(regressorsOf([term], regressors));
  const own = regressors.filter((each) => isOwnTerm(each.term, term.name));
  const above = regressors.filter(
    (each) => isInteraction(each.term) && each.term.learned.columns.includes(term.name),
  );
  return tester.test(own, above);
}

interface Tested {
  /** Another than the one given, where a test found a higher peak of Firth's objective. */
  fitted: Fitted;
  modelTest: Test;
  tests: ColumnTest[];
}

export function testTerms(fitted: Fitted, progress?: (fraction: number, detail: string) => void): Tested {
  const { regressors } = fitted.likelihood.matrix;
  const terms = termsOf(regressors);
  const tester = new Tester(fitted);
  const tests: ColumnTest[] = [];
  for (const [at, term] of terms.entries()) {
    progress?.(at / terms.length, `Testing ${term.phrase}`);
    tests.push({ column: term.name, ...testOfTerm(fitted, tester, term) });
    if (fitted.firth && tester.higher)
      return testTerms(withEstimate(fitted, firthFit(fitted.firth, tester.higher)), progress);
  }
  return { fitted, tests, modelTest: tester.test(regressors) };
}
