/** Made-up tickets. Within a category they share hardly a word, so only their meaning can sort them. */
const tickets: Record<string, string[]> = {
  delivery: [
    'my parcel never came',
    'still waiting for the courier',
    'where has that shipment got to',
    'the postman left nothing today',
    'tracking says dispatched but no box arrived',
    'package went missing in transit',
    'how long does shipping take',
    'nobody brought my order',
  ],
  billing: [
    'you charged me twice',
    'this invoice looks too high',
    'give back my money',
    'why is there an extra fee',
    'the payment on my statement is wrong',
    'I was overbilled last month',
    'please refund those dollars',
    'what does the subscription cost',
  ],
  login: [
    'I forgot my password',
    'locked out of the account',
    'cannot sign in anymore',
    'username is not recognised',
    'two-factor code keeps failing',
    'access denied when authenticating',
    'reset link has expired',
    'credentials were rejected',
  ],
};

export const ticketRows = (from = 0, to = 8): string[][] =>
  Object.entries(tickets).flatMap(([label, texts]) => texts.slice(from, to).map((text) => [text, label]));

export const ticketsCsv = (rows = ticketRows()): string =>
  ['text,topic', ...rows.map((row) => row.join())].join('\n');
