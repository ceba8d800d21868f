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

export const paletteColour = (place: number | undefined): string =>
  place === undefined ? NO_CATEGORY : palette[place % palette.length];

/** A #rrggbb colour with an opacity from 0 to 1. */
export const faded = (colour: string, opacity: number): string =>
  colour +
  Math.round(opacity * 255)
    .toString(16)
    .padStart(2, '0');
