/** A cell may hold control characters, and Word refuses a file with one. */
export const xmlSafe = (text: string): string => text.replace(/[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, ' ');
