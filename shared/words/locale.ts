/**
 * The locale of figures and dates. Sentences are made in the page, the engine and its jobs, whose runtimes may each
 * have another default, so each thread is told the host's once, as it starts.
 */
let chosen: string | undefined;

/**
 * A system may add settings to its locale. macOS writes "en-US@rg=dezzzz" for English with Germany's figures and dates.
 * Where the runtime does not know that language in that region, the region's own language has its formats.
 */
function languageTagOf(systemLocale: string): string {
  const tag = systemLocale.split('@')[0].replaceAll('_', '-');
  const region = /[@;-]rg[=-]([a-z]{2})/i.exec(systemLocale)?.[1].toUpperCase();
  if (!region) return tag;
  const moved = new Intl.Locale(tag, { region }).baseName;
  if (new Intl.NumberFormat(moved).resolvedOptions().locale === moved) return moved;
  const { numberingSystem } = new Intl.NumberFormat(tag).resolvedOptions();
  const { language } = new Intl.Locale('und', { region }).maximize();
  return new Intl.Locale(language, { region, numberingSystem }).toString();
}

/** Without a locale, or with one that names no language, the runtime's default holds. */
export function adoptLocale(systemLocale: string | undefined): void {
  try {
    chosen = Intl.NumberFormat.supportedLocalesOf(systemLocale ? languageTagOf(systemLocale) : []).at(0);
  } catch {
    chosen = undefined;
  }
}

export const locale = (): string => (chosen ??= new Intl.NumberFormat().resolvedOptions().locale);
