/** Cells into sets of categories. Each pick is spelled, renamed and ordered as a whole cell is in any other column. */
import { quoted } from '../words/format';
import { BLANK, type CategoryColumn, type Picks } from './column';
import type { ColumnNote } from './column-note';
import { categoriesOf, joinPicks, NONE_OF_THESE, splitPicks } from './picks';
import type { Source } from './source';
import { spellingKey } from './spellings';
import { TextIndex } from './text-index';
import { inUsualOrder, nameValues } from './type-category';
import { codeCells, type Coded, countCodes, levelOf, recode } from './type-codes';

/** The sign between a cell's categories, or undefined if a cell is one category. */
export function separatorOf({ rule, guess }: Pick<Source, 'rule' | 'guess'>): string | undefined {
  if (rule.bands?.length) return undefined;
  return rule.separator === undefined ? guess?.separator : (rule.separator ?? undefined);
}

function recognisedNote({ name, rule }: Source, { levels }: Coded, { members }: Picks): ColumnNote[] {
  const example = levels.find((_, code) => members[code].length > 1);
  if (rule.separator !== undefined || example === undefined) return [];
  return [
    {
      code: 'several-categories',
      column: name,
      message: `A cell of ${quoted(name)} can hold several categories, as ${quoted(example)} does.`,
      fixes: [{ label: 'Take each cell as one category', rule: { separator: null } }],
    },
  ];
}

/** `known` is the project's column, where the cells come from a file to be scored. */
export function typePicks(
  source: Source,
  separator: string,
  known: CategoryColumn | null,
): Coded & { picks: Picks; notes: ColumnNote[] } {
  const { rule, corrections } = source;
  const cells = codeCells(source, (text) => text);
  const spellings = new TextIndex();
  const spelled = cells.levels.map((cell) =>
    splitPicks(cell, separator).map((pick) => spellings.codeOf(pick)),
  );
  function rowsOfSpellings(start = 0, end = source.rows): Int32Array {
    const rows = new Int32Array(spellings.texts.length);
    countCodes({ ...cells, codes: cells.codes.subarray(start, end) }).forEach((count, cell) => {
      for (const spelling of spelled[cell]) rows[spelling] += count;
    });
    return rows;
  }

  const correctedCells = new Map(
    [...new Set(corrections.values())].map((cell) => [cell, splitPicks(cell, separator)]),
  );
  const corrected = [...correctedCells.values()].flat().map((name) => [name, 1] as const);
  const knownNames = known ? categoriesOf(known) : [];
  const named = nameValues(source, spellings.texts, rowsOfSpellings, corrected, knownNames);
  const isNone = (name: string) => spellingKey(name) === spellingKey(NONE_OF_THESE);
  const categories = named.categories.map((name) => (isNone(name) ? NONE_OF_THESE : name));

  const levels = new TextIndex();
  for (const cell of known?.levels ?? []) levels.codeOf(cell);
  const cellRows = countCodes(cells);
  const newCodes = Int32Array.from(spelled, (own, cell) =>
    cellRows[cell] > 0
      ? levelOf(
          levels,
          joinPicks(
            own.map((spelling) => categories[spelling]),
            separator,
          ),
        )
      : BLANK,
  );
  const { codes } = cells;
  recode(codes, newCodes, codes);
  const codeOfCorrection = new Map(
    [...correctedCells].map(([cell, picks]) => [cell, levelOf(levels, joinPicks(picks, separator))]),
  );
  for (const [row, cell] of corrections) codes[row] = codeOfCorrection.get(cell) ?? BLANK;

  const first = known ? knownNames : (rule.order ?? []);
  const ordered = [...first, ...inUsualOrder(named.held.names, source.guess)];
  const names = [...new Set(ordered.filter((name) => !isNone(name))), NONE_OF_THESE];
  const places = new Map(names.map((name, place) => [name, place]));
  const members = levels.texts.map((cell) =>
    splitPicks(cell, separator).flatMap((name) => places.get(name) ?? []),
  );
  const typed = { codes, levels: levels.texts, picks: { separator, names, members } };
  return { ...typed, notes: [...recognisedNote(source, typed, typed.picks), ...named.notes()] };
}
