/** Okabe and Ito's colours, then Paul Tol's: told apart with the common kinds of colour blindness, on light and dark. */
export const palette = [
  '#1f7fc1',
  '#e69f00',
  '#009e73',
  '#cc79a7',
  '#56b4e9',
  '#d55e00',
  '#7b68c8',
  '#999933',
  '#aa4499',
  '#44aa99',
  '#cc6677',
  '#a6761d',
];

const NO_CATEGORY = '#8a8f9c';

/** Each further round of the palette is mixed with so much of a grey: the second is paler, the third deeper. */
const tones = [
  { grey: 0, share: 0 },
  { grey: 255, share: 0.35 },
  { grey: 0, share: 0.18 },
];
/** In degrees of hue. */
const TOO_NEAR = 40;

const channelsOf = (colour: string) => [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));
const hex = (channel: number) => Math.round(channel).toString(16).padStart(2, '0');

export function paletteColour(place: number | undefined): string {
  if (place === undefined) return NO_CATEGORY;
  const { grey, share } = tones[Math.floor(place / palette.length) % tones.length];
  const mixed = channelsOf(palette[place % palette.length]).map(
    (channel) => channel + share * (grey - channel),
  );
  return `#${mixed.map(hex).join('')}`;
}

function hueOf(colour: string): number {
  const [red, green, blue] = channelsOf(colour);
  return (Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue) * 180) / Math.PI;
}

/** By hue alone, since a pale and a deep tone of one hue look alike once they are faded into regions. */
function distance(one: string, other: string): number {
  const turn = Math.abs(hueOf(one) - hueOf(other));
  return Math.min(turn, 360 - turn);
}

/** A colour that is too near an earlier one gives way to the palette's furthest from all the others. */
export function keptApart(colours: readonly string[]): string[] {
  const apart = [...colours];
  const gap = (colour: string, others: string[]) =>
    Math.min(...others.map((other) => distance(colour, other)));
  colours.forEach((colour, at) => {
    if (gap(colour, apart.slice(0, at)) >= TOO_NEAR) return;
    const others = apart.filter((_, place) => place !== at);
    apart[at] = [colour, ...palette].reduce((best, next) =>
      gap(next, others) > gap(best, others) ? next : best,
    );
  });
  return apart;
}
