import { app, protocol } from 'electron';
import { pageFile, safetyHeaders } from '../host/page-files';

const SCHEME = 'pigeonhole';

/** `npm run dev` serves the page itself, for hot reload. */
const devServer = app.isPackaged ? undefined : process.env.ELECTRON_RENDERER_URL;

export const pageUrl = devServer ? `${devServer}/` : `${SCHEME}://app/`;

export const isPageUrl = (url: string): boolean => url.replace(/^ws:/, 'http:').startsWith(pageUrl);

/** Must run before the app is ready. */
export function registerPageScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, supportFetchAPI: true } },
  ]);
}

export function servePage(): void {
  protocol.handle(SCHEME, async ({ url }) => {
    const file = isPageUrl(url) ? await pageFile(new URL(url).pathname.slice(1)) : null;
    if (!file) return new Response('Not found', { status: 404 });
    return new Response(new Uint8Array(file.body), {
      headers: { ...safetyHeaders, 'Content-Type': file.type },
    });
  });
}
