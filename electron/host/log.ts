import { appendFileSync, renameSync, statSync } from 'node:fs';
import { join } from 'node:path';

const MOST_BYTES = 1_000_000;

export const logPath = (dataFolder: string): string => join(dataFolder, 'pigeonhole.log');

/** An error's message may quote a cell, so only its kind, its code and its place in our code are kept. */
function describe(fault: unknown): string {
  if (!(fault instanceof Error)) return '';
  const code = 'code' in fault ? ` ${String(fault.code)}` : '';
  const lines = (fault.stack ?? '').replace(fault.message, '').split('\n');
  return [`: ${fault.name}${code}`, ...lines.filter((line) => line.startsWith('    at '))].join('\n');
}

/** Adds an entry to the log. `what` must hold nothing from a sheet. */
export function log(dataFolder: string, what: string, fault?: unknown): void {
  if (process.env.PIGEONHOLE_DEBUG) console.error(what, fault ?? '');
  const path = logPath(dataFolder);
  try {
    appendFileSync(path, `${new Date().toISOString()} ${what}${describe(fault)}\n`);
    if (statSync(path).size > MOST_BYTES) renameSync(path, `${path}.old`);
  } catch {
    // A full disk must not turn one fault into two.
  }
}
