/** Suggestions where a row can have several categories: the set that the model decides on, then its closest rivals. */
import { chanceOfSet, decideSet } from '../../model/sets';
import { NONE_OF_THESE } from '../../table/picks';
import { lowest } from './lowest';

export interface LikelySet {
  /** Rising indexes of the classes. */
  members: number[];
  chance: number;
}

/** A rival has one category more, one fewer, or another in place of the most doubtful. `probabilities` are one row's. */
export function likelySets(
  probabilities: Float64Array | Float32Array,
  classes: readonly string[],
  threshold: number,
  count: number,
): LikelySet[] {
  const decided = decideSet(probabilities, classes, threshold);
  const rising = [...decided].sort((a, b) => probabilities[a] - probabilities[b]);
  const doubts = Float32Array.from(probabilities, (chance) => -chance);
  const others = lowest(doubts, decided.length + count - 1).filter((own) => !decided.includes(own));
  const rivals = [
    ...others.flatMap((other) => [
      [...decided, other],
      [...rising.slice(1), other],
    ]),
    ...rising.slice(0, count - 1).map((dropped) => decided.filter((own) => own !== dropped)),
  ];
  const isAnswer = (members: number[]) =>
    members.length === 1 || (members.length > 1 && members.every((own) => classes[own] !== NONE_OF_THESE));
  const withChance = (members: number[]): LikelySet => ({
    members: members.sort((a, b) => a - b),
    chance: chanceOfSet(probabilities, members),
  });
  const ranked = rivals
    .filter(isAnswer)
    .map(withChance)
    .sort((a, b) => b.chance - a.chance);
  return [withChance(decided), ...ranked.slice(0, count - 1)];
}
