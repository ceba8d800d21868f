import type { Project } from '@shared/project/project';
import { decodeProject } from '../files/project-file';
import { held, type Source } from '../files/source';
import { replayJournal } from '../recovery/generations';

export const readProject = async (source: Source): Promise<Project> => decodeProject(await held(source));

export const readJournal = (input: { name: string; folder: string }) =>
  replayJournal(input.folder, input.name);
