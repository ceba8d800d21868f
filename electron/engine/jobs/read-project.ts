import type { Project } from '@shared/project/project';
import { decodeProject } from '../files/project-file';
import { replayJournal } from '../recovery/generations';

export const readProject = (input: { name: string; bytes: Uint8Array }): Project => decodeProject(input);

export const readJournal = (input: { name: string; folder: string }) =>
  replayJournal(input.folder, input.name);
