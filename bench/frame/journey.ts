import { execFileSync } from 'node:child_process';

/** Runs bench/…/NAME.journey.ts in the real window, or with the host `chromium` in a browser. */
export function runJourney(name: string, host: string, env: Record<string, string>): void {
  const words = [
    'node_modules/@playwright/test/cli.js',
    'test',
    `${name}.journey`,
    '--config=bench',
    `--project=${host}`,
  ];
  execFileSync(process.execPath, words, { env: { ...process.env, ...env }, stdio: 'inherit' });
}
