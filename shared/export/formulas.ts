/** A spreadsheet runs a CSV cell that starts like a formula, quoted or not. A leading apostrophe keeps it text. */
import { decimalMarks, parseNumber } from '../table/numbers';

const formulaStart = /^[\t\r]|^[\s\0]*[-+=@＋－＝＠]/;

function wouldRun(text: string): boolean {
  if (!formulaStart.test(text) || /^\s*(?:-+|\+)\s*$/.test(text)) return false;
  return decimalMarks.every((mark) => Number.isNaN(parseNumber(text, mark)));
}

/** Numbers such as -3.5, and a dash that marks a gap, stay as they are. */
export const guarded = (text: string): string => (wouldRun(text) ? `'${text}` : text);

export const unguarded = (text: string): string =>
  text.startsWith("'") && wouldRun(text.slice(1)) ? text.slice(1) : text;
