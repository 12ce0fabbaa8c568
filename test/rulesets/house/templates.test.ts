import { compileRuleset } from '../../../src/rulesets/house/compile/ruleset';
import { TEMPLATES } from '../../../src/rulesets/house/templates';
import { describeContract } from '../../support/contract';

for (const { id, definition } of TEMPLATES) describeContract(compileRuleset(id, definition));
