import type { Confusion } from '../evaluation/confusion';
import { sum } from '../sum';
import { count } from '../words/format';
import { escaped } from '../words/html';

/** Up to so many categories the columns carry names, then numbers; after that the cells have room only for a shade. */
const MOST_NAMED = 4;
const MOST_NUMBERED = 26;
/** Past this a matrix no longer fits on a page. */
export const MOST_DRAWN = 100;

function shade(share: number, isRight: boolean): string {
  if (share === 0) return 'background:#f6f7f9;color:#5b6170';
  const opacity = (0.12 + 0.48 * Math.sqrt(share)).toFixed(2);
  return `background:rgb(${isRight ? '68 83 201' : '213 94 0'}/${opacity})`;
}

export function matrixHtml(caption: string, classes: string[], confusion: Confusion): string {
  const look =
    classes.length <= MOST_NAMED ? 'named' : classes.length <= MOST_NUMBERED ? 'numbered' : 'shaded';
  const heading = (name: string, at: number) =>
    look === 'named' ? escaped(name) : look === 'numbered' || (at + 1) % 5 === 0 ? at + 1 : '';
  const lines = confusion.map((cells, actual) => {
    const support = sum(cells);
    const name = look === 'named' ? classes[actual] : `${classes[actual]} (${actual + 1})`;
    const drawn = cells.map(
      (rows, predicted) =>
        `<td style="${shade(rows && rows / support, actual === predicted)}">${look === 'shaded' ? '' : count(rows)}</td>`,
    );
    return `<tr><th scope="row">${escaped(name)}</th>${drawn.join('')}</tr>`;
  });
  const headings = classes.map((name, at) => `<th scope="col">${heading(name, at)}</th>`).join('');
  return `<figure class="${look}"><figcaption>${escaped(caption)}</figcaption><table>
<thead><tr><th>Predicted:</th>${headings}</tr></thead>
<tbody>${lines.join('\n')}</tbody></table></figure>`;
}
