import type * as v from 'valibot';
import type { InputError } from '../i18n/problem.ts';
import { checkFormat, validate } from './validate.ts';

/** Told of a part that could not be read, when the rest could. */
type Report = (fault: InputError) => void;

/** How one kind of stored JSON is read and written. The JSON states its `format` and `version`. */
export interface Format<Value> {
  readonly name: string;
  readonly version: number;
  /** Reads this version or any earlier one. With no `report`, a part that cannot be read is an error. */
  parse(stored: unknown, report?: Report): Value;
  make(value: Value): object;
}

/** A value that is kept on the player's device. `src/records/stores.ts` lists them all. */
export interface Store<Value> extends Format<Value> {
  /** Its name in the browser's storage. */
  readonly key: string;
  readonly empty: Value;
  /** Leaves out what must not go into an export. */
  forExport?(value: Value): Value;
  /** Adds an imported value to the one that is here. A store without this is not exported. */
  merge?(here: Value, imported: Value): Value;
}

interface Definition<Data, Value> {
  readonly name: string;
  readonly version: number;
  /** By version, what turns data of that version into data of the next. */
  readonly migrations?: Readonly<Record<number, (old: Record<string, unknown>) => object>>;
  /** The shape of the latest version. */
  readonly schema: v.GenericSchema<unknown, Data>;
  read(data: Data, report: Report): Value;
  write(value: Value): object;
}

function refuse(fault: InputError): never {
  throw fault;
}

export function defineFormat<Data, Value>(definition: Definition<Data, Value>): Format<Value> {
  const { name, version, migrations = {}, schema, read, write } = definition;
  return {
    name,
    version,
    parse(stored, report = refuse) {
      const stated = checkFormat(stored, name, version);
      const { format: _format, version: _version, ...fields } = stored as Record<string, unknown>;
      let data: object = fields;
      for (let from = stated; from < version; from++) data = migrations[from]({ ...data });
      return read(validate(schema, data), report);
    },
    make: (value) => ({ format: name, version, ...write(value) }),
  };
}
