import { type EngineEvent, type Events, type MessageName, messages } from '@shared/messages';
import type { LeftWork, OpenProject } from '@shared/messages/project';
import { type Outcome, Problem, settle } from '@shared/problem';
import { quoted } from '@shared/words/format';
import { RecentFiles } from './files/recent';
import { ChosenFiles } from './files/chosen-files';
import { handlers } from './handlers';
import type { Jobs } from './jobs';
import { logTo, traceOf } from './log';
import { AddedEncoders } from './meaning/added-encoders';
import { BackgroundReading } from './meaning/background-reading';
import type { FromEngine } from './protocol';
import { Journal } from './recovery/journal';
import { RecoveryFolder } from './recovery/recovery-folder';
import type { Session } from './session';

/** The next project, or none. A recovered one brings the folder of its journal. */
interface Loaded {
  session: Session | null;
  journal?: string;
}

/** Answers the page's messages about the one open project. */
export class Engine {
  readonly chosenFiles = new ChosenFiles();
  readonly recent: RecentFiles;
  readonly encoders: AddedEncoders;
  readonly recovery: RecoveryFolder;
  readonly log: (entry: string) => void;
  /** Of the open project's texts. */
  reading: BackgroundReading | null = null;
  private opened: { session: Session; journal: Journal } | null = null;
  private opens = 0;
  /** Done once every change so far is on the disk, and the page has been told. */
  private told: Promise<unknown> = Promise.resolve();
  private shownInWindow = '';

  constructor(
    readonly dataFolder: string,
    readonly jobs: Jobs,
    private readonly post: (message: FromEngine) => void,
  ) {
    this.recent = new RecentFiles(dataFolder);
    this.encoders = new AddedEncoders(dataFolder);
    this.recovery = new RecoveryFolder(dataFolder);
    this.log = logTo(dataFolder);
    // The page is not told: after a restart it still knows which project to ask for.
    this.showInWindow(true);
  }

  get current(): Session | null {
    return this.opened?.session ?? null;
  }

  get session(): Session {
    if (!this.opened) throw new Problem('no-project', 'Open a spreadsheet or a project first.');
    return this.opened.session;
  }

  /** The answer to a message that changed the project waits until the journal has the change. */
  async ask(name: string, input: unknown): Promise<Outcome<unknown>> {
    const before = this.told;
    const outcome = await settle(
      async () => {
        const parsed = Object.hasOwn(messages, name) && messages[name as MessageName].input.safeParse(input);
        if (!parsed || !parsed.success)
          throw new Problem('bad-message', 'Pigeonhole could not make sense of that request.');
        const handler = handlers[name as MessageName] as (input: unknown, engine: Engine) => unknown;
        return (await handler(parsed.data, this)) ?? null;
      },
      (fault) => this.log(`${name}: ${traceOf(fault)}`),
    );
    if (this.told !== before) await this.told;
    return outcome;
  }

  emit<Name extends keyof Events>(name: Name, value: Events[Name]): void {
    this.post({ type: 'event', event: { name, value } as EngineEvent });
  }

  /**
   * Puts what `load` gives in place of the open project, unless a later call has overtaken this one, or there is
   * unsaved work from after the revision `seen`.
   */
  async open(seen: number | undefined, load: (stillWanted: () => void) => Promise<Loaded>): Promise<void> {
    const turn = ++this.opens;
    const revision = seen ?? this.current?.revision;
    const stillWanted = () => {
      if (turn !== this.opens) throw new Problem('cancelled', 'Cancelled.');
    };
    this.jobs.cancel('read');
    try {
      const loaded = await load(stillWanted);
      stillWanted();
      const { current } = this;
      if (current?.unsaved && current.revision !== revision)
        throw new Problem(
          'edited-meanwhile',
          `${quoted(current.name)} has changed meanwhile, and stays open.`,
        );
      this.replace(loaded);
      await this.told;
    } finally {
      if (turn === this.opens) this.emit('preview', null);
    }
  }

  describe(): OpenProject | null {
    return this.opened && withTrouble(this.opened.session.describe(), this.opened.journal);
  }

  async journalled(): Promise<void> {
    await this.opened?.journal.catchUp();
  }

  async leftWork(): Promise<LeftWork[]> {
    await this.told;
    return this.recovery.sweep();
  }

  /** Tells the page and the window how the open project stands now, once the journal has that too. */
  announce(filesChanged: boolean, ready = this.opened?.journal.catchUp()): void {
    const { opened } = this;
    const described = opened?.session.describe();
    this.told = Promise.all([this.told, ready]).then(() => {
      this.emit('project', opened && described ? withTrouble(described, opened.journal) : null);
      this.showInWindow(filesChanged);
    });
  }

  private replace({ session, journal: adopted }: Loaded): void {
    const old = this.opened;
    this.opened = session && { session, journal: this.startJournal(session, adopted) };
    this.jobs.cancel();
    old?.session.jobs.cancel();
    this.reading?.stop();
    for (const { id, folder } of this.encoders.list()) session?.meanings.folders.set(id, folder);
    this.reading =
      session &&
      new BackgroundReading(
        session,
        (status) => this.emit('meaning', status),
        (fault) => this.log(`Reading meaning: ${traceOf(fault)}`),
      );
    session?.onChange(() => {
      if (this.current === session) this.announce(false);
    });
    this.announce(true, old?.journal.remove() ?? Promise.resolve());
  }

  private startJournal(session: Session, adopted: string | undefined): Journal {
    const folder = this.recovery.assign(session.id, adopted);
    return new Journal(folder, session, () => this.announce(false), this.log);
  }

  private showInWindow(filesChanged: boolean): void {
    const state = { projectName: this.current?.name ?? null, unsaved: this.current?.unsaved ?? false };
    const shown = JSON.stringify(state);
    if (!filesChanged && shown === this.shownInWindow) return;
    this.shownInWindow = shown;
    this.post({ type: 'window', state: { ...state, recent: this.recent.list() } });
  }
}

function withTrouble(project: Omit<OpenProject, 'unprotected'>, { trouble }: Journal): OpenProject {
  return { ...project, unprotected: project.status === 'unsaved' ? trouble : null };
}
