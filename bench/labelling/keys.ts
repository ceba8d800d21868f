/** Times the real window, so it runs as a journey. `npm run bench -- keys chromium` takes the browser host. */
import { execFileSync } from 'node:child_process';
import { dataFile } from '../frame/files';

export function run([host = 'electron']: string[]): void {
  const playwright = [
    'node_modules/@playwright/test/cli.js',
    'test',
    '--config=bench/labelling',
    `--project=${host}`,
  ];
  const env = { ...process.env, BENCH_MESSAGES: dataFile('banking77_train.csv') };
  execFileSync(process.execPath, playwright, { env, stdio: 'inherit' });
}
