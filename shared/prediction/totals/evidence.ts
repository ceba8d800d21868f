/** Finds the held-out rows that stand for each part of a total. */
import { effectiveRows } from '../../evaluation/intervals';
import { type ModelInUse, candidateIndexOf } from '../../fits/in-use';
import { singletons } from '../../model/sets';
import type { Chances } from '../../project/schemas/held-out';
import { standsForOpenRows } from '../../rules/labelled-searches';
import type { Ruled } from '../../rules/matches';
import { wasTestedWholesale } from '../../rules/wholesale';
import { BLANK } from '../../table/column';
import { columnsRead } from '../../terms/design';
import type { RetestedKinds } from '../promise/retested-kinds';
import { LATER, USUAL } from '../promise/kinds';
import type { Subject } from '../subject';
import type { Tested } from './errors';
import { type Estimates, estimateTotals } from './estimate';
import type { Counting, Slices, Summed } from './sums';
import { placesIn, type Totalled } from './totalled';

/** With fewer, held-out rows are weighed alike and not by their amounts. */
const FEWEST_ROWS = 10;

/** `places` say where each class stands among the totals' categories. Merged classes add up. */
function testedOf(
  { rows, labels, sets, weights, counted, groups, probabilities: [byClass] }: Chances,
  places: number[],
  totalled: Totalled,
  { ruled, exhausted }: { ruled: Ruled | null; exhausted: Subject['exhausted'] },
  slices: Slices,
  sign: number,
): Omit<Tested, 'drifts' | 'shifts'> {
  const categoryCount = totalled.names.length;
  const placesOfRule = ruled?.levels.map((cell) => placesIn(totalled, cell)) ?? [];
  const probabilities = new Float32Array(rows.length * categoryCount);
  for (let at = 0; at < rows.length; at++) {
    const rule = ruled?.codes[rows[at]] ?? BLANK;
    if (rule !== BLANK) for (const place of placesOfRule[rule]) probabilities[at * categoryCount + place] = 1;
    else
      for (let own = 0; own < places.length; own++)
        probabilities[at * categoryCount + places[own]] += byClass[at * places.length + own];
  }
  // Totals are of rows, so survey weights have no say.
  const times = counted ? weights : weights.map(() => 1);
  const { amounts } = slices;
  const counts = standsForOpenRows(rows, exhausted);
  const alike = times.map((own, at) => (counts(at) ? own : 0));
  const byAmount = amounts && alike.map((own, at) => own * (Math.max(0, sign * amounts[rows[at]]) || 0));
  const isEnough = byAmount && effectiveRows({ weights: byAmount, times, groups }) >= FEWEST_ROWS;
  return {
    weights: isEnough ? byAmount : alike,
    times,
    groups,
    slices: rows.map((row) => slices.groups?.[row] ?? BLANK),
    labels,
    members: (sets ?? singletons(places.length)).map((members) => members.map((own) => places[own])),
    probabilities: probabilities.map((chance) => Math.min(1, chance)),
  };
}

const UNSLICED: Slices = { groups: null, amounts: null };

/** Rows that a person has left out are in no total. */
export function countingOf(
  { table, labels, times, ruling }: Subject,
  { kinds }: RetestedKinds,
  slices = UNSLICED,
  groupCount = 1,
): Counting {
  const { leftOut } = table.project;
  const groups =
    leftOut.size > 0 ? (slices.groups?.slice() ?? new Int32Array(table.rowCount)) : slices.groups;
  if (groups) for (const row of leftOut.keys()) groups[row] = BLANK;
  return { ...slices, groups, groupCount, labels, ruled: ruling.rows, kinds, times: times && times.values };
}

/** `slices` are by the project's rows, whichever rows were summed. */
export function estimatesOf(
  { fit, model }: ModelInUse,
  { subject, retested: { retests } }: { subject: Subject; retested: RetestedKinds },
  summed: Summed,
  slices = UNSLICED,
  groupedBy = '',
): Estimates {
  const { names } = summed;
  const {
    scoring: { categories },
    ruling,
    exhausted,
  } = subject;
  const [ofProject, ofTest] = [ruling.project, ruling.tested].map((ruled) => ({ ruled, exhausted }));
  const { chances, testSheet } = fit.detail ?? {};
  const places = categories.names.map((name) => names.indexOf(name));
  return estimateTotals(summed, {
    trainingRows: fit.counts.used,
    readsGroups: columnsRead(model.design).has(groupedBy),
    isUntested: wasTestedWholesale(fit),
    testedFor({ kind, sign }) {
      const drifts = (kind ?? USUAL) >= LATER;
      const retest = retests[kind ?? USUAL];
      if (retest?.chances.rows.length) {
        const shifts = names.map((_, place) => retest.shifts[places.indexOf(place)] ?? 0);
        return { ...testedOf(retest.chances, places, summed, ofProject, slices, sign), drifts, shifts };
      }
      if (!chances?.rows.length) return null;
      const own = { ...chances, probabilities: [chances.probabilities[candidateIndexOf(fit, model.method)]] };
      const ofClass = categories.ofClass.map((category) => places[category]);
      return {
        ...testedOf(own, ofClass, summed, ofTest, testSheet ? UNSLICED : slices, sign),
        drifts,
        shifts: [],
      };
    },
  });
}
