/** How much of the Hessian is worth factoring, and how finely, by counting operations. */
import { layoutOf } from '../../terms/design';
import { shapeOf } from '../../terms/shapes';
import { passOperations } from '../../kernel/pass';
import type { Objective } from '../objective';

/** Factors may cost as much as this many passes: without them an awkward table takes hundreds. */
const PASSES_FOR_FACTORS = 25;
/** Beside text it is the words that set the pace, and factors of category columns spare hardly a step. */
const PASSES_FOR_CODES_BESIDE_TEXT = 0.5;
/** One factor for each score mostly needs no more steps than one for all, so that is taken at once only if this cheap. */
const PASSES_FOR_COUPLING = 4;
/** Otherwise it takes over after this many steps, and as many more as it costs passes. */
const STEPS_UNCOUPLED = 30;
/** Numbers that have little to do with each other need no factors, so a fit first tries without any that cost more than this. */
const PASSES_WORTH_SPARING = 2;
const MANY_NUMBERS = 100;
/** It gets this many steps, and twice as many more as the factors cost passes. */
const STEPS_UNFACTORED = 20;
/** So many operations take well under a millisecond. */
const FREE_OPERATIONS = 2e6;
const MOST_ENTRIES = 12e6;
/** A Gram matrix takes at least this many summands for each feature, and more while they cost under this many passes. */
const SUMMANDS_PER_FEATURE = 15;
const PASSES_FOR_SUMMANDS = 1;
/** For deciding whether to take one summand. */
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
  summands: number;
  factorOperations: number;
  /** To sum and factor the matrices once. */
  operations: number;
}

export interface Stage {
  head: Head;
  /** At most. */
  steps?: number;
  /** It gives up as soon as its pace shows that those will not do. */
  paced?: boolean;
}

interface Plan {
  /** A cheaper head to try first. */
  sooner?: Stage;
  head: Head;
  /** A dearer head, for a fit that is still going after so many steps. */
  later?: { head: Head; steps: number };
}

export function planHeads({ encoded, pass, penalty }: Objective): Plan {
  const { matrix } = encoded;
  const { scoreCount, softmax } = pass.loss;
  const onePass = passOperations(matrix, pass.width);

  const head = (size: number, numberCount: number, codeCount: number, coupled: boolean): Head => {
    const grams = coupled ? (scoreCount * (scoreCount - 1)) / 2 : scoreCount;
    const summandOperations = (numberCount + 3 * codeCount + 12) ** 2;
    const summands = Math.max(
      SUMMANDS_PER_FEATURE * size,
      (PASSES_FOR_SUMMANDS * onePass + FREE_OPERATIONS / 4) / (summandOperations * scoreCount),
    );
    const factorOperations = (size ** 3 / 3) * (coupled ? scoreCount ** 3 : scoreCount);
    const gramOperations =
      matrix.rows * grams * LOOK_OPERATIONS +
      summandOperations * Math.min(matrix.rows * grams, summands * scoreCount);
    const whole = size === matrix.featureCount && coupled === softmax;
    return {
      size,
      numberCount,
      codeCount,
      coupled,
      whole,
      grams,
      summands,
      factorOperations,
      operations: factorOperations + gramOperations,
    };
  };
  const affordable = ({ size, codeCount, coupled, operations }: Head) => {
    const passes = matrix.text && codeCount > 0 ? PASSES_FOR_CODES_BESIDE_TEXT : PASSES_FOR_FACTORS;
    const entries = size ** 2 * scoreCount * (coupled ? scoreCount : 1);
    return entries <= MOST_ENTRIES && operations <= passes * onePass + FREE_OPERATIONS;
  };

  // From the intercept alone, through the numbers, to one more category column at a time.
  const choices = [head(1, 1, 0, false), head(matrix.numberCount, matrix.numberCount, 0, false)];
  for (const { term, first, size, slot } of layoutOf(encoded.design).placed) {
    const shape = shapeOf(term);
    if (shape.storage === 'codes')
      choices.push(head(first + size, matrix.numberCount, slot + shape.slots(term), false));
  }
  const apart = choices.filter(affordable).at(-1) ?? choices[0];
  const coupled = head(matrix.featureCount, matrix.numberCount, matrix.codeCount, true);
  const passes = (apart.operations - FREE_OPERATIONS) / onePass;
  const isMostlyNumbers = !matrix.text && matrix.numberCount >= 0.8 * matrix.featureCount;
  const sooner =
    penalty > 0 && isMostlyNumbers && matrix.numberCount > MANY_NUMBERS && passes > PASSES_WORTH_SPARING
      ? { head: choices[0], steps: STEPS_UNFACTORED + Math.floor(2 * passes), paced: true }
      : undefined;
  if (!softmax || matrix.text || !affordable(coupled)) return { sooner, head: apart };
  // Without a penalty, only the whole Hessian can tell a level objective from a slow one.
  if (penalty === 0 || coupled.operations <= PASSES_FOR_COUPLING * onePass + FREE_OPERATIONS)
    return { head: coupled };
  return {
    sooner,
    head: apart,
    later: { head: coupled, steps: STEPS_UNCOUPLED + Math.floor(coupled.operations / onePass) },
  };
}
