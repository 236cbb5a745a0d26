// Lists the features of JavaScript, the DOM and CSS that some sources use, by their names in MDN's
// compatibility data.
import { createRequire } from 'node:module';
import ts from 'typescript';

const data = createRequire(import.meta.url)('@mdn/browser-compat-data');

const entryOf = (feature: string) =>
  feature.split('.').reduce((entry, part) => entry?.[part], data)?.__compat;

export const isFeature = (name: string) => entryOf(name) !== undefined;

/** The first version that has it without a prefix or a flag. */
export function firstVersion(feature: string, browser: string): number {
  const statements = [entryOf(feature).support[browser]].flat();
  const versions = statements
    .filter((each) => !each.prefix && !each.flags && !each.alternative_name)
    .map(({ version_added }) => parseFloat(`${version_added}`.replace('≤', '')) || Infinity);
  return Math.min(...versions);
}

/** It follows every import from `entries`, but not into packages. */
export function scriptFeatures(entries: string[]) {
  const config = ts.getParsedCommandLineOfConfigFile('tsconfig/browser.json', undefined, {
    ...ts.sys,
    onUnRecoverableConfigFileDiagnostic() {},
  });
  const program = ts.createProgram(entries, config.options);
  const checker = program.getTypeChecker();
  const files = program.getSourceFiles().filter(({ isDeclarationFile }) => !isDeclarationFile);
  const uses: { feature: string; file: string }[] = [];

  function namesOf(node: ts.Identifier): string[] {
    const symbol = checker.getSymbolAtLocation(node);
    const declaration = symbol?.declarations?.[0];
    if (!declaration || !program.isSourceFileDefaultLibrary(declaration.getSourceFile())) return [];
    const { parent } = node;
    const owners =
      ts.isPropertyAccessExpression(parent) && parent.name === node
        ? [parent.expression.getText(), ...lineageOf(checker.getTypeAtLocation(parent.expression))]
        : undefined;
    const name = node.text;
    if (!owners) return [`api.${name}`, `api.Window.${name}`, `javascript.builtins.${name}`];
    return owners.flatMap((owner) => [
      `api.${owner}.${name}`,
      `api.${owner}.${name}_static`,
      `javascript.builtins.${owner}.${name}`,
    ]);
  }

  function lineageOf(type: ts.Type): string[] {
    if (type.isUnionOrIntersection()) return type.types.flatMap(lineageOf);
    const apparent = checker.getApparentType(type);
    const name = checker.isTupleType(type) ? 'Array' : (apparent.getSymbol()?.name ?? '');
    const plain = name
      .replace(/^Readonly/, '')
      .replace(/^\w+\dArray$/, 'TypedArray')
      .replace(/^\w+Iterator$/, 'Iterator');
    return [plain, ...(apparent.getBaseTypes() ?? []).flatMap(lineageOf)];
  }

  for (const source of files) {
    const visit = (node: ts.Node) => {
      if (ts.isTypeNode(node)) return;
      const feature = ts.isIdentifier(node) && namesOf(node).find(isFeature);
      if (feature) uses.push({ feature, file: source.fileName });
      node.forEachChild(visit);
    };
    visit(source);
  }
  return uses;
}

export function styleFeatures(css: string): string[] {
  const all = (pattern: RegExp, text = css) => [...text.matchAll(pattern)];
  const declarations = all(/(?<=[{;]\s*)([a-z][a-z-]*):\s([^;{}]*)(?=[;}])/g);
  return [
    ...declarations.flatMap(([, property, value]) => [
      `css.properties.${property}`,
      ...all(/[a-z][a-z-]+/g, value).map(([word]) => `css.properties.${property}.${word}`),
      ...all(/([a-z-]+)\(/g, value).flatMap(([, name]) => [
        `css.types.${name}`,
        `css.types.color.${name}`,
      ]),
    ]),
    ...all(/(?<=:)[a-z-]+/g).map(([name]) => `css.selectors.${name}`),
    ...all(/(?<=@)[a-z-]+/g).map(([name]) => `css.at-rules.${name}`),
    ...all(/(?<=\()[a-z-]+(?=[:)])/g).map(([name]) => `css.at-rules.media.${name}`),
    ...all(/&/g).map(() => 'css.selectors.nesting'),
  ].filter(isFeature);
}
