/** Whether NA, where a file's numbers use it for gaps, is a gap among a column's categories too. */

import type { Cells } from '../../table/cells';
import { gapMarker } from '../../table/gaps';
import { MOST_CATEGORIES } from './kind';

const caseOf = (text: string): 'upper' | 'lower' | 'mixed' =>
  text === text.toUpperCase() ? 'upper' : text === text.toLowerCase() ? 'lower' : 'mixed';

/**
 * `inNumbers` has the rows of each marker, as it is spelt, in the number column that has most of it.
 * A marker is a category where it is a word that looks like the others, and the numbers spell it otherwise or have
 * far less of it: NA beside EMEA and APAC, Na beside K and Ca. Among country codes it may be as rare as any.
 */
export function gapMarkersIn({ texts, textCounts }: Cells, inNumbers: ReadonlyMap<string, number>): string[] {
  const markers = new Set([...inNumbers.keys()].flatMap((text) => gapMarker(text) ?? []));
  if (markers.size === 0 || texts.length > MOST_CATEGORIES) return [...markers];
  const cells = texts.map((text, code) => ({ text: text.trim(), rows: textCounts[code] }));
  const others = cells.filter(({ text }) => /\p{L}/u.test(text) && !gapMarker(text));
  const otherRows = others.reduce((all, { rows }) => all + rows, 0);

  for (const { text, rows } of cells) {
    const marker = gapMarker(text);
    if (marker === undefined || !/^\p{L}+$/u.test(text) || others.length < 2) continue;
    const alike = others.filter(
      (other) => caseOf(other.text) === caseOf(text) && Math.abs(other.text.length - text.length) <= 3,
    );
    const areCodes =
      others.length > 2 && alike.length === others.length && alike.every((other) => other.text.length === 2);
    const isCommon = rows >= 3 * (inNumbers.get(text) ?? 0) && rows <= 2 * otherRows;
    const areAnswers = others.every((other) =>
      /^(?:y|n|yes|no|true|false|m|f|male|female)$/i.test(other.text),
    );
    if (areCodes || (isCommon && !areAnswers && alike.length >= others.length / 2)) markers.delete(marker);
  }
  return [...markers];
}
