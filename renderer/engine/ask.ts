import type { Input, MessageName, Output } from '@shared/messages';
import { unwrap } from '@shared/problem';
import { host } from '../host';

/** Sends a message to the engine. Rejects with a Problem. */
export async function ask<Name extends MessageName>(name: Name, input: Input<Name>): Promise<Output<Name>> {
  // Through JSON, since Vue's proxies cannot cross to another process.
  return unwrap(await host.ask(name, JSON.parse(JSON.stringify(input)))) as Output<Name>;
}
