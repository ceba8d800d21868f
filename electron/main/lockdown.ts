/** What no page of ours may do, whichever window it is in. */
import { app, type Session, type WebContents } from 'electron';
import { isPageUrl } from './page-protocol';

/** Copying a table or a chart is the one thing that needs a permission. */
const isAllowed = (permission: string): boolean => permission === 'clipboard-sanitized-write';

const staysOnThisComputer = (url: string): boolean =>
  isPageUrl(url) || /^(pigeonhole|data|blob|devtools):/.test(url);

function restrictSession(session: Session): void {
  session.setPermissionCheckHandler((_contents, permission) => isAllowed(permission));
  session.setPermissionRequestHandler((_contents, permission, answer) => answer(isAllowed(permission)));
  session.webRequest.onBeforeRequest(({ url }, answer) => answer({ cancel: !staysOnThisComputer(url) }));
  // The spell checker would download its dictionaries.
  session.setSpellCheckerEnabled(false);
  session.setSpellCheckerLanguages([]);
}

function restrictContents(contents: WebContents): void {
  contents.setWindowOpenHandler(() => ({ action: 'deny' }));
  contents.on('will-attach-webview', (event) => event.preventDefault());
  contents.on('will-navigate', (event) => {
    const isReload = event.url === contents.getURL();
    if (!isReload) event.preventDefault();
  });
}

/** Must run before the app is ready. */
export function lockDown(): void {
  app.on('session-created', restrictSession);
  app.on('web-contents-created', (_event, contents) => restrictContents(contents));
}
