/** Explain's curves and combinations as they stand in the report, which runs no script. */
import { inputTitle } from '../effects/inputs';
import { type CombinationPicture, shadeOf } from '../explanation/combinations/pictures';
import { lineName, linesTitle } from '../explanation/combinations/words';
import type { Curves } from '../explanation/curves/curves';
import { placeText, swingsOf } from '../explanation/curves/words';
import { chance, percent, quoted, shortened } from '../words/format';
import { escaped } from '../words/html';

const [WIDTH, HEIGHT] = [380, 170];
const MARGIN = { left: 36, right: 30, top: 8, bottom: 22 };
const INK = '68 83 201';
/** Along categories, each value has a line of its own. */
const LINE_HEIGHT = 14;
const NAME_ROOM = 130;

const text = (x: number, y: number, anchor: string, words: string) =>
  `<text x="${x.toFixed(1)}" y="${y.toFixed(1)}" text-anchor="${anchor}">${escaped(words)}</text>`;

const line = (x1: number, y1: number, x2: number, y2: number, look: string) =>
  `<path d="M${x1.toFixed(1)} ${y1.toFixed(1)}L${x2.toFixed(1)} ${y2.toFixed(1)}" ${look}/>`;

const GRID = 'stroke="#e3e5ea"';
const tickShares = (top: number) => [0, top / 2, top];

function alongNumber(curves: Curves, index: number, top: number): [height: number, marks: string[]] {
  const { predicted } = curves;
  const [first, last] = [predicted[0].x, predicted[predicted.length - 1].x];
  const across = (x: number) =>
    MARGIN.left + ((x - first) / (last - first)) * (WIDTH - MARGIN.left - MARGIN.right);
  const up = (share: number) =>
    HEIGHT - MARGIN.bottom - (share / top) * (HEIGHT - MARGIN.top - MARGIN.bottom);
  const through = (key: 'shares' | 'low' | 'high') =>
    predicted.map((point) => `${across(point.x).toFixed(1)},${up(point[key][index]).toFixed(1)}`);
  const middle = predicted.find(({ x }) => x >= (first + last) / 2)?.x ?? last;
  const ticks = across(last) - across(middle) > 70 ? [first, middle, last] : [first, last];
  return [
    HEIGHT,
    [
      ...tickShares(top).flatMap((share) => [
        line(across(first), up(share), across(last), up(share), GRID),
        text(MARGIN.left - 4, up(share) + 3, 'end', percent(share)),
      ]),
      `<polygon points="${[...through('high'), ...through('low').reverse()].join(' ')}" fill="rgb(${INK}/.18)"/>`,
      `<polyline points="${through('shares').join(' ')}" fill="none" stroke="rgb(${INK})" stroke-width="2"/>`,
      ...ticks.map((x) => text(across(x), HEIGHT - 8, 'middle', placeText(curves, x))),
    ],
  ];
}

function alongCategories(
  { predicted, levels }: Curves,
  index: number,
  top: number,
): [height: number, marks: string[]] {
  const bottom = MARGIN.top + predicted.length * LINE_HEIGHT;
  const across = (share: number) => NAME_ROOM + (share / top) * (WIDTH - NAME_ROOM - MARGIN.right);
  const grid = tickShares(top).flatMap((share) => [
    line(across(share), MARGIN.top, across(share), bottom, GRID),
    text(across(share), bottom + 14, 'middle', percent(share)),
  ]);
  const values = predicted.flatMap(({ shares, low, high }, at) => {
    const y = MARGIN.top + (at + 0.5) * LINE_HEIGHT;
    return [
      text(NAME_ROOM - 6, y + 3, 'end', shortened(levels[at], 22)),
      line(across(low[index]), y, across(high[index]), y, `stroke="rgb(${INK}/.3)" stroke-width="6"`),
      `<circle cx="${across(shares[index]).toFixed(1)}" cy="${y}" r="3" fill="rgb(${INK})"/>`,
    ];
  });
  return [bottom + MARGIN.bottom, [...grid, ...values]];
}

/** Of the category that the curve's sentence speaks of. */
export function curveHtml(curves: Curves, sentence: string): string {
  const [{ index, name }] = swingsOf(curves);
  const top = Math.max(0.2, Math.ceil(5 * Math.max(...curves.predicted.map(({ high }) => high[index]))) / 5);
  const [height, marks] = (curves.scale === 'category' ? alongCategories : alongNumber)(curves, index, top);
  const caption = escaped(`Probability of ${quoted(name)} by ${inputTitle(curves)}`);
  return `<figure class="curve"><figcaption>${caption}</figcaption>
<svg viewBox="0 0 ${WIDTH} ${height}" role="img" aria-label="${caption}" font-size="10" fill="#5b6170">${marks.join('')}</svg>
<p>${escaped(sentence)}</p></figure>`;
}

export function combinationHtml(picture: CombinationPicture, title: string, sentence: string): string {
  const { inputs, across, lines } = picture;
  const rows = lines.map((own) => {
    const cells = own.cells.map((cell) =>
      cell
        ? `<td style="background:rgb(${INK}/${shadeOf(picture, cell.predicted).toFixed(2)})">${escaped(chance(cell.predicted))}</td>`
        : '<td></td>',
    );
    return `<tr><th scope="row">${escaped(lineName(own))}</th>${cells.join('')}</tr>`;
  });
  const headings = across.map(({ onAxis }) => `<th scope="col">${escaped(onAxis)}</th>`).join('');
  return `<figure class="combination"><figcaption>${escaped(title)}</figcaption><table>
<thead><tr><td></td><th colspan="${across.length}">${escaped(inputTitle(inputs[0]))}</th></tr>
<tr><th>${escaped(linesTitle(picture))}</th>${headings}</tr></thead>
<tbody>${rows.join('\n')}</tbody></table><p>${escaped(sentence)}</p></figure>`;
}
