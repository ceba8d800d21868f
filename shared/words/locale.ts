/**
 * The locale of figures and dates. Sentences are made in the page, the engine and its jobs, whose runtimes may each
 * have another default, so each thread is told the host's once, as it starts.
 */
let chosen: string | undefined;

/** Without a tag, or with one that is no language tag ("en-US@posix"), the runtime's default holds. */
export function adoptLocale(tag: string | undefined): void {
  try {
    chosen = Intl.NumberFormat.supportedLocalesOf(tag ?? []).at(0);
  } catch {
    chosen = undefined;
  }
}

export const locale = (): string => (chosen ??= new Intl.NumberFormat().resolvedOptions().locale);
