/** Sets a study beside R's figures for it, as test/fixtures/study/reference.R writes them. */
import { readFileSync } from 'node:fs';
import { largestGap, tableOf } from './studies';

const list = (value) => (value === undefined ? [] : [value].flat());

function studyFor({ file, target, levels, blocks, ...plan }) {
  const names = blocks.flatMap(list);
  return tableOf(readFileSync(file, 'utf8'), target, {
    kinds: Object.fromEntries(names.map((name) => [name, name in levels ? 'category' : 'number'])),
    blocks: blocks.map(list),
    order: levels[target],
    reference: levels[target][0],
    baselines: Object.entries<string[]>(levels).map(([name, [first]]) => [name, first]),
    interactions: plan.interactions,
    curves: plan.curves,
    ordered: plan.ordered,
    weight: plan.weight,
    weighting: plan.weighting,
    group: plan.group,
  });
}

/** As R names a line: "sexmale:regionnorth". */
function nameInR({ columns }, { column, level }): string {
  if (column === null) return '(Intercept)';
  const values = level?.split(':') ?? [];
  const isCategory = (name) => columns.find((term) => term.name === name)?.kind === 'category';
  return column
    .split(':')
    .map((name) => (isCategory(name) ? name + values.shift() : name))
    .join(':');
}

/** An estimate near 0 has no digits to compare, so it is measured from ten standard errors below. */
const shifted = (line) => line && { ...line, estimate: line.estimate + 10 * line.standardError };
const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value)]));

/** The parts of the study that are further from R's than its tolerance, each with its largest relative gap. */
export async function partsUnlikeR({ case: plan, wanted }) {
  const study: any = await studyFor(plan);
  const check = (name) => study.checks.find((each) => each.name === name);
  const byName = (lines, keyOf, valueOf = (line) => line) =>
    Object.fromEntries(lines.map((line) => [keyOf(line), valueOf(line)]));
  const lines = (some) => byName(some, (line) => `${line.class ?? 'NA'} ${nameInR(study, line)}`, shifted);
  const margin = ({ means, standardErrors }) => ({
    standardErrors,
    means: means.map((mean, at) => mean + 10 * standardErrors[at]),
  });
  const compared = ({ column, level = null, given = null }) =>
    study.comparisons.find(
      (line) =>
        line.column === column &&
        line.level === level &&
        JSON.stringify(line.given) === JSON.stringify(given),
    );
  function predicted({ at }) {
    const [[column, value], [across, given] = [null, null]] = Object.entries(at);
    const { points } = study.predictions.find((each) => each.column === column && each.across === across);
    const point = points.find((each) => each.value === value && each.given === given);
    return margin({ ...point, means: point.probabilities });
  }

  const pairs = {
    fit: [
      [study.observations, study.fit],
      [wanted.observations, wanted.fit ?? null],
    ],
    coefficients: [lines(study.coefficients), mapValues(wanted.coefficients, shifted)],
    thresholds: wanted.thresholds && [study.thresholds.map(shifted), wanted.thresholds.map(shifted)],
    crude: [lines(study.crude), mapValues(wanted.crude, shifted)],
    tests: [
      [study.modelTest, byName(study.tests, ({ column }) => column)],
      [wanted.modelTest, wanted.tests],
    ],
    blocks: [study.blocks, wanted.blocks],
    comparisons: [wanted.comparisons.map(compared).map(shifted), wanted.comparisons.map(shifted)],
    changes: [
      byName(
        study.averageChanges,
        (line) => nameInR(study, line),
        (line) => margin({ ...line, means: line.changes }),
      ),
      mapValues(wanted.averageChanges, margin),
    ],
    predictions: [wanted.predictions.map(predicted), wanted.predictions.map(margin)],
    description: wanted.description && [study.description.columns, wanted.description],
    gvif: [check('collinearity').columns.map(({ gvif }) => gvif), wanted.checks.gvif],
    goodness: wanted.checks.goodness && [check('goodness-of-fit').test, wanted.checks.goodness],
    brant: wanted.checks.brant && [check('proportional-odds').test, wanted.checks.brant],
    bends: wanted.checks.bends && [
      byName(
        check('straightness')?.columns ?? [],
        ({ column }) => column,
        ({ chiSquare }) => chiSquare,
      ),
      { ...wanted.checks.bends },
    ],
  };
  // nnet stops some five digits from the maximum, and the ordered model's score test takes a numerical Hessian.
  const isRough = (part) => study.classes.length > 2 && (!study.ordered || part === 'bends');
  return Object.entries(pairs)
    .flatMap(([part, pair]) => (pair ? { part, gap: largestGap(pair[0], pair[1]) } : []))
    .filter(({ part, gap }) => !(gap < (isRough(part) ? 1e-5 : 1e-6)));
}
