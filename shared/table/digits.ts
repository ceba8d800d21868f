/** Looks at single signs. A column may hold a million different amounts, times or IDs, which these spare a pattern each. */

/** NaN unless the sign is one of 0 to 9. */
export function digitAt(text: string, at: number): number {
  const digit = text.charCodeAt(at) - 48;
  return digit >= 0 && digit <= 9 ? digit : NaN;
}

export function isDigitAt(text: string, at: number): boolean {
  if (at < 0 || at >= text.length) return false;
  const code = text.charCodeAt(at);
  return code >= 48 && code <= 57;
}

export const endsInDigit = (text: string): boolean => isDigitAt(text, text.length - 1);
