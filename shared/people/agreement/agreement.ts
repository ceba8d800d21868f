/**
 * How well the people agree. An answer with several categories agrees only with the very same answer, and each
 * category is also taken by itself, as given or not.
 */
import { sum } from '../../sum';
import { cohensKappa, type Coefficient, krippendorffsAlpha, type Pattern, recoded } from './coefficients';
import type { RowPattern, SharedRows } from './patterns';

interface Figures {
  rows: number;
  /** Rows on which they all gave the same. */
  agreed: number;
  /** The 95% interval. Null with the coefficient, where nobody gave a second answer. */
  low: number | null;
  high: number | null;
}

export interface AlphaFigures extends Figures {
  alpha: number | null;
}

export interface PairFigures extends Figures {
  people: [string, string];
  kappa: number | null;
}

export interface GroupFigures extends AlphaFigures {
  /** Those who share a row. */
  pairs: PairFigures[];
}

/** Null stands against a category that only one of the two added to an otherwise equal answer. */
export interface MatrixCell {
  first: string | null;
  second: string | null;
  rows: number;
}

export interface CategoryFigures extends GroupFigures {
  name: string;
  /** Rows to which anyone gave it, and everyone. */
  givenByAny: number;
  givenByAll: number;
}

export interface Agreement extends AlphaFigures {
  /** Those who share a row with another. */
  people: string[];
  pairs: (PairFigures & { matrix: MatrixCell[] })[];
  categories: CategoryFigures[];
  hasSeveral: boolean;
  /** The blind labels alone, and the rows that have a label which was not. Null where all were blind. */
  blind: GroupFigures | null;
  notBlind: AlphaFigures | null;
}

/** The answers to the same rows: of all people together, and of each pair. */
interface Group {
  all: Pattern[];
  pairs: { people: [string, string]; patterns: Pattern[] }[];
}

function groupOf(people: readonly string[], patterns: readonly RowPattern[]): Group {
  const pairs = new Map<number, Group['pairs'][number]>();
  for (const { opinions, rows } of patterns) {
    for (const [at, first] of opinions.entries()) {
      for (const second of opinions.slice(at + 1)) {
        const key = first.person * people.length + second.person;
        if (!pairs.has(key))
          pairs.set(key, { people: [people[first.person], people[second.person]], patterns: [] });
        pairs.get(key)?.patterns.push({ values: [first.answer, second.answer], rows });
      }
    }
  }
  return {
    all: patterns.map(({ opinions, rows }) => ({ values: opinions.map(({ answer }) => answer), rows })),
    pairs: [...pairs]
      .sort(([a], [b]) => a - b)
      .map(([, pair]) => ({ ...pair, patterns: recoded(pair.patterns, (answer) => answer) })),
  };
}

const rowsWhere = (patterns: readonly Pattern[], test: (values: readonly number[]) => boolean): number =>
  sum(patterns.map(({ values, rows }) => (test(values) ? rows : 0)));

const figuresOf = (patterns: readonly Pattern[], coefficient: Coefficient | null): Figures => ({
  rows: rowsWhere(patterns, () => true),
  agreed: rowsWhere(patterns, (values) => values.every((value) => value === values[0])),
  low: coefficient?.low ?? null,
  high: coefficient?.high ?? null,
});

function alphaFigures(patterns: readonly Pattern[]): AlphaFigures {
  const alpha = krippendorffsAlpha(patterns);
  return { alpha: alpha?.value ?? null, ...figuresOf(patterns, alpha) };
}

function pairFigures({ people, patterns }: Group['pairs'][number]): PairFigures {
  const kappa = cohensKappa(patterns);
  return { people, kappa: kappa?.value ?? null, ...figuresOf(patterns, kappa) };
}

const groupFigures = ({ all, pairs }: Group): GroupFigures => ({
  ...alphaFigures(all),
  pairs: pairs.map(pairFigures),
});

/** `holds` has 1 for each answer with the category. Past the first person, it only matters how many said yes. */
function yesOrNo(patterns: readonly Pattern[], holds: Uint8Array): Pattern[] {
  const merged = new Map<number, Pattern>();
  for (const { values, rows } of patterns) {
    let yeses = 0;
    for (const answer of values) yeses += holds[answer];
    const key = 2 * (values.length ** 2 + yeses) + holds[values[0]];
    const pattern = merged.get(key);
    if (pattern) pattern.rows += rows;
    else {
      const [first, ...others] = values.map((answer) => holds[answer]);
      merged.set(key, { values: [first, ...others.sort()], rows });
    }
  }
  return [...merged.values()];
}

function categoryFigures(group: Group, name: string, holds: Uint8Array): CategoryFigures {
  const all = yesOrNo(group.all, holds);
  const pairs = group.pairs.map(({ people, patterns }) => ({ people, patterns: yesOrNo(patterns, holds) }));
  return {
    name,
    givenByAny: rowsWhere(all, (values) => values.includes(1)),
    givenByAll: rowsWhere(all, (values) => !values.includes(0)),
    ...groupFigures({ all, pairs }),
  };
}

/** What both gave stands on the diagonal. Each category that only one gave stands against each that only the other did. */
function matrixOf({ categories, answers }: SharedRows, patterns: readonly Pattern[]): MatrixCell[] {
  const cells = new Map<string, MatrixCell>();
  function add(first: number, second: number, rows: number): void {
    const key = `${first} ${second}`;
    const before = cells.get(key)?.rows ?? 0;
    cells.set(key, {
      first: categories[first] ?? null,
      second: categories[second] ?? null,
      rows: before + rows,
    });
  }
  const orNothing = (given: number[]) => (given.length > 0 ? given : [categories.length]);
  for (const { values, rows } of patterns) {
    const [first, second] = values.map((answer) => answers[answer]);
    const onlyFirst = first.filter((category) => !second.includes(category));
    const onlySecond = second.filter((category) => !first.includes(category));
    for (const category of first) if (second.includes(category)) add(category, category, rows);
    if (onlyFirst.length + onlySecond.length === 0) continue;
    for (const one of orNothing(onlyFirst)) for (const other of orNothing(onlySecond)) add(one, other, rows);
  }
  return [...cells.values()].sort((a, b) => b.rows - a.rows);
}

function byBlindness({ people, patterns }: SharedRows): Pick<Agreement, 'blind' | 'notBlind'> {
  const swayed = patterns.filter(({ opinions }) => opinions.some(({ isBlind }) => !isBlind));
  if (swayed.length === 0) return { blind: null, notBlind: null };
  const blind = patterns
    .map(({ opinions, rows }) => ({ opinions: opinions.filter(({ isBlind }) => isBlind), rows }))
    .filter(({ opinions }) => opinions.length >= 2);
  return { blind: groupFigures(groupOf(people, blind)), notBlind: alphaFigures(groupOf(people, swayed).all) };
}

export function agreementOf(shared: SharedRows, onProgress?: (share: number) => void): Agreement {
  const { people, categories, answers, patterns } = shared;
  const group = groupOf(people, patterns);
  const given = new Set(answers.flat());
  const sharing = new Set(group.pairs.flatMap((pair) => pair.people));
  return {
    people: people.filter((person) => sharing.has(person)),
    ...alphaFigures(group.all),
    pairs: group.pairs.map((pair) => ({ ...pairFigures(pair), matrix: matrixOf(shared, pair.patterns) })),
    categories: categories.flatMap((name, category) => {
      onProgress?.(category / categories.length);
      if (!given.has(category)) return [];
      return categoryFigures(
        group,
        name,
        Uint8Array.from(answers, (answer) => Number(answer.includes(category))),
      );
    }),
    hasSeveral: answers.some((answer) => answer.length !== 1),
    ...byBlindness(shared),
  };
}
