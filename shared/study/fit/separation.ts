/** Names what separates the categories. A factor or a number can be checked by counting; the rest needs a fit. */
import type { Workspace } from '../../kernel/workspace';
import type { Note } from '../../note';
import type { ValueColumn } from '../../table/column';
import { dateText } from '../../table/dates';
import { capitalised, figure, listed, plural, quoted } from '../../words/format';
import { levelsOf, type StudyMatrix, studyMatrix } from '../design/matrix';
import type { Overlaps } from '../design/residualise';
import { sizeOf, stepCost } from '../design/size';
import { isDense, isFactor, type Regressor, type StudyTerm, termsOf } from '../design/terms';
import { columnNamed, equationOrder, type Study } from '../study';
import type { Likelihood } from './likelihood';
import type { Maximum, NoMaximum } from './newton';

const MOST_VALUES_NAMED = 4;
const EARLY_LOOK = 200;
/** What narrowing down a combination may cost, counted in single steps of its fits. */
const NARROWING_COST = 5e8;

const either = (names: string[]) => listed(names.map(quoted), 4, 'or');

/** A value that never comes with some category. In an ordered model, one that comes only with the lowest or highest. */
function byValue(workspace: Workspace, study: Study, factor: StudyTerm): string | null {
  const { response } = study;
  const { name, phrase, featureNames: levels } = factor;
  const categories = response.levels.length;
  function seenIn(rowCount: number): Uint8Array {
    const codes = levelsOf(workspace, { ...study, rows: study.rows.subarray(0, rowCount) }, factor);
    const found = new Uint8Array((levels.length + 1) * categories);
    for (let row = 0; row < codes.length; row++) found[codes[row] * categories + response.codes[row]] = 1;
    return found.subarray(0, levels.length * categories);
  }
  if (!seenIn(EARLY_LOOK).includes(0)) return null;
  const seen = seenIn(study.rows.length);
  const gaps = levels.flatMap((level, code) => {
    const never = response.levels.filter((_, category) => !seen[code * categories + category]);
    const held = never.length < categories;
    if (response.ordered) {
      const only = [0, categories - 1].find(
        (end) => never.length === categories - 1 && seen[code * categories + end],
      );
      return only === undefined
        ? []
        : `every row with ${quoted(level ?? name)} is ${quoted(response.levels[only])}`;
    }
    return held && never.length > 0 ? `no row with ${quoted(level ?? name)} is ${either(never)}` : [];
  });
  if (gaps.length === 0) return null;
  const others = gaps.length - MOST_VALUES_NAMED;
  const rest = others > 0 ? [`likewise for ${plural(others, 'more value')}`] : [];
  return `In ${phrase}, ${[...gaps.slice(0, MOST_VALUES_NAMED), ...rest].join('; ')}.`;
}

/** A point that has some categories wholly on one side and all others on the other. Rows on the point itself do not matter. */
function byNumber({ response, rows }: Study, { name, kind, values }: ValueColumn): string | null {
  const spans = response.levels.map((level) => ({ level, least: Infinity, most: -Infinity }));
  for (let at = 0; at < rows.length; at++) {
    const span = spans[response.codes[at]];
    const value = values[rows[at]];
    if (value < span.least) span.least = value;
    if (value > span.most) span.most = value;
    // Spans only widen, so those that all overlap early on will not part.
    if (at === EARLY_LOOK && spans.every(({ least }) => spans.every(({ most }) => least < most))) return null;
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

const isCountable = ({ response }: Study, { learned, column }: StudyTerm) =>
  isFactor(learned) || (column !== null && !response.ordered);

export function separationByOneTerm(workspace: Workspace, study: Study, terms: StudyTerm[]): Note[] {
  return terms
    .filter((term) => isCountable(study, term))
    .flatMap((term) => {
      const column = term.column && columnNamed(study, term.name);
      const message =
        column && column.kind !== 'category' ? byNumber(study, column) : byValue(workspace, study, term);
      return message === null ? [] : { code: 'separation', message, column: term.name };
    });
}

/** Those of the overlaps that need no regressor but the `kept`. */
function overlapsAmong(overlaps: Overlaps, kept: Regressor[]): Overlaps {
  const present = new Set([null, ...kept]);
  return new Map(
    [...overlaps].filter(
      ([own, others]) => present.has(own) && others.every(([other]) => present.has(other)),
    ),
  );
}

/** Drops terms, by halves and then one by one, for as long as the rest still separate. */
function narrowed(
  workspace: Workspace,
  study: Study,
  all: Regressor[],
  overlaps: Overlaps,
  found: Uint8Array,
  fitWith: (matrix: StudyMatrix) => Maximum,
) {
  let terms = termsOf(all);
  let apart = found;
  let budget = NARROWING_COST;
  function stillApart(kept: StudyTerm[]): Uint8Array | null {
    const regressors = all.filter(({ term }) => kept.includes(term));
    budget -= stepCost(study, sizeOf(regressors)) + 100 * study.weights.length;
    const alreadyCounted = kept.length < 2 && kept.every((term) => isCountable(study, term));
    if (alreadyCounted || budget < 0) return null;
    return workspace.scoped(() => {
      const matrix = studyMatrix(workspace, study, regressors, overlapsAmong(overlaps, regressors));
      const maximum = fitWith(matrix);
      return maximum.finite ? null : maximum.apart;
    });
  }
  for (let drop = terms.length >> 1; drop >= 1 && budget > 0; drop >>= 1)
    for (let end = terms.length; end > 0 && budget > 0; end -= drop) {
      const kept = [...terms.slice(0, Math.max(0, end - drop)), ...terms.slice(end)];
      const still = stillApart(kept);
      if (still) [terms, apart] = [kept, still];
    }
  return { terms, apart };
}

/** A maximum may exist, but only among probabilities too near 0 and 1 for a double to hold. */
function nearSeparation({ featureOf, features, equations }: StudyMatrix, looseness: Float64Array): Note {
  const sizes = looseness
    .slice(0, features * equations)
    .map((value, at) => (at < equations ? 0 : Math.abs(value)));
  const feature = Math.floor(sizes.indexOf(Math.max(...sizes)) / equations);
  const [loosest] = [...featureOf].find(([, own]) => own === feature) ?? [];
  const rows = loosest?.name && !isDense(loosest.term) ? `rows with ${quoted(loosest.name)}` : 'rows';
  const estimate = loosest ? ` for ${loosest.term.phrase}` : '';
  const message = `The columns tell the category of some ${rows} with such near certainty that no best estimate can be found${estimate}.`;
  return { code: 'separation', message, column: loosest?.term.name };
}

export function separationByCombination(
  study: Study,
  { workspace, matrix }: Likelihood,
  overlaps: Overlaps,
  { apart: found, looseness }: NoMaximum,
  fitWith: (matrix: StudyMatrix) => Maximum,
): Note {
  if (!found) return nearSeparation(matrix, looseness);
  const { terms, apart } = narrowed(workspace, study, matrix.regressors, overlaps, found, fitWith);
  const names = equationOrder(study.response).map((level) => study.response.levels[level]);
  const [{ name, others }] = names
    .map((own, a) => ({ name: own, others: names.filter((_, b) => apart[a * names.length + b]) }))
    .sort((a, b) => b.others.length - a.others.length);
  const phrases = listed(
    terms.map(({ phrase }) => phrase),
    8,
  );
  const subject = terms.length > 1 ? `Together, ${phrases} tell` : `${capitalised(phrases)} tells`;
  const message = `${subject} ${quoted(name)} from ${listed(others.map(quoted))} without a mistake, in all rows or in a group of them.`;
  return { code: 'separation', message, ...(terms.length === 1 && { column: terms[0].name }) };
}
