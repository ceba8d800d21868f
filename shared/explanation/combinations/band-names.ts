/** Bands, named after what their rows hold. */
import type { Bands } from '../../effects/bands';
import type { InputColumn } from '../../table/column';
import { type Axis, isOrdered } from '../../terms/axis';
import { listed, quoted } from '../../words/format';
import { scaleOf, scaleText } from '../scale';

const MOST_LISTED = 2;

/** To follow "is" in a sentence, or to stand alone on an axis. */
export interface BandName {
  band: number;
  inSentence: string;
  onAxis: string;
  /** For a stretch of a number or date. An end is null where no row lies beyond it. */
  range?: { from: string | null; to: string | null; beyond: 'more' | 'later' };
}

interface Banded {
  axis: Axis;
  bands: Bands;
  bins: Uint8Array;
  column: InputColumn;
  rows: Int32Array;
  /** The current name of a value that goes by another now. */
  renamed?: Map<string, string>;
}

const plain = (band: number, name: string): BandName => ({ band, inSentence: name, onAxis: name });

function rangeText({ from, to, beyond }: NonNullable<BandName['range']>): string {
  if (from === null) return to === null ? 'anything' : `up to ${to}`;
  return to === null ? `${from} or ${beyond}` : `${from} to ${to}`;
}

/** From one band to a later one, to follow "is". */
export const stretchName = (first: BandName, last: BandName): string =>
  first !== last && first.range && last.range
    ? rangeText({ ...first.range, to: last.range.to })
    : first.inSentence;

function rangeNames({ axis, bands, bins, column, rows }: Banded): BandName[] {
  if (!('values' in column)) return [];
  const scale = scaleOf(column.kind, axis.reads === 'time of day' ? axis.reads : 'value');
  const ranges = Array.from({ length: bands.count }, (_, band) => ({ band, low: Infinity, high: -Infinity }));
  rows.forEach((row, at) => {
    const cell = column.values[row];
    const value = scale === 'time' ? cell - Math.floor(cell) : cell;
    const range = ranges[bands.ofBin[bins[at]]];
    if (value < range.low) range.low = value;
    if (value > range.high) range.high = value;
  });
  const held = ranges.filter(({ low, high }) => low <= high);
  // From the inner edges, which no wild value moves.
  const span = held.length > 2 ? held[held.length - 1].low - held[0].high : Math.abs(held.at(-1)?.low ?? 1);
  const named = held.map(({ band, low, high }, at) => {
    const [from, to] = [scaleText(scale, low, span), scaleText(scale, high, span)];
    const range = {
      from: at > 0 ? from : null,
      to: at < held.length - 1 ? to : null,
      beyond: scale === 'number' ? ('more' as const) : ('later' as const),
    };
    return { ...plain(band, from === to ? from : rangeText(range)), range };
  });
  return bins.includes(0) ? [...named, plain(0, 'blank')] : named;
}

function valueNames({ axis, bands, bins, renamed }: Banded): BandName[] {
  if (isOrdered(axis)) return [];
  const held = [...new Set(bins)].sort((a, b) => a - b);
  const own = Array.from({ length: bands.count }, (_, band) =>
    held.filter((bin) => bands.ofBin[bin] === band),
  );
  const names = own.map((members, band) => {
    if (members.length > MOST_LISTED || members.includes(0)) return plain(band, 'anything else');
    const values = members
      .map((bin) => axis.values[bin - 1])
      .map((value) => (value === null ? null : (renamed?.get(value) ?? value)));
    const written = (write: (value: string) => string) =>
      listed(
        values.map((value) => (value === null ? 'blank' : write(value))),
        MOST_LISTED,
        'or',
      );
    return { band, inSentence: written(quoted), onAxis: written(String) };
  });
  return [...names.slice(1), names[0]].filter(({ band }) => own[band].length > 0);
}

/** Those that hold a row, in the order in which they are drawn. */
export const drawnBands = (banded: Banded): BandName[] =>
  isOrdered(banded.axis) ? rangeNames(banded) : valueNames(banded);
