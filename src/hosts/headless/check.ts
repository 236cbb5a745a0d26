import { readLevelFile } from '../../catalogue/level-sets.js';
import { describeError } from '../../platform/node/errors.js';
import { printJson, printLine, printWarning } from '../../platform/node/terminal.js';
import { listFiles, openLevelFile } from '../../platform/node/files.js';

interface Summary {
  file: string;
  levels: number;
  cells: number;
}

/** A bad file does not stop the others: each gets its own line. */
export async function check(files: string[], { json }: { json?: boolean }): Promise<void> {
  const summaries: Summary[] = [];
  const problems: string[] = [];
  for (const file of await listFiles(files)) {
    try {
      const { title, levels, warnings = [] } = readLevelFile(await openLevelFile(file));
      warnings.forEach(printWarning);
      const cells = levels.reduce(
        (sum, level) => sum + level.cells.filter(({ brick }) => brick).length,
        0,
      );
      summaries.push({ file, levels: levels.length, cells });
      // The title is shown because a first row that is mostly typos is taken for one.
      const named = title === '' ? '' : `"${title}", `;
      const counts = `${counted(levels.length, 'level')}, ${counted(cells, 'cell')}`;
      if (!json) printLine(`${file}: ${named}${counts}`);
    } catch (error) {
      problems.push(describeError(error));
    }
  }
  if (json && summaries.length > 0) printJson(summaries);
  if (problems.length > 0) throw new AggregateError(problems);
}

function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}
