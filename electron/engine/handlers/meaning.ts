import type { EncoderName } from '@shared/meaning/meanings';
import { encoderFiles, type meaningMessages } from '@shared/messages/meaning';
import { Problem } from '@shared/problem';
import { chooseEncoder } from '@shared/project/edits/encoder';
import { builtInEncoder } from '../../encoder/folder';
import type { Engine } from '../engine';
import type { Handlers } from './handler';

function knownEncoders({ encoders }: Engine): EncoderName[] {
  const added = encoders.list().filter(({ id }) => id !== builtInEncoder.id);
  return [builtInEncoder, ...added.map(({ id, name }) => ({ id, name }))];
}

export const meaningHandlers: Handlers<typeof meaningMessages> = {
  'meaning.status': (_, { current }) => current?.meanings.status ?? null,

  'meaning.resume': (_, { reading }) => reading?.resume(),

  'meaning.encoders': (_, engine) => {
    const { encoder, missing } = engine.session.meanings;
    return { known: knownEncoders(engine), inUse: encoder.id, missing: missing?.name ?? null };
  },

  'meaning.useEncoder': ({ id }, engine) => {
    const encoder = knownEncoders(engine).find((known) => known.id === id);
    if (!encoder) throw new Problem('encoder-missing', 'That encoder is gone. Choose its folder again.');
    engine.session.edit(chooseEncoder(encoder));
  },

  'meaning.addEncoder': async ({ name, model, tokenizer, settings }, engine) => {
    const { session, chosenFiles, encoders, reading } = engine;
    const files = Object.entries(settings).map(([path, text]): [string, Uint8Array] => [
      path,
      Buffer.from(text),
    ]);
    if (model) files.push([encoderFiles.models[0], chosenFiles.bytesOf(model)]);
    if (tokenizer) files.push([encoderFiles.tokenizer, chosenFiles.bytesOf(tokenizer)]);
    const encoder = await encoders.add(files, (folder) => session.meanings.locate(folder, name));
    session.edit(chooseEncoder(encoder));
    reading?.resume();
  },
};
