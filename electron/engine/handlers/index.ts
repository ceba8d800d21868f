import type { messages } from '@shared/messages';
import { compareHandlers } from './compare';
import { computedHandlers } from './computed';
import { dataHandlers } from './data';
import { explainHandlers } from './explain';
import type { Handlers } from './handler';
import { incomingHandlers } from './incoming';
import { labelHandlers } from './label';
import { meaningHandlers } from './meaning';
import { peopleHandlers } from './people';
import { predictHandlers } from './predict';
import { projectHandlers } from './project';
import { reportHandlers } from './report';
import { rulesHandlers } from './rules';
import { studyHandlers } from './study';
import { themeHandlers } from './themes';

export const handlers: Handlers<typeof messages> = {
  ...projectHandlers,
  ...dataHandlers,
  ...computedHandlers,
  ...compareHandlers,
  ...explainHandlers,
  ...labelHandlers,
  ...themeHandlers,
  ...meaningHandlers,
  ...peopleHandlers,
  ...rulesHandlers,
  ...predictHandlers,
  ...reportHandlers,
  ...studyHandlers,
  ...incomingHandlers,
};
