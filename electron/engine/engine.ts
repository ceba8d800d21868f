import { type EngineEvent, type Events, type MessageName, messages } from '@shared/messages';
import { type Outcome, Problem, settle } from '@shared/problem';
import { RecentFiles } from './files/recent';
import { Tickets } from './files/tickets';
import { handlers } from './handlers';
import type { Jobs } from './jobs';
import { logTo, traceOf } from './log';
import type { FromEngine } from './protocol';
import type { Session } from './session';

/** Answers the page's messages about the one open project. */
export class Engine {
  readonly tickets = new Tickets();
  readonly recent: RecentFiles;
  readonly log: (entry: string) => void;
  private open: Session | null = null;
  private shownInWindow = '';

  constructor(
    readonly dataFolder: string,
    readonly jobs: Jobs,
    private readonly post: (message: FromEngine) => void,
  ) {
    this.recent = new RecentFiles(dataFolder);
    this.log = logTo(dataFolder);
    this.announce(true);
  }

  get current(): Session | null {
    return this.open;
  }

  get session(): Session {
    if (!this.open) throw new Problem('no-project', 'Open a spreadsheet or a project first.');
    return this.open;
  }

  ask(name: string, input: unknown): Promise<Outcome<unknown>> {
    return settle(
      async () => {
        const parsed = Object.hasOwn(messages, name) && messages[name as MessageName].input.safeParse(input);
        if (!parsed || !parsed.success)
          throw new Problem('bad-message', 'Pigeonhole could not make sense of that request.');
        const handler = handlers[name as MessageName] as (input: unknown, engine: Engine) => unknown;
        return (await handler(parsed.data, this)) ?? null;
      },
      (fault) => this.log(`${name}: ${traceOf(fault)}`),
    );
  }

  emit<Name extends keyof Events>(name: Name, value: Events[Name]): void {
    this.post({ type: 'event', event: { name, value } as EngineEvent });
  }

  /** Puts another project, or none, in place of the open one. */
  replace(session: Session | null): void {
    this.jobs.cancel();
    this.open = session;
    session?.onChange(() => {
      if (this.open === session) this.announce(false);
    });
    this.announce(true);
  }

  /** Tells the page and the window how the open project stands. */
  announce(filesChanged: boolean): void {
    this.emit('project', this.open?.describe() ?? null);
    const state = { projectName: this.open?.name ?? null, unsaved: this.open?.unsaved ?? false };
    const shown = JSON.stringify(state);
    if (!filesChanged && shown === this.shownInWindow) return;
    this.shownInWindow = shown;
    this.post({ type: 'window', state: { ...state, recent: this.recent.list() } });
  }
}
