#!/usr/bin/env node
import { Command } from 'commander';
import { Problem } from '@shared/problem';
import { description, version } from '../../package.json';
import { printMessage, printProgress } from './output';
import { subcommands } from './subcommands';

async function buildProgram(words: string[]): Promise<Command> {
  const program = new Command('pigeonhole')
    .description(description)
    .version(version)
    .helpCommand(true)
    .enablePositionalOptions()
    .configureOutput({ outputError: (message, write) => write(asSentence(message)) });

  // Only the subcommand in use is loaded, which keeps start-up short.
  const inUse = words[0] === 'help' ? words[1] : words[0];
  for (const { name, summary, load } of subcommands) {
    const command = program.command(name).description(summary);
    if (name === inUse) (await load()).define(command);
  }

  // Words after the first pass through, so that a mistyped subcommand is named rather than its options.
  return program
    .passThroughOptions()
    .usage('[--browser] [file] | <command> [options]')
    .argument('[file...]', 'a spreadsheet or a project to open in the app')
    .option('--browser', 'open the app in a web browser instead of its own window')
    .action(async (given: string[], options: { browser?: boolean }) => {
      const { openApp } = await import('./open-app');
      const files = given.filter((word) => word !== '--browser');
      await openApp(files, options.browser ?? files.length < given.length);
    });
}

/** Commander words its refusals as "error: unknown option". */
const asSentence = (message: string): string =>
  message.replace(/^error: (.)/, (_, first: string) => first.toUpperCase());

function fail(error: unknown): void {
  const cause = error instanceof Error ? error.message : String(error);
  printProgress('');
  printMessage(error instanceof Problem ? cause : `Pigeonhole ran into a fault of its own: ${cause}`);
  if (process.env.PIGEONHOLE_DEBUG) console.error(error);
  process.exit(1);
}

// A reader such as `head` closes the pipe once it has seen enough.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code === 'EPIPE') process.exit(0);
  fail(new Problem('cannot-write', `The output could not be written (${error.message}).`));
});

buildProgram(process.argv.slice(2))
  .then((program) => program.parseAsync())
  .catch(fail);
