import type { Table } from '../../project/table';
import { fullRule } from '../as-fitted';
import type { Fingerprint, Fit } from '../../project/schemas/fit';
import type { FitPlan } from './plan';
import type { FitRun } from './run';

/** A finished run as the project keeps it. `table` is the one that it was planned on. */
export function recordFit(
  table: Table,
  plan: FitPlan,
  run: FitRun,
  stamp: { number: number; date: string; fingerprint: Fingerprint },
): Fit {
  const { target, settings, sample, testFile } = plan;
  const { training, unusedColumns, counts, weighting } = sample;
  const { models, rule, comparison, heldOut, chances, rematch, notes } = run;
  const features = training.columns.map(({ name }) => name);
  return {
    ...stamp,
    target,
    classes: training.classes,
    ...(plan.separator && { separator: plan.separator }),
    features,
    rules: table.withInputs([target, ...features]).map((name) => [name, fullRule(table, name)]),
    unusedColumns,
    settings,
    counts,
    weighting,
    rule,
    candidates: models.map(({ method, converged, penalty, objective }) => ({
      method,
      converged,
      penalty,
      objective,
    })),
    comparison,
    rematch,
    notes,
    detail: {
      models,
      rows: training.rows,
      heldOut,
      ...(chances && { chances }),
      testSheet: testFile && table.project.testSheet,
    },
  };
}
