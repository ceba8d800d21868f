/** Carries a model's weights over to another encoding and class list, matching features and classes by name. */
import { valuePlaces } from '../features/category';
import { type Encoding, layoutOf } from '../features/encoding';
import { TextReader } from '../features/text-reader';
import type { Workspace } from '../kernel/workspace';
import { classScores, type Model, scoreCountOf } from './model';
import type { Objective } from './objective';

/** Feature `to` of the new encoding takes `factor` times the weights of the old feature `from`. */
type Carry = (from: number, to: number, factor: number) => void;

/** A column whose spread has changed by more than this is another column. */
const MOST_RESCALING = 10;

function carryFeatures(workspace: Workspace, old: Encoding, encoding: Encoding, carry: Carry): void {
  const before = layoutOf(old);
  const { numbers, categories, texts } = layoutOf(encoding);
  const oldNumbers = new Map(before.numbers.map((placed) => [placed.part.column, placed]));
  for (const { part, first } of numbers) {
    const source = oldNumbers.get(part.column);
    if (!source) continue;
    const factor = part.spread / source.part.spread;
    const shift = (part.mean - source.part.mean) / source.part.spread;
    if (!(factor <= MOST_RESCALING && Math.abs(shift) <= MOST_RESCALING)) continue;
    carry(source.first, first, factor);
    carry(source.first, 0, shift);
    if (part.blankShare > 0 && source.part.blankShare > 0) carry(source.first + 1, first + 1, 1);
  }
  const oldCategories = new Map(
    before.categories.map((placed) => [`${placed.part.aspect} ${placed.part.column}`, placed]),
  );
  for (const { part, first } of categories) {
    const source = oldCategories.get(`${part.aspect} ${part.column}`);
    if (!source) continue;
    const places = valuePlaces(workspace, source.part);
    part.values.forEach((value, at) => {
      const place = places.get(value);
      if (place !== undefined) carry(source.first + place, first + at, 1);
    });
  }
  for (const { part, first } of texts) {
    const source = before.texts.find((placed) => placed.part.column === part.column);
    if (!source) continue;
    const [from, to] = [TextReader.of(workspace, source.part), TextReader.of(workspace, part)];
    const oldTerms = part.words.map((word) => from.wordTerms.get(word) ?? -1);
    for (let at = 0; at < part.pairs.length; at += 2) {
      const pair = from.pairs.find(oldTerms[part.pairs[at]], oldTerms[part.pairs[at + 1]]);
      oldTerms.push(pair < 0 ? -1 : source.part.words.length + pair);
    }
    for (const piece of part.pieces) oldTerms.push(from.pieceTerms.get(piece) ?? -1);
    oldTerms.forEach((oldTerm, term) => {
      if (oldTerm < 0) return;
      const factor = (from.loadings[oldTerm] * to.loadings[term] * source.part.length) / part.length;
      carry(source.first + from.features[oldTerm], first + to.features[term], factor);
    });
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
  const carry: Carry = (from, to, factor) => {
    for (const score of scores)
      weights[to * width + score.to] += factor * score.factor * old[from * oldWidth + score.from];
  };
  objective.writeGuess(weights);
  for (const { to } of scores) weights[to] = 0;
  carry(0, 0, 1);
  carryFeatures(objective.workspace, model.encoding, objective.encoded.encoding, carry);
  objective.centre(weights);
}
