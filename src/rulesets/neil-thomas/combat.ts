import { choice, type ChoiceField } from '../../rules/fields';
import { afterSaves, rollPool } from '../../rules/hits';
import { kept, keptOn } from '../../rules/inputs';
import type { Origin } from '../../rules/origin';
import { step, type Script } from '../../rules/script';
import { counted } from '../../rules/words';
import { rollGeneralsDie } from './general';
import { basesLeft, COVER, type Fate, type Thomas, type ThomasScene, type ThomasUnit } from './kit';

export const MOST_HITS = 99;

type Cover = keyof typeof COVER;

/** One unit's fire, or its half of a melee. */
export interface Blows {
  readonly by: ThomasUnit;
  readonly on: ThomasUnit;
  readonly dice: number;
  readonly needs: number;
  readonly origin: Origin;
  readonly general: boolean;
  readonly cover: Cover;
}

export interface Struck {
  readonly hits: number;
  /** Of the general who struck. */
  readonly fate: Fate;
}

export function coverOf(unit: ThomasUnit, { origin }: ThomasScene): ChoiceField<Cover> {
  const field = choice(`Cover for ${unit.name}`, COVER, { origin: origin('saves.woods') });
  return kept(field, keptOn(unit, 'cover'));
}

/** The unit's dice, then the general's, then the enemy's saves. */
export function* strike(blows: Blows, scene: ThomasScene): Script<Struck> {
  const { by, on, dice, needs, origin, general, cover } = blows;
  const die = scene.tables.dice.unit;
  const { hits, fate } = yield* step(function* (): Script<Struck> {
    const own = yield* rollPool(by, dice, { die, needs, origin });
    if (!general) return { hits: own, fate: 'safe' };
    const his = yield* step(() => rollGeneralsDie(by, needs, scene));
    return { hits: own + his.hits, fate: his.fate };
  });
  const save =
    cover === 'open'
      ? null
      : { die, needs: scene.tables.saves[cover], origin: scene.origin(`saves.${cover}`) };
  return { hits: yield* afterSaves(on, hits, save), fate };
}

export function basesLost(unit: ThomasUnit, hits: number, tables: Thomas['tables']): number {
  return basesLeft(unit, tables) - basesLeft(unit, tables, hits);
}

/** "takes 5 hits and loses 1 base". */
export function toll(unit: ThomasUnit, hits: number, tables: Thomas['tables']): string {
  if (hits === 0) return 'takes no hits';
  const [taken, lost] = [`takes ${counted(hits, 'hit')}`, basesLost(unit, hits, tables)];
  if (basesLeft(unit, tables, hits) === 0) return `${taken} and is destroyed`;
  return lost > 0 ? `${taken} and loses ${counted(lost, 'base')}` : taken;
}
