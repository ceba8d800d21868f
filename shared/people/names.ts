/** What each person is called. */
import { Judgements, judgementSets } from '../project/judgements';
import { labelColumn } from '../project/label-setup';
import type { Table } from '../project/table';
import { spellingKey } from '../table/spellings';

/** Everyone whose labels are stored or who was given rows, as they came. The project's own person is not among them. */
export function colleagues(table: Table): string[] {
  const { name } = labelColumn(table);
  const people = new Set<string | null>(judgementSets(table.project, name).map(({ person }) => person));
  for (const holders of table.project.shares.get(name)?.values() ?? [])
    for (const person of holders) people.add(person);
  return [...people].filter((person) => person !== null);
}

/** Whether rows were shared out, or any has the labels of two people. */
export function hasPeople(table: Table): boolean {
  const { name } = labelColumn(table);
  const sets = judgementSets(table.project, name);
  return (
    table.project.shares.has(name) ||
    sets.some(({ isFirst, origin, rows }) => !isFirst && origin !== 'corrected' && rows.length > 0)
  );
}

/** A typed name as it was first spelt, so that "ann" is Ann. */
export const knownPerson = (known: readonly string[], typed: string): string =>
  known.find((person) => spellingKey(person) === spellingKey(typed)) ?? typed.trim();

/** Labels that all came with the rows go by their file's name, as a colleague's do. */
export function ownName(table: Table): string {
  const { name } = labelColumn(table);
  const judgements = new Judgements(table);
  const given = [...(table.project.origins.get(name)?.keys() ?? [])];
  const hasLabelled =
    table.project.shares.has(name) ||
    given.some((row) => (judgements.ownOf(row)?.origin ?? 'imported') !== 'imported');
  const plain = hasLabelled ? 'You' : table.sheets[0].fileName;
  return colleagues(table).includes(plain) ? `${plain} (this project)` : plain;
}
