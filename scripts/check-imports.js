import { cruise } from 'dependency-cruiser';
import { forbidden } from './import-rules.js';

const { output } = await cruise(
  ['src'],
  {
    validate: true,
    ruleSet: { forbidden },
    tsPreCompilationDeps: true,
    doNotFollow: { path: 'node_modules' },
  },
  { exportsFields: ['exports'], conditionNames: ['import', 'default', 'types'] },
);
const { violations, totalCruised } = output.summary;
for (const { rule, from, to } of violations) console.error(`${rule.name}: ${from} → ${to}`);
const sawTypeScript = output.modules.some(
  ({ source, dependencies }) => source.endsWith('.ts') && dependencies.length > 0,
);
// With a TypeScript that it does not support, the cruiser reads nothing and finds no fault.
if (!sawTypeScript) console.error('No TypeScript module was read.');
console.log(`Import rules: ${totalCruised} modules, ${violations.length} violations`);
process.exitCode = violations.length === 0 && sawTypeScript ? 0 : 1;
