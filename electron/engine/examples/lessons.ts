import type { Lesson } from '@shared/messages/project';

/** Each fits on two lines of the narrowest window. */
export const lessons = {
  astronauts: {
    stops: [
      {
        step: 'data',
        words:
          'Twenty candidates took a test, and each was then found fit or unfit. Can the score alone tell which?',
      },
      {
        step: 'compare',
        words:
          'Press Fit. Each row is answered by a model that never saw it. The blue cells count right answers, the orange ones mistakes.',
      },
      {
        step: 'explain',
        tab: 'curves',
        words:
          'This S-curve is the whole model: it turns a score into a probability. Where it crosses 50%, the answer changes.',
      },
      {
        step: 'explain',
        tab: 'what-if',
        words: 'Slide the score to try a candidate of your own, and find where the answer tips over.',
      },
    ],
  },
  crew: {
    stops: [
      {
        step: 'data',
        words:
          'Crew with few flight hours are specialists, those with many are commanders, and pilots lie between. The last 20 have no role yet.',
      },
      {
        step: 'compare',
        words:
          'Press Fit, and read the line for “pilot” in both matrices. This example uses the plain model, where one-vs-rest misses many more of them.',
      },
      {
        step: 'explain',
        tab: 'walk',
        chapter: 1,
        words:
          'Here is why. One-vs-rest asks “pilot or not?”, and no straight line parts the middle from both ends. So hardly any row gets a yes for “pilot”.',
      },
      {
        step: 'predict',
        words:
          'The model fills in the 20 missing roles. Move the slider to leave its least sure rows for you, then press Export.',
      },
    ],
  },
  candy: {
    stops: [
      {
        step: 'data',
        words: 'Six sweets of three kinds. A model can be fitted to six rows, but can it be trusted?',
      },
      {
        step: 'compare',
        words:
          'Press Fit. On rows that it never saw, the model does no better than guessing, and Pigeonhole says so. It needs more rows.',
      },
    ],
  },
  penguins: {
    stops: [
      {
        step: 'data',
        words:
          'Each heading shows how its column is spread and how many cells are blank. Click one to sort, filter or change how it is read.',
      },
      {
        step: 'compare',
        words:
          'Press Fit. The species are easy to tell apart. Click an orange cell to see which penguins were mistaken.',
      },
      {
        step: 'explain',
        tab: 'matters',
        words: 'The longest bar is the measurement that the model would miss most.',
      },
      {
        step: 'study',
        words: 'These are the odds ratios and tests for a paper. “Hand in” makes a Word chapter of them.',
      },
    ],
  },
  messages: {
    categories: ['delivery', 'refund', 'faulty', 'account'],
    stops: [
      {
        step: 'data',
        words:
          'Four hundred messages, and none has a category. You will label a few, and the model will do the rest.',
      },
      {
        step: 'label',
        words:
          'Start labelling, and sort about 40 messages with the keys 1 to 4. Enter takes the suggestion.',
      },
      {
        step: 'compare',
        words:
          'Press Fit. You were asked the hardest messages, so the accuracy here is likely to be lower than on the rest.',
      },
      {
        step: 'predict',
        words:
          'The other messages are filled in. Move the slider to leave the least sure ones for you, then press Export.',
      },
    ],
  },
} satisfies Record<string, Lesson>;
