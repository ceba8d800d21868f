import { expect, test } from 'vitest';
import { evidentOrder, inScaleOrder } from '@shared/table/evident-order';

test.each([
  'Strongly disagree|Disagree|Neither agree nor disagree|Agree|Strongly agree',
  'disagree strongly|disagree|disagree somewhat|agree somewhat|agree|agree strongly',
  'Very dissatisfied|Somewhat dissatisfied|Neutral|Somewhat satisfied|Very satisfied',
  'Not at all important|Slightly important|Moderately important|Very important|Extremely important',
  'not too happy|pretty happy|very happy',
  'Not satisfied|Neutral|Satisfied|Very satisfied',
  'very unlikely|unlikely|somewhat likely|very likely',
  'Strongly disagree|Disagree|Neutral',
  'negative|neutral|positive',
  'Never|Rarely|Sometimes|Often|Always',
  'poor|fair|good|very_good|excellent',
  'Low|Medium|High',
  'under 18|18-24|25-64|65+',
  'None|Less than $5,000|$5,000 to $19,999|$20-50k|Over $50k',
  '< 6 months|6-11 months|1-2 years|more than 2 years',
  '1 - Awful|2|3|10 - Superb',
  'nie|selten|manchmal|oft|immer',
  '-2|0.5|3|10',
])('%s', (scale) => {
  const steps = scale.split('|');
  expect(evidentOrder([...steps].sort())).toEqual(steps);
  expect(evidentOrder([...steps].reverse())).toEqual(steps);
});

test.each([
  'red|green|blue',
  'Site 1|Site 2|Site 3',
  'agree|disagree|banana',
  'very happy|very tired|very hungry',
  'often|frequently|never',
  "low|medium|high|Don't know",
  'yes|no',
])('%s has no order', (names) => expect(evidentOrder(names.split('|'))).toBeNull());

test('an answer beside the scale is listed last', () => {
  expect(inScaleOrder(['Don’t know', 'high', 'low', 'medium'])).toEqual([
    'low',
    'medium',
    'high',
    'Don’t know',
  ]);
});
