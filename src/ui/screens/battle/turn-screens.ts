export { Picker } from './Picker';
export { Resolve } from './Resolve';
export { Result } from './Result';
export { Roster } from './Roster';
