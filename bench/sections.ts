export interface Section {
  name: string;
  summary: string;
  /** `only` holds the words after the section's name, with which a section may narrow its cases. */
  load: () => Promise<{ run: (only: string[]) => void | Promise<void> }>;
  /** A long simulation, which runs only when named or with `all`. */
  slow?: boolean;
}

export const sections: Section[] = [
  {
    name: 'kernel',
    summary: 'One pass over the rows against peak arithmetic',
    load: () => import('./fit/kernel'),
  },
];
