/** What a person should know about how a fit went. */
import type { Workspace } from '../../kernel/workspace';
import { type Model, stopWords } from '../../model/model';
import { meaningColumns } from '../../model/texts/needed';
import { memberTotals, type Training } from '../../model/training';
import type { Note } from '../../note';
import { isUnlearned } from '../../evaluation/scores';
import type { HeldOut } from '../../project/schemas/held-out';
import { columnsRead } from '../../terms/design';
import { listed, plural, quoted } from '../../words/format';
import { methodNames } from '../../evaluation/methods';
import type { Sample } from '../../sample/sample';

export const untestedNote: Note = {
  code: 'not-tested',
  message:
    'All labelled rows are the same record, so none could be held out. Tick columns in which they differ.',
};

export const unfairTestNote: Note = {
  code: 'no-fair-set',
  message:
    'Too few of the held-out rows were picked at random, so this holds only for rows like those labelled so far.',
};

export function convergenceNotes(models: Model[], testsConverged: boolean): Note[] {
  const stopped = models.filter(({ converged }) => !converged);
  const alike = stopped.length === models.length && stopped.every(({ stop }) => stop === stopped[0].stop);
  const messages = alike
    ? [stopWords[stopped[0].stop]]
    : stopped.map(({ method, stop }) => `${methodNames[method]}: ${stopWords[stop]}`);
  if (stopped.length === 0 && !testsConverged)
    messages.push(
      'With some rows held out the fit did not converge, so the held-out figures are rough. Use the automatic penalty, or a stronger one.',
    );
  return messages.map((message) => ({ code: 'not-converged', message }));
}

export function rareCategoryNotes({ training, weighting }: Sample, folds: number): Note[] {
  const { classes, weights } = training;
  const sizes = memberTotals(training, weighting === 'counts' ? weights : null);
  const named = (keep: (size: number) => boolean) => classes.filter((_, at) => keep(sizes[at])).map(quoted);
  const have = (names: string[]) => `${listed(names)} ${names.length === 1 ? 'has' : 'have'}`;
  const single = named((size) => size === 1);
  const few = named((size) => size > 1 && size < Math.max(folds, 5));
  const messages = [
    single.length > 0 &&
      `${have(single)} only one row, which cannot be both learned from and tested on. Label more, or merge it into another category.`,
    few.length > 0 && `${have(few)} too few rows for a category’s own figures to mean much.`,
  ];
  return messages
    .filter((message) => message !== false)
    .map((message) => ({ code: 'rare-category', message }));
}

export function unlearnedNotes(heldOut: HeldOut, classes: string[]): Note[] {
  const labels = heldOut.labels.filter((_, at) => isUnlearned(heldOut, at));
  if (labels.length === 0) return [];
  const names = listed(
    Array.from(new Set(labels.sort()), (label) => quoted(classes[label])),
    8,
  );
  const [it, counts] = labels.length === 1 ? ['it', 'It counts'] : ['they', 'They count'];
  const message = `The log loss leaves out ${plural(labels.length, 'row')} of ${names}: when ${it} ${labels.length === 1 ? 'was' : 'were'} held out, no row of that category was left to learn from. ${counts} as wrong in the accuracy.`;
  return [{ code: 'left-out-of-log-loss', message }];
}

export function idleColumnNotes({ design }: Model): Note[] {
  const read = columnsRead(design);
  const idle = design.columns.map(({ name }) => name).filter((name) => !read.has(name));
  if (idle.length === 0) return [];
  const [adds, it] = idle.length === 1 ? ['adds', 'it'] : ['add', 'them'];
  const message = `${listed(idle.map(quoted), 8)} ${adds} nothing that holds up, so the model does without ${it}.`;
  return [{ code: 'idle-columns', message, ...(idle.length === 1 && { column: idle[0] }) }];
}

/** The text columns whose meaning lost against their words. */
export function meaningNotes({ meanings }: Workspace, training: Training, [{ design }]: Model[]): Note[] {
  const read = new Set(design.terms.flatMap(({ shape, columns }) => (shape === 'meaning' ? columns : [])));
  const idle = meaningColumns(training).filter(({ name }) => !read.has(name));
  if (idle.length === 0 || meanings.length === 0) return [];
  const message = `The meaning of ${listed(idle.map(({ name }) => quoted(name)))} added nothing on held-out rows, so the model goes by the words. If the texts are in a language that the encoder ${meanings[0].encoder.name} does not know, another encoder may do better.`;
  return [{ code: 'meaning-idle', message }];
}
