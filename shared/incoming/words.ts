import { count, listed, plural, quoted, shortened } from '../words/format';
import type { ChangedCells } from './changed-cells';
import type { Choices } from './choices';
import type { RowCounts } from './plan-rows';
import type { LabelsPreview, Preview } from './previews';

/** `unclear`: the label fits several equal rows, the file gives one row several, or only the row's ID is the same. */
export const verdicts = ['new', 'agreeing', 'conflicting', 'settled', 'unmatched', 'unclear'] as const;
export type Verdict = (typeof verdicts)[number];

export const verdictWords: Record<Verdict, { title: string; about: string }> = {
  new: { title: 'New', about: 'These rows have no label yet, and get the file’s.' },
  agreeing: { title: 'Agreeing', about: 'These rows have the same label already.' },
  conflicting: {
    title: 'Conflicting',
    about: 'These rows keep their label until you settle them under Disagreements, in Label.',
  },
  settled: { title: 'Settled', about: 'You have seen these labels before, and decided otherwise.' },
  unmatched: { title: 'Unmatched', about: 'The project has no such rows, so these labels are left out.' },
  unclear: {
    title: 'Unclear',
    about: 'These labels are left out, since it is not certain which row each is for.',
  },
};

export const skippedWords = (present: number, repeated: number): string =>
  listed([
    ...(present > 0 ? [`${plural(present, 'row')} that the project has already`] : []),
    ...(repeated > 0 ? [`${plural(repeated, 'row')} that the file repeats`] : []),
  ]);

export function addedSentence(rows: RowCounts, { update }: Choices): string {
  const { added, skipped, labelled, changed } = rows;
  const updated = update && changed > 0 ? ` Updated ${plural(changed, 'row')}.` : '';
  if (added === 0) return `Nothing was added: the project has every row already.${updated}`;
  const labels = labelled > 0 ? `, ${count(labelled)} with a label` : '';
  const repeated = Math.min(rows.repeated, skipped);
  const rest = skipped > 0 ? ` Skipped ${skippedWords(skipped - repeated, repeated)}.` : '';
  return `Added ${plural(added, 'row')}${labels}.${rest}${updated}`;
}

export const reusedIdsSentence = (rows: number, id: string | null): string =>
  `${plural(rows, 'row')} of the file ${rows === 1 ? 'has' : 'have'} the same ${quoted(id ?? '')} as a row of the project, but may be ${rows === 1 ? 'another row' : 'other rows'}: the cells differ.`;

/** Such as: “status” in 60 rows (“open” to “closed”). */
export const changedCellsWords = (changed: readonly ChangedCells[]): string =>
  listed(
    changed.map(({ column, rows, from, to }) => {
      const example = `${from === '' ? 'blank' : quoted(shortened(from))} to ${quoted(shortened(to))}`;
      return `${quoted(column)} in ${plural(rows, 'row')} (${rows > 1 ? 'such as ' : ''}${example})`;
    }),
    3,
  );

/** Of the skipped rows. Null where the file has no label for them that is news. */
export function labelsLeftSentence({ labelsLeft, labelsConflicting }: RowCounts): string | null {
  const kinds = [
    ...(labelsLeft > 0
      ? [`labels for ${plural(labelsLeft, 'skipped row')} that the project has not labelled`]
      : []),
    ...(labelsConflicting > 0
      ? [`other labels than the project for ${plural(labelsConflicting, 'skipped row')}`]
      : []),
  ];
  return kinds.length > 0 ? `The file has ${kinds.join(', and ')}.` : null;
}

export function broughtSentence({ labels, stored }: LabelsPreview): string {
  const done = [
    ...(labels.new > 0 ? [plural(labels.new, 'new label')] : []),
    ...(labels.conflicting > 0 ? [`${plural(labels.conflicting, 'conflict')} to review`] : []),
  ];
  if (done.length > 0) return `Brought in ${listed(done)}.`;
  return stored > 0
    ? `Stored ${plural(stored, 'label')}. No row’s own label has changed.`
    : 'Nothing was changed: the file has no new labels for the project’s rows.';
}

export const strangersSentence = ({ id, strangers }: Preview): string =>
  `Left out: ${plural(strangers, 'label')} for rows whose other cells differ from the project’s under the same ${quoted(id ?? '')}.`;
