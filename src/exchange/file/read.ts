import * as v from 'valibot';
import { entrySchema, type Entry } from '../../battle/entry';
import { checkParcel } from './check';
import { gunzipText, isGzip, type Bytes } from './gzip';
import {
  checkCount,
  checkFileSize,
  cutOff,
  damaged,
  FileRefused,
  MAX_ENTRIES,
  newer,
} from './limits';
import {
  FORMAT_NAME,
  FORMAT_VERSION,
  parcelSchema,
  sentBattleSchema,
  type Parcel,
  type SentBattle,
} from './parcel';
import { eachBattle, eachSlice, stretch, UNWATCHED, type Progress } from './progress';
import { sniff, startOfParcel, textOf } from './sniff';

const stampSchema = v.object({ format: v.literal(FORMAT_NAME), version: v.optional(v.unknown()) });

/** The logs are nearly all of a large file, so they are left to be read in slices. */
const outlineSchema = v.object({
  ...parcelSchema.entries,
  battles: v.optional(
    v.array(v.object({ ...sentBattleSchema.entries, entries: v.array(v.unknown()) })),
    () => [],
  ),
});

/** Reads and checks a whole file, packed or not, or throws `FileRefused`. */
export async function readParcel(bytes: Bytes, progress: Progress = UNWATCHED): Promise<Parcel> {
  checkFileSize(bytes.length);
  const seems = sniff(bytes);
  if (seems === 'empty') throw new FileRefused('empty', 'This file is empty.');
  if (seems === 'photo') {
    const advice = 'Scan QR codes from the other phone’s screen. Type or paste a list.';
    throw new FileRefused('photo', `This is a photo, which cannot be read. ${advice}`);
  }
  const text = isGzip(bytes) ? await gunzipText(bytes, stretch(progress, 0, 0.2)) : textOf(bytes);
  const data = parseJson(text);
  checkStamp(data);
  const outline = shaped(outlineSchema, data, '');
  for (const { entries } of outline.battles) {
    checkCount(entries.length, MAX_ENTRIES, 'A battle', 'entries');
  }
  const battles: SentBattle[] = [];
  await eachBattle(outline.battles, stretch(progress, 0.3, 0.7), async (battle, share) => {
    const entries: Entry[] = [];
    await eachSlice(battle.entries, share, (slice) => {
      for (const entry of slice) {
        const place = `battles.${battles.length}.entries.${entries.length}.`;
        entries.push(shaped(entrySchema, entry, place));
      }
    });
    battles.push({ ...battle, entries });
  });
  const parcel = { ...outline, battles };
  await checkParcel(parcel, stretch(progress, 0.7, 1));
  return parcel;
}

function foreign(): FileRefused {
  return new FileRefused('foreign', 'This file was not made by Adjutant.');
}

function parseJson(text: string): unknown {
  const start = startOfParcel(text);
  try {
    return JSON.parse(text);
  } catch {
    const opening = text.slice(0, 100).replaceAll(/\s/g, '');
    if (start < 0 && !`{"format":"${FORMAT_NAME}"`.startsWith(opening)) throw foreign();
  }
  const end = endOfObject(text, Math.max(start, 0));
  if (end === undefined) throw cutOff();
  try {
    // Email turns the spaces that indent a line into no-break spaces.
    return JSON.parse(text.slice(start, end).replaceAll(/\n[ \u00A0]+/g, '\n'));
  } catch {
    throw damaged('Something has changed its text. Ask for it again, as a file.');
  }
}

/** Just past the brace that closes the object at `start`, if the text gets that far. */
function endOfObject(text: string, start: number): number | undefined {
  let depth = 0;
  let isQuoted = false;
  for (let position = start; position < text.length; position++) {
    const character = text[position];
    if (character === '\\') position++;
    else if (character === '"') isQuoted = !isQuoted;
    else if (!isQuoted && character === '{') depth++;
    else if (!isQuoted && character === '}' && --depth === 0) return position + 1;
  }
  return undefined;
}

function checkStamp(data: unknown): void {
  if (!v.is(stampSchema, data)) throw foreign();
  const { version } = data;
  if (typeof version === 'number' && version > FORMAT_VERSION) {
    throw newer(
      `This file is in a newer format (${version}) than this app reads (${FORMAT_VERSION}).`,
    );
  }
}

function shaped<T>(schema: v.GenericSchema<unknown, T>, data: unknown, place: string): T {
  const parsed = v.safeParse(schema, data, { abortEarly: true });
  if (parsed.success) return parsed.output;
  const [issue] = parsed.issues;
  const path = `${place}${v.getDotPath(issue) ?? ''}`.slice(0, 200);
  if (issue.type === 'check') throw damaged(issue.message);
  throw damaged(
    `The value at ${path} is ${issue.input === undefined ? 'missing' : 'not allowed'}.`,
  );
}
