import { describeFlaws, readLevelFile } from '../../catalogue/level-sets.js';
import { describeError } from '../../platform/node/errors.js';
import { complain, printJson, printLine, printWarning } from '../../platform/node/terminal.js';
import { listFiles, openLevelFile } from '../../platform/node/files.js';

interface Summary {
  file: string;
  levels: number;
  cells: number;
}

/** A bad file does not stop the others: each gets its own line. */
export async function check(files: string[], { json }: { json?: boolean }): Promise<void> {
  const summaries: Summary[] = [];
  for (const file of await listFiles(files, complain)) {
    try {
      const { title, rules, levels, warnings = [] } = readLevelFile(await openLevelFile(file));
      warnings.forEach(printWarning);
      levels.forEach((level, index) => {
        for (const flaw of describeFlaws(level, rules))
          printWarning(`${file}, level ${index + 1} ("${level.title}"): ${flaw}`);
      });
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
      complain(describeError(error));
    }
  }
  if (json) printJson(summaries);
}

function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}
