/** Whose labels a file brings. */
import { colleagues, knownPerson } from '../people/names';
import type { Judgements } from '../project/judgements';
import { labelColumn } from '../project/label-setup';
import type { Table } from '../project/table';
import { spellingKey } from '../table/spellings';
import type { TheirLabels } from './their-labels';

/** Without its ending, and without what a browser or a file manager adds to a second copy. */
const originalName = (fileName: string): string =>
  spellingKey(fileName)
    .replace(/\.\w+$/, '')
    .replace(/^copy of |(?: ?\(\d+\)|(?: -)? copy(?: \(?\d+\)?)?)$/g, '');

/**
 * The person who was named, or else the file's name. A file that has come in before, and says nothing new, is still
 * that person's. Null is the project's own person. `places` gives each of the file's labels its row of the project.
 */
export function authorOf(
  table: Table,
  judgements: Judgements,
  file: { name: string; labels: TheirLabels; places: Int32Array },
  named = '',
): string | null {
  const { name, labels, places } = file;
  if (named.trim() !== '') return knownPerson(colleagues(table), named);
  const isNamesake = ({ fileName }: { fileName: string }) => originalName(fileName) === originalName(name);
  const repeats = (earlier: Int32Array) =>
    places.every((own, row) => own < 0 || earlier[own] === labels.codes[row]);
  const people = new Set(judgements.sets.filter(isNamesake).map(({ person }) => person));
  const earlier = [...people].find((person) => repeats(judgements.latestBy(person, labels.levels)));
  if (earlier !== undefined) return earlier;
  return table.sheets.some(isNamesake) && repeats(labelColumn(table).codes) ? null : name;
}
