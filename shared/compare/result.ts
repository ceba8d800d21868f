/** A fit as Compare, the command and the report show it: under the rule chosen for it, and in words. */
import type { Method } from '../model/model';
import type { Note } from '../note';
import type { Project } from '../project/project';
import type { DecisionRule } from '../project/schemas/decision-rule';
import { thresholdOf } from '../evaluation/decision';
import { type Calibration, calibrationOf } from '../evaluation/calibration';
import { type Confusion, confusionOf } from '../evaluation/confusion';
import { ONLY_ONE_VS_REST } from '../evaluation/methods';
import { wasTestedWholesale } from '../rules/wholesale';
import { headlineRows, underRule } from '../evaluation/held-out';
import type { HeldOut } from '../project/schemas/held-out';
import { type Roc, rocOf } from '../evaluation/roc';
import type { Comparison, Scores } from '../project/schemas/comparison';
import { decimalsFor, type WrittenAccuracy, writtenAccuracy } from '../evaluation/rounding';
import { scoresOf } from '../evaluation/scores';
import { leadSentences, rematchSentence, type Sentences, sentencesOf } from '../evaluation/sentences';
import type { Fit } from '../project/schemas/fit';
import { droppedLeak } from '../fits/dropped-leak';
import { choiceFor, methodsOf, candidateIndexOf } from '../fits/in-use';
import { rowsSentence, testSentence } from './fit-words';
import { type SeveralResult, severalResult } from './several';
import { termsSentence } from './term-words';

export interface MethodScores extends Scores {
  method: Method;
  /** The accuracy as every screen shows it. */
  written: WrittenAccuracy;
}

export interface MethodResult extends MethodScores {
  confusion: Confusion;
}

export interface Result extends Pick<Fit, 'number' | 'classes' | 'candidates' | 'unusedColumns' | 'notes'> {
  /** The method that this fit uses, or would. */
  method: Method;
  comparison: Comparison | null;
  sentences: Sentences | null;
  /** What the automatic model found. */
  terms: string | null;
  /** Each candidate's lead over another, in figures. */
  leads: string[];
  /** How it did against the fit that was in use, and which that was. */
  rematch: { against: number; sentence: string } | null;
  /** How it was tested, and what became of every row. */
  account: string[];
  /** Empty where no rows were held out, or the fit has given up its models. */
  methods: MethodResult[];
  /** Where a row can have several categories. The methods then have no matrix. */
  several: SeveralResult | null;
  /** With two categories: the one that the threshold is about, and the probability that it needs. */
  threshold: { category: 0 | 1; value: number } | null;
  /** Whether the held-out rows are the sheet's own, and so can be corrected. */
  ownRows: boolean;
  /** Those of its notes that change how far the figures can be trusted. */
  warnings: Note[];
}

const WARNINGS = [
  'not-converged',
  'meaning-unread',
  'no-encoder',
  'other-encoder',
  'predicts-alone',
  'used-against-advice',
  'exported-target',
  'unclear-weights',
  'test-column-absent',
  'no-fair-set',
  'not-tested',
];

export interface Probabilities {
  calibrations: (Calibration & { method: Method })[];
  roc: Roc | null;
}

export function methodScores(scores: Scores[], methods: readonly Method[]): MethodScores[] {
  const decimals = decimalsFor(scores);
  return scores.map((own, place) => ({
    ...own,
    method: methods[place],
    written: writtenAccuracy(own, decimals),
  }));
}

export const withMatrices = (scores: MethodScores[], heldOut: HeldOut, classCount: number): MethodResult[] =>
  scores.map((own, place) => ({
    ...own,
    confusion: heldOut.sets ? [] : confusionOf(heldOut, heldOut.answers[place], classCount),
  }));

/** The fair set where the fit has one, unless `allRows`. */
export function shownRows(project: Project, fit: Fit, allRows: boolean): HeldOut | null {
  const heldOut = fit.detail?.heldOut;
  if (!heldOut) return null;
  return underRule(allRows ? heldOut : headlineRows(heldOut), choiceFor(project, fit).rule);
}

/** The rarer of two categories is the one that people look for. */
export function thresholdFor({ classes, comparison }: Fit, rule: DecisionRule): Result['threshold'] {
  if (classes.length !== 2) return null;
  const rarer = comparison?.guessing.category === 1 ? 0 : 1;
  const category = rule.kind === 'threshold' ? rule.category : rarer;
  return { category, value: thresholdOf(rule, category) };
}

/** The fit's comparison, with the scores that its present threshold gives. */
export function comparisonOf(project: Project, fit: Fit): Comparison | null {
  const moved = choiceFor(project, fit).rule.kind === 'threshold' && shownRows(project, fit, false);
  return fit.comparison && moved
    ? { ...fit.comparison, scores: scoresOf(moved, 2, fit.comparison.folds) }
    : fit.comparison;
}

function methodResults(
  project: Project,
  fit: Fit,
  comparison: Comparison | null,
  allRows: boolean,
): MethodResult[] {
  const heldOut = shownRows(project, fit, allRows);
  if (!heldOut || !comparison) return [];
  const classCount = fit.classes.length;
  const scores = allRows ? scoresOf(heldOut, classCount, comparison.folds) : comparison.scores;
  return withMatrices(methodScores(scores, methodsOf(fit)), heldOut, classCount);
}

const UNTESTED: Sentences = {
  headline: 'How often the model is right is not known yet.',
  second: 'The figures below only show how well it repeats the easy labels that it was given.',
  newest: null,
  probabilities: null,
  baselines: null,
  help: null,
};

function sentencesFor(fit: Fit, figures: Sentences, several: Result['several']): Sentences {
  if (wasTestedWholesale(fit)) return UNTESTED;
  if (!fit.separator) return figures;
  return { ...figures, second: [several?.sentence, ONLY_ONE_VS_REST].join(' ').trim(), help: null };
}

export function resultOf(project: Project, fit: Fit, allRows = false): Result {
  const { number, classes, settings, candidates, unusedColumns, rematch, notes } = fit;
  const { method, rule } = choiceFor(project, fit);
  const comparison = comparisonOf(project, fit);
  const { equalImportance } = settings;
  const several = severalResult(fit, shownRows(project, fit, allRows));
  const figures =
    comparison &&
    sentencesOf({
      comparison,
      methods: methodsOf(fit),
      classes,
      equalImportance,
      place: candidateIndexOf(fit, method),
      isFair: !notes.some(({ code }) => code === 'no-fair-set'),
    });
  return {
    number,
    classes,
    candidates,
    unusedColumns,
    method,
    comparison,
    sentences: figures && sentencesFor(fit, figures, several),
    terms:
      comparison?.baselines.length && fit.detail
        ? termsSentence(fit.detail.models[methodsOf(fit).indexOf(method)].design)
        : null,
    leads: comparison ? leadSentences(comparison, methodsOf(fit)) : [],
    rematch: rematch && {
      against: rematch.against,
      sentence: rematchSentence(number, rematch, droppedLeak(project, fit)),
    },
    account: [testSentence(fit), rowsSentence(fit.counts)],
    methods: methodResults(project, fit, comparison, allRows),
    several,
    threshold: thresholdFor(fit, rule),
    ownRows: settings.test.kind !== 'file',
    notes,
    warnings: notes.filter(({ code }) => WARNINGS.includes(code)),
  };
}

export function probabilitiesOf(project: Project, fit: Fit, allRows = false): Probabilities {
  const heldOut = shownRows(project, fit, allRows);
  if (!heldOut) return { calibrations: [], roc: null };
  const category = thresholdFor(fit, choiceFor(project, fit).rule)?.category ?? null;
  const distinct = category === null ? heldOut.answers : heldOut.answers.slice(0, 1);
  return {
    calibrations: distinct.map((answers, place) => ({
      method: fit.candidates[place].method,
      ...calibrationOf(heldOut, answers, category),
    })),
    roc: category === null ? null : rocOf(heldOut, heldOut.answers[0], category),
  };
}
