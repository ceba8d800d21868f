/** The meaning of an open project's texts. It follows from the texts, so reading it is no edit and nothing to undo. */
import { basename } from 'node:path';
import type { Workspace } from '@shared/kernel/workspace';
import { limits } from '@shared/limits';
import { type EncoderName, type Meanings, type StoredMeanings, Unread } from '@shared/meaning/meanings';
import { MeaningStore } from '@shared/meaning/store';
import { Problem } from '@shared/problem';
import type { Table } from '@shared/project/table';
import type { MeaningStatus } from '@shared/messages/meaning';
import type { Column, TextColumn } from '@shared/table/column';
import type { Design } from '@shared/terms/design';
import { encodersOf } from '@shared/terms/meaning';
import { quoted } from '@shared/words/format';
import { builtInEncoder, findBuiltIn } from '../../encoder/folder';
import type { Jobs } from '../jobs';
import { ReadingQueue } from './reading-queue';

const NOT_BUILT_IN =
  'This copy of Pigeonhole was built without its encoder, so texts count by their words alone. Install it again with a connection, or choose an encoder’s folder.';

/** Those whose meaning is read. */
export const textColumnsOf = (table: Table): TextColumn[] =>
  table.names
    .filter((name) => table.kind(name) === 'text')
    .map((name) => table.column(name) as TextColumn)
    .filter(({ levels }) => levels.length <= limits.meaningTexts);

export class SessionMeanings {
  /** By the encoder's id. A project names no folder, since its file may come from anyone. */
  readonly folders = new Map<string, string>();
  readonly queue: ReadingQueue;
  /** The background reading keeps it true. */
  status: MeaningStatus = { state: 'none', encoder: builtInEncoder.name, trouble: null };
  private readonly stores = new Map<string, MeaningStore>();
  private whyNone = NOT_BUILT_IN;

  constructor(
    private readonly table: () => Table,
    private readonly jobs: Jobs,
    stored: readonly StoredMeanings[],
  ) {
    this.queue = new ReadingQueue(jobs);
    for (const each of stored) this.stores.set(each.encoder.id, new MeaningStore(each.encoder, each));
    const folder = findBuiltIn();
    if (folder) this.folders.set(builtInEncoder.id, folder);
  }

  /** The one that new work uses: the project's own, if this computer has it. */
  get encoder(): EncoderName {
    const chosen = this.table().project.encoder;
    return chosen && this.folders.has(chosen.id) ? chosen : builtInEncoder;
  }

  /** The project's own, where this computer lacks it. */
  get missing(): EncoderName | null {
    const chosen = this.table().project.encoder;
    return chosen?.id === this.encoder.id ? null : chosen;
  }

  /** For a workspace. That of `encoder` comes first. */
  get all(): Meanings[] {
    const all = [...new Set([this.storeOf(this.encoder), ...this.stores.values()])].map(({ meanings }) => ({
      ...meanings,
      isClosed: !this.folders.has(meanings.encoder.id),
    }));
    return all.some(({ isClosed, count }) => !isClosed || count > 0) ? all : [];
  }

  get canRead(): boolean {
    return this.folders.has(this.encoder.id);
  }

  unread(texts: readonly string[]): string[] {
    const store = this.storeOf(this.encoder);
    return texts.filter((text) => !store.has(text));
  }

  async read(
    texts: readonly string[],
    { encoder = this.encoder, inBackground = false } = {},
  ): Promise<Meanings> {
    const store = this.storeOf(encoder);
    if (texts.every((text) => store.has(text))) return store.meanings;
    const folder = this.folderOf(encoder);
    await this.queue.read({ store, folder, texts, inBackground }).catch((problem: unknown) => {
      if (problem instanceof Problem && problem.code === 'no-encoder') {
        this.folders.clear();
        this.whyNone = problem.message;
      }
      throw problem;
    });
    return store.meanings;
  }

  /** Every text column, where that can be done. */
  async readAll(): Promise<void> {
    const texts = textColumnsOf(this.table()).flatMap(({ levels }) => levels);
    await this.read(texts).catch((problem: unknown) => {
      if (this.canRead) throw problem;
    });
  }

  /** All that a model needs to answer these columns' rows. */
  async readFor({ terms }: Design, columns: readonly Column[]): Promise<void> {
    for (const term of terms) {
      const column = columns.find(({ name }) => name === term.columns[0]);
      if (term.shape === 'meaning' && column?.kind === 'text') await this.read(column.levels, term);
    }
  }

  /** Runs `work` until it meets no text that is unread. */
  async untilRead<T>(work: (meanings: Meanings[]) => T | Promise<T>): Promise<T> {
    for (;;) {
      try {
        return await work(this.all);
      } catch (fault) {
        if (!(fault instanceof Unread)) throw fault;
        const { canRead } = this;
        await this.read(fault.texts, fault).catch((problem: unknown) => {
          // Work that can do without an encoder will, now that it is known not to run.
          if (canRead === this.canRead) throw problem;
        });
      }
    }
  }

  /** For work on the engine's own thread. */
  within<T>(workspace: Workspace, work: () => T): Promise<T> {
    return this.untilRead((meanings) => {
      workspace.meanings = meanings;
      return work();
    });
  }

  /** Tries the encoder in a folder, and from then on knows where to find it. */
  async locate(folder: string, name = basename(folder)): Promise<EncoderName> {
    const { id } = await this.jobs.reader.read({ folder, name, texts: ['A trial.'] });
    this.folders.set(id, folder);
    return id === builtInEncoder.id ? builtInEncoder : { id, name };
  }

  /** What is saved with the project: its own texts, by the encoders that it or its models use. */
  stored(): StoredMeanings[] {
    const table = this.table();
    const designs = [...table.project.fits.values()].flatMap(
      ({ detail }) => detail?.models.map(({ design }) => design) ?? [],
    );
    const used = new Set(
      [this.encoder, this.missing, ...designs.flatMap(encodersOf)].map((encoder) => encoder?.id),
    );
    const stores = [...this.stores].filter(([id, store]) => used.has(id) && store.meanings.count > 0);
    const lists = stores.length > 0 ? textColumnsOf(table).map(({ levels }) => levels) : [];
    return stores.flatMap(([, store]) => store.stored(lists) ?? []);
  }

  private storeOf(encoder: EncoderName): MeaningStore {
    const store = this.stores.get(encoder.id) ?? new MeaningStore(encoder);
    this.stores.set(encoder.id, store);
    return store;
  }

  private folderOf({ id, name }: EncoderName): string {
    const folder = this.folders.get(id);
    if (folder !== undefined) return folder;
    if (id === builtInEncoder.id) throw new Problem('no-encoder', this.whyNone);
    throw new Problem(
      'encoder-missing',
      `This model reads texts with the encoder ${quoted(name)}, and Pigeonhole does not know where that is. Choose its folder (under Compare’s Options, or with --encoder FOLDER), or fit again.`,
    );
  }
}
