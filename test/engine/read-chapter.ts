import { readFileSync } from 'node:fs';
import { strFromU8, unzipSync } from 'fflate';

/** A line for each paragraph, and the charts' XML. */
export function readChapter(path: string) {
  const parts = Object.entries(unzipSync(readFileSync(path)));
  const partsLike = (name: RegExp) =>
    parts.filter(([own]) => name.test(own)).map(([, bytes]) => strFromU8(bytes));
  const [xml] = partsLike(/^word\/document\.xml$/);
  const text = xml
    .replaceAll('</w:p>', '\n')
    .replace(/<[^>]*>/g, '')
    .replaceAll('&lt;', '<')
    .replaceAll('&gt;', '>')
    .replaceAll('&quot;', '"');
  return { xml, text, charts: partsLike(/^word\/charts\/[^/]*\.xml$/) };
}
