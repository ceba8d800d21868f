import { appendFileSync } from 'node:fs';
import { join } from 'node:path';

/** Where a fault happened. An error's message is left out, since it may quote a cell. */
export function traceOf(fault: unknown): string {
  if (!(fault instanceof Error)) return typeof fault;
  const stack = fault.stack ?? '';
  const afterMessage = stack.slice(stack.indexOf(fault.message) + fault.message.length);
  const frames = afterMessage.split('\n').filter((line) => /^ {4}at /.test(line));
  return [fault.name, ...frames].join('\n');
}

export function logTo(dataFolder: string): (entry: string) => void {
  return (entry) => {
    try {
      appendFileSync(join(dataFolder, 'pigeonhole.log'), `${new Date().toISOString()} ${entry}\n`);
    } catch {
      // A full disk is often the very problem being logged.
    }
  };
}
