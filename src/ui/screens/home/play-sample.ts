import { registry } from '../../../play/registry';
import { startSample } from '../../../play/start';
import { go } from '../../navigation';
import { readyBattle } from '../battle/routes';

/** With no id, the first ruleset's. */
export async function playSample(id?: string): Promise<void> {
  const ruleset = id ?? (await registry.list())[0]?.id ?? '';
  const battle = await startSample(await registry.load({ ruleset }));
  // The button stays busy until the roster can replace it, or a second tap would start a second battle.
  await readyBattle(battle);
  go(`/battles/${battle}`);
}
