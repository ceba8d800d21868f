/** A project's fits, and the one model that its predictions come from. */
import type { Method, Model } from '../model/model';
import { Problem } from '../problem';
import type { Project } from '../project/project';
import type { Table } from '../project/table';
import type { DecisionRule } from '../project/schemas/decision-rule';
import { recommendedPlace } from '../evaluation/verdict';
import { type Choice, type Fit, ruleSuits } from '../project/schemas/fit';
import type { HeldOut } from '../project/schemas/held-out';
import { answeredBy, underRule } from '../evaluation/held-out';

export interface ModelInUse {
  fit: Fit;
  model: Model;
  rule: DecisionRule;
}

export const newestFirst = ({ fits }: Project): Fit[] =>
  [...fits.values()].sort((a, b) => b.number - a.number);

export function fitNumbered(project: Project, number: number): Fit {
  const fit = project.fits.get(number);
  if (!fit) throw new Problem('unknown-fit', `Fit ${number} is no longer in the project.`);
  return fit;
}

export const methodsOf = ({ candidates }: Fit): Method[] => candidates.map(({ method }) => method);

/** Where that method's candidate stands among the fit's scores, answers and models. −1 if it was not fitted. */
export const candidateIndexOf = (fit: Fit, method: Method): number => methodsOf(fit).indexOf(method);

/** The files that the project had when the fit was made, and those that have joined since. */
export function filesOf({ sheets }: Table, fit: Fit): { seen: string[]; later: string[] } {
  const files = { seen: [] as string[], later: [] as string[] };
  let rows = 0;
  for (const { fileName, rowNumbers } of sheets) {
    files[rows < fit.counts.total ? 'seen' : 'later'].push(fileName);
    rows += rowNumbers.length;
  }
  return files;
}

/** What a person chose for a fit, or else what it recommends. */
export function choiceFor(project: Project, fit: Fit): Choice {
  const chosen = project.choices.get(fit.number);
  const fitted = methodsOf(fit);
  if (chosen && fitted.includes(chosen.method) && ruleSuits(chosen.rule, fit.classes.length)) return chosen;
  return { method: fitted[fit.comparison ? recommendedPlace(fit.comparison) : 0], rule: fit.rule };
}

/** The model that a fit answers with, or would. Null once it has given up its models. */
export function modelOf(project: Project, fit: Fit): ModelInUse | null {
  const { method, rule } = choiceFor(project, fit);
  const model = fit.detail?.models[candidateIndexOf(fit, method)];
  return model ? { fit, model, rule } : null;
}

/** Null before the first fit. */
export function modelInUse(project: Project): ModelInUse | null {
  const fit = project.fitInUse === null ? undefined : project.fits.get(project.fitInUse);
  return fit ? modelOf(project, fit) : null;
}

export function requireModel(project: Project): ModelInUse {
  const inUse = modelInUse(project);
  if (!inUse) throw new Problem('no-model', 'This project has no model yet. Fit one first.');
  return inUse;
}

/** What that model's method answered for held-out rows, under its rule: `answers` has just the one entry. */
export function heldOutOf({ fit, model, rule }: ModelInUse): HeldOut | null {
  const heldOut = fit.detail?.heldOut;
  return heldOut ? underRule(answeredBy(heldOut, candidateIndexOf(fit, model.method)), rule) : null;
}
