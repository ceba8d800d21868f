/** A project's fits, and the one model that its predictions come from. */
import type { Model } from '../model/model';
import { Problem } from '../problem';
import type { Project } from '../project/project';
import type { DecisionRule } from '../project/schemas/decision-rule';
import { recommendedMethod } from '../evaluation/verdict';
import { type Choice, type Fit, ruleSuits } from '../project/schemas/fit';
import type { HeldOut } from '../project/schemas/held-out';
import { underRule } from '../evaluation/held-out';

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

/** What a person chose for a fit, or else what it recommends. */
export function choiceFor(project: Project, fit: Fit): Choice {
  const chosen = project.choices.get(fit.number);
  const fitted = fit.outcomes.map(({ method }) => method);
  if (chosen && fitted.includes(chosen.method) && ruleSuits(chosen.rule, fit.classes.length)) return chosen;
  return { method: fit.comparison ? recommendedMethod(fit.comparison) : fitted[0], rule: fit.rule };
}

/** Null before the first fit. */
export function modelInUse(project: Project): ModelInUse | null {
  const fit = project.fitInUse === null ? undefined : project.fits.get(project.fitInUse);
  if (!fit) return null;
  const { method, rule } = choiceFor(project, fit);
  const model = fit.detail?.models.find((candidate) => candidate.method === method);
  return model ? { fit, model, rule } : null;
}

export function requireModel(project: Project): ModelInUse {
  const inUse = modelInUse(project);
  if (!inUse) throw new Problem('no-model', 'This project has no model yet. Fit one first.');
  return inUse;
}

/** What that model's method answered for held-out rows, under its rule: `answers` has just the one entry. */
export function heldOutOf({ fit, model, rule }: ModelInUse): HeldOut | null {
  const heldOut = fit.detail?.heldOut;
  if (!heldOut) return null;
  return underRule(
    { ...heldOut, answers: heldOut.answers.filter(({ method }) => method === model.method) },
    rule,
  );
}
