import { type Evaluator, ofNumbers, type Operation } from '../operators';
import { equal, isEmpty, isFault, numberOf, textOf, type Value } from '../value';

const test = (holds: (value: Value) => boolean): Operation => ({
  takes: [1, 1],
  build:
    ([arg]) =>
    (row) =>
      holds(arg(row)),
});

/** Conditions and their results in turn. A condition that is blank leaves the result blank. */
const firstTrue =
  (args: Evaluator[], otherwise: Evaluator): Evaluator =>
  (row) => {
    for (let at = 0; at + 1 < args.length; at += 2) {
      const truth = numberOf(args[at](row));
      if (truth === null || Number.isNaN(truth)) return truth;
      if (truth !== 0) return args[at + 1](row);
    }
    return otherwise(row);
  };

/** One false settles AND, and one true settles OR, even beside a blank. */
const settledBy = (deciding: boolean): Operation => ({
  takes: [1, Infinity],
  build: (args) => (row) => {
    let result: boolean | null = !deciding;
    for (const arg of args) {
      const truth = numberOf(arg(row));
      if (Number.isNaN(truth)) return NaN;
      if (truth !== null && (truth !== 0) === deciding) result = deciding;
      else if (truth === null && result !== deciding) result = null;
    }
    return result;
  },
});

/** A case that matches to the letter beats one that ignores case, so that AA and Aa can be told apart. */
function switchBetween([subject, ...rest]: Evaluator[]): Evaluator {
  const cases = rest.filter((_, at) => at % 2 === 0 && at + 1 < rest.length);
  const otherwise = rest.length % 2 === 1 ? rest[rest.length - 1] : () => NaN;
  return (row) => {
    const value = subject(row);
    if (isFault(value)) return NaN;
    let found = -1;
    for (let at = 0; at < cases.length; at++) {
      const candidate = cases[at](row);
      if (equal(value, candidate) !== true) continue;
      if (typeof value === 'number' || textOf(value) === textOf(candidate)) return rest[2 * at + 1](row);
      if (found < 0) found = at;
    }
    return found >= 0 ? rest[2 * found + 1](row) : isEmpty(value) ? null : otherwise(row);
  };
}

export const logicFunctions: Record<string, Operation> = {
  IF: { takes: [2, 3], build: (args) => firstTrue(args, args[2] ?? (() => false)) },
  IFS: { takes: [2, Infinity], build: (args) => firstTrue(args, () => NaN) },
  SWITCH: { takes: [3, Infinity], build: switchBetween },
  IFERROR: {
    takes: [2, 2],
    build:
      ([attempt, fallback]) =>
      (row) => {
        const value = attempt(row);
        return isFault(value) ? fallback(row) : value;
      },
  },
  AND: settledBy(false),
  OR: settledBy(true),
  NOT: ofNumbers([1, 1], ([truth]) => truth === 0),
  TRUE: ofNumbers([0, 0], () => true),
  FALSE: ofNumbers([0, 0], () => false),
  ISBLANK: test(isEmpty),
  ISERROR: test(isFault),
  ISNUMBER: test((value) => typeof value !== 'boolean' && Number.isFinite(numberOf(value))),
};
