/** Runs Playwright with the given arguments, on a virtual display where Linux has no real one. */
import { spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';

const playwright = [process.execPath, createRequire(import.meta.url).resolve('@playwright/test/cli'), 'test'];
const headless = process.platform === 'linux' && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY;
const virtual = headless && !spawnSync('xvfb-run', ['--help']).error;
const wrapper = virtual ? ['xvfb-run', '--auto-servernum', '--server-args=-screen 0 1600x1000x24'] : [];

const [program, ...words] = [...wrapper, ...playwright, ...process.argv.slice(2)];
process.exit(spawnSync(program, words, { stdio: 'inherit' }).status ?? 1);
