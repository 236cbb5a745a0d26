import { CATALOGUE } from '../../catalogue/catalogue.js';
import { printJson, printLine } from '../../platform/node/terminal.js';

export function list({ json }: { json?: boolean }): void {
  if (json) {
    printJson(
      CATALOGUE.map(({ game, ruleSets }) => ({ game, rules: ruleSets.map(({ rules }) => rules) })),
    );
    return;
  }
  for (const { game, ruleSets } of CATALOGUE) {
    printLine(game);
    for (const { rules, title, tagline } of ruleSets)
      printLine(`  ${rules.padEnd(12)}${title}: ${tagline}`);
  }
}
