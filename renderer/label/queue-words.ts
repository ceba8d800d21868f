import type { Queue } from '@shared/labelling/queues/queue';
import { quoted } from '@shared/words/format';

/** `done` is said when the queue has no rows left. */
export const queueWords: Record<Queue['kind'], { title: string; about: string; done: string }> = {
  useful: {
    title: 'Most useful next',
    about: 'The rows that teach the model most, with a random check now and then.',
    done: 'Every row has a label or was set aside.',
  },
  random: {
    title: 'Random check',
    about: 'Rows by chance and without a suggestion. They make the accuracy trustworthy.',
    done: 'Every row has been checked or was set aside.',
  },
  more: {
    title: 'More of one category',
    about: 'The rows that look most like it.',
    done: 'The model needs a label in this category and in one other, and unlabelled rows to look through. A search finds the first ones.',
  },
  mistakes: {
    title: 'Possible mistakes',
    about: 'Labels that the model would have given differently.',
    done: 'The model doubts no label that you have not reviewed.',
  },
  'set-aside': {
    title: 'Skipped and unsure',
    about: 'The rows that you set aside.',
    done: 'No further row is skipped or flagged as unsure.',
  },
  sheet: {
    title: 'Sheet order',
    about: 'The unlabelled rows from top to bottom.',
    done: 'Every row has a label or was set aside.',
  },
  conflicts: {
    title: 'Disagreements',
    about: 'Rows that someone else labels differently.',
    done: 'No further disagreement is open.',
  },
  overlap: {
    title: 'The overlap',
    about: 'The rows that everyone labels, without a suggestion or the others’ labels.',
    done: 'You have been through the rows that everyone labels.',
  },
  sent: {
    title: 'Needs checking',
    about: 'The rows that Predict was not sure of.',
    done: 'Every row that Predict sent has a label or was set aside.',
  },
  again: {
    title: 'Go through again',
    about: 'The rows of one category, to keep or to move.',
    done: 'You have been through all the rows of this category.',
  },
};

export function queueTitle(queue: Queue): string {
  if (queue.kind === 'more') return `More of ${quoted(queue.category)}`;
  return queue.kind === 'again' ? `Rows of ${quoted(queue.category)}` : queueWords[queue.kind].title;
}
