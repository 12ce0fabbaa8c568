import { rawData } from '../../storage/raw';
import { download } from './files';

export async function exportRawData(): Promise<void> {
  const name = `Adjutant raw data ${new Date().toISOString().slice(0, 10)}.json`;
  download(new File([await rawData()], name, { type: 'application/json' }));
}
