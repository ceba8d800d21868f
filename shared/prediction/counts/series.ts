/** What a chart of the counts stacks. */
import { sum } from '../../sum';
import { keptApart, palette, paletteColour } from '../../words/colours';
import { count } from '../../words/format';
import type { Counts } from './counts';

/** More colours than this cannot be told apart in a bar. */
const MOST_SERIES = 8;

export interface Series {
  name: string;
  colour: string;
  /** By line. */
  values: number[];
}

/** The largest categories, and the rest as one. */
export function seriesOf({ categories, lines }: Counts): Series[] {
  const named = categories.length > MOST_SERIES ? categories.slice(0, MOST_SERIES - 1) : categories;
  const colours = keptApartIfMany(named.map(({ colour }) => colour));
  const series = named.map(({ name }, at) => ({
    name,
    colour: colours[at],
    values: lines.map(({ cells }) => cells[at].estimate),
  }));
  if (named === categories) return series;
  const values = lines.map(({ cells }) => sum(cells.slice(named.length).map(({ estimate }) => estimate)));
  const name = `${count(categories.length - named.length)} other categories`;
  return [...series, { name, colour: paletteColour(undefined), values }];
}

function keptApartIfMany(places: number[]): string[] {
  const colours = places.map((place) => paletteColour(place));
  return places.some((place) => place >= palette.length) ? keptApart(colours) : colours;
}
