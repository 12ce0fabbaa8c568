import type { Fields } from '../army/values';
import type { FieldSet } from './fields';
import type { Commander, Scene, Shape, Unit } from './scene';
import type { Script } from './script';
import type { OpenTables } from './tables';

export const UNIT_FATES = ['returns', 'lost', 'captured'] as const;
export type UnitFate = (typeof UNIT_FATES)[number];

/** `wounded` means badly enough to miss a battle. */
export const COMMANDER_FATES = ['fit', 'wounded', 'dead', 'captured'] as const;
export type CommanderFate = (typeof COMMANDER_FATES)[number];

export type BattleResult = 'won' | 'drawn' | 'lost';

/** A unit after a battle. `unit` is as it marched out: what befell it is in `facts`. */
export interface Veteran<S extends Shape = Shape, Facts = Fields> extends OpenTables<S['tables']> {
  readonly unit: Unit<S>;
  readonly facts: Facts;
  readonly result: BattleResult;
}

export interface Homecoming<S extends Shape = Shape> {
  readonly fate: UnitFate;
  /** The fields that it takes into its next battle, where they differ. */
  readonly changes: Partial<S['unit']>;
}

/** Things taken from the enemy, which a side hands out when the rolls are over. */
export interface Spoils<S extends Shape = Shape, Facts = Fields> {
  /** In the singular: "captured gun". */
  readonly noun: string;
  /** How many the enemy took from this unit. */
  takenFrom(unit: Unit<S>, facts: Facts): number;
  /** The unit with one more, or undefined if it is not short. `raised` is how it first joined. */
  give(unit: Unit<S>, raised: Unit<S>): Partial<S['unit']> | undefined;
}

/** What becomes of each unit between one battle and the next. */
export interface Aftermath<S extends Shape = Shape, Facts = Fields> {
  /** What the rolls need to know. The initial values describe a unit to which nothing happened. */
  facts(unit: Unit<S>, tables: S['tables']): FieldSet;
  /** The facts that a finished battle shows. The players may correct them. */
  propose(unit: Unit<S>, scene: Scene<S>): Facts;
  /** Other facts that follow when the players change one. */
  amend?(unit: Unit<S>, facts: Facts, changed: string): Partial<Facts>;
  roll(veteran: Veteran<S, Facts>): Script<Homecoming<S>>;
  /** Why a unit that is still on the roll cannot take the field. */
  whyUnfit?(unit: Unit<S>): string | undefined;
  readonly spoils?: Spoils<S, Facts>;
}

/** The optional part of the contract. Campaigns work without either member. */
export interface CampaignRules<S extends Shape = Shape> {
  /** Without it, losses carry over, less a share that recovers. */
  readonly aftermath?: Aftermath<S>;
  /** Without it, a commander who is out of the battle is proposed as wounded. */
  commanderFate?(commander: Commander<S>): CommanderFate;
}
