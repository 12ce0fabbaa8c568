import { MAX_NAME_LENGTH } from './values';

const ORDINAL = /\b(\d{1,6})(?:st|nd|rd|th)\b/;
const TRAILING_NUMBER = /\b(\d{1,6})$/;
const SUFFIXES: Partial<Record<Intl.LDMLPluralRule, string>> = { one: 'st', two: 'nd', few: 'rd' };
const ROOM_FOR_A_NUMBER = 8;

/** A name for a copy, not among `taken`: "1st Foot" gives "2nd Foot", and "Guards" "Guards 2". */
export function nextName(name: string, taken: readonly string[]): string {
  const used = new Set(taken);
  let next = following(name.slice(0, MAX_NAME_LENGTH - ROOM_FOR_A_NUMBER));
  while (used.has(next)) next = following(next);
  return next;
}

function following(name: string): string {
  if (ORDINAL.test(name)) return name.replace(ORDINAL, (_, digits) => ordinal(Number(digits) + 1));
  if (!TRAILING_NUMBER.test(name)) return `${name} 2`;
  return name.replace(TRAILING_NUMBER, (digits) => `${Number(digits) + 1}`);
}

function ordinal(position: number): string {
  const rule = new Intl.PluralRules('en', { type: 'ordinal' }).select(position);
  return `${position}${SUFFIXES[rule] ?? 'th'}`;
}
