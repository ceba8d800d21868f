/** npm run bench [-- SECTION [CASE…] | all | list] */
import { availableParallelism, cpus } from 'node:os';
import { printTable } from './frame/report';
import { sections } from './sections';

async function main([name, ...only]: string[]): Promise<void> {
  const chosen = sections.filter((section) =>
    name ? name === 'all' || name === section.name : !section.slow,
  );
  if (chosen.length === 0) {
    printTable(
      sections.map(({ name, summary, slow }) => ({
        Section: name,
        Measures: summary,
        Runs: slow ? 'when named' : 'by default',
      })),
    );
    process.exitCode = name === 'list' ? 0 : 1;
    return;
  }
  console.log(`${cpus()[0].model}, ${availableParallelism()} cores, Node ${process.versions.node}`);
  for (const section of chosen) {
    console.log(`\n## ${section.name}: ${section.summary}\n`);
    await (await section.load()).run(only);
  }
}

// A spare thread for jobs would keep the process alive.
void main(process.argv.slice(2)).then(() => process.exit());
