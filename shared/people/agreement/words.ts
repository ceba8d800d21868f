/** Agreement as sentences and tables, the same for the screen, the clipboard and the command. */
import type { Section } from '../../study/print/section';
import { count, fixed, listed, percent, plural, quoted } from '../../words/format';
import type { Agreement, AlphaFigures, MatrixCell, PairFigures } from './agreement';

/** Krippendorff's own marks: from the first, labels can be relied on, and from the second only for tentative conclusions. */
const [RELIABLE, TENTATIVE] = [0.8, 0.667];
const MOST_MIX_UPS = 8;

export const NOTHING_MORE = '(nothing more)';

type Ends = Pick<AlphaFigures, 'low' | 'high'>;

const twoPlaces = (value: number | null): string => (value === null ? '–' : fixed(value, 2));
const ends = ({ low, high }: Ends): string =>
  low === null ? '–' : `${twoPlaces(low)} to ${twoPlaces(high)}`;
const withEnds = (value: number | null, figures: Ends) => `${twoPlaces(value)} (95% CI ${ends(figures)})`;

function range(values: (number | null)[]): string {
  const known = values.filter((value) => value !== null).sort((a, b) => a - b);
  const [least, most] = [known[0] ?? null, known.at(-1) ?? null].map(twoPlaces);
  return least === most ? least : `${least} to ${most}`;
}

export const leadSentence = ({ people, rows, agreed }: Agreement): string =>
  `${listed(people, 4)} gave the same label to ${count(agreed)} of the ${plural(rows, 'row')} that ${people.length > 2 ? 'two or more' : 'both'} labelled (${percent(agreed / rows)}).`;

/** It goes by the interval, and by the blind labels where there are others. */
export function verdictSentence(agreement: Agreement): string {
  if (agreement.alpha === null)
    return 'Only one answer was ever given to these rows, so agreement cannot be told from chance.';
  const all = `Allowing for chance, that is ${twoPlaces(agreement.alpha)} (Krippendorff’s alpha; likely ${ends(agreement)}).`;
  const { alpha, low, high, rows } = agreement.blind ?? agreement;
  if (alpha === null || low === null || high === null)
    return `${all} It may be too high, since a suggestion or another’s label was in view.`;
  const blind = agreement.blind
    ? ` On the ${plural(rows, 'row')} labelled blind it is ${twoPlaces(alpha)} (${ends({ low, high })}).`
    : '';
  return `${all}${blind} ${reliability(low, high)}`;
}

function reliability(low: number, high: number): string {
  if (low >= RELIABLE) return 'The labels can be relied on.';
  if (high < TENTATIVE)
    return 'That is too low to rely on: talk over the mix-ups, and sharpen the descriptions.';
  if (low >= TENTATIVE)
    return `That is enough for tentative conclusions; firm ones usually ask for ${fixed(RELIABLE, 2)}.`;
  return high < RELIABLE
    ? `That is short of the ${fixed(RELIABLE, 2)} that is usually asked for.`
    : `More shared rows would show whether it reaches the ${fixed(RELIABLE, 2)} that is usually asked for.`;
}

function blindnessSentence({ blind, notBlind }: Agreement): string[] {
  if (!blind || !notBlind) return [];
  const swayed = `On ${plural(notBlind.rows, 'row')} a coder could see a suggestion or another label`;
  if (blind.alpha === null) return [`${swayed}.`];
  return [
    `${swayed}; on the blind labels alone (${plural(blind.rows, 'row')}), α = ${withEnds(blind.alpha, blind)}.`,
  ];
}

/** Null where there is no coefficient to cite. */
export function citation(agreement: Agreement): string | null {
  const { people, rows, alpha, pairs, categories, hasSeveral } = agreement;
  if (alpha === null) return null;
  const kappa =
    pairs.length === 1
      ? `Cohen’s κ = ${withEnds(pairs[0].kappa, pairs[0])}`
      : `pairwise Cohen’s κ = ${range(pairs.map((pair) => pair.kappa))}`;
  const byCategory = `For each category taken as present or absent, α = ${range(categories.map((one) => one.alpha))}.`;
  return [
    `Agreement among ${count(people.length)} coders on the ${plural(rows, 'row')} that at least two had coded${hasSeveral ? ', counting only equal sets of categories,' : ''} was Krippendorff’s nominal α = ${withEnds(alpha, agreement)}; ${kappa}.`,
    ...(hasSeveral ? [byCategory] : []),
    ...blindnessSentence(agreement),
  ].join(' ');
}

export const pairName = ({ people }: PairFigures): string => people.join(' and ');

function pairsSection({ pairs, blind }: Agreement): Section {
  const blindPairs = new Map(blind?.pairs.map((pair) => [pairName(pair), pair]));
  return {
    title: 'Each pair',
    hint: 'Cohen’s kappa is 1 where two people always agree, and 0 where they agree no more often than chance would have them.',
    headings: [
      'People',
      'Rows',
      'Same',
      'Kappa',
      '95% interval',
      ...(blind ? ['Blind rows', 'Blind kappa'] : []),
    ],
    nameCount: 1,
    rows: pairs.map((pair) => {
      const unswayed = blindPairs.get(pairName(pair));
      return [
        pairName(pair),
        count(pair.rows),
        percent(pair.agreed / pair.rows),
        twoPlaces(pair.kappa),
        ends(pair),
        ...(blind ? [count(unswayed?.rows ?? 0), twoPlaces(unswayed?.kappa ?? null)] : []),
      ];
    }),
    footnote: blind ? 'Blind: neither had a suggestion, a search or another’s label in view.' : '',
  };
}

function categoriesSection({ categories }: Agreement): Section {
  const weakestFirst = [...categories].sort((a, b) => (a.alpha ?? 1) - (b.alpha ?? 1));
  return {
    title: 'Each category',
    hint: 'How well people agree on whether a row is in this category or not. The weakest comes first.',
    headings: ['Category', 'Given by any', 'By all', 'Alpha', '95% interval', 'Kappa'],
    nameCount: 1,
    rows: weakestFirst.map((category) => [
      category.name,
      count(category.givenByAny),
      count(category.givenByAll),
      twoPlaces(category.alpha),
      ends(category),
      range(category.pairs.map(({ kappa }) => kappa)),
    ]),
    footnote: '',
  };
}

function mixUpsSection({ pairs }: Agreement): Section {
  const said = (category: MatrixCell['first']) => (category === null ? NOTHING_MORE : quoted(category));
  const mixUps = pairs
    .flatMap(({ people, matrix }) => matrix.map((cell) => ({ people, ...cell })))
    .filter(({ first, second }) => first !== second)
    .sort((a, b) => b.rows - a.rows);
  return {
    title: 'Commonest mix-ups',
    hint: 'Where one person gave one category and the other another. Clearer descriptions help most here.',
    headings: ['Mix-up', 'Rows'],
    nameCount: 1,
    rows: mixUps
      .slice(0, MOST_MIX_UPS)
      .map(({ people, first, second, rows }) => [
        `${people[0]} gave ${said(first)} where ${people[1]} gave ${said(second)}`,
        count(rows),
      ]),
    footnote: '',
  };
}

export const agreementSections = (agreement: Agreement): Section[] =>
  [pairsSection, categoriesSection, mixUpsSection]
    .map((section) => section(agreement))
    .filter(({ rows }) => rows.length > 0);
