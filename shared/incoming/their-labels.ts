/** The labels that people gave in another file, under the project's names. The model's own answers are none. */
import { limits } from '../limits';
import { countKeys, type Keys } from '../matching/pairs';
import { Problem } from '../problem';
import { knownSpelling, requireOneName, typedCategories } from '../project/edits/cells';
import { labelColumn } from '../project/label-setup';
import type { Table } from '../project/table';
import { sum } from '../sum';
import { cellText } from '../table/cells';
import { BLANK, type CategoryColumn } from '../table/column';
import { categoriesOf, cellOf, ownCategories } from '../table/picks';
import { columnNamed } from '../table/sheet';
import { spellingKey } from '../table/spellings';
import { TextIndex } from '../table/text-index';
import { countCodes, levelOf, recode } from '../table/type-codes';
import { count, listed, quoted } from '../words/format';
import { type Alignment, isExport } from './align';
import type { Choices } from './choices';
import { rememberedLabels } from './other-names';
import { codePlaceholders, labelReader, peoplesLabels } from './read-labels';

export interface UnknownLabel {
  name: string;
  rows: number;
  /** Its own name makes a new category. '' leaves its rows without a label. */
  becomes: string;
}

export interface TheirLabels {
  /** The project's labels under their own codes, then new ones. */
  levels: string[];
  /** The categories that are new to the project. */
  added: string[];
  /** By the file's row. */
  codes: Int32Array;
  /** What the target's own column says. In an export, it may have been edited in place of the final category. */
  ownCodes: Int32Array;
  /** Most rows first. */
  unknown: UnknownLabel[];
  /** Labelled rows whose unknown label was dropped. */
  dropped: number;
  /** The model's answers that nobody changed. */
  unchecked: number;
}

interface UnknownName {
  name: string;
  rows: number;
  /** The project reads it as blank, as it does a deleted category or "N/A". */
  isPlaceholder: boolean;
}

const rowsOf = (labels: readonly { rows: number }[]) => sum(labels.map(({ rows }) => rows));

/**
 * Unless the person says or has said otherwise, an unknown label makes a category only where it comes with new rows
 * and most of their labels are known: else it is more likely a slip, a note such as "to do", or another coding.
 * `knownRows` is null where no rows join.
 */
function decideUnknown(table: Table, names: UnknownName[], knownRows: number | null, choices: Choices) {
  const target = labelColumn(table);
  const levels = categoriesOf(target);
  const candidates = names.filter(({ isPlaceholder }) => !isPlaceholder);
  const areNew =
    levels.length + candidates.length <= limits.categories &&
    (ownCategories(target).length === 0 || (knownRows !== null && rowsOf(candidates) <= knownRows));
  const answers = [...rememberedLabels(table), ...(choices.categories ?? [])];
  const said = new Map(answers.map(([name, becomes]) => [spellingKey(name), becomes]));
  return names
    .map(({ name, rows, isPlaceholder }): UnknownLabel => {
      const wanted = said.get(spellingKey(name));
      if (wanted !== undefined) return { name, rows, becomes: knownSpelling(levels, wanted) };
      return { name, rows, becomes: areNew && !isPlaceholder ? name : '' };
    })
    .sort((a, b) => b.rows - a.rows);
}

function addedCategories(target: CategoryColumn, unknown: readonly UnknownLabel[]): string[] {
  const known = categoriesOf(target);
  const names = [...new Set([...known, ...unknown.flatMap(({ becomes }) => becomes || [])])];
  const added = names.slice(known.length);
  for (const name of added) requireOneName(target, name);
  if (added.length === 0 || names.length <= limits.categories) return added;
  throw new Problem(
    'too-many-categories',
    `With ${listed(added.map(quoted), 3)}, ${quoted(target.name)} would have more than ${count(limits.categories)} categories.`,
  );
}

/** With `joining`, only the unknown labels of those rows count. */
export function theirLabels(
  table: Table,
  target: CategoryColumn,
  alignment: Alignment,
  choices: Choices,
  joining?: Int32Array,
): TheirLabels {
  const known = new Set(categoriesOf(target));
  const names = new TextIndex();
  for (const level of target.levels) names.codeOf(level);
  const given = peoplesLabels(alignment, labelReader(table, target, names, alignment.file), choices.checked);
  const placeholders = codePlaceholders(alignment, names, given);

  const counted = joining?.map((row) => given.codes[row]) ?? given.codes;
  const counts = countCodes({ codes: counted, levels: names.texts });
  const named = names.texts.map((label) => (target.picks ? typedCategories(target, label) : [label]));
  const unknownNames = new Map<string, UnknownName>();
  let knownRows = 0;
  named.forEach((categories, code) => {
    const strangers = counts[code] > 0 ? categories.filter((name) => !known.has(name)) : [];
    if (strangers.length === 0) knownRows += counts[code];
    for (const name of strangers) {
      const rows = counts[code] + (unknownNames.get(name)?.rows ?? 0);
      unknownNames.set(name, { name, rows, isPlaceholder: placeholders.has(code) });
    }
  });
  const unknown = decideUnknown(table, [...unknownNames.values()], joining ? knownRows : null, choices);

  const added = addedCategories(target, unknown);
  const renamed = new Map(unknown.map(({ name, becomes }) => [name, becomes]));
  const [isAdded, levels] = [new Set(added), new TextIndex()];
  for (const level of [...target.levels, ...added]) levels.codeOf(level);
  const nameAfter = (name: string) => renamed.get(name) ?? (known.has(name) || isAdded.has(name) ? name : '');
  const newCodes = Int32Array.from(named, (categories) =>
    levelOf(levels, cellOf(target, categories.map(nameAfter))),
  );
  for (const codes of new Set([given.codes, given.ownCodes])) recode(codes, newCodes, codes);
  const dropped = sum(counts.filter((_, code) => newCodes[code] === BLANK));
  return {
    codes: given.codes,
    ownCodes: given.ownCodes,
    unchecked: given.unchecked,
    levels: levels.texts,
    added,
    unknown,
    dropped,
  };
}

/** Gives the label that the file's `row` means, once it is known to be the project's row `own`. */
export function meantLabel(table: Table, alignment: Alignment, { codes, ownCodes }: TheirLabels, keys: Keys) {
  const { name, codes: ours } = labelColumn(table);
  const { file, labels } = alignment;
  const cells = labels.own === undefined ? undefined : columnNamed(file, labels.own)?.cells;
  if (!cells) return (row: number) => codes[row];
  const isUntouched = (row: number, own: number) =>
    spellingKey(cellText(cells, row)) === spellingKey(table.text(name, own));

  if (isExport(alignment)) {
    // An export holds a label twice. Where the final category is still ours, the other cell may be the edited one.
    const origins = table.project.origins.get(name);
    const rowsOfKey = countKeys(keys.ours, keys.ours.length + keys.theirs.length);
    return (row: number, own: number) => {
      if (codes[row] !== ours[own] || ownCodes[row] === BLANK || ownCodes[row] === codes[row])
        return codes[row];
      // Among equal rows, the cell that it was written from may be another's.
      if (rowsOfKey[keys.ours[own]] > 1) return codes[row];
      return isUntouched(row, own) || origins?.get(own) === 'corrected' ? codes[row] : ownCodes[row];
    };
  }
  // A cell that still says what the project's own file said means the same, whatever was renamed since.
  const hasRenames = Boolean(table.rule(name).renames?.length);
  return (row: number, own: number) =>
    hasRenames && codes[row] !== ours[own] && ours[own] !== BLANK && isUntouched(row, own)
      ? ours[own]
      : codes[row];
}
