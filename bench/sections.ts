interface Section {
  name: string;
  summary: string;
  /** `only` holds the words after the section's name, with which a section may narrow its cases. */
  load: () => Promise<{ run: (only: string[]) => void | Promise<void> }>;
  /** A long simulation, which runs only when named or with `all`. */
  slow?: boolean;
}

export const sections: Section[] = [
  { name: 'text', summary: 'Text fits, refits and scoring', load: () => import('./fit/text') },
  {
    name: 'meaning',
    summary: 'Accuracy on texts, from few labels and from many',
    load: () => import('./meaning/accuracy'),
  },
  {
    name: 'several',
    summary: 'Several categories to a row, on NLU++',
    load: () => import('./meaning/several'),
  },
  { name: 'meaning-waits', summary: 'A default Compare on texts', load: () => import('./meaning/waits') },
  {
    name: 'meaning-speed',
    summary: 'Reading texts beside sentence-transformers',
    load: () => import('./meaning/speed'),
  },
  {
    name: 'meaning-window',
    summary: 'The window while many texts are read',
    load: () => import('./meaning/window'),
    slow: true,
  },
  {
    name: 'penalty',
    summary: 'From how many rows a searched penalty beats the fixed one',
    load: () => import('./fit/penalty'),
    slow: true,
  },
  { name: 'fit', summary: 'One fit beside scikit-learn', load: () => import('./fit/fit') },
  {
    name: 'folds',
    summary: 'All the fits of a default Compare beside scikit-learn',
    load: () => import('./fit/folds'),
  },
  {
    name: 'automatic',
    summary: 'The accuracy and time of a default Compare beside boosted trees',
    load: () => import('./fit/automatic'),
  },
  {
    name: 'shapes',
    summary: 'Small and awkward tables beside scikit-learn',
    load: () => import('./fit/shapes'),
    slow: true,
  },
  {
    name: 'reading',
    summary: 'From a file to typed columns, each as a whole process, beside pandas',
    load: () => import('./reading/reading'),
  },
  {
    name: 'surveys',
    summary: 'SPSS and Stata files beside pyreadstat, and computed columns, on a million rows',
    load: () => import('./surveys/surveys'),
  },
  {
    name: 'predict',
    summary: 'From a file to exported predictions, beside pandas and scikit-learn',
    load: () => import('./predict/predict'),
  },
  {
    name: 'steps',
    summary: 'Sorting, searching, editing, saving and exporting sheets of several shapes',
    load: () => import('./steps/steps'),
  },
  {
    name: 'tickets',
    summary: 'Computed columns, rules, a breakdown and exports with reasons on a million rows',
    load: () => import('./steps/tickets'),
  },
  {
    name: 'commands',
    summary: 'Each command on a thousand to a million rows',
    load: () => import('./steps/commands'),
  },
  {
    name: 'kernel',
    summary: 'One pass over the rows against peak arithmetic',
    load: () => import('./fit/kernel'),
  },
  {
    name: 'journal',
    summary: 'Labelling, saving and recovering with every edit synced to disk',
    load: () => import('./recovery/journal'),
  },
  {
    name: 'window',
    summary: 'A million rows through the window, from opening to reopening',
    load: () => import('./window/window'),
  },
  {
    name: 'keys',
    summary: 'From a key to the next card, and to fresh suggestions, in the window',
    load: () => import('./labelling/keys'),
  },
  {
    name: 'themes',
    summary: 'Themes against the true categories beside UMAP and k-means, and their speed',
    load: () => import('./themes/themes'),
    slow: true,
  },
  {
    name: 'first-labels',
    summary: 'Suggestions from names alone, and the model after 300 cards',
    load: () => import('./themes/first-labels'),
    slow: true,
  },
  {
    name: 'selection',
    summary: 'Labels that the most useful queue needs to match random sampling',
    load: () => import('./labelling/selection'),
    slow: true,
  },
  {
    name: 'fairness',
    summary: 'The accuracy on the Label screen against the true one',
    load: () => import('./labelling/fairness'),
    slow: true,
  },
  {
    name: 'mistakes',
    summary: 'Changed labels that the review list finds',
    load: () => import('./labelling/mistakes'),
    slow: true,
  },
  {
    name: 'people',
    summary: 'Sharing out, agreement and rules on 200,000 rows',
    load: () => import('./labelling/people'),
  },
  {
    name: 'compare',
    summary: 'Preparing a fit, and each panel of Compare',
    load: () => import('./compare/panels'),
  },
  {
    name: 'verdict',
    summary: 'How often the verdict and the accuracy interval are right',
    load: () => import('./compare/verdict'),
    slow: true,
  },
  {
    name: 'promises',
    summary: 'How often filled-in rows are right when the later file differs',
    load: () => import('./predict/promises'),
    slow: true,
  },
  {
    name: 'totals',
    summary: 'How often the totals’ ranges hold the truth, and changes are marked',
    load: () => import('./predict/totals'),
    slow: true,
  },
  {
    name: 'explain',
    summary: 'Each panel of Explain',
    load: () => import('./explain/panels'),
    slow: true,
  },
  {
    name: 'waits',
    summary: 'What matters, Study and refusals, on sheets of awkward shapes',
    load: () => import('./waits/waits'),
  },
  {
    name: 'study',
    summary: 'Each of Study’s models beside R, and a whole study',
    load: () => import('./study/beside-r'),
  },
  {
    name: 'large-studies',
    summary: 'Study on large tables, beside statsmodels',
    load: () => import('./study/large'),
    slow: true,
  },
  {
    name: 'false-alarms',
    summary: 'How often Study’s checks raise an alarm where the model is true',
    load: () => import('./study/alarms'),
    slow: true,
  },
  {
    name: 'odds-ratios',
    summary: 'How often the odds ratios’ 95% intervals cover the truth',
    load: () => import('./study/odds-ratios'),
    slow: true,
  },
  {
    name: 'bands',
    summary: 'How often a curve’s band covers the truth, and whether the combinations named are real',
    load: () => import('./explain/bands'),
    slow: true,
  },
];
