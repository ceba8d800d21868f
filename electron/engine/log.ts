import { appendFileSync, renameSync, statSync } from 'node:fs';
import { join } from 'node:path';

const MOST_BYTES = 1_000_000;

export const logPath = (dataFolder: string): string => join(dataFolder, 'pigeonhole.log');

interface Described {
  name: string;
  message: string;
  stack?: string;
  code?: unknown;
}

/** A frame of a stack ends in a script, a line and a column. Its folders may hold the browser host's token. */
const FRAME = /^(?: {4}at (?:([\w$.<> ]+) \()?|([\w$.]*)@).*?([\w.-]+:\d+:\d+)\)?$/;
const LONGEST_FRAME = 1000;

/** An error's kind, and its place in our code. Its message is left out, since it may quote a cell. */
export function traceOfError({ name, message, stack = '', code }: Described): string {
  const frames = stack
    .replace(message, '')
    .split('\n')
    .flatMap((line) => {
      const [, inChrome, inOthers, place] = (line.length < LONGEST_FRAME && FRAME.exec(line)) || [];
      return place ? `    at ${place} ${inChrome ?? inOthers ?? ''}`.trimEnd() : [];
    });
  const kind = [name, code].filter((word) => typeof word === 'string' && /^[\w$-]{1,60}$/.test(word));
  return [kind.join(' '), ...frames].join('\n');
}

export const traceOf = (fault: unknown): string =>
  fault instanceof Error ? traceOfError(fault) : typeof fault;

export function logTo(dataFolder: string): (entry: string) => void {
  const path = logPath(dataFolder);
  return (entry) => {
    try {
      appendFileSync(path, `${new Date().toISOString()} ${entry}\n`, { mode: 0o600 });
      if (statSync(path).size > MOST_BYTES) renameSync(path, `${path}.old`);
    } catch {
      // A full disk is often the very problem being logged.
    }
  };
}

export function logFault(dataFolder: string, what: string, fault: unknown): void {
  logTo(dataFolder)(`${what}: ${traceOf(fault)}`);
}
