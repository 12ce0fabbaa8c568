export class NotFound extends Error {
  constructor(what: string) {
    super(`That ${what} is not on this phone. It may have been deleted.`);
  }
}

export class Damaged extends Error {
  constructor(what: string, detail: string) {
    super(`That ${what} is damaged in storage (${detail}).`);
  }
}

export class Outdated extends Error {
  constructor() {
    super('A newer version of Adjutant has updated the storage. Reload to carry on.');
  }
}

/** Another tab added to the log first. */
export class Overtaken extends Error {
  constructor() {
    super('The battle moved on in another tab, so that was not recorded. Check it and try again.');
  }
}

/** Failures that trying again cannot mend. */
export function isFinal(error: unknown): boolean {
  return [NotFound, Damaged, Outdated, Overtaken].some((kind) => error instanceof kind);
}

export function describeFailure(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const isFull = `${error.name} ${error.message}`.includes('Quota');
  return isFull ? 'This phone’s storage is full.' : error.message;
}
