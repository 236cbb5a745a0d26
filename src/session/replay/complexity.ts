// `JSON.parse` spends some sixty bytes on each "[]", and whatever walks its result recurses. So JSON
// from a file is measured before it is built.

const MOST_DEPTH = 64;

/** Arrays and objects are `groups`. `items` are those and the commas: about one for each value. */
export interface JsonLimits {
  groups: number;
  items: number;
}

export function isTooComplex(json: string, most: JsonLimits): boolean {
  let [depth, groups, commas] = [0, 0, 0];
  let isInString = false;
  for (let at = 0; at < json.length; at++) {
    const mark = json[at];
    if (mark === '"') isInString = !isInString;
    else if (isInString) at += mark === '\\' ? 1 : 0;
    else if (mark === ',') commas++;
    else if (mark === ']' || mark === '}') depth--;
    else if (mark === '[' || mark === '{') {
      groups++;
      if (++depth > MOST_DEPTH) return true;
    }
  }
  return groups > most.groups || groups + commas > most.items;
}
