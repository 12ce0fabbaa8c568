import { newHeader } from '../../../src/battle/record';
import { readParcel } from '../../../src/exchange/file/read';
import { parcelText } from '../../../src/exchange/file/write';
import { armyFromSample } from '../../../src/rules/armies';
import { compileRuleset } from '../../../src/rulesets/house/compile/ruleset';
import { newOwnRuleset } from '../../../src/rulesets/house/edit';
import { TEMPLATES } from '../../../src/rulesets/house/templates';
import { BUILT_IN_MANIFESTS, builtInRegistry } from '../../../src/rulesets/registry';
import { Season } from '../../campaign/season';
import { RandomPlayer } from '../../support/random-player';

/** A player's own ruleset from each template. */
export const LIBRARY = TEMPLATES.map((template) => newOwnRuleset(template, `Our ${template.id}`));
export const BUILT_IN = await Promise.all(
  BUILT_IN_MANIFESTS.map(({ id }) => builtInRegistry.load({ ruleset: id })),
);
export const OWN = LIBRARY.map(({ id, definition }) => compileRuleset(id, definition));
export const RULESETS = [...BUILT_IN, ...OWN];
export const CRIMEAN = await builtInRegistry.load({ ruleset: 'crimean' });

export const bytesOf = (text) => new TextEncoder().encode(text);
export const sentAndRead = (parcel) => readParcel(bytesOf(parcelText(parcel)));
export const sampleArmy = (ruleset) => armyFromSample(ruleset, ruleset.sample.armies[0]);

export function battleOn({ start, entries }, header = newHeader('The Alma')) {
  return { header, start, entries: [...entries] };
}

/** Plays at random until the log has grown by at least this many entries. */
export function playOn(player, count) {
  const wanted = player.table.entries.length + count;
  while (player.table.entries.length < wanted) player.move();
  return player.table;
}

export function playedBattle(ruleset, seed = 1, count = 30) {
  return battleOn(playOn(new RandomPlayer(ruleset, seed), count));
}

/** A campaign of battles fought at random, the last of which still awaits its aftermath. */
export function playedCampaign(ruleset, seed = 1, count = 2) {
  const season = new Season(ruleset);
  const battles = [];
  for (let fought = 0; fought < count; fought++) {
    if (fought > 0) season.finish();
    const player = new RandomPlayer(ruleset, `${seed}/${fought}`);
    const table = season.fight((each) => playOn(Object.assign(player, { table: each }), 15));
    const { id, name } = season.battle;
    battles.push(battleOn(table, newHeader(name, { id, campaign: season.campaign.id })));
  }
  return { campaign: season.campaign, battles };
}
