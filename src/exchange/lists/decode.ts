import { cutOff } from './limits';

export interface Decoded {
  readonly text: string;
  /** The encoding's name, if the file did not show which it has. */
  readonly assumed?: string;
}

/** In order of likelihood. */
const OLD_ENCODINGS = [
  ['windows-1252', 'Western European (Windows-1252)'],
  ['macintosh', 'Mac Roman'],
  ['windows-1250', 'Central European (Windows-1250)'],
  ['windows-1251', 'Cyrillic (Windows-1251)'],
] as const;

/** What text looks like in the wrong encoding. */
const ODDITIES = [
  /[^\P{Cc}\s]/gu,
  /\p{Ll}(?=[^\P{Lu}A-Z])/gu,
  /\p{L}(?=[^\p{L}\p{ASCII}\s’–—…·´]\p{L})/gu,
  /[À-ž](?=[À-ž]{2})/gu,
  /[a-z](?=\p{Script=Cyrillic})|\p{Script=Cyrillic}(?=[a-z])/giu,
];

export function decode(bytes: Uint8Array): Decoded {
  const wide = wideEncodingOf(bytes);
  if (wide) return { text: decodeWide(bytes, wide) };
  const decoder = new TextDecoder('utf-8', { fatal: true });
  let text: string;
  try {
    text = decoder.decode(bytes, { stream: true });
  } catch {
    return decodeOld(bytes);
  }
  try {
    return { text: text + decoder.decode() };
  } catch {
    // A last byte such as é in Windows-1252 also looks like the start of a longer character.
    if (/^\p{ASCII}*$/u.test(text) && (bytes.at(-1) ?? 0) >= 0xdf) return decodeOld(bytes);
    throw cutOff('it ends in the middle of a letter');
  }
}

function wideEncodingOf(bytes: Uint8Array): string | undefined {
  const [first, second] = bytes;
  if (first === 0xff && second === 0xfe) return 'utf-16le';
  if (first === 0xfe && second === 0xff) return 'utf-16be';
  const start = bytes.subarray(0, 400);
  const zerosAt = (parity: number): number =>
    start.filter((byte, index) => byte === 0 && index % 2 === parity).length;
  const [even, odd] = [zerosAt(0), zerosAt(1)];
  if (Math.abs(odd - even) <= start.length / 4) return undefined;
  return odd > even ? 'utf-16le' : 'utf-16be';
}

function decodeWide(bytes: Uint8Array, encoding: string): string {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    throw cutOff('a letter in it is incomplete');
  }
}

function decodeOld(bytes: Uint8Array): Decoded {
  // Without `stream`, Node 20 reads Windows-1252 as Latin-1 and loses its curly quotes.
  const read = (encoding: string, part: Uint8Array): string =>
    new TextDecoder(encoding).decode(part, { stream: true });
  const oddities = ([encoding]: readonly [string, string]): number => {
    const sample = read(encoding, bytes.subarray(0, 50_000));
    return ODDITIES.reduce((sum, oddity) => sum + (sample.match(oddity)?.length ?? 0), 0);
  };
  const [encoding, assumed] = OLD_ENCODINGS.reduce((best, next) =>
    oddities(next) < oddities(best) ? next : best,
  );
  return { text: read(encoding, bytes), assumed };
}
