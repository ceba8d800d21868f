/**
 * The study's terms are those that shared/terms learns from the complete rows. With no penalty to hold them apart, the
 * 0/1 features of a term that covers every row would add up to the intercept, so one is left out as the baseline.
 */
import type { Workspace } from '../../kernel/workspace';
import type { Note } from '../../note';
import type { TableChoices } from '../../project/schemas/table-choices';
import { sum } from '../../sum';
import { learnDesign } from '../../terms/design';
import { shapeOf, type Term } from '../../terms/shapes';
import type { ColumnSummary } from '../../terms/summary';
import { quoted } from '../../words/format';
import { chooseBaseline } from '../choices';
import { constantNote } from '../notes';
import type { Study } from '../study';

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
  return { learned, summaries, column, name: column?.name ?? phrase, phrase, featureNames, baseline: null };
}

/** Main effects in the order of their columns, then the other terms. */
function learnTerms(workspace: Workspace, { columns, rows, weights }: Study): StudyTerm[] {
  const design = learnDesign({ workspace, columns, rows, weights, forStudy: true });
  const positions = new Map(columns.map(({ name }, at) => [name, at]));
  const positionOf = (name: string) => positions.get(name) ?? 0;
  const rank = ({ column, learned }: StudyTerm) =>
    (column ? 0 : learned.columns.length * columns.length) + positionOf(learned.columns[0]);
  return design.terms
    .filter((learned) => shapeOf(learned).storage !== 'sparse')
    .map((learned) => {
      const summaries = learned.columns.map((name) => design.columns[positionOf(name)]);
      return withoutBaseline(learned, summaries);
    })
    .sort((a, b) => rank(a) - rank(b));
}

export function learnRegressors(workspace: Workspace, study: Study, choices: TableChoices) {
  const notes: Note[] = [];
  const wanted = new Map(choices.baselines);
  const regressors = learnTerms(workspace, study).flatMap((term): Regressor[] => {
    const totals = levelShares(term.learned);
    if (totals) {
      const factor = { ...term, levels: term.featureNames, totals };
      const { baseline, note } = chooseBaseline(factor, wanted.get(term.name), choices.convention);
      term.baseline = baseline;
      if (note) notes.push(note);
    }
    return term.featureNames
      .map((name, feature) => ({ term, feature, name }))
      .filter(({ feature }) => feature !== term.baseline);
  });

  const read = new Set(termsOf(regressors).flatMap(({ learned }) => learned.columns));
  for (const { name } of study.columns) if (!read.has(name)) notes.push(constantNote(name, quoted(name)));
  return { regressors, notes };
}
