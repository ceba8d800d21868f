/**
 * Cuts text into words by Unicode's rules (UAX #29), alike in Node and in Electron. Chromium changes the rules and the
 * dictionary behind Intl.Segmenter in a few places, so the segmenter is never shown those. Its dictionaries for Khmer
 * and Lao differ throughout; they stay in use, since cutting those scripts without one classified them less well.
 */

/** Chromium ends a word at "." or ":" between letters. Unicode gives "‘" and "·" the same two roles, and those it leaves alone. */
const withPortablePunctuation = (text: string) => text.replaceAll('.', '‘').replaceAll(':', '·');

/** Only Chromium's dictionary has these five words, so they are cut where Unicode's cuts them. */
const INSIDE_ADDED_WORD = /(?<=七国)(?=集团)|(?<=五大)(?=湖)|(?<=五大连)(?=池)|(?<=春)(?=运)|(?<=调)(?=控)/;

/** An emoji that is newer than the runtime is unassigned there, but its place is known to be kept for one. */
const WORD = /[\p{L}\p{N}\p{Sc}\p{So}]|(?=\p{Unassigned})\p{Extended_Pictographic}/u;

let segmenter: Intl.Segmenter | undefined;

/** The words of a text and what stands between them, in order. Joined, they give the text again. */
export function segmentsOf(text: string): string[] {
  // One fixed locale, so that a model reads a text the same on every computer.
  segmenter ??= new Intl.Segmenter('en', { granularity: 'word' });
  const segments: string[] = [];
  for (const part of text.split(INSIDE_ADDED_WORD))
    for (const { index, segment } of segmenter.segment(withPortablePunctuation(part)))
      segments.push(part.slice(index, index + segment.length));
  return segments;
}

/** Symbols such as € and emoji are words. Punctuation is not. */
export const isWord = (segment: string): boolean => WORD.test(segment);
