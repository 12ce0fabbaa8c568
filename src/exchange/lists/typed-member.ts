import { describeValue, type FieldSet } from '../../rules/fields';
import type { Detail, Vocabulary } from './details';
import { newEntry, type Entry } from './draft';
import { unguarded } from './guard';
import type { Report } from './report';
import type { HeadingMatcher } from './targets';
import { quoted, tidy } from './text';

/** A typed line, split into a name and what follows it. */
interface Phrasing {
  readonly name: string;
  readonly details: readonly Detail[];
  readonly unread: readonly string[];
}

const BREAK = /(?<!\d),|,(?!\d)|[;\t|()[\]]|:(?!\d)|\s[-–—/=]\s|[–—](?=\s?\d)(?<!\d.)/g;
/** No part of a name, even where the ruleset has no use for it. */
const AMOUNT = /^[\d.,–-]+\??(?: ?(?:fig(?:ure)?s?|models?|men|bases?|stands?|points|pts)\.?)?$/i;
/** Where details may begin with no comma before them: "23rd Foot 24 figs", "23rd Foot x24". */
const RUN_ON = /\s(?=[x×]\s?\d|\d+\s?\p{L})/giu;

interface Part {
  readonly start: number;
  text: string;
}

function partsOf(line: string, from: number, vocabulary: Vocabulary): Part[] {
  const breaks = [...line.matchAll(BREAK)].filter(({ index }) => index >= from);
  const parts: Part[] = [];
  for (const [at, { index, 0: mark }] of breaks.entries()) {
    const text = line.slice(index + mark.length, breaks[at + 1]?.index).trim();
    const label = /[:=]/.test(mark) ? parts.at(-1) : undefined;
    // "Figures: 20" is one detail.
    if (label && vocabulary.read(`${label.text} ${text}`)) label.text += ` ${text}`;
    else parts.push({ start: index, text });
  }
  return parts;
}

/** The name runs up to the first part that is wholly understood, so it can have commas in it. */
export function phrase(line: string, vocabulary: Vocabulary): Phrasing {
  const inQuotes = /^["“]((?:[^"”]|"")+)["”](?=$|\s*[,;(\t])/.exec(line);
  const from = inQuotes?.[0].length ?? 1;
  const parts = partsOf(line, from, vocabulary);
  const isDetail = (text: string): boolean =>
    // A year belongs to the name, as in "Guards (1854)".
    !/^1\d{3}$/.test(text) &&
    (vocabulary.read(text) !== undefined || vocabulary.mentionsCount(text) || AMOUNT.test(text));
  const firstDetail = inQuotes ? 0 : parts.findIndex(({ text }) => isDetail(text));
  const after = firstDetail < 0 ? [] : parts.slice(firstDetail);
  const texts = after.map(({ text }) => text).filter(Boolean);
  let name = line.slice(0, after[0]?.start).trim();

  const runOn = [...name.matchAll(RUN_ON)].find(({ index }) => vocabulary.read(name.slice(index)));
  const leading = /^(\d+ ?\p{L}+\.?)(?: of|[,:]| [-–]) (.+)/u.exec(name);
  if (inQuotes) name = inQuotes[1]?.replaceAll('""', '"') ?? name;
  else if (runOn) {
    texts.unshift(name.slice(runOn.index));
    name = name.slice(0, runOn.index);
  } else if (leading?.[1] && leading[2] && vocabulary.mentionsCount(leading[1])) {
    texts.unshift(leading[1]);
    name = leading[2];
  }
  return {
    name: unguarded(name.replace(/[\s,;]{1,9}$/, '')),
    details: texts.flatMap((text) => vocabulary.read(text) ?? []),
    unread: texts.filter((text) => !vocabulary.read(text)).map(tidy),
  };
}

/** Why the name that a line was given may not be one, as a sentence. */
export function doubtAbout(
  name: string,
  sized: boolean,
  match: HeadingMatcher,
): string | undefined {
  const field = match(name)?.target.field;
  if (!/\p{L}/u.test(name) || (field && field.kind !== 'flag'))
    return `${quoted(name)} is read as a unit’s name. Give each unit one line, with its name first.`;
  // "7th Foot, lots" and "7th Foot 24" are fair names, but their ends may have been meant as sizes.
  const mayHideDetail =
    /[,;:] ?\p{Ll}/u.test(name) || (!sized && /[,;:]|\s\d{1,3}$|^\d{1,3}\s/.test(name));
  return mayHideDetail ? `All of ${quoted(name)} is read as the name.` : undefined;
}

/** Turns details into values, reporting any that clash, could mean two things or mean nothing. */
export function entryFrom(
  { name, details, unread }: Phrasing,
  row: number,
  fields: FieldSet,
  vocabulary: Vocabulary,
  report: Report,
): Entry & { name: string } {
  const place = { row };
  const entry = { ...newEntry(place), name };
  const labelOf = (key: string): string => fields[key]?.label ?? key;
  // Clear details go first, as they may leave an unclear one with a single meaning.
  for (const { text, meanings } of details.toSorted(
    (first, second) => first.meanings.length - second.meanings.length,
  )) {
    const open =
      meanings.length > 1 ? meanings.filter(({ key }) => !entry.values.has(key)) : meanings;
    const [meaning] = open;
    if (!meaning) {
      report.add('warning', place, `${quoted(text)} fits no field, and is ignored.`);
      continue;
    }
    const [earlier, field] = [entry.values.get(meaning.key), fields[meaning.key]];
    // "Standard" alone is no puzzle if it is the default of every field that it could mean.
    const harmless = open.every(({ key, value }) => fields[key]?.initial === value);
    if (open.length > 1 && !harmless) {
      const labels = [...new Set(open.map(({ key }) => labelOf(key)))].join(' or ');
      report.add(
        'problem',
        place,
        `${quoted(text)} could be ${labels}. Write which, as in ${quoted(`${text} ${labelOf(meaning.key).toLowerCase()}`)}.`,
      );
    } else if (earlier && field && earlier.value !== meaning.value) {
      const both = [earlier.value, meaning.value].map((value) => describeValue(field, value));
      report.add('problem', place, `${field.label} is given as both ${both.join(' and ')}.`);
    } else if (earlier && field?.kind === 'number' && unread.length > 0) {
      report.add('problem', place, 'This seems to be more than one unit. Give each a line.');
    } else entry.values.set(meaning.key, { value: meaning.value, place });
  }
  for (const text of unread) {
    if (vocabulary.mentionsCount(text) || !/\p{L}/u.test(text))
      report.add('problem', place, `${quoted(text)} does not give one whole number.`);
    else report.add('warning', place, `${quoted(text)} is not understood, and is ignored.`);
  }
  return entry;
}
