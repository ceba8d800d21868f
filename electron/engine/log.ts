import { appendFileSync, renameSync, statSync } from 'node:fs';
import { join } from 'node:path';

const MOST_BYTES = 1_000_000;

export const logPath = (dataFolder: string): string => join(dataFolder, 'pigeonhole.log');

/** Where a fault happened. An error's message is left out, since it may quote a cell. */
export function traceOf(fault: unknown): string {
  if (!(fault instanceof Error)) return typeof fault;
  const stack = fault.stack ?? '';
  const afterMessage = stack.slice(stack.indexOf(fault.message) + fault.message.length);
  const frames = afterMessage.split('\n').filter((line) => /^ {4}at /.test(line));
  return [fault.name, ...frames].join('\n');
}

export function logTo(dataFolder: string): (entry: string) => void {
  const path = logPath(dataFolder);
  return (entry) => {
    try {
      appendFileSync(path, `${new Date().toISOString()} ${entry}\n`);
      if (statSync(path).size > MOST_BYTES) renameSync(path, `${path}.old`);
    } catch {
      // A full disk is often the very problem being logged.
    }
  };
}

export function logFault(dataFolder: string, what: string, fault: unknown): void {
  logTo(dataFolder)(`${what}: ${traceOf(fault)}`);
}
