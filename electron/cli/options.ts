/** Options that several subcommands share, and parsers for options' values. */
import { InvalidArgumentError, Option } from 'commander';
import { columnKinds, type ColumnKind } from '@shared/table/column';

export const jsonOption = (): Option => new Option('--json', 'print one JSON object instead of text');

export const sheetOption = (): Option =>
  new Option('--sheet <name>', "a workbook's sheet (default: the first visible one that holds a table)");

/** Gives `as?: [column, kind][]`. */
export const asOption = (): Option =>
  new Option('--as <column=kind>', `read a column as ${columnKinds.join(', ')}; repeatable`).argParser(
    repeatable(columnAndKind),
  );

/** Collects every use of an option into a list. */
export function repeatable<T>(parse: (text: string) => T): (text: string, earlier?: T[]) => T[] {
  return (text, earlier = []) => [...earlier, parse(text)];
}

export function wholeNumber(least: number, most = Number.MAX_SAFE_INTEGER): (text: string) => number {
  const range = most === Number.MAX_SAFE_INTEGER ? `of ${least} or more` : `from ${least} to ${most}`;
  return (text) => {
    const value = /^\d+$/.test(text) ? Number(text) : NaN;
    if (value >= least && value <= most) return value;
    throw new InvalidArgumentError(`Give a whole number ${range}.`);
  };
}

/** Splits at the last "=", since a column's name may hold one and a kind cannot. */
function columnAndKind(text: string): [string, ColumnKind] {
  const split = text.lastIndexOf('=');
  const kind = columnKinds.find((each) => each === text.slice(split + 1).toLowerCase());
  if (split > 0 && kind) return [text.slice(0, split), kind];
  throw new InvalidArgumentError(`Write COLUMN=KIND, where KIND is one of ${columnKinds.join(', ')}.`);
}
