// The map's legend, whose entries switch their layers on and off.

class MapLegend {
  constructor(draw) {
    Object.assign(this, { draw, box: element("div.layers"), layers: null, switchedOff: new Set() });
    document.addEventListener("themechange", () => (this.layers = null));
  }

  show(layers) {
    if (layers.length === this.layers?.length && layers.every((layer) => this.layers.includes(layer))) return;
    this.layers = layers;
    const entry = (layer) => {
      const sample = element("canvas");
      new Pen(sample, 18, 16).use(layer.colour).sign(layer.shape, [9, layer.shape === "pin" ? 15 : 8]);
      const toggle = titled("Show or hide these", element("button", sample, layer.name));
      setPressed(toggle, !this.switchedOff.has(layer));
      onToggle(toggle, () => this.draw(this.switchedOff.delete(layer) || this.switchedOff.add(layer)));
      return toggle;
    };
    fill(this.box, layers.map(entry));
  }
}
