// Splits one line of a level file, whether it was typed or saved from a spreadsheet.
import { dsvFormat } from 'd3-dsv';
import { trimSeparators, type Notation } from './notation.js';

// d3-dsv reads one separator at a time, and people mix them. Where a quoted title holds one, it
// is swapped as well, which does no harm to a test for tokens.
const csv = dsvFormat(',');
const OTHER_SEPARATORS = /[;\t]/g;

export const TYPED_OR_SAVED: Notation = { splitCells, headingText };

function splitCells(line: string): string[][] {
  // "B,\tB" is padded, not three cells.
  const unpadded = /[,;]/.test(line) ? line.replaceAll('\t', ' ') : line;
  const commas = unpadded.replace(OTHER_SEPARATORS, ',').replace(/(^|,)\s+"/g, '$1"');
  const [cells = []] = csv.parseRows(commas);
  return cells.map((cell) => cell.match(/\S+/g) ?? []);
}

/** A heading's text, without the quotes and empty cells that a spreadsheet puts round it. */
function headingText(line: string): string {
  const separator =
    /^[\s,;]*"(?:[^"]|"")*"([,;\t])/.exec(line)?.[1] ?? /[,;\t](?=")/.exec(line)?.[0];
  const isQuoted = separator !== undefined || /^".*"$/.test(line);
  const text = isQuoted ? (dsvFormat(separator ?? ',').parseRows(line)[0] ?? []).join(' ') : line;
  return trimSeparators(text);
}
