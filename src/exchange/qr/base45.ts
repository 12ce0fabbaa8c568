// RFC 9285. These are the characters that a QR code stores at five and a half bits each.
const ALPHABET = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ $%*+-./:';
const BASE = ALPHABET.length;

export function toBase45(bytes: Uint8Array): string {
  let text = '';
  for (let offset = 0; offset < bytes.length; offset += 2) {
    const pair = bytes.subarray(offset, offset + 2);
    let value = pair.reduce((sum, byte) => sum * 256 + byte, 0);
    for (let digits = 0; digits <= pair.length; digits++) {
      text += ALPHABET.charAt(value % BASE);
      value = Math.floor(value / BASE);
    }
  }
  return text;
}

export function fromBase45(text: string): Uint8Array | undefined {
  const bytes: number[] = [];
  for (let offset = 0; offset < text.length; offset += 3) {
    const digits = Array.from(text.slice(offset, offset + 3), (each) => ALPHABET.indexOf(each));
    const value = digits.reduceRight((sum, digit) => sum * BASE + digit, 0);
    if (digits.length < 2 || digits.includes(-1) || value >= 256 ** (digits.length - 1)) {
      return undefined;
    }
    if (digits.length === 3) bytes.push(value >> 8);
    bytes.push(value & 0xff);
  }
  return Uint8Array.from(bytes);
}
