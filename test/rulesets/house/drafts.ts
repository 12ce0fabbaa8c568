import { compileRuleset } from '../../../src/rulesets/house/compile/ruleset';
import { definitionFrom } from '../../../src/rulesets/house/definition';
import { TEMPLATES } from '../../../src/rulesets/house/templates';

/** A template's definition after `change` has altered it. `change` also gets its tests by id. */
export function edited(template, change = (_definition, _tests) => {}) {
  const definition = definitionFrom(TEMPLATES.find(({ id }) => id === template).definition);
  change(definition, Object.fromEntries(definition.tests.map((test) => [test.id, test])));
  return definition;
}

export function compiled(template, change) {
  return compileRuleset(template, edited(template, change));
}
