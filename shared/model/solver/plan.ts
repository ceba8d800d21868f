/** How much of the Hessian is worth factoring, and how finely, by counting operations. */
import { layoutOf } from '../../features/encoding';
import { passOperations } from '../../kernel/pass';
import type { Objective } from '../objective';

/** Factors may cost as much as this many passes: without them an awkward table takes hundreds. */
const PASSES_FOR_FACTORS = 25;
/** One factor for each score mostly needs no more steps than one for all, so that is taken at once only if this cheap. */
const PASSES_FOR_COUPLING = 4;
/** Otherwise it takes over after this many steps, and as many more as it costs passes. */
const STEPS_UNCOUPLED = 30;
/** So many operations take well under a millisecond. */
const FREE_OPERATIONS = 2e6;
const MOST_ENTRIES = 12e6;
/** A Gram matrix takes at least this many terms for each feature, and more while they cost under this many passes. */
const TERMS_PER_FEATURE = 15;
const PASSES_FOR_TERMS = 1;
/** For deciding whether to take one term. */
const LOOK_OPERATIONS = 12;

/** The leading features, whose Hessian is factored. The rest get its diagonal. */
export interface Head {
  size: number;
  numberCount: number;
  codeCount: number;
  /** One matrix for all of softmax's scores. Otherwise each score has its own. */
  coupled: boolean;
  /** The factors stand for the whole Hessian. */
  whole: boolean;
  grams: number;
  /** To take for each score. */
  terms: number;
  factorOperations: number;
  /** To sum and factor the matrices once. */
  operations: number;
}

interface Plan {
  head: Head;
  /** A dearer head, for a fit that is still going after so many steps. */
  later?: { head: Head; steps: number };
}

export function planHeads({ encoded, pass, penalty }: Objective): Plan {
  const { design } = encoded;
  const { scoreCount, softmax } = pass.loss;
  const onePass = passOperations(design, pass.width);

  const head = (size: number, numberCount: number, codeCount: number, coupled: boolean): Head => {
    const grams = coupled ? (scoreCount * (scoreCount - 1)) / 2 : scoreCount;
    const termOperations = (numberCount + 3 * codeCount + 12) ** 2;
    const terms = Math.max(
      TERMS_PER_FEATURE * size,
      (PASSES_FOR_TERMS * onePass + FREE_OPERATIONS / 4) / (termOperations * scoreCount),
    );
    const factorOperations = (size ** 3 / 3) * (coupled ? scoreCount ** 3 : scoreCount);
    const gramOperations =
      design.rows * grams * LOOK_OPERATIONS +
      termOperations * Math.min(design.rows * grams, terms * scoreCount);
    const whole = size === design.featureCount && coupled === softmax;
    return {
      size,
      numberCount,
      codeCount,
      coupled,
      whole,
      grams,
      terms,
      factorOperations,
      operations: factorOperations + gramOperations,
    };
  };
  const affordable = ({ size, coupled, operations }: Head) =>
    size ** 2 * scoreCount * (coupled ? scoreCount : 1) <= MOST_ENTRIES &&
    operations <= PASSES_FOR_FACTORS * onePass + FREE_OPERATIONS;

  // From the intercept alone, through the numbers, to one more category column at a time.
  const choices = [head(1, 1, 0, false), head(design.numberCount, design.numberCount, 0, false)];
  layoutOf(encoded.encoding).categories.forEach(({ first, size }, at) =>
    choices.push(head(first + size, design.numberCount, at + 1, false)),
  );
  const apart = choices.filter(affordable).at(-1) ?? choices[0];
  const coupled = head(design.featureCount, design.numberCount, design.codeCount, true);
  if (!softmax || design.text || !affordable(coupled)) return { head: apart };
  // Without a penalty, only the whole Hessian can tell a level objective from a slow one.
  if (penalty === 0 || coupled.operations <= PASSES_FOR_COUPLING * onePass + FREE_OPERATIONS)
    return { head: coupled };
  return {
    head: apart,
    later: { head: coupled, steps: STEPS_UNCOUPLED + Math.floor(coupled.operations / onePass) },
  };
}
