/** The sentences that each part of a study leads with. */
import { capitalised, count, fixed, listed, percent, plural, quoted } from '../../words/format';
import { influenceWords } from '../checks/words';
import type { Check, CheckOf, Influence } from '../checks/result';
import { CLEAR } from '../p-values';
import type { StatisticalTable, StudyResult } from '../result';
import { courseWords, tellingCategory, turnWords } from '../show/course';
import type { Prediction } from '../show/result';
import { phraseOf, termOf } from './lines';
import { pWords } from './numbers';
import { sentences } from './section';

/** With fewer observations than this for each estimate, finding nothing says little. */
const ENOUGH_EACH = 5;
/** One column can stand out of many idle ones that blunt the test of the whole model. This is its p, times their number. */
const STANDS_OUT = 0.01;

export const checkNamed = <Name extends Check['name']>({ checks }: StudyResult, name: Name) =>
  checks.find((check): check is CheckOf<Name> => check.name === name);

const bendsOf = (study: StudyResult) =>
  (checkNamed(study, 'straightness')?.columns ?? []).filter(({ bent }) => bent).sort((a, b) => a.p - b.p);

export function methodWords({
  method,
  classes,
  ordered,
  weighting,
  observations,
  reference,
  group,
}: StatisticalTable): string {
  const model = ordered
    ? 'Proportional-odds logistic'
    : classes.length > 2
      ? 'Multinomial logistic'
      : 'Logistic';
  const fit = method === 'firth' ? 'Firth’s penalised likelihood' : 'maximum likelihood';
  const weights = {
    none: '',
    counts: ' (from counts)',
    survey: `, with survey weights${group ? '' : ' and robust standard errors'}`,
  };
  return sentences(
    `${model} regression by ${fit}, on ${plural(observations, 'observation')}${weights[weighting]}.`,
    method === 'firth' &&
      'That fit is used because of separation: some rows’ category can be told without fail, so the usual estimates are infinite.',
    group && `Standard errors allow for the ${plural(group.count, 'group')} of ${quoted(group.column)}.`,
    reference === null
      ? `From low to high, the categories are ${listed(classes.map(quoted), 12)}.`
      : `The reference category is ${quoted(reference)}.`,
  );
}

function carriedWords(study: StudyResult, carried: Influence): string {
  const without = `Without ${carried.rows.length > 1 ? 'them' : 'that row'}`;
  const [column, target] = [phraseOf(study, carried.column), quoted(study.target)];
  return carried.without.p < CLEAR
    ? `${influenceWords(carried)} ${without}, ${column} is clearly linked to ${target}.`
    : `${influenceWords(carried)} ${without}, the link between ${column} and ${target} is in doubt.`;
}

function noLinkWords(study: StudyResult): string {
  const { observations, coefficients, notes, columns } = study;
  const target = quoted(study.target);
  const link = checkNamed(study, 'straightness')?.verdict === 'not-run' ? 'straight-line link' : 'link';
  if (notes.some(({ code }) => code === 'text-left-out')) {
    const tested = listed(
      columns.map(({ name }) => phraseOf(study, name)),
      4,
    );
    return `These rows show no clear ${link} between ${tested} and ${target}. This table does not test text.`;
  }
  return observations < ENOUGH_EACH * coefficients.length
    ? `${plural(observations, 'observation')} are too few for ${plural(coefficients.length, 'estimate')} to show anything clearly.`
    : `These rows show no clear ${link} between the columns and ${target}.`;
}

function fittedCourse(
  { predictions, classes, reference }: StudyResult,
  column: string | undefined,
): string | null {
  const points = predictions.find((each) => each.column === column && each.across === null)?.points;
  const shares = points?.map(({ probabilities }) => probabilities);
  return shares ? courseWords(shares, classes, reference === null ? null : classes.indexOf(reference)) : null;
}

function linkWords(study: StudyResult): string {
  const target = quoted(study.target);
  const bends = bendsOf(study);
  const clear = study.tests
    .filter(({ p }) => p < CLEAR)
    .sort((a, b) => a.p - b.p || b.chiSquare - a.chiSquare)
    .flatMap(({ column }) => termOf(study, column) ?? []);
  const plain = clear
    .filter(({ kind }) => kind !== 'curve' && kind !== 'interaction')
    .map(({ name }) => name);
  const names = [...new Set([...bends.map(({ column }) => column), ...plain])];
  const curved = bends[0]?.column ?? clear.find((term) => term.kind === 'curve')?.column;
  const course = bends.length > 0 ? bends[0].course : fittedCourse(study, curved);
  const pair = clear.find((term) => term.kind === 'interaction')?.columns;
  const columnCount = study.columns.filter(({ kind }) => kind !== 'curve' && kind !== 'interaction').length;
  const others = columnCount > 1 ? ', with the other columns held equal' : '';
  const subjects = capitalised(
    listed(
      names.map((name) => phraseOf(study, name)),
      4,
    ),
  );
  return (
    sentences(
      names.length > 0 &&
        `${subjects} ${names.length === 1 ? 'is' : 'are'} clearly linked to ${target}${others}.`,
      curved !== undefined && `The link with ${quoted(curved)} is curved${course ? `: ${course}` : ''}.`,
      pair && `The link between ${quoted(pair[0])} and ${target} depends on ${quoted(pair[1])}.`,
    ) || `Together the columns are linked to ${target}, but none stands out alone.`
  );
}

function conclusion(study: StudyResult): string {
  const { completeRows, incompleteRows, modelTest, tests } = study;
  if (incompleteRows > completeRows)
    return `Blanks leave only ${count(completeRows)} of ${plural(completeRows + incompleteRows, 'row')}, so this table may not speak for the sheet.`;
  const [carried] = checkNamed(study, 'influence')?.found ?? [];
  if (carried) return carriedWords(study, carried);
  const standsOut = Number.isNaN(modelTest.p) ? CLEAR : STANDS_OUT;
  const isLinked =
    modelTest.p < CLEAR || bendsOf(study).length > 0 || tests.some(({ p }) => p < standsOut / tests.length);
  return isLinked ? linkWords(study) : noLinkWords(study);
}

/** What the study comes to, and the test of the whole model as a paper cites it. */
export function headline(study: StudyResult): { lead: string; detail: string } {
  const { chiSquare, df, p } = study.modelTest;
  const model =
    bendsOf(study).length > 0 ? 'As it stands, without that curve, the model' : 'The model as a whole';
  return {
    lead: conclusion(study),
    detail: Number.isNaN(p)
      ? 'The groups are too few to test the model as a whole.'
      : `${model} ${p < CLEAR ? 'does' : 'is not shown to do'} better than chance: χ²(${df}) = ${fixed(chiSquare, 2)}, ${pWords(p)}.`,
  };
}

/** Which columns differ between the outcome's categories, each taken alone. */
export function differencesLead({ description, target }: StudyResult): string {
  const differing = description.columns
    .filter(({ test }) => test && test.p < CLEAR)
    .map(({ column }) => quoted(column));
  if (differing.length === 0)
    return `Taken one by one, no column differs clearly on average between the categories of ${quoted(target)}.`;
  return `Taken one by one, ${listed(differing, 4)} ${differing.length > 1 ? 'differ' : 'differs'} clearly between the categories of ${quoted(target)}.`;
}

export function describeLead({ description: { sheetRows }, completeRows }: StudyResult): string {
  return completeRows === sheetRows
    ? `The model uses all ${plural(sheetRows, 'row')} of the sheet.`
    : `The model uses ${count(completeRows)} of the sheet’s ${plural(sheetRows, 'row')}.`;
}

/** The category that a prediction is told by. */
export function categoryToShow({ classes, reference }: StatisticalTable, { points }: Prediction): number {
  return tellingCategory(
    points.map(({ probabilities }) => probabilities),
    classes.indexOf(reference ?? classes[0]),
  );
}

export function predictionLead(
  study: StatisticalTable,
  { column, kind, across, points }: Prediction,
  category: number,
): string {
  const runs = [...new Set(points.map(({ given }) => given))].map((given) => {
    const own = points.filter((point) => point.given === given);
    const shares = own.map(({ probabilities }) => probabilities[category]);
    return { given, own, shares, rise: shares[shares.length - 1] - shares[0] };
  });
  const subject = `the probability of ${quoted(study.classes[category])}`;
  const [least, most] = [Math.min, Math.max].map((pick) => {
    const share = pick(...points.map(({ probabilities }) => probabilities[category]));
    return points.filter(({ probabilities }) => probabilities[category] === share)[0];
  });
  if (kind === 'category') {
    const at = ({ label, given, probabilities }: Prediction['points'][number]) =>
      `${percent(probabilities[category])} for ${quoted(label)}${given === null ? '' : ` with ${quoted(given)}`}`;
    return `By ${listed([column, ...(across === null ? [] : [across])].map(quoted))}, ${subject} runs from ${at(least)} to ${at(most)}.`;
  }
  const course = ({ given, shares, rise }: (typeof runs)[number]) => {
    const turn = turnWords(shares);
    const ends = [shares[0], shares[shares.length - 1]].map((share) => percent(share));
    const between = `between ${percent(Math.min(...shares))} and ${percent(Math.max(...shares))}`;
    const steady =
      ends[0] === ends[1]
        ? `stays near ${ends[0]}`
        : `${rise > 0 ? 'rises' : 'falls'} from ${ends[0]} to ${ends[1]}`;
    return `${turn ? `${turn}, ${between}` : steady}${given === null ? '' : ` where ${quoted(across ?? '')} is ${given}`}`;
  };
  const byRise = [...runs].sort((a, b) => b.rise - a.rise);
  const told = [...new Set([byRise[0], byRise[byRise.length - 1]])];
  const { own } = runs[0];
  return `As ${quoted(column)} goes from ${own[0].label} to ${own[own.length - 1].label}, ${subject} ${told.map(course).join(', and ')}.`;
}

export function checksLead({ checks }: StudyResult): string {
  const [concerns, run] = [
    checks.filter(({ verdict }) => verdict === 'concern'),
    checks.filter(({ verdict }) => verdict !== 'not-run'),
  ];
  if (concerns.length === 0)
    return `The model passes ${run.length > 2 ? 'all ' : ''}${plural(run.length, 'check')}.`;
  return `${count(concerns.length)} of ${plural(run.length, 'check')} ${concerns.length === 1 ? 'needs' : 'need'} a look.`;
}
