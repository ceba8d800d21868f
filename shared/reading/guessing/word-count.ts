const LONGEST_COUNTED = 300;
const unspaced =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/gu;

/** Roughly. In scripts that use no spaces, two letters count as a word. */
export function wordCount(text: string): number {
  const start = text.slice(0, LONGEST_COUNTED);
  const spaced = start.replace(unspaced, '');
  return (spaced.match(/\S+/g)?.length ?? 0) + (start.length - spaced.length) / 2;
}
