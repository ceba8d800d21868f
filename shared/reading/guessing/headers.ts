/** What a column's header says about its cells. */

/** In lower case, with one space between words, also where only case parts them. */
const wordsOf = (header: string): string =>
  header
    .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
    .toLowerCase()
    .replace(/[^\p{L}\d#]+/gu, ' ')
    .trim();

function says(pattern: string): (header: string) => boolean {
  const words = new RegExp(`(?:^| )(?:${pattern})(?:$|[ \\d])`, 'u');
  return (header) => words.test(wordsOf(header));
}

export const namesId = (header: string): boolean =>
  /(?:^|[^\p{L}])(?:uu|gu)?id$|^id[^\p{L}]/iu.test(header) || /\p{Ll}I[dD]$/u.test(header);

const saysCode = says('zip ?code|post(?:al)? ?code|code$|zip$|^code postal|plz|^(?:tele)?phone(?: number)?$');
/** Lines of code, and income by ZIP code, are amounts. */
const saysAmountOfCode = says('(?:of|by|per|in) (?:zip|post|postal|postcode|zipcode|code)');
export const namesCode = (header: string): boolean => saysCode(header) && !saysAmountOfCode(header);

/** "No." may number the rows, or count something. */
export const namesCount = (header: string): boolean =>
  /^(?:|#|unnamed: 0|index|row(?:names?)?|case|obs)$|(?:^|[^\p{L}])(?:no|nr|num|number|nummer)\.?$/iu.test(
    header,
  );

const PEOPLE = 'participant|respondent|subject|patient|student|customer|client|employee|member';

/** Whom or what a row is about. */
export const namesRecord = says(
  `^(?:${PEOPLE}|account|ticket|invoice|record|serial)(?: (?:no|nr|num|number|#))?$`,
);

/** Whom a row is about. A bare "ID" that repeats is taken for that too. */
export const namesPerson = says(
  `^(?:(?:${PEOPLE}|person|user|household|cust)(?: ?(?:id|no|nr|num|number|#))?|p?id)$`,
);

/** Something measured, whose values may yet go up by one from row to row, or be few and irregular. */
export const namesQuantity = says(
  '^\\p{L}\\d*$|(?:year|month|week|day|hour|minute|second)s?|time|period|trial|jahr|année|año|age|dose|rank|score|level|' +
    'size|count|total|amount|value|price|cost|fee|salary|income|pay|payment|wage|rent|premium|balance|engine|capacity|population|area|distance|weight|height',
);

const saysNumberedThing = says(
  '(?:account|konto|cost cent(?:re|er)|kostenstelle|store|branch|department|dept|vendor|supplier|merchant|industry|' +
    'mcc|sic|naics|sku|product|item)(?: (?:no|nr|num|number|#))?$',
);
const saysAmountPer = says('of|by|per|in');
/** Something that is known by a number, which many rows share. Sales per store are amounts. */
export const namesNumberedThing = (header: string): boolean =>
  saysNumberedThing(header) && !saysAmountPer(header);

export const namesPayee = says('description|payee|merchant|narrative|details|memo|vendor');

export const namesDate = says(
  'date|datum|fecha|dob|when|timestamp|created|joined|born|opened|closed|resolved|updated|modified|submitted|started|ended|hired|deadline|expiry|\\p{L}+ed (?:at|on)$',
);
export const namesBirth = says(
  'dob|d o b|born|birth\\p{L}*|geb\\p{L}*|naissance|nacimiento|nascita|nascimento',
);
export const namesMonth = says('month|quarter|period|monat|mois|mes');
export const namesPrice = says('price|preis|prix|precio|msrp');
