import { BUILT_IN_MANIFESTS, builtInRegistry } from '../../src/rulesets/registry';
import { describeContract } from '../support/contract';

const rulesets = await Promise.all(
  BUILT_IN_MANIFESTS.map(({ id }) => builtInRegistry.load({ ruleset: id })),
);
for (const ruleset of rulesets) describeContract(ruleset);
