import { pick, seededRandom } from '@shared/random/random';

const ROWS = 400;

const things = [
  'kettle',
  'desk lamp',
  'backpack',
  'blender',
  'raincoat',
  'teapot',
  'radio',
  'rug',
  'tent',
  'clock',
];
const days = ['Monday', 'Tuesday', 'Thursday', 'Friday', 'Wednesday', 'Saturday'];
const openings = [
  '',
  '',
  '',
  'Hello. ',
  'Hi, quick one. ',
  'Good morning. ',
  'Sorry to bother you. ',
  'Me again. ',
];
const closings = [
  '',
  '',
  '',
  ' Thanks.',
  ' Please help.',
  ' What should I do?',
  ' Can you look into it?',
  ' Cheers!',
];

/** Delivery, refunds, faults and accounts, the first the commonest. */
const topics = [
  [
    'My THING was due on DAY and still has not arrived.',
    'The tracking page for my THING has not changed since DAY.',
    'The courier says the parcel was delivered, but there is nothing at my door.',
    'Can the THING be delivered to my office instead?',
    'When will you ship the THING that I ordered on DAY?',
    'I missed the delivery on DAY. Will the courier come again?',
    'Half of my order arrived, but the THING was not in the parcel.',
    'Is there any way to get the THING shipped faster?',
    'Where is my parcel? I have been waiting since DAY.',
    'The THING seems to have gone to the wrong address.',
  ],
  [
    'I returned the THING on DAY and have not had my money back.',
    'You charged my card twice for one THING.',
    'How long does a refund take to reach my bank?',
    'I cancelled the THING but the payment still went through.',
    'The refund for the THING is less than I paid.',
    'I have changed my mind about the THING and would like a refund.',
    'My discount was not taken off, so I want the difference back.',
    'Could the refund go to another card?',
  ],
  [
    'The THING arrived with a crack down one side.',
    'My THING stopped working on DAY.',
    'There is a part missing from the THING and it will not stay together.',
    'The THING is scratched and looks used.',
    'After two days the THING has broken. Can I have a replacement?',
    'The box was fine, but the THING inside is damaged.',
    'My new THING is faulty. Is it under warranty?',
  ],
  [
    'I have not been able to log in since DAY.',
    'The link to reset my password has expired.',
    'How do I change the email address on my account?',
    'Please close my account and delete my details.',
    'The site says my password is wrong, and now I am locked out.',
    'I get no sign-in code when I try to order the THING.',
  ],
];

/** Made-up messages to a shop, with no labels. */
export function messageRows(): string[][] {
  const random = seededRandom(2);
  const sentences = topics.flat();
  const rows = Array.from({ length: ROWS }, (_, row) => {
    const sentence = pick(sentences, random)
      .replace('THING', pick(things, random))
      .replace('DAY', pick(days, random));
    const message = pick(openings, random) + sentence + pick(closings, random);
    return [`T-${2001 + row}`, message];
  });
  return [['ticket', 'message'], ...rows];
}
