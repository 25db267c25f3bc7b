// The page's copy of the schema, linked up and ready to read with.

class Enum {
  constructor(name, { names, roles, value_names }) {
    this.name = name;
    // Keys travel as text, because some have 64 bits.
    this.names = new Map(names.map(([number, text]) => [narrowed(BigInt(number)), text]));
    this.roles = new Map(roles);
    this.valueNames = new Map(value_names); // for a property's key: [an Enum, whether as flags]
    this.combinations = new Map();
    this.texts = new Map();
  }

  flagsText(number) {
    if (!this.texts.has(number)) {
      const names = this.flagNames(number).map((flag) => (typeof flag === "string" ? flag : hexNumber(flag)));
      this.texts.set(number, names.join("|"));
    }
    return this.texts.get(number);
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
    this.id = record.id;
    this.number = schema.fieldCount++;
    this.types = (record.types ?? []).map((name) => schema.types.get(name));
    this.enum = schema.enums.get(record.enum) ?? null;
    this.flags = schema.enums.get(record.flags) ?? null;
    this.role = record.role ?? "";
    this.spells = schema.spells;
    this.roleFrom = record.role_from ?? "";
    this.isBoolean = Boolean(record.is_boolean);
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

// Any kind of step in schema/plan.py. With one shape for all, reading is far quicker.
// prettier-ignore
class Step {
  op; id; slot; field; kind; secret; layout; scalar; isLittle; bits; shift; shares_word; size;
  terminator; pad; contents; encoding; characters; codec; type; arguments; test; times; on; labels; steps;
}

class Schema {
  constructor({ types, enums, characters, spells, synonyms }) {
    this.enums = new Map(Object.entries(enums).map(([name, record]) => [name, new Enum(name, record)]));
    for (const { valueNames } of this.enums.values())
      for (const names of valueNames.values()) names[0] = this.enums.get(names[0]);
    this.spells = new Map(spells);
    this.synonyms = synonyms;
    this.fieldCount = 0;
    this.types = new Map(Object.entries(types).map(([name, record]) => [name, { name, ...record }]));
    for (const type of this.types.values()) {
      type.fields = type.fields.map((record) => new Field(record, this));
      // A scope is a list: the type's parameters, and then each name as it comes up.
      const names = [...type.parameters];
      const slotOf = (name) => (names.includes(name) ? names.indexOf(name) : names.push(name) - 1);
      const linked = (step) => {
        for (const [key, part] of Object.entries(step))
          if (part?.tree) step[key] = compile(part.tree, slotOf);
        return Object.assign(new Step(), step, {
          scalar: SCALARS[step.layout?.[1]],
          isLittle: step.layout?.[0] === "<",
          slot: slotOf(step.op === "Repeat" ? "_index" : step.id),
          field: type.fields.find((field) => field.id === step.id),
          type: this.types.get(step.type),
          arguments: step.arguments?.map((one) => compile(one.tree, slotOf)),
          characters: characters[step.encoding],
          steps: (step.steps ?? step.cases)?.map(linked),
        });
      };
      type.steps = type.steps.map(linked);
    }
  }
}
