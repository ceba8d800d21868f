/**
 * The study's terms are those that shared/terms learns from the complete rows. With no penalty to hold them apart, the
 * 0/1 features of a term that covers every row would add up to the intercept, so one is left out as the baseline.
 */
import type { Workspace } from '../../kernel/workspace';
import type { Note } from '../../note';
import { Problem } from '../../problem';
import { sum } from '../../sum';
import { learnDesign } from '../../terms/design';
import type { Side } from '../../terms/interaction';
import { shapeOf, type Term } from '../../terms/shapes';
import { splineOf } from '../../terms/spline';
import type { ColumnSummary } from '../../terms/summary';
import { plural, quoted } from '../../words/format';
import { chooseBaseline, type NamedModel } from '../choices';
import { constantNote } from '../notes';
import { sortedColumn, type Study } from '../study';
import { originAndUnitOf } from './units';

const MOST_INTERACTION_LINES = 500;

export interface StudyTerm {
  learned: Term;
  /** Of the columns that it reads. */
  summaries: ColumnSummary[];
  /** For a main effect, which goes by its column's name: that column. */
  column: ColumnSummary | null;
  /** In the table's cells. */
  name: string;
  /** In a sentence. */
  phrase: string;
  featureNames: (string | null)[];
  /** The feature that the others are set against. */
  baseline: number | null;
}

/** A feature that gets a line in each equation. */
export interface Regressor {
  term: StudyTerm;
  /** Within its term. */
  feature: number;
  /** Null for a column's own value. */
  name: string | null;
}

export const termsOf = (regressors: Regressor[]): StudyTerm[] => [
  ...new Set(regressors.map(({ term }) => term)),
];

export const regressorsOf = (terms: StudyTerm[], among: Regressor[]): Regressor[] =>
  among.filter(({ term }) => terms.includes(term));

/** The terms that go by a column's name: main effects, and the picks of a column that holds several in a cell. */
export const columnTerms = (regressors: Regressor[]): StudyTerm[] =>
  termsOf(regressors).filter(({ name, learned }) => name === learned.columns[0]);

/** A column's own term and its curve. */
export const isOwnTerm = (term: StudyTerm, name: string): boolean =>
  term.learned.columns[0] === name && (term.name === name || term.learned.shape === 'spline');

export const isInteraction = ({ learned }: StudyTerm): boolean => learned.shape === 'interaction';

/** A curve or an interaction cannot stand where one of its columns has been left out. */
export function lacksMainEffect(term: StudyTerm, regressors: Regressor[]): boolean {
  if (term.learned.shape !== 'spline' && !isInteraction(term)) return false;
  return term.learned.columns.some((name) => !regressors.some((other) => other.term.column?.name === name));
}

export const isDense = ({ learned }: StudyTerm): boolean => shapeOf(learned).storage === 'dense';

/** Whether a row has at most one of the term's features. */
export function isFactor(learned: Term): boolean {
  const shape = shapeOf(learned);
  return shape.storage === 'codes' && shape.slots(learned) === 1;
}

/** Each feature's share of the rows, if every row has exactly one of them. */
function levelShares(learned: Term): number[] | null {
  const shares = Array.from(shapeOf(learned).means?.(learned) ?? []);
  return isFactor(learned) && Math.abs(sum(shares) - 1) < 1e-9 ? shares : null;
}

function withoutBaseline(learned: Term, summaries: ColumnSummary[]): StudyTerm {
  const shape = shapeOf(learned);
  const column = shape.mainEffect ? summaries[0] : null;
  const phrase = column ? quoted(column.name) : shape.phrase(learned);
  const featureNames = Array.from({ length: shape.size(learned) }, (_, at) => shape.featureName(learned, at));
  const name = column || learned.shape === 'picks' ? summaries[0].name : phrase;
  return { learned, summaries, column, name, phrase, featureNames, baseline: null };
}

/** Main effects in the order of their columns, then the other terms. */
function learnTerms(workspace: Workspace, { columns, rows, weights }: Study): StudyTerm[] {
  const design = learnDesign({ workspace, columns, rows, weights, forStudy: true });
  const positions = new Map(columns.map(({ name }, at) => [name, at]));
  const positionOf = (name: string) => positions.get(name) ?? 0;
  const rank = ({ name, learned }: StudyTerm) =>
    (name === learned.columns[0] ? 0 : learned.columns.length * columns.length) +
    positionOf(learned.columns[0]);
  return design.terms
    .filter((learned) => shapeOf(learned).storage !== 'sparse')
    .map((learned) => {
      const summaries = learned.columns.map((name) => design.columns[positionOf(name)]);
      return withoutBaseline(learned, summaries);
    })
    .sort((a, b) => rank(a) - rank(b));
}

const regressorsIn = (term: StudyTerm): Regressor[] =>
  term.featureNames
    .map((name, feature) => ({ term, feature, name }))
    .filter(({ feature }) => feature !== term.baseline);

/** What a curve adds to a number's or date's main effect. None for a column of two values. */
export function curveRegressors(study: Study, main: StudyTerm): Regressor[] {
  const learned = splineOf(main.name, sortedColumn(study, main.name));
  return learned
    ? regressorsIn({ ...withoutBaseline(learned, main.summaries), name: `${main.name} (curve)` })
    : [];
}

function sideOf(main: StudyTerm): Side {
  const { learned, column } = main;
  if (learned.shape !== 'straight') return { values: regressorsIn(main).map(({ name }) => name ?? '') };
  const { origin, unit } = originAndUnitOf(column);
  return { origin, unit, centre: (learned.centre - origin) / unit, spread: learned.spread / unit };
}

function requireFewLines(first: StudyTerm, second: StudyTerm): void {
  const lines = regressorsIn(first).length * regressorsIn(second).length;
  if (lines <= MOST_INTERACTION_LINES) return;
  const message = `The interaction of ${first.phrase} and ${second.phrase} would have ${plural(lines, 'line')}, and at most ${MOST_INTERACTION_LINES} can be computed. Merge rare values, or remove it.`;
  throw new Problem('table-too-large', message);
}

function interactionOf(first: StudyTerm, second: StudyTerm): StudyTerm {
  const learned: Term = {
    shape: 'interaction',
    columns: [first.name, second.name],
    sides: [sideOf(first), sideOf(second)],
  };
  const term = withoutBaseline(learned, [...first.summaries, ...second.summaries]);
  return { ...term, name: learned.columns.join(':') };
}

/** Each main effect with its curve, then the interactions. */
export function learnRegressors(
  workspace: Workspace,
  study: Study,
  { choices, curves, interactions, sortedByLetter }: NamedModel,
) {
  const notes: Note[] = [];
  const wanted = new Map(choices.baselines);
  const terms = learnTerms(workspace, study);
  const regressors = terms.flatMap((term): Regressor[] => {
    const totals = levelShares(term.learned);
    if (totals) {
      const factor = {
        ...term,
        levels: term.featureNames,
        totals,
        byLetter: sortedByLetter.includes(term.name),
      };
      const { baseline, note } = chooseBaseline(factor, wanted.get(term.name), choices.convention);
      term.baseline = baseline;
      if (note) notes.push(note);
    }
    if (term.learned.shape !== 'straight' || !curves.includes(term.name)) return regressorsIn(term);
    const curve = curveRegressors(study, term);
    const message = `${term.phrase} has only two values, so it cannot curve.`;
    if (curve.length === 0) notes.push({ code: 'no-curve', message, column: term.name });
    return [...regressorsIn(term), ...curve];
  });

  const mainEffects = new Map(termsOf(regressors).map((term) => [term.column?.name, term]));
  for (const pair of interactions) {
    const [first, second] = pair.map((name) => mainEffects.get(name));
    if (!first || !second) continue;
    requireFewLines(first, second);
    regressors.push(...regressorsIn(interactionOf(first, second)));
  }

  const read = new Set(termsOf(regressors).flatMap(({ learned }) => learned.columns));
  for (const { name } of study.columns) if (!read.has(name)) notes.push(constantNote(name, quoted(name)));
  return { regressors, notes };
}
