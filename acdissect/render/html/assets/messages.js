// The messages and objects of one capture. A message stays bytes until something asks for it.

const objectKey = (id, session) => session * 2 ** 32 + (id >>> 0);

class Messages {
  constructor({ kinds, columns, problems, objects }, bytes, schema) {
    this.schema = schema;
    this.bytes = bytes;
    this.columns = unsteppedAll(columns);
    this.count = columns.kind.length;
    this.kinds = kinds;
    this.problems = new Map(problems);
    this.objects = objects;
    this.offsets = new Uint32Array(this.count + 1);
    columns.length.forEach((length, index) => (this.offsets[index + 1] = this.offsets[index] + length));
    this.lifetimes = new Map();
    for (const object of objects) append(this.lifetimes, objectKey(object.id, object.session), object);
  }

  kindOf(index) {
    return this.kinds[this.columns.kind[index]];
  }

  dataOf(index) {
    return this.bytes.subarray(this.offsets[index], this.offsets[index + 1]);
  }

  // Servers reuse ids, so the frame decides which object is meant.
  objectAt(id, session, frame) {
    const all = this.lifetimes.get(objectKey(id, session));
    if (!all || all.length === 1) return all?.[0];
    return all.findLast((object) => object.first_frame <= frame) ?? all[0];
  }

  // A quick test of an index, from a test of a kind.
  kindTest(test) {
    const [verdicts, numbers] = [this.kinds.map(test), this.columns.kind];
    return (index) => verdicts[numbers[index]];
  }

  get(index) {
    const { frame, time, session, connection, queue, sequence, duplicate } = this.columns;
    const [kind, data, types] = [this.kindOf(index), this.dataOf(index), this.schema.types];
    const reader = new Reader(data);
    const head = reader.read(types.get(kind.direction), 0);
    return {
      index,
      kind,
      data,
      head,
      body: reader.read(types.get(kind.type) ?? { fields: [] }, head.end),
      problem: this.problems.get(index),
      frame: frame[index],
      time: time[index],
      session: session[index],
      connection: connection[index],
      queue: queue[index],
      sequence: sequence[index],
      duplicate: duplicate && Boolean(duplicate[index]),
      object: (id) => this.objectAt(id, session[index], frame[index]),
    };
  }
}

function append(map, key, item) {
  if (map.has(key)) map.get(key).push(item);
  else map.set(key, [item]);
}
