import type { Migration } from './migration';

interface EarlierFit {
  outcomes: unknown;
  comparison: { lead: object | null } | null;
}

/** A fit had one lead, of multinomial over one-vs-rest. Its verdict follows from that lead, so it is not kept. */
export const outcomesToCandidates: Migration = (parts) => {
  const fits = (parts.fits ?? new Map()) as Map<number, unknown>;
  for (const [number, fit] of fits) {
    const { outcomes, comparison, ...others } = fit as EarlierFit;
    const leads = comparison?.lead ? [{ ...comparison.lead, first: 0, second: 1 }] : [];
    fits.set(number, {
      ...others,
      candidates: outcomes,
      comparison: comparison && { ...comparison, leads, baselines: [] },
    });
  }
};
