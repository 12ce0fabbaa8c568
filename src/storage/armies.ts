import { armySchema, type Army } from '../army/army';
import { repository, type Repository } from './repository';

export const armies: Repository<Army> = repository('armies', 'army', armySchema);
