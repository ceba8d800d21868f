/** Columns ranked by how far the answers move when a column's effects are taken out of the model. Nothing is refitted. */
import type { MeasuredEffects } from '../effects/effects';
import { answersWithout, meanShifts } from '../effects/without';
import { decider } from '../evaluation/decision';
import { byCategory, type Categories } from '../fits/recoding';
import type { Workspace } from '../kernel/workspace';
import type { Model } from '../model/model';
import { decideSet } from '../model/sets';
import { sum } from '../sum';
import { count, figure, fixed, listed, percent, plural, quoted } from '../words/format';

const MOST_COLUMNS = 40;
/** A column that moves the probabilities by less is not named in a sentence. */
const LEAST_NAMED = 0.005;

export interface RankedColumn {
  column: string;
  /** Columns that say the same, and count with it. */
  twins: string[];
  /** How much of a row's probability moves to other categories without it, on average. */
  shift: number;
  /** The share of the rows that get another answer without it. */
  changed: number;
}

export interface Ranking {
  /** The one that moves most comes first. */
  columns: RankedColumn[];
  /** How many more the model reads. */
  lesser: number;
  /** Those that the model was offered and does not read. */
  unused: string[];
  rows: number;
}

/** Equal for equal answers. */
function answerKeys({
  names,
  rule,
  several,
}: Categories): (probabilities: Float64Array, offset: number) => unknown {
  if (!several) return decider(rule, names.length);
  return (probabilities, offset) =>
    decideSet(probabilities.subarray(offset, offset + names.length), names, several.threshold).join();
}

export function rankColumns(
  workspace: Workspace,
  model: Model,
  categories: Categories,
  measured: MeasuredEffects,
): Ranking {
  const { inputs, sets } = measured.effects;
  const { weights } = measured.sample;
  const effectsOf = new Map(
    inputs.map(({ column, twins }) => [column, { twins, effects: new Set<number>() }]),
  );
  sets.forEach((set, effect) =>
    set.forEach((input) => effectsOf.get(inputs[input].column)?.effects.add(effect)),
  );

  const categoryCount = categories.names.length;
  const decide = answerKeys(categories);
  const without = answersWithout(workspace, model, measured);
  const whole = byCategory(without([]), categories);
  const answers = Array.from(weights, (_, row) => decide(whole, row * categoryCount));
  const ranked = [...effectsOf].map(([column, { twins, effects }]) => {
    const left = byCategory(without([...effects]), categories);
    const changed = weights.filter((_, row) => decide(left, row * categoryCount) !== answers[row]);
    const shift = sum(meanShifts(whole, left, weights)) / 2;
    return { column, twins, shift, changed: sum(changed) / weights.length };
  });
  const read = new Set(model.design.terms.flatMap(({ columns }) => columns));
  return {
    columns: ranked.sort((a, b) => b.shift - a.shift).slice(0, MOST_COLUMNS),
    lesser: Math.max(0, ranked.length - MOST_COLUMNS),
    unused: model.design.columns.flatMap(({ name }) => (read.has(name) ? [] : name)),
    rows: weights.length,
  };
}

/** A share as percentage points: "4.2 points". */
export function points(share: number): string {
  const amount = Number((100 * share).toPrecision(2));
  return `${figure(amount)} ${amount === 1 ? 'point' : 'points'}`;
}

export function rankingWords({ columns }: Ranking): { lead: string; detail: string } {
  const [first, ...next] = columns.filter(({ shift }) => shift >= LEAST_NAMED);
  if (!first)
    return {
      lead: 'No column moves the model’s answers much.',
      detail: 'It gives every row nearly the same probabilities. More rows or other columns may help.',
    };
  const changed = Math.round(100 * first.changed);
  const answers = changed > 0 ? `, and ${count(changed)} in 100 rows get another answer` : '';
  const names = listed(next.slice(0, 3).map(({ column }) => quoted(column)));
  const then = next.length > 0 ? ` Next ${next.length === 1 ? 'comes' : 'come'} ${names}.` : '';
  return {
    lead: `${quoted(first.column)} matters${columns.length > 1 ? ' most' : ''}.`,
    detail: `Without its effect a row’s probability moves by ${points(first.shift)} on average${answers}.${then}`,
  };
}

export function rankingFootnote({ columns, lesser, unused, rows }: Ranking): string {
  const twinned = columns.flatMap(({ column, twins }) =>
    twins.length > 0 ? `${listed(twins.map(quoted))} with ${quoted(column)}` : [],
  );
  return [
    `Measured on ${count(rows)} of the rows that the model learned from.`,
    twinned.length > 0 && `Columns that say the same thing count as one: ${twinned.slice(0, 6).join('; ')}.`,
    lesser > 0 && `Not shown: ${plural(lesser, 'column')} that ${lesser === 1 ? 'moves' : 'move'} it less.`,
    unused.length > 0 && `The model does not use ${listed(unused.map(quoted), 8, 'or')}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** As Explain and the report tabulate it. */
export const rankingFigures = ({ columns }: Ranking) => ({
  columns: ['Column', 'Probability moves by', 'Rows with another answer'],
  rows: columns.map(({ column, twins, shift, changed }) => [
    [column, ...twins].join(', '),
    `${fixed(100 * shift, 1)} points`,
    percent(changed, 1),
  ]),
});
