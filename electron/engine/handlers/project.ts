import { basename, dirname } from 'node:path';
import { MEANING_LANE } from '@shared/messages/meaning';
import type { projectMessages } from '@shared/messages/project';
import { Problem } from '@shared/problem';
import { setValue } from '@shared/project/change';
import { answerFor, nextQuestion } from '@shared/project/questions';
import { quoted } from '@shared/words/format';
import { locale } from '@shared/words/locale';
import type { Engine } from '../engine';
import { examples } from '../examples';
import { writeAtomically } from '../files/disk';
import { copyToKeep, holdsSameRows } from '../files/kept-file';
import type { Source } from '../files/source';
import { traceOf, traceOfError } from '../log';
import { readPreview } from '../reading/read-preview';
import { restore } from '../recovery/restore';
import { projectFrom, readSheetFrom, Session } from '../session';
import { prepareTarget } from '../slow-columns';
import type { Handlers } from './handler';

/** Shows a large file's first rows while the rest is read. */
async function read(source: Source, engine: Engine): Promise<Session> {
  let reading = true;
  readPreview(source).then(
    (preview) => reading && preview && engine.emit('preview', preview),
    (fault) => engine.log(`A preview failed: ${traceOf(fault)}`),
  );
  return Session.open(source, engine.jobs).finally(() => (reading = false));
}

export const projectHandlers: Handlers<typeof projectMessages> = {
  'project.current': (_, engine) => engine.describe(),

  'project.locale': locale,

  'project.welcome': (_, { recent, chosenFiles }) => ({
    recent: recent
      .list()
      .map((path) => ({ file: chosenFiles.grant({ path }), folder: basename(dirname(path)) })),
    examples: examples.map(({ text, target, ...shown }) => shown),
  }),

  'project.open': ({ file, seen }, engine) =>
    engine.open(seen, async (stillWanted) => {
      const source = await engine.chosenFiles.read(file);
      stillWanted();
      const session = await read(source, engine);
      if (source.place) await engine.recent.add(source.place.path);
      return { session };
    }),

  'project.openExample': ({ name, seen }, engine) =>
    engine.open(seen, async () => {
      const example = examples.find((candidate) => candidate.name === name);
      if (!example) throw new Problem('unknown-example', `There is no example called ${quoted(name)}.`);
      const source = { name, bytes: Buffer.from(example.text) };
      const read = await projectFrom(engine.jobs, source);
      const fitSettings = { ...read.fitSettings, plain: example.plain ?? false };
      const project = { ...read, target: example.target, fitSettings };
      return { session: new Session(project, name, engine.jobs) };
    }),

  // A model that was fitted on a guess, as earlier releases allowed, stays as it is.
  'project.question': (_, { current }) =>
    (current?.project.fits.size === 0 ? nextQuestion(current.table) : undefined) ?? null,

  'project.answer': ({ columns, rule }, { session }) => session.edit(answerFor(session.table, columns, rule)),

  'project.findSpreadsheet': async ({ file }, { session, chosenFiles }) => {
    const source = await chosenFiles.read(file);
    const [stored] = session.table.sheets;
    const options = { ...stored.reading.options, sheet: stored.reading.sheet ?? undefined };
    if (!holdsSameRows(stored, await readSheetFrom(session.jobs, source, options)))
      throw new Problem(
        'other-spreadsheet',
        `${quoted(source.name)} does not hold this project’s rows. Choose ${quoted(stored.fileName)} as it was when the project began.`,
      );
    session.source = { ...source, name: stored.fileName };
    session.edit({
      description: 'choose the file again',
      changes: [setValue('keptFile', copyToKeep(source))],
    });
  },

  'project.close': ({ seen }, engine) => engine.open(seen, async () => ({ session: null })),

  'project.save': async ({ file }, engine) => {
    const { session } = engine;
    await session.save(file && engine.chosenFiles.destination(file), () => engine.journalled());
    if (session.place) await engine.recent.add(session.place.path);
    engine.announce(true);
  },

  'project.delivered': ({ file }, engine) => {
    engine.current?.delivered(engine.chosenFiles.destination(file).path);
    engine.announce(false);
  },

  'recovery.list': (_, engine) => engine.leftWork(),

  'recovery.restore': async ({ id, seen }, engine) => {
    let damaged = false;
    await engine.open(seen, async () => {
      const restored = await restore(engine.recovery.find(id), engine.jobs);
      damaged = restored.damaged;
      return restored;
    });
    return { damaged };
  },

  'recovery.discard': ({ id }, { recovery }) => recovery.discard(id),

  'log.pageFault': (fault, { log }) => log(`The page failed: ${traceOfError(fault)}`),

  'project.move': ({ direction }, { session }) => session.move(direction),

  'project.setStep': ({ step }, { current }) => {
    if (current) current.step = step;
  },

  'project.setTarget': async ({ column }, { session }) => {
    session.table.require(column);
    const preparing = prepareTarget(session, column);
    // Without a job there is no pause in which a later edit could come first.
    if (preparing) await preparing;
    if (column === session.project.target) return;
    session.edit({ description: `predict ${quoted(column)}`, changes: [setValue('target', column)] });
  },

  'tasks.cancel': ({ lane }, { jobs, reading }) =>
    lane === MEANING_LANE ? reading?.pause() : jobs.cancel(lane),

  'picture.save': ({ file, png }, { chosenFiles }) =>
    writeAtomically(chosenFiles.destination(file).path, [Buffer.from(png, 'base64')]),
};
