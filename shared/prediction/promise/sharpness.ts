/**
 * The models that are tested find their terms with less care than the one in use, which may therefore be surer of itself.
 * At one cutoff it would then fill in rows that they left out, and be right less often than they were.
 */
import { decider } from '../../evaluation/decision';
import type { Workspace } from '../../kernel/workspace';
import type { FillIn } from '../fill-in';
import { probabilitiesFor, type Scoring } from '../scoring/scorer';

const SAMPLED_ROWS = 4_000;
const ERRORS = 2;
/** The new rows may simply be easier, so the doubt that a filled row may have shrinks to no less than this share. */
const LEAST_DOUBT = 0.7;

/** Those of a sample of `rows`, surest first. Null for a model that was fitted just as the tested ones were. */
export function sampledConfidences(
  workspace: Workspace,
  scoring: Scoring,
  rows: Int32Array,
): Float64Array | null {
  const { model, categories } = scoring;
  const isBoosted = model.design.terms.some(({ shape }) => shape === 'curve' || shape === 'combination');
  if (!isBoosted || categories.several || rows.length === 0) return null;
  const stride = Math.ceil(rows.length / SAMPLED_ROWS);
  const sampled = rows.filter((_, at) => at % stride === 0);
  const probabilities = probabilitiesFor(workspace, scoring, sampled);
  const width = categories.names.length;
  const decide = decider(categories.rule, width);
  return Float64Array.from(sampled, (_, at) => probabilities[at * width + decide(probabilities, at * width)])
    .sort()
    .reverse();
}

/** The cutoff that fills in the share which was tested. Null unless the given one fills in clearly more. */
export function cutoffForTestedShare(
  { cutoff, tested }: FillIn,
  confidences: Float64Array | null,
): number | null {
  if (!confidences || !tested || cutoff === 0) return null;
  const { share, rows } = tested;
  const filled = confidences.filter((confidence) => confidence >= cutoff).length / confidences.length;
  const error = Math.sqrt(share * (1 - share) * (1 / confidences.length + share / rows));
  if (filled <= share + ERRORS * error) return null;
  return Math.min(confidences[Math.floor(share * confidences.length)], 1 - LEAST_DOUBT * (1 - cutoff));
}
