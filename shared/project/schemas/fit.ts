/** One press of Fit, as the project keeps it. Plain data, checked when a project file is opened. */
import * as z from 'zod';
import { limits } from '../../limits';
import { methods, modelSchema } from '../../model/model';
import { noteSchema } from '../../note';
import { columnRuleSchema } from '../../table/rule';
import { sheetSchema } from '../../table/sheet';
import { type DecisionRule, decisionRuleSchema } from './decision-rule';
import { type Chances, chancesSchema, type HeldOut, heldOutSchema, ints } from './held-out';
import { comparisonSchema, rematchSchema } from './comparison';
import { fitSettingsSchema } from './fit-settings';

const amount = z.int().nonnegative();

/** Every row is exactly one of used, unlabelled and left out. */
export const rowCountsSchema = z.object({ total: amount, used: amount, unlabelled: amount, leftOut: amount });
export type RowCounts = z.infer<typeof rowCountsSchema>;

const weightings = ['none', 'counts', 'survey'] as const;
export type Weighting = (typeof weightings)[number];

const fingerprintSchema = z.object({
  /** Which rows were used, with their labels and weights. */
  labels: z.number(),
  /** By name: the kind and the used rows' cells of every column that the fit read. */
  columns: z.array(z.tuple([z.string(), z.number()])),
});

export type Fingerprint = z.infer<typeof fingerprintSchema>;

/** The large part of a fit. Older fits lose it, and are fitted again when restored. */
const detailSchema = z.object({
  /** One for each candidate, in their order. */
  models: z.array(modelSchema).min(1),
  /** The table's rows that the models learned from. */
  rows: ints,
  heldOut: heldOutSchema.nullable(),
  /** What totals are corrected by. Absent where no rows were held out, and in fits of earlier formats. */
  chances: chancesSchema.optional(),
  /** The separate test file, if there was one. The held-out rows are then its rows, not the table's. */
  testSheet: sheetSchema.nullable(),
});

const shape = z.object({
  /** Counts up from 1, and names the fit on screen. */
  number: z.int().positive(),
  date: z.iso.datetime(),
  target: z.string(),
  classes: z.array(z.string()).min(2).max(limits.categories),
  /** Between the categories of an answer, where a row can have several. */
  separator: z.string().min(1).optional(),
  features: z.array(z.string()),
  /** The rules at the time, each with its kind filled in: of the target, the features, and what those are computed from. */
  rules: z.array(z.tuple([z.string(), columnRuleSchema])),
  unusedColumns: z.array(z.object({ column: z.string(), reason: z.string() })),
  settings: fitSettingsSchema,
  counts: rowCountsSchema,
  weighting: z.enum(weightings),
  /** The rule that the held-out answers were given under. */
  rule: decisionRuleSchema,
  /** How each candidate's fit to all rows ended. There is one for each method, in order of preference. */
  candidates: z
    .array(
      z.object({
        method: z.enum(methods),
        converged: z.boolean(),
        penalty: z.number(),
        objective: z.number(),
      }),
    )
    .min(1),
  /** Null where no rows were held out. */
  comparison: comparisonSchema.nullable(),
  rematch: rematchSchema.nullable(),
  notes: z.array(noteSchema),
  fingerprint: fingerprintSchema,
  detail: detailSchema.nullable(),
});

export type Fit = z.infer<typeof shape>;

export function ruleSuits(rule: DecisionRule, classCount: number): boolean {
  if (rule.kind === 'threshold') return classCount === 2;
  return rule.kind === 'likeliest' || rule.shares.length === classCount;
}

function isWithin(values: ArrayLike<number>, length: number, least: number, most: number): boolean {
  for (let at = 0; at < values.length; at++) if (!(values[at] >= least && values[at] <= most)) return false;
  return values.length === length;
}

function rowsSuit({ rows, labels, sets, weights, groups }: HeldOut | Chances, classCount: number): boolean {
  const { length } = rows;
  return (
    isWithin(rows, length, 0, limits.rows) &&
    isWithin(labels, length, 0, (sets?.length ?? classCount) - 1) &&
    (sets ?? []).every((members) => members.every((member) => member < classCount)) &&
    isWithin(weights, length, Number.MIN_VALUE, Number.MAX_VALUE) &&
    (!groups || isWithin(groups, length, -1, limits.rows))
  );
}

function heldOutSuits(heldOut: HeldOut, classCount: number): boolean {
  const { rows, fair, answers } = heldOut;
  const upTo = (values: ArrayLike<number>, most: number) => isWithin(values, rows.length, 0, most);
  return (
    rows.length > 0 &&
    rowsSuit(heldOut, classCount) &&
    (!fair || (upTo(fair, 1) && fair.includes(1))) &&
    answers.every(
      ({ predicted, confidence, labelProbability }) =>
        upTo(predicted, (heldOut.sets?.length ?? classCount) - 1) &&
        upTo(confidence, 1) &&
        upTo(labelProbability, 1),
    )
  );
}

const chancesSuit = (chances: Chances, classCount: number): boolean =>
  rowsSuit(chances, classCount) &&
  chances.probabilities.every((values) => isWithin(values, chances.rows.length * classCount, 0, 1));

function isConsistent({ classes, separator, rule, candidates, comparison, detail }: Fit): boolean {
  const perCandidate = [
    comparison?.scores,
    detail?.models,
    detail?.heldOut?.answers,
    detail?.chances?.probabilities,
  ];
  return (
    ruleSuits(rule, classes.length) &&
    (comparison?.guessing.members ?? [comparison?.guessing.category ?? 0]).every(
      (own) => own < classes.length,
    ) &&
    (detail?.models ?? []).every(({ several }) => !several === !separator) &&
    perCandidate.every((list) => !list || list.length === candidates.length) &&
    (comparison?.leads ?? []).every(({ first, second }) => first < second && second < candidates.length) &&
    (detail?.models ?? []).every(({ method }, at) => method === candidates[at].method) &&
    (detail?.models ?? []).every((model) => JSON.stringify(model.classes) === JSON.stringify(classes)) &&
    (!detail?.chances || chancesSuit(detail.chances, classes.length)) &&
    (!detail?.heldOut || heldOutSuits(detail.heldOut, classes.length))
  );
}

export const fitSchema = shape.refine(isConsistent);

/** What a person chose for a fit after seeing it. */
export const choiceSchema = z.object({ method: z.enum(methods), rule: decisionRuleSchema });
export type Choice = z.infer<typeof choiceSchema>;
