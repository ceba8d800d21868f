import type { Input, MessageName, Output } from '@shared/messages';
import { unwrap } from '@shared/problem';
import { host } from '../host';
import { useWaiting } from './waiting-store';

/** Sends a message to the engine. Rejects with a Problem. */
export async function ask<Name extends MessageName>(name: Name, input: Input<Name>): Promise<Output<Name>> {
  return unwrap(await useWaiting().during(host.ask(name, input))) as Output<Name>;
}
