/** Whether some regressors add anything: one term's, a block's, or all of them. */
import { contrastOf } from '../design/matrix';
import { passCost, sizeOf, stepCost } from '../design/size';
import { type Regressor, termsOf } from '../design/terms';
import { waldP } from '../p-values';
import type { Test } from '../result';
import type { Contrast } from './algebra';
import { firthObjective } from './firth';
import { type Fitted, methodOf } from './fit';
import { HeldContrasts } from './held';
import type { Point } from './maximise';
import { Restriction } from './restriction';
import { isRobust } from './robust';

/** For one step of every term's refit together. Firth's refits take more steps, and dearer ones. */
const MOST_TEST_COST = { 'maximum-likelihood': 3e9, firth: 1e9 };

/** One step of a refit that starts from the whole fit. */
export function refitStepCost({ study, likelihood, firth }: Fitted): number {
  const size = sizeOf(likelihood.matrix.regressors);
  return firth ? stepCost(study, size) : passCost(study, size);
}

function testKind(fitted: Fitted): Test['kind'] {
  const cost = termsOf(fitted.likelihood.matrix.regressors).length * refitStepCost(fitted);
  if (isRobust(fitted.study) || cost > MOST_TEST_COST[methodOf(fitted)]) return 'wald';
  return fitted.firth ? 'penalised-likelihood-ratio' : 'likelihood-ratio';
}

export class Tester {
  /** Weights that beat the whole fit, which shows that to be a lesser peak. Only Firth's objective has more than one. */
  higher: Float64Array | null = null;
  private readonly kind: Test['kind'];
  /** The objective at the best intercepts alone. */
  private readonly nullValue: number;

  constructor(private readonly fitted: Fitted) {
    const { likelihood, firth } = fitted;
    this.kind = testKind(fitted);
    const intercepts = likelihood.interceptsAlone();
    const point = firth
      ? firthObjective(firth, () => (gradient) => gradient)(intercepts, -Infinity)
      : likelihood.at(intercepts);
    this.nullValue = typeof point === 'number' ? -Infinity : point.value;
  }

  /** The test of some regressors, in the model that lacks those in `without`. */
  test(tested: Regressor[], without: Regressor[] = []): Test {
    const { study, likelihood } = this.fitted;
    const both = [...tested, ...without];
    const ratio = this.kind === 'wald' ? NaN : this.ratio(both) - this.ratio(without);
    const kind = Number.isNaN(ratio) ? 'wald' : this.kind;
    const chiSquare = Math.max(0, kind === 'wald' ? this.wald(both) - this.wald(without) : ratio);
    const df = tested.length * likelihood.matrix.equations;
    return { kind, chiSquare, df, p: waldP(chiSquare, df, study.groups) };
  }

  private contrastsOf(tested: Regressor[]): Contrast[] {
    const { matrix } = this.fitted.likelihood;
    // All regressors together span the same weights as all features do.
    const all = tested.length === matrix.regressors.length;
    return tested.flatMap((regressor, at) =>
      Array.from({ length: matrix.equations }, (_, equation): Contrast =>
        all ? [[(at + 1) * matrix.equations + equation, 1]] : contrastOf(matrix, regressor, equation),
      ),
    );
  }

  /** NaN where the groups are too few to give the contrasts a covariance of full rank. */
  private wald(tested: Regressor[]): number {
    if (tested.length === 0) return 0;
    const { study, likelihood, estimate, covariance } = this.fitted;
    const contrasts = this.contrastsOf(tested);
    if (study.groups && contrasts.length >= study.groups.count) return NaN;
    return new Restriction(likelihood.workspace, contrasts, likelihood.size, covariance).wald(
      estimate.weights,
    );
  }

  /** Twice the fall in the objective. NaN where the refit does not settle. */
  private ratio(tested: Regressor[]): number {
    if (tested.length === 0) return 0;
    const { likelihood, firth, estimate } = this.fitted;
    if (!firth && tested.length === likelihood.matrix.regressors.length)
      return 2 * (estimate.value - this.nullValue);
    const best = this.bestAt0(this.contrastsOf(tested));
    if (best && best.value > estimate.value + 1e-4) this.higher = best.weights;
    return best ? 2 * (estimate.value - best.value) : NaN;
  }

  private bestAt0(contrasts: Contrast[]): Point | null {
    const held = new HeldContrasts(this.fitted, contrasts);
    const start =
      held.startAt(held.nearestAt0, this.nullValue) ?? held.startAt(this.fitted.likelihood.interceptsAlone());
    return start && held.bestFrom(start);
  }
}
