/** How well the model did on a file that brings its own labels. */
import { mixUpWords } from '../../evaluation/sentences';
import { type Interval, shareInterval } from '../../evaluation/intervals';
import { writtenAccuracy } from '../../evaluation/rounding';
import { BLANK } from '../../table/column';
import { count, plural } from '../../words/format';
import type { FinalCategories } from '../final-categories';

export interface FileTest {
  /** Labelled rows that are new to the model, and those that it learned from. */
  rows: number;
  seen: number;
  /** Null where no labelled row is new. */
  score: (Interval & { accuracy: number }) | null;
  message: string;
  /** The commonest mistakes, and what to know about repeated rows. */
  details: string;
}

const MOST_MIX_UPS = 3;

/** Null where the file has no labels. A null `seen` means that repeated rows could not be told from new ones. */
export function testOnFile(finals: FinalCategories, seen: Uint8Array | null): FileTest | null {
  const labelled = finals.rowsWhere((row) => finals.label(row) !== BLANK);
  if (labelled.length === 0) return null;
  const rows = labelled.filter((row) => !seen?.[row]);
  const sizes = { rows: rows.length, seen: labelled.length - rows.length };
  if (rows.length === 0) {
    const message = 'The model learned from all of this file’s labelled rows, so they cannot test it.';
    return { ...sizes, score: null, message, details: '' };
  }

  const answers = rows.map((row) => finals.answer(row));
  const { names } = finals;
  const support = new Int32Array(names.length);
  const mistakes = new Map<number, number>();
  let right = 0;
  for (const [at, row] of rows.entries()) {
    const [label, predicted] = [finals.label(row), answers[at]];
    const cell = label * names.length + predicted;
    support[label]++;
    if (label === predicted) right++;
    else mistakes.set(cell, (mistakes.get(cell) ?? 0) + 1);
  }
  const mixUps = [...mistakes]
    .sort((a, b) => b[1] - a[1] || a[0] - b[0])
    .slice(0, MOST_MIX_UPS)
    .map(([cell, wrong]) => {
      const actual = Math.floor(cell / names.length);
      return mixUpWords(
        { actual, predicted: cell % names.length, rows: wrong, share: wrong / support[actual] },
        names,
      );
    });

  const accuracy = right / rows.length;
  const { low, high } = shareInterval(accuracy, rows.length);
  const written = writtenAccuracy({ accuracy, low, high });
  const message = `${finals.ruled ? 'The rules and the model are' : 'The model is'} ${finals.answers.several ? 'wholly ' : ''}right on ${count(right)} of this file’s ${plural(rows.length, 'labelled row')}: ${written.accuracy} (${written.interval}).`;
  const details = [
    sizes.seen > 0 && `That leaves out ${plural(sizes.seen, 'row')} which it learned from.`,
    !seen && 'If it learned from some of them, that flatters it.',
    mixUps.length > 0 && `Commonest mistakes: ${mixUps.join('; ')}.`,
  ];
  return { ...sizes, score: { accuracy, low, high }, message, details: details.filter(Boolean).join(' ') };
}
