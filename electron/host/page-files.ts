/** The built page, as both hosts serve it. */
import { readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';

/** Inline styles can fetch nothing under this policy, and the component library needs them. */
const pagePolicy = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data: blob:",
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

export const safetyHeaders = {
  'Content-Security-Policy': pagePolicy,
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Resource-Policy': 'same-origin',
  'Referrer-Policy': 'no-referrer',
  'X-Content-Type-Options': 'nosniff',
  'Cache-Control': 'no-store',
};

const contentTypes = new Map([
  ['.html', 'text/html; charset=utf-8'],
  ['.js', 'text/javascript; charset=utf-8'],
  ['.css', 'text/css; charset=utf-8'],
  ['.svg', 'image/svg+xml'],
  ['.png', 'image/png'],
]);

/** `path` is a URL's, below the page's root. Null for anything but a file of the page. */
export async function pageFile(path: string): Promise<{ type: string; body: Buffer } | null> {
  const name = path || 'index.html';
  const type = contentTypes.get(extname(name));
  if (!type || !/^(assets\/)?[\w.-]+$/.test(name)) return null;
  const body = await readFile(join(__dirname, '..', 'renderer', name)).catch(() => null);
  return body && { type, body };
}
