/** The project's fits, newest first, as lines of a list. */
import { modelName } from '../evaluation/sentences';
import type { Method } from '../model/model';
import type { Table } from '../project/table';
import { listed, plural, quoted } from '../words/format';
import type { Scores } from '../project/schemas/comparison';
import type { Fit } from '../project/schemas/fit';
import { choiceFor, modelInUse, newestFirst } from '../fits/in-use';
import type { Staleness } from '../fits/staleness';
import { optionWords } from './fit-words';
import { comparisonOf } from './result';

export interface FitLine {
  number: number;
  date: string;
  target: string;
  features: string[];
  /** How its columns differ from those of the fit before it: "without “age”". Null if they do not. */
  columnChange: string | null;
  options: string[];
  rows: number;
  /** The method that it uses, or would. */
  method: Method;
  modelName: string;
  penalty: number;
  converged: boolean;
  scores: Scores[];
  /** What has changed in the data since, or null. */
  changed: string | null;
  hasModels: boolean;
  inUse: boolean;
}

function columnChange(fit: Fit, before: Fit | undefined): string | null {
  if (before?.target !== fit.target) return null;
  const onlyIn = (one: Fit, other: Fit) => {
    const known = new Set(other.features);
    const names = one.features.filter((name) => !known.has(name));
    return names.length > 3 ? plural(names.length, 'column') : listed(names.map(quoted));
  };
  const [added, dropped] = [onlyIn(fit, before), onlyIn(before, fit)];
  return [added && `with ${added}`, dropped && `without ${dropped}`].filter(Boolean).join(', ') || null;
}

export function listFits(table: Table, staleness: Staleness): FitLine[] {
  const { project } = table;
  const fits = newestFirst(project);
  const changes = staleness.changesSince(table, fits);
  return fits.map((fit, index) => {
    const { method } = choiceFor(project, fit);
    const { penalty, converged } =
      fit.outcomes.find((outcome) => outcome.method === method) ?? fit.outcomes[0];
    return {
      number: fit.number,
      date: fit.date,
      target: fit.target,
      features: fit.features,
      columnChange: columnChange(fit, fits.at(index + 1)),
      options: optionWords(fit.settings),
      rows: fit.counts.used,
      method,
      modelName: modelName(method, fit.classes.length),
      penalty,
      converged,
      scores: comparisonOf(project, fit)?.scores ?? [],
      changed: changes[index],
      hasModels: fit.detail !== null,
      inUse: modelInUse(project)?.fit === fit,
    };
  });
}
