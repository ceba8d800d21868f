import type { Command } from 'commander';

interface Subcommand {
  name: string;
  summary: string;
  /** `define` adds the subcommand's arguments, options and action. */
  load(): Promise<{ define(command: Command): void }>;
}

/** In the order of `--help`. */
export const subcommands: Subcommand[] = [
  { name: 'inspect', summary: 'show how a file reads', load: () => import('./inspect') },
  { name: 'themes', summary: 'find what a text column is about', load: () => import('./themes') },
  { name: 'fit', summary: 'fit and compare both methods, and keep a project', load: () => import('./fit') },
  {
    name: 'explain',
    summary: 'print the study: Table 1, odds ratios, tests and checks',
    load: () => import('./explain'),
  },
  {
    name: 'review',
    summary: 'list rows to label next, and possible mistakes',
    load: () => import('./review'),
  },
  {
    name: 'predict',
    summary: "predictions as CSV, for the project's rows or another file's",
    load: () => import('./predict'),
  },
  {
    name: 'counts',
    summary: 'the totals by month or by any column, with a chart',
    load: () => import('./counts'),
  },
  { name: 'export', summary: "write a project's sheet as Data shows it", load: () => import('./export') },
  { name: 'add', summary: "add a file's rows to a project", load: () => import('./add') },
  { name: 'labels', summary: "bring a file's labels into a project", load: () => import('./labels') },
  {
    name: 'rules',
    summary: 'list, add and order the rules that give a category',
    load: () => import('./rules'),
  },
  { name: 'share', summary: 'write a workbook for each colleague to label', load: () => import('./share') },
  { name: 'agreement', summary: 'say how well the people agree', load: () => import('./agreement') },
  {
    name: 'disagreements',
    summary: 'list the rows on which people differ, and settle them',
    load: () => import('./disagreements'),
  },
];
