// What the map of one capture shows: both sides' word on the player's path, objects, events and findings.

const PATH_LAYERS = {
  client: { name: "client's positions", shape: "solid", colour: "c2s-bar", width: 3 },
  server: { name: "server's positions", shape: "dashed", colour: "s2c" },
};
// Later ones are drawn over earlier ones.
const OBJECT_LAYERS = new Map(
  [
    ["projectile", "speck", "note"],
    [undefined, "dot", "note"],
    ["fixture", "square", "note"],
    ["item", "dot", "warning"],
    ["door", "bar", "c2s"],
    ["corpse", "bar", "note"],
    ["creature", "triangle", "error"],
    ["npc", "disc", "extra"],
    ["vendor", "square", "extra"],
    ["player", "disc", "accent"],
    ["life_stone", "ring", "accent"],
    ["portal", "ring", "teleport"],
  ].map(([kind, shape, colour], rank) => [
    kind,
    { name: kind?.replace("_", " ") ?? "undescribed", shape, colour, rank },
  ]),
);
const MOST_PINS_OF_A_RULE = 10; // in a landblock: a fault in every step would bury the path
const FINDING_LAYERS = Object.fromEntries(
  SEVERITIES.map((name) => [name, { name, shape: "pin", colour: name }]),
);

class CaptureMap {
  constructor(data, table, { onRow, onObject, onChange }) {
    Object.assign(this, { data, table, onRow, onObject, messages: table.messages });
    Object.assign(this, { row: null, object: null, range: null, session: "", trails: new Map() });
    this.view = new MapView(this, onChange);
  }

  places() {
    this.known = new Places(this.data.places, this.data.start_time);
    const pins = new Map();
    for (const finding of this.data.findings) {
      const spot = this.spotOf(finding.row);
      if (spot) append(pins, [finding.rule, spot.session, spot.block].join(), { finding, spot });
    }
    this.findings = [...pins.values()].flatMap((some) => some.slice(0, MOST_PINS_OF_A_RULE)).reverse();
    return [this.known];
  }

  select(row) {
    const isNew = row !== this.row;
    this.row = row;
    if (isNew) this.view.follow();
  }

  narrow(object, range, session) {
    const isNew = object && object !== this.object;
    Object.assign(this, { object, range, session });
    if (isNew) this.view.follow();
    else this.view.draw();
  }

  // The position in a message; or else that of the object which it is about, or of the player.
  spotOf(row) {
    const { table, known } = this;
    if (known.byIndex.has(row)) return known.byIndex.get(row);
    const event = known.events.findLast((one) => one.index === row);
    const about = table.isMessage(row) && this.messages.get(row).body.child("object_id")?.number;
    const at = (id) => known.at(id, table.sessions[row], table.frames[row]);
    const spot = event?.spot ?? (about && at(about));
    return spot && spot.track !== "gone" ? spot : at(0);
  }

  chosen() {
    const { object, row } = this;
    const frame = Math.max(this.table.frames[row] ?? 0, object?.created_frame ?? 0);
    const own =
      object && this.known.at(object.id, object.session, Math.min(frame, object.deleted_frame ?? frame));
    return [own, row !== null && this.spotOf(row)].filter(Boolean);
  }

  objectOf({ id, session, frame }) {
    return this.messages.objectAt(id, session, frame);
  }

  // The spots of each object in a landblock.
  trailsIn(block) {
    if (!this.trails.has(block)) {
      const trails = new Map();
      for (const spot of block.spots) if (!isOwn(spot)) append(trails, this.objectOf(spot), spot);
      trails.delete(undefined);
      this.trails.set(block, trails);
    }
    return this.trails.get(block);
  }

  scene(block) {
    const { known, table, range, row } = this;
    const isWanted = ({ session }) => !this.session || session === Number(this.session);
    const isElsewhere = ({ session }) => row !== null && session !== table.sessions[row];
    const isOutside = (first, last = first) => Boolean(range) && (last < range[0] || first > range[1]);
    const whoOf = (spot) => (isOwn(spot) ? "the player" : (this.objectOf(spot)?.name ?? idText(spot.id)));
    const events = eventMarkers(known, block, whoOf, ({ index }) => this.onRow(index));
    const findings = this.findings
      .filter(({ spot }) => spot.block === block.number)
      .map(({ finding, spot }) => ({
        layer: FINDING_LAYERS[finding.tone],
        spot,
        time: table.times[finding.row],
        text: `${finding.title}: ${finding.text}`,
        pick: () => this.onRow(finding.row),
      }));
    const markers = [
      ...this.objectMarkers(block, isOutside),
      ...[...events, ...findings].map((one) => ({ ...one, isFaint: isOutside(one.time ?? one.spot.time) })),
    ];
    return {
      paths: pathsIn(known, block, PATH_LAYERS, (spot) => this.onRow(spot.index), isWanted),
      markers: markers
        .filter(({ spot }) => isWanted(spot))
        .map((one) => ({ ...one, isFaint: one.isFaint || isElsewhere(one.spot) })),
      trail: this.trailsIn(block).get(this.object),
      isFaint: (spot) => isElsewhere(spot) || isOutside(spot.time),
    };
  }

  // Each stands where it was at the selected message. It is faint if it is gone by then, or throughout the range.
  objectMarkers(block, isOutside) {
    const marker = ([object, trail]) => {
      const spot = trail[Math.max(0, placeInTrail(trail, this.table.frames[this.row] ?? 0))];
      const until = trail.at(-1).track === "gone" ? trail.at(-1).time : Infinity;
      const name = printable(object.name ?? idText(object.id));
      const isChosen = object === this.object;
      return {
        layer: OBJECT_LAYERS.get(object.kind) ?? OBJECT_LAYERS.get(undefined),
        spot,
        text: spot.track === "gone" ? `${name} (gone)` : name,
        label: isChosen && name,
        isFaint: !isChosen && (this.range ? isOutside(trail[0].time, until) : spot.track === "gone"),
        pick: () => this.onObject(object),
      };
    };
    return [...this.trailsIn(block)].map(marker).sort((a, b) => a.layer.rank - b.layer.rank);
  }
}
