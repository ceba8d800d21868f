import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { dirname } from 'node:path';
import type { Launch } from './driver';

/** Runs `pigeonhole --browser`, built here or installed elsewhere, and reads the address that it prints. */
export async function startServer({ file, env }: Launch) {
  const command = process.env.PIGEONHOLE_COMMAND ?? 'out/node/cli.js';
  // A server that is killed cannot remove its downloads, so they go where the test cleans up.
  const temporary = dirname(env.PIGEONHOLE_DATA);
  const server = spawn(process.execPath, [command, '--browser', ...(file ? [file] : [])], {
    env: { ...env, BROWSER: 'none', TMPDIR: temporary, TEMP: temporary },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const ended = once(server, 'exit');
  const [line] = await Promise.race([once(server.stdout, 'data'), ended]);
  const address = /http:\S+/.exec(String(line))?.[0];
  if (!address) throw new Error(`The browser host did not start: ${line}`);
  return { server, ended, address };
}
