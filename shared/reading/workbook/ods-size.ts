import { strFromU8, unzipSync } from 'fflate';
import { limits } from '../../limits';
import { count } from '../../words/format';
import type { SheetFile } from '../file-format';
import { tooLarge } from '../grid';

/** Counts the filled cells before the library spells out every repeat. */
export function checkOdsSize({ name, bytes }: SheetFile): void {
  const content = strFromU8(
    unzipSync(bytes, { filter: (entry) => entry.name === 'content.xml' })['content.xml'],
  );
  let [cells, rowRepeats] = [0, 1];
  for (const [, tag, attributes] of content.matchAll(/table-(row|cell)\b([^<>]*)/g)) {
    const repeats = Number(/-repeated\s*=\s*["'](\d+)/.exec(attributes)?.[1] ?? 1);
    if (tag === 'row') rowRepeats = repeats;
    else if (attributes.includes('value') || (attributes !== '' && !attributes.endsWith('/')))
      cells += rowRepeats * repeats;
    if (cells > limits.unstreamedCells) {
      throw tooLarge(
        name,
        `more than ${count(limits.unstreamedCells)} cells`,
        'Save it as CSV or xlsx, which may be larger.',
      );
    }
  }
}
