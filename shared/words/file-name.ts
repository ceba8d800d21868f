/** Without the signs that some system refuses in a file's name, or that would lead to another folder. */
export const safeFileName = (name: string): string => name.replace(/[\p{Cc}\\/:*?"<>|]+/gu, ' ').trim();
