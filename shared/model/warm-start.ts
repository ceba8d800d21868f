/** Carries a model's weights over to another design and class list, matching features and classes by name. */
import type { Workspace } from '../kernel/workspace';
import { type Design, layoutOf } from '../terms/design';
import { shapeOf } from '../terms/shapes';
import { classScores, type Model, scoreCountOf } from './model';
import type { Objective } from './objective';

/** Feature `to` of the new design takes `factor` times the weights of the old feature `from`. */
type CarryFeature = (from: number, to: number, factor: number) => void;

function carryFeatures(workspace: Workspace, old: Design, design: Design, carry: CarryFeature): void {
  const sources = new Map(
    layoutOf(old).placed.map((place) => [shapeOf(place.term).phrase(place.term), place]),
  );
  for (const { term, first } of layoutOf(design).placed) {
    const shape = shapeOf(term);
    const source = sources.get(shape.phrase(term));
    if (source?.term.shape !== term.shape) continue;
    shape.carry?.(
      source.term,
      term,
      (from, to, factor) => carry(source.first + from, to === null ? 0 : first + to, factor),
      workspace,
    );
  }
}

/** The old scores that each new score is made of. */
function matchScores({ encoded }: Objective, model: Model) {
  const old = classScores(model);
  const byName = new Map(model.classes.map((name, index) => [name, old[index]]));
  const lone = encoded.learned.length === 2;
  const half = model.method === 'multinomial' ? 1 : 0.5;
  return encoded.learned.flatMap((index, at) => {
    const source = byName.get(encoded.training.classes[index]);
    if (!source) return [];
    return {
      from: source.score,
      to: lone ? 0 : at,
      factor: source.factor * (lone ? (at === 0 ? -half : half) : 1),
    };
  });
}

/** Features and classes that the model does not know start as they would without it. */
export function writeWarmStart(objective: Objective, model: Model, weights: Float64Array): void {
  const { width } = objective.pass;
  const oldWidth = scoreCountOf(model.learned);
  const old = model.weights;
  const scores = matchScores(objective, model);
  const carry: CarryFeature = (from, to, factor) => {
    for (const score of scores)
      weights[to * width + score.to] += factor * score.factor * old[from * oldWidth + score.from];
  };
  objective.writeGuess(weights);
  for (let line = 0; line < weights.length; line += width)
    for (const { to } of scores) weights[line + to] = 0;
  carry(0, 0, 1);
  carryFeatures(objective.workspace, model.design, objective.encoded.design, carry);
  objective.centre(weights);
}
