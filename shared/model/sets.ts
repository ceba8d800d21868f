/** Several classes to a row. A set of classes is known by its place in a list, whose first sets are each class alone. */
import { NONE_OF_THESE } from '../table/picks';

const SMALLEST_CHANCE = 1e-12;

/** Each set's classes, rising. */
export type Sets = number[][];

export const singletons = (classCount: number): Sets => Array.from({ length: classCount }, (_, at) => [at]);

/** Gives a set's place, and adds it to `sets` if it is new. */
export function setFinder(sets: Sets): (members: number[]) => number {
  const places = new Map(sets.map((members, place) => [members.join(), place]));
  return (members) => {
    const key = members.join();
    const place = places.get(key) ?? sets.push(members) - 1;
    places.set(key, place);
    return place;
  };
}

/**
 * The classes whose probability reaches the threshold, or else the likeliest. "None of these" is the answer only
 * where it is likelier than every other. `probabilities` are one row's.
 */
export function decideSet(
  probabilities: ArrayLike<number>,
  classes: readonly string[],
  threshold: number,
): number[] {
  const members: number[] = [];
  let likeliest = 0;
  for (let at = 0; at < classes.length; at++) {
    if (probabilities[at] > probabilities[likeliest]) likeliest = at;
    if (probabilities[at] >= threshold && classes[at] !== NONE_OF_THESE) members.push(at);
  }
  return members.length === 0 || classes[likeliest] === NONE_OF_THESE ? [likeliest] : members;
}

/** That a row has these classes and no other, if each yes or no is independent and no row is without any. */
export function chanceOfSet(probabilities: ArrayLike<number>, members: readonly number[]): number {
  let [own, empty] = [1, 1];
  for (let at = 0; at < probabilities.length; at++) {
    const chance = Math.max(probabilities[at], SMALLEST_CHANCE);
    own *= members.includes(at) ? chance : 1 - chance;
    empty *= 1 - chance;
  }
  return Math.min(1, own / Math.max(1 - empty, SMALLEST_CHANCE));
}
