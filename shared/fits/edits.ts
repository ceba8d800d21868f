/** The edits that add, choose and restore fits. */
import { findingOf } from '../evaluation/lead';
import type { Method } from '../model/model';
import { Problem } from '../problem';
import { type Edit, setEntries, setValue } from '../project/change';
import type { Project } from '../project/project';
import type { Table } from '../project/table';
import { areEvidentCounts } from '../sample/evident-counts';
import type { DecisionRule } from '../project/schemas/decision-rule';
import type { Fit } from '../project/schemas/fit';
import { droppedLeak } from './dropped-leak';
import { choiceFor, fitNumbered, modelInUse, newestFirst, candidateIndexOf } from './in-use';
import type { FitSettings } from '../project/schemas/fit-settings';

/** Besides the newest fit and the one in use, earlier fits keep their models up to this size in all. */
const EARLIER_BYTES = 32_000_000;

/** About what plain data takes in a project file. */
function bytesOf(value: unknown): number {
  if (ArrayBuffer.isView(value)) return value.byteLength;
  if (typeof value === 'string') return value.length + 3;
  if (typeof value !== 'object' || value === null) return 8;
  return Object.values(value).reduce((sum: number, inner) => sum + bytesOf(inner), 0);
}

/** The earlier fits that must give up their models, without them. */
function overBudget(project: Project): Fit[] {
  let bytes = 0;
  return newestFirst(project)
    .filter((fit) => fit.detail && fit.number !== project.fitInUse)
    .filter((fit) => (bytes += bytesOf(fit.detail)) > EARLIER_BYTES)
    .map((fit) => ({ ...fit, detail: null }));
}

export const nextFitNumber = (project: Project): number => (newestFirst(project).at(0)?.number ?? 0) + 1;

/** Whether a fit was made as the person now wants, and is not shown to be worse than the one in use. */
function succeeds(project: Project, fit: Fit): boolean {
  const { target, rematch } = fit;
  const isBehind = rematch?.against === project.fitInUse && findingOf(rematch.gain) === 'behind';
  return target === project.target && (!isBehind || droppedLeak(project, fit) !== undefined);
}

/**
 * The first fit goes into use, and with `takesOver` so does any that is not shown to be worse. Otherwise it only joins
 * the list. It keeps the threshold that the person has set.
 */
export function addFit(project: Project, fit: Fit, threshold: DecisionRule | null, takesOver = false): Edit {
  const entries = [fit, ...overBudget(project)].map((entry) => [entry.number, entry] as const);
  const choice = threshold ? { method: fit.candidates[0].method, rule: threshold } : null;
  const changes = [setEntries('fits', entries), setEntries('choices', [[fit.number, choice]])];
  if (!modelInUse(project) || (takesOver && succeeds(project, fit)))
    changes.push(setValue('fitInUse', fit.number));
  return { description: `fit ${fit.number}`, changes, keepsRedo: true };
}

export function useFit(project: Project, number: number, method?: Method): Edit {
  const fit = fitNumbered(project, number);
  if (!fit.detail)
    throw new Problem(
      'fit-shelved',
      `Fit ${number} no longer holds its models. Restore its settings and fit again.`,
    );
  const choice = choiceFor(project, fit);
  if (method && candidateIndexOf(fit, method) < 0)
    throw new Problem('method-not-fitted', `Fit ${number} did not include that method. Fit again with both.`);
  return {
    description: `use fit ${number}`,
    changes: [
      setValue('fitInUse', number),
      setEntries('choices', [[number, { ...choice, method: method ?? choice.method }]]),
    ],
  };
}

export function setThreshold(project: Project, number: number, category: 0 | 1, threshold: number): Edit {
  const fit = fitNumbered(project, number);
  if (fit.classes.length !== 2)
    throw new Problem('no-threshold', 'A threshold needs exactly two categories.');
  const rule = { kind: 'threshold', category, threshold } as const;
  return {
    description: 'change the threshold',
    changes: [setEntries('choices', [[number, { ...choiceFor(project, fit), rule }]])],
    mergeKey: `threshold ${number}`,
  };
}

/** What was said of one weight column does not pass on to another. */
export function changeSettings(table: Table, changes: Partial<FitSettings>): Edit {
  const { fitSettings } = table.project;
  const { weight = fitSettings.weight } = changes;
  const fresh = weight !== fitSettings.weight && { countWeights: areEvidentCounts(table, weight) };
  return {
    description: 'change the fit settings',
    changes: [setValue('fitSettings', { ...fitSettings, ...fresh, ...changes })],
  };
}

/** Brings back a fit's target, columns and options, and puts it into use if it still holds its models. */
export function restoreFit(project: Project, number: number): Edit {
  const { target, features, settings, detail } = fitNumbered(project, number);
  const changes = [
    setValue('target', target),
    setValue('fitSettings', { ...settings, ticked: { target, columns: features } }),
  ];
  if (detail) changes.push(setValue('fitInUse', number));
  if (detail?.testSheet) changes.push(setValue('testSheet', detail.testSheet));
  return { description: `restore fit ${number}`, changes };
}

export function removeFit(project: Project, number: number): Edit {
  if (number === project.fitInUse)
    throw new Problem('fit-in-use', `Fit ${number} is in use. Use another fit before removing this one.`);
  return {
    description: `remove fit ${number}`,
    changes: [setEntries('fits', [[number, null]]), setEntries('choices', [[number, null]])],
  };
}
