/** A made-up sheet whose fit has a curve, a combination, words and meaning, for several categories in a row. */
import { bankRows } from '../../fixtures/made-up-bank';
import { madeUpComplaints } from '../../fixtures/made-up-complaints';

const [ROWS, UNLABELLED] = [1500, 40];

export function everyTermCsv(): string {
  const complaints = madeUpComplaints(ROWS);
  const lines = bankRows(ROWS, 1).map(({ age, active, products, left }, at) => {
    const { text, label } = complaints[at];
    const topics = [...(label === 'None of these' ? [] : [label]), ...(left === 'yes' ? ['Leaving'] : [])];
    // Few different texts keep the file small.
    const said = text.replace(/ \(case \d+\)/, '').replace(/^(\w+ ?\w*,|Once again)( but)? /, '');
    return [age, active, products, said, at < UNLABELLED ? '' : topics.join('; ') || 'None of these'];
  });
  return [['age', 'active', 'products', 'text', 'topic'], ...lines].join('\n');
}
