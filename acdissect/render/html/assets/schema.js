// The page's copy of the schema, linked up and ready to read with.

class Enum {
  constructor(name, { names, roles }) {
    this.name = name;
    // Keys travel as text, because some have 64 bits.
    this.names = new Map(names.map(([number, text]) => [narrowed(BigInt(number)), text]));
    this.roles = new Map(roles);
    this.combinations = new Map();
  }

  flagNames(number) {
    if (!this.combinations.has(number)) {
      const found = [];
      let rest = BigInt(number);
      for (let bit = 1n; bit <= rest; bit <<= 1n) {
        const name = rest & bit && this.names.get(narrowed(bit));
        if (name) {
          found.push(name);
          rest ^= bit;
        }
      }
      this.combinations.set(number, rest ? [...found, narrowed(rest)] : found);
    }
    return this.combinations.get(number);
  }
}

class Field {
  constructor(record, schema) {
    const shape = (one) => ({
      kind: one.kind,
      read: SCALARS[one.format],
      type: schema.types.get(one.type),
      arguments: (one.arguments ?? []).map(compile),
    });
    this.id = record.id;
    this.shape = record.shape ? shape(record.shape) : null;
    this.switchOn = compile(record.switch_on);
    this.cases = new Map(record.cases?.map(([label, one]) => [label, shape(one)]));
    this.condition = compile(record.condition);
    this.repeat = compile(record.repeat);
    this.isList = Boolean(record.is_list);
    this.size = compile(record.size);
    this.minimum = compile(record.minimum);
    this.maximum = compile(record.maximum);
    this.anyOf = record.any_of ?? null;
    this.bits = record.bits ?? null;
    this.enum = schema.enums.get(record.enum) ?? null;
    this.flags = schema.enums.get(record.flags) ?? null;
    this.role = record.role ?? "";
    this.roleFrom = record.role_from ?? "";
    this.isBoolean = this.role === "boolean" || this.bits?.mask === 1;
    this.isTable = Boolean(record.table);
    this.shortMark = record.short_mark ? new Field({ id: record.short_mark }, schema) : null;
  }

  // An integer as it appears in `fields`.
  shown(number) {
    if (this.enum) return this.enum.names.get(number) ?? number;
    if (this.flags) return this.flags.flagNames(number);
    return this.isBoolean && (number === 0 || number === 1) ? number === 1 : number;
  }
}

class Schema {
  constructor({ types, enums }) {
    this.enums = new Map(Object.entries(enums).map(([name, record]) => [name, new Enum(name, record)]));
    this.types = new Map(
      Object.entries(types).map(([name, { codec, role, parameters, entry }]) => [
        name,
        { name, codec: CODECS[codec], role, parameters, entry, fields: [] },
      ]),
    );
    for (const [name, type] of this.types) {
      type.fields = types[name].fields.map((record) => new Field(record, this));
    }
  }
}
