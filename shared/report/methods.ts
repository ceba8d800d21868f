/** The paragraph to cite. It names only what this fit really did. */
import { areOneModel, lowerCaseName, methodNames } from '../evaluation/methods';
import { testName } from '../evaluation/sentences';
import { methodsOf, type ModelInUse } from '../fits/in-use';
import { testWords } from '../compare/fit-words';
import { termsSentence } from '../compare/term-words';
import { isAutomatic } from '../project/schemas/fit-settings';
import { isStratified } from '../sample/splits';
import { methodWords } from '../study/print/headline';
import type { StatisticalTable } from '../study/result';
import { encodersOf } from '../terms/meaning';
import { figure, listed, percent, plural, quoted } from '../words/format';

const encodingWords = {
  number: 'numbers were standardised, with blanks set to the median and flagged',
  category: 'categories were coded as one indicator for each value',
  text: 'text was represented by TF-IDF weights of words, word pairs and character n-grams',
  date: 'dates were coded as a trend, a month and a weekday',
};

const meaningSentence = (encoder: string) =>
  `Text was also represented by sentence embeddings (${encoder}), weighted against TF-IDF on held-out training rows; their coefficients were shrunk towards category centroids, which drew on the categories’ names and descriptions and on any unlabelled rows.`;

const AUTOMATIC =
  'Outlying numbers were capped, and terms without support were dropped or shrunk by empirical Bayes. Curves of single columns and interactions of up to three were then added to the linear predictor by bagged gradient boosting, stopped on held-out training rows; all of this was repeated within every fold.';

function modelSentences({ fit, model, rule }: ModelInUse, version: string): string[] {
  const method = areOneModel(fit.classes.length) ? 'logistic' : `${lowerCaseName(model.method)} logistic`;
  const chosen = fit.settings.penalty === 'auto' ? ', set automatically from training rows alone' : '';
  const penalty =
    model.penalty === 0 ? 'no penalty' : `an L2 penalty (λ = ${figure(model.penalty)}${chosen})`;
  const kinds = new Set(model.design.columns.map(({ kind }) => kind));
  const weight = fit.settings.weight && quoted(fit.settings.weight);
  return [
    `${quoted(fit.target)} (${plural(fit.classes.length, 'category', 'categories')}) was predicted from ${listed(fit.features.map(quoted), 12)} by ${method} regression with ${penalty}, fitted to ${plural(fit.counts.used, 'row')} in Pigeonhole ${version}.`,
    `Before fitting, ${[...kinds].map((kind) => encodingWords[kind]).join('; ')}.`,
    ...encodersOf(model.design)
      .slice(0, 1)
      .map(({ name }) => meaningSentence(name)),
    isAutomatic(fit.settings, model.design.columns) ? `${AUTOMATIC} ${termsSentence(model.design)}` : '',
    fit.weighting === 'none'
      ? ''
      : `Rows were weighted by ${weight}, as ${fit.weighting === 'counts' ? 'counts' : 'survey weights'}.`,
    model.several
      ? `A row could have several categories, and was assigned each from a probability of ${percent(model.several.threshold)}, or else the likeliest.`
      : '',
    rule.kind === 'threshold'
      ? `A row was assigned to ${quoted(fit.classes[rule.category])} from a probability of ${percent(rule.threshold)}.`
      : '',
    fit.settings.equalImportance && rule.kind !== 'threshold'
      ? 'Decisions treated all categories as equally important.'
      : '',
  ];
}

function testSentences({ fit }: ModelInUse): string[] {
  const { comparison, settings } = fit;
  if (!comparison) return ['No rows were held out for testing.'];
  const { folds, rounds, fair, rows, leads } = comparison;
  const repeated = rounds > 1 ? `, repeated ${rounds} times` : '';
  const stratified = isStratified(fit.counts.used, fit.classes.length) ? 'stratified ' : '';
  const how =
    folds > 1
      ? `by ${stratified}${folds}-fold cross-validation${repeated}`
      : `on ${testWords(settings.test)}, held out`;
  const grouped =
    settings.group === null ? '' : `, keeping together the rows that share ${quoted(settings.group)}`;
  const [first, ...others] = methodsOf(fit);
  const compared = listed([methodNames[first], ...others.map(lowerCaseName)]);
  return [
    `Accuracy and its 95% interval were estimated ${how}${grouped}${fair ? `, on a random sample of ${plural(rows, 'row')}` : ''}.`,
    leads.length > 0
      ? `${compared} regression were compared on the same held-out rows with ${testName(folds)}.`
      : '',
  ];
}

function tableSentence(table: StatisticalTable): string {
  return `The odds ratios for ${quoted(table.target)} come from a separate fit to the complete rows. ${methodWords(table)}`;
}

export function methodsParagraph(inUse: ModelInUse, table: StatisticalTable | null, version: string): string {
  return [...modelSentences(inUse, version), ...testSentences(inUse), table ? tableSentence(table) : '']
    .filter((sentence) => sentence !== '')
    .join(' ');
}
