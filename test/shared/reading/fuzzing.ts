/** Seeded and quick. FUZZ=200 runs that many times as long, from another seed. */
const factor = Number(process.env.FUZZ ?? 1);

export const fuzzing = (runs: number) => ({ seed: factor, numRuns: runs * factor });
