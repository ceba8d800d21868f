/** A list was cut at every separator, but a name may hold one. The longest run of pieces that is a name is taken. */
export function rejoinNames(
  pieces: string[],
  separator: string,
  isName: (text: string) => boolean,
): string[] {
  const names: string[] = [];
  for (let from = 0; from < pieces.length;) {
    let to = pieces.length;
    while (to > from + 1 && !isName(pieces.slice(from, to).join(separator))) to--;
    names.push(pieces.slice(from, to).join(separator));
    from = to;
  }
  return names;
}
