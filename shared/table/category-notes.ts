/** What a person should know about a column's categories, each with its fix. */

import { listed, plural, quoted } from '../words/format';
import type { ColumnNote } from './column-note';
import { gapMarker } from './gaps';
import type { ColumnRule } from './rule';
import type { Source } from './source';
import {
  rowsBySpelling,
  groupSpellings,
  nearSpellings,
  spellingKey,
  trimmed,
  variantsAmong,
} from './spellings';

type Groups = ReadonlyMap<string, [string, number][]>;

interface Findings {
  /** The file's spellings that have variants, grouped as they were merged. */
  groups: Groups;
  /** The same for all of its spellings, which may be a million. */
  allGroups: () => Groups;
  categoryOf: (text: string) => string;
  /** The categories, and the rows in each. */
  held: { names: string[]; rows: number[] };
  keepsSomeCase: boolean;
}

const MOST_NAMED = 3;
const MOST_OFFERED = 5;

export function categoryNotes(source: Source, findings: Findings): ColumnNote[] {
  const notes = [
    ...mergedNotes(source, findings),
    ...caseNotes(source, findings),
    ...nearNotes(source, findings),
    ...markerNotes(source, findings),
  ];
  return notes.map((note) => ({ ...note, column: source.name }));
}

function mergedNotes({ name, rule }: Source, { groups, categoryOf, held }: Findings): ColumnNote[] {
  if (rule.keepSpellings) {
    if (variantsAmong(held.names).length === 0) return [];
    const message = `${quoted(name)} keeps apart spellings that differ only by case or spaces, as you asked.`;
    return [
      { code: 'spellings-kept', message, fixes: [{ label: 'Merge them', rule: { keepSpellings: false } }] },
    ];
  }
  const merged = [...groups.values()].filter((group) => group.length > 1 && categoryOf(group[0][0]) !== '');
  if (merged.length === 0) return [];
  const examples = merged.slice(0, MOST_NAMED).map((group) => {
    const category = categoryOf(group[0][0]);
    const others = group.flatMap(([text]) => (text === category ? [] : quoted(text)));
    return `${listed(others, MOST_NAMED)} as ${quoted(category)}`;
  });
  const rest =
    merged.length > MOST_NAMED
      ? `; and ${plural(merged.length - MOST_NAMED, 'more category', 'more categories')}`
      : '';
  const message = `In ${quoted(name)}, spellings that differ only by case or spaces count as one: ${examples.join('; ')}${rest}.`;
  return [
    {
      code: 'spellings-merged',
      message,
      fixes: [{ label: 'Keep them apart', rule: { keepSpellings: true } }],
    },
  ];
}

function caseNotes({ name, rule }: Source, findings: Findings): ColumnNote[] {
  if (!findings.keepsSomeCase || rule.keepSpellings) return [];
  const { names, rows } = findings.held;
  const twins = [...groupSpellings(rowsBySpelling(names, rows, variantsAmong(names)), spellingKey).values()];
  if (twins.length === 0) return [];
  const merges = twins.flatMap(([[commonest], ...others]) =>
    others.map(([other]): [string, string] => [other, commonest]),
  );
  const message = `In ${quoted(name)}, ${listed(twins[0].map(([text]) => quoted(text)))} stay apart, since their case looks meant.`;
  return [
    {
      code: 'case-kept',
      message,
      fixes: [{ label: 'Merge them', rule: ruleAfterMerging(rule, findings, merges) }],
    },
  ];
}

function nearNotes({ name, rule, guess }: Source, findings: Findings): ColumnNote[] {
  if (guess?.declared?.valueLabels) return [];
  const { held } = findings;
  const pairs = nearSpellings(held.names, held.rows);
  if (pairs.length === 0) return [];
  const rows = (category: string) =>
    `${quoted(category)} (${plural(held.rows[held.names.indexOf(category)], 'row')})`;
  // A rename reaches only what a file holds, not a label given in the project.
  const inFiles = new Set([...findings.allGroups().values()].map(([[text]]) => findings.categoryOf(text)));
  return pairs
    .filter(([rare]) => inFiles.has(rare))
    .slice(0, MOST_OFFERED)
    .map(([rare, common]) => ({
      code: 'near-spelling',
      message: `In ${quoted(name)}, ${rows(rare)} may be another spelling of ${rows(common)}. They are separate categories for now.`,
      fixes: [
        { label: `Merge into ${quoted(common)}`, rule: ruleAfterMerging(rule, findings, [[rare, common]]) },
      ],
    }));
}

/** The rule's renames, with every value that now lands in a merged category sent on to its new one. */
function ruleAfterMerging(
  rule: ColumnRule,
  { allGroups, categoryOf }: Findings,
  merges: [string, string][],
): ColumnRule {
  const into = new Map(merges);
  const renames = new Map(rule.renames?.map(([from, to]) => [from, into.get(to) ?? to]));
  for (const [[text]] of allGroups().values()) {
    const category = into.get(categoryOf(text));
    if (category !== undefined) renames.set(rule.keepSpellings ? text : trimmed(text), category);
  }
  return {
    renames: [...renames],
    ...(rule.order && { order: rule.order.filter((name) => !into.has(name)) }),
  };
}

function markerNotes({ name, rule, parts, guess }: Source, { held }: Findings): ColumnNote[] {
  if (rule.markersAreBlank !== undefined || guess?.kind === 'number') return [];
  const kept = held.names.filter(gapMarker);
  if (kept.length > 0) {
    const message = `In ${quoted(name)}, ${listed(kept.map(quoted))} counts as a category, not as a blank.`;
    return [
      { code: 'marker-kept', message, fixes: [{ label: 'Count as blank', rule: { markersAreBlank: true } }] },
    ];
  }
  const blanked = parts.flatMap(({ cells, guess }) =>
    guess.gapMarkers.length > 0
      ? cells.texts.filter((text) => guess.gapMarkers.includes(gapMarker(text) ?? ''))
      : [],
  );
  if (blanked.length === 0) return [];
  const message = `In ${quoted(name)}, ${listed([...new Set(blanked)].map(quoted))} counts as blank, as it does among the file's numbers.`;
  return [
    {
      code: 'marker-blank',
      message,
      fixes: [{ label: 'Keep as a category', rule: { markersAreBlank: false } }],
    },
  ];
}
