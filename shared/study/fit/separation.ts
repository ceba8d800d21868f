/** Names what separates the categories. One column can be checked by counting; a combination needs a fit. */
import type { Workspace } from '../../kernel/workspace';
import type { Note } from '../../note';
import { dateText } from '../../table/dates';
import { figure, listed, plural, quoted } from '../../words/format';
import { designOf, equationOrder, type Overlaps, type TableDesign } from '../study/design';
import { Likelihood } from './likelihood';
import { maximumLikelihood, type NoMaximum } from './newton';
import { stepCost } from '../study/size';
import { type Factor, isFactor, type Measure, type Predictor, type Study } from '../study/study';
import { predictorsOf, type Term } from '../study/terms';

const MOST_VALUES_NAMED = 4;
/** What narrowing down a combination may cost, counted in single steps of its fits. */
const NARROWING_COST = 5e8;

const either = (names: string[]) => listed(names.map(quoted), 4, 'or');

/** A value that never comes with some category. */
function byValue({ outcome }: Study, { name, levels, codes }: Factor): string | null {
  const categories = outcome.levels.length;
  const seen = new Uint8Array(levels.length * categories);
  for (let row = 0; row < codes.length; row++) seen[codes[row] * categories + outcome.codes[row]] = 1;
  const gaps = levels.flatMap((level, code) => {
    const never = outcome.levels.filter((_, category) => !seen[code * categories + category]);
    return never.length > 0 ? `no row with ${quoted(level)} is ${either(never)}` : [];
  });
  if (gaps.length === 0) return null;
  const others = gaps.length - MOST_VALUES_NAMED;
  const rest = others > 0 ? [`likewise for ${plural(others, 'more value')}`] : [];
  return `In ${quoted(name)}, ${[...gaps.slice(0, MOST_VALUES_NAMED), ...rest].join('; ')}.`;
}

/** A point that has some categories wholly on one side and all others on the other. Rows on the point itself do not matter. */
function byNumber({ outcome }: Study, { name, kind, values }: Measure): string | null {
  const spans = outcome.levels.map((level) => ({ level, least: Infinity, most: -Infinity }));
  for (let row = 0; row < values.length; row++) {
    const span = spans[outcome.codes[row]];
    if (values[row] < span.least) span.least = values[row];
    if (values[row] > span.most) span.most = values[row];
  }
  spans.sort((a, b) => a.least - b.least || a.most - b.most);
  const show = (value: number) => (kind === 'date' ? dateText(value) : figure(value, 6));
  const names = (some: typeof spans) => either(some.map(({ level }) => level));
  let most = -Infinity;
  for (let cut = 1; cut < spans.length; cut++) {
    most = Math.max(most, spans[cut - 1].most);
    if (most <= spans[cut].least)
      return `${quoted(name)} is at most ${show(most)} in every row of ${names(spans.slice(0, cut))}, and at least ${show(spans[cut].least)} in every row of ${names(spans.slice(cut))}.`;
  }
  return null;
}

export function separationByOneColumn(study: Study, terms: Term[]): Note[] {
  return predictorsOf(terms).flatMap((predictor) => {
    const message = isFactor(predictor) ? byValue(study, predictor) : byNumber(study, predictor);
    return message === null ? [] : { code: 'separation', message, column: predictor.name };
  });
}

/** Drops columns, by halves and then one by one, for as long as the rest still separate. */
function narrowed(workspace: Workspace, study: Study, all: Term[], overlaps: Overlaps, found: Uint8Array) {
  let columns = predictorsOf(all);
  let apart = found;
  let budget = NARROWING_COST;
  function stillApart(kept: Predictor[]): Uint8Array | null {
    const terms = all.filter(({ predictor }) => kept.includes(predictor));
    budget -= stepCost(study, kept.length, terms.length) + 100 * study.weights.length;
    if (kept.length < 2 || budget < 0) return null;
    const whole = ([term, others]: [Term, [Term | null, number][]]) =>
      terms.includes(term) && others.every(([other]) => other === null || terms.includes(other));
    return workspace.scoped(() => {
      const design = designOf(workspace, study, terms, new Map([...overlaps].filter(whole)));
      const maximum = maximumLikelihood(new Likelihood(workspace, design));
      return maximum.finite ? null : maximum.apart;
    });
  }
  for (let drop = columns.length >> 1; drop >= 1 && budget > 0; drop >>= 1)
    for (let end = columns.length; end > 0 && budget > 0; end -= drop) {
      const kept = [...columns.slice(0, Math.max(0, end - drop)), ...columns.slice(end)];
      const still = stillApart(kept);
      if (still) [columns, apart] = [kept, still];
    }
  return { columns, apart };
}

/** A maximum may exist, but only among probabilities too near 0 and 1 for a double to hold. */
function nearSeparation({ featureOf, features }: TableDesign, looseness: Float64Array): Note {
  const sizes = looseness.map((value, at) => (at % features === 0 ? 0 : Math.abs(value)));
  const feature = sizes.indexOf(Math.max(...sizes)) % features;
  const [term] = [...featureOf].find(([, own]) => own === feature) ?? [];
  const where = term && 'level' in term ? ` with ${quoted(term.predictor.levels[term.level])}` : '';
  const message = `The columns tell the category of some rows${where} with such near certainty that no best estimate can be found${term ? ` for ${quoted(term.predictor.name)}` : ''}.`;
  return { code: 'separation', message, column: term?.predictor.name };
}

export function separationByCombination(
  study: Study,
  { workspace, design }: Likelihood,
  overlaps: Overlaps,
  { apart: found, looseness }: NoMaximum,
): Note {
  if (!found) return nearSeparation(design, looseness);
  const { columns, apart } = narrowed(workspace, study, design.terms, overlaps, found);
  const names = equationOrder(study.outcome).map((level) => study.outcome.levels[level]);
  const [{ name, others }] = names
    .map((own, a) => ({ name: own, others: names.filter((_, b) => apart[a * names.length + b]) }))
    .sort((a, b) => b.others.length - a.others.length);
  const together = listed(
    columns.map((column) => quoted(column.name)),
    8,
  );
  const message = `Together, ${together} tell ${quoted(name)} from ${listed(others.map(quoted))} without a mistake, in all rows or in a group of them.`;
  return { code: 'separation', message };
}
