// The words by which people mark the parts of a list, whatever the ruleset.
import { termOf, termsOf, wordsOf } from './text';

const TOTALS = termsOf('total', 'subtotal', 'totaux', 'totale', 'sum', 'summe', 'gesamt');
const FORMATIONS = termsOf(
  ...'brigade bde division div corps wing reserve centre center column vanguard'.split(' '),
  ...'rearguard flank command'.split(' '),
);

export const BRIGADE_COMMANDERS = termsOf(
  'brigade commander',
  'commander',
  'general',
  'brigadier',
  'leader',
  'officer',
  'CO',
);
export const ARMY_COMMANDERS = termsOf(
  'army commander',
  'army general',
  'commander-in-chief',
  'C-in-C',
);

/** "Total", "Grand total", "Total figures", "Light Division total". */
export function saysTotal(text: string): boolean {
  const words = wordsOf(text).filter((word) => !/^\d/.test(word));
  return [words[0], words.at(-1)].some((word) => TOTALS.has(termOf(word ?? '')));
}

export function namesFormation(text: string): boolean {
  return wordsOf(text).some((word) => FORMATIONS.has(termOf(word)));
}

/** Likely, but too loosely to skip a row for: "Overall", "Break point", "7 units". */
export function namesSummary(text: string): boolean {
  return /\b(?:units|points|pts|break ?point|strength|overall|altogether|average|summary)\b/i.test(
    text,
  );
}

/** "2 x Line", "Jägers x2", "Vladimir (4 bns)", "3 sotnias", "Two batteries". */
export function namesSeveral(text: string): boolean {
  return /\b\d ?[x×] |[ (][x×] ?\d\b|\b\d (?:bn|battalion|squadron)s|^(?:[2-9]|two|three|four) \D+s$/i.test(
    text,
  );
}

export function namesCommander(text: string): boolean {
  return /^(?:(?:major|maj|lt|brig)\W+)?(?:general|gen\.?|brigadier|marshal|c-?in-?c) /i.test(text);
}

export function isComment(text: string): boolean {
  return /^(?:#(?!\d)|\/\/|(?:notes?|source|nb)\s*:)/i.test(text);
}

export function isDitto(text: string): boolean {
  return /^(?:ditto|do\.|["“”〃])$/i.test(text);
}

/** What people put in a cell to show that it is empty. */
export function isPlaceholder(text: string): boolean {
  return /^(?:[-–—]+|n\/a|n\.a\.|na|null)$/i.test(text);
}

/** A line drawn with dashes or the like. */
export function isRule(text: string): boolean {
  return /^[-=_*~:+|─—–\s]+$/.test(text) && /[-=_*~─—]{3}/.test(text);
}
