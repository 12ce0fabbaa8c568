import { builtInRegistry, type Registry } from '../rulesets/registry';

/** The rulesets that this phone can play. */
export const registry: Registry = builtInRegistry;
