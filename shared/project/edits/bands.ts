/** Cutting a number column into bands, and moving the cuts. */
import { bandNames, risingCuts } from '../../table/bands';
import { type NumberStyle, writeNumber } from '../../table/typed-numbers';
import { quoted } from '../../words/format';
import type { Edit } from '../change';
import type { Table } from '../table';
import { followRenaming } from './categories';
import { changeRule } from './rules';

interface Band {
  /** The name that typing gives it, which the rule's renames start from. */
  key: string;
  name: string;
  /** The name that it had before the cuts changed, if it stands for one of the earlier bands. */
  before: string | undefined;
}

/** Percents and times are named as the sheet shows them. */
function usualNames(cuts: readonly number[], style: NumberStyle): string[] {
  const hasOwnLook = style.bareIsPercent || style.clockUnit;
  return bandNames(cuts, hasOwnLook ? (cut) => writeNumber(cut, style) : String);
}

/**
 * The bands that these cuts would give. A name that a person gave stays with its band: by its place if cuts were only
 * moved, and otherwise if its ends are the same.
 */
export function bandsAfter(table: Table, column: string, cuts: readonly number[]): Band[] {
  const { bands: oldCuts = [], renames } = table.rule(column);
  const style = table.numberStyle(column);
  const renamed = new Map(renames);
  const oldKeys = oldCuts.length > 0 ? bandNames(oldCuts) : [];
  const oldUsualNames = usualNames(oldCuts, style);
  const [keys, names] = [bandNames(cuts), usualNames(cuts, style)];
  return keys.map((key, at) => {
    const oldAt = keys.length === oldKeys.length ? at : oldKeys.indexOf(key);
    if (oldAt < 0) return { key, name: names[at], before: undefined };
    const before = renamed.get(oldKeys[oldAt]) ?? oldKeys[oldAt];
    // A band that was merged into another has that one's usual name, which moves with it.
    const usualAt = Math.max(oldUsualNames.indexOf(before), oldKeys.indexOf(before));
    const movedAt = keys.length === oldKeys.length ? usualAt : keys.indexOf(oldKeys[usualAt]);
    return { key, name: usualAt < 0 ? before : (names[movedAt] ?? names[at]), before };
  });
}

export function cutColumn(table: Table, column: string, cutPoints: readonly number[]): Edit {
  const cuts = risingCuts(cutPoints);
  const rule = table.rule(column);
  const bands = bandsAfter(table, column, cuts);
  const newNames = new Map(bands.flatMap(({ before, name }) => (before ? [[before, name] as const] : [])));
  const wasCut = Boolean(rule.bands?.length);
  const keepsOrder = wasCut && bands.every(({ before }) => before !== undefined);
  const change = changeRule(table, column, {
    kind: 'number',
    bands: cuts,
    renames: bands.flatMap(({ key, name }): [string, string][] => (key === name ? [] : [[key, name]])),
    order: keepsOrder ? rule.order?.flatMap((name) => newNames.get(name) ?? []) : undefined,
  });
  return {
    description: `cut ${quoted(column)} into bands`,
    changes: [change, ...(wasCut ? followRenaming(table, column, (name) => newNames.get(name) ?? name) : [])],
  };
}
