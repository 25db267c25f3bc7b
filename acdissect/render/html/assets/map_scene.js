// The parts of a scene that both pages' maps have.

const EVENT_LAYERS = {
  departure: { name: "teleport from", shape: "gate", colour: "teleport" },
  arrival: { name: "teleport to", shape: "diamond", colour: "teleport" },
  death: { name: "death", shape: "cross", colour: "text" },
};

// The paths that a capture has in a landblock. `layers` go by track.
function pathsIn(places, block, layers, pick, isWanted = () => true) {
  const spots = (places.blocks.get(block.number) ?? []).filter(isWanted);
  return Object.entries(layers)
    .map(([track, layer]) => ({ layer, pick, spots: spots.filter((spot) => spot.track === track) }))
    .filter((path) => path.spots.length);
}

// Teleports and deaths. `whoOf` names the one at a spot.
function eventMarkers(places, block, whoOf, pick) {
  const text = ({ kind, spot, other }) => {
    if (kind === "death") return `Death of ${whoOf(spot)}`;
    const end = other ? ` ${kind === "arrival" ? "from" : "to"} ${blockName(other.block)}` : "";
    return `${kind === "arrival" ? "Arrival" : "Departure"} of ${whoOf(spot)} by teleport${end}`;
  };
  return places.events
    .filter((event) => event.spot.block === block.number)
    .map((one) => ({
      layer: EVENT_LAYERS[one.kind],
      spot: one.spot,
      text: text(one),
      pick: () => pick(one),
    }));
}
