import { registry } from '../../../play/registry';
import { startSample } from '../../../play/start';
import { go } from '../../navigation';
import { openSession } from '../../sessions';

/** With no id, the first ruleset's. */
export async function playSample(id?: string): Promise<void> {
  const ruleset = id ?? (await registry.list())[0]?.id ?? '';
  const battle = await startSample(await registry.load({ ruleset }));
  // The button stays busy until the roster can replace it, or a second tap would start a second battle.
  await Promise.allSettled([openSession(battle), import('../battle/turn-screens')]);
  go(`/battles/${battle}`);
}
