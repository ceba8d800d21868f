/**
 * Which terms earn their place, and the extra penalty of those that barely do. How common idle, weak and strong terms
 * are is learned from the terms together (empirical Bayes), so a weak column stays among weak ones and goes among idle ones.
 */
import { sum } from '../../sum';
import { type Design, layoutOf } from '../../terms/design';
import { shapeOf, type Term } from '../../terms/shapes';
import { writeColdStart } from '../cold-start';
import { type Encoded, Objective } from '../objective';
import { softmax } from '../probability';
import { minimise } from '../solver/minimise';
import { type Evidence, evidenceAt, LADDER } from './evidence';

const ROUGH = 1e-4;
/** Before the terms are heard, this many count as idle, and one as spread over the other rungs. */
const IDLE_AT_FIRST = 1;
const EM_STEPS = 30;
/** A term with less to show than this adds next to nothing even if it is real, so a small chance of idleness drops it. */
const FAINT = 0.15;
/** A term whose log-likelihood is so far above an idle one's needs no penalty of its own, unless it has many values. */
const CLEAR = 4;
/** Holds an idle term's weights at 0 while it is heard again. */
const SHUT_OUT = 1e9;

/** The extra penalty of each term: Infinity for an idle one. */
function penaltiesFrom(evidence: Evidence[], terms: Term[]): number[] {
  const prior = LADDER.map((_, rung) => (rung === 0 ? IDLE_AT_FIRST : 1 / (LADDER.length - 1)));
  let counts = prior;
  let posteriors: number[][] = [];
  for (let step = 0; step < EM_STEPS; step++) {
    const logCounts = counts.map(Math.log);
    posteriors = evidence.map(({ logLikelihoods }) =>
      softmax(logLikelihoods.map((own, rung) => own + logCounts[rung])),
    );
    counts = prior.map((first, rung) => first + sum(posteriors.map((posterior) => posterior[rung])));
  }
  return posteriors.map((posterior, at) => {
    const { variances, logLikelihoods } = evidence[at];
    const best = Math.max(...logLikelihoods);
    if (posterior[0] > (best > FAINT ? 0.5 : 0.25)) return Infinity;
    if (best > CLEAR && shapeOf(terms[at]).size(terms[at]) <= 2) return 0;
    return 1 / sum(posterior.map((chance, rung) => chance * variances[rung]));
  });
}

/** From a penalty for each term to one for each feature before the sparse ones. */
export function featurePenalties(design: Design, penalties: readonly number[]): Float64Array {
  const { placed, firstTextFeature } = layoutOf(design);
  const features = new Float64Array(firstTextFeature);
  placed.forEach(({ first, size }, at) => features.fill(penalties[at], first, first + size));
  return features;
}

/** For a design without sparse terms. Terms that hide each other look idle together, so the idle are heard again without them. */
export function screen(encoded: Encoded): number[] {
  const { workspace, design, matrix } = encoded;
  return workspace.scoped(() => {
    const extraPenalties = new Float64Array(matrix.featureCount);
    const objective = new Objective({ ...encoded, extraPenalties }, 'oneVsRest', 1);
    const weights = objective.vector();
    const hear = (penalties: number[]) => {
      extraPenalties.set(
        featurePenalties(
          design,
          penalties.map((penalty) => Math.min(penalty, SHUT_OUT)),
        ),
      );
      minimise(objective, weights, { tolerance: ROUGH });
      return penaltiesFrom(evidenceAt(objective, weights), design.terms);
    };
    writeColdStart(objective, weights);
    // A column with a value for nearly every row would otherwise explain them all, and leave the others nothing.
    const first = hear(design.terms.map((term) => (50 * shapeOf(term).size(term)) / objective.totalWeight));
    if (!first.includes(Infinity)) return first;
    const { width } = objective.pass;
    layoutOf(design).placed.forEach(({ first: feature, size }, at) => {
      if (first[at] === Infinity) weights.fill(0, feature * width, (feature + size) * width);
    });
    return hear(first);
  });
}
