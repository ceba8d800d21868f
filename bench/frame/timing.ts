interface Timed<T> {
  seconds: number;
  value: T;
}

/** The fastest of up to `runs` runs. No run starts after `budget` seconds. bench/frame/peer.py has the same rule. */
export async function fastest<T>(work: () => T | Promise<T>, runs = 5, budget = 5): Promise<Timed<T>> {
  const first = performance.now();
  let seconds = Infinity;
  for (let run = 1; ; run++) {
    const began = performance.now();
    const value = await work();
    seconds = Math.min(seconds, (performance.now() - began) / 1000);
    if (run === runs || performance.now() - first > 1000 * budget) return { seconds, value };
  }
}
