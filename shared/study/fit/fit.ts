/** One model of a study: by maximum likelihood, or by Firth's fit where that has no maximum. */
import type { Workspace } from '../../kernel/workspace';
import type { Note } from '../../note';
import { Problem } from '../../problem';
import { quoted } from '../../words/format';
import { reducedMatrix, type StudyMatrix, studyMatrix } from '../design/matrix';
import { withoutRepeats } from '../design/repeats';
import type { Overlaps } from '../design/residualise';
import { requireComputable } from '../design/size';
import { lacksMainEffect, type Regressor, termsOf } from '../design/terms';
import type { Method } from '../result';
import type { Study } from '../study';
import { firthFit } from './firth';
import type { Likelihood } from './likelihood';
import { Multinomial } from './multinomial';
import { type Estimate, maximumLikelihood } from './newton';
import { Ordered } from './ordered';
import { firthSpread, gradientSpread, isRobust, sandwich } from './robust';
import { separationByCombination, separationByOneTerm } from './separation';

/** Lives in the workspace, so only within the scope in which it was fitted. */
export interface Fitted {
  study: Study;
  likelihood: Likelihood;
  overlaps: Overlaps;
  /** The same likelihood, where Firth's penalty was added to it. */
  firth: Multinomial | null;
  estimate: Estimate;
  /** The one that is reported: the estimate's own, or a sandwich. */
  covariance: Float64Array;
  separation: Note[];
  repeats: Note[];
}

export const methodOf = ({ firth }: Fitted): Method => (firth ? 'firth' : 'maximum-likelihood');

export const likelihoodOf = (workspace: Workspace, study: Study, matrix: StudyMatrix): Likelihood =>
  study.response.ordered ? new Ordered(workspace, matrix) : new Multinomial(workspace, matrix);

export function withEstimate(fitted: Omit<Fitted, 'estimate' | 'covariance'>, estimate: Estimate): Fitted {
  const { study, likelihood, firth } = fitted;
  const { weights, covariance } = estimate;
  if (!isRobust(study)) return { ...fitted, estimate, covariance };
  const spread = firth
    ? firthSpread(firth, weights, covariance, study.groups)
    : gradientSpread(likelihood, weights, study.groups);
  return { ...fitted, estimate, covariance: sandwich(covariance, spread) };
}

function wayOut({ columns }: Study, name: string | undefined): string {
  const column = columns.find((each) => each.name === name);
  if (!column) return 'Take out one of the terms named here';
  const untick = `Untick ${quoted(column.name)}`;
  return column.kind === 'category' ? `${untick}, merge its rare values on Data` : untick;
}

/** `onStep` hears of slow steps. */
export function fitModel(
  workspace: Workspace,
  study: Study,
  candidates: Regressor[],
  onStep?: (step: string) => void,
): Fitted {
  const whole = studyMatrix(workspace, study, candidates);
  const { regressors, overlaps, notes: repeats } = withoutRepeats(workspace, whole);
  const orphans = termsOf(regressors).filter((term) => lacksMainEffect(term, regressors));
  if (orphans.length > 0)
    return fitModel(
      workspace,
      study,
      candidates.filter(({ term }) => !orphans.includes(term)),
      onStep,
    );

  const likelihood = likelihoodOf(workspace, study, reducedMatrix(whole, regressors, overlaps));
  const separation = separationByOneTerm(workspace, study, termsOf(regressors));
  const parts = { study, likelihood, overlaps, separation, repeats };
  if (separation.length === 0) {
    const maximum = maximumLikelihood(likelihood);
    if (maximum.finite) return withEstimate({ ...parts, firth: null }, maximum);
    onStep?.('Finding the columns that separate the categories');
    const fitWith = (matrix: StudyMatrix) => maximumLikelihood(likelihoodOf(workspace, study, matrix));
    separation.push(separationByCombination(study, likelihood, overlaps, maximum, fitWith));
  }
  const [{ message, column }] = separation;
  if (!(likelihood instanceof Multinomial))
    throw new Problem(
      'ordered-separation',
      `${message} An ordered model then has no finite estimates. ${wayOut(study, column)}, or take the categories as unordered.`,
    );
  requireComputable(study, regressors, 'firth', `${message} That calls for Firth’s slower fit.`);
  onStep?.('Firth’s fit');
  return withEstimate({ ...parts, firth: likelihood }, firthFit(likelihood));
}

/** Reads something off a further model. Null where that model is refused. */
export function fromRefit<T>(
  workspace: Workspace,
  study: Study,
  regressors: Regressor[],
  read: (refit: Fitted) => T,
): T | null {
  try {
    return workspace.scoped(() => read(fitModel(workspace, study, regressors)));
  } catch (problem) {
    if (problem instanceof Problem) return null;
    throw problem;
  }
}
