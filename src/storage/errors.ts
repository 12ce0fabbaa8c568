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

/** Damage that `repairBattle` may be able to mend. */
export class DamagedBattle extends Damaged {
  readonly battle: string;

  constructor(battle: string, detail: string) {
    super('battle', detail);
    this.message += ' Repair it from “This phone”, in Settings.';
    this.battle = battle;
  }
}

export class Outdated extends Error {
  constructor() {
    super('A newer version of Adjutant has updated the storage. Reload to carry on.');
  }
}

/** A write has neither failed nor finished. */
export class Stalled extends Error {
  override name = 'TimeoutError';

  constructor() {
    super('This phone’s storage is not answering.');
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

const OUTAGES =
  /^(QuotaExceeded|Abort|Unknown|InvalidState|DatabaseClosed|OpenFailed|TransactionInactive|Timeout)Error$/;

/** The storage itself has failed, and may come back. */
export function isOutage(error: unknown): error is Error {
  return error instanceof Error && OUTAGES.test(error.name);
}

export function describeFailure(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  if (`${error.name} ${error.message}`.includes('QuotaExceeded'))
    return 'This phone’s storage is full.';
  // Dexie's errors wrap the browser's. A camera or a share sheet uses the same names.
  const isStorage = isOutage(error) && 'inner' in error;
  return isStorage ? `This phone’s storage is not answering (${error.name}).` : error.message;
}
