/** Every earlier fit was of the plain model, and stays so when it is restored. The next new fit is automatic. */
import type { Migration } from './migration';

export const fitsWerePlain: Migration = ({ fits, fitSettings }) => {
  if (fitSettings) Object.assign(fitSettings, { plain: false });
  for (const fit of (fits as Map<number, { settings: object }> | undefined)?.values() ?? [])
    fit.settings = { ...fit.settings, plain: true };
};
