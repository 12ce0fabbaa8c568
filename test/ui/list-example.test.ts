import { expect, test } from 'vitest';
import { BUILT_IN_MANIFESTS, builtInRegistry } from '../../src/rulesets/registry';
import { exampleFor } from '../../src/ui/screens/lists/example';
import { read } from '../exchange/lists/support';

test.each(BUILT_IN_MANIFESTS)('the example list for $id imports as it stands', async ({ id }) => {
  const ruleset = await builtInRegistry.load({ ruleset: id });
  const { units, problems, said } = await read(exampleFor(ruleset), {}, ruleset);
  const [first, second] = ruleset.sample.armies[0].brigades[0]!.units;
  expect(problems).toEqual([]);
  expect(said).not.toContain('warning');
  expect(units).toMatchObject([first, { name: second!.name }]);
});
