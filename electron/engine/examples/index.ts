import type { Lesson } from '@shared/messages/project';
import astronauts from './astronauts.csv?raw';
import candy from './candy.csv?raw';
import { crewRows } from './crew';
import { lessons } from './lessons';
import { messageRows } from './messages';
import penguins from './penguins.csv?raw';

const tabSeparated = (rows: string[][]) => rows.map((cells) => cells.join('\t')).join('\n');

interface Example {
  name: string;
  title: string;
  description: string;
  credit: string;
  /** Chosen on opening, so that Fit is the only step left. */
  target: string | null;
  /** Its lesson is about straight lines, which the automatic model would bend. */
  plain?: boolean;
  text: string;
  lesson: Lesson;
}

export const examples: Example[] = [
  {
    name: 'astronauts.csv',
    title: 'Fit or unfit astronauts',
    description: 'One test score, two categories: the classic S-curve.',
    credit: 'Made-up data',
    target: 'aptitude',
    text: astronauts,
    lesson: lessons.astronauts,
  },
  {
    name: 'crew.tsv',
    title: 'Three crew roles',
    description: 'Where one-vs-rest and multinomial part ways, with 20 roles to fill in.',
    credit: 'Made-up data',
    target: 'role',
    plain: true,
    text: tabSeparated(crewRows()),
    lesson: lessons.crew,
  },
  {
    name: 'candy.csv',
    title: 'Candy',
    description: 'Six rows: what “too small to trust” looks like.',
    credit: 'Made-up data',
    target: 'candy',
    text: candy,
    lesson: lessons.candy,
  },
  {
    name: 'penguins.csv',
    title: 'Penguins',
    description: 'Real measurements of three species, gaps and all.',
    credit: 'Kristen Gorman, Palmer Station LTER (CC0)',
    target: 'Species',
    text: penguins,
    lesson: lessons.penguins,
  },
  {
    name: 'messages.tsv',
    title: 'Messages to a shop',
    description: '400 messages and no labels: label a few, and have the rest filled in.',
    credit: 'Made-up data',
    target: null,
    text: tabSeparated(messageRows()),
    lesson: lessons.messages,
  },
];
