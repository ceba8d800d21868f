/** The message map: all that the page can ask of the engine, and all that the engine tells it unasked. */
import type * as z from 'zod';
import { type CompareEvents, compareMessages } from './compare';
import { computedMessages } from './computed';
import { dataMessages } from './data';
import { explainMessages } from './explain';
import { incomingMessages } from './incoming';
import { labelMessages } from './label';
import { type MeaningEvents, meaningMessages } from './meaning';
import type { OutputOf } from './message';
import { predictMessages } from './predict';
import { peopleMessages } from './people';
import { type ProjectEvents, projectMessages } from './project';
import { reportMessages } from './report';
import { rulesMessages } from './rules';
import { type StudyEvents, studyMessages } from './study';
import { themeMessages } from './themes';

export const messages = {
  ...projectMessages,
  ...dataMessages,
  ...computedMessages,
  ...compareMessages,
  ...explainMessages,
  ...labelMessages,
  ...themeMessages,
  ...meaningMessages,
  ...peopleMessages,
  ...rulesMessages,
  ...predictMessages,
  ...reportMessages,
  ...studyMessages,
  ...incomingMessages,
};

export type Events = ProjectEvents & MeaningEvents & CompareEvents & StudyEvents;

export type MessageName = keyof typeof messages;
export type Input<Name extends MessageName> = z.input<(typeof messages)[Name]['input']>;
export type Output<Name extends MessageName> = OutputOf<(typeof messages)[Name]>;
export type EngineEvent = { [Name in keyof Events]: { name: Name; value: Events[Name] } }[keyof Events];
