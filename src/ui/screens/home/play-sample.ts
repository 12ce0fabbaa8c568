import { registry } from '../../../play/registry';
import { startSample } from '../../../play/start';
import { go } from '../../navigation';

/** With no id, the first ruleset's. */
export async function playSample(id?: string): Promise<void> {
  const ruleset = id ?? (await registry.list())[0]?.id ?? '';
  go(`/battles/${await startSample(await registry.load({ ruleset }))}`);
}
