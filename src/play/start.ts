import { deploy, type SideSetup } from '../battle/deploy';
import { newHeader, type BattleHeader } from '../battle/record';
import type { BattleState } from '../battle/state';
import { armyFromSample } from '../rules/armies';
import type { Ruleset, SampleArmy } from '../rules/ruleset';
import { putBattle } from '../storage/battles';

/** Stores a new battle and returns its id. */
export async function startBattle(
  name: string,
  start: BattleState,
  options?: Partial<BattleHeader>,
): Promise<string> {
  const header = newHeader(name, options);
  await putBattle({ header, start, entries: [] });
  return header.id;
}

export function startSample(ruleset: Ruleset): Promise<string> {
  const { name, armies } = ruleset.sample;
  const side = (army: SampleArmy): SideSetup => ({
    name: army.name,
    armies: [armyFromSample(ruleset, army)],
  });
  return startBattle(name, deploy(ruleset, [side(armies[0]), side(armies[1])]));
}
