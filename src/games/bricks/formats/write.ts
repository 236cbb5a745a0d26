// Writes Carom's level files.
import type { Rules } from '../rules.js';
import { rowsOf, type Cell, type Level } from '../setup.js';
import type { LevelSet } from './level-set.js';

/** The editor saves a whole set at each stroke, which has changed only one of its levels. */
const written = new WeakMap<Level, { rules: Rules; isAligned: boolean; text: string }>();

/** `isAligned` pads the columns, for people to read. */
export function writeLevelFile({ title, rules, levels }: LevelSet, isAligned = true): string {
  const top = [...(title ? [heading('set', title)] : []), heading('rules', rules.name)];
  return `${[...top, ...levels.map((level) => textOf(level, rules, isAligned))].join('\n')}\n`;
}

function textOf(level: Level, rules: Rules, isAligned: boolean): string {
  const known = written.get(level);
  if (known?.rules === rules && known.isAligned === isAligned) return known.text;
  const text = [
    ...(isAligned ? [''] : []),
    heading('level', level.title),
    ...(['author', 'world', 'note', 'par'] as const).flatMap((keyword) =>
      level[keyword] ? heading(keyword, `${level[keyword]}`) : [],
    ),
    ...gridLines(level, rules, isAligned),
  ].join('\n');
  written.set(level, { rules, isAligned, text });
  return text;
}

/** Text that a spreadsheet's quoting rules would change is quoted in their way. */
function heading(keyword: string, text: string): string {
  const line = `${keyword}: ${text.replace(/[\s\p{Cc}]+/gu, ' ')}`.trim();
  return line.includes('"') ? `"${line.replaceAll('"', '""')}"` : line;
}

function gridLines(level: Level, rules: Rules, isAligned: boolean): string[] {
  const rows = Array.from({ length: Math.max(1, rowsOf(level)) }, () =>
    new Array<string>(level.columns).fill('.'),
  );
  for (const cell of level.cells) rows[cell.row]?.splice(cell.column, 1, tokenOf(cell, rules));
  const widths = rows[0]?.map((_, column) =>
    Math.max(...rows.map((row) => row[column]?.length ?? 0)),
  );
  // A row's last spaces may go only where the rules' own width brings them back.
  const isTrimmed = !isAligned && level.columns <= rules.grid.columns;
  return rows.map((row) => {
    const padded = row.map((token, column) =>
      token.padEnd(isAligned ? (widths?.[column] ?? 0) : 0),
    );
    return isTrimmed ? padded.join(' ').replace(/( \.)+$/, '') : padded.join(' ').trimEnd();
  });
}

function tokenOf({ brick, drop }: Cell, { tokens }: Rules): string {
  const find = (wanted: string | undefined): string | undefined =>
    Object.keys(tokens).find(
      (token) => tokens[token]?.brick === brick && tokens[token]?.drop === wanted,
    );
  return find(drop) ?? `${find(undefined) ?? '.'}+${drop}`;
}
