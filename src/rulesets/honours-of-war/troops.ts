import { set, type Change } from '../../rules/changes';
import type { HonoursUnit, Tables } from './kit';

export type Morale = 'held' | 'retreated' | 'doneFor';

export function isBattery({ arm }: HonoursUnit): boolean {
  return arm === 'artillery';
}

export function isMounted({ arm }: HonoursUnit): boolean {
  return arm === 'cavalry' || arm === 'lightCavalry' || arm === 'cossacks';
}

export function isInOpenOrder({ arm, openOrder }: HonoursUnit): boolean {
  return openOrder || arm === 'lightInfantry' || arm === 'civilians';
}

export function classOf(unit: HonoursUnit): HonoursUnit['class'] {
  return unit.arm === 'civilians' ? 'inferior' : unit.class;
}

export function isDoneFor(unit: HonoursUnit, { morale }: Tables): boolean {
  const isSilenced = isBattery(unit) && unit.guns > 0 && unit.destroyed >= unit.guns;
  return unit.hits >= morale.doneFor || unit.routed || isSilenced;
}

/** What a unit's hits make it do now. */
export function moraleOf(unit: HonoursUnit, tables: Tables): Morale {
  if (isDoneFor(unit, tables)) return 'doneFor';
  return unit.hits >= tables.morale.retreat ? 'retreated' : 'held';
}

/** The worst that has happened to a unit in this battle. */
export function worstOf(unit: HonoursUnit, tables: Tables): Morale {
  const now = moraleOf(unit, tables);
  return now === 'held' && unit.retreats > 0 ? 'retreated' : now;
}

export function withHits(unit: HonoursUnit, hits: number): HonoursUnit {
  return { ...unit, hits: unit.hits + hits };
}

export function engage(unit: HonoursUnit, hits = 0): Change {
  return set(unit, { hits: unit.hits + hits, engagements: unit.engagements + 1 });
}

/** A battery's guns that are not destroyed, or a battalion gun, wherever they now stand. */
export function soundGuns(unit: HonoursUnit): number {
  if (isBattery(unit)) return Math.max(0, unit.guns - unit.destroyed);
  return Number(unit.battalionGun === 'present');
}

/** Sound guns that the unit has abandoned, whether or not an enemy has claimed them since. */
export function gunsLeftBehind(unit: HonoursUnit, tables: Tables): number {
  const hasLeft = isBattery(unit) ? unit.abandoned : worstOf(unit, tables) !== 'held';
  return hasLeft ? soundGuns(unit) : 0;
}

export function gunsInHand(unit: HonoursUnit, tables: Tables): number {
  return soundGuns(unit) - gunsLeftBehind(unit, tables);
}

/** "guns", "gun" or "battalion gun". */
export function gunsNoun(unit: HonoursUnit): string {
  if (!isBattery(unit)) return 'battalion gun';
  return soundGuns(unit) === 1 ? 'gun' : 'guns';
}
