/** Whether a fit still stands for the project's data. */
import { Problem } from '../problem';
import type { Table } from '../project/table';
import type { Column } from '../table/column';
import { listed, plural, quoted } from '../words/format';
import type { Fingerprint, Fit } from '../project/schemas/fit';
import { hashColumn, hashLabels } from './fingerprint';
import { type UsedRows, usedRows } from '../sample/sample';
import type { FitSettings } from '../project/schemas/fit-settings';

/** Remembers hashes for as long as their columns live, so that asking after every edit stays cheap. */
export class Staleness {
  private readonly hashes = new WeakMap<Column, { labels: number; hash: number }>();

  fingerprint(table: Table, settings: FitSettings, features: string[]): Fingerprint {
    const used = usedRows(table, settings);
    const labels = hashLabels(used);
    const { group, test } = settings;
    const names = new Set([
      ...features,
      ...(group ? [group] : []),
      ...(test.kind === 'newest' ? [test.column] : []),
    ]);
    return { labels, columns: [...names].map((name) => [name, this.hash(table.column(name), used, labels)]) };
  }

  /** For each fit, that it is out of date and why, or null if nothing that it learned from has changed. */
  outOfDate(table: Table, fits: Fit[]): (string | null)[] {
    return this.changesSince(table, fits).map(
      (change, at) => change && `Fit ${fits[at].number} is out of date. ${change}`,
    );
  }

  private changesSince(table: Table, fits: Fit[]): (string | null)[] {
    const byWeighting = new Map<string, { used: UsedRows; labels: number }>();
    return fits.map((fit) => {
      if (fit.target !== table.project.target)
        return `It predicts ${quoted(fit.target)}, and the column to predict is now ${quoted(table.project.target ?? '')}.`;
      try {
        const key = JSON.stringify([
          fit.settings.weight,
          fit.settings.surveyWeights,
          fit.settings.countWeights,
        ]);
        const used = byWeighting.get(key)?.used ?? usedRows(table, fit.settings);
        const labels = byWeighting.get(key)?.labels ?? hashLabels(used);
        byWeighting.set(key, { used, labels });
        return labels === fit.fingerprint.labels
          ? this.columnChanges(table, fit, used)
          : labelChanges(fit, used);
      } catch (problem) {
        if (problem instanceof Problem) return problem.message;
        throw problem;
      }
    });
  }

  private columnChanges(table: Table, { fingerprint }: Fit, used: UsedRows): string | null {
    const changed = fingerprint.columns
      .filter(
        ([name, hash]) =>
          !table.has(name) || hash !== this.hash(table.column(name), used, fingerprint.labels),
      )
      .map(([name]) => quoted(name));
    if (changed.length === 0) return null;
    return `${listed(changed, 3)} ${changed.length === 1 ? 'has' : 'have'} changed since.`;
  }

  private hash(column: Column, { rows }: UsedRows, labels: number): number {
    const held = this.hashes.get(column);
    if (held?.labels === labels) return held.hash;
    const hash = hashColumn(column, rows);
    this.hashes.set(column, { labels, hash });
    return hash;
  }
}

function labelChanges(fit: Fit, { rows }: UsedRows): string {
  const gained = rows.length - fit.counts.used;
  if (gained === 0) return `Labels${fit.settings.weight === null ? '' : ' or weights'} have changed since.`;
  const amount = plural(Math.abs(gained), `${gained > 0 ? 'more' : 'fewer'} labelled row`);
  return `The sheet now has ${amount} to learn from.`;
}
