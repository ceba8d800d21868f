/** Cut points for up to so many bands of about equal numbers of rows, rounded as far as that allows. */
export function suggestBands(values: Float64Array, bands: number): number[] {
  const sorted = values.filter((value) => !Number.isNaN(value)).sort();
  const at = (share: number) => sorted[Math.min(sorted.length - 1, Math.floor(share * sorted.length))];
  const cuts = Array.from({ length: bands - 1 }, (_, index) => {
    const [low, exact, high] = [0.9, 1, 1.1].map((step) => at((index + step) / bands));
    for (let digits = 1; digits < 15; digits++) {
      const rounded = Number(exact.toPrecision(digits));
      if (rounded >= low && rounded <= high) return rounded;
    }
    return exact;
  });
  // Where most rows hold the lowest value, the first cut is the next one up.
  const aboveLowest = sorted.find((value) => value > sorted[0]);
  return aboveLowest === undefined ? [] : [...new Set(cuts.map((cut) => Math.max(cut, aboveLowest)))];
}
