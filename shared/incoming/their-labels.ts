/** The labels that people gave in another file, under the project's names. The model's own answers are none. */
import { type Decider, labelExportNames } from '../export/names';
import { limits } from '../limits';
import { Problem } from '../problem';
import { knownSpelling } from '../project/edits/cells';
import type { Table } from '../project/table';
import { sum } from '../sum';
import { BLANK, type CategoryColumn } from '../table/column';
import { gapMarker } from '../table/gaps';
import { columnNamed, type Sheet } from '../table/sheet';
import { spellingKey } from '../table/spellings';
import { TextIndex } from '../table/text-index';
import { countCodes, recode } from '../table/type-codes';
import { typeColumn, typeForScoring } from '../table/type-column';
import { count, listed, quoted } from '../words/format';
import type { Alignment } from './align';
import type { Choices } from './choices';
import { rememberedLabels } from './other-names';

export interface UnknownLabel {
  name: string;
  rows: number;
  /** Its own name makes a new category. '' leaves its rows without a label. */
  becomes: string;
}

export interface TheirLabels {
  /** The project's categories under their own codes, then new ones. */
  levels: string[];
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

/** A column of labels, as codes of `names`. Our exports write today's names, which no rename may touch again. */
function readLabels(table: Table, target: CategoryColumn, names: TextIndex, file: Sheet) {
  const known = target.levels.length;
  const like = { column: target, rule: table.rule(target.name), guess: table.guess(target.name) };
  const coded = (name: string, rule: typeof like.rule) => {
    const { codes, levels } = typeForScoring(name, file, { ...like, rule }).column as CategoryColumn;
    const codeOf = (level: string, code: number) =>
      code >= known && gapMarker(level) !== undefined ? BLANK : names.codeOf(level);
    recode(codes, Int32Array.from(levels, codeOf), codes);
    return codes;
  };
  return (name: string | undefined, hasTodaysNames: boolean): Int32Array => {
    if (name === undefined) return new Int32Array(file.rowNumbers.length).fill(BLANK);
    const byRule = coded(name, like.rule);
    const { renames, bands, ...plain } = like.rule;
    if (!renames?.length && !bands?.length) return byRule;
    return coded(name, plain).map((code, row) => {
      const isKnown = code !== BLANK && code < known;
      return isKnown && (hasTodaysNames || byRule[row] === BLANK) ? code : byRule[row];
    });
  };
}

function deciderIn(file: Sheet, name: string | undefined): (row: number) => Decider | undefined {
  if (name === undefined) return () => undefined;
  const { codes, levels } = typeColumn(name, [file], { kind: 'category' }).column as CategoryColumn;
  // Any other word, such as a name, was typed by a person.
  const deciders = levels
    .map(spellingKey)
    .map((key) => (key === 'model' || key === 'needs checking' ? key : 'person'));
  return (row) => deciders[codes[row]];
}

/** So many answers in a row are not right by chance: the model's column was pasted over the labels. */
const FEWEST_PASTED = 5;

function peoplesLabels({ file, labels }: Alignment, read: ReturnType<typeof readLabels>, checked = false) {
  const ownCodes = read(labels.own, columnNamed(file, labelExportNames[0]) !== undefined);
  if ((labels.finalCategory ?? labels.decidedBy) === undefined)
    return { codes: ownCodes, ownCodes, unchecked: 0 };
  const final = labels.finalCategory === undefined ? ownCodes : read(labels.finalCategory, true);
  const predicted = read(labels.predicted, true);
  const decider = deciderIn(file, labels.decidedBy);
  const isModels = (row: number) =>
    final[row] !== BLANK &&
    (decider(row) ?? 'model') === 'model' &&
    (predicted[row] === BLANK || predicted[row] === final[row]);

  const filledIn = final.map((_, row) => row).filter((row) => decider(row) === 'model' && isModels(row));
  const isPasted = filledIn.length >= FEWEST_PASTED && filledIn.every((row) => ownCodes[row] === final[row]);
  let unchecked = 0;
  const codes = final.map((code, row) => {
    if (!isModels(row)) return code === BLANK ? ownCodes[row] : code;
    const isCopied = final === ownCodes || (isPasted && decider(row) === 'model');
    if (ownCodes[row] !== BLANK && !isCopied) return ownCodes[row];
    unchecked++;
    return checked ? code : BLANK;
  });
  return { codes, ownCodes: ownCodes.slice(), unchecked };
}

/**
 * Unless the person says or has said otherwise, an unknown label makes a category only where it comes with `joining` rows, and most
 * labels are known: else it is more likely a slip, a placeholder such as "to do", or another coding.
 */
export function theirLabels(
  table: Table,
  target: CategoryColumn,
  alignment: Alignment,
  choices: Choices,
  joining?: Int32Array,
): TheirLabels {
  const known = target.levels.length;
  const names = new TextIndex();
  for (const level of target.levels) names.codeOf(level);
  const given = peoplesLabels(alignment, readLabels(table, target, names, alignment.file), choices.checked);
  const counts = countCodes({
    codes: joining?.map((row) => given.codes[row]) ?? given.codes,
    levels: names.texts,
  });
  const strangers = names.texts.flatMap((name, code) =>
    code >= known && counts[code] > 0 ? { name, rows: counts[code] } : [],
  );

  const rowsOf = (some: readonly { rows: number }[]) => sum(some.map(({ rows }) => rows));
  const knownRows = sum(counts.subarray(0, known));
  const areNew =
    known + strangers.length <= limits.categories &&
    (known === 0 || (joining !== undefined && rowsOf(strangers) <= knownRows));
  const answers = [...rememberedLabels(table), ...(choices.categories ?? [])];
  const said = new Map(answers.map(([name, becomes]) => [spellingKey(name), becomes]));
  const becoming = (name: string) => {
    const wanted = said.get(spellingKey(name));
    return wanted === undefined ? (areNew ? name : '') : knownSpelling(target.levels, wanted);
  };
  const unknown = strangers
    .map((label) => ({ ...label, becomes: becoming(label.name) }))
    .sort((a, b) => b.rows - a.rows);

  const levels = [...new Set([...target.levels, ...unknown.flatMap(({ becomes }) => becomes || [])])];
  if (levels.length > Math.max(known, limits.categories))
    throw new Problem(
      'too-many-categories',
      `With ${listed(levels.slice(known).map(quoted), 3)}, ${quoted(target.name)} would have more than ${count(limits.categories)} categories.`,
    );
  const places = new Map(levels.map((name, code) => [name, code]));
  const renamed = new Map(unknown.map(({ name, becomes }) => [name, becomes]));
  const newCodes = Int32Array.from(names.texts, (name) => places.get(renamed.get(name) ?? name) ?? BLANK);
  for (const codes of new Set([given.codes, given.ownCodes])) recode(codes, newCodes, codes);
  return { ...given, levels, unknown, dropped: rowsOf(unknown.filter(({ becomes }) => becomes === '')) };
}
