import * as v from 'valibot';

export const MAX_NAME_LENGTH = 500;

export const finiteSchema = v.pipe(v.number(), v.finite());
export const countSchema = v.pipe(v.number(), v.integer(), v.minValue(0));
export const idSchema = v.pipe(v.string(), v.minLength(1), v.maxLength(100));
export const nameSchema = v.pipe(v.string(), v.minLength(1), v.maxLength(MAX_NAME_LENGTH));

export const valueSchema = v.union([v.string(), finiteSchema, v.boolean()]);
export const fieldsSchema = v.record(v.string(), valueSchema);

export type Value = v.InferOutput<typeof valueSchema>;
/** What a ruleset knows about a unit, a commander or an army, by field key. */
export type Fields = Readonly<Record<string, Value>>;

/** `crypto.randomUUID` is missing on plain http, where the app should still run. */
export function newId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(10));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

export function whyBadName(name: string): string | undefined {
  if (name.trim() === '') return 'Enter a name.';
  if (name.trim().length <= MAX_NAME_LENGTH) return undefined;
  return `A name can have ${MAX_NAME_LENGTH} characters. This one has ${name.trim().length}.`;
}
