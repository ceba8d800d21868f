/**
 * Hands rows to colleagues. All come from the start of the random check's order, so their labels lengthen the fair set,
 * and the rows that the project's own person has checked at random are in the overlap already.
 */
import * as z from 'zod';
import { Problem } from '../problem';
import { applyChanges, type Edit, setCells } from '../project/change';
import { Judgements } from '../project/judgements';
import { labelColumn } from '../project/label-setup';
import type { Holders } from '../project/schemas/judgements';
import { Table } from '../project/table';
import { checkStates, randomOrder, UNCHECKED } from '../sample/fair-set';
import { BLANK } from '../table/column';
import { ownCategories } from '../table/picks';
import { safeFileName } from '../words/file-name';
import { count, listed, quoted } from '../words/format';
import { colleagues, knownPerson } from './names';

const MOST_PEOPLE = 100;
/** Of each kind, for one person. It would take them weeks. */
export const MOST_SHARED_ROWS = 50_000;
/** A name goes into a file's name. */
const LONGEST_NAME = 60;

/** Beside a person's unlabelled rows, at most this share as many again are there to check a wholesale label. */
const MOST_CHECKS = 0.25;

export const usualShare = { rows: 150, overlap: 50 };

export const sharingSchema = z.object({
  people: z.array(z.string()),
  /** Unlabelled rows for each person alone. */
  rows: z.int().min(0).max(MOST_SHARED_ROWS),
  /** Rows for everyone, labelled or not. */
  overlap: z.int().min(0).max(MOST_SHARED_ROWS),
});

export type Sharing = z.infer<typeof sharingSchema>;

/** Of a person's workbook. Theirs comes first, to be seen among the others'. */
export const workbookName = (projectName: string, person: string): string =>
  safeFileName(`${person} - ${projectName.replace(/\.[^.]*$/, '')}.xlsx`);

export interface Share {
  person: string;
  rows: number;
  /** Rows that have come back with a label. */
  back: number;
}

const sharesIn = (table: Table): ReadonlyMap<number, Holders> =>
  table.project.shares.get(labelColumn(table).name) ?? new Map<number, Holders>();

function peopleNamed(table: Table, typed: readonly string[]): string[] {
  const known = colleagues(table);
  const people: string[] = [];
  for (const name of typed.filter((text) => text.trim() !== '')) {
    const person = knownPerson([...known, ...people], name);
    if (!people.includes(person)) people.push(person);
    if (people.length > MOST_PEOPLE)
      throw new Problem('too-many-people', `Rows can be shared among ${count(MOST_PEOPLE)} people at most.`);
  }
  if (people.length === 0) throw new Problem('no-people', 'Name at least one person to share the rows with.');
  const long = people.find((person) => person.length > LONGEST_NAME && !known.includes(person));
  if (long) throw new Problem('long-name', `${quoted(long)} is too long for a name. Shorten it.`);
  return people;
}

function firstRows(table: Table, wanted: number, suits: (row: number) => boolean): number[] {
  const rows: number[] = [];
  for (const row of randomOrder(table)) {
    if (rows.length === wanted) break;
    if (!table.project.leftOut.has(row) && suits(row)) rows.push(row);
  }
  return rows;
}

/**
 * The next unlabelled rows, and among them those that were labelled wholesale. The fair set ends at the first such row
 * that nobody has checked, and would gain nothing from the labels behind it.
 */
function rowsToDeal(table: Table, wanted: number, isFree: (row: number) => boolean): number[] {
  const [{ codes }, states] = [labelColumn(table), checkStates(table)];
  const unlabelled: number[] = [];
  const checks: number[] = [];
  for (const row of randomOrder(table)) {
    if (unlabelled.length === wanted) break;
    if (table.project.leftOut.has(row) || !isFree(row)) continue;
    if (codes[row] === BLANK) unlabelled.push(row);
    else if (states[row] === UNCHECKED && checks.length < MOST_CHECKS * wanted) checks.push(row);
  }
  return [...unlabelled, ...checks];
}

/** What these people were given before and have not sent back is dealt anew. Rows that others hold stay theirs. */
export function shareOut(table: Table, sharing: Sharing): Edit {
  const { name } = labelColumn(table);
  if (ownCategories(labelColumn(table)).length === 0)
    throw new Problem(
      'no-categories',
      'Add the categories first, so that everyone chooses from the same list.',
    );
  const people = peopleNamed(table, sharing.people);
  const judgements = new Judgements(table);

  const holders = new Map<number, Holders>();
  for (const [row, before] of sharesIn(table)) {
    const stay = before.filter(
      (person) => person === null || !people.includes(person) || judgements.isJudgedBy(person, row),
    );
    holders.set(row, stay.some((person) => person !== null) ? stay : []);
  }

  const isNewToAll = (row: number) => people.every((person) => !judgements.isJudgedBy(person, row));
  const overlap = firstRows(table, sharing.overlap, isNewToAll);
  for (const row of overlap) holders.set(row, [...new Set([null, ...(holders.get(row) ?? []), ...people])]);
  const isFree = (row: number) => !holders.get(row)?.length && isNewToAll(row);
  const dealt = rowsToDeal(table, sharing.rows * people.length, isFree);
  dealt.forEach((row, at) => holders.set(row, [people[at % people.length]]));
  if (overlap.length + dealt.length === 0)
    throw new Problem('nothing-to-share', 'No rows are left to share: each has a label or is with someone.');

  const cells = [...holders].map(([row, held]) => [row, held.length > 0 ? held : null] as const);
  return {
    description: `share out rows to ${listed(people, 3)}`,
    changes: [setCells('shares', name, cells)],
  };
}

/** In random order, so that a workbook which comes back half done is still a fair sample. */
export function rowsWith(table: Table, person: string): number[] {
  const [shares, judgements] = [sharesIn(table), new Judgements(table)];
  const isWaiting = (row: number) =>
    Boolean(shares.get(row)?.includes(person)) && !judgements.isJudgedBy(person, row);
  return firstRows(table, shares.size, isWaiting);
}

export function sharesOf(table: Table): Share[] {
  const judgements = new Judgements(table);
  const shares = new Map<string, Share>();
  for (const [row, holders] of sharesIn(table)) {
    for (const person of table.project.leftOut.has(row) ? [] : holders.filter((one) => one !== null)) {
      const share = shares.get(person) ?? { person, rows: 0, back: 0 };
      share.rows++;
      if (judgements.isJudgedBy(person, row)) share.back++;
      shares.set(person, share);
    }
  }
  return [...shares.values()];
}

/** The shares of the people named, as they would stand. */
export function previewShares(table: Table, sharing: Sharing): Share[] {
  const after = new Table(applyChanges(table.project, shareOut(table, sharing).changes).project, table);
  const shares = sharesOf(after);
  return peopleNamed(table, sharing.people).map(
    (person) => shares.find((share) => share.person === person) ?? { person, rows: 0, back: 0 },
  );
}
