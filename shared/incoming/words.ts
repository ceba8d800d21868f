import { count, listed, plural, quoted } from '../words/format';
import type { RowCounts } from './add-rows';
import type { Preview } from './previews';

/** `unclear`: the label fits several equal rows, the file gives one row several, or only the row's ID is the same. */
export const verdicts = ['new', 'agreeing', 'conflicting', 'unmatched', 'unclear'] as const;
export type Verdict = (typeof verdicts)[number];

export const verdictWords: Record<Verdict, { title: string; about: string }> = {
  new: { title: 'New', about: 'These rows have no label yet, and get the file’s.' },
  agreeing: { title: 'Agreeing', about: 'These rows have the same label already.' },
  conflicting: {
    title: 'Conflicting',
    about: 'These rows keep their label until you settle them under Disagreements, in Label.',
  },
  unmatched: { title: 'Unmatched', about: 'The project has no such rows, so these labels are left out.' },
  unclear: {
    title: 'Unclear',
    about:
      'These labels are left out, since it is not certain which row each is for. Only an ID tells equal rows apart.',
  },
};

export function addedSentence({ added, skipped, labelled }: RowCounts): string {
  if (added === 0) return 'Nothing was added: the project has every row already.';
  const labels = labelled > 0 ? `, ${count(labelled)} with a label` : '';
  const rest = skipped > 0 ? ` Skipped ${count(skipped)} that the project has already.` : '';
  return `Added ${plural(added, 'row')}${labels}.${rest}`;
}

export function broughtSentence(labels: Record<Verdict, number>): string {
  const done = [
    ...(labels.new > 0 ? [plural(labels.new, 'new label')] : []),
    ...(labels.conflicting > 0 ? [`${plural(labels.conflicting, 'conflict')} to review`] : []),
  ];
  return done.length > 0
    ? `Brought in ${listed(done)}.`
    : 'Nothing was changed: the file has no new labels for the project’s rows.';
}

export const strangersSentence = ({ id, strangers }: Preview): string =>
  `Left out: ${plural(strangers, 'label')} for rows that differ from the project’s in most cells but ${quoted(id ?? '')}.`;
