/** From a file's cells to the labels that people gave in it. A code is an index of `names`, which grows as needed. */
import { readLikeProject } from '../matching/later-columns';
import { type Decider, labelExportNames } from '../export/names';
import type { Table } from '../project/table';
import { cellText } from '../table/cells';
import { BLANK, type CategoryColumn } from '../table/column';
import { gapMarker } from '../table/gaps';
import { categoriesIn } from '../table/picks';
import type { ColumnRule } from '../table/rule';
import { columnNamed, type Sheet } from '../table/sheet';
import { spellingKey, trimmed } from '../table/spellings';
import type { TextIndex } from '../table/text-index';
import { recode } from '../table/type-codes';
import { typeColumn, typeForScoring } from '../table/type-column';
import type { Alignment } from './align';

/** Our exports write today's names, which no rename may touch again. */
type ReadLabels = (column: string | undefined, hasTodaysNames: boolean) => Int32Array;

/**
 * By code: whether a name that was renamed, and is a category again, still means what it did. A new "Other" is the
 * one that people now mean. Only where another category took the name over may a file be from before: one that has
 * names which are gone, or any file if the names were merely swapped.
 */
function keepsOldMeaning(
  levels: readonly string[],
  { renames = [], bands }: ColumnRule,
  hasFormerNames: boolean,
) {
  const wereSwapped = renames.every(([from, to]) => to === '' || levels.includes(from));
  const isTakenOver = (name: string) => renames.some(([from, to]) => to === name && from !== name);
  return levels.map(
    (name) => Boolean(bands?.length) || (isTakenOver(name) && (hasFormerNames || wereSwapped)),
  );
}

/** The rule without the renames of names that mean today's category. `written` are the file's picks as they stand. */
function renamingFormerPicks(
  categories: readonly string[],
  rule: ColumnRule,
  written: readonly string[],
  hasTodaysNames: boolean,
): ColumnRule {
  const renames = new Map(rule.renames);
  const hasFormerNames = written.some((name) => renames.get(name) && !categories.includes(name));
  const isOld = keepsOldMeaning(categories, rule, hasFormerNames);
  const today = categories.filter((name, at) => hasTodaysNames || !isOld[at] || renames.get(name) === '');
  return { ...rule, renames: rule.renames?.filter(([from]) => !today.includes(from)) };
}

export function labelReader(table: Table, target: CategoryColumn, names: TextIndex, file: Sheet): ReadLabels {
  const known = target.levels.length;
  const isKnown = (code: number) => code !== BLANK && code < known;
  const like = { column: target, rule: table.rule(target.name), guess: table.guess(target.name) };
  const coded = (column: string, rule: ColumnRule) => {
    const settled = readLikeProject(table, file, [{ column: target.name, inFile: column }]);
    const { codes, levels } = typeForScoring(column, settled, { ...like, rule }).column as CategoryColumn;
    const codeOf = (level: string, code: number) =>
      code >= known && gapMarker(level) !== undefined ? BLANK : names.codeOf(level);
    recode(codes, Int32Array.from(levels, codeOf), codes);
    return codes;
  };
  return (column, hasTodaysNames) => {
    if (column === undefined) return new Int32Array(file.rowNumbers.length).fill(BLANK);
    const byRule = coded(column, like.rule);
    const { renames, bands, ...plain } = like.rule;
    if (!renames?.length && !bands?.length) return byRule;
    const asWritten = coded(column, plain);
    if (target.picks) {
      const written = [...new Set(asWritten)].flatMap((code) =>
        categoriesIn(target, names.texts[code] ?? ''),
      );
      return coded(column, renamingFormerPicks(target.picks.names, like.rule, written, hasTodaysNames));
    }
    const hasFormerNames = asWritten.some((code, row) => code >= known && isKnown(byRule[row]));
    const isOld = keepsOldMeaning(target.levels, like.rule, hasFormerNames);
    return asWritten.map((code, row) => {
      const meansToday = isKnown(code) && (hasTodaysNames || !isOld[code] || byRule[row] === BLANK);
      return meansToday ? code : byRule[row];
    });
  };
}

function deciderIn(file: Sheet, name: string | undefined): (row: number) => Decider | undefined {
  if (name === undefined) return () => undefined;
  const { codes, levels } = typeColumn(name, [file], { kind: 'category' }).column as CategoryColumn;
  // Any other word, such as a name, was typed by a person.
  const deciders = levels
    .map(spellingKey)
    .map((key) => (key === 'model' || key === 'rule' || key === 'needs checking' ? key : 'person'));
  return (row) => deciders[codes[row]];
}

/** So many answers in a row are not right by chance: the model's column was pasted over the labels. */
const FEWEST_PASTED = 5;

/** The answers of the model and the rules are no labels, unless a person has `checked` them. */
export function peoplesLabels({ file, labels }: Alignment, read: ReadLabels, checked = false) {
  const ownCodes = read(labels.own, columnNamed(file, labelExportNames[0]) !== undefined);
  if ((labels.finalCategory ?? labels.decidedBy) === undefined)
    return { codes: ownCodes, ownCodes, finalCodes: ownCodes, unchecked: 0 };
  const final = labels.finalCategory === undefined ? ownCodes : read(labels.finalCategory, true);
  const predicted = read(labels.predicted, true);
  const decider = deciderIn(file, labels.decidedBy);
  const byRule = read(labels.byRule, true);
  const isFilledIn = (row: number) => decider(row) === 'model' || decider(row) === 'rule';
  function isUnchanged(row: number): boolean {
    const answer = decider(row) === 'rule' || byRule[row] !== BLANK ? byRule[row] : predicted[row];
    const mayBeFilledIn = decider(row) === undefined || isFilledIn(row);
    return final[row] !== BLANK && mayBeFilledIn && (answer === BLANK || answer === final[row]);
  }

  const filledIn = final.map((_, row) => row).filter((row) => isFilledIn(row) && isUnchanged(row));
  const isPasted = filledIn.length >= FEWEST_PASTED && filledIn.every((row) => ownCodes[row] === final[row]);
  let unchecked = 0;
  const codes = final.map((code, row) => {
    if (!isUnchanged(row)) return code === BLANK ? ownCodes[row] : code;
    const isCopied = final === ownCodes || (isPasted && isFilledIn(row));
    if (ownCodes[row] !== BLANK && !isCopied) return ownCodes[row];
    unchecked++;
    return checked ? code : BLANK;
  });
  return { codes, ownCodes: ownCodes.slice(), finalCodes: final, unchecked };
}

/**
 * Gives a code to each filled cell that was read as no label: a deleted category, "N/A" or "?". The person may still
 * want those, so they are counted. Returns the codes that it gave.
 */
export function codePlaceholders(
  { file, labels }: Alignment,
  names: TextIndex,
  { codes, ownCodes, finalCodes }: ReturnType<typeof peoplesLabels>,
): Set<number> {
  const byKey = new Map([['', BLANK]]);
  const byText = new Map<string, number>();
  function codeOf(text: string): number {
    const key = spellingKey(text);
    const code = byKey.get(key) ?? names.codeOf(trimmed(text));
    byKey.set(key, code);
    byText.set(text, code);
    return code;
  }
  for (const [column, asRead] of [
    [labels.finalCategory, finalCodes],
    [labels.own, ownCodes],
  ] as const) {
    const cells = column === undefined ? undefined : columnNamed(file, column)?.cells;
    for (let row = 0; cells && row < codes.length; row++) {
      if (codes[row] !== BLANK || asRead[row] !== BLANK) continue;
      const text = cellText(cells, row);
      codes[row] = byText.get(text) ?? codeOf(text);
    }
  }
  return new Set(byKey.values());
}
