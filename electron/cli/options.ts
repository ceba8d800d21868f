/** Options that several subcommands share, and parsers for options' values. */
import { InvalidArgumentError, Option } from 'commander';
import { type ColumnMatch, type GivenNames, otherColumns } from '@shared/matching/columns';
import { Problem } from '@shared/problem';
import { columnKinds, type ColumnKind } from '@shared/table/column';
import { dateOrders } from '@shared/table/dates';
import { listed, quoted } from '@shared/words/format';

export const jsonOption = (): Option => new Option('--json', 'print one JSON object instead of text');

/** Gives `as?: [column, kind][]`. */
export const asOption = (): Option =>
  new Option('--as <column=kind>', `read a column as ${columnKinds.join(', ')}; repeatable`).argParser(
    repeatable(columnAndKind),
  );

/** Gives `keepCodes?: string[]`. */
export const keepCodesOption = (): Option =>
  new Option(
    '--keep-codes <column>',
    'take numbers such as 999 in this column as numbers, not as blanks; repeatable',
  ).argParser(repeatable(String));

export const dateOrderOption = (): Option =>
  new Option('--date-order <order>', 'for dates that could be read either way').choices(dateOrders);

/** Gives `column?: string[]`, for `givenNames`. */
export const columnOption = (): Option =>
  new Option(
    '--column <column=name>',
    'the name that a column has in the file; an empty name takes it as blank; repeatable',
  ).argParser(repeatable(String));

/** Either name may hold "=", so the split is after the longest of `names` that the text starts with. */
export function givenNames(names: readonly string[], pairs: readonly string[] = []): GivenNames {
  const columns = [...names].sort((a, b) => b.length - a.length);
  return new Map(
    pairs.map((pair) => {
      const column = columns.find((name) => pair.startsWith(`${name}=`));
      if (column !== undefined) return [column, pair.slice(column.length + 1) || null];
      throw new Problem(
        'unknown-column',
        `Write --column COLUMN=NAME, where COLUMN is one of ${listed(names.map(quoted), 12, 'or')}.`,
      );
    }),
  );
}

/** Where the window would ask about columns, the command stops and names the option that answers. */
export function requireAnswered(
  fileName: string,
  open: readonly ColumnMatch[],
  spare: readonly string[],
): void {
  if (open.length === 0) return;
  const doubtful = open.find(({ doubt }) => doubt !== undefined);
  if (doubtful)
    throw new Problem(
      'unclear-unit',
      `${doubtful.doubt} To take its numbers as they are, add --column "${doubtful.column}=${doubtful.column}"; ` +
        `to take it as blank, add --column "${doubtful.column}=".`,
    );
  const names = open.map(({ column }) => column);
  throw new Problem(
    'missing-column',
    `${quoted(fileName)} has no column called ${listed(names.map(quoted), 12)}.${otherColumns(spare)} ` +
      `If it was renamed, add --column "${names[0]}=NEW NAME"; to take it as blank, add --column "${names[0]}=".`,
  );
}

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
