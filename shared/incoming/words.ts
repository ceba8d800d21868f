import { count, listed, plural } from '../words/format';
import type { RowCounts } from './add-rows';

/** `unclear`: the label fits several rows that cannot be told apart, or the file gives one row several. */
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
      'These labels are left out, since equal rows cannot be told apart. An ID column would settle them.',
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
