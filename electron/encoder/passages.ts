/** A long text is read in passages, whose vectors are averaged. Of a very long one, they are a sample from end to end. */
import { clamp } from '@shared/clamp';

const MOST_PASSAGES = 8;
/** About what so many passages hold in English. */
export const MOST_CHARACTERS = 10_000;

/** `count` runs of `length`, the first at the start and the last at the end. */
function spread<Whole extends { length: number; slice(start: number, end: number): Whole }>(
  whole: Whole,
  count: number,
  length: number,
): Whole[] {
  return Array.from({ length: count }, (_, at) => {
    const start = count === 1 ? 0 : Math.round((at * (whole.length - length)) / (count - 1));
    return whole.slice(start, start + length);
  });
}

/** The parts of a text that are worth cutting into tokens. */
export const partsWorthReading = (text: string): string[] =>
  text.length <= MOST_CHARACTERS ? [text] : spread(text, MOST_PASSAGES, MOST_CHARACTERS / MOST_PASSAGES);

/** At least one, all of one length, and none of more than `room` tokens. */
export function passagesOf(tokens: number[], room: number): number[][] {
  const count = clamp(Math.ceil(tokens.length / room), 1, MOST_PASSAGES);
  return spread(tokens, count, Math.min(room, Math.ceil(tokens.length / count)));
}
