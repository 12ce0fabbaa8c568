import { campaign } from './campaign';
import { fire } from './fire';
import { ruleset } from './kit';
import { manifest } from './manifest';
import { melee } from './melee';
import { flankRouted, generalKilled, morale } from './morale';
import { phases } from './phases';
import { commanders, units } from './pieces';
import { sample } from './sample';
import { sheet } from './sheet';

export default ruleset(manifest, {
  version: 1,
  units,
  commanders,
  phases,
  procedures: [fire, melee, morale, flankRouted, generalKilled],
  campaign,
  sheet,
  sample,
});
