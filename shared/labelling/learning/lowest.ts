/** The positions of the `count` lowest values, lowest first. Of equal values the earlier comes first. */
export function lowest(values: Float32Array, count: number): number[] {
  const bound = count < values.length ? values.slice().sort()[count - 1] : Infinity;
  const found: number[] = [];
  for (let at = 0; at < values.length; at++) if (values[at] <= bound) found.push(at);
  return found.sort((a, b) => values[a] - values[b] || a - b).slice(0, count);
}
