import { joining, ofTexts, type Operation } from '../operators';
import type { Value } from '../value';

/** `work` gets the text and then the other arguments as whole numbers, none of which may be negative. */
const ofPart = (takes: Operation['takes'], work: (text: string, counts: number[]) => Value): Operation =>
  ofTexts(takes, ([text, ...others]) => {
    const counts = others.map((other) => Math.trunc(Number(other)));
    return counts.every((count) => count >= 0) ? work(text, counts) : NaN;
  });

/** From 1. A fault where the text is not there. */
const finding = (folded: (text: string) => string): Operation =>
  ofTexts([2, 3], ([sought, text, start = '1']) =>
    Number(start) >= 1 ? folded(text).indexOf(folded(sought), Number(start) - 1) + 1 || NaN : NaN,
  );

/** Past this, the result could not be held before it was found too long. */
const MOST_CHARACTERS = 1e8;

export const textFunctions: Record<string, Operation> = {
  CONCAT: joining,
  CONCATENATE: joining,
  LEN: ofTexts([1, 1], ([text]) => text.length),
  UPPER: ofTexts([1, 1], ([text]) => text.toUpperCase()),
  LOWER: ofTexts([1, 1], ([text]) => text.toLowerCase()),
  TRIM: ofTexts([1, 1], ([text]) => text.trim().replace(/ +/g, ' ')),
  EXACT: ofTexts([2, 2], ([a, b]) => a === b),
  LEFT: ofPart([1, 2], (text, [length = 1]) => text.slice(0, length)),
  RIGHT: ofPart([1, 2], (text, [length = 1]) => text.slice(Math.max(0, text.length - length))),
  MID: ofPart([3, 3], (text, [start, length]) =>
    start < 1 ? NaN : text.slice(start - 1, start - 1 + length),
  ),
  FIND: finding((text) => text),
  SEARCH: finding((text) => text.toLowerCase()),
  SUBSTITUTE: ofTexts([3, 3], ([text, from, to]) =>
    from === '' ? text : text.length * to.length > MOST_CHARACTERS ? NaN : text.split(from).join(to),
  ),
};
