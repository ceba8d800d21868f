/** The project's fits, newest first, as lines of a list. */
import { areOneModel } from '../evaluation/methods';
import { modelInUse, methodsOf, newestFirst } from '../fits/in-use';
import type { Staleness } from '../fits/staleness';
import type { Fit } from '../project/schemas/fit';
import type { Table } from '../project/table';
import { columnChange, optionWords } from './fit-words';
import { comparisonOf, type MethodScores, methodScores } from './result';
import type { Setup } from './setup';

export interface FitLine {
  number: number;
  date: string;
  target: string;
  features: string[];
  /** How its columns differ from those of the fit before it. */
  columnChange: string | null;
  options: string[];
  rows: number;
  scores: MethodScores[];
  /** With two categories the methods are one. */
  isOneModel: boolean;
  /** That the data has changed since, and how. */
  outOfDate: string | null;
  /** For the newest fit: that the next one would have other columns or options. */
  otherSettings: string | null;
  hasModels: boolean;
  inUse: boolean;
}

function otherSettings(fit: Fit, { columns, settings, obstacle }: Setup): string | null {
  const ticked = columns.filter((column) => column.ticked).map(({ name }) => name);
  const unasked = fit.notes.find(({ code }) => code === 'repeated-people')?.column ?? null;
  const next = JSON.stringify([ticked, optionWords({ ...settings, group: settings.group ?? unasked })]);
  if (obstacle || next === JSON.stringify([fit.features, optionWords(fit.settings)])) return null;
  return `Fit ${fit.number} was made with other columns or options than those above.`;
}

export function listFits(table: Table, staleness: Staleness, setup: Setup): FitLine[] {
  const { project } = table;
  const fits = newestFirst(project);
  const outOfDate = staleness.outOfDate(table, fits);
  return fits.map((fit, at) => ({
    number: fit.number,
    date: fit.date,
    target: fit.target,
    features: fit.features,
    columnChange: columnChange(fit, fits.at(at + 1)),
    options: optionWords(fit.settings),
    rows: fit.counts.used,
    scores: methodScores(comparisonOf(project, fit)?.scores ?? [], methodsOf(fit)),
    isOneModel: areOneModel(fit.classes.length),
    outOfDate: outOfDate[at],
    otherSettings: at === 0 ? otherSettings(fit, setup) : null,
    hasModels: fit.detail !== null,
    inUse: modelInUse(project)?.fit === fit,
  }));
}
