/** Reads a sheet's texts in the window, and meanwhile asks the engine for rows as scrolling does. */
import { basename } from 'node:path';
import { test } from '../../test/journeys/harness';
import { duration, printTable } from '../frame/report';

test('the window while texts are read', async ({ app }) => {
  test.setTimeout(3_600_000);
  const { page } = app;
  await app.openFile(process.env.BENCH_SHEET!);
  await page.getByText('Reading meaning').waitFor({ timeout: 60_000 });
  const { seconds, answers, longestTask } = await page.evaluate(async () => {
    let longestTask = 0;
    new PerformanceObserver((list) => {
      longestTask = Math.max(longestTask, ...list.getEntries().map(({ duration }) => duration));
    }).observe({ type: 'longtask' });
    const ask = (name: string, input = {}) => (window as any).pigeonhole.call({ method: 'ask', name, input });
    const began = performance.now();
    const answers: number[] = [];
    while ((await ask('meaning.status')).value.state === 'reading') {
      const asked = performance.now();
      const outcome = await ask('data.page', {
        view: {},
        start: answers.length % 500,
        count: 50,
        columns: ['text'],
      });
      if (!outcome.ok) throw new Error(outcome.problem.message);
      answers.push(performance.now() - asked);
      await new Promise((resolve) => setTimeout(resolve, 200));
    }
    return {
      seconds: (performance.now() - began) / 1000,
      answers: answers.sort((a, b) => a - b),
      longestTask,
    };
  });
  printTable([
    {
      Sheet: basename(process.env.BENCH_SHEET!),
      Reading: duration(seconds),
      'A page of rows, median': duration(answers[answers.length >> 1] / 1000),
      Slowest: duration(answers.at(-1)! / 1000),
      'Longest task on the page': longestTask ? `${longestTask.toFixed(0)} ms` : 'under 50 ms',
    },
  ]);
});
