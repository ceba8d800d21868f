/** Whole-number weights were counts unless declared otherwise, and stay so without a question. */
import type { Migration } from './migration';

interface Settings {
  weight: unknown;
  surveyWeights: unknown;
}

const declared = (settings: Settings) => ({
  ...settings,
  countWeights: settings.weight !== null && !settings.surveyWeights,
});

export const wholeWeightsWereCounts: Migration = (parts) => {
  if (parts.fitSettings) parts.fitSettings = declared(parts.fitSettings as Settings);
  for (const fit of (parts.fits as Map<number, { settings: Settings }> | undefined)?.values() ?? [])
    fit.settings = declared(fit.settings);
};
