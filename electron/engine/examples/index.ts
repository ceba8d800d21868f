import astronauts from './astronauts.csv?raw';
import candy from './candy.csv?raw';

export interface Example {
  name: string;
  title: string;
  description: string;
  credit: string;
  /** Chosen on opening, so that Fit is the only step left. */
  target: string | null;
  text: string;
}

export const examples: Example[] = [
  {
    name: 'astronauts.csv',
    title: 'Fit or unfit astronauts',
    description: 'One test score, two categories: the classic S-curve.',
    credit: 'Made-up data',
    target: 'aptitude',
    text: astronauts,
  },
  {
    name: 'candy.csv',
    title: 'Candy',
    description: 'Six rows: what “too small to trust” looks like.',
    credit: 'Made-up data',
    target: 'candy',
    text: candy,
  },
];
