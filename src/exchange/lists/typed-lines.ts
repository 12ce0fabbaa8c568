import { isRule } from './cues';
import { ListRefused } from './limits';
import type { Row } from './rows';

/** A line of a typed list, with its bullet or heading marks taken off. */
export interface Line {
  readonly number: number;
  readonly text: string;
  /** Greater for a line that is indented or has a bullet. */
  readonly depth: number;
  /** It ends in a colon, or is underlined or marked as a heading. */
  readonly marked: boolean;
  readonly afterGap: boolean;
}

const MAX_LINE_LENGTH = 1000;
const BULLET = /^(?:[-*+–—>]\s+|-(?=[\p{L}\d])|[•◦▪‣·●○☐☑✓⁃]\s*)(?:\[[ x]\]\s*)?/iu;
const NUMBERING = /^\(?(\d{1,4})[.)]\s+/;
const HEADING_MARKS = [
  /^#+\s+(.+)$/,
  /^[*_=]+\s?([^*_=]+)[*_=]+:?$/,
  /^\+{1,3}(.+?)\+{1,3}$/,
  /^-{2,}\s?(.+?)-{2,}$/,
  /^\[(.+)\]$/,
  /^(.+):$/,
];

export function linesOf(rows: readonly Row[]): Line[] {
  const written = rows.map(({ number, cells }) => {
    const whole = cells
      .join('\t')
      .replace(/[\u200b\ufeff]/g, '')
      .trimEnd();
    if (whole.length > MAX_LINE_LENGTH)
      throw new ListRefused(`Line ${number} is too long for a list, which has one unit to a line.`);
    return { number, text: whole.trimStart(), indent: whole.length - whole.trimStart().length };
  });
  const numbered = isNumbered(written.map(({ text }) => text));

  return written.flatMap(({ number, text, indent }, index) => {
    if (text === '' || isRule(text)) return [];
    const next = written[index + 1];
    const underlined = next?.number === number + 1 && isRule(next.text);
    const unbulleted = /^--|^\+.*\+$/.test(text) ? text : text.replace(BULLET, '');
    const bare = numbered ? unbulleted.replace(NUMBERING, '') : unbulleted;
    const heading = HEADING_MARKS.map((marks) => marks.exec(bare)?.[1]).find(Boolean);
    return {
      number,
      text: (heading?.replace(/:$/, '') ?? bare).trim(),
      depth: indent + (bare === text ? 0 : 2),
      marked: heading !== undefined || (underlined && bare === text),
      afterGap: written[index - 1]?.number !== number - 1,
    };
  });
}

/** Numbers that count up are the list's own. Others belong to names, as in "3. Husaren". */
function isNumbered(texts: readonly string[]): boolean {
  const numbers = texts.flatMap((text) => NUMBERING.exec(text)?.[1] ?? []).map(Number);
  return (
    numbers.length > 1 &&
    numbers.every((number, index) => number === 1 || number - 1 === numbers[index - 1])
  );
}
