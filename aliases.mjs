import { fileURLToPath } from 'node:url';

const folder = (path) => fileURLToPath(new URL(path, import.meta.url));

/** The import prefixes of tsconfig.json, for the bundler and the test runner. */
export const alias = {
  '@shared': folder('shared'),
  '@engine': folder('electron/engine'),
  '@renderer': folder('renderer'),
};
