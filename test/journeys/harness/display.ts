/** Windows on one display share its keyboard focus and its clipboard, so each worker gets a display of its own. */
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';

/** With PWDEBUG set, windows open on the real display, to be watched. */
export const hasVirtualDisplays =
  process.platform === 'linux' && !process.env.PWDEBUG && !spawnSync('Xvfb', ['-help']).error;

/** Whatever this process starts during `work` opens its windows on a new virtual display. */
export async function onVirtualDisplay(work: () => Promise<void>) {
  const options = ['-displayfd', '1', '-screen', '0', '1600x1000x24', '-nolisten', 'tcp', '-noreset'];
  const server = spawn('Xvfb', options, { stdio: ['ignore', 'pipe', 'ignore'] });
  const ended = once(server, 'exit');
  const number = await Promise.race([once(server.stdout, 'data'), ended.then(() => null)]);
  if (!number) throw new Error('Xvfb did not start');
  process.env.DISPLAY = `:${String(number).trim()}`;
  delete process.env.WAYLAND_DISPLAY;
  delete process.env.XDG_SESSION_TYPE;
  try {
    await work();
  } finally {
    server.kill();
    await ended;
  }
}
