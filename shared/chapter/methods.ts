/** The methods text. Each sentence is there only if this study did what it says. */
import { testNames } from '../study/print/test-sections';
import { dateText } from '../table/dates';
import type { Check } from '../study/checks/result';
import { lineTestNames } from '../study/print/describe-sections';
import { phraseOf, termOf } from '../study/print/lines';
import { sentences } from '../study/print/section';
import type { StudyResult, TableTerm } from '../study/result';
import { count, figure, listed, plural, quoted } from '../words/format';

export const all = (items: string[]): string => listed(items, items.length);

/** The notes that say what was left out or done another way. */
const TOLD_NOTES = [
  'constant-column',
  'repeated-value',
  'text-left-out',
  'category-absent',
  'averaged-sample',
  'few-groups',
];

function enteredAs(term: TableTerm): string[] {
  const name = quoted(term.name);
  if (term.kind === 'category') return [`${name} (categorical, against ${quoted(term.baseline)})`];
  if (term.kind === 'date') return [`${name} (in ${term.unit}s since ${dateText(term.firstDay)})`];
  if (term.kind === 'picks') return [`${name} (one indicator for each answer)`];
  return term.kind === 'number' ? [`${name} (continuous)`] : [];
}

function measuresText(study: StudyResult, measures: string[]): string {
  const { target, classes, reference, columns } = study;
  const categories = listed(classes.map(quoted), 12);
  const predictors = columns.flatMap(enteredAs);
  const dropped = study.notes.flatMap(({ code, column }) =>
    code === 'repeated-column' && column ? quoted(column) : [],
  );
  return sentences(
    reference === null
      ? `The outcome was ${quoted(target)}, with the ordered categories ${categories}, from low to high.`
      : `The outcome was ${quoted(target)}, with the categories ${categories}; ${quoted(reference)} was the reference.`,
    `The ${predictors.length > 1 ? 'predictors were' : 'predictor was'} ${all(predictors)}.`,
    ...measures,
    dropped.length > 0 &&
      `${all(dropped)} repeated other predictors, and ${dropped.length > 1 ? 'were' : 'was'} left out.`,
  );
}

function descriptionText({ description: { columns } }: StudyResult): string {
  const summaries = new Set(
    columns.map((column) => (column.kind === 'category' ? 'counts' : column.summary)),
  );
  const words = {
    counts: 'counts and percentages',
    mean: 'means and standard deviations',
    median: 'medians and quartiles',
  };
  const tests = [...new Set(columns.flatMap(({ test }) => test?.kind ?? []))].map(
    (kind) => lineTestNames[kind],
  );
  return sentences(
    `The sample was described within each category of the outcome by ${[...summaries].map((kind) => words[kind]).join(', or ')}.`,
    tests.length > 0 && `The categories were compared by ${listed(tests, tests.length, 'or')}.`,
  );
}

function termText(study: StudyResult, term: TableTerm): string | false {
  if (term.kind === 'interaction')
    return `The model included ${phraseOf(study, term.name)}, with both main effects.`;
  if (term.kind !== 'curve') return false;
  const isDate = termOf(study, term.column)?.kind === 'date';
  const knots = term.knots.map((knot) => (isDate ? dateText(Math.round(knot)) : figure(knot, 4)));
  return `${quoted(term.column)} entered as a natural cubic spline with knots at ${all(knots)}.`;
}

function modelText(study: StudyResult): string {
  const { ordered, classes, method, weighting, weight, group, blocks } = study;
  const family = ordered ? 'proportional-odds (ordinal)' : classes.length > 2 ? 'multinomial' : 'binary';
  const fit =
    method === 'firth'
      ? 'Firth’s penalised likelihood, because the data were separated'
      : 'maximum likelihood';
  const steps = blocks.map(
    ({ columns }, at) => `(${at + 1}) ${all(columns.map((name) => phraseOf(study, name)))}`,
  );
  const hasCrude = study.crude.length > 0 && study.description.columns.length > 1;
  return sentences(
    `A ${family} logistic regression was fitted by ${fit}.`,
    study.incompleteRows > 0 &&
      'Rows with a missing value in any predictor were excluded from every model (complete-case analysis).',
    weighting === 'counts' && `Each row counted as many times as ${quoted(weight ?? '')} says.`,
    weighting === 'survey' &&
      `Rows were weighted by the survey weights in ${quoted(weight ?? '')}, scaled to average 1.`,
    group
      ? `Standard errors were cluster-robust over the ${plural(group.count, 'group')} of ${quoted(group.column)}, with t and F reference distributions.`
      : weighting === 'survey' && 'Standard errors were robust (sandwich) estimates.',
    ...study.columns.map((term) => termText(study, term)),
    hasCrude && 'Crude odds ratios came from a model of each predictor alone, on the same rows.',
    blocks.length > 1 &&
      `The terms entered in ${count(blocks.length)} blocks, all on the same rows: ${steps.join('; ')}.`,
  );
}

function inferenceText(study: StudyResult): string {
  const kinds = [...new Set([...study.tests, ...study.blocks].map(({ kind }) => testNames[kind]))];
  const lines = [...study.coefficients, ...study.crude, ...study.comparisons];
  const profiled = lines.filter(({ interval }) => interval.kind === 'likelihood').length;
  const intervals =
    profiled === 0
      ? 'Wald intervals'
      : profiled === lines.length
        ? 'profile-likelihood intervals'
        : 'Wald intervals, or profile-likelihood intervals where the tables say so';
  return sentences(
    `Terms were tested by ${all(kinds)} tests${study.columns.some(({ kind }) => kind === 'interaction') ? ' of type II' : ''}.`,
    `The 95% confidence intervals of odds ratios are ${intervals}.`,
    study.predictions.length > 0 &&
      'Predicted probabilities and their changes were averaged over the rows (predictive margins).',
    'Tests were two-sided at the 5% level, with no correction for their number.',
    ...study.notes.filter(({ code }) => TOLD_NOTES.includes(code)).map(({ message }) => message),
  );
}

function checksText({ checks, classes, ordered }: StudyResult): string {
  const form =
    classes.length > 2 ? `Fagerland and Hosmer’s ${ordered ? 'ordinal' : 'multinomial'} form of ` : '';
  const methods: Record<Check['name'], string> = {
    straightness:
      'linearity in the log odds, by score tests against natural cubic splines with a Bonferroni correction',
    collinearity: 'collinearity, by generalised variance inflation factors',
    influence:
      'influential rows, by screening for outlying values and large DFBETAS and refitting without any such rows',
    'goodness-of-fit': `goodness of fit, by ${form}the Hosmer–Lemeshow test`,
    'rows-per-estimate': 'the number of observations for each estimate',
    'proportional-odds': 'proportional odds, by Brant’s test',
  };
  const run = checks.filter(({ verdict }) => verdict !== 'not-run').map(({ name }) => methods[name]);
  return `The model was checked for ${run.length > 1 ? `${run.slice(0, -1).join('; ')}; and ` : ''}${run[run.length - 1]}.`;
}

/** Paragraphs under their subheadings. */
export function methodsText(study: StudyResult, measures: string[], version: string): [string, string[]][] {
  const software = `The analysis was done in Pigeonhole ${version}.`;
  return [
    ['Measures', [measuresText(study, measures)]],
    [
      'Statistical analysis',
      [
        sentences(descriptionText(study), modelText(study)),
        inferenceText(study),
        sentences(checksText(study), software),
      ],
    ],
  ];
}
