// Writes the file format's JSON Schema from the validators.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { projectRoot, run } from './lib/project.js';
import { withSource } from './lib/source.js';

const path = join(projectRoot, 'docs/adjutant.schema.json');
// Imported late, because `withSource` installs the dependencies on a fresh clone.
const schema = await withSource(async (load) =>
  (await import('./lib/file-schema.js')).jsonSchema(load),
);
writeFileSync(path, `${JSON.stringify(schema)}\n`);
run('oxfmt', [path]);
