/** What shapes share that have one 0/1 feature for each value. Null is blank. */
import * as z from 'zod';
import type { DesignMatrix } from '../kernel/design-matrix';
import type { Workspace } from '../kernel/workspace';
import { sum } from '../sum';
import { BLANK } from '../table/column';
import { type Carry, finiteFloats, type Place } from './shape';

export const valueFields = {
  /** Those that training saw. */
  values: z.array(z.string().nullable()),
  /** The share of the training rows that held each value. */
  shares: finiteFloats,
};

export interface Values {
  values: (string | null)[];
  shares: Float64Array;
}

export const hasEveryShare = ({ values, shares }: Values): boolean => shares.length === values.length;

/** The cell at a position is `codes[indexes[position]]`, an index into `levels`. */
export interface CodedCells {
  codes: Int32Array;
  indexes: Int32Array;
  levels: readonly string[];
}

export function countValues({ codes, indexes, levels }: CodedCells, weights: Float64Array): Values {
  const totals = new Float64Array(levels.length + 1);
  for (let at = 0; at < indexes.length; at++) {
    const code = codes[indexes[at]];
    totals[code === BLANK ? levels.length : code] += weights[at];
  }
  const total = sum(totals);
  return {
    values: [...levels, null].filter((_, level) => totals[level] > 0),
    shares: totals.filter((weight) => weight > 0).map((weight) => weight / total),
  };
}

/** Where each value stands among `values`. */
export function valuePlaces(workspace: Workspace, values: Values['values']): Map<string | null, number> {
  return workspace.remember(values, () => new Map(values.map((value, place) => [value, place])));
}

/** A value that is not among the term's sets no feature. */
export function writeValues(
  places: Map<string | null, number>,
  { codes, indexes, levels }: CodedCells,
  { first, slot }: Place,
  { codes: to, codeCount, featureCount }: DesignMatrix,
): void {
  // Filled on first use; 0 is the intercept and so never a value's feature.
  const features = new Int32Array(levels.length + 1);
  for (let at = 0; at < indexes.length; at++) {
    const code = codes[indexes[at]];
    if (features[code + 1] === 0) {
      const place = places.get(code === BLANK ? null : levels[code]);
      features[code + 1] = place === undefined ? featureCount : first + place;
    }
    to[at * codeCount + slot] = features[code + 1];
  }
}

export const oneHot = {
  storage: 'codes' as const,
  slots: () => 1,
  size: ({ values }: Values) => values.length,
  featureName: ({ values }: Values, feature: number) => values[feature] ?? 'blank',
  means: ({ shares }: Values) => shares,

  carry(old: Values, { values }: Values, carry: Carry, workspace: Workspace) {
    const places = valuePlaces(workspace, old.values);
    for (const [feature, value] of values.entries()) {
      const place = places.get(value);
      if (place !== undefined) carry(place, feature, 1);
    }
  },
};
