/** The terms that the automatic model fits with the solver: lines, categories and words that earn their place. */
import type { Workspace } from '../../kernel/workspace';
import { sum } from '../../sum';
import { type Design, layoutOf, learnDesign } from '../../terms/design';
import { isOfText } from '../../terms/shape';
import { shapeOf } from '../../terms/shapes';
import { encodeTraining } from '../encoded';
import type { Encoded } from '../objective';
import type { WeightedTraining } from '../training';
import { featurePenalties, screen } from './screening';
import { tamed } from './tamed';

/** Fewer rows cannot tell a weak column from an idle one. Beside text, where an idle one does most harm, they must try. */
const FEWEST_ROWS = 40;
/** With fewer rows than this for each number, a fit explains every row and leaves nothing to test a term against. */
const ROWS_A_NUMBER = 3;
/** With more rows than this for each feature an idle term costs nothing, and is dropped only for the sake of saying so. */
const HARMLESS_ROWS_A_FEATURE = 1000;

function extraPenalties(
  workspace: Workspace,
  training: WeightedTraining,
  design: Design,
  heldOut: boolean,
): number[] {
  const keepAll = design.terms.map(() => 0);
  const { numberCount, firstTextFeature, featureCount } = layoutOf(design);
  const hasText = featureCount > firstTextFeature;
  const rows = sum(training.weights);
  if (firstTextFeature === 1 || (rows < FEWEST_ROWS && !hasText) || rows < ROWS_A_NUMBER * numberCount)
    return keepAll;
  if (heldOut && training.rows.length > HARMLESS_ROWS_A_FEATURE * firstTextFeature) return keepAll;

  const terms = design.terms.filter((term) => !isOfText(shapeOf(term)));
  const found = workspace.scoped(() => {
    const encoded = encodeTraining(workspace, training, { ...design, terms });
    return encoded.learned.length < 2 ? [] : screen(encoded);
  });
  return keepAll.map((none, at) => found[at] ?? none);
}

export function encodeFirstTerms(workspace: Workspace, training: WeightedTraining, heldOut = false): Encoded {
  const learning = { ...training, workspace };
  const offered = tamed(learnDesign(learning), learning);
  const penalties = extraPenalties(workspace, training, offered, heldOut);
  const design = { ...offered, terms: offered.terms.filter((_, at) => penalties[at] < Infinity) };
  const encoded = encodeTraining(workspace, training, design);
  const kept = penalties.filter((penalty) => penalty < Infinity);
  return kept.some((penalty) => penalty > 0)
    ? { ...encoded, extraPenalties: featurePenalties(design, kept) }
    : encoded;
}
